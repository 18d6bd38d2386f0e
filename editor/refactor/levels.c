/* Renaming levels and zones, and finding what leads to a level. */
#include "base/words.h"
#include "document/levels/level_steps.h"
#include "model/menu_items.h"
#include "refactor/refactor.h"
#include "refactor/walk.h"

#include <string.h>

typedef struct {
    GHashTable *levels; /* from each name to the new one */
    const char *zone;   /* the new name of the zone that is the visitor's word, or NULL */
} Renames;

static GHashTable *new_names(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *rename_zone(const char *old_name, const char *name, const char *text)
{
    size_t length = strlen(old_name);

    if (name == NULL || !g_str_has_prefix(text, old_name) ||
        (text[length] != '\0' && text[length] != '/'))
        return NULL;
    return g_strconcat(name, text + length, NULL);
}

static char *rename_link(const SpSite *site, const SpProperty *property, const char *text)
{
    const Renames *renames = site->visitor->data;

    if (property == &sp_zone_property)
        return rename_zone(site->visitor->word, renames->zone, text);
    if (sp_is_menu_items(site->type, property))
        return sp_menu_rename_levels(text, renames->levels);

    g_autofree char *level = sp_level_link_target(property, text);
    const char *name = level != NULL ? g_hash_table_lookup(renames->levels, level) : NULL;
    return name != NULL ? g_strconcat(name, text + strlen(level), NULL) : NULL;
}

/* `word` is in the name of every level that moves. */
static void plan_transfer(SpPlan *plan, const SpTransfer *transfer, const char *word,
                          const char *new_zone)
{
    g_autoptr(GHashTable) levels = new_names();
    Renames renames = { levels, new_zone };

    for (guint i = 0; i < transfer->files->len; i++) {
        const SpFile *file = transfer->files->pdata[i];
        SpFile *moved = sp_file_new(transfer->paths->pdata[i]);

        if (file->kind == SP_FILE_LEVEL)
            g_hash_table_insert(levels, g_strdup(file->name), g_strdup(moved->name));
        sp_file_free(moved);
    }
    sp_walk_project(plan, &(SpVisitor){ .word = word, .data = &renames, .value = rename_link });
    for (guint i = 0; i < transfer->files->len; i++)
        sp_plan_move_file(plan, transfer->files->pdata[i], transfer->paths->pdata[i]);
}

SpPlan *sp_plan_rename_level(SpDocument *document, SpFile *file, const char *name, GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename level"));
    g_auto(SpTransfer) transfer = { 0 };

    if (plan->refusal != NULL || g_str_equal(file->name, name) ||
        !sp_levels_list_moves(document, file, name, &transfer, &plan->refusal))
        return sp_plan_finish(plan, error);
    plan_transfer(plan, &transfer, file->name, NULL);

    const char *lost = sp_levels_def_left_behind(plan->project, file, name);
    if (lost != NULL)
        sp_plan_note(plan->mentions, (SpSource){ file->path, 0 },
                     "it uses “%s”, which only its present zone has", lost);
    return sp_plan_finish(plan, error);
}

SpPlan *sp_plan_rename_zone(SpDocument *document, const char *zone, const char *name,
                            GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename zone"));
    g_auto(SpTransfer) transfer = { 0 };

    if (plan->refusal == NULL && !g_str_equal(zone, name) &&
        sp_levels_list_zone_moves(document, zone, name, &transfer, &plan->refusal))
        plan_transfer(plan, &transfer, zone, name);
    return sp_plan_finish(plan, error);
}

/* Finding is renaming with the new text thrown away, so the two cannot disagree. The walk itself
 * mentions a name in Lua that stays. */
static char *note_link(const SpSite *site, const SpProperty *property, const char *text)
{
    g_autofree char *renamed = rename_link(site, property, text);

    if (renamed != NULL && site->code == NULL &&
        !g_str_equal(sp_site_scope(site), site->visitor->word))
        sp_site_change(site, "%s", property->name);
    return NULL;
}

SpPlan *sp_plan_find_level_links(SpDocument *document, const SpFile *file)
{
    SpPlan *plan = sp_plan_new(document, "");
    g_autoptr(GHashTable) levels = new_names();
    Renames renames = { levels };

    /* Nothing has to be kept in step, so a file that cannot be read is only worth a mention. */
    g_clear_error(&plan->refusal);
    const GPtrArray *files = sp_project_files(plan->project);
    for (guint i = 0; i < files->len; i++) {
        const SpFile *other = files->pdata[i];
        if (other != file && sp_plan_needs_file(other) && other->level == NULL &&
            other->root == NULL)
            sp_plan_note(plan->mentions, (SpSource){ other->path, 0 }, "cannot be read");
    }
    g_hash_table_insert(levels, g_strdup(file->name), g_strdup(file->name));
    sp_walk_project(plan, &(SpVisitor){ .word = file->name, .data = &renames, .value = note_link });
    return sp_plan_finish(plan, NULL);
}
