/* Where a tile's picture and its solid parts lie: one rule for the game, and for the editor that
 * shows them. */
#pragma once

#include "model/tiles/tileset.h"

/* As sp_tileset_picture, but the tile's own picture even if it is animated. */
bool sp_tileset_still_picture(const SpTileset *tileset, guint number, const char **image,
                              SpRectangle *source);

/* The solid part of one pixel column of a slope, flipped as its cell is and fitted to the cell. */
static inline SpBox sp_slope_piece(const SpTileset *tileset, const SpTile *tile, SpCell cell,
                                   int column, SpBox bounds)
{
    double width = (double)tileset->tile_width;
    double height = (double)tileset->tile_height;
    SpBox piece = { column, height - tile->heights[column], 1, tile->heights[column] };

    if (cell & SP_CELL_FLIP_D) {
        piece = (SpBox){ piece.top, piece.left, piece.height, piece.width };
        width = (double)tileset->tile_height;
        height = (double)tileset->tile_width;
    }
    if (cell & SP_CELL_FLIP_H)
        piece.left = width - sp_box_right(piece);
    if (cell & SP_CELL_FLIP_V)
        piece.top = height - sp_box_bottom(piece);

    double across = bounds.width / width;
    double down = bounds.height / height;
    return (SpBox){ bounds.left + piece.left * across, bounds.top + piece.top * down,
                    piece.width * across, piece.height * down };
}
