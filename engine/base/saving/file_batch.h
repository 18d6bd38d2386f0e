/* Writes and deletions in one folder that happen all together or not at all, even if the program is
 * killed or the power fails. A batch touches nothing outside its folder, and nothing that its maker
 * has not seen. Paths, in errors too, are from the folder. */
#pragma once

#include "base/saving/folder_lock.h"

typedef struct SpFileBatch SpFileBatch;

SpFileBatch *sp_file_batch_new(const char *folder); /* which need not exist */
void sp_file_batch_free(SpFileBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpFileBatch, sp_file_batch_free)

/* The path, which holds `before`, is to hold `after`; NULL is no file. Give a path only once.
 * A symbolic link is written through, but deleted itself. The file keeps its permissions, or if it
 * is new takes those of the file at `moved_from`, which may be NULL; a moved link stays a link. */
void sp_file_batch_change(SpFileBatch *batch, const char *path, GBytes *before, GBytes *after,
                          const char *moved_from);

/* Fails, as a commit would, for a read-only file or a path that leads out of the folder. */
bool sp_file_batch_may_write(const SpFileBatch *batch, const char *path, GError **error);

/* Removes this folder at the end, if it is empty then. */
void sp_file_batch_prune(SpFileBatch *batch, const char *path);

/* Call once. A file that already holds `after` is not touched. If one holds neither that nor
 * `before`, fails with SP_ERROR_CHANGED. After any failure the files are as they were, unless the
 * disk refuses that too; the error then says so, and recovery mends it. */
bool sp_file_batch_commit(SpFileBatch *batch, GError **error);

/* Whether a batch is under way there, or was cut off. */
bool sp_file_batch_is_left_in(const char *folder);

/* Finishes or rolls back a batch that was cut off, and removes what it left lying. Fails only if
 * the files may still be half old and half new. With nothing to do, it writes nothing. */
bool sp_file_batch_recover(const char *folder, GError **error);

/* The same for a caller that holds the folder's lock to write. It also fails if the remains cannot
 * be removed. `folder` has its links resolved. */
bool sp_file_batch_recover_locked(const char *folder, GError **error);
