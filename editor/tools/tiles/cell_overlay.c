#include "tools/tiles/cell_overlay.h"

#include "tools/target.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

/* An outline with more figures than this would be slow to draw, and too fine to read. */
#define MOST_FIGURES 20000
#define OUTLINE_BLUE 0xff1c71d8U

SpRectangle sp_cells_visible(const SpLevel *level, const SpLayer *layer, const SpOverlay *overlay)
{
    SpBox box = overlay->visible;
    SpCellPoint first = sp_cells_at(level, layer, (SpPoint){ box.left, box.top });
    SpCellPoint last =
        sp_cells_at(level, layer, (SpPoint){ sp_box_right(box), sp_box_bottom(box) });
    return sp_cells_clip(level, sp_cells_between(first, last));
}

void sp_overlay_mark_cells(SpToolbox *toolbox, const SpLayer *layer, SpMarkKind kind,
                           SpRectangle cells, SpOverlay *overlay)
{
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    SpRectangle inside = sp_cells_clip(level, cells);
    if ((kind == SP_MARK_CELLS || kind == SP_MARK_ERASE) && sp_target_is_refused(layer))
        kind = SP_MARK_REFUSED;
    if (inside.width > 0)
        sp_overlay_mark(overlay, kind, sp_cells_box(level, layer, inside));
}

void sp_overlay_label_size(SpToolbox *toolbox, const SpLayer *layer, SpRectangle bounds,
                           SpOverlay *overlay)
{
    if (bounds.width == 0)
        return;
    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    SpBox box = sp_cells_box(sp_toolbox_file(toolbox)->level, layer, bounds);
    g_snprintf(memory->label, sizeof memory->label, "%d × %d", bounds.width, bounds.height);
    sp_overlay_add_figure(
        overlay,
        (SpFigure){ SP_FIGURE_LABEL, SP_WHITE, { box.left, box.top }, .text = memory->label });
}

void sp_overlay_add_tiles(SpToolbox *toolbox, const SpLayer *layer, SpGrid *tiles,
                          const SpSheetNames *sheets, SpCellPoint place, SpOverlay *overlay)
{
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    const SpTileset **tilesets = sp_toolbox_ghost_sheets(toolbox);
    sp_catalog_resolve_sheets(sp_level_view_catalog(sp_toolbox_view(toolbox)), sheets, tilesets);

    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    sp_grid_free(memory->ghost);
    memory->ghost = tiles;

    SpBox box = sp_cells_box(level, NULL, (SpRectangle){ place.x, place.y, 1, 1 });
    SpDrawCommand command = {
        .kind = SP_DRAW_TILES,
        .color = SP_WHITE,
        .position = { box.left, box.top },
        .tiles = { tiles, tilesets, (int)box.width, (int)box.height },
    };
    sp_overlay_add_ghost(overlay, command, layer);
}

typedef struct {
    const SpGrid *shape;
    SpRectangle window; /* the cells of the shape to look at */
    SpBox first;        /* the shape's top left cell in the level */
    SpOverlay *overlay;
    guint limit; /* of the overlay's figures */
} Tracing;

/* `side` has no width or no height. */
static void add_side(const Tracing *tracing, SpRectangle side)
{
    SpBox cell = tracing->first;
    SpPoint from = { cell.left + side.x * cell.width, cell.top + side.y * cell.height };
    SpPoint to = { from.x + side.width * cell.width, from.y + side.height * cell.height };
    sp_overlay_add_figure(tracing->overlay, (SpFigure){ SP_FIGURE_LINE, OUTLINE_BLUE, from, to });
    sp_overlay_add_figure(tracing->overlay, (SpFigure){ SP_FIGURE_DASHES, SP_WHITE, from, to });
}

/* Counts a side's cells in `length` as the scan goes along it. Returns them just past its end. */
static int follow_side(int *length, bool goes_on)
{
    int ended = goes_on ? 0 : *length;
    *length = goes_on ? *length + 1 : 0;
    return ended;
}

/* False if it ran out of figures. */
static bool trace(const Tracing *tracing)
{
    SpRectangle window = tracing->window;
    int right = window.x + window.width;
    int bottom = window.y + window.height;
    g_autofree int *uprights = g_new0(int, window.width + 1);
    for (int y = window.y; y <= bottom; y++) {
        int level = 0;
        bool before = sp_grid_get(tracing->shape, window.x - 1, y) != 0;
        for (int x = window.x; x <= right; x++) {
            bool here = sp_grid_get(tracing->shape, x, y) != 0;
            bool above = sp_grid_get(tracing->shape, x, y - 1) != 0;
            int across = follow_side(&level, here != above && x < right);
            int down = follow_side(&uprights[x - window.x], here != before && y < bottom);
            if (across > 0)
                add_side(tracing, (SpRectangle){ x - across, y, across, 0 });
            if (down > 0)
                add_side(tracing, (SpRectangle){ x, y - down, 0, down });
            before = here;
        }
        if (tracing->overlay->figures->len > tracing->limit)
            return false;
    }
    return true;
}

void sp_overlay_outline_cells(SpToolbox *toolbox, const SpLayer *layer, const SpGrid *shape,
                              SpCellPoint place, SpOverlay *overlay)
{
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    guint start = overlay->figures->len;
    Tracing tracing = { shape, sp_cells_visible(level, layer, overlay),
                        sp_cells_box(level, layer, (SpRectangle){ place.x, place.y, 1, 1 }),
                        overlay, start + MOST_FIGURES };
    tracing.window.x -= place.x;
    tracing.window.y -= place.y;
    if (trace(&tracing))
        return;

    g_autoptr(GArray) runs = sp_runs_occupied(shape);
    SpRectangle bounds = sp_runs_bounds(runs);
    bounds.x += place.x;
    bounds.y += place.y;
    g_array_set_size(overlay->figures, start);
    sp_overlay_mark_cells(toolbox, layer, SP_MARK_RUBBER_BAND, bounds, overlay);
}

void sp_annotate_cell_selection(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    if (sp_level_view_cells(view) != NULL)
        sp_overlay_outline_cells(toolbox, sp_target_find(view, SP_LAYER_TILES),
                                 sp_level_view_cells(view), (SpCellPoint){ 0, 0 }, overlay);
}
