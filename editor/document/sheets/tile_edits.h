/* Changes to single tiles in `root`, a copy of a tileset's tree that then goes to
 * sp_edit_replace_root. A <tile> comes when it is needed and goes when it says nothing. */
#pragma once

#include "model/tiles/tileset.h"

void sp_tiles_set_attribute(SpElement *root, guint number, const char *name,
                            const char *text); /* NULL unsets */

/* `heights` counts only for a slope. */
void sp_tiles_set_collision(SpElement *root, guint number, SpTileCollision collision,
                            const char *heights);

/* The `heights` of a straight slope, whose ends are given as shares of the tile's height. */
char *sp_heights_straight(const SpTileset *tileset, double left, double right);

/* The `heights` that give each pixel column exactly this height. */
char *sp_heights_format(const int *heights, guint count);

/* Gives the columns from one point to another, both in a tile's pixels with y up, the heights of
 * the line between them. */
void sp_heights_draw(const SpTileset *tileset, int *heights, SpPoint from, SpPoint to);

/* Frames count as in SpTile. Those that do not exist are passed over. */
void sp_tiles_add_frame(SpElement *root, guint number, SpTileFrame frame);
void sp_tiles_remove_frame(SpElement *root, guint number, guint index);
void sp_tiles_swap_frames(SpElement *root, guint number, guint first, guint second);
void sp_tiles_set_ticks(SpElement *root, guint number, guint index, int64_t ticks);

/* Adds or removes one tag, and leaves the tile's others. */
void sp_tiles_set_tag(SpElement *root, guint number, const char *tag, bool present);

/* Interned, in alphabetical order: every tag that one of its tiles has. */
GPtrArray *sp_tileset_list_tags(const SpTileset *tileset);
