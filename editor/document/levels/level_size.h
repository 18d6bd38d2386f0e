/* Resizing a level, so that all it holds keeps its place among the tiles. */
#pragma once

#include "document/document.h"

SpBox sp_level_size_in_pixels(const SpLevel *level, SpRectangle cells);

/* The placements whose positions are in the level now, but not in `bounds` (in cells). The array
 * does not own them. */
GPtrArray *sp_level_size_cut_off(SpDocument *document, const SpFile *file, SpRectangle bounds);

/* Makes `bounds`, in the present cells, the whole level, as one step called `step`. Tiles, objects,
 * reset positions and image layers shift together. Objects that are cut off stay, outside the
 * level, unless `remove_cut_off`. */
void sp_level_size_set(SpDocument *document, SpFile *file, const char *step, SpRectangle bounds,
                       bool remove_cut_off);

/* The least rectangle around the cells that are not empty; its width is 0 if there are none. */
SpRectangle sp_level_size_of_cells(const SpGrid *grid);

bool sp_level_is_blank(const SpLevel *level); /* it has no tile, object or image */
