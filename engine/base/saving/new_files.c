#include "base/saving/new_files.h"

#include "base/files.h"
#include "base/saving/file_batch.h"
#include "base/system.h"

#include <string.h>

struct SpNewFiles {
    char *folder;
    SpFileBatch *batch;
    GHashTable *by_path; /* of GBytes */
    GHashTable *folders; /* that the paths lead through */
    GPtrArray *made;     /* full paths, each after its folder */
};

SpNewFiles *sp_new_files_new(const char *folder)
{
    SpNewFiles *files = g_new0(SpNewFiles, 1);

    /* Which names are taken is known only then. The write reports a failure. */
    (void)sp_file_batch_recover(folder, NULL);
    files->folder = g_strdup(folder);
    files->batch = sp_file_batch_new(folder);
    files->by_path =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    files->folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    files->made = g_ptr_array_new_with_free_func(g_free);
    return files;
}

void sp_new_files_free(SpNewFiles *files)
{
    g_hash_table_unref(files->by_path);
    g_hash_table_unref(files->folders);
    g_ptr_array_unref(files->made);
    sp_file_batch_free(files->batch);
    g_free(files->folder);
    g_free(files);
}

void sp_new_files_add(SpNewFiles *files, const char *path, GBytes *bytes)
{
    g_hash_table_insert(files->by_path, g_strdup(path), bytes);
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/'))
        g_hash_table_add(files->folders, g_strndup(path, (size_t)(slash - path)));
}

GList *sp_new_files_list(const SpNewFiles *files)
{
    return g_list_sort(g_hash_table_get_keys(files->by_path), (GCompareFunc)strcmp);
}

void sp_new_files_replace(SpNewFiles *files, const char *path, GBytes *before, GBytes *after)
{
    sp_file_batch_change(files->batch, path, before, after, NULL);
}

bool sp_new_files_is_taken(const SpNewFiles *files, const char *path)
{
    g_autofree char *full = g_build_filename(files->folder, path, NULL);
    return g_hash_table_contains(files->by_path, path) ||
           g_hash_table_contains(files->folders, path) || sp_path_exists(full);
}

bool sp_new_files_holds(const SpNewFiles *files, const char *path, GBytes *bytes)
{
    GBytes *added = g_hash_table_lookup(files->by_path, path);
    if (added != NULL)
        return g_bytes_equal(added, bytes);
    g_autofree char *full = g_build_filename(files->folder, path, NULL);
    g_autoptr(GBytes) present = sp_read_file(full, NULL);
    return present != NULL && g_bytes_equal(present, bytes);
}

static bool write_all(SpNewFiles *files, GError **error)
{
    g_autoptr(GList) paths = sp_new_files_list(files);

    for (const GList *link = paths; link != NULL; link = link->next) {
        const char *path = link->data;
        g_autofree char *full = g_build_filename(files->folder, path, NULL);
        if (sp_path_exists(full))
            return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 },
                           "the file exists already, and is never overwritten");
        sp_path_list_missing(full, files->made);
        sp_file_batch_change(files->batch, path, NULL, g_hash_table_lookup(files->by_path, path),
                             NULL);
    }
    return sp_file_batch_commit(files->batch, error);
}

bool sp_new_files_write(SpNewFiles *files, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (write_all(files, &failure))
        return true;

    /* The folder is not always an open project, so the error names it too. */
    const char *path = sp_error_source(failure).path;
    g_autofree char *full =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(files->folder, path, NULL);
    g_ptr_array_set_size(files->made, 0);
    return sp_fail(error, (SpErrorCode)failure->code, (SpSource){ full, 0 }, "%s",
                   sp_error_cause(failure));
}

void sp_new_files_take_back(SpNewFiles *files)
{
    for (guint i = files->made->len; i-- > 0;)
        (void)sp_system_remove(files->made->pdata[i]);
    g_ptr_array_set_size(files->made, 0);
}
