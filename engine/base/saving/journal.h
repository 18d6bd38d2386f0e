/* The record of a batch, from which another process can finish it or roll it back. Private to
 * file_batch.c, journal.c and journal_steps.c.
 *
 * It lies in the batch's folder, and its name is its state. As SP_JOURNAL_IDLE it says that the
 * files are all old or all new, and that only hidden drafts and backups are left to sweep away. It
 * is renamed to SP_JOURNAL_ACTIVE once it, the drafts and the backups are on the disk, and back
 * once the files are whole again. How far each change has come is seen from the files alone. */
#pragma once

#include "base/error.h"

#define SP_JOURNAL_IDLE ".setpiece-save"
#define SP_JOURNAL_ACTIVE ".setpiece-half-saved"

typedef enum {
    SP_JOURNAL_DELETE,  /* the file is renamed to its backup */
    SP_JOURNAL_CREATE,  /* the draft is renamed to the file */
    SP_JOURNAL_REPLACE, /* the same, with a backup made beforehand */
    SP_JOURNAL_PRUNE,   /* a folder that the sweep removes if it is empty */
} SpJournalAction;

typedef struct {
    SpJournalAction action;
    char *path;                  /* from the folder, through no symbolic link */
    char *old_hash, *new_hash;   /* as from sp_journal_hash */
    char *file, *draft, *backup; /* absolute, and side by side */
} SpJournalEntry;

typedef struct {
    char *folder;       /* absolute, with links resolved */
    guint32 token;      /* in the names of the drafts and backups */
    GPtrArray *entries; /* of SpJournalEntry, in the order in which they are applied */
} SpJournal;

SpJournal *sp_journal_new(const char *folder);
void sp_journal_free(SpJournal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpJournal, sp_journal_free)

SpJournalEntry *sp_journal_add(SpJournal *journal, SpJournalAction action, const char *path,
                               const char *old_hash, const char *new_hash);

char *sp_journal_hash(GBytes *bytes); /* "-" for NULL */

/* Whether a batch may touch this path: it is below the folder, by no link, and not git's own. */
bool sp_journal_allows(const char *folder, const char *path);

GBytes *sp_journal_serialize(const SpJournal *journal);

/* NULL if it is torn or damaged, or names a path that is not allowed. */
SpJournal *sp_journal_parse(const char *folder, GBytes *bytes);

/* The steps below are in journal_steps.c. Each can be cut off anywhere, and done again. */

/* Renames the journal, and waits for the disk. */
bool sp_journal_set_active(const SpJournal *journal, bool active, GError **error);

/* Whether applying the rest would give the new files, and overwrite nobody else's change. */
bool sp_journal_can_finish(const SpJournal *journal);

bool sp_journal_apply(const SpJournal *journal, GError **error);

/* A file that somebody else has changed stays, and is named in a warning. */
bool sp_journal_roll_back(const SpJournal *journal, GError **error);

/* Removes drafts, backups and empty folders, then the idle journal. */
bool sp_journal_sweep(const SpJournal *journal, GError **error);
