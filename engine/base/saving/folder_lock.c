#include "base/saving/folder_lock.h"

#include "base/system.h"

#include <errno.h>

#define PATIENCE (10 * G_TIME_SPAN_SECOND)
#define PAUSE (5 * G_TIME_SPAN_MILLISECOND)

struct SpFolderLock {
    int descriptor; /* negative if the folder cannot be opened, or there are no locks */
};

SpFolderLock *sp_folder_lock(const char *folder, SpLockKind kind, GError **error)
{
    g_autoptr(SpFolderLock) lock = g_new(SpFolderLock, 1);
    gint64 deadline = g_get_monotonic_time() + PATIENCE;

    for (;;) {
        lock->descriptor = sp_system_lock_folder(folder, kind == SP_LOCK_TO_WRITE);
        if (lock->descriptor >= 0 || errno != EAGAIN)
            return g_steal_pointer(&lock);
        if (g_get_monotonic_time() > deadline) {
            sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ folder, 0 },
                    "another program has locked this folder; let it finish, then try again");
            return NULL;
        }
        g_usleep(PAUSE);
    }
}

void sp_folder_unlock(SpFolderLock *lock)
{
    if (lock->descriptor >= 0)
        sp_system_unlock_folder(lock->descriptor);
    g_free(lock);
}
