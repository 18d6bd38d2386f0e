#include "base/saving/file_batch.h"

#include "base/files.h"
#include "base/saving/disk_jobs.h"
#include "base/saving/file_batch_check.h"
#include "base/saving/journal.h"
#include "base/system.h"

#include <errno.h>
#include <string.h>

struct SpFileBatch {
    char *folder;       /* with links resolved */
    GPtrArray *changes; /* of SpFileChange */
    GHashTable *pruned; /* paths of folders, by no link */
};

static void change_free(void *data)
{
    SpFileChange *change = data;
    g_free(change->path);
    g_free(change->moved_from);
    g_free(change->link);
    g_free(change->target);
    g_bytes_unref(change->before);
    g_bytes_unref(change->after);
    g_bytes_unref(change->present);
    g_free(change);
}

SpFileBatch *sp_file_batch_new(const char *folder)
{
    SpFileBatch *batch = g_new(SpFileBatch, 1);
    batch->folder = sp_path_resolve(folder);
    batch->changes = g_ptr_array_new_with_free_func(change_free);
    batch->pruned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return batch;
}

void sp_file_batch_free(SpFileBatch *batch)
{
    g_hash_table_unref(batch->pruned);
    g_ptr_array_unref(batch->changes);
    g_free(batch->folder);
    g_free(batch);
}

void sp_file_batch_change(SpFileBatch *batch, const char *path, GBytes *before, GBytes *after,
                          const char *moved_from)
{
    SpFileChange *change = g_new(SpFileChange, 1);
    *change = (SpFileChange){
        .path = g_strdup(path),
        .moved_from = g_strdup(moved_from),
        .before = before != NULL ? g_bytes_ref(before) : NULL,
        .after = after != NULL ? g_bytes_ref(after) : NULL,
    };
    g_ptr_array_insert(batch->changes, after == NULL ? 0 : -1, change);
}

bool sp_file_batch_may_write(const SpFileBatch *batch, const char *path, GError **error)
{
    return sp_file_batch_check_writable(batch->folder, path, error);
}

void sp_file_batch_prune(SpFileBatch *batch, const char *path)
{
    char *located = sp_file_batch_locate(batch->folder, path);
    if (located != NULL)
        g_hash_table_add(batch->pruned, located);
}

static void drop_void_changes(SpFileBatch *batch)
{
    for (guint i = batch->changes->len; i-- > 0;) {
        const SpFileChange *change = batch->changes->pdata[i];
        if (change->target == NULL)
            g_ptr_array_remove_index(batch->changes, i);
    }
}

/* One rename happens whole or not at all, so it needs no hashes, backup or active journal. */
static bool is_single(const SpFileBatch *batch)
{
    return batch->changes->len == 1;
}

static void prune_missing_folders(SpFileBatch *batch, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *full = g_build_filename(batch->folder, parent, NULL);
    if (!g_str_equal(parent, ".") && !sp_path_exists(full)) {
        prune_missing_folders(batch, parent);
        g_hash_table_add(batch->pruned, g_steal_pointer(&parent));
    }
}

static SpJournalAction action_of(const SpFileChange *change)
{
    if (change->after == NULL)
        return SP_JOURNAL_DELETE;
    return change->present != NULL ? SP_JOURNAL_REPLACE : SP_JOURNAL_CREATE;
}

/* Its first entries are the changes, in their order. */
static SpJournal *make_journal(SpFileBatch *batch)
{
    SpJournal *journal = sp_journal_new(batch->folder);

    for (guint i = 0; i < batch->changes->len; i++) {
        const SpFileChange *change = batch->changes->pdata[i];
        g_autofree char *old_hash = sp_journal_hash(is_single(batch) ? NULL : change->present);
        g_autofree char *new_hash =
            sp_journal_hash(is_single(batch) || change->link != NULL ? NULL : change->after);
        sp_journal_add(journal, action_of(change), change->target, old_hash, new_hash);
        prune_missing_folders(batch, change->target);
    }

    /* Backwards, each folder comes before the one that it is in. */
    g_autoptr(GList) folders =
        g_list_reverse(g_list_sort(g_hash_table_get_keys(batch->pruned), (GCompareFunc)strcmp));
    for (const GList *link = folders; link != NULL; link = link->next)
        sp_journal_add(journal, SP_JOURNAL_PRUNE, link->data, "-", "-");
    return journal;
}

static bool check_written(const SpFileChange *change, int code, GError **error)
{
    return code == 0 || sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ change->path, 0 },
                                "cannot write the file: %s", g_strerror(code));
}

static bool write_journal(const SpFileBatch *batch, const SpJournal *journal, GError **error)
{
    g_autofree char *path = g_build_filename(batch->folder, SP_JOURNAL_IDLE, NULL);
    g_autoptr(GBytes) bytes = sp_journal_serialize(journal);
    const SpFileChange *first = batch->changes->pdata[0];
    int code = sp_write_draft_file(path, bytes, NULL);

    /* For a single file it serves only to find a stray draft. */
    if (is_single(batch))
        return true;
    if (code == 0)
        code = sp_sync_draft_file(path);
    return code == 0 ||
           sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ first->path, 0 },
                   "cannot write the file, since a save of several files needs to make %s: %s",
                   path, g_strerror(code));
}

