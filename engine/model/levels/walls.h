/* The solid tiles of a level as it is placed, for judging positions without running it. Slopes and
 * platforms are not walls: objects stand partly in them. */
#pragma once

#include "model/catalog.h"
#include "model/levels/level.h"

typedef struct SpWalls SpWalls;

/* Borrows both. */
SpWalls *sp_walls_new(const SpLevel *level, const SpCatalog *catalog);
void sp_walls_free(SpWalls *walls);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpWalls, sp_walls_free)

SpBox sp_walls_extent(const SpWalls *walls); /* the whole level, in pixels */

bool sp_walls_fill_cell(const SpWalls *walls, int x, int y, int64_t plane);

/* Whether the object is one that walls stop, and its box shares area with one. */
bool sp_walls_hold(const SpWalls *walls, const SpProperties *object);

/* The shortest move that leaves the object in the level and held by no wall. False if there is none
 * within some screens. A piece moves into a whole cell, and its distance counts cells. */
bool sp_walls_find_way_out(const SpWalls *walls, const SpProperties *object, SpPoint *distance);
