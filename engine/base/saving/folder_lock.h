/* Keeps programs from reading or saving a project in the middle of another's save. The lock is the
 * kernel's, on the folder itself: it needs no file and no permission to write, and ends with its
 * process. Where the file system has no locks, taking one succeeds. */
#pragma once

#include "base/error.h"

typedef struct SpFolderLock SpFolderLock;

typedef enum {
    SP_LOCK_TO_READ, /* many may hold this at once */
    SP_LOCK_TO_WRITE,
} SpLockKind;

/* Waits for its turn, but fails after some seconds: the holder may be a suspended process. */
SpFolderLock *sp_folder_lock(const char *folder, SpLockKind kind, GError **error);
void sp_folder_unlock(SpFolderLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpFolderLock, sp_folder_unlock)
