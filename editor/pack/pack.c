#include "pack/pack.h"

#include "base/files.h"
#include "base/words.h"
#include "format/project_files.h"
#include "format/scan.h"
#include "pack/draft.h"
#include "pack/game_files.h"
#include "pack/libraries.h"
#include "pack/notices.h"
#include "play/project_check.h"

#include <gio/gio.h>
#include <string.h>
#include <sys/utsname.h>

#define RUNTIME_PATH SP_PACK_RUNTIME "/setpiece-run"

GResource *sp_pack_get_resource(void);

typedef enum {
    STAGE_CHECKING,
    STAGE_GAME,
    STAGE_LIBRARIES,
    STAGE_NOTICES,
    STAGE_FINISHING,
    STAGE_COUNT,
} Stage;

typedef struct {
    const SpPackRequest *request;
    SpProblems *notes;
    SpProject *project;
    SpPackDraft *draft;
    guint least_glibc;
} Packing;

static bool report(const SpPackRequest *request, Stage stage, double done, GError **error)
{
    static const char *const texts[STAGE_COUNT] = {
        N_("Checking the project"),    N_("Copying the game"), N_("Copying the libraries"),
        N_("Collecting the licences"), N_("Finishing"),
    };

    if (request->progress(request->data, _(texts[stage]), (stage + done) / STAGE_COUNT))
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                        _("packing was cancelled, and nothing was changed"));
    return false;
}

bool sp_pack_check_folder(const char *project_folder, const char *folder, GError **error)
{
    g_autofree char *resolved = sp_path_resolve(folder);
    const char *inside = sp_path_below(project_folder, resolved);
    g_autofree char *top = inside != NULL ? g_strndup(inside, strcspn(inside, "/")) : NULL;
    SpSource source = { folder, 0 };

    if (sp_path_below(resolved, project_folder) != NULL)
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "this folder holds the project itself; name another one");
    if (top != NULL && sp_scan_enters(top))
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "a pack in \"%s\" would be read as part of the project; name another folder",
                       top);
    return sp_pack_draft_may_replace(folder, error);
}

static bool check_project(Packing *packing, GError **error)
{
    g_autoptr(GPtrArray) problems = sp_project_check(packing->project, NULL);

    for (guint i = 0; i < problems->len; i++)
        g_ptr_array_add(packing->notes, sp_problem_ref(problems->pdata[i]));
    return sp_problems_first_error(problems) == NULL ||
           sp_fail(error, SP_ERROR_INPUT, (SpSource){ packing->request->project, 0 },
                   "the project has errors, so nothing was packed");
}

static bool add_game(Packing *packing, GError **error)
{
    const SpProject *project = packing->project;
    const GPtrArray *files = sp_project_files(project);
    g_autoptr(GPtrArray) assets = sp_pack_list_assets(project, packing->notes);

    /* These are the very bytes that were checked, whatever has been saved since. */
    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        g_autofree char *path = g_build_filename(SP_PACK_GAME, file->path, NULL);

        if (sp_pack_needs_file(file) &&
            !sp_pack_draft_add(packing->draft, path, sp_project_known_bytes(project, file->path),
                               error))
            return false;
    }
    for (guint i = 0; i < assets->len; i++) {
        g_autofree char *source =
            g_build_filename(sp_project_folder(project), assets->pdata[i], NULL);
        g_autofree char *path = g_build_filename(SP_PACK_GAME, assets->pdata[i], NULL);

        if (!report(packing->request, STAGE_GAME, (double)i / assets->len, error) ||
            !sp_pack_draft_copy(packing->draft, path, source, error))
            return false;
    }
    return true;
}

static bool add_binary(Packing *packing, const char *path, GBytes *binary, GError **error)
{
    guint glibc = sp_binary_least_glibc(binary);

    packing->least_glibc = MAX(packing->least_glibc, glibc);
    return sp_pack_draft_add(packing->draft, path, binary, error);
}

