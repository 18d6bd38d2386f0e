#include "model/project.h"

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"
#include "model/catalog_build.h"
#include "model/project_readings.h"

#include <stdlib.h>
#include <string.h>

struct SpProject {
    char *folder;
    GPtrArray *files;
    GHashTable *by_path;
    GHashTable *catalogs;    /* by level name or scope; those that see the same Defs share one */
    GHashTable *known_bytes; /* by path */
    GHashTable *scopes;      /* that some file has; NULL until needed */
    GHashTable *readings;    /* or NULL */
    bool keeps_level_bytes;
};

static size_t stem_length(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending != NULL ? (size_t)(ending - path) : strlen(path);
}

static guint hash_path(const void *key)
{
    const char *path = key;
    guint hash = 0;

    for (size_t i = 0, length = stem_length(path); i < length; i++)
        hash = hash * 33 + (guchar)path[i];
    return hash;
}

/* Endings match in either case. */
static gboolean are_same_path(const void *first, const void *second)
{
    const char *a = first;
    const char *b = second;
    size_t length = stem_length(a);

    return strncmp(a, b, length) == 0 && g_ascii_strcasecmp(a + length, b + length) == 0;
}

SpProject *sp_project_new(const char *folder)
{
    SpProject *project = g_new0(SpProject, 1);
    g_autofree char *resolved = sp_system_real_path(folder);

    project->folder = g_canonicalize_filename(resolved != NULL ? resolved : folder, NULL);
    project->files = g_ptr_array_new_with_free_func((GDestroyNotify)sp_file_free);
    project->by_path = g_hash_table_new(hash_path, are_same_path);
    project->catalogs =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)sp_catalog_unref);
    project->known_bytes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    return project;
}

void sp_project_free(SpProject *project)
{
    if (project == NULL)
        return;
    g_clear_pointer(&project->readings, g_hash_table_unref);
    g_clear_pointer(&project->scopes, g_hash_table_unref);
    g_hash_table_unref(project->known_bytes);
    g_hash_table_unref(project->catalogs);
    g_hash_table_unref(project->by_path);
    g_ptr_array_unref(project->files);
    g_free(project->folder);
    g_free(project);
}

const char *sp_project_folder(const SpProject *project)
{
    return project->folder;
}

const GPtrArray *sp_project_files(const SpProject *project)
{
    return project->files;
}

SpFile *sp_project_find_path(const SpProject *project, const char *path)
{
    return g_hash_table_lookup(project->by_path, path);
}

SpFile *sp_project_find_level(const SpProject *project, const char *name)
{
    g_autofree char *path = g_strconcat("levels/", name, ".itm", NULL);
    return sp_project_find_path(project, path);
}

SpFile *sp_project_game_file(const SpProject *project)
{
    return sp_project_find_path(project, SP_GAME_PATH);
}

SpFile *sp_project_start_level(SpProject *project)
{
    const SpCatalog *catalog = sp_project_catalog(project, NULL);
    const char *name = sp_catalog_game(catalog)->start;

    if (name[0] == '\0')
        name = sp_catalog_level_names(catalog)[0];
    return name != NULL ? sp_project_find_level(project, name) : NULL;
}

static guint index_for_path(const SpProject *project, const char *path)
{
    guint low = 0;
    guint high = project->files->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;
        const SpFile *other = project->files->pdata[middle];

        if (sp_name_compare_naturally(other->path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void sp_project_add_file(SpProject *project, SpFile *file)
{
    g_assert(sp_project_find_path(project, file->path) == NULL);

    g_ptr_array_insert(project->files, (int)index_for_path(project, file->path), file);
    g_hash_table_insert(project->by_path, file->path, file);
    sp_project_invalidate(project);
}

void sp_project_remove_file(SpProject *project, SpFile *file)
{
    guint index = 0;

    if (!g_ptr_array_find(project->files, file, &index))
        g_assert_not_reached();
    g_ptr_array_steal_index(project->files, index);
    g_hash_table_remove(project->by_path, file->path);
    sp_project_invalidate(project);
}

GBytes *sp_project_known_bytes(const SpProject *project, const char *path)
{
    return g_hash_table_lookup(project->known_bytes, path);
}

void sp_project_set_known_bytes(SpProject *project, const char *path, GBytes *bytes)
{
    if (bytes == NULL || (!project->keeps_level_bytes && sp_path_has_ending(path, ".itm")))
        g_hash_table_remove(project->known_bytes, path);
    else
        g_hash_table_insert(project->known_bytes, g_strdup(path), g_bytes_ref(bytes));
}

void sp_project_keep_level_bytes(SpProject *project)
{
    project->keeps_level_bytes = true;
}

GHashTable *sp_project_readings(SpProject *project, GDestroyNotify free_reading)
{
    if (project->readings == NULL)
        project->readings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_reading);
    return project->readings;
}

static GHashTable *list_scopes(const SpProject *project)
{
    GHashTable *scopes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < project->files->len; i++) {
        const SpFile *file = project->files->pdata[i];
        if (file->scope[0] != '\0')
            g_hash_table_add(scopes, g_strdup(file->scope));
    }
    return scopes;
}

/* Of the scopes that have files and that `name` sees: its own, its zone's, and so on up to "". */
static char *narrowest_scope(SpProject *project, const char *name)
{
    char *scope = g_strdup(name);

    if (project->scopes == NULL)
        project->scopes = list_scopes(project);
    for (size_t length = strlen(scope);
         length > 0 && !g_hash_table_contains(project->scopes, scope);) {
        do
            length--;
        while (length > 0 && scope[length - 1] != '/');
        scope[length] = '\0';
    }
    return scope;
}

static SpCatalog *new_catalog(const SpProject *project, const char *scope)
{
    g_autoptr(GPtrArray) seen = g_ptr_array_new();

    for (guint i = 0; i < project->files->len; i++) {
        if (sp_file_is_seen_from(project->files->pdata[i], scope))
            g_ptr_array_add(seen, project->files->pdata[i]);
    }
    return sp_catalog_new(seen);
}

const SpCatalog *sp_project_catalog(SpProject *project, const char *level_name)
{
    const char *name = level_name != NULL ? level_name : "";
    SpCatalog *catalog = g_hash_table_lookup(project->catalogs, name);
    if (catalog != NULL)
        return catalog;

    g_autofree char *scope = narrowest_scope(project, name);
    catalog = g_hash_table_lookup(project->catalogs, scope);
    if (catalog == NULL) {
        catalog = new_catalog(project, scope);
        g_hash_table_insert(project->catalogs, g_strdup(scope), catalog);
    }
    if (strcmp(name, scope) != 0)
        g_hash_table_insert(project->catalogs, g_strdup(name), sp_catalog_ref(catalog));
    return catalog;
}

void sp_project_invalidate(SpProject *project)
{
    g_hash_table_remove_all(project->catalogs);
    g_clear_pointer(&project->scopes, g_hash_table_unref);
}
