#include "ui/help/shortcuts_window.h"

#include "base/words.h"
#include "ui/commands/commands.h"
#include "ui/help/gestures.h"

typedef struct {
    GtkWidget *row;
    GtkWidget *group;
    char *words; /* all that it and its heading show, case-folded */
} Line;

G_DECLARE_FINAL_TYPE(SpShortcutsWindow, sp_shortcuts_window, SP, SHORTCUTS_WINDOW, AdwWindow)

struct _SpShortcutsWindow {
    AdwWindow parent;
    GtkEditable *search;
    GtkScrolledWindow *scroller;
    GtkBox *groups;
    GArray *lines; /* of Line */
};

G_DEFINE_FINAL_TYPE(SpShortcutsWindow, sp_shortcuts_window, ADW_TYPE_WINDOW)

/* A heading and its list, which are made with the first line. */
typedef struct {
    SpShortcutsWindow *window;
    const char *title;
    GtkWidget *box;
    GtkListBox *list;
} Group;

static GtkWidget *add_label(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static void begin_group(Group *group)
{
    group->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    group->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_set_halign(add_label(group->box, group->title, "heading"), GTK_ALIGN_START);
    gtk_widget_add_css_class(GTK_WIDGET(group->list), "boxed-list");
    gtk_box_append(GTK_BOX(group->box), GTK_WIDGET(group->list));
    gtk_box_append(group->window->groups, group->box);
}

/* The keypad's keys only repeat others. */
static void add_keys(GtkWidget *box, const char *keys, GString *words)
{
    g_auto(GStrv) accelerators = g_strsplit(keys != NULL ? keys : "", " ", -1);

    for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
        if (strstr(*accelerator, "KP_") != NULL)
            continue;
        g_autofree char *text = sp_command_key_label(*accelerator);

        add_label(box, text, "key");
        g_string_append_printf(words, " %s", text);
    }
}

/* `remark` is a mouse gesture or a condition. Either it or `keys` may be NULL. */
static void add_line(Group *group, const char *title, const char *remark, const char *keys)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
    g_autoptr(GString) words = g_string_new(NULL);

    if (group->box == NULL)
        begin_group(group);
    g_string_printf(words, "%s %s %s", group->title, title, remark != NULL ? remark : "");
    g_object_set(add_label(box, title, "body"), "wrap", TRUE, "hexpand", TRUE, "xalign", 0.0, NULL);
    if (remark != NULL)
        add_label(box, remark, "dim-label");
    add_keys(box, keys, words);
    gtk_list_box_append(group->list, row);

    Line line = { row, group->box, g_utf8_casefold(words->str, -1) };
    g_array_append_val(group->window->lines, line);
}

static void add_tools(SpShortcutsWindow *self)
{
    Group group = { self, _("Tools") };
    const SpToolInfo *tool;

    for (guint i = 0; (tool = sp_tool_info(i)) != NULL; i++)
        add_line(&group, _(tool->title), NULL, (char[]){ tool->key, '\0' });
}

static void add_commands(SpShortcutsWindow *self, const SpCommandGroup *commands)
{
    Group group = { self, _(commands->title) };

    for (guint i = 0; i < commands->count; i++) {
        const SpCommand *command = &commands->commands[i];

        if (command->keys != NULL)
            add_line(&group, _(command->title), NULL, command->keys);
        if (command->idle_keys != NULL)
            add_line(&group, _(command->title), _("Unless a game is running"), command->idle_keys);
    }
}

static void add_gestures(SpShortcutsWindow *self, const SpGestureGroup *gestures)
{
    Group group = { self, _(gestures->title) };

    for (guint i = 0; i < gestures->count; i++) {
        const SpGesture *gesture = &gestures->gestures[i];

        add_line(&group, _(gesture->title), _(gesture->mouse), gesture->keys);
    }
}

static bool has_all(const char *words, char **wanted)
{
    for (; *wanted != NULL; wanted++) {
        if (strstr(words, *wanted) == NULL)
            return false;
    }
    return true;
}

static void filter(SpShortcutsWindow *self)
{
    g_autofree char *query = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    g_auto(GStrv) wanted = g_strsplit(query, " ", -1);
    const GtkWidget *group = NULL;
    bool any = false;
    bool any_in_group = false;

    for (guint i = 0; i < self->lines->len; i++) {
        const Line *line = &g_array_index(self->lines, Line, i);
        bool matches = has_all(line->words, wanted);

        any |= matches;
        any_in_group = matches || (any_in_group && line->group == group);
        group = line->group;
        gtk_widget_set_visible(line->row, matches);
        gtk_widget_set_visible(line->group, any_in_group);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->scroller), any);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void stop_search(SpShortcutsWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void clear_line(void *line)
{
    g_free(((Line *)line)->words);
}

static void finalize(GObject *object)
{
    g_array_unref(SP_SHORTCUTS_WINDOW(object)->lines);
    G_OBJECT_CLASS(sp_shortcuts_window_parent_class)->finalize(object);
}

static void sp_shortcuts_window_class_init(SpShortcutsWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/help/shortcuts_window.ui");
    gtk_widget_class_bind_template_child(widget, SpShortcutsWindow, search);
    gtk_widget_class_bind_template_child(widget, SpShortcutsWindow, scroller);
    gtk_widget_class_bind_template_child(widget, SpShortcutsWindow, groups);
    gtk_widget_class_bind_template_callback(widget, filter);
    gtk_widget_class_bind_template_callback(widget, stop_search);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sp_shortcuts_window_init(SpShortcutsWindow *self)
{
    const SpCommandGroup *commands;
    const SpGestureGroup *gestures;

    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(self->lines, clear_line);
    gtk_widget_init_template(GTK_WIDGET(self));
    add_tools(self);
    for (guint i = 0; (commands = sp_command_group(i)) != NULL; i++)
        add_commands(self, commands);
    for (guint i = 0; (gestures = sp_gesture_group(i)) != NULL; i++)
        add_gestures(self, gestures);
}

void sp_shortcuts_window_present(GtkWindow *parent)
{
    SpShortcutsWindow *self =
        g_object_new(sp_shortcuts_window_get_type(), "transient-for", parent, NULL);

    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_window_present(GTK_WINDOW(self));
}
