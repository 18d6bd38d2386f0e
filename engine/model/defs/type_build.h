/* Works out an SpType from its element and its finished prototype. Only the catalog needs this. */
#pragma once

#include "model/catalog.h"
#include "model/reader.h"

/* The tilesets, the game and every type's id must already be in `catalog`. */
void sp_type_build(SpType *type, const SpReader *reader, const SpCatalog *catalog);
void sp_type_free(SpType *type);

/* The parts of that. Each adds to what the type inherited. */
void sp_type_read_animations(SpType *type, const SpReader *reader);
void sp_type_read_handlers(SpType *type, const SpReader *reader);
void sp_type_read_tiles(SpType *type, const SpReader *reader, const SpCatalog *catalog);

/* Gives `item` the place of the inherited one of its name, or else the last. */
void sp_type_override(GPtrArray *items, GHashTable *by_name, const char *name, void *item);
