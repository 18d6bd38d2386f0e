/* Everything that one level can see, resolved: the Game Def, its Defs, the tilesets, the fonts and
 * the shared scripts. A catalog is immutable and keeps alive what it was made from, so a running
 * world or another thread can hold it while the project is edited. */
#pragma once

#include "model/defs/type.h"
#include "model/game.h"

typedef struct SpCatalog SpCatalog;
typedef struct SpFont SpFont;

SpCatalog *sp_catalog_ref(const SpCatalog *catalog); /* atomic */
void sp_catalog_unref(SpCatalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpCatalog, sp_catalog_unref)

const SpGame *sp_catalog_game(const SpCatalog *catalog);

/* Of SpType, sorted by id, builtin and nested ones included. */
const GPtrArray *sp_catalog_types(const SpCatalog *catalog);
const SpType *sp_catalog_find_type(const SpCatalog *catalog, const char *id);

/* Of SpTileset, sorted by id. */
const GPtrArray *sp_catalog_tilesets(const SpCatalog *catalog);
const SpTileset *sp_catalog_find_tileset(const SpCatalog *catalog, const char *id);

/* Looks up each name; `sheets[0]` and missing tilesets are NULL. */
void sp_catalog_resolve_sheets(const SpCatalog *catalog, const SpSheetNames *names,
                               const SpTileset *sheets[SP_MAX_SHEETS + 1]);

/* The text of scripts/NAME.lua, or NULL. */
const char *sp_catalog_find_script(const SpCatalog *catalog, const char *name);

/* Their names in natural order. The array is the caller's, and the names are the catalog's. */
GPtrArray *sp_catalog_list_scripts(const SpCatalog *catalog);

/* The names of the project's levels in natural order; ends with NULL. */
const char *const *sp_catalog_level_names(const SpCatalog *catalog);

/* What is wrong in the documents that it was made from, unreadable ones included. */
const SpProblems *sp_catalog_problems(const SpCatalog *catalog);
