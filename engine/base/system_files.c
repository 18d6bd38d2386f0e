#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#if SP_SYSTEM_IS_LINUX
#include <sys/file.h>
#include <sys/resource.h>

#define ALWAYS (O_CLOEXEC | O_NOCTTY)
#define WITHOUT_WAITING O_NONBLOCK
#elif defined(O_BINARY)
#define ALWAYS O_BINARY
#define WITHOUT_WAITING 0
#else
#define ALWAYS 0
#define WITHOUT_WAITING 0
#endif

/* Some systems count the bytes of one read or write in an int. */
#define LONGEST_TRANSFER ((gsize)1 << 30)

static SpPathStatus describe(int result, const GStatBuf *status)
{
    if (result != 0)
        return (SpPathStatus){ SP_PATH_MISSING };

    SpPathStatus described = { SP_PATH_SPECIAL, (guint64)status->st_size,
                               .changed_seconds = status->st_mtime };
    if (S_ISREG(status->st_mode))
        described.kind = SP_PATH_FILE;
    else if (S_ISDIR(status->st_mode))
        described.kind = SP_PATH_FOLDER;
#ifdef S_ISLNK
    else if (S_ISLNK(status->st_mode))
        described.kind = SP_PATH_LINK;
#endif
#if SP_SYSTEM_IS_LINUX
    described.device = status->st_dev;
    described.number = status->st_ino;
    described.names = status->st_nlink;
    described.changed_seconds = status->st_ctim.tv_sec;
    described.changed_nanoseconds = status->st_ctim.tv_nsec;
#endif
    return described;
}

SpPathStatus sp_system_status(const char *path)
{
    GStatBuf status;
    return describe(g_stat(path, &status), &status);
}

SpPathStatus sp_system_link_status(const char *path)
{
    GStatBuf status;
    return describe(g_lstat(path, &status), &status);
}

bool sp_system_may_write(const char *path)
{
    return g_access(path, W_OK) == 0;
}

int sp_system_open(const char *path, SpOpenMode mode)
{
    static const int flags[] = {
        [SP_OPEN_TO_READ] = O_RDONLY | WITHOUT_WAITING,
        [SP_OPEN_TO_READ_STREAM] = O_RDONLY,
        [SP_OPEN_TO_APPEND] = O_WRONLY | O_APPEND,
        [SP_OPEN_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
    };
    return g_open(path, flags[mode] | ALWAYS, 0666);
}

int sp_system_create_unique(char *pattern)
{
    return g_mkstemp_full(pattern, O_WRONLY | ALWAYS, 0666);
}

gssize sp_system_read(int descriptor, void *data, gsize size)
{
    return read(descriptor, data, MIN(size, LONGEST_TRANSFER));
}

gssize sp_system_write(int descriptor, const void *data, gsize size)
{
    return write(descriptor, data, MIN(size, LONGEST_TRANSFER));
}

bool sp_system_seek(int descriptor, guint64 offset)
{
    return lseek(descriptor, (off_t)offset, SEEK_SET) >= 0;
}

bool sp_system_close(int descriptor)
{
    return close(descriptor) == 0;
}

bool sp_system_rename(const char *from, const char *to)
{
    return g_rename(from, to) == 0;
}

bool sp_system_remove(const char *path)
{
    return g_remove(path) == 0;
}

#if SP_SYSTEM_IS_LINUX

char *sp_system_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool sp_system_names_open_stream(const char *path)
{
    return g_str_has_prefix(path, "/dev/std") || g_str_has_prefix(path, "/dev/fd/");
}

guint64 sp_system_file_size_limit(void)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur
                                                                                   : G_MAXUINT64;
}

/* Some file systems cannot. */
bool sp_system_sync(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

void sp_system_start_sync(int descriptor)
{
    (void)sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void sp_system_sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | ALWAYS);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        close(descriptor);
    }
}

/* Only root may give a file away, and some file systems have no permissions. */
void sp_system_copy_permissions(int descriptor, const char *like)
{
    struct stat old;

    if (stat(like, &old) != 0)
        return;
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old.st_gid) != 0)
        g_debug("cannot keep a file's group: %s", g_strerror(errno));
    (void)fchmod(descriptor, old.st_mode & 07777);
}

bool sp_system_remove_file(const char *path)
{
    return unlink(path) == 0;
}

bool sp_system_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool sp_system_make_hard_link(const char *target, const char *path)
{
    return link(target, path) == 0;
}

bool sp_system_make_symbolic_link(const char *target, const char *path)
{
    return symlink(target, path) == 0;
}

int sp_system_lock_folder(const char *folder, bool is_exclusive)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | ALWAYS);

    if (descriptor < 0 || flock(descriptor, (is_exclusive ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0)
        return descriptor;
    int code = errno;
    close(descriptor);
    errno = code;
    return -1;
}

void sp_system_unlock_folder(int descriptor)
{
    /* Closing is not enough while a child that is being started shares the descriptor. */
    (void)flock(descriptor, LOCK_UN);
    close(descriptor);
}

#else

static bool fail_as_unsupported(void)
{
    errno = ENOSYS;
    return false;
}

/* It follows no link, so a link can then lead out of a project unnoticed. */
char *sp_system_real_path(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(path, NULL) : NULL;
}

bool sp_system_names_open_stream(const char *path)
{
    return false;
}

guint64 sp_system_file_size_limit(void)
{
    return G_MAXUINT64;
}

/* Windows syncs no file that is open only for reading. */
bool sp_system_sync(int descriptor)
{
    return g_fsync(descriptor) == 0 || errno == EINVAL || errno == EBADF;
}

void sp_system_start_sync(int descriptor)
{
}

void sp_system_sync_folder(const char *folder)
{
}

void sp_system_copy_permissions(int descriptor, const char *like)
{
}

bool sp_system_remove_file(const char *path)
{
    return g_unlink(path) == 0;
}

bool sp_system_remove_folder(const char *path)
{
    return g_rmdir(path) == 0;
}

bool sp_system_make_hard_link(const char *target, const char *path)
{
    return fail_as_unsupported();
}

bool sp_system_make_symbolic_link(const char *target, const char *path)
{
    return fail_as_unsupported();
}

int sp_system_lock_folder(const char *folder, bool is_exclusive)
{
    (void)fail_as_unsupported();
    return -1;
}

void sp_system_unlock_folder(int descriptor)
{
}

#endif
