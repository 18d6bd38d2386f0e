#include "ui/transfer/importing.h"

#include "aseprite/steps.h"
#include "base/words.h"
#include "document/edits.h"
#include "format/scan.h"
#include "interchange/import.h"
#include "templates/templates.h"
#include "ui/forms/def_page.h"
#include "ui/transfer/background.h"
#include "ui/transfer/summary.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/prompt.h"

#define TARGET "sp-import-target" /* on the window, while a sheet is chosen: its SpAsepriteDef */

typedef struct {
    GStrv sources;
    GStrv names; /* of the sources, for showing */
    char *folder;
    GStrv reserved;
    SpProgress *progress;
    guint current;
    bool is_cancelled;
    SpImportResult *result; /* a file that failed is an error among its notes */
    GPtrArray *sheets;      /* of SpAsepriteSheet, which the open document then takes in */
    SpAsepriteDef target;   /* that gets their animations; all zero for Defs of their own */
} Job;

static void free_job(void *data)
{
    Job *job = data;

    g_strfreev(job->sources);
    g_strfreev(job->names);
    g_free(job->folder);
    g_strfreev(job->reserved);
    sp_import_result_free(job->result);
    g_ptr_array_unref(job->sheets);
    g_free(job);
}

static bool watch(void *data, double fraction)
{
    Job *job = data;

    job->is_cancelled = !sp_progress_report(job->progress, job->names[job->current],
                                            (job->current + fraction) / g_strv_length(job->names));
    return !job->is_cancelled;
}

static bool read_sheet(Job *job, const char *source, GError **error)
{
    g_autoptr(SpAsepriteSheet) sheet = sp_aseprite_read(source, NULL, error);

    if (sheet == NULL ||
        (!sp_folder_is_project(job->folder) && !sp_template_create("empty", job->folder, error)))
        return false;
    g_ptr_array_add(job->sheets, g_steal_pointer(&sheet));
    return true;
}

/* Never fails as a whole. */
static bool work(void *data, GError **unused)
{
    Job *job = data;
    SpImportOptions options = { job->reserved, .leaves_game = true, watch, job };

    for (; job->sources[job->current] != NULL && watch(job, 0); job->current++) {
        const char *source = job->sources[job->current];
        g_autoptr(GError) error = NULL;
        bool is_imported = job->target.id != NULL || sp_aseprite_is_sheet(source)
                               ? read_sheet(job, source, &error)
                               : sp_import_file(source, job->folder, &options, job->result, &error);

        if (!is_imported && !job->is_cancelled)
            sp_problems_add_error(job->result->notes, error, (SpSource){ source, 0 });
    }
    return true;
}

static void make_room(SpDocument *document, SpImportResult *result)
{
    SpProject *project = sp_document_project(document);
    SpFile *game = sp_project_game_file(project);
    int64_t limit = sp_catalog_game(sp_project_catalog(project, NULL))->max_objects;
    if (game == NULL || game->root == NULL || !sp_import_result_exceeds(result, limit))
        return;

    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, result->max_objects);
    sp_document_begin(document, _("Raise max_objects"));
    SpElement *root = sp_element_copy(game->root);
    sp_element_set(root, "max_objects", number);
    sp_document_apply(document, sp_edit_replace_root(game, root));
    sp_document_commit(document);
    sp_problems_add(result->notes, SP_SEVERITY_NOTE, (SpSource){ SP_GAME_PATH, 0 },
                    "max_objects is raised to %s; save to keep that", number);
}

static void report(SpWindow *window, const Job *job)
{
    const SpImportResult *result = job->result;
    g_autofree char *contents = sp_import_result_describe(result);
    g_autofree char *message =
        g_strdup_printf(job->is_cancelled ? _("Cancelled after %s.") : _("Imported %s."), contents);

    if (result->shared > 0)
        sp_problems_add(result->notes, SP_SEVERITY_NOTE, SP_NOWHERE,
                        "images, tilesets and Defs that the project already had are shared");
    sp_summary_report(window, _("Import Summary"), message, result->notes);
}

/* Returns the last Def that got animations, or all zero. */
static SpAsepriteDef take_sheets(SpDocument *document, const Job *job)
{
    SpAsepriteDef last = { 0 };

    sp_document_cancel(document);
    for (guint i = 0; i < job->sheets->len; i++) {
        const SpAsepriteSheet *sheet = job->sheets->pdata[i];
        SpAsepriteDef def = job->target;
        g_autoptr(GError) error = NULL;

        if (sp_aseprite_import(document, sheet, &def, job->result->notes, &error)) {
            last = def;
            job->result->defs++;
        } else {
            sp_problems_add_error(job->result->notes, error, (SpSource){ sheet->path, 0 });
        }
    }
    return last;
}

static void show_animations(SpTabs *tabs, SpAsepriteDef def)
{
    sp_tabs_open_def_at(tabs, def.path, def.id);

    GtkWidget *page = sp_tabs_current_page(tabs);
    if (SP_IS_DEF_PAGE(page))
        sp_def_page_show_section(SP_DEF_PAGE(page), "animations");
}

