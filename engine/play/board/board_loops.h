/* What goes on moving on a board at rest: looping animations and animated tiles. */
#pragma once

#include "world/state.h"

/* A digest of the frames that they show after `clock` ticks; 0 if there are none. */
uint64_t sp_board_loops(const SpWorld *world, int64_t clock);
