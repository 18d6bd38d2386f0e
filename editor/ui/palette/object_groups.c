#include "ui/palette/object_groups.h"

#include "base/text.h"
#include "base/words.h"
#include "document/word_filter.h"
#include "ui/defs/starters.h"

#define DEF_FOLDER "objects/"

static void free_group(void *data)
{
    SpObjectGroup *group = data;

    g_free(group->folder);
    g_ptr_array_unref(group->ids);
    g_ptr_array_unref(group->matches);
    g_free(group);
}

static SpDefReach reach_of(const SpProject *project, const SpType *type)
{
    const SpFile *file = sp_project_find_path(project, type->path);

    if (type->builtin || file == NULL)
        return SP_DEF_REACH_BUILTIN;
    if (*file->scope == '\0')
        return SP_DEF_REACH_GAME;
    return g_str_has_suffix(file->scope, "/") ? SP_DEF_REACH_ZONE : SP_DEF_REACH_LEVEL;
}

/* The builtin Defs of the other mode stand apart, and so come last. */
static const char *builtin_folder(const SpType *type, bool for_board)
{
    const SpProperties *defaults = &type->defaults;

    if (sp_type_is_for_boards(type))
        return for_board ? "" : _("for turn levels");
    bool suits_both =
        !defaults->spatial || defaults->screen_space || defaults->drawing == SP_DRAWING_TEXT;
    return for_board && !suits_both ? _("for real time") : "";
}

static char *folder_of(const SpType *type)
{
    const char *start = g_strrstr(type->path, DEF_FOLDER);
    const char *end = strrchr(type->path, '/');

    if (start == NULL || end < start + strlen(DEF_FOLDER))
        return g_strdup("");
    start += strlen(DEF_FOLDER);
    return g_strndup(start, (gsize)(end - start));
}

static int compare_groups(const void *first, const void *second)
{
    const SpObjectGroup *a = *(SpObjectGroup *const *)first;
    const SpObjectGroup *b = *(SpObjectGroup *const *)second;

    if (a->reach != b->reach)
        return (int)a->reach - (int)b->reach;
    return sp_name_compare_naturally(a->folder, b->folder);
}

/* `known` has the groups by their reach and folder. */
static SpObjectGroup *obtain_group(GPtrArray *groups, GHashTable *known, SpDefReach reach,
                                   const char *folder)
{
    g_autofree char *key = g_strdup_printf("%d %s", reach, folder);
    SpObjectGroup *group = g_hash_table_lookup(known, key);

    if (group == NULL) {
        group = g_new(SpObjectGroup, 1);
        *group = (SpObjectGroup){ reach, g_strdup(folder), g_ptr_array_new(), g_ptr_array_new() };
        g_ptr_array_add(groups, group);
        g_hash_table_insert(known, g_steal_pointer(&key), group);
    }
    return group;
}

GPtrArray *sp_object_groups_list(const SpProject *project, const SpCatalog *catalog, bool for_board)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(free_group);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) types = sp_starters_sort(catalog);

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];
        g_autofree char *folder =
            type->builtin ? g_strdup(builtin_folder(type, for_board)) : folder_of(type);
        SpObjectGroup *group = obtain_group(groups, known, reach_of(project, type), folder);

        g_ptr_array_add(group->ids, (void *)type->id);
    }
    g_ptr_array_sort(groups, compare_groups);
    return groups;
}

bool sp_object_groups_are_alike(const SpCatalog *first, const SpCatalog *second)
{
    const GPtrArray *old = sp_catalog_types(first);
    const GPtrArray *new = sp_catalog_types(second);
    bool same = old->len == new->len;

    for (guint i = 0; same && i < old->len; i++) {
        const SpType *a = old->pdata[i];
        const SpType *b = new->pdata[i];

        same = a->id == b->id && g_str_equal(a->path, b->path) && g_str_equal(a->help, b->help);
    }
    return same;
}

char *sp_object_group_title(const SpObjectGroup *group)
{
    static const char *const reaches[] = {
        [SP_DEF_REACH_LEVEL] = N_("This level"),
        [SP_DEF_REACH_ZONE] = N_("This zone"),
        [SP_DEF_REACH_GAME] = N_("This project"),
        [SP_DEF_REACH_BUILTIN] = N_("Built in"),
    };

    return g_strconcat(_(reaches[group->reach]), *group->folder != '\0' ? " · " : "", group->folder,
                       NULL);
}

guint sp_object_group_match(SpObjectGroup *group, const SpCatalog *catalog, GStrv words)
{
    g_ptr_array_set_size(group->matches, 0);
    for (guint i = 0; i < group->ids->len; i++) {
        const SpType *type = sp_catalog_find_type(catalog, group->ids->pdata[i]);
        g_autofree char *text = g_strjoin(" ", type->id, group->folder, _(type->help), NULL);

        if (sp_word_filter_passes(words, text))
            g_ptr_array_add(group->matches, group->ids->pdata[i]);
    }
    return group->matches->len;
}
