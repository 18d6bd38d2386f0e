#include "format/project_files.h"

#include "base/files.h"
#include "base/saving/file_batch.h"
#include "base/system.h"
#include "base/warnings.h"
#include "builtin/builtin.h"
#include "format/file_bytes.h"
#include "format/read_ahead.h"
#include "format/readable.h"
#include "format/scan.h"

#include <errno.h>

static char *full_path(const SpProject *project, const SpFile *file)
{
    return g_build_filename(sp_project_folder(project), file->path, NULL);
}

/* Repeats an error of the file system, naming the file by its path in the project. */
static bool fail_at_file(const SpFile *file, const GError *failure, GError **error)
{
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ file->path, 0 }, "%s",
                   sp_error_cause(failure));
}

GBytes *sp_file_read_bytes(const char *folder, const SpFile *file, GError **error)
{
    if (file->builtin)
        return sp_builtin_read(file->path);

    /* Any text can pass for a script, and `require` would run it or quote it in an error. */
    g_autofree char *path = file->kind == SP_FILE_SCRIPT
                                ? sp_path_inside(folder, file->path, error)
                                : g_build_filename(folder, file->path, NULL);
    return path != NULL ? sp_read_file(path, error) : NULL;
}

/* Gives the file either its contents or its `error`. */
static void read_contents(SpProject *project, SpFile *file)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = sp_file_read_bytes(sp_project_folder(project), file, &failure);

    sp_project_set_known_bytes(project, file->path, bytes);
    g_clear_error(&file->error);
    if (bytes == NULL)
        fail_at_file(file, failure, &file->error);
    else if (!sp_file_parse(file, bytes, &failure))
        file->error = g_steal_pointer(&failure);
}

/* A half-saved project is still worth opening, so that is no failure. */
static void recover_save(const char *folder)
{
    g_autoptr(GError) failure = NULL;
    if (!sp_file_batch_recover(folder, &failure))
        sp_warn(folder, "%s", sp_error_cause(failure));
}

/* Waits for a save that is under way, and mends one that was cut off, even during the wait. */
static SpFolderLock *lock_whole(const char *folder)
{
    SpFolderLock *lock = sp_folder_lock(folder, SP_LOCK_TO_READ, NULL);
    if (lock == NULL || !sp_file_batch_is_left_in(folder))
        return lock;
    sp_folder_unlock(lock);
    recover_save(folder);
    return sp_folder_lock(folder, SP_LOCK_TO_READ, NULL);
}

static SpProject *read_project(const char *folder)
{
    g_autoptr(SpFolderLock) lock = lock_whole(folder);
    SpProject *project = sp_project_new(folder);
    g_autoptr(GPtrArray) files = sp_scan_project(sp_project_folder(project));
    g_auto(GStrv) builtin_paths = sp_builtin_list_defs();

    for (char **path = builtin_paths; *path != NULL; path++)
        g_ptr_array_add(files, sp_file_new(*path));
    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind != SP_FILE_LEVEL)
            read_contents(project, file);
        sp_project_add_file(project, file);
    }
    return project;
}

static SpFile *find_resolved(const SpProject *project, const char *resolved)
{
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind != SP_FILE_LEVEL && file->kind != SP_FILE_GAME)
            continue;
        g_autofree char *path = full_path(project, file);
        g_autofree char *target = sp_path_resolve(path);
        if (g_str_equal(target, resolved))
            return file;
    }
    return NULL;
}

/* The nearest project above the absolute `path` whose level or Game Def it is, or NULL. */
static SpProject *open_above(const char *path, SpFile **file)
{
    g_autofree char *resolved = sp_path_resolve(path);
    g_autofree char *folder = g_strdup(path);

    for (;;) {
        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
        if (g_str_equal(folder, inner))
            return NULL;
        if (!sp_folder_is_project(folder))
            continue;
        g_autoptr(SpProject) project = read_project(folder);
        *file = find_resolved(project, resolved);
        if (*file != NULL)
            return g_steal_pointer(&project);
    }
}

static SpProject *open_by_file(const char *path, SpFile **level, GError **error)
{
    g_autofree char *as_given = g_canonicalize_filename(path, NULL);
    g_autofree char *resolved = sp_path_resolve(path);
    SpFile *file = NULL;

    /* A link may lead out of a project or into one. */
    SpProject *project = open_above(as_given, &file);
    if (project == NULL && !g_str_equal(as_given, resolved))
        project = open_above(resolved, &file);

    if (project == NULL)
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                "this is neither a game.xml nor a level of a project; a level is an .itm file "
                "under the levels folder beside a game.xml");
    else if (level != NULL && file->kind == SP_FILE_LEVEL)
        *level = file;
    return project;
}

static SpProject *open_if_recovered(const char *path, SpFile **level)
{
    g_autoptr(SpProject) project = open_by_file(path, level, NULL);
    if (project != NULL && g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&project);
    if (level != NULL)
        *level = NULL;
    return NULL;
}

SpProject *sp_project_open(const char *path, SpFile **level, GError **error)
{
    SpPathKind kind = sp_system_status(path).kind;

    if (level != NULL)
        *level = NULL;
    if (kind == SP_PATH_MISSING) {
        /* A save that was cut off may be about to bring the level. */
        const char *cause = g_strerror(errno);
        SpProject *project = errno == ENOENT ? open_if_recovered(path, level) : NULL;
        if (project == NULL)
            sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "cannot open it: %s", cause);
        return project;
    }
    if (kind != SP_PATH_FOLDER)
        return open_by_file(path, level, error);
    /* So may the first one of a project bring its game.xml. */
    if (!sp_folder_is_project(path))
        recover_save(path);
    if (sp_folder_is_project(path))
        return read_project(path);
    sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
            "this folder holds no game.xml, so it is not a project; give a project's folder or one "
            "of its levels");
    return NULL;
}

SpLevel *sp_project_load_level(SpProject *project, SpFile *file, GError **error)
{
    g_assert(file->kind == SP_FILE_LEVEL);
    /* Whoever keeps the bytes of a damaged level will notice when it is mended. */
    if (file->level == NULL &&
        (file->error == NULL || sp_project_known_bytes(project, file->path) == NULL) &&
        !sp_project_take_read_ahead(project, file))
        read_contents(project, file);
    if (file->level == NULL)
        g_propagate_error(error, g_error_copy(file->error));
    return file->level;
}

bool sp_project_write_file(SpProject *project, const SpFile *file, GError **error)
{
    g_assert(!file->builtin && file->error == NULL);

    g_autofree char *path = full_path(project, file);
    g_autoptr(GBytes) bytes = sp_file_serialize(file);
    GBytes *known = sp_project_known_bytes(project, file->path);
    g_autoptr(GBytes) before = known != NULL ? g_bytes_ref(known) : sp_read_file(path, NULL);
    g_autoptr(SpFileBatch) batch = sp_file_batch_new(sp_project_folder(project));

    sp_file_batch_change(batch, file->path, before, bytes, NULL);
    if (!sp_require_readable(file, bytes, error) || !sp_file_batch_commit(batch, error))
        return false;
    sp_project_set_known_bytes(project, file->path, bytes);
    return true;
}
