#include "pack/draft.h"

#include "base/files.h"
#include "base/saving/folder_lock.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* Always the same, so that the next pack clears away what a killed one left. */
#define WORKSHOP ".setpiece-packing"

#define MARK_TEXT "Setpiece made this folder, and may replace the game in it.\n"

struct SpPackDraft {
    char *folder;
    char *workshop;      /* holds the next two */
    char *fresh, *stale; /* the new pack, and what it replaces */
    SpFolderLock *lock;
    GPtrArray *parents; /* folders that were made for it, outermost first */
    GPtrArray *written;
};

/* In the order of their arrival. They leave in reverse, so a launcher always has a whole game. */
static const char *const parts[] = { SP_PACK_GAME, SP_PACK_RUNTIME, SP_PACK_LICENCES,
                                     SP_PACK_README, SP_PACK_LAUNCHER };

static bool fail_to_write(const char *folder, const char *path, int code, GError **error)
{
    g_autofree char *full = g_build_filename(folder, path, NULL);

    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ full, 0 }, "cannot write it: %s",
                   g_strerror(code));
}

/* Follows no link. */
static void remove_tree(const char *path)
{
    g_autoptr(GDir) listing =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    (void)g_remove(path);
}

bool sp_folder_is_pack(const char *folder)
{
    g_autofree char *mark = g_build_filename(folder, SP_PACK_MARK, NULL);

    return g_file_test(mark, G_FILE_TEST_IS_REGULAR);
}

static bool is_empty(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!g_str_equal(name, WORKSHOP))
            return false;
    }
    return listing != NULL;
}

bool sp_pack_draft_may_replace(const char *folder, GError **error)
{
    return !g_file_test(folder, G_FILE_TEST_EXISTS) || sp_folder_is_pack(folder) ||
           is_empty(folder) ||
           sp_fail(error, SP_ERROR_INPUT, (SpSource){ folder, 0 },
                   "something other than a packed game is there; name a new or empty folder");
}

/* A folder that exists must stay the same one: it may be a drive, or a shell's own folder. */
static char *choose_workshop(const char *folder)
{
    if (sp_path_exists(folder))
        return g_build_filename(folder, WORKSHOP, NULL);

    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *name = g_strdup_printf(WORKSHOP "-%08x", g_str_hash(folder));
    return g_build_filename(parent, name, NULL);
}

SpPackDraft *sp_pack_draft_new(const char *folder, GError **error)
{
    g_autoptr(SpPackDraft) draft = g_new0(SpPackDraft, 1);

    draft->folder = sp_path_resolve(folder);
    draft->workshop = choose_workshop(draft->folder);
    draft->fresh = g_build_filename(draft->workshop, "new", NULL);
    draft->stale = g_build_filename(draft->workshop, "old", NULL);
    draft->parents = g_ptr_array_new_with_free_func(g_free);
    draft->written = g_ptr_array_new_with_free_func(g_free);

    if (g_file_test(draft->workshop, G_FILE_TEST_IS_SYMLINK))
        (void)g_remove(draft->workshop);
    sp_path_list_missing(draft->workshop, draft->parents);
    if (g_mkdir_with_parents(draft->workshop, 0777) != 0) {
        fail_to_write(folder, NULL, errno, error);
        return NULL;
    }
    draft->lock = sp_folder_lock(draft->workshop, SP_LOCK_TO_WRITE, error);
    if (draft->lock == NULL)
        return NULL;
    remove_tree(draft->fresh);
    remove_tree(draft->stale);
    return g_steal_pointer(&draft);
}

void sp_pack_draft_free(SpPackDraft *draft)
{
    if (draft->lock != NULL) {
        remove_tree(draft->workshop);
        sp_folder_unlock(draft->lock);
    }
    for (guint i = draft->parents->len; i > 0; i--)
        (void)g_rmdir(draft->parents->pdata[i - 1]);
    g_ptr_array_unref(draft->parents);
    g_ptr_array_unref(draft->written);
    g_free(draft->folder);
    g_free(draft->workshop);
    g_free(draft->fresh);
    g_free(draft->stale);
    g_free(draft);
}

bool sp_pack_draft_add(SpPackDraft *draft, const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *full = g_build_filename(draft->fresh, path, NULL);
    int code = sp_write_draft_file(full, bytes, NULL);

    if (code != 0)
        return fail_to_write(draft->folder, path, code, error);
    g_ptr_array_add(draft->written, g_steal_pointer(&full));
    return true;
}

bool sp_pack_draft_add_text(SpPackDraft *draft, const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    return sp_pack_draft_add(draft, path, bytes, error);
}

bool sp_pack_draft_copy(SpPackDraft *draft, const char *path, const char *source, GError **error)
{
    g_autoptr(GBytes) bytes = sp_read_file(source, error);

    return bytes != NULL && sp_pack_draft_add(draft, path, bytes, error);
}

/* Whoever may read it may run it, so the user's umask holds. */
bool sp_pack_draft_allow_running(SpPackDraft *draft, const char *path, GError **error)
{
    g_autofree char *full = g_build_filename(draft->fresh, path, NULL);
    GStatBuf status;

    if (g_stat(full, &status) != 0 ||
        g_chmod(full, (int)((status.st_mode & 0777) | (status.st_mode & 0444) >> 2)) != 0)
        return fail_to_write(draft->folder, path, errno, error);
    return true;
}

/* Returns 0 or an errno code. A part that is not there needs no moving. */
static int move_part(const char *name, const char *from, const char *to)
{
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *target = g_build_filename(to, name, NULL);

    return !sp_path_exists(source) || g_rename(source, target) == 0 ? 0 : errno;
}

static int swap_parts(const SpPackDraft *draft)
{
    guint staying = G_N_ELEMENTS(parts);
    guint arrived = 0;
    int code = g_mkdir(draft->stale, 0777) == 0 ? 0 : errno;

    if (code == 0)
        code = move_part(SP_PACK_MARK, draft->fresh, draft->folder);
    while (code == 0 && staying > 0)
        code = move_part(parts[--staying], draft->folder, draft->stale);
    while (code == 0 && arrived < G_N_ELEMENTS(parts))
        code = move_part(parts[arrived++], draft->fresh, draft->folder);
    if (code == 0)
        return 0;

    while (arrived > 0)
        (void)move_part(parts[--arrived], draft->folder, draft->fresh);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        (void)move_part(parts[i], draft->stale, draft->folder);
    return code;
}

bool sp_pack_draft_commit(SpPackDraft *draft, GError **error)
{
    int code = 0;

    if (!sp_pack_draft_add_text(draft, SP_PACK_MARK, MARK_TEXT, error))
        return false;
    for (guint i = 0; code == 0 && i < draft->written->len; i++)
        code = sp_sync_draft_file(draft->written->pdata[i]);
    /* Time has passed since this was first asked. */
    if (!sp_pack_draft_may_replace(draft->folder, error))
        return false;

    if (code == 0 && sp_path_exists(draft->folder))
        code = swap_parts(draft);
    else if (code == 0 && g_rename(draft->fresh, draft->folder) != 0)
        code = errno;
    return code == 0 || fail_to_write(draft->folder, NULL, code, error);
}
