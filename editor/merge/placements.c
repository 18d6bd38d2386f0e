/* The placements of a level, property by property. */
#include "base/text.h"
#include "base/words.h"
#include "format/placement_xml.h"
#include "merge/level_merge.h"
#include "merge/tree.h"

static char *describe(const SpPlacementMatch *match)
{
    const SpPlacement *placement = match->versions[SP_OURS];

    if (placement == NULL)
        placement = match->versions[SP_THEIRS];
    return g_strdup_printf(_("object %s (%s)"), placement->id, placement->type);
}

/* With its numbers in one spelling, and without its id and what it keeps. */
static SpElement *to_element(const SpPlacement *placement)
{
    SpElement *element = sp_element_new("object");
    char buffer[SP_NUMBER_TEXT_SIZE];
    g_autofree char *order = g_strdup_printf("%" G_GINT64_FORMAT, placement->order);

    sp_element_set(element, "type", placement->type);
    sp_element_set(element, "x", sp_number_format(placement->position.x, buffer));
    sp_element_set(element, "y", sp_number_format(placement->position.y, buffer));
    sp_element_set(element, "order", order);
    sp_attributes_set_all(&element->attributes, &placement->values);
    if (placement->reset != NULL)
        g_ptr_array_add(element->children, sp_element_ref(placement->reset));
    return element;
}

static SpPlacement *merge_properties(SpPass *pass, const char *place,
                                     const SpPlacement *const versions[SP_VERSIONS])
{
    g_autoptr(SpElement) base = to_element(versions[SP_BASE]);
    g_autoptr(SpElement) ours = to_element(versions[SP_OURS]);
    g_autoptr(SpElement) theirs = to_element(versions[SP_THEIRS]);
    g_autoptr(SpElement) element =
        sp_merge_elements(pass, place, (const SpElement *[]){ base, ours, theirs });
    const SpElement *reset = sp_element_find(element, "reset", NULL, NULL);

    sp_element_set(element, "id", versions[SP_OURS]->id);
    SpPlacement *merged = sp_placement_read(&element->attributes, NULL);
    sp_attributes_clear(&merged->spelling);
    merged->spelling = sp_attributes_copy(&versions[SP_OURS]->spelling);
    merged->reset = reset != NULL ? sp_element_ref(reset) : NULL;
    merged->kept =
        sp_merge_kept(pass, place,
                      (const SpKept *[]){ &versions[SP_BASE]->kept, &versions[SP_OURS]->kept,
                                          &versions[SP_THEIRS]->kept });
    return merged;
}

static char *show(const SpPlacement *placement)
{
    GString *text = g_string_new(NULL);

    sp_placement_write(text, placement, 0);
    return g_string_free(text, FALSE);
}

/* Of one that both sides have. */
static SpPlacement *merge_state(SpPass *pass, const SpPlacementMatch *match)
{
    const SpPlacement *const *versions = match->versions;
    const SpPlacement *base = versions[SP_BASE];

    if (sp_placement_equal(versions[SP_OURS], versions[SP_THEIRS]) ||
        (base != NULL && sp_placement_equal(base, versions[SP_THEIRS])))
        return sp_placement_copy(versions[SP_OURS]);
    if (base != NULL && sp_placement_equal(base, versions[SP_OURS]))
        return sp_placement_copy(versions[SP_THEIRS]);

    g_autofree char *place = describe(match);
    if (base != NULL)
        return merge_properties(pass, place, versions);

    /* They may be two objects that only share an id, and a blend would be neither. */
    g_autofree char *ours = show(versions[SP_OURS]);
    g_autofree char *theirs = show(versions[SP_THEIRS]);
    return sp_placement_copy(versions[sp_pass_conflict(pass, place, ours, theirs)]);
}

