/* A tileset as its document describes it, parsed and immutable. It knows nothing of its image's
 * size: a tile is a row and a column, so the image can grow. */
#pragma once

#include "model/element.h"
#include "model/problem.h"
#include "model/tiles/grid.h"
#include "model/tiles/terrain.h"
#include "model/values/value.h"

typedef enum {
    SP_TILE_OPEN,     /* "none" */
    SP_TILE_SOLID,    /* "solid" */
    SP_TILE_PLATFORM, /* "platform": stops only what comes from above */
    SP_TILE_SLOPE,    /* "slope": solid below its `heights` */
} SpTileCollision;

typedef struct {
    int64_t number; /* the tile to show */
    int64_t ticks;
} SpTileFrame;

/* A <tile number="3002">. Tiles without one have the defaults. */
typedef struct {
    int64_t number;
    SpTileCollision collision;
    /* Of a slope: the ground's height in pixels above the tile's bottom, for each of the tileset's
     * tile_width columns. The file's `heights` gives two or more, spread evenly from edge to edge.
     */
    const int *heights;
    const char *heights_text;  /* as the file gives them */
    double probability;        /* weight in random painting */
    const char *image;         /* its own image, or "" for a cell of the sheet */
    SpBox source;              /* the part of its own image */
    const SpTileFrame *frames; /* its <frame> children, if animated */
    guint frame_count;
    const char *tags;      /* names separated by spaces */
    const SpValue *values; /* by the offset of each of the tileset's variables */
    const SpElement *element;
} SpTile;

typedef struct {
    const char *id; /* interned */
    const char *path;
    const SpElement *root;
    const char *image; /* "" if every tile has its own */
    int64_t tile_width, tile_height, margin, spacing;
    SpPoint offset;    /* added when drawing */
    GHashTable *tiles; /* number to SpTile */
    /* The same again for collision, which asks for several tiles for each mover in each frame. At
     * least half of the slots are NULL. */
    const SpTile **slots;
    guint slot_bits; /* there are 2 to the power of this many */
    const SpTerrainSet *terrain_sets;
    guint terrain_set_count;
    GPtrArray *variables; /* of SpProperty: what its <var> children declare for every tile */
    GHashTable *variables_by_name;
    const SpValue *variable_defaults;
    GPtrArray *memory; /* what the fields above point into */
} SpTileset;

SpTable sp_tileset_table(void);
SpTable sp_tile_table(void); /* its offsets point into SpTile */
SpTable sp_tile_frame_table(void);

/* Never fails: what is wrong goes to `problems` and takes its default. */
SpTileset *sp_tileset_new(const char *id, const char *path, const SpElement *root,
                          SpProblems *problems);
void sp_tileset_free(SpTileset *tileset);

/* Where the tile of that number is, or else the free slot that it would take. */
static inline const SpTile **sp_tileset_slot(const SpTileset *tileset, guint number)
{
    guint slot = (number * 0x9e3779b1U) >> (32 - tileset->slot_bits);
    while (tileset->slots[slot] != NULL && tileset->slots[slot]->number != number)
        slot = (slot + 1) & ((1U << tileset->slot_bits) - 1);
    return &tileset->slots[slot];
}

/* NULL: the defaults. */
static inline const SpTile *sp_tileset_tile(const SpTileset *tileset, guint number)
{
    return *sp_tileset_slot(tileset, number);
}

/* `variable` is one of the tileset's. */
SpValue sp_tileset_value(const SpTileset *tileset, guint number, const SpProperty *variable);

const SpTerrainSet *sp_tileset_terrain_set(const SpTileset *tileset,
                                           const char *name); /* or NULL */

/* The image and the part of it that show a tile at a frame of the game. False if it has no image.
 */
bool sp_tileset_picture(const SpTileset *tileset, guint number, int64_t frame, const char **image,
                        SpRectangle *source);
