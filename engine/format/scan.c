#include "format/scan.h"

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"
#include "base/words.h"

#include <string.h>

typedef struct {
    const char *folder;
    GPtrArray *files;
    GHashTable *seen;    /* resolved paths */
    GHashTable *folders; /* resolved paths, or NULL if they are not wanted */
    GPtrArray *links;    /* paths that wait until all that are no links have been visited */
} Scan;

static int compare_names(const void *a, const void *b)
{
    return sp_name_compare_naturally(*(char *const *)a, *(char *const *)b);
}

/* While git mergetool runs, it keeps such copies as 1_BACKUP_4711.itm beside a file. */
static bool is_merge_copy(const char *name)
{
    return (strstr(name, "_BA") != NULL || strstr(name, "_LOCAL_") != NULL ||
            strstr(name, "_REMOTE_") != NULL) &&
           g_regex_match_simple("_(BACKUP|BASE|LOCAL|REMOTE)_[0-9]{3,}\\.", name, G_REGEX_RAW, 0);
}

/* Sorted, so that nothing depends on the file system's order. */
static GPtrArray *list_visible_names(const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (name[0] != '.' && !is_merge_copy(name))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

bool sp_scan_enters(const char *name)
{
    static const char *const searched[] = { "objects", "levels",  "tilesets", "prefabs",
                                            "scripts", "replays", "fonts",    NULL };

    return g_strv_contains(searched, name);
}

static void visit(Scan *scan, const char *path, const char *resolved, SpPathKind kind);

static void visit_folder(Scan *scan, const char *path, const char *resolved)
{
    g_autoptr(GPtrArray) names = list_visible_names(resolved);

    if (scan->folders != NULL)
        g_hash_table_add(scan->folders, g_strdup(resolved));
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_path("/", path, names->pdata[i], NULL);
        g_autofree char *full = g_build_filename(resolved, names->pdata[i], NULL);

        if (*path == '\0' && g_file_test(full, G_FILE_TEST_IS_DIR) && !sp_scan_enters(inner))
            continue;
        SpPathKind kind = sp_system_link_status(full).kind;
        if (kind == SP_PATH_LINK)
            g_ptr_array_add(scan->links, g_steal_pointer(&inner));
        else
            visit(scan, inner, full, kind);
    }
}

static void visit(Scan *scan, const char *path, const char *resolved, SpPathKind kind)
{
    if (g_hash_table_contains(scan->seen, resolved) ||
        sp_path_below(resolved, scan->folder) != NULL)
        return;
    if (kind == SP_PATH_FOLDER) {
        g_hash_table_add(scan->seen, g_strdup(resolved));
        visit_folder(scan, path, resolved);
        return;
    }

    /* A broken link is listed, to be reported. Reading a pipe or a device might never end. */
    SpFile *file = kind == SP_PATH_MISSING || kind == SP_PATH_FILE ? sp_file_new(path) : NULL;
    if (file != NULL) {
        g_hash_table_add(scan->seen, g_strdup(resolved));
        g_ptr_array_add(scan->files, file);
        if (scan->folders != NULL && kind != SP_PATH_MISSING)
            g_hash_table_add(scan->folders, g_path_get_dirname(resolved));
    }
}

static void visit_link(Scan *scan, const char *path)
{
    g_autofree char *full = g_build_filename(scan->folder, path, NULL);
    g_autofree char *resolved = sp_path_resolve(full);

    visit(scan, path, resolved, sp_system_status(full).kind);
}

static GPtrArray *scan_project(const char *folder, GHashTable *folders)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    Scan scan = { folder, g_ptr_array_new(), seen, folders, links };

    g_autofree char *resolved = sp_path_resolve(folder);

    visit_folder(&scan, "", resolved);
    for (guint i = 0; i < links->len; i++)
        visit_link(&scan, links->pdata[i]);
    return scan.files;
}

GPtrArray *sp_scan_project(const char *folder)
{
    return scan_project(folder, NULL);
}

GHashTable *sp_scan_folders(const char *folder)
{
    GHashTable *folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GPtrArray) files = scan_project(folder, folders);
        g_ptr_array_set_free_func(files, (GDestroyNotify)sp_file_free);
    }
    return folders;
}

bool sp_folder_is_project(const char *folder)
{
    g_autoptr(GPtrArray) names = list_visible_names(folder);
    bool found = false;

    for (guint i = 0; i < names->len && !found; i++) {
        SpFile *file = sp_file_new(names->pdata[i]);
        g_autofree char *full = g_build_filename(folder, names->pdata[i], NULL);
        found =
            file != NULL && file->kind == SP_FILE_GAME && g_file_test(full, G_FILE_TEST_IS_REGULAR);
        g_clear_pointer(&file, sp_file_free);
    }
    return found;
}
