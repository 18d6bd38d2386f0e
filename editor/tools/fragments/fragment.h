/* A piece of a level, as the clipboard and prefabs hold it: a small SpLevel of tile and object
 * layers, whose top left is that of its contents. Its placements keep the ids that they had. */
#pragma once

#include "tools/tiles/runs.h"

typedef enum {
    SP_REACH_SELECTION, /* the selected cells of the current tile layer, and the selected objects */
    SP_REACH_ALL_LAYERS, /* also what any layer that may be edited has in the selected cells */
} SpReach;

/* Attributes of a fragment that has come straight from a level. */
#define SP_FRAGMENT_SOURCE_CELL "source_cell"
#define SP_FRAGMENT_PASTE_TO "paste_to"
#define SP_FRAGMENT_CUT_FROM "cut_from"

/* Of a prefab that belongs in one place, as a HUD does. */
#define SP_FRAGMENT_STAMP_AT "stamp_at"

/* NULL if there is nothing within reach. `sources`, unless NULL, gets the level's layer for each of
 * the fragment's. */
SpLevel *sp_fragment_take(const SpLevelView *view, SpReach reach, GPtrArray *sources);

/* Any level's text will do, if it holds a tile or an object. The error is a sentence for the user.
 */
SpLevel *sp_fragment_parse(const char *text, GError **error);
char *sp_fragment_format(const SpLevel *fragment);

/* Its tile and object layers that hold something, bottom first. The array does not own them. */
GPtrArray *sp_fragment_layers(const SpLevel *fragment);

/* Whether it goes into `level` cell for cell, whatever their size was, as tiles and pieces do. */
bool sp_fragment_goes_by_cells(const SpLevel *fragment, const SpLevel *level);

/* Of SpRun: the cells that the tiles of one of its layers cover, with its top left at `corner`. */
GArray *sp_fragment_runs(const SpLayer *layer, SpCellPoint corner);

/* Where its top left was in `level`'s pixels; 0,0 if it does not say. */
SpPoint sp_fragment_source(const SpLevel *fragment, const SpLevel *level);

/* Whether it always goes to one place; if so, its top left in `level`'s pixels. */
bool sp_fragment_fixed_corner(const SpLevel *fragment, const SpLevel *level, SpPoint *corner);
