/* Changes to the terrains in `root`, a copy of a tileset's tree that then goes to
 * sp_edit_replace_root. Sets and terrains are given by name. A function that returns false has
 * changed nothing: what it was given does not exist, or the new name is empty or taken. */
#pragma once

#include "model/tiles/terrain.h"

bool sp_terrains_add_set(SpElement *root, const char *set, SpTerrainKind kind);
bool sp_terrains_rename_set(SpElement *root, const char *set, const char *name);
bool sp_terrains_remove_set(SpElement *root, const char *set);

/* Marks that the new kind does not use stay in the file, so changing back loses nothing. */
bool sp_terrains_set_kind(SpElement *root, const char *set, SpTerrainKind kind);

/* Renaming and removing reach the tiles that show the terrain. */
bool sp_terrains_add(SpElement *root, const char *set, const char *terrain, SpColor color);
bool sp_terrains_rename(SpElement *root, const char *set, const char *terrain, const char *name);
bool sp_terrains_remove(SpElement *root, const char *set, const char *terrain);
bool sp_terrains_set_color(SpElement *root, const char *set, const char *terrain, SpColor color);

/* Puts a terrain, or none for NULL, at one spot of a tile. */
bool sp_terrains_mark(SpElement *root, const char *set, guint number, SpTerrainSpot spot,
                      const char *terrain);

/* The size in tiles of the standard layout of a kind: 4 by 4, or 12 by 4 for a blob. */
void sp_terrain_layout_size(SpTerrainKind kind, int *columns, int *rows);

/* Whether the terrain lies at a spot of one of that layout's tiles. */
bool sp_terrain_layout_covers(SpTerrainKind kind, int column, int row, SpTerrainSpot spot);

/* Marks a block of the sheet, whose top left tile is `first`, with the standard layout of the
 * set's kind. `around` is the terrain that lies where `terrain` does not, or NULL for none. */
bool sp_terrains_lay_out(SpElement *root, const char *set, guint first, const char *terrain,
                         const char *around);
