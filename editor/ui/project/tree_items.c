#include "ui/project/tree_items.h"

#include "base/words.h"
#include "document/defs/def_steps.h"
#include "document/levels/level_steps.h"

/* Interned; NULL if it is in none. */
static const char *zone_of(const SpFile *file)
{
    g_autofree char *zone = sp_levels_zone_of(file->name);

    return file->kind == SP_FILE_LEVEL && *zone != '\0' ? g_intern_string(zone) : NULL;
}

/* "enemies/", or "Only in forest/" for a scope. Interned; NULL for the top of objects/. */
static const char *folder_of(const SpFile *file)
{
    const char *name = strrchr(file->path, '/') + 1;
    const char *top = strstr(file->path, "objects/");
    const char *start = top != NULL ? top + strlen("objects/") : name;
    g_autofree char *folder = g_strndup(start, (gsize)(name - start));
    g_autofree char *title = *file->scope != '\0'
                                 ? g_strdup_printf(_("Only in %s%s%s"), file->scope,
                                                   *folder != '\0' ? " · " : "", folder)
                                 : g_strdup(folder);

    return *title != '\0' ? g_intern_string(title) : NULL;
}

static void add(GArray *items, SpTreeItem item)
{
    const char *previous =
        items->len > 0 ? g_array_index(items, SpTreeItem, items->len - 1).zone : NULL;
    SpTreeItem heading = { .zone = item.zone };

    if (item.zone != NULL && item.zone != previous)
        g_array_append_val(items, heading);
    g_array_append_val(items, item);
}

/* The whole game's come first, and among them those in no folder. */
static int compare_defs(const void *a, const void *b)
{
    const SpTreeItem *first = a;
    const SpTreeItem *second = b;
    int by_scope = strcmp(first->file->scope, second->file->scope);

    return by_scope != 0 ? by_scope : g_strcmp0(first->zone, second->zone);
}

static void list_defs(GArray *items, const GPtrArray *files)
{
    g_autoptr(GArray) defs = g_array_new(FALSE, FALSE, sizeof(SpTreeItem));

    for (guint i = 0; i < files->len; i++) {
        SpTreeItem def = { files->pdata[i] };

        if (def.file->kind != SP_FILE_DEF || def.file->builtin)
            continue;
        def.zone = folder_of(def.file);
        g_array_append_val(defs, def);
    }
    g_array_sort(defs, compare_defs);
    for (guint i = 0; i < defs->len; i++) {
        const SpTreeItem *def = &g_array_index(defs, SpTreeItem, i);
        g_autoptr(GPtrArray) ids = sp_def_list_ids(def->file);

        for (guint j = 0; j < ids->len; j++)
            add(items, (SpTreeItem){ def->file, def->zone, ids->pdata[j], j > 0 });
    }
}

/* A GPtrArray of replays for each level's file. Those that belong to none are under NULL. */
static GHashTable *sort_replays(const SpProject *project)
{
    GHashTable *replays =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind != SP_FILE_REPLAY)
            continue;

        const char *played = sp_file_replay_level(file);
        SpFile *level = played != NULL ? sp_project_find_level(project, played) : NULL;
        if (!g_hash_table_contains(replays, level))
            g_hash_table_insert(replays, level, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(replays, level), file);
    }
    return replays;
}

static void add_replays(GArray *items, GHashTable *replays, const SpFile *level, const char *zone)
{
    const GPtrArray *files = g_hash_table_lookup(replays, level);

    for (guint i = 0; files != NULL && i < files->len; i++)
        add(items, (SpTreeItem){ files->pdata[i], zone, .is_nested = level != NULL });
}

GArray *sp_tree_items_list(const SpProject *project, SpFileKind kind)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(SpTreeItem));
    const GPtrArray *files = sp_project_files(project);

    if (kind == SP_FILE_DEF) {
        list_defs(items, files);
        return items;
    }

    g_autoptr(GHashTable) replays = sort_replays(project);
    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (file->kind != kind || file->builtin)
            continue;

        const char *zone = zone_of(file);
        add(items, (SpTreeItem){ file, zone });
        add_replays(items, replays, file, zone);
    }
    if (kind == SP_FILE_LEVEL)
        add_replays(items, replays, NULL, NULL);
    return items;
}
