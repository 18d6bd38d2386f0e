/* Finding a batch that was cut off, and choosing which way it goes. */
#include "base/saving/file_batch.h"
#include "base/system.h"

#include "base/files.h"
#include "base/saving/journal.h"
#include "base/warnings.h"

#include <errno.h>
#include <stdio.h>

#define MAX_JOURNAL_SIZE (64 << 20) /* bytes: some 400,000 files */

static bool has_journal(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return sp_path_exists(path);
}

/* Gives no journal, and no error, for what a batch in this folder cannot have written whole. */
static bool read_journal(const char *folder, const char *path, SpJournal **journal, GError **error)
{
    SpPathStatus status = sp_system_link_status(path);
    if (status.kind != SP_PATH_MISSING &&
        (status.kind != SP_PATH_FILE || status.size > MAX_JOURNAL_SIZE))
        return true;

    g_autoptr(GBytes) bytes = sp_read_file(path, error);
    if (bytes != NULL)
        *journal = sp_journal_parse(folder, bytes);
    return bytes != NULL;
}

/* An idle journal is torn by a kill while it is written, before anything else has happened. An
 * active one was whole when it got that name, so it was damaged later, or made by someone else. */
static bool discard(const char *path, bool active, GError **error)
{
    if (!sp_system_remove(path))
        return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "cannot delete the file: %s",
                       g_strerror(errno));
    if (active)
        sp_warn(path, "this record of an unfinished save is damaged or leads out of the project, "
                      "so it is dropped; the project may be half saved");
    return true;
}

static bool make_whole(const SpJournal *journal, GError **error)
{
    bool finished = sp_journal_can_finish(journal) && sp_journal_apply(journal, NULL);
    return (finished || sp_journal_roll_back(journal, error)) &&
           sp_journal_set_active(journal, false, error);
}

static bool recover(const char *folder, bool active, GError **error)
{
    g_autofree char *path =
        g_build_filename(folder, active ? SP_JOURNAL_ACTIVE : SP_JOURNAL_IDLE, NULL);
    g_autoptr(SpJournal) journal = NULL;

    if (!sp_path_exists(path))
        return true;
    if (!read_journal(folder, path, &journal, error))
        return false;
    if (journal == NULL)
        return discard(path, active, error);
    return active ? make_whole(journal, error) : sp_journal_sweep(journal, error);
}

static bool fail_half_saved(const char *folder, const GError *failure, GError **error)
{
    const char *path = sp_error_source(failure).path;
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ folder, 0 },
                   "the project is half saved: a save was cut off, and can be neither finished nor "
                   "rolled back (%s: %s); open it again when its folders can be written",
                   path != NULL ? path : folder, sp_error_cause(failure));
}

bool sp_file_batch_recover_locked(const char *folder, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (!recover(folder, true, &failure))
        return fail_half_saved(folder, failure, error);
    return recover(folder, false, error);
}

bool sp_file_batch_is_left_in(const char *folder)
{
    return has_journal(folder, SP_JOURNAL_IDLE) || has_journal(folder, SP_JOURNAL_ACTIVE);
}

bool sp_file_batch_recover(const char *folder, GError **error)
{
    if (!sp_file_batch_is_left_in(folder))
        return true;

    g_autofree char *resolved = sp_path_resolve(folder);
    g_autoptr(GError) failure = NULL;
    g_autoptr(SpFolderLock) lock = sp_folder_lock(resolved, SP_LOCK_TO_WRITE, &failure);
    if ((lock != NULL && sp_file_batch_recover_locked(resolved, &failure)) ||
        !has_journal(resolved, SP_JOURNAL_ACTIVE))
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
