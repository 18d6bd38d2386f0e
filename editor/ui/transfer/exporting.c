#include "ui/transfer/exporting.h"

#include "base/words.h"
#include "interchange/picture.h"
#include "ui/transfer/background.h"
#include "ui/transfer/summary.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"

typedef struct {
    SpLevel *level;
    SpCatalog *catalog;
    char *project_folder, *level_path;
    char *path;
    bool is_picture;
    SpProblems *notes;
} Job;

static void free_job(void *data)
{
    Job *job = data;

    sp_level_free(job->level);
    sp_catalog_unref(job->catalog);
    g_free(job->project_folder);
    g_free(job->level_path);
    g_free(job->path);
    g_ptr_array_unref(job->notes);
    g_free(job);
}

static bool work(void *data, GError **error)
{
    const Job *job = data;
    SpExportSource source = { job->level, job->catalog, job->project_folder, job->level_path };

    return job->is_picture ? sp_export_png(source, job->path, false, error)
                           : sp_export_tmx(source, job->path, job->notes, error);
}

static void finish(SpWindow *window, void *data, const GError *error)
{
    const Job *job = data;
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *message = g_strdup_printf(_("Exported %s."), name);

    if (error == NULL)
        sp_summary_report(window, _("Export Summary"), message, job->notes);
    else
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Export the Level"), error);
}

static void export(SpWindow *window, const char *path, bool is_picture)
{
    const SpLevelView *view = sp_window_level_view(window);
    if (view == NULL)
        return;

    SpContext *context = sp_window_context(window);
    SpProject *project = sp_context_project(context);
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
    sp_background_start(window, _("Exporting…"), (SpBackground){ job, work, finish, free_job });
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