static void finish(SpWindow *window, void *data, const GError *unused)
{
    const Job *job = data;
    g_autoptr(GError) error = NULL;

    if (job->result->levels->len == 0 && job->sheets->len == 0) {
        if (job->is_cancelled)
            sp_window_tell(window, _("The import was cancelled. Nothing was changed."));
        else
            sp_summary_report(window, _("Cannot Import"), _("Nothing was changed."),
                              job->result->notes);
        return;
    }
    SpWindow *home = sp_window_open_path(window, job->folder);
    if (home == NULL)
        return;
    SpContext *context = sp_window_context(home);
    sp_images_forget(context->images, NULL);
    if (!sp_document_find_new_files(context->document, &error)) {
        sp_control_show_error(GTK_WIDGET(home), _("Cannot Open the Imported Map"), error);
        return;
    }
    make_room(context->document, job->result);

    SpTabs *tabs = sp_workspace_tabs(sp_window_workspace(home));
    SpAsepriteDef def = take_sheets(context->document, job);
    if (job->result->levels->len > 0)
        sp_tabs_open_file(tabs, job->result->levels->pdata[0]);
    else if (def.id != NULL)
        show_animations(tabs, def);
    /* Whole, since its top left may be nothing but sky. */
    if (job->result->levels->len > 0 && sp_window_canvas(home) != NULL)
        sp_canvas_fit(sp_window_canvas(home));
    report(home, job);
}

/* Takes `reserved`. */
static void import(SpWindow *window, GStrv sources, const char *folder, GStrv reserved,
                   SpAsepriteDef target)
{
    Job *job = g_new(Job, 1);

    *job = (Job){
        .sources = g_strdupv(sources),
        .names = g_new0(char *, g_strv_length(sources) + 1),
        .folder = g_strdup(folder),
        .reserved = reserved,
        .progress = sp_progress_new(GTK_WINDOW(window), _("Importing")),
        .result = sp_import_result_new(),
        .sheets = g_ptr_array_new_with_free_func((GDestroyNotify)sp_aseprite_sheet_free),
        .target = target,
    };
    for (guint i = 0; sources[i] != NULL; i++)
        job->names[i] = g_filename_display_basename(sources[i]);
    sp_background_start(window, _("Importing…"),
                        (SpBackground){ job, work, finish, free_job, job->progress });
}

static bool take_folder(SpPrompt *prompt, void *sources, GError **error)
{
    g_autofree char *folder = sp_prompt_folder(prompt, error);

    if (folder != NULL)
        import(SP_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(prompt))), sources, folder, NULL,
               (SpAsepriteDef){ 0 });
    return folder != NULL;
}

static void import_as_project(GtkWindow *window, GStrv paths)
{
    GStrv sources = g_strdupv(paths);
    g_autofree char *name = g_filename_display_basename(paths[0]);
    guint count = g_strv_length(paths);
    g_autofree char *help = count == 1
                                ? g_strdup_printf(_("%s and its images are copied into this "
                                                    "folder, which is made if it is missing."),
                                                  name)
                                : g_strdup_printf(P_("%u file and its images are copied into this "
                                                     "folder, which is made if it is missing.",
                                                     "%u files and their images are copied into "
                                                     "this folder, which is made if it is missing.",
                                                     count),
                                                  count);
    SpPrompt *prompt =
        sp_prompt_new(window, _("Import as a Project"), _("Import"), help, take_folder, sources);
    char *ending = strrchr(name, '.');

    if (ending != NULL && ending != name)
        *ending = '\0';
    g_object_set_data_full(G_OBJECT(prompt), "sp-sources", sources, (GDestroyNotify)g_strfreev);
    sp_prompt_add_folder(prompt, name);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void import_for(GtkWindow *window, GStrv paths, SpAsepriteDef target)
{
    SpContext *context = sp_window_context(SP_WINDOW(window));

    if (context != NULL)
        import(SP_WINDOW(window), paths, sp_project_folder(sp_context_project(context)),
               sp_document_edited_paths(context->document), target);
}

static void import_here(GtkWindow *window, GStrv paths)
{
    import_for(window, paths, (SpAsepriteDef){ 0 });
}

static void import_chosen_sheet(GtkWindow *window, const char *path)
{
    const SpAsepriteDef *target = g_object_get_data(G_OBJECT(window), TARGET);

    import_for(window, (char *[]){ (char *)path, NULL }, *target);
}

void sp_importing_start_for_def(SpWindow *window, const char *path, const char *id)
{
    static const char *const endings[] = { "json", NULL };
    SpAsepriteDef target = { g_intern_string(path), g_intern_string(id) };

    g_object_set_data_full(G_OBJECT(window), TARGET, g_memdup2(&target, sizeof target), g_free);
    sp_choose_file(GTK_WINDOW(window), _("Import from Aseprite"), _("Aseprite JSON data"), endings,
                   import_chosen_sheet);
}

void sp_importing_take(SpWindow *window, GStrv paths)
{
    if (sp_window_context(window) != NULL)
        import_here(GTK_WINDOW(window), paths);
    else
        import_as_project(GTK_WINDOW(window), paths);
}

void sp_importing_start(SpWindow *window, bool as_new_project)
{
    g_auto(GStrv) endings = sp_import_list_endings();

    sp_choose_files(GTK_WINDOW(window), _("Import a Map"),
                    _("Tiled, LDtk, Sokoban and Aseprite files"), (const char *const *)endings,
                    as_new_project ? import_as_project : import_here);
}
