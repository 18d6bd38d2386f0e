/* How a tileset's image is cut into tiles, and a guess at that for an image that has no tileset. */
#pragma once

#include "model/tiles/tileset.h"

typedef struct {
    int tile_width, tile_height, margin, spacing; /* pixels */
} SpSheetCut;

SpSheetCut sp_sheet_cut_of(const SpTileset *tileset);

/* The columns and rows of an image's whole tiles; and those, grown to take in the tiles with images
 * of their own. */
SpRectangle sp_sheet_whole_tiles(SpSheetCut cut, int image_width, int image_height);
SpRectangle sp_sheet_extent(const SpTileset *tileset, int image_width, int image_height);

/* Where a tile lies in the sheet's pixels. */
SpBox sp_sheet_tile_box(SpSheetCut cut, guint number);

/* The tile of `extent` at a pixel, with the gap after it; false if there is none. `within` runs
 * from 0,0 at the tile's top left to 1,1. */
bool sp_sheet_tile_at(SpSheetCut cut, SpRectangle extent, SpPoint pixel, guint *number,
                      SpPoint *within);

/* The spot that counts for `kind` nearest to a point within a tile. */
SpTerrainSpot sp_sheet_spot_at(SpTerrainKind kind, SpPoint within);

/* Goes by a size in the file's name, as in "cave_32x32.png"; then by blank or repeated lines
 * between tiles; then by what divides the image, `usual_side` first. */
SpSheetCut sp_sheet_guess(const uint32_t *pixels, int width, int height, const char *file_name,
                          int usual_side);

/* Of guint, in order: the numbers of the whole tiles that are not wholly transparent. */
GArray *sp_sheet_list_drawn(const uint32_t *pixels, int width, int height, SpSheetCut cut);
