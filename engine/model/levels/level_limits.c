#include "model/levels/level_limits.h"

#include "base/words.h"
#include "model/tiles/grid_table.h"

/* The reader asks at every placement and row, so `what` is translated only on failure. */
static bool check(size_t amount, size_t most, const char *what, GError **error)
{
    return amount <= most ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                   /* Translators: a large number, and what it counts, such as "layers". */
                   "a level can have at most %zu %s", most, _(what));
}

bool sp_level_amounts_check(SpLevelAmounts amounts, GError **error)
{
    return check(amounts.layers, SP_MAX_LAYERS, N_("layers"), error) &&
           check(amounts.group_depth, SP_MAX_GROUP_DEPTH, N_("groups inside one another"), error) &&
           check(amounts.placements, SP_MAX_PLACEMENTS, N_("objects"), error) &&
           check(amounts.blocks, SP_MAX_BLOCKS,
                 N_("blocks of 32 by 32 cells with tiles in them, in all its layers together"),
                 error);
}

size_t sp_layer_group_depth(const SpLayer *layer)
{
    size_t depth = 0;

    for (; layer != NULL; layer = layer->parent)
        depth += layer->kind == SP_LAYER_GROUP;
    return depth;
}

bool sp_level_check_limits(const SpLevel *level, GError **error)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    SpLevelAmounts amounts = { .layers = layers->len, .placements = level->placement_count };
    size_t slots = 0;

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        size_t depth = sp_layer_group_depth(layer);
        amounts.group_depth = MAX(amounts.group_depth, depth);
        slots += layer->grid != NULL ? sp_grid_table_size(layer->grid) / sizeof(SpChunk *) : 0;
    }
    /* Few levels are even large enough to need the count. */
    for (guint i = 0; slots > SP_MAX_BLOCKS && i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        amounts.blocks += layer->grid != NULL ? sp_grid_count_blocks(layer->grid) : 0;
    }
    return sp_level_amounts_check(amounts, error);
}
