/* The layers of one level. */
#pragma once

#include "interchange/ldtk/document.h"

/* One of LDtk's layers, which may become several of ours. */
typedef struct {
    SpLdtk *ldtk;
    SpDraftLevel *level;
    int cell; /* the side of the level's cells, in pixels */
    JsonObject *instance;
    JsonObject *definition; /* or NULL */
    const char *name;
    int grid;         /* the side of its own cells */
    SpPoint offset;   /* pixels */
    GPtrArray *parts; /* of SpDraftLayer, bottom first */
} SpLdtkLayer;

/* The side of cell that suits all the layers of a level. */
int sp_ldtk_choose_cell(SpLdtk *ldtk, JsonObject *level);

void sp_ldtk_read_layers(SpLdtk *ldtk, JsonObject *source, SpDraftLevel *level, int cell);

/* Adds an empty layer of ours to the parts. */
SpDraftLayer *sp_ldtk_add_part(const SpLdtkLayer *layer, SpLayerKind kind, const char *name);

/* The sheet by which the level's cells name this tileset; 0 on a fault. */
guint sp_ldtk_use_tileset(const SpLdtkLayer *layer, SpDraftTileset *tileset);

/* int_grid.c */
bool sp_ldtk_has_values(SpLdtk *ldtk, JsonObject *instance);
SpDraftLayer *sp_ldtk_read_int_grid(const SpLdtkLayer *layer);

/* tiles.c: adds as many parts as the tiles in the list `member` need. */
void sp_ldtk_read_tiles(const SpLdtkLayer *layer, const char *member, const char *name);