/* A second name costs no room, and brings the very same file back. Not every disk has them. */
static int make_backup(const SpJournalEntry *entry, GBytes *contents)
{
    if (sp_system_make_hard_link(entry->file, entry->backup))
        return 0;
    int code = sp_write_draft_file(entry->backup, contents, entry->file);
    return code != 0 ? code : sp_sync_draft_file(entry->backup);
}

static int write_draft(const SpFileBatch *batch, const SpFileChange *change,
                       const SpJournalEntry *entry)
{
    if (change->link != NULL) {
        g_autofree char *folder = g_path_get_dirname(entry->draft);
        bool made = g_mkdir_with_parents(folder, 0777) == 0 &&
                    sp_system_make_symbolic_link(change->link, entry->draft);
        return made ? 0 : errno;
    }

    const char *model = change->present != NULL ? change->target : change->moved_from;
    g_autofree char *like = model != NULL ? g_build_filename(batch->folder, model, NULL) : NULL;
    int code = sp_write_draft_file(entry->draft, change->after, like);

    if (code == 0 && change->present != NULL && !is_single(batch))
        code = make_backup(entry, change->present);
    return code;
}

typedef struct {
    const SpFileBatch *batch;
    const SpJournal *journal;
} Drafts;

static int sync_draft(guint index, const void *data)
{
    const Drafts *drafts = data;
    const SpFileChange *change = drafts->batch->changes->pdata[index];
    const SpJournalEntry *entry = drafts->journal->entries->pdata[index];

    return change->after != NULL && change->link == NULL ? sp_sync_draft_file(entry->draft) : 0;
}

/* All are written before any is synced, so the disk is waited for about once. */
static bool write_drafts(const SpFileBatch *batch, const SpJournal *journal, GError **error)
{
    for (guint i = 0; i < batch->changes->len; i++) {
        const SpFileChange *change = batch->changes->pdata[i];
        if (change->after != NULL &&
            !check_written(change, write_draft(batch, change, journal->entries->pdata[i]), error))
            return false;
    }

    guint failed = 0;
    int code =
        sp_disk_jobs_run(sync_draft, batch->changes->len, &(Drafts){ batch, journal }, &failed);
    return check_written(batch->changes->pdata[failed], code, error);
}

/* If this fails too, the journal stays active, and the backups must not be swept. */
static bool undo_after(const SpJournal *journal, GError **error)
{
    if (sp_journal_roll_back(journal, NULL) && sp_journal_set_active(journal, false, NULL))
        return true;
    if (error != NULL) {
        g_autoptr(GError) failure = g_steal_pointer(error);
        sp_fail(error, SP_ERROR_SYSTEM, sp_error_source(failure),
                "%s; the project is half saved until it is next saved or opened",
                sp_error_cause(failure));
    }
    return false;
}

static bool carry_out(SpFileBatch *batch, GError **error)
{
    g_autoptr(SpJournal) journal = make_journal(batch);

    /* Syncing can take seconds, and other programs know nothing of the lock: hence a new check. */
    bool done = write_journal(batch, journal, error) && write_drafts(batch, journal, error) &&
                sp_file_batch_check(batch->folder, batch->changes, error);

    if (done && is_single(batch)) {
        done = sp_journal_apply(journal, error);
    } else if (done && sp_journal_set_active(journal, true, error)) {
        done = sp_journal_apply(journal, error) && sp_journal_set_active(journal, false, error);
        if (!done && !undo_after(journal, error))
            return false;
    } else {
        done = false;
    }
    (void)sp_journal_sweep(journal, NULL); /* or else the next opening does */
    return done;
}

static bool commit_locked(SpFileBatch *batch, GError **error)
{
    g_autoptr(SpFolderLock) lock = sp_folder_lock(batch->folder, SP_LOCK_TO_WRITE, error);

    if (lock == NULL || !sp_file_batch_recover_locked(batch->folder, error))
        return false;
    sp_file_batch_keep_moved_links(batch->folder, batch->changes);
    if (!sp_file_batch_check(batch->folder, batch->changes, error))
        return false;
    drop_void_changes(batch);
    return batch->changes->len == 0 || carry_out(batch, error);
}

bool sp_file_batch_commit(SpFileBatch *batch, GError **error)
{
    if (batch->changes->len == 0)
        return true;

    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    sp_path_list_missing(batch->folder, made);
    int code = made->len > 0 && g_mkdir_with_parents(batch->folder, 0777) != 0 ? errno : 0;
    bool done = check_written(batch->changes->pdata[0], code, error) && commit_locked(batch, error);

    for (guint i = made->len; i-- > 0;) {
        g_autofree char *parent = g_path_get_dirname(made->pdata[i]);
        if (done)
            sp_system_sync_folder(parent);
        else
            (void)sp_system_remove_folder(made->pdata[i]);
    }
    return done;
}
