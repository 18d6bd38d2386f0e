#include "tools/tiles/stamp.h"

static SpStamp *stamp_new(int width, int height)
{
    SpStamp *stamp = g_new0(SpStamp, 1);
    stamp->grid = sp_grid_new(width, height);
    return stamp;
}

/* The same tile, for a grid whose tilesets are `to`. */
static SpCell translate(SpCell cell, const SpSheetNames *from, SpSheetNames *to)
{
    guint sheet = sp_sheet_names_add(to, from->names[sp_cell_sheet(cell)]);
    return sp_cell_make(sheet, sp_cell_number(cell), cell & SP_CELL_FLIPS);
}

static guint tile_number(int column, int row)
{
    return (guint)(row * SP_TILES_PER_ROW + column);
}

SpStamp *sp_stamp_new_from_tileset(const char *tileset, SpRectangle tiles)
{
    SpStamp *stamp = stamp_new(tiles.width, tiles.height);
    guint sheet = sp_sheet_names_add(&stamp->sheets, tileset);
    for (int y = 0; y < tiles.height; y++) {
        for (int x = 0; x < tiles.width; x++) {
            guint number = tile_number(tiles.x + x, tiles.y + y);
            if (tiles.x + x < SP_TILES_PER_ROW && number <= SP_MAX_TILE_NUMBER)
                sp_grid_set(stamp->grid, x, y, sp_cell_make(sheet, number, 0));
        }
    }
    return stamp;
}

SpStamp *sp_stamp_new_from_layer(const SpLevel *level, const SpLayer *layer, SpRectangle cells)
{
    SpStamp *stamp = stamp_new(cells.width, cells.height);
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++) {
            SpCell cell = sp_grid_get(layer->grid, cells.x + x, cells.y + y);
            if (cell != 0)
                sp_grid_set(stamp->grid, x, y, translate(cell, &level->sheets, &stamp->sheets));
        }
    }
    return stamp;
}

SpStamp *sp_stamp_copy(const SpStamp *stamp)
{
    SpStamp copy = { sp_grid_copy(stamp->grid), stamp->sheets };
    return g_memdup2(&copy, sizeof copy);
}

void sp_stamp_free(SpStamp *stamp)
{
    if (stamp == NULL)
        return;
    sp_grid_free(stamp->grid);
    g_free(stamp);
}

bool sp_stamp_register(const SpStamp *stamp, SpSheetNames *sheets)
{
    for (guint sheet = 1; sheet <= stamp->sheets.count; sheet++) {
        if (sp_sheet_names_add(sheets, stamp->sheets.names[sheet]) == 0)
            return false;
    }
    return true;
}

void sp_stamp_paint(const SpStamp *stamp, SpGrid *grid, SpSheetNames *sheets, int x, int y)
{
    int right = MIN(stamp->grid->width, grid->width - x);
    int bottom = MIN(stamp->grid->height, grid->height - y);
    for (int row = MAX(0, -y); row < bottom; row++) {
        for (int column = MAX(0, -x); column < right; column++) {
            SpCell cell = sp_grid_get(stamp->grid, column, row);
            if (cell != 0)
                sp_grid_set(grid, x + column, y + row, translate(cell, &stamp->sheets, sheets));
        }
    }
}
