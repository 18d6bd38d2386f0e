/* Which tile of a terrain set suits a cell. The answer depends on nothing but what is wanted there
 * and the cell's position. Tiles of probability 0 are never chosen. */
#pragma once

#include "model/tiles/tileset.h"

/* A terrain or NULL for each SpTerrainSpot. */
typedef struct {
    const SpTerrain *at[SP_SPOT_COUNT];
} SpTerrainPattern;

/* The one spot that a chosen tile always has right, however poor the match. What was painted can
 * therefore be read back from it, and a missing tile never loses anything. */
SpTerrainSpot sp_terrain_key_spot(const SpTerrainSet *set);

double sp_terrain_tile_probability(const SpTileset *tileset, const SpTerrainTile *tile);

/* The nearest match, or NULL if that is an empty cell or no tile has the key spot right. A corner
 * that cannot be had is rather shown as `backdrop`, which may be NULL. */
const SpTerrainTile *sp_terrain_match(const SpTileset *tileset, const SpTerrainSet *set,
                                      const SpTerrainPattern *wanted, const SpTerrain *backdrop,
                                      int x, int y);
