#include "tools/tiles/terrain_brush.h"

#include "tools/tiles/terrain_match.h"

/* One place being given a terrain. */
typedef struct {
    const SpTerrainBrush *brush;
    SpGrid *grid;
    SpCellPoint place;
    const SpTerrain *terrain;
} Dab;

const SpTerrain *sp_terrain_shown(const SpTerrainSet *set, SpCell cell, SpTerrainSpot spot)
{
    const SpTerrainTile *tile = sp_terrain_set_tile(set, sp_cell_number(cell));
    int dx, dy;

    if (tile == NULL)
        return NULL;
    sp_terrain_spot_direction(spot, &dx, &dy);
    if ((cell & SP_CELL_FLIP_H) != 0)
        dx = -dx;
    if ((cell & SP_CELL_FLIP_V) != 0)
        dy = -dy;
    return tile->at[(cell & SP_CELL_FLIP_D) != 0 ? sp_terrain_spot_toward(dy, dx)
                                                 : sp_terrain_spot_toward(dx, dy)];
}

static bool has_tile_with(const SpTerrainBrush *brush, SpTerrainSpot spot, const SpTerrain *terrain)
{
    for (guint i = 0; i < brush->set->tile_count; i++) {
        const SpTerrainTile *tile = &brush->set->tiles[i];

        if (tile->at[spot] == terrain && sp_terrain_tile_probability(brush->tileset, tile) > 0)
            return true;
    }
    return false;
}

bool sp_terrain_brush_can_paint(const SpTerrainBrush *brush, const SpTerrain *terrain)
{
    return terrain == NULL || has_tile_with(brush, sp_terrain_key_spot(brush->set), terrain);
}

static const SpTerrain *find_backdrop(const SpTerrainBrush *brush)
{
    for (SpTerrainSpot spot = SP_SPOT_TOP_RIGHT; spot < SP_SPOT_CENTER; spot += 2) {
        if (has_tile_with(brush, spot, NULL))
            return NULL;
    }
    for (guint i = 0; i < brush->set->terrain_count; i++) {
        if (sp_terrain_brush_can_paint(brush, &brush->set->terrains[i]))
            return &brush->set->terrains[i];
    }
    return NULL;
}

SpTerrainBrush sp_terrain_brush(const SpTileset *tileset, const SpTerrainSet *set, guint sheet,
                                const SpGrid *mask)
{
    SpTerrainBrush brush = { tileset, set, sheet, mask };

    if (set->kind == SP_TERRAIN_CORNERS)
        brush.backdrop = find_backdrop(&brush);
    return brush;
}

/* Terrain runs on past the grid's edge: a place there, or a point on it, is the nearest inside. */
static SpCellPoint nearest_place(const SpTerrainBrush *brush, const SpGrid *grid, int x, int y)
{
    int first = brush->set->kind == SP_TERRAIN_CORNERS ? 1 : 0;

    return (SpCellPoint){ MIN(MAX(x, first), grid->width - 1),
                          MIN(MAX(y, first), grid->height - 1) };
}

static bool may_change(const SpTerrainBrush *brush, const SpGrid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height &&
           (brush->mask == NULL || sp_grid_get(brush->mask, x, y) != 0);
}

SpRectangle sp_terrain_brush_cells(const SpTerrainBrush *brush, const SpGrid *grid,
                                   SpCellPoint place)
{
    int reach = brush->set->kind == SP_TERRAIN_CORNERS ? 1 : 0;

    if (place.x < 0 || place.y < 0 || place.x >= grid->width + reach ||
        place.y >= grid->height + reach)
        return (SpRectangle){ 0 };

    SpCellPoint last = nearest_place(brush, grid, place.x, place.y);
    SpCellPoint first = { MAX(last.x - reach, 0), MAX(last.y - reach, 0) };
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            if (!may_change(brush, grid, x, y))
                return (SpRectangle){ 0 };
        }
    }
    return sp_cells_between(first, last);
}

/* NULL for a cell that is empty or not the set's. */
static const SpTerrainTile *tile_at(const Dab *dab, int x, int y)
{
    SpCell cell = sp_grid_get(dab->grid, x, y);

    if (cell == 0 || sp_cell_sheet(cell) != dab->brush->sheet)
        return NULL;
    return sp_terrain_set_tile(dab->brush->set, sp_cell_number(cell));
}

