#include "ui/welcome/welcome_page.h"

#include "base/words.h"
#include "templates/templates.h"
#include "ui/saving/recovering.h"
#include "ui/welcome/recent.h"
#include "ui/widgets/controls.h"

#define MAX_RECENT_SHOWN 5
#define FOLDER_KEY "sp-folder"

struct _SpWelcomePage {
    AdwBin parent;
    GtkListBox *templates;
    GtkListBox *recent;
    SpRecall *recall;
};

G_DEFINE_FINAL_TYPE(SpWelcomePage, sp_welcome_page, ADW_TYPE_BIN)

static GtkWidget *new_row(const char *icon, const char *title, const char *subtitle,
                          const char *action, GVariant *target)
{
    /* GTK 4.8 warns about a title that is narrower than its ellipsis. */
    const char *padding = g_utf8_strlen(title, -1) < 3 ? "    " : "";
    g_autofree char *title_markup = g_markup_printf_escaped("%s%s", title, padding);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                                  subtitle_markup, "activatable", TRUE, "title-lines", 1, NULL);

    adw_action_row_add_prefix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name(icon));
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
    return row;
}

static void sp_welcome_page_class_init(SpWelcomePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/welcome/welcome_page.ui");
    gtk_widget_class_bind_template_child(widget, SpWelcomePage, templates);
    gtk_widget_class_bind_template_child(widget, SpWelcomePage, recent);
}

static void sp_welcome_page_init(SpWelcomePage *self)
{
    guint count;
    const SpTemplate *templates = sp_template_list(&count);

    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < count; i++) {
        GtkWidget *row =
            new_row("sp-game-symbolic", _(templates[i].title), _(templates[i].description),
                    "win.new-from-template", g_variant_new_string(templates[i].name));

        adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                                  gtk_image_new_from_icon_name("go-next-symbolic"));
        gtk_list_box_append(self->templates, row);
    }
    gtk_list_box_set_placeholder(
        self->recent, sp_control_new_hint(_("Projects that you open will be listed here.")));
}

static void add_badge(GtkWidget *row, const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);

    gtk_widget_add_css_class(label, style);
    gtk_widget_add_css_class(label, "caption-heading");
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    sp_control_describe(row, text);
}

/* The focus goes to the row that takes this one's place. */
static void remove_recent(GtkWidget *button, SpWelcomePage *self)
{
    int index = gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));

    sp_recall_remove_recent_project(self->recall, g_object_get_data(G_OBJECT(button), FOLDER_KEY));
    gtk_root_set_focus(gtk_widget_get_root(button), NULL);
    sp_welcome_page_show_recent(self, self->recall);

    GtkListBoxRow *next = gtk_list_box_get_row_at_index(self->recent, index);
    if (next != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(next));
}

static void add_recent(SpWelcomePage *self, const SpRecentProject *project, bool has_edits)
{
    GtkWidget *row =
        new_row(project->missing ? "dialog-question-symbolic" : "folder-symbolic", project->name,
                project->place, "win.open-path", g_variant_new_bytestring(project->folder));
    g_autofree char *name = g_strdup_printf(_("Remove %s from the list"), project->name);
    GtkWidget *button = sp_control_dress(gtk_button_new(), "window-close-symbolic", name);

    if (project->missing)
        add_badge(row, _("Not found"), "dim-label");
    else if (has_edits)
        add_badge(row, _("Unsaved edits"), "accent");
    gtk_widget_add_css_class(button, "circular");
    g_object_set_data_full(G_OBJECT(button), FOLDER_KEY, g_strdup(project->folder), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(remove_recent), self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    adw_action_row_set_subtitle_lines(ADW_ACTION_ROW(row), 1);
    gtk_list_box_append(self->recent, row);
}

void sp_welcome_page_show_recent(SpWelcomePage *page, SpRecall *recall)
{
    g_autoptr(GPtrArray) projects = sp_recent_projects_list(recall);

    page->recall = recall;
    sp_control_clear_list(page->recent);
    for (guint i = 0; i < projects->len; i++) {
        const SpRecentProject *project = projects->pdata[i];
        bool has_edits = sp_recovering_is_waiting(project->folder);

        if (i < MAX_RECENT_SHOWN || has_edits)
            add_recent(page, project, has_edits);
    }
}
