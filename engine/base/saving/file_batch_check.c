#include "base/saving/file_batch_check.h"

#include "base/files.h"
#include "base/reading.h"
#include "base/saving/journal.h"
#include "base/system.h"
#include "base/words.h"

#include <errno.h>
#include <string.h>

static char *allowed_part(const char *folder, const char *resolved)
{
    const char *below = sp_path_below(folder, resolved);
    return below != NULL && sp_journal_allows(folder, below) ? g_strdup(below) : NULL;
}

char *sp_file_batch_locate(const char *folder, const char *path)
{
    g_autofree char *full = g_build_filename(folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(full);
    g_autofree char *name = g_path_get_basename(full);
    g_autofree char *real_parent = sp_path_resolve(parent);
    g_autofree char *resolved = g_build_filename(real_parent, name, NULL);
    return allowed_part(folder, resolved);
}

static char *follow(const char *folder, const char *path)
{
    g_autofree char *full = g_build_filename(folder, path, NULL);
    g_autofree char *resolved = sp_path_resolve(full);
    return allowed_part(folder, resolved);
}

static bool fail_outside(const char *path, GError **error)
{
    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                   "this path leads out of the project, where nothing is ever written; replace the "
                   "symbolic link with a copy of what it leads to");
}

bool sp_file_batch_check_writable(const char *folder, const char *path, GError **error)
{
    g_autofree char *target = follow(folder, path);
    g_autofree char *full = g_build_filename(folder, path, NULL);

    if (target == NULL)
        return fail_outside(path, error);
    return sp_system_may_write(full) || errno == ENOENT ||
           sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "cannot write the file: %s",
                   g_strerror(errno));
}

static const SpFileChange *find_deletion(const GPtrArray *changes, const char *path)
{
    for (guint i = 0; i < changes->len; i++) {
        const SpFileChange *change = changes->pdata[i];
        if (change->after == NULL && g_str_equal(change->path, path))
            return change;
    }
    return NULL;
}

static void keep_moved_link(const char *folder, GPtrArray *changes, SpFileChange *move)
{
    g_autofree char *old = g_build_filename(folder, move->moved_from, NULL);
    if (!g_file_test(old, G_FILE_TEST_IS_SYMLINK))
        return;
    const SpFileChange *deletion = find_deletion(changes, move->moved_from);
    g_autofree char *target = follow(folder, move->moved_from);
    g_autofree char *place = sp_file_batch_locate(folder, move->path);
    if (deletion == NULL || deletion->before == NULL || target == NULL || place == NULL)
        return;

    GString *link = g_string_new(target);
    for (const char *slash = strchr(place, '/'); slash != NULL; slash = strchr(slash + 1, '/'))
        g_string_prepend(link, "../");
    move->link = g_string_free(link, FALSE);

    SpFileChange *write = g_new(SpFileChange, 1);
    *write = (SpFileChange){ .path = g_steal_pointer(&target),
                             .before = g_bytes_ref(deletion->before),
                             .after = g_bytes_ref(move->after) };
    g_ptr_array_add(changes, write);
}

void sp_file_batch_keep_moved_links(const char *folder, GPtrArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        SpFileChange *change = changes->pdata[i];
        if (change->moved_from != NULL && change->before == NULL && change->after != NULL)
            keep_moved_link(folder, changes, change);
    }
}

static bool fail_with_code(const SpFileChange *change, int code, GError **error)
{
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ change->path, 0 },
                   change->after != NULL ? N_("cannot write the file: %s")
                                         : N_("cannot delete the file: %s"),
                   g_strerror(code));
}

static bool fail_changed(const SpFileChange *change, GError **error)
{
    const char *deed = "changed";
    if (change->before == NULL)
        deed = "made";
    else if (change->present == NULL)
        deed = "deleted";
    return sp_fail(error, SP_ERROR_CHANGED, (SpSource){ change->path, 0 },
                   "another program has %s the file meanwhile, so nothing was saved", deed);
}

static bool are_same(GBytes *a, GBytes *b)
{
    return a == b || (a != NULL && b != NULL && g_bytes_equal(a, b));
}

/* Where the file system ignores case, the new name of a file that was renamed only in case seems
 * taken: by the old file, which is deleted first. */
static bool is_vacated(const char *folder, const GPtrArray *changes, const SpFileChange *change,
                       const SpPathStatus *status)
{
    for (guint i = 0; change->before == NULL && status->names == 1 && i < changes->len; i++) {
        const SpFileChange *other = changes->pdata[i];
        if (other->after != NULL || other == change)
            break;
        g_autofree char *path = g_build_filename(folder, other->path, NULL);
        SpPathStatus old = sp_system_link_status(path);
        if (old.kind != SP_PATH_MISSING && old.device == status->device &&
            old.number == status->number)
            return true;
    }
    return false;
}

static bool read_present(const char *path, const SpPathStatus *status, SpFileChange *change,
                         GError **error)
{
    if (status->kind != SP_PATH_FILE)
        return fail_with_code(change, status->kind == SP_PATH_FOLDER ? EISDIR : EINVAL, error);

    /* The file need not be in memory twice. */
    if (change->before != NULL && sp_file_holds(path, change->before)) {
        change->present = g_bytes_ref(change->before);
        return true;
    }

    g_autoptr(GError) failure = NULL;
    change->present = sp_read_file(path, &failure);
    return change->present != NULL || sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ change->path, 0 },
                                              "%s", sp_error_cause(failure));
}

static bool check_change(const char *folder, const GPtrArray *changes, SpFileChange *change,
                         GError **error)
{
    g_autofree char *path = g_build_filename(folder, change->path, NULL);
    SpPathStatus status =
        change->after != NULL ? sp_system_status(path) : sp_system_link_status(path);
    bool exists = status.kind != SP_PATH_MISSING;

    g_clear_pointer(&change->target, g_free);
    g_clear_pointer(&change->present, g_bytes_unref);
    if (!exists && errno != ENOENT)
        return fail_with_code(change, errno, error);

    /* Deleting a link loses no contents, whatever it leads to. */
    if (!exists || status.kind != SP_PATH_LINK) {
        if (exists && !is_vacated(folder, changes, change, &status) &&
            !read_present(path, &status, change, error))
            return false;
        if (are_same(change->present, change->after))
            return true;
        if (!are_same(change->present, change->before))
            return fail_changed(change, error);
    }

    if (change->after == NULL) {
        change->target = sp_file_batch_locate(folder, change->path);
    } else {
        if (sp_exceeds_size_limit(g_bytes_get_size(change->after)))
            return fail_with_code(change, EFBIG, error);
        if (!sp_file_batch_check_writable(folder, change->path, error))
            return false;
        change->target = follow(folder, change->path);
    }
    return change->target != NULL || fail_outside(change->path, error);
}

bool sp_file_batch_check(const char *folder, GPtrArray *changes, GError **error)
{
    for (guint i = 0; i < changes->len; i++) {
        if (!check_change(folder, changes, changes->pdata[i], error))
            return false;
    }
    return true;
}
