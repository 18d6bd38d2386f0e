#include "tools/tiles/brush.h"

#include "base/random.h"
#include "tools/objects/placing.h"
#include "tools/target.h"
#include "tools/tiles/cell_mask.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

typedef struct {
    SpCell cell;
    double limit; /* its weight and those of all before it */
} Choice;

typedef struct {
    SpGrid *pattern; /* in the sheets of the grid being painted */
    SpCellPoint origin;
    GArray *choices; /* of Choice; NULL unless random */
    guint64 seed;
} Brush;

static double weight_of(const SpCatalog *catalog, const SpSheetNames *sheets, SpCell cell)
{
    const SpTileset *tileset = sp_catalog_find_tileset(catalog, sheets->names[sp_cell_sheet(cell)]);
    const SpTile *tile = tileset != NULL ? sp_tileset_tile(tileset, sp_cell_number(cell)) : NULL;
    return tile != NULL ? tile->probability : 1;
}

/* Without a catalog all tiles weigh the same. */
static void add_choices(Brush *brush, const SpCatalog *catalog, const SpSheetNames *sheets)
{
    double total = 0;
    for (int y = 0; y < brush->pattern->height; y++) {
        for (int x = 0; x < brush->pattern->width; x++) {
            SpCell cell = sp_grid_get(brush->pattern, x, y);
            if (cell == 0)
                continue;
            double weight = catalog != NULL ? weight_of(catalog, sheets, cell) : 1;
            if (weight > 0) {
                total += weight;
                g_array_append_vals(brush->choices, &(Choice){ cell, total }, 1);
            }
        }
    }
}

static Brush brush_make(SpToolbox *toolbox, SpSheetNames *sheets, SpCellPoint origin)
{
    const SpStamp *stamp = sp_toolbox_stamp(toolbox);
    Brush brush = { sp_grid_new(stamp->grid->width, stamp->grid->height), origin, NULL,
                    sp_toolbox_tile_memory(toolbox)->seed };
    sp_stamp_paint(stamp, brush.pattern, sheets, 0, 0);
    if (sp_toolbox_options(toolbox).random) {
        brush.choices = g_array_new(false, false, sizeof(Choice));
        add_choices(&brush, sp_level_view_catalog(sp_toolbox_view(toolbox)), sheets);
        /* Whoever chooses only tiles of no weight still wants to paint them. */
        if (brush.choices->len == 0)
            add_choices(&brush, NULL, sheets);
    }
    return brush;
}

