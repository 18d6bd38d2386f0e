#include "ui/widgets/prompt.h"

#include "base/error.h"
#include "base/words.h"
#include "pack/draft.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"

struct _SpPrompt {
    AdwWindow parent;
    GtkButton *accept_button;
    GtkListBox *rows;
    GtkLabel *help;
    GtkLabel *refusal;
    SpPromptFunction accept;
    void *data;
    bool has_text_row;
    GtkEditable *folder_row;
};

G_DEFINE_FINAL_TYPE(SpPrompt, sp_prompt, ADW_TYPE_WINDOW)

static void *find_row(SpPrompt *self, const char *title)
{
    GtkListBoxRow *row;

    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rows, i)) != NULL; i++) {
        if (g_str_equal(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)), title))
            return row;
    }
    g_assert_not_reached();
}

static void submit(SpPrompt *self)
{
    g_autoptr(GError) error = NULL;

    if (self->accept(self, self->data, &error)) {
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    sp_prompt_show_refusal(self, error);
}

void sp_prompt_show_refusal(SpPrompt *prompt, const GError *error)
{
    g_autofree char *cause = g_utf8_make_valid(error != NULL ? sp_error_cause(error) : "", -1);
    size_t first_word = strcspn(cause, " ");

    /* A path keeps its case. */
    if (strcspn(cause, "/.") >= first_word)
        cause[0] = g_ascii_toupper(cause[0]);
    gtk_label_set_text(prompt->refusal, cause);
    gtk_widget_set_visible(GTK_WIDGET(prompt->refusal), error != NULL);
}

void sp_prompt_watch(SpPrompt *prompt, GCallback changed, void *data)
{
    GtkListBoxRow *row;

    for (int i = 0; (row = gtk_list_box_get_row_at_index(prompt->rows, i)) != NULL; i++)
        g_signal_connect_swapped(row, GTK_IS_EDITABLE(row) ? "changed" : "notify::selected",
                                 changed, data);
}

static void sp_prompt_class_init(SpPromptClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/widgets/prompt.ui");
    gtk_widget_class_bind_template_child(widget, SpPrompt, accept_button);
    gtk_widget_class_bind_template_child(widget, SpPrompt, rows);
    gtk_widget_class_bind_template_child(widget, SpPrompt, help);
    gtk_widget_class_bind_template_child(widget, SpPrompt, refusal);
    gtk_widget_class_bind_template_callback(widget, submit);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sp_prompt_init(SpPrompt *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

SpPrompt *sp_prompt_new(GtkWindow *parent, const char *title, const char *verb, const char *help,
                        SpPromptFunction accept, void *data)
{
    SpPrompt *self = g_object_new(SP_TYPE_PROMPT, "transient-for", parent, "title", title, NULL);

    self->accept = accept;
    self->data = data;
    gtk_button_set_label(self->accept_button, verb);
    gtk_label_set_text(self->help, help != NULL ? help : "");
    gtk_widget_set_visible(GTK_WIDGET(self->help), help != NULL);
    return self;
}

void sp_prompt_add_text(SpPrompt *prompt, const char *title, const char *text)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "title", title, "text", text, NULL);

    g_signal_connect_swapped(row, "entry-activated", G_CALLBACK(submit), prompt);
    gtk_list_box_append(prompt->rows, row);
    if (!prompt->has_text_row)
        gtk_widget_grab_focus(row);
    prompt->has_text_row = true;
}

/* A folder that holds other things is where the project's own folder should go. */
static void take_folder(GtkWindow *parent, const char *path)
{
    GtkEditable *row = SP_PROMPT(parent)->folder_row;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autofree char *game = g_build_filename(path, "game.xml", NULL);
    bool crowded = folder != NULL && g_dir_read_name(folder) != NULL &&
                   !g_file_test(game, G_FILE_TEST_EXISTS) && !sp_folder_is_pack(path);
    g_autofree char *name = g_path_get_basename(gtk_editable_get_text(row));
    g_autofree char *chosen = g_build_filename(path, crowded ? name : NULL, NULL);
    g_autofree char *text = sp_path_abbreviate(chosen);

    gtk_editable_set_text(row, text);
}

static void browse(SpPrompt *self)
{
    sp_choose_folder(GTK_WINDOW(self), _("Choose a Folder"), take_folder);
}

static char *unused_folder(const char *name)
{
    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    const char *parent = documents != NULL ? documents : g_get_home_dir();
    char *path = g_build_filename(parent, name, NULL);

    for (int number = 2; g_file_test(path, G_FILE_TEST_EXISTS); number++) {
        g_free(path);
        path = g_strdup_printf("%s/%s-%d", parent, name, number);
    }
    return path;
}

void sp_prompt_add_folder(SpPrompt *prompt, const char *name)
{
    g_autofree char *path = unused_folder(name);

    sp_prompt_add_folder_at(prompt, _("Project folder"), path);
}

void sp_prompt_add_folder_at(SpPrompt *prompt, const char *title, const char *path)
{
    GtkWidget *button = sp_control_dress(gtk_button_new(), "folder-open-symbolic", _("Browse"));
    g_autofree char *text = sp_path_abbreviate(path);

    sp_prompt_add_text(prompt, title, text);
    prompt->folder_row = find_row(prompt, title);
    adw_entry_row_add_suffix(ADW_ENTRY_ROW(prompt->folder_row), button);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(browse), prompt);
}

void sp_prompt_add_choice(SpPrompt *prompt, const char *title, const char *const *choices,
                          guint chosen)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new(choices);

    gtk_list_box_append(prompt->rows, g_object_new(ADW_TYPE_COMBO_ROW, "title", title, "model",
                                                   model, "selected", chosen, NULL));
}

void sp_prompt_set_text(SpPrompt *prompt, const char *title, const char *text)
{
    gtk_editable_set_text(find_row(prompt, title), text);
}

char *sp_prompt_text(SpPrompt *prompt, const char *title)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(find_row(prompt, title))));
}

char *sp_prompt_folder(SpPrompt *prompt, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(prompt->folder_row)));

    if (*text == '\0') {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "type the folder that the game should be in");
        return NULL;
    }
    if (g_str_equal(text, "~") || g_str_has_prefix(text, "~/"))
        return g_build_filename(g_get_home_dir(), text + 1, NULL);
    return g_canonicalize_filename(text, NULL);
}

guint sp_prompt_choice(SpPrompt *prompt, const char *title)
{
    return adw_combo_row_get_selected(find_row(prompt, title));
}

void sp_prompt_add_widget(SpPrompt *prompt, GtkWidget *widget)
{
    GtkWidget *help = GTK_WIDGET(prompt->help);

    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(help)), widget,
                               gtk_widget_get_prev_sibling(help));
    gtk_widget_set_visible(GTK_WIDGET(prompt->rows),
                           gtk_list_box_get_row_at_index(prompt->rows, 0) != NULL);
    gtk_window_set_default_widget(GTK_WINDOW(prompt), GTK_WIDGET(prompt->accept_button));
}
