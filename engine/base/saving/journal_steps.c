/* What is done to the files that a journal names. */
#include "base/saving/journal.h"
#include "base/system.h"

#include "base/files.h"
#include "base/saving/disk_jobs.h"
#include "base/warnings.h"
#include "base/words.h"

#include <errno.h>

/* `format` has a %s for the system's reason. */
static bool fail_at(const char *path, const char *format, GError **error)
{
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, format, g_strerror(errno));
}

/* Drafts and backups are never folders, whatever came with a copied project. */
static bool is_file_or_link(const char *path)
{
    SpPathKind kind = sp_system_link_status(path).kind;
    return kind == SP_PATH_FILE || kind == SP_PATH_LINK;
}

/* Of a link too the hash is "-", since it has no contents of its own. */
static bool holds(const char *path, const char *hash)
{
    SpPathKind kind = sp_system_link_status(path).kind;
    if (kind != SP_PATH_FILE)
        return kind == SP_PATH_LINK && g_str_equal(hash, "-");

    g_autoptr(GBytes) bytes = sp_read_file(path, NULL);
    g_autofree char *actual = sp_journal_hash(bytes);
    return bytes != NULL && g_str_equal(actual, hash);
}

static bool is_pending(const SpJournalEntry *entry)
{
    return entry->action == SP_JOURNAL_DELETE ? !is_file_or_link(entry->backup)
                                              : is_file_or_link(entry->draft);
}

/* Asked before each step, since a made-up journal could have one step put a link in the path of
 * the next. */
static bool is_inside(const SpJournal *journal, const SpJournalEntry *entry)
{
    return sp_journal_allows(journal->folder, entry->path);
}

/* A new folder is in the journal too, so its parent is among these. */
static void sync_folders(const SpJournal *journal)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < journal->entries->len; i++) {
        const SpJournalEntry *entry = journal->entries->pdata[i];
        g_autofree char *folder = g_path_get_dirname(entry->file);
        if (g_hash_table_add(seen, g_strdup(folder)))
            sp_system_sync_folder(folder);
    }
}

bool sp_journal_set_active(const SpJournal *journal, bool active, GError **error)
{
    g_autofree char *idle_path = g_build_filename(journal->folder, SP_JOURNAL_IDLE, NULL);
    g_autofree char *active_path = g_build_filename(journal->folder, SP_JOURNAL_ACTIVE, NULL);

    /* Recovery reads the names of drafts and backups, so they must not trail the journal's. */
    if (active)
        sync_folders(journal);
    if (!(active ? sp_system_rename(idle_path, active_path)
                 : sp_system_rename(active_path, idle_path)))
        return fail_at(active ? SP_JOURNAL_IDLE : SP_JOURNAL_ACTIVE,
                       N_("cannot rename the file: %s"), error);
    sp_system_sync_folder(journal->folder);
    return true;
}

/* An applied file that was edited since is a reason to finish; one that was put back is not. */
static bool can_finish(const SpJournalEntry *entry)
{
    switch (entry->action) {
    case SP_JOURNAL_DELETE:
        return is_pending(entry) ? holds(entry->file, entry->old_hash)
                                 : !sp_path_exists(entry->file);
    case SP_JOURNAL_CREATE:
        return is_pending(entry)
                   ? !sp_path_exists(entry->file) && holds(entry->draft, entry->new_hash)
                   : sp_path_exists(entry->file);
    case SP_JOURNAL_REPLACE:
        return is_pending(entry)
                   ? holds(entry->file, entry->old_hash) && holds(entry->draft, entry->new_hash)
                   : is_file_or_link(entry->backup) && !holds(entry->file, entry->old_hash);
    case SP_JOURNAL_PRUNE:
        break;
    }
    return true;
}

bool sp_journal_can_finish(const SpJournal *journal)
{
    for (guint i = 0; i < journal->entries->len; i++) {
        if (!can_finish(journal->entries->pdata[i]))
            return false;
    }
    return true;
}

