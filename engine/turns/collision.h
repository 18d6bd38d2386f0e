/* Collision layers: two objects that share one cannot share a cell, unless one is bizarro. */
#pragma once

#include "world/board/board.h"
#include "world/objects/object_state.h"

typedef struct {
    bool clear;   /* the mover may go in */
    bool pretend; /* if not, its move still counts as a success */
} SpClearance;

/* Both send their messages, and make room where they are allowed to. */
SpClearance sp_collision_clear_for_move(SpWorld *world, SpObject *mover, SpSpot spot,
                                        SpObject *cause);
bool sp_collision_clear_for_spawn(SpWorld *world, const SpObjectState *state, SpSpot spot);
