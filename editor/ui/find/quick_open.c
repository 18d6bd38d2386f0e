#include "ui/find/quick_open.h"

#include "base/words.h"
#include "ui/find/command_list.h"
#include "ui/find/result_list.h"
#include "ui/find/thumbnail.h"
#include "ui/widgets/controls.h"

#define PAGE_ROWS 8
#define MOST_ROWS 100 /* a ranking's tail is of no use, and rows cost time at every key */

G_DECLARE_FINAL_TYPE(SpQuickOpen, sp_quick_open, SP, QUICK_OPEN, AdwWindow)

struct _SpQuickOpen {
    AdwWindow parent;
    SpWindow *window;
    SpContext *context;           /* NULL on the welcome page */
    GPtrArray *places, *commands; /* of SpDestination */
    GPtrArray *shown;             /* of some of those */
    guint next_file;              /* whose objects are not among the places yet */
    guint gathering;
    GtkWidget *entry;
    SpResultList *list;
};

G_DEFINE_FINAL_TYPE(SpQuickOpen, sp_quick_open, ADW_TYPE_WINDOW)

static char *fill_row(void *data, guint index, GtkBox *row)
{
    SpQuickOpen *self = data;
    const SpDestination *destination = self->shown->pdata[index];

    if (destination->kind != SP_DESTINATION_COMMAND)
        gtk_box_append(row, sp_thumbnail_new(self->context, destination));
    gtk_box_append(row, sp_control_new_row_label(destination->title));
    if (destination->keys != NULL)
        gtk_box_append(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", destination->keys,
                                         "valign", GTK_ALIGN_CENTER, NULL));
    sp_result_row_add_place(row, destination->detail);
    return g_strdup_printf("%s, %s", destination->title, destination->detail);
}

static void go_to(SpWindow *window, const SpDestination *destination)
{
    SpWorkspace *workspace = sp_window_workspace(window);

    if (destination->kind == SP_DESTINATION_COMMAND)
        sp_command_list_run(window, destination->id);
    else if (workspace != NULL && destination->kind == SP_DESTINATION_DEF)
        sp_workspace_open_def(workspace, destination->path, destination->id);
    else if (workspace != NULL)
        sp_workspace_open_place(workspace, destination->path,
                                destination->kind == SP_DESTINATION_OBJECT ? destination->id
                                                                           : NULL);
}

static void activate_row(void *data, guint index)
{
    g_autoptr(GObject) held = g_object_ref(data);
    SpQuickOpen *self = data;

    gtk_window_destroy(GTK_WINDOW(self));
    go_to(self->window, self->shown->pdata[index]);
}

static void rank(SpQuickOpen *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    bool commands = text[0] == '>';

    g_clear_pointer(&self->shown, g_ptr_array_unref);
    self->shown = commands ? sp_destinations_rank(self->commands, text + 1)
                           : sp_destinations_rank(self->places, text);
    sp_result_list_reset(self->list, commands ? self->shown->len : MIN(self->shown->len, MOST_ROWS),
                         commands ? _("No command that can run now has that name.")
                                  : _("Nothing has that name."));
    sp_result_list_choose(self->list, 0);
}

/* One level to a turn of the main loop. False when there are no more. */
static bool gather_level(SpQuickOpen *self)
{
    SpProject *project = sp_context_project(self->context);
    const GPtrArray *files = sp_project_files(project);

    while (self->next_file < files->len) {
        SpFile *file = files->pdata[self->next_file++];

        if (file->kind == SP_FILE_LEVEL) {
            sp_destinations_add_objects(self->places, project, file);
            return true;
        }
    }
    return false;
}

static gboolean gather(gpointer data)
{
    SpQuickOpen *self = data;
    char first = gtk_editable_get_text(GTK_EDITABLE(self->entry))[0];

    if (gather_level(self))
        return G_SOURCE_CONTINUE;
    self->gathering = 0;
    if (first != '\0' && first != '>')
        rank(self);
    return G_SOURCE_REMOVE;
}

static void activate_chosen(SpQuickOpen *self)
{
    /* A quick typist may be ahead of the levels. */
    if (self->gathering != 0 && gtk_editable_get_text(GTK_EDITABLE(self->entry))[0] != '>') {
        for (guint source = self->gathering; self->gathering != 0;) {
            if (gather(self) == G_SOURCE_REMOVE)
                g_source_remove(source);
        }
    }
    if (sp_result_list_chosen(self->list) < self->shown->len)
        activate_row(self, sp_result_list_chosen(self->list));
}

static gboolean on_key(SpQuickOpen *self, guint key)
{
    int step = key == GDK_KEY_Down || key == GDK_KEY_Page_Down ? 1 : -1;

    if (key == GDK_KEY_Escape) {
        gtk_window_close(GTK_WINDOW(self));
        return GDK_EVENT_STOP;
    }
    if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
        step *= PAGE_ROWS;
    else if (key != GDK_KEY_Down && key != GDK_KEY_Up)
        return GDK_EVENT_PROPAGATE;

    int index = (int)sp_result_list_chosen(self->list) + step;
    sp_result_list_choose(self->list, (guint)CLAMP(index, 0, MAX(0, (int)self->shown->len - 1)));
    return GDK_EVENT_STOP;
}

static void stop_gathering(SpQuickOpen *self)
{
    g_clear_handle_id(&self->gathering, g_source_remove);
}

static void finalize(GObject *object)
{
    SpQuickOpen *self = SP_QUICK_OPEN(object);

    stop_gathering(self);
    g_clear_pointer(&self->context, sp_context_unref);
    g_ptr_array_unref(self->shown);
    g_ptr_array_unref(self->places);
    g_ptr_array_unref(self->commands);
    G_OBJECT_CLASS(sp_quick_open_parent_class)->finalize(object);
}

static void sp_quick_open_class_init(SpQuickOpenClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_quick_open_init(SpQuickOpen *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *header = adw_header_bar_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    self->places = sp_destinations_new();
    self->entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "hexpand", TRUE, "placeholder-text",
                               _("A level, Def, tileset or object; or > and a command"), NULL);
    self->list = sp_result_list_new(_("Matches"), fill_row, activate_row, self);
    sp_control_name(self->entry, _("Go to"));
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header), self->entry);
    gtk_box_append(GTK_BOX(box), header);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->list));
    adw_window_set_content(ADW_WINDOW(self), box);
    gtk_widget_add_css_class(GTK_WIDGET(self), "quick-open");

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect(self, "unrealize", G_CALLBACK(stop_gathering), NULL);
}

void sp_quick_open_present(SpWindow *window, const char *text)
{
    SpQuickOpen *self = g_object_new(sp_quick_open_get_type(), "transient-for", window, "modal",
                                     TRUE, "destroy-with-parent", TRUE, "title", _("Go To"),
                                     "default-width", 580, "default-height", 440, NULL);

    self->window = window;
    self->commands = sp_command_list_new(window);
    if (sp_window_context(window) != NULL) {
        self->context = sp_context_ref(sp_window_context(window));
        sp_destinations_add_files(self->places, sp_context_project(self->context));
        self->gathering = g_idle_add(gather, self);
    }
    gtk_widget_grab_focus(self->entry);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
    rank(self);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(rank), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(activate_chosen), self);
    gtk_window_present(GTK_WINDOW(self));
}