static bool apply(const SpJournalEntry *entry, GError **error)
{
    if (entry->action == SP_JOURNAL_PRUNE || !is_pending(entry))
        return true;
    if (entry->action == SP_JOURNAL_DELETE)
        return sp_system_rename(entry->file, entry->backup) ||
               fail_at(entry->path, N_("cannot delete the file: %s"), error);
    return sp_system_rename(entry->draft, entry->file) ||
           fail_at(entry->path, N_("cannot write the file: %s"), error);
}

bool sp_journal_apply(const SpJournal *journal, GError **error)
{
    for (guint i = 0; i < journal->entries->len; i++) {
        const SpJournalEntry *entry = journal->entries->pdata[i];
        if (is_inside(journal, entry) && !apply(entry, error))
            return false;
    }
    sync_folders(journal);
    return true;
}

/* The backup may be the only copy of what the file held, and its place is taken. */
static bool keep_backup(const SpJournalEntry *entry)
{
    g_autofree char *kept = g_strconcat(entry->file, ".before-save", NULL);
    for (int number = 2; sp_path_exists(kept); number++) {
        g_free(kept);
        kept = g_strdup_printf("%s.before-save-%d", entry->file, number);
    }
    if (!sp_system_rename(entry->backup, kept))
        return false;
    sp_warn(entry->path,
            "a save was cut off and is rolled back, but this file was changed since and stays as "
            "it is; what it held before is in %s",
            kept);
    return true;
}

/* Leaves errno set on failure. */
static bool roll_back(const SpJournalEntry *entry)
{
    if (entry->action == SP_JOURNAL_PRUNE || is_pending(entry))
        return true;
    /* As a draft again, it cannot be mistaken for an old file whose name differs only in case. */
    if (entry->action == SP_JOURNAL_CREATE)
        return !holds(entry->file, entry->new_hash) || sp_system_rename(entry->file, entry->draft);
    if (!is_file_or_link(entry->backup))
        return true;

    bool untouched = entry->action == SP_JOURNAL_DELETE ? !sp_path_exists(entry->file)
                                                        : holds(entry->file, entry->new_hash);
    if (untouched)
        return sp_system_rename(entry->backup, entry->file);
    return holds(entry->file, entry->old_hash) || keep_backup(entry);
}

bool sp_journal_roll_back(const SpJournal *journal, GError **error)
{
    for (guint i = journal->entries->len; i-- > 0;) {
        const SpJournalEntry *entry = journal->entries->pdata[i];
        if (is_inside(journal, entry) && !roll_back(entry))
            return fail_at(entry->path, N_("cannot restore the file: %s"), error);
    }
    sync_folders(journal);
    return true;
}

static bool remove_if_there(const char *path)
{
    return !is_file_or_link(path) || sp_system_remove_file(path);
}

static int sweep_files(guint index, const void *data)
{
    const SpJournal *journal = data;
    const SpJournalEntry *entry = journal->entries->pdata[index];

    if (entry->action == SP_JOURNAL_PRUNE || !is_inside(journal, entry))
        return 0;
    return remove_if_there(entry->draft) && remove_if_there(entry->backup) ? 0 : errno;
}

static bool fail_to_sweep(const SpJournalEntry *entry, int code, GError **error)
{
    errno = code;
    return fail_at(entry->path, N_("cannot clear up after an earlier save: %s"), error);
}

bool sp_journal_sweep(const SpJournal *journal, GError **error)
{
    guint failed = 0;
    int code = sp_disk_jobs_run(sweep_files, journal->entries->len, journal, &failed);

    if (code != 0)
        return fail_to_sweep(journal->entries->pdata[failed], code, error);
    for (guint i = 0; i < journal->entries->len; i++) {
        const SpJournalEntry *entry = journal->entries->pdata[i];
        /* Any other reason, such as a file in it, means that the folder is to stay. */
        if (entry->action == SP_JOURNAL_PRUNE && is_inside(journal, entry) &&
            !sp_system_remove_folder(entry->file) && errno == EIO)
            return fail_to_sweep(entry, EIO, error);
    }

    g_autofree char *path = g_build_filename(journal->folder, SP_JOURNAL_IDLE, NULL);
    return remove_if_there(path) ||
           fail_at(SP_JOURNAL_IDLE, N_("cannot delete the file: %s"), error);
}
