/* A tileset's tiles as a palette lays them out: a grid whose cells are all of sheet 1. */
#pragma once

#include "model/tiles/tileset.h"
#include "tools/tiles/stamp.h"

/* The cells of an image of this size in their own rows and columns, and any tiles with images of
 * their own at the places that their numbers give. */
SpGrid *sp_tile_layout_of_sheet(const SpTileset *tileset, int image_width, int image_height);

/* The tiles that have images of their own, by number and with no gaps, in rows of `columns`. */
SpGrid *sp_tile_layout_of_collection(const SpTileset *tileset, int columns);

/* The layout with only the tiles that the stamp has, however they are turned. `stamp` may be NULL.
 */
SpGrid *sp_tile_layout_find(const SpGrid *layout, const char *tileset, const SpStamp *stamp);

/* A stamp of the tiles left in `chosen`, as they lie there. NULL if there are none. */
SpStamp *sp_tile_layout_stamp(const SpGrid *chosen, const char *tileset);
