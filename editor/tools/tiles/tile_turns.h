/* Flipping and rotating blocks of tiles. */
#pragma once

#include "model/tiles/grid.h"

typedef enum {
    SP_TURN_FLIP_X,
    SP_TURN_FLIP_Y,
    SP_TURN_RIGHT,
    SP_TURN_LEFT,
} SpTurn;

/* A new grid that shows the same picture, turned: each tile both moves and turns. */
SpGrid *sp_tiles_turned(const SpGrid *tiles, SpTurn turn);
