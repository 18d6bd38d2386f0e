/* Paints with the armed stamp along a drag, or in a line or ring from where the last one ended. */
#include "base/words.h"
#include "tools/tiles/brush.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

/* Stamps are laid edge to edge from the first, so that a large one does not smear over itself. A
 * step is a place among them. */
typedef struct {
    SpLayer *layer;
    SpRectangle first;
    SpCellPoint step;
} Gesture;

/* The pointer holds a stamp by its middle. At random it paints single cells. */
static SpRectangle footprint(const SpToolbox *toolbox, SpCellPoint cell)
{
    const SpStamp *stamp = sp_toolbox_stamp(toolbox);
    if (stamp == NULL || sp_toolbox_options(toolbox).random || sp_pieces_brush(toolbox) != NULL)
        return (SpRectangle){ cell.x, cell.y, 1, 1 };
    int width = stamp->grid->width;
    int height = stamp->grid->height;
    return (SpRectangle){ cell.x - (width - 1) / 2, cell.y - (height - 1) / 2, width, height };
}

static SpCellPoint step_at(const Gesture *gesture, SpCellPoint cell)
{
    SpRectangle first = gesture->first;
    return (SpCellPoint){ sp_floor_divide(cell.x - first.x, first.width),
                          sp_floor_divide(cell.y - first.y, first.height) };
}

static SpRectangle cells_of_step(const Gesture *gesture, SpCellPoint step)
{
    SpRectangle cells = gesture->first;
    cells.x += step.x * cells.width;
    cells.y += step.y * cells.height;
    return cells;
}

/* Moves the gesture on to `cell`, and returns the cells on the way; or, for a ring, those around
 * where it was. */
static GArray *advance(Gesture *gesture, SpCellPoint cell, bool ring)
{
    SpCellPoint from = gesture->step;
    SpCellPoint to = step_at(gesture, cell);
    if (ring)
        from = (SpCellPoint){ 2 * from.x - to.x, 2 * from.y - to.y };
    g_autoptr(GArray) steps =
        sp_runs_shape(ring ? SP_SHAPE_ELLIPSE : SP_SHAPE_LINE, true, from, to);

    GArray *runs = sp_runs_new();
    for (guint i = 0; i < steps->len; i++) {
        SpRun row = g_array_index(steps, SpRun, i);
        SpRectangle cells = cells_of_step(gesture, (SpCellPoint){ row.x, row.y });
        cells.width *= row.length;
        sp_runs_add_rectangle(runs, cells);
    }
    gesture->step = to;
    return runs;
}

/* Sets the gesture up, and returns the cells that a press paints. */
static GArray *begin(SpToolbox *toolbox, Gesture *gesture, SpPointer pointer)
{
    const SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    SpCellPoint cell = sp_cells_under(toolbox, gesture->layer, pointer);
    bool joins = memory->has_last_cell && (pointer.modifiers & SP_MODIFIER_SHIFT) != 0;
    gesture->first = footprint(toolbox, joins ? memory->last_cell : cell);
    return advance(gesture, cell, joins && (pointer.modifiers & SP_MODIFIER_CONTROL) != 0);
}

static SpCellPoint origin_of(const Gesture *gesture)
{
    return (SpCellPoint){ gesture->first.x, gesture->first.y };
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    Gesture gesture = { sp_brush_claim_layer(toolbox) };
    if (gesture.layer == NULL)
        return NULL;
    g_autoptr(GArray) runs = begin(toolbox, &gesture, pointer);
    sp_brush_paint(toolbox, gesture.layer, runs, origin_of(&gesture));
    return g_memdup2(&gesture, sizeof gesture);
}

static void drag(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    Gesture *gesture = data;
    SpCellPoint before = gesture->step;
    g_autoptr(GArray) runs =
        advance(gesture, sp_cells_under(toolbox, gesture->layer, pointer), false);
    if (gesture->step.x != before.x || gesture->step.y != before.y)
        sp_brush_paint(toolbox, gesture->layer, runs, origin_of(gesture));
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    SpRectangle last = cells_of_step(gesture, gesture->step);
    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    memory->has_last_cell = true;
    memory->last_cell =
        (SpCellPoint){ last.x + (last.width - 1) / 2, last.y + (last.height - 1) / 2 };
    sp_brush_finish(toolbox);
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    const Gesture *gesture = data;
    Gesture possible = { sp_brush_target(toolbox) };
    if (gesture == NULL) {
        g_autoptr(GArray) runs = begin(toolbox, &possible, pointer);
        sp_brush_preview(toolbox, possible.layer, runs, origin_of(&possible), overlay);
        gesture = &possible;
    }
    sp_overlay_mark_cells(toolbox, gesture->layer, SP_MARK_CELLS,
                          cells_of_step(gesture, gesture->step), overlay);
}

const SpTool sp_stamp_tool = {
    .info = { "stamp", N_("Stamp"),
              N_("Drag to paint. Shift+click draws a line. Right-click or right-drag takes tiles."),
              'b', SP_TOOL_FOR_STAMP },
    .step_name = N_("Paint tiles"),
    .press = press,
    .drag = drag,
    .release = release,
    .free_gesture = g_free,
    .preview = preview,
};
