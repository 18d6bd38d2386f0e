/* Repeats the stamp over an area of equal cells, or over the selection. */
#include "base/words.h"
#include "tools/tiles/brush.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_tools.h"

/* `layer` may be NULL. An area of more than `most` cells comes back empty. */
static GArray *runs_of(SpToolbox *toolbox, const SpLayer *layer, SpPointer pointer, size_t most)
{
    const SpGrid *selection = sp_level_view_cells(sp_toolbox_view(toolbox));
    if (selection != NULL && (pointer.modifiers & SP_MODIFIER_SHIFT) != 0)
        return sp_runs_occupied(selection);
    if (sp_pieces_brush(toolbox) != NULL)
        return sp_runs_flood(sp_pieces_likeness(toolbox), sp_cells_under(toolbox, layer, pointer),
                             most);
    if (layer == NULL)
        return sp_runs_new();
    return sp_runs_flood(layer->grid, sp_cells_under(toolbox, layer, pointer), most);
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    SpLayer *layer = sp_brush_claim_layer(toolbox);
    if (layer == NULL)
        return NULL;
    g_autoptr(GArray) runs = runs_of(toolbox, layer, pointer, G_MAXSIZE);
    if (runs->len == 0)
        return NULL;
    sp_brush_paint(toolbox, layer, runs, sp_runs_corner(runs));
    sp_brush_finish(toolbox);
    return g_new0(bool, 1); /* nothing is left to do, but the step must stay open */
}

static void preview(SpToolbox *toolbox, const void *gesture, SpPointer pointer, SpOverlay *overlay)
{
    const SpLayer *layer = sp_brush_target(toolbox);
    SpCellPoint cell = sp_cells_under(toolbox, layer, pointer);
    if (gesture == NULL) {
        g_autoptr(GArray) runs = runs_of(toolbox, layer, pointer, SP_MOST_GHOST_CELLS);
        sp_brush_preview(toolbox, layer, runs, sp_runs_corner(runs), overlay);
    }
    sp_overlay_mark_cells(toolbox, layer, SP_MARK_CELLS, sp_cells_between(cell, cell), overlay);
}

const SpTool sp_fill_tool = {
    .info = { "fill", N_("Fill"),
              N_("Click to fill an area of equal tiles. Shift+click fills the selection."), 'f',
              SP_TOOL_FOR_STAMP },
    .step_name = N_("Fill tiles"),
    .press = press,
    .free_gesture = g_free,
    .preview = preview,
};
