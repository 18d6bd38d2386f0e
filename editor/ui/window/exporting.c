#include "ui/window/exporting.h"

#include "base/words.h"
#include "interchange/picture.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"
#include "ui/window/summary.h"

typedef struct {
    SpLevel *level;
    SpCatalog *catalog;
    char *project_folder, *level_path;
    char *path;
    bool is_picture;
    SpProblems *notes;
} Job;

static void free_job(Job *job)
{
    sp_level_free(job->level);
    sp_catalog_unref(job->catalog);
    g_free(job->project_folder);
    g_free(job->level_path);
    g_free(job->path);
    g_ptr_array_unref(job->notes);
    g_free(job);
}

static void work(GTask *task, void *window, void *data, GCancellable *cancellable)
{
    const Job *job = data;
    SpExportSource source = { job->level, job->catalog, job->project_folder, job->level_path };
    GError *error = NULL;

    if (job->is_picture ? sp_export_png(source, job->path, false, &error)
                        : sp_export_tmx(source, job->path, job->notes, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void finish(SpWindow *window, GTask *task, const Job *job)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *message = g_strdup_printf(_("Exported %s."), name);

    sp_window_show_busy(window, NULL);
    if (g_task_propagate_boolean(task, &error))
        sp_summary_report(window, _("Export Summary"), message, job->notes);
    else
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Export the Level"), error);
}

static void worked(GObject *window, GAsyncResult *result, void *application)
{
    Job *job = g_task_get_task_data(G_TASK(result));

    /* A window that was closed meanwhile has left its application. */
    if (gtk_window_get_application(GTK_WINDOW(window)) != NULL)
        finish(SP_WINDOW(window), G_TASK(result), job);
    free_job(job);
    g_application_release(application);
}

static void export(SpWindow *window, const char *path, bool is_picture)
{
    const SpLevelView *view = sp_window_level_view(window);
    if (view == NULL)
        return;

    SpContext *context = sp_window_context(window);
    SpProject *project = sp_context_project(context);
    GApplication *application = G_APPLICATION(gtk_window_get_application(GTK_WINDOW(window)));
    g_autoptr(GTask) task = g_task_new(window, NULL, worked, application);
    Job *job = g_new(Job, 1);

    sp_document_finish_input(context->document);
    const SpFile *file = sp_level_view_file(view);
    *job = (Job){
        .level = sp_level_copy(file->level),
        .catalog = sp_catalog_ref(sp_project_catalog(project, file->name)),
        .project_folder = g_strdup(sp_project_folder(project)),
        .level_path = g_strdup(file->path),
        .path = g_strdup(path),
        .is_picture = is_picture,
        .notes = sp_problems_new(),
    };
    g_task_set_task_data(task, job, NULL);
    g_application_hold(application);
    sp_window_show_busy(window, _("Exporting…"));
    g_task_run_in_thread(task, work);
}

static void export_map(GtkWindow *window, const char *path)
{
    export(SP_WINDOW(window), path, false);
}

static void export_picture(GtkWindow *window, const char *path)
{
    export(SP_WINDOW(window), path, true);
}

static void ask(SpWindow *window, const char *title, const char *ending, SpChosenFunction chosen)
{
    const SpFile *file = sp_level_view_file(sp_window_level_view(window));
    g_autofree char *stem = g_filename_display_basename(file->name);
    g_autofree char *name = g_strconcat(stem, ending, NULL);

    sp_choose_destination(GTK_WINDOW(window), title,
                          sp_project_folder(sp_context_project(sp_window_context(window))), name,
                          chosen);
}

void sp_exporting_start_map(SpWindow *window)
{
    ask(window, _("Export as a Tiled Map"), ".tmx", export_map);
}

void sp_exporting_start_picture(SpWindow *window)
{
    ask(window, _("Export as a Picture"), ".png", export_picture);
}
