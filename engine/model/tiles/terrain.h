/* The terrains of a tileset, parsed and immutable: which terrain lies at each side and corner of
 * which tile. They serve painting only; a game never sees them. */
#pragma once

#include "model/reader.h"

typedef enum {
    SP_TERRAIN_EDGES,   /* "edges": sides count; 16 tiles */
    SP_TERRAIN_BLOB,    /* "blob": sides and corners count; 47 tiles */
    SP_TERRAIN_CORNERS, /* "corners": corners count; 16 tiles */
} SpTerrainKind;

/* The parts of a tile: clockwise from the top, as in Tiled, and then the middle. */
typedef enum {
    SP_SPOT_TOP,
    SP_SPOT_TOP_RIGHT,
    SP_SPOT_RIGHT,
    SP_SPOT_BOTTOM_RIGHT,
    SP_SPOT_BOTTOM,
    SP_SPOT_BOTTOM_LEFT,
    SP_SPOT_LEFT,
    SP_SPOT_TOP_LEFT,
    SP_SPOT_CENTER, /* the terrain that the tile is a piece of */
    SP_SPOT_COUNT,
} SpTerrainSpot;

/* A <terrain>. */
typedef struct {
    const char *name;
    SpColor color;
    int64_t icon; /* the tile that stands for it, or -1 */
    const SpElement *element;
} SpTerrain;

/* A <tile> of a set. */
typedef struct {
    int64_t number;
    /* By SpTerrainSpot; NULL where there is none, or the set's kind has no such spot. Where the
     * file gives no center, it is worked out from the other spots. */
    const SpTerrain *at[SP_SPOT_COUNT];
    const char *names[SP_SPOT_COUNT]; /* as the file gives them, or "" */
    const SpElement *element;
} SpTerrainTile;

/* A <terrain-set>. */
typedef struct {
    const char *name;
    SpTerrainKind kind;
    const SpTerrain *terrains; /* in file order */
    guint terrain_count;
    const SpTerrainTile *tiles; /* by rising number; only those that show some terrain */
    guint tile_count;
    const SpElement *element;
} SpTerrainSet;

SpTable sp_terrain_set_table(void);
SpTable sp_terrain_table(void);
SpTable sp_terrain_tile_table(void);

/* The sets among the children of a tileset's root, in the reader's memory. */
const SpTerrainSet *sp_terrain_sets_read(const SpReader *reader, const SpElement *root,
                                         guint *count);

/* Both are NULL if there is none. */
const SpTerrain *sp_terrain_set_find(const SpTerrainSet *set, const char *name);
const SpTerrainTile *sp_terrain_set_tile(const SpTerrainSet *set, guint number);

/* The tile that stands for a terrain: its icon, or else the tile most covered by it, or else -1. */
int64_t sp_terrain_icon(const SpTerrainSet *set, const SpTerrain *terrain);

const char *sp_terrain_kind_name(SpTerrainKind kind);
bool sp_terrain_kind_has(SpTerrainKind kind, SpTerrainSpot spot);

const char *sp_terrain_spot_name(SpTerrainSpot spot); /* its attribute */

/* The way from a tile's middle to a spot, and back: each of dx and dy is -1, 0 or 1. */
void sp_terrain_spot_direction(SpTerrainSpot spot, int *dx, int *dy);
SpTerrainSpot sp_terrain_spot_toward(int dx, int dy);
