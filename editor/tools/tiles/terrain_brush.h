/* Paints terrains onto a grid, with a result that never depends on the order of painting.
 *
 * A terrain is painted on places: cells, or in a set of corners the points between them, each
 * known by the cell at its bottom right. That cell's tile always tells the place's terrain (see
 * sp_terrain_key_spot), and every tile around a painted place is chosen afresh from the places. */
#pragma once

#include "tools/tiles/cells.h"

typedef struct {
    const SpTileset *tileset;
    const SpTerrainSet *set;
    guint sheet;        /* the tileset's, in the cells of the grid */
    const SpGrid *mask; /* only its cells change; NULL for all */
    /* Stands in for emptiness, in a set of corners with no tile that borders on that; or NULL. */
    const SpTerrain *backdrop;
} SpTerrainBrush;

SpTerrainBrush sp_terrain_brush(const SpTileset *tileset, const SpTerrainSet *set, guint sheet,
                                const SpGrid *mask);

/* False if the set has no tile to paint it with. */
bool sp_terrain_brush_can_paint(const SpTerrainBrush *brush, const SpTerrain *terrain);

/* The cells that show a place: one, or the four around a point. The width is 0 if it cannot be
 * painted, being outside the grid or the mask. */
SpRectangle sp_terrain_brush_cells(const SpTerrainBrush *brush, const SpGrid *grid,
                                   SpCellPoint place);

/* A NULL terrain erases, which spares tiles that are not the set's. No cell further than one from
 * those of sp_terrain_brush_cells changes. */
void sp_terrain_brush_paint(const SpTerrainBrush *brush, SpGrid *grid, SpCellPoint place,
                            const SpTerrain *terrain);

/* The terrain that a cell of the set's tileset shows at a spot, with its flips; or NULL. */
const SpTerrain *sp_terrain_shown(const SpTerrainSet *set, SpCell cell, SpTerrainSpot spot);
