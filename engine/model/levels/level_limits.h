/* How much one level may hold. The reader, the importers and the editor all judge by this, so what
 * one of them makes, the others accept. */
#pragma once

#include "model/levels/level.h"

#define SP_MAX_LAYERS 1024
#define SP_MAX_GROUP_DEPTH 100
#define SP_MAX_PLACEMENTS 500000
#define SP_MAX_BLOCKS 131072 /* chunks that hold a tile: 512 MiB */

typedef struct {
    size_t layers, group_depth, placements, blocks;
} SpLevelAmounts;

/* The errors have no place yet. */
bool sp_level_amounts_check(SpLevelAmounts amounts, GError **error);
bool sp_level_check_limits(const SpLevel *level, GError **error);

/* How many groups lie around it, itself included. */
size_t sp_layer_group_depth(const SpLayer *layer);
