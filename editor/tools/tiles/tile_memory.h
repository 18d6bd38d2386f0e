/* What the tile tools keep between gestures. */
#pragma once

#include "tools/tiles/cells.h"

#define SP_STAMP_SLOTS 9

typedef struct SpLift SpLift; /* see cell_moves.c */
void sp_lift_free(SpLift *lift);

typedef struct {
    bool has_last_cell;
    SpCellPoint last_cell; /* where the last stroke ended, and a line would start */
    guint64 seed;          /* of the next random painting, so that its ghost is true */
    SpGrid *ghost;         /* what the overlay's ghost shows */
    char label[32];        /* and its label */
    SpLift *lift;          /* the tiles that were moved last */
    SpStamp *slots[SP_STAMP_SLOTS];
} SpTileMemory;

SpTileMemory *sp_toolbox_tile_memory(SpToolbox *toolbox);
void sp_tile_memory_leave_level(SpTileMemory *memory); /* keeps what suits any level */
void sp_tile_memory_clear(SpTileMemory *memory);
