#include "cli/command.h"

#include "base/room.h"
#include "base/saving/file_batch.h"
#include "base/words.h"
#include "format/level_file.h"
#include "format/project_files.h"
#include "format/readable.h"

static bool format_file(SpFileBatch *batch, SpProject *project, SpFile *file, GError **error)
{
    if (file->kind == SP_FILE_LEVEL && sp_project_load_level(project, file, error) == NULL)
        return false;
    if (file->error != NULL) {
        g_propagate_error(error, g_error_copy(file->error));
        return false;
    }

    GBytes *present = sp_project_known_bytes(project, file->path);
    /* The new text grows by doubling. */
    if (!sp_require_room(2 * g_bytes_get_size(present), _("formatting this file"),
                         (SpSource){ file->path, 0 }, error))
        return false;
    g_autoptr(GBytes) canonical = file->kind == SP_FILE_LEVEL
                                      ? sp_level_serialize_and_free(g_steal_pointer(&file->level))
                                      : sp_file_serialize(file);
    if (g_bytes_equal(present, canonical)) {
        sp_project_set_known_bytes(project, file->path, NULL);
        return true;
    }

    /* One file that may not be written is no reason to leave the others. */
    if (!sp_require_readable(file, canonical, error) ||
        !sp_file_batch_may_write(batch, file->path, error))
        return false;
    sp_file_batch_change(batch, file->path, present, canonical, NULL);
    return true;
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpFile *level = NULL;
    g_autoptr(SpProject) project = sp_project_open(operands[0], &level, error);
    if (project == NULL)
        return SP_EXIT_FAILURE;

    sp_project_keep_level_bytes(project);
    g_autoptr(SpFileBatch) batch = sp_file_batch_new(sp_project_folder(project));
    SpExitStatus status = SP_EXIT_SUCCESS;
    const GPtrArray *files = sp_project_files(project);
    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->builtin || file->kind == SP_FILE_SCRIPT || (level != NULL && file != level))
            continue;
        g_autoptr(GError) failure = NULL;
        if (!format_file(batch, project, file, &failure)) {
            sp_error_print(failure);
            status = SP_EXIT_FAILURE;
        }
    }
    return sp_file_batch_commit(batch, error) ? status : SP_EXIT_FAILURE;
}

const SpCommand sp_format_command = {
    .name = "format",
    .operands = "PATH",
    .summary = N_("Write a project or a level in canonical form"),
    .details =
        N_("Rewrites a project's XML files, or one level, in the form that the editor saves.\n"
           "A file that would not change, or that cannot be read, is left alone."),
    .run = run,
};
