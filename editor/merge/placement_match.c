/* Which placements are versions of one another. */
#include "base/text.h"
#include "base/words.h"
#include "merge/level_merge.h"
#include "merge/node_match.h"

bool sp_placement_equal(const SpPlacement *a, const SpPlacement *b)
{
    return sp_placement_same_state(a, b) && a->order == b->order &&
           sp_node_equal(a->reset, b->reset) && sp_kept_equal(&a->kept, &b->kept);
}

SpLayerMatch *sp_placement_match_layer(SpLevelMerge *merge, const SpPlacementMatch *match,
                                       SpVersion version)
{
    const SpPlacement *placement = match->versions[version];
    return placement != NULL ? sp_layer_match_of(merge, placement->layer) : NULL;
}

static void free_queue(void *queue)
{
    g_queue_free(queue);
}

bool sp_placement_has_counted_id(const SpPlacement *placement)
{
    return g_str_has_prefix(placement->id, "object") && g_ascii_isdigit(placement->id[6]);
}

static char *key_by_id(const SpPlacement *placement)
{
    return g_strdup(placement->id);
}

static char *key_by_position(const SpPlacement *placement)
{
    char x[SP_NUMBER_TEXT_SIZE];
    char y[SP_NUMBER_TEXT_SIZE];

    if (!sp_placement_has_counted_id(placement))
        return NULL;
    return g_strjoin(" ", placement->type, sp_number_format(placement->position.x, x),
                     sp_number_format(placement->position.y, y), NULL);
}

/* Fills the gaps in `found`, which has a place for each of `placements`. Equal keys pair off in
 * file order. */
static void match_by(SpLevelMerge *merge, SpVersion version, const GPtrArray *placements,
                     SpPlacementMatch **found, char *(*key_of)(const SpPlacement *))
{
    g_autoptr(GHashTable) waiting =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_queue);

    for (guint i = 0; i < merge->placements->len; i++) {
        SpPlacementMatch *match = merge->placements->pdata[i];
        const SpPlacement *known = match->versions[SP_BASE];
        /* Two new objects that were only counted alike are not the same. */
        if (known == NULL &&
            (key_of != key_by_id || !sp_placement_has_counted_id(match->versions[SP_OURS])))
            known = match->versions[SP_OURS];
        g_autofree char *key =
            known != NULL && match->versions[version] == NULL ? key_of(known) : NULL;
        if (key == NULL)
            continue;
        GQueue *queue = g_hash_table_lookup(waiting, key);
        if (queue == NULL)
            g_hash_table_insert(waiting, g_steal_pointer(&key), queue = g_queue_new());
        g_queue_push_tail(queue, match);
    }
    for (guint i = 0; i < placements->len && g_hash_table_size(waiting) > 0; i++) {
        g_autofree char *key = found[i] == NULL ? key_of(placements->pdata[i]) : NULL;
        GQueue *queue = key != NULL ? g_hash_table_lookup(waiting, key) : NULL;
        if (queue == NULL || g_queue_is_empty(queue))
            continue;
        found[i] = g_queue_pop_head(queue);
        found[i]->versions[version] = placements->pdata[i];
    }
}

static void match_version(SpLevelMerge *merge, SpVersion version)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(merge->levels[version]);
    g_autoptr(GPtrArray) placements = g_ptr_array_new();

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->placements != NULL)
            g_ptr_array_extend(placements, layer->placements, NULL, NULL);
    }
    g_autofree SpPlacementMatch **found = g_new0(SpPlacementMatch *, placements->len + 1);
    match_by(merge, version, placements, found, key_by_position);
    match_by(merge, version, placements, found, key_by_id);
    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        if (found[i] == NULL) {
            found[i] = g_new0(SpPlacementMatch, 1);
            found[i]->member.key = placement->id;
            found[i]->versions[version] = placement;
            g_ptr_array_add(merge->placements, found[i]);
        }
        g_ptr_array_add(sp_placement_match_layer(merge, found[i], version)->members[version],
                        found[i]);
    }
}

static void note_change(SpLevelMerge *merge, const SpPlacementMatch *match, SpVersion side)
{
    SpLayerMatch *layer = sp_placement_match_layer(merge, match, side);

    if (layer == NULL || sp_layer_match_keeper(layer) != side)
        return;
    if (layer != sp_placement_match_layer(merge, match, SP_BASE))
        layer->change = _("given another object");
    else if (match->versions[sp_other_side(side)] == NULL &&
             !sp_placement_equal(match->versions[side], match->versions[SP_BASE]))
        layer->change = _("changed one of its objects");
}

void sp_level_merge_match_placements(SpLevelMerge *merge)
{
    for (SpVersion version = SP_BASE; version < SP_VERSIONS; version++)
        match_version(merge, version);
    for (guint i = 0; i < merge->placements->len; i++) {
        note_change(merge, merge->placements->pdata[i], SP_OURS);
        note_change(merge, merge->placements->pdata[i], SP_THEIRS);
    }
}
