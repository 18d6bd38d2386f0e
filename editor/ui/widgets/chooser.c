#include "ui/widgets/chooser.h"

#include "base/words.h"

/* GTK 4.8 has no GtkFileDialog. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* One of the two is set. */
typedef struct {
    SpChosenFunction chosen;
    SpManyChosenFunction many_chosen;
} Request;

static GStrv list_paths(GtkFileChooser *chooser)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (guint i = 0; files != NULL && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);

        if (g_file_peek_path(file) != NULL)
            g_strv_builder_add(paths, g_file_peek_path(file));
    }
    return g_strv_builder_end(paths);
}

static void respond(GtkDialog *dialog, int response, const Request *stored)
{
    g_auto(GStrv) paths =
        response == GTK_RESPONSE_ACCEPT ? list_paths(GTK_FILE_CHOOSER(dialog)) : NULL;
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(dialog));
    Request request = *stored;

    gtk_window_destroy(GTK_WINDOW(dialog));
    if (paths == NULL || paths[0] == NULL)
        return;
    if (request.chosen != NULL)
        request.chosen(parent, paths[0]);
    else
        request.many_chosen(parent, paths);
}

static GtkWidget *new_dialog(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                             Request wanted)
{
    GtkWidget *dialog = gtk_file_chooser_dialog_new(
        title, parent, action, _("_Cancel"), GTK_RESPONSE_CANCEL,
        action == GTK_FILE_CHOOSER_ACTION_SAVE ? _("_Export") : _("_Open"), GTK_RESPONSE_ACCEPT,
        NULL);
    Request *request = g_memdup2(&wanted, sizeof wanted);

    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), wanted.many_chosen != NULL);
    g_object_set_data_full(G_OBJECT(dialog), "sp-request", request, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(respond), request);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);
    gtk_window_set_modal(GTK_WINDOW(dialog), TRUE);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    return dialog;
}

static void choose_by_ending(GtkWindow *parent, const char *title, const char *kind,
                             const char *const *endings, Request request)
{
    GtkWidget *dialog = new_dialog(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, request);
    g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(wanted, kind);
    for (; *endings != NULL; endings++)
        gtk_file_filter_add_suffix(wanted, *endings);
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), wanted);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), all);
    gtk_window_present(GTK_WINDOW(dialog));
}

void sp_choose_file(GtkWindow *parent, const char *title, const char *kind,
                    const char *const *endings, SpChosenFunction chosen)
{
    choose_by_ending(parent, title, kind, endings, (Request){ chosen });
}

void sp_choose_files(GtkWindow *parent, const char *title, const char *kind,
                     const char *const *endings, SpManyChosenFunction chosen)
{
    choose_by_ending(parent, title, kind, endings, (Request){ .many_chosen = chosen });
}

void sp_choose_destination(GtkWindow *parent, const char *title, const char *folder,
                           const char *name, SpChosenFunction chosen)
{
    GtkWidget *dialog =
        new_dialog(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, (Request){ chosen });
    g_autoptr(GFile) start = g_file_new_for_path(folder);

    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), start, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    gtk_window_present(GTK_WINDOW(dialog));
}

void sp_choose_folder(GtkWindow *parent, const char *title, SpChosenFunction chosen)
{
    gtk_window_present(GTK_WINDOW(
        new_dialog(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, (Request){ chosen })));
}

G_GNUC_END_IGNORE_DEPRECATIONS
