/* Warnings about a level that runs, but probably not as it was meant to. */
#pragma once

#include "model/checks/checker.h"
#include "model/levels/walls.h"

/* An object inside a wall, or wholly outside the level. */
void sp_check_position(SpChecker *checker, const SpWalls *walls, const SpPlacement *placement,
                       const SpProperties *properties, const char *path);

/* What the placements seen so far say about a player. It starts as all zero. */
typedef struct {
    bool provided;     /* there is one, something may spawn one, or a menu takes its place */
    bool awaited;      /* something acts on players */
    GHashTable *types; /* already looked at; or NULL */
} SpPlayerSearch;

void sp_player_search_add(SpPlayerSearch *search, const SpCatalog *catalog,
                          const SpPlacement *placement, const SpProperties *properties);

/* A game with no sign of players, such as a toy or a freshly imported map, is not warned. */
void sp_check_player(SpChecker *checker, const SpPlayerSearch *search, const char *path);

/* The first of the project's own Defs that is a player, or NULL. */
const SpType *sp_catalog_find_player(const SpCatalog *catalog);