static bool add_library(Packing *packing, const SpLibrary *library, GError **error)
{
    g_autofree char *place = sp_library_place(library);
    g_autofree char *path = g_build_filename(SP_PACK_RUNTIME, place, NULL);
    g_autoptr(GBytes) binary = sp_read_file(library->path, error);

    if (binary == NULL)
        return false;
    if (sp_library_wraps_sdl3(library, binary))
        sp_problems_add(packing->notes, SP_SEVERITY_WARNING, (SpSource){ library->path, 0 },
                        "this is sdl2-compat, so players will need SDL 3 installed; pack on a "
                        "system with SDL 2 itself, such as Debian 12");
    return add_binary(packing, path, binary, error);
}

static bool add_runtime(Packing *packing, GError **error)
{
    g_autofree char *runtime = sp_pack_find_runtime(error);
    g_autoptr(GPtrArray) libraries =
        runtime != NULL ? sp_pack_list_libraries(runtime, error) : NULL;
    g_autoptr(GBytes) binary = libraries != NULL ? sp_read_file(runtime, error) : NULL;

    if (binary == NULL || !add_binary(packing, RUNTIME_PATH, binary, error) ||
        !sp_pack_draft_allow_running(packing->draft, RUNTIME_PATH, error))
        return false;
    for (guint i = 0; i < libraries->len; i++) {
        if (!report(packing->request, STAGE_LIBRARIES, (double)i / libraries->len, error) ||
            !add_library(packing, libraries->pdata[i], error))
            return false;
    }
    return report(packing->request, STAGE_NOTICES, 0, error) &&
           sp_pack_add_notices(packing->draft, libraries, packing->notes, error);
}

/* `name` is one of those in files/, whose @WORDS@ are filled in. */
static bool add_own_file(Packing *packing, const char *name, const char *path, GError **error)
{
    g_autofree char *resource = g_strconcat("/setpiece/pack/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(sp_pack_get_resource(), resource, 0, NULL);
    g_autoptr(GString) text = g_string_new(g_bytes_get_data(bytes, NULL));
    g_autofree char *glibc = g_strdup_printf("2.%u", packing->least_glibc);
    const char *title = sp_catalog_game(sp_project_catalog(packing->project, NULL))->title;
    struct utsname system = { 0 };

    (void)uname(&system);
    g_string_replace(text, "@GLIBC@", glibc, 0);
    g_string_replace(text, "@PROCESSOR@", system.machine, 0);
    g_string_replace(text, "@VERSION@", SP_VERSION, 0);
    g_string_replace(text, "@TITLE@", title[0] != '\0' ? title : "A game", 0);
    return sp_pack_draft_add_text(packing->draft, path, text->str, error);
}

bool sp_pack_game(const SpPackRequest *request, SpProblems *notes, GError **error)
{
    if (!report(request, STAGE_CHECKING, 0, error))
        return false;
    g_autoptr(SpProject) project = sp_project_open(request->project, NULL, error);
    if (project == NULL ||
        !sp_pack_check_folder(sp_project_folder(project), request->folder, error))
        return false;

    Packing packing = { request, notes, project };
    sp_project_keep_level_bytes(project);
    if (!check_project(&packing, error) || !report(request, STAGE_GAME, 0, error))
        return false;

    g_autoptr(SpPackDraft) draft = sp_pack_draft_new(request->folder, error);
    packing.draft = draft;
    return draft != NULL && add_game(&packing, error) && add_runtime(&packing, error) &&
           add_own_file(&packing, "LICENSE", SP_PACK_LICENCES "/setpiece.txt", error) &&
           add_own_file(&packing, "README.txt", SP_PACK_README, error) &&
           add_own_file(&packing, "play", SP_PACK_LAUNCHER, error) &&
           sp_pack_draft_allow_running(draft, SP_PACK_LAUNCHER, error) &&
           report(request, STAGE_FINISHING, 0, error) && sp_pack_draft_commit(draft, error);
}
