/* A block of tiles to paint with. It names its tilesets itself, so it works in any level. */
#pragma once

#include "model/levels/level.h"

typedef struct {
    SpGrid *grid; /* empty cells leave what is under them */
    SpSheetNames sheets;
} SpStamp;

/* `tiles` is a block of the tileset's columns and rows. */
SpStamp *sp_stamp_new_from_tileset(const char *tileset, SpRectangle tiles);

/* A copy of `cells` of a tile layer. */
SpStamp *sp_stamp_new_from_layer(const SpLevel *level, const SpLayer *layer, SpRectangle cells);

SpStamp *sp_stamp_copy(const SpStamp *stamp);
void sp_stamp_free(SpStamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpStamp, sp_stamp_free)

/* Adds the stamp's tilesets to those that a level names. False if there is no room for them. */
bool sp_stamp_register(const SpStamp *stamp, SpSheetNames *sheets);

/* Paints with the top left at x, y, onto a grid of the level whose `sheets` have registered it. */
void sp_stamp_paint(const SpStamp *stamp, SpGrid *grid, SpSheetNames *sheets, int x, int y);