static SpLayerMatch *choose_layer(SpLevelMerge *merge, const SpPlacementMatch *match)
{
    SpLayerMatch *base = sp_placement_match_layer(merge, match, SP_BASE);
    SpLayerMatch *ours = sp_placement_match_layer(merge, match, SP_OURS);
    SpLayerMatch *theirs = sp_placement_match_layer(merge, match, SP_THEIRS);

    if (ours == base || ours == theirs)
        return theirs->merged != NULL ? theirs : ours;
    if (theirs == base)
        return ours->merged != NULL ? ours : theirs;

    g_autofree char *object = describe(match);
    g_autofree char *place = sp_place_join(object, _("layer"));
    g_autofree char *our_name = sp_layer_match_describe(ours);
    g_autofree char *their_name = sp_layer_match_describe(theirs);
    SpVersion winner = sp_pass_conflict(merge->pass, place, our_name, their_name);
    SpLayerMatch *layer = sp_placement_match_layer(merge, match, winner);
    return layer->merged != NULL ? layer
                                 : sp_placement_match_layer(merge, match, sp_other_side(winner));
}

/* Of one that only `keeper` has. */
static bool stays(SpLevelMerge *merge, const SpPlacementMatch *match, SpVersion keeper)
{
    SpLayerMatch *layer = sp_placement_match_layer(merge, match, keeper);
    if (layer->merged == NULL || match->versions[SP_BASE] == NULL)
        return layer->merged != NULL;

    bool moved = layer != sp_placement_match_layer(merge, match, SP_BASE);
    if (!moved && layer->restored)
        return true;
    if (!moved && sp_placement_equal(match->versions[keeper], match->versions[SP_BASE]))
        return false;

    g_autofree char *place = describe(match);
    const char *change = moved ? _("moved to another layer") : _("changed");
    return sp_pass_conflict_deleted(merge->pass, place, keeper, change) == keeper;
}

static void settle(SpLevelMerge *merge, SpPlacementMatch *match)
{
    SpVersion keeper = match->versions[SP_OURS] != NULL ? SP_OURS : SP_THEIRS;

    if (match->versions[SP_OURS] != NULL && match->versions[SP_THEIRS] != NULL) {
        SpLayerMatch *layer = choose_layer(merge, match);
        if (layer->merged == NULL)
            return;
        match->member.list = layer;
        match->merged = merge_state(merge->pass, match);
    } else if (match->versions[keeper] != NULL && stays(merge, match, keeper)) {
        match->member.list = sp_placement_match_layer(merge, match, keeper);
        match->merged = sp_placement_copy(match->versions[keeper]);
    }
}

/* Ours keep their numbers, and any of theirs that is then taken gets the next free one. */
static void renumber(const SpLevelMerge *merge)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) theirs = g_ptr_array_new();
    guint number = 0;

    for (guint i = 0; i < merge->placements->len; i++) {
        const SpPlacementMatch *match = merge->placements->pdata[i];
        const SpPlacement *ours = match->versions[SP_OURS];
        if (match->merged == NULL || !sp_placement_has_counted_id(match->merged))
            continue;
        if (ours == NULL) {
            g_ptr_array_add(theirs, match->merged);
            continue;
        }
        g_free(match->merged->id);
        match->merged->id = g_strdup(ours->id);
        g_hash_table_add(taken, match->merged->id);
    }
    for (guint i = 0; i < theirs->len; i++) {
        SpPlacement *placement = theirs->pdata[i];
        while (g_hash_table_contains(taken, placement->id)) {
            g_free(placement->id);
            placement->id = g_strdup_printf("object%u", ++number);
        }
        g_hash_table_add(taken, placement->id);
    }
}

void sp_level_merge_placements(SpLevelMerge *merge)
{
    for (guint i = 0; i < merge->placements->len; i++)
        settle(merge, merge->placements->pdata[i]);
    renumber(merge);
    for (guint i = 0; i < merge->layers->len; i++) {
        const SpLayerMatch *layer = merge->layers->pdata[i];
        if (layer->merged == NULL || layer->merged->kind != SP_LAYER_OBJECTS)
            continue;
        g_autoptr(GPtrArray) order = sp_merge_order(layer->members, layer, SP_BASE);
        for (guint j = 0; j < order->len; j++) {
            SpPlacement *placement = ((SpPlacementMatch *)order->pdata[j])->merged;
            placement->layer = layer->merged;
            g_ptr_array_add(layer->merged->placements, placement);
        }
    }
}