static void brush_clear(Brush *brush)
{
    sp_grid_free(brush->pattern);
    g_clear_pointer(&brush->choices, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Brush, brush_clear)

/* It depends on the place alone, so a stroke that crosses itself does not flicker. */
static SpCell choose(const Brush *brush, int x, int y)
{
    const Choice *choices = (const void *)brush->choices->data;
    guint count = brush->choices->len;
    SpRandom random = { brush->seed + ((guint64)y << 32 | (guint32)x) };
    double roll = (double)(sp_random_next(&random) >> 11) * 0x1p-53 * choices[count - 1].limit;
    while (count > 1) {
        guint half = count / 2;
        /* Not a branch, which would be mispredicted half the time. */
        choices += (size_t)half * (choices[half - 1].limit <= roll);
        count -= half;
    }
    return choices->cell;
}

/* The cells from x, y to the right edge of their chunk, for writing. Writing one through the grid
 * first leaves the chunk with a single holder. */
static SpCell *open_cells(SpGrid *grid, int x, int y)
{
    SpCell first = sp_grid_get(grid, x, y);
    sp_grid_set_run(grid, x, y, 1, 1);
    SpCell *cells =
        grid->chunks[sp_grid_chunk_index(grid, x, y)]->cells + sp_chunk_cell_index(x, y);
    cells[0] = first;
    return cells;
}

static int wrap(int value, int period)
{
    return value - sp_floor_divide(value, period) * period;
}

/* The run lies in one chunk. */
static void paint_short_run(const Brush *brush, SpGrid *grid, SpRun run)
{
    SpCell *cells = open_cells(grid, run.x, run.y);
    if (brush->choices != NULL && brush->choices->len > 0) {
        for (int i = 0; i < run.length; i++)
            cells[i] = choose(brush, run.x + i, run.y);
        return;
    }

    const SpGrid pattern = *brush->pattern;
    int column = wrap(run.x - brush->origin.x, pattern.width);
    int row = wrap(run.y - brush->origin.y, pattern.height);
    for (int i = 0; i < run.length; i++) {
        SpCell cell = sp_grid_get(&pattern, column, row);
        if (cell != 0)
            cells[i] = cell;
        column = column + 1 < pattern.width ? column + 1 : 0;
    }
}

static void paint_runs(const Brush *brush, SpGrid *grid, const GArray *runs)
{
    g_autoptr(GArray) inside = sp_runs_clip(runs, (SpRectangle){ 0, 0, grid->width, grid->height });
    for (guint i = 0; i < inside->len; i++) {
        SpRun run = g_array_index(inside, SpRun, i);
        for (int x = run.x, length = 0; x < run.x + run.length; x += length) {
            length = MIN(run.x + run.length - x, SP_CHUNK_SIDE - x % SP_CHUNK_SIDE);
            paint_short_run(brush, grid, (SpRun){ x, run.y, length });
        }
    }
}

SpLayer *sp_brush_target(const SpToolbox *toolbox)
{
    return sp_target_find(sp_toolbox_view(toolbox),
                          sp_pieces_brush(toolbox) != NULL ? SP_LAYER_OBJECTS : SP_LAYER_TILES);
}

SpLayer *sp_brush_claim_layer(SpToolbox *toolbox)
{
    if (sp_pieces_brush(toolbox) != NULL)
        return sp_placing_claim_layer(toolbox);

    const SpStamp *stamp = sp_toolbox_stamp(toolbox);
    if (stamp == NULL) {
        sp_toolbox_say(toolbox, "Choose tiles in the palette first, or right-click a tile");
        return NULL;
    }
    if (!sp_stamp_register(stamp, &sp_toolbox_file(toolbox)->level->sheets)) {
        sp_toolbox_say(toolbox, "A level can use at most %d tilesets", SP_MAX_SHEETS);
        return NULL;
    }
    return sp_target_claim(toolbox, SP_LAYER_TILES);
}

void sp_brush_paint(SpToolbox *toolbox, SpLayer *layer, const GArray *runs, SpCellPoint origin)
{
    if (layer->kind == SP_LAYER_OBJECTS) {
        sp_pieces_paint(toolbox, layer, runs);
        return;
    }
    g_auto(Brush) brush = brush_make(toolbox, &sp_toolbox_file(toolbox)->level->sheets, origin);
    SpGrid *grid = sp_grid_copy(layer->grid);
    paint_runs(&brush, grid, runs);
    sp_cell_mask_apply(toolbox, layer, grid);
}

void sp_brush_finish(SpToolbox *toolbox)
{
    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    memory->seed = sp_random_next(&(SpRandom){ memory->seed });
}

void sp_brush_preview(SpToolbox *toolbox, const SpLayer *layer, const GArray *runs,
                      SpCellPoint origin, SpOverlay *overlay)
{
    if (sp_pieces_brush(toolbox) != NULL) {
        sp_pieces_preview(toolbox, layer, runs, overlay);
        return;
    }
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    const SpStamp *stamp = sp_toolbox_stamp(toolbox);
    g_autoptr(GArray) shown = sp_runs_clip(runs, sp_cells_visible(level, layer, overlay));
    if (stamp == NULL || shown->len == 0 || sp_runs_area(shown) > SP_MOST_GHOST_CELLS ||
        sp_target_is_refused(layer))
        return;

    SpSheetNames sheets = stamp->sheets;
    g_auto(Brush) brush = brush_make(toolbox, &sheets, origin);
    g_autoptr(SpGrid) empty = sp_cells_new_grid(level);
    SpGrid *ghost = sp_cells_new_grid(level);
    paint_runs(&brush, ghost, shown);
    sp_cell_mask_restore(sp_level_view_cells(sp_toolbox_view(toolbox)), empty, ghost);
    sp_overlay_add_tiles(toolbox, layer, ghost, &sheets, (SpCellPoint){ 0, 0 }, overlay);
}
