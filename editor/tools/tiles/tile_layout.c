#include "tools/tiles/tile_layout.h"

#include "document/sheets/sheet.h"

#include "tools/tiles/runs.h"

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Of int, ascending. */
static GArray *list_own_images(const SpTileset *tileset)
{
    GArray *numbers = g_array_new(false, false, sizeof(int));
    GHashTableIter tiles;
    void *value;
    g_hash_table_iter_init(&tiles, tileset->tiles);
    while (g_hash_table_iter_next(&tiles, NULL, &value)) {
        const SpTile *tile = value;
        int number = (int)tile->number;
        if (*tile->image != '\0')
            g_array_append_val(numbers, number);
    }
    g_array_sort(numbers, compare_numbers);
    return numbers;
}

static void put_at_number(SpGrid *layout, int number)
{
    sp_grid_set(layout, number % SP_TILES_PER_ROW, number / SP_TILES_PER_ROW,
                sp_cell_make(1, (guint)number, 0));
}

SpGrid *sp_tile_layout_of_sheet(const SpTileset *tileset, int image_width, int image_height)
{
    SpRectangle whole = sp_sheet_whole_tiles(sp_sheet_cut_of(tileset), image_width, image_height);
    int columns = whole.width;
    int rows = whole.height;
    g_autoptr(GArray) own = list_own_images(tileset);
    int width = columns;
    int height = rows;
    for (guint i = 0; i < own->len; i++) {
        width = MAX(width, g_array_index(own, int, i) % SP_TILES_PER_ROW + 1);
        height = MAX(height, g_array_index(own, int, i) / SP_TILES_PER_ROW + 1);
    }

    SpGrid *layout = sp_grid_new(width, height);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            put_at_number(layout, row * SP_TILES_PER_ROW + column);
    }
    for (guint i = 0; i < own->len; i++)
        put_at_number(layout, g_array_index(own, int, i));
    return layout;
}

SpGrid *sp_tile_layout_of_collection(const SpTileset *tileset, int columns)
{
    g_autoptr(GArray) own = list_own_images(tileset);
    int count = (int)own->len;
    columns = MAX(MIN(columns, count), 1);
    SpGrid *layout = sp_grid_new(columns, (count + columns - 1) / columns);
    for (int i = 0; i < count; i++)
        sp_grid_set(layout, i % columns, i / columns,
                    sp_cell_make(1, (guint)g_array_index(own, int, i), 0));
    return layout;
}

SpGrid *sp_tile_layout_find(const SpGrid *layout, const char *tileset, const SpStamp *stamp)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (int y = 0; stamp != NULL && y < stamp->grid->height; y++) {
        for (int x = 0; x < stamp->grid->width; x++) {
            SpCell cell = sp_grid_get(stamp->grid, x, y);
            if (cell != 0 && g_str_equal(stamp->sheets.names[sp_cell_sheet(cell)], tileset))
                g_hash_table_add(wanted,
                                 GUINT_TO_POINTER(sp_cell_make(1, sp_cell_number(cell), 0)));
        }
    }

    SpGrid *found = sp_grid_new(layout->width, layout->height);
    for (int y = 0; y < layout->height; y++) {
        for (int x = 0; x < layout->width; x++) {
            SpCell cell = sp_grid_get(layout, x, y);
            if (g_hash_table_contains(wanted, GUINT_TO_POINTER(cell)))
                sp_grid_set(found, x, y, cell);
        }
    }
    return found;
}

SpStamp *sp_tile_layout_stamp(const SpGrid *chosen, const char *tileset)
{
    g_autoptr(GArray) runs = sp_runs_occupied(chosen);
    SpRectangle bounds = sp_runs_bounds(runs);
    if (bounds.width == 0)
        return NULL;
    SpStamp *stamp = g_new0(SpStamp, 1);
    stamp->grid = sp_grid_resized(chosen, bounds.width, bounds.height, -bounds.x, -bounds.y);
    sp_sheet_names_add(&stamp->sheets, tileset);
    return stamp;
}
