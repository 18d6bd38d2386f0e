#include "recovery/store.h"

#include "base/files.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENDING ".record"
#define UNPUBLISHED ".part"
#define KEY_LENGTH 16

/* A new file is unlocked for a moment, so one is taken for litter only at this age, in seconds. */
#define LITTER_AGE 60

char *sp_store_default_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "setpiece", "recovery", NULL);
}

static bool fail(const char *path, GError **error)
{
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "%s", g_strerror(errno));
}

bool sp_store_make_folder(const char *folder, GError **error)
{
    return g_mkdir_with_parents(folder, S_IRWXU) == 0 || fail(folder, error);
}

/* How the names of a project's records begin. */
static char *make_key(const char *project_folder)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, project_folder, -1);
    return g_strndup(hash, KEY_LENGTH);
}

static SpClaim *claim_new(const char *path, int descriptor)
{
    SpClaim *claim = g_new(SpClaim, 1);
    *claim = (SpClaim){ g_strdup(path), descriptor };
    return claim;
}

void sp_claim_release(SpClaim *claim)
{
    close(claim->descriptor);
    g_free(claim->path);
    g_free(claim);
}

void sp_claim_remove(SpClaim *claim)
{
    g_autofree char *folder = g_path_get_dirname(claim->path);

    (void)g_unlink(claim->path);
    sp_system_sync_folder(folder);
    sp_claim_release(claim);
}

SpClaim *sp_store_create(const char *store, const char *project_folder, GError **error)
{
    g_autofree char *key = make_key(project_folder);
    g_autofree char *path = g_strdup_printf("%s/%s-%" G_GINT64_FORMAT "-XXXXXX" UNPUBLISHED, store,
                                            key, g_get_real_time());

    if (!sp_store_make_folder(store, error))
        return NULL;
    /* A game started from the editor must not inherit the lock. */
    int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        fail(store, error);
        return NULL;
    }
    SpClaim *claim = claim_new(path, descriptor);
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        fail(store, error);
        g_clear_pointer(&claim, sp_claim_remove);
    }
    return claim;
}

bool sp_claim_publish(SpClaim *claim, const SpClaim *replaced, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(claim->path);
    g_autofree char *stem = g_strndup(claim->path, strlen(claim->path) - strlen(UNPUBLISHED));
    g_autofree char *path =
        replaced != NULL ? g_strdup(replaced->path) : g_strconcat(stem, ENDING, NULL);

    if (g_rename(claim->path, path) != 0)
        return fail(folder, error);
    sp_system_sync_folder(folder);
    g_free(claim->path);
    claim->path = g_steal_pointer(&path);
    return true;
}

/* Its owner may have replaced or removed the file between our opening and our locking it. */
static SpClaim *try_claim(const char *path)
{
    int descriptor = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    struct stat opened, named;

    if (descriptor < 0)
        return NULL;
    SpClaim *claim = claim_new(path, descriptor);
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 || fstat(descriptor, &opened) != 0 ||
        stat(path, &named) != 0 || opened.st_ino != named.st_ino || !S_ISREG(opened.st_mode))
        g_clear_pointer(&claim, sp_claim_release);
    return claim;
}

static bool is_litter(const char *path)
{
    struct stat status;

    return g_str_has_suffix(path, UNPUBLISHED) && stat(path, &status) == 0 &&
           status.st_mtime < g_get_real_time() / G_USEC_PER_SEC - LITTER_AGE;
}

static int compare_claims(const void *a, const void *b)
{
    return strcmp((*(SpClaim *const *)a)->path, (*(SpClaim *const *)b)->path);
}

GPtrArray *sp_store_claim_abandoned(const char *store, const char *project_folder)
{
    GPtrArray *claims = g_ptr_array_new_with_free_func((GDestroyNotify)sp_claim_release);
    g_autofree char *key = make_key(project_folder);
    g_autoptr(GDir) folder = g_dir_open(store, 0, NULL);
    const char *name;

    while (folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
        g_autofree char *path = g_build_filename(store, name, NULL);
        bool is_record = g_str_has_prefix(name, key) && g_str_has_suffix(name, ENDING);
        SpClaim *claim = is_record || is_litter(path) ? try_claim(path) : NULL;

        if (claim != NULL && is_record)
            g_ptr_array_add(claims, claim);
        else if (claim != NULL)
            sp_claim_remove(claim);
    }
    g_ptr_array_sort(claims, compare_claims);
    return claims;
}

bool sp_store_has_abandoned(const char *store, const char *project_folder)
{
    g_autoptr(GPtrArray) claims = sp_store_claim_abandoned(store, project_folder);
    return claims->len > 0;
}
