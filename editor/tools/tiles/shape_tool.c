/* Paints a rectangle, an ellipse or a line, which shows as a ghost until the button comes up. */
#include "base/words.h"
#include "tools/tiles/brush.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/tile_tools.h"

#include <stdlib.h>

typedef struct {
    SpLayer *layer;
    SpCellPoint start;
} Gesture;

/* To a square, or for a line to the nearest eighth of a turn. */
static SpCellPoint constrain(SpShape shape, SpCellPoint reach)
{
    int across = abs(reach.x);
    int down = abs(reach.y);
    if (shape == SP_SHAPE_LINE && across > 2 * down)
        return (SpCellPoint){ reach.x, 0 };
    if (shape == SP_SHAPE_LINE && down > 2 * across)
        return (SpCellPoint){ 0, reach.y };
    int side = MAX(across, down);
    return (SpCellPoint){ reach.x < 0 ? -side : side, reach.y < 0 ? -side : side };
}

static GArray *runs_of(const SpToolbox *toolbox, const Gesture *gesture, SpPointer pointer)
{
    SpToolOptions options = sp_toolbox_options(toolbox);
    SpCellPoint from = gesture->start;
    SpCellPoint cell = sp_cells_under(toolbox, gesture->layer, pointer);
    SpCellPoint reach = { cell.x - from.x, cell.y - from.y };
    if ((pointer.modifiers & SP_MODIFIER_SHIFT) != 0)
        reach = constrain(options.shape, reach);

    SpCellPoint to = { from.x + reach.x, from.y + reach.y };
    if ((pointer.modifiers & SP_MODIFIER_ALT) != 0)
        from = (SpCellPoint){ from.x - reach.x, from.y - reach.y };
    return sp_runs_shape(options.shape, options.shape_hollow, from, to);
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    Gesture gesture = { sp_brush_claim_layer(toolbox) };
    gesture.start = sp_cells_under(toolbox, gesture.layer, pointer);
    return gesture.layer != NULL ? g_memdup2(&gesture, sizeof gesture) : NULL;
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const char *const step_names[] = {
        [SP_SHAPE_RECTANGLE] = _("Paint rectangle"),
        [SP_SHAPE_ELLIPSE] = _("Paint ellipse"),
        [SP_SHAPE_LINE] = _("Paint line"),
    };
    const Gesture *gesture = data;
    g_autoptr(GArray) runs = runs_of(toolbox, gesture, pointer);
    sp_toolbox_name_step(toolbox, step_names[sp_toolbox_options(toolbox).shape]);
    sp_brush_paint(toolbox, gesture->layer, runs, sp_runs_corner(runs));
    sp_brush_finish(toolbox);
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    Gesture possible = { sp_brush_target(toolbox) };
    possible.start = sp_cells_under(toolbox, possible.layer, pointer);
    const Gesture *gesture = data != NULL ? data : &possible;

    g_autoptr(GArray) runs = runs_of(toolbox, gesture, pointer);
    overlay->cursor = SP_CURSOR_CROSSHAIR;
    sp_brush_preview(toolbox, gesture->layer, runs, sp_runs_corner(runs), overlay);
    sp_overlay_mark_cells(toolbox, gesture->layer, SP_MARK_CELLS, sp_runs_bounds(runs), overlay);
    if (data != NULL)
        sp_overlay_label_size(toolbox, gesture->layer, sp_runs_bounds(runs), overlay);
}

const SpTool sp_shape_tool = {
    .info = { "shape", N_("Shape"),
              N_("Drag out a shape. Shift makes it regular, and Alt draws it from the middle."),
              'p', SP_TOOL_FOR_STAMP },
    .step_name = N_("Paint shape"),
    .press = press,
    .release = release,
    .free_gesture = g_free,
    .preview = preview,
};
