#include "ui/transfer/game_export.h"

#include "base/words.h"
#include "pack/pack.h"
#include "ui/saving/saving.h"
#include "ui/transfer/background.h"
#include "ui/transfer/summary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/prompt.h"

#define RECALL_KEY "export-folder"
#define FOLDER "sp-exported-folder" /* on the dialog that offers to show it */

typedef struct {
    char *project_folder, *folder;
    SpProgress *progress;
    SpProblems *notes;
} Job;

static void free_job(void *data)
{
    Job *job = data;

    g_free(job->project_folder);
    g_free(job->folder);
    g_ptr_array_unref(job->notes);
    g_free(job);
}

static bool watch(void *progress, const char *stage, double fraction)
{
    return sp_progress_report(progress, stage, fraction);
}

static bool work(void *data, GError **error)
{
    const Job *job = data;
    SpPackRequest request = { job->project_folder, job->folder, watch, job->progress };

    return sp_pack_game(&request, job->notes, error);
}

static void folder_shown(GObject *unused, GAsyncResult *result, void *data)
{
    g_autoptr(SpWindow) window = data;
    g_autoptr(GError) error = NULL;

    if (!g_app_info_launch_default_for_uri_finish(result, &error) && sp_window_is_open(window))
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Show the Folder"), error);
}

static void show_folder(GObject *dialog, const char *response, SpWindow *window)
{
    g_autofree char *address = g_filename_to_uri(g_object_get_data(dialog, FOLDER), NULL, NULL);
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(window)));

    g_app_info_launch_default_for_uri_async(address, G_APP_LAUNCH_CONTEXT(context), NULL,
                                            folder_shown, g_object_ref(window));
}

static void announce(SpWindow *window, const Job *job)
{
    g_autofree char *shown = sp_path_abbreviate(job->folder);
    g_autofree char *message =
        g_strdup_printf(_("The game is in %s. Players start it with “play”. Before you share it, "
                          "see “licences”: some of its libraries ask you to offer their source."),
                        shown);
    AdwMessageDialog *dialog = sp_summary_keep(window, _("Game Exported"), message, job->notes);

    g_object_set_data_full(G_OBJECT(dialog), FOLDER, g_strdup(job->folder), g_free);
    adw_message_dialog_add_response(dialog, "show", _("_Show Folder"));
    adw_message_dialog_set_response_appearance(dialog, "show", ADW_RESPONSE_SUGGESTED);
    g_signal_connect_object(dialog, "response::show", G_CALLBACK(show_folder), window, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void finish(SpWindow *window, void *data, const GError *error)
{
    const Job *job = data;

    if (error == NULL)
        announce(window, job);
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        sp_window_tell(window, _("The export was cancelled."));
    else if (sp_problems_first_error(job->notes) != NULL)
        gtk_window_present(GTK_WINDOW(sp_summary_keep(window, _("Cannot Export the Game"),
                                                      _("Mend these errors first."), job->notes)));
    else
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Export the Game"), error);
}

static void export(SpWindow *window, const char *project_folder, const char *folder)
{
    Job *job = g_new(Job, 1);

    *job = (Job){ g_strdup(project_folder), g_strdup(folder),
                  sp_progress_new(GTK_WINDOW(window), _("Exporting the Game")), sp_problems_new() };
    sp_background_start(window, _("Exporting…"),
                        (SpBackground){ job, work, finish, free_job, job->progress });
}

static bool accept(SpPrompt *prompt, void *window, GError **error)
{
    SpContext *context = sp_window_context(window);
    if (context == NULL)
        return true;

    const char *project_folder = sp_project_folder(sp_context_project(context));
    g_autofree char *folder = sp_prompt_folder(prompt, error);
    if (folder == NULL || !sp_pack_check_folder(project_folder, folder, error))
        return false;

    sp_recall_set_text(sp_window_recall(window), project_folder, RECALL_KEY, folder);
    if (sp_document_is_unsaved(context->document, NULL) && !sp_saving_save(window))
        sp_window_tell(window, _("The game was not exported, since it is not saved."));
    else
        export(window, project_folder, folder);
    return true;
}

void sp_game_export_start(SpWindow *window)
{
    SpContext *context = sp_window_context(window);
    const char *project_folder = sp_project_folder(sp_context_project(context));
    g_autofree char *folder = sp_recall_text(sp_window_recall(window), project_folder, RECALL_KEY);

    if (folder == NULL)
        folder = g_strconcat(project_folder, "-linux", NULL);
    sp_document_finish_input(context->document);

    SpPrompt *prompt = sp_prompt_new(
        GTK_WINDOW(window), _("Export Game"),
        sp_document_is_unsaved(context->document, NULL) ? _("Save and Export") : _("Export"),
        _("Makes a folder that plays on Linux without Setpiece. An earlier export there is "
          "updated."),
        accept, window);
    sp_prompt_add_folder_at(prompt, _("Export to"), folder);
    gtk_window_present(GTK_WINDOW(prompt));
}
