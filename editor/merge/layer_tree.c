/* Which layers stay, and in which groups. */
#include "base/words.h"
#include "merge/level_merge.h"
#include "merge/node_match.h"

static SpLayerMatch *group_in(SpLevelMerge *merge, const SpLayerMatch *match, SpVersion version)
{
    const SpLayer *layer = match->versions[version];
    return layer != NULL ? sp_layer_match_of(merge, layer->parent) : NULL;
}

static GPtrArray *list_remarks(const SpLayer *layer)
{
    GPtrArray *remarks = g_ptr_array_new();

    for (guint i = 0; layer->tile_notes != NULL && i < layer->tile_notes->children->len; i++) {
        if (!sp_element_is(layer->tile_notes->children->pdata[i], "use"))
            g_ptr_array_add(remarks, layer->tile_notes->children->pdata[i]);
    }
    return remarks;
}

/* Taking things out of a layer agrees with deleting it. */
static const char *find_change(SpLevelMerge *merge, const SpLayerMatch *match, SpVersion keeper)
{
    const SpLayer *old = match->versions[SP_BASE];
    const SpLayer *new = match->versions[keeper];
    g_autoptr(GPtrArray) old_remarks = list_remarks(old);
    g_autoptr(GPtrArray) new_remarks = list_remarks(new);

    if (old->grid != NULL && sp_cells_compare(old->grid, new->grid).painted > 0)
        return _("painted");
    for (guint i = 0; new->children != NULL &&i < match->members[keeper]->len; i++) {
        if (group_in(merge, match->members[keeper]->pdata[i], SP_BASE) != match)
            return _("given another layer");
    }
    if (!sp_attributes_equal(&old->attributes, &new->attributes) ||
        !sp_kept_equal(&old->kept, &new->kept) || !sp_nodes_equal(old_remarks, new_remarks))
        return _("changed");
    if (group_in(merge, match, SP_BASE) != group_in(merge, match, keeper))
        return _("moved to another group");
    return match->change;
}

/* The side that deleted it, or a group around it, now counts as having left it alone. */
static void restore(SpLevelMerge *merge, SpLayerMatch *match, SpVersion keeper)
{
    for (; match != &merge->top; match = group_in(merge, match, keeper)) {
        if (sp_layer_match_keeper(match) == keeper)
            match->restored = true;
    }
}

static void settle_deletions(SpLevelMerge *merge)
{
    for (guint i = 0; i < merge->layers->len; i++) {
        SpLayerMatch *match = merge->layers->pdata[i];
        SpVersion keeper = sp_layer_match_keeper(match);
        const char *change = keeper != SP_BASE ? find_change(merge, match, keeper) : NULL;
        if (change == NULL)
            continue;
        g_autofree char *place = sp_layer_match_describe(match);
        if (sp_pass_conflict_deleted(merge->pass, place, keeper, change) == keeper)
            restore(merge, match, keeper);
    }
    for (guint i = 0; i < merge->layers->len; i++) {
        SpLayerMatch *match = merge->layers->pdata[i];
        SpVersion keeper = sp_layer_match_keeper(match);
        /* A group, which is listed ahead of its layers, comes back with them. */
        if (keeper == merge->pass->favoured && group_in(merge, match, keeper)->restored)
            match->restored = true;
        if (match->restored)
            match->versions[sp_other_side(keeper)] = match->versions[SP_BASE];
    }
}

static bool stays(const SpLayerMatch *match)
{
    return match->versions[SP_BASE] == NULL ||
           (match->versions[SP_OURS] != NULL && match->versions[SP_THEIRS] != NULL);
}

static SpVersion group_conflict(SpLevelMerge *merge, const SpLayerMatch *match)
{
    g_autofree char *layer = sp_layer_match_describe(match);
    g_autofree char *place = sp_place_join(layer, _("group"));
    g_autofree char *ours = sp_layer_match_describe(group_in(merge, match, SP_OURS));
    g_autofree char *theirs = sp_layer_match_describe(group_in(merge, match, SP_THEIRS));

    merge->pass->entangled = true; /* a mixture could have the layer twice, or lose it */
    return sp_pass_conflict(merge->pass, place, ours, theirs);
}

static SpLayerMatch *choose_group(SpLevelMerge *merge, const SpLayerMatch *match)
{
    SpLayerMatch *base = group_in(merge, match, SP_BASE);
    SpLayerMatch *ours = group_in(merge, match, SP_OURS);
    SpLayerMatch *theirs = group_in(merge, match, SP_THEIRS);

    if (ours == base)
        return theirs;
    if (theirs == base || theirs == ours)
        return ours;
    return group_in(merge, match, group_conflict(merge, match));
}

static bool is_in_itself(const SpLevelMerge *merge, const SpLayerMatch *match)
{
    const SpLayerMatch *group = match->member.list;

    for (guint i = 0; i < merge->layers->len && group != NULL && group != match; i++)
        group = group->member.list;
    return group == match;
}

static bool reaches_top(const SpLevelMerge *merge, const SpLayerMatch *match)
{
    for (guint i = 0; i < merge->layers->len && match != NULL && match != &merge->top; i++)
        match = match->member.list;
    return match == &merge->top;
}

void sp_level_merge_settle_layers(SpLevelMerge *merge)
{
    GPtrArray *layers = merge->layers;
    SpVersion favoured = merge->pass->favoured;

    settle_deletions(merge);
    for (guint i = 0; i < layers->len; i++) {
        SpLayerMatch *match = layers->pdata[i];
        match->member.list = stays(match) ? choose_group(merge, match) : NULL;
    }

    /* Each side may have put one group into the other. */
    for (guint i = 0; i < layers->len; i++) {
        SpLayerMatch *match = layers->pdata[i];
        if (is_in_itself(merge, match) && match->versions[SP_BASE] != NULL &&
            match->member.list != group_in(merge, match, favoured))
            match->member.list = group_in(merge, match, group_conflict(merge, match));
    }

    /* A layer that the other side put into a group which goes, returns to the favoured side's. */
    g_autoptr(GPtrArray) favourites = sp_level_list_layers(merge->levels[favoured]);
    for (guint i = 0; i < favourites->len; i++) {
        SpLayerMatch *match = sp_layer_match_of(merge, favourites->pdata[i]);
        SpLayerMatch *group = group_in(merge, match, favoured);
        if (stays(match) && !reaches_top(merge, match))
            match->member.list = reaches_top(merge, group) ? group : &merge->top;
    }
}