/* The terrain of a place, once the dab is done. */
static const SpTerrain *terrain_at(const Dab *dab, int x, int y)
{
    const SpTerrainBrush *brush = dab->brush;
    SpCellPoint place = nearest_place(brush, dab->grid, x, y);
    const SpTerrain *terrain = NULL;

    if (place.x == dab->place.x && place.y == dab->place.y)
        terrain = dab->terrain;
    else if (tile_at(dab, place.x, place.y) != NULL)
        terrain = sp_terrain_shown(brush->set, sp_grid_get(dab->grid, place.x, place.y),
                                   sp_terrain_key_spot(brush->set));

    /* One that no new tile could show would not outlast the mending of its cell. */
    if (brush->set->kind == SP_TERRAIN_CORNERS && !sp_terrain_brush_can_paint(brush, terrain))
        terrain = NULL;
    return terrain != NULL ? terrain : brush->backdrop;
}

static SpTerrainPattern wanted_at(const Dab *dab, int x, int y)
{
    SpTerrainKind kind = dab->brush->set->kind;
    SpTerrainPattern wanted = { 0 };

    for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++) {
        int dx, dy;

        sp_terrain_spot_direction(spot, &dx, &dy);
        if (sp_terrain_kind_has(kind, spot))
            wanted.at[spot] = kind == SP_TERRAIN_CORNERS
                                  ? terrain_at(dab, x + MAX(dx, 0), y + MAX(dy, 0))
                                  : terrain_at(dab, x + dx, y + dy);
    }
    if (kind != SP_TERRAIN_BLOB)
        return wanted;

    /* A blob reaches a corner only along both of its sides. */
    for (SpTerrainSpot corner = SP_SPOT_TOP_RIGHT; corner < SP_SPOT_CENTER; corner += 2) {
        const SpTerrain *before = wanted.at[corner - 1];
        const SpTerrain *after = wanted.at[(corner + 1) % SP_SPOT_CENTER];

        if (before != wanted.at[SP_SPOT_CENTER])
            wanted.at[corner] = before;
        else if (after != wanted.at[SP_SPOT_CENTER])
            wanted.at[corner] = after;
    }
    return wanted;
}

static void choose_tile(const Dab *dab, int x, int y)
{
    const SpTerrainBrush *brush = dab->brush;
    SpTerrainPattern wanted = wanted_at(dab, x, y);
    const SpTerrainTile *tile =
        sp_terrain_match(brush->tileset, brush->set, &wanted, brush->backdrop, x, y);

    sp_grid_set(dab->grid, x, y,
                tile != NULL ? sp_cell_make(brush->sheet, (guint)tile->number, 0) : 0);
}

static void mend_neighbours(const Dab *dab)
{
    for (SpTerrainSpot spot = 0; spot < SP_SPOT_CENTER; spot++) {
        int dx, dy;

        sp_terrain_spot_direction(spot, &dx, &dy);
        int x = dab->place.x + dx;
        int y = dab->place.y + dy;
        const SpTerrainTile *tile = tile_at(dab, x, y);

        if (sp_terrain_kind_has(dab->brush->set->kind, spot) && tile != NULL &&
            may_change(dab->brush, dab->grid, x, y) &&
            sp_terrain_tile_probability(dab->brush->tileset, tile) > 0)
            choose_tile(dab, x, y);
    }
}

/* Erasing does not spread a backdrop over empty cells. Without one, a cell may be empty for want
 * of a tile, and so may need one afterwards. */
static bool is_spared(const Dab *dab, int x, int y)
{
    return dab->terrain == NULL && tile_at(dab, x, y) == NULL &&
           (sp_grid_get(dab->grid, x, y) != 0 || dab->brush->backdrop != NULL);
}

void sp_terrain_brush_paint(const SpTerrainBrush *brush, SpGrid *grid, SpCellPoint place,
                            const SpTerrain *terrain)
{
    SpRectangle cells = sp_terrain_brush_cells(brush, grid, place);
    Dab dab = { brush, grid, nearest_place(brush, grid, place.x, place.y), terrain };

    if (cells.width == 0 || !sp_terrain_brush_can_paint(brush, terrain))
        return;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (!is_spared(&dab, x, y))
                choose_tile(&dab, x, y);
        }
    }
    if (brush->set->kind != SP_TERRAIN_CORNERS)
        mend_neighbours(&dab);
}
