/* Erases tiles or pieces along a drag, or a whole rectangle with the secondary button. */
#include "base/words.h"
#include "tools/target.h"
#include "tools/tiles/cell_mask.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

typedef struct {
    bool rectangle;
    bool all_layers;
    SpLayer *layer;
    SpCellPoint anchor; /* the rectangle's first corner, or the cell erased last */
    SpGrid *peeled;     /* the cells that have lost a piece; NULL when erasing tiles */
} Gesture;

static void free_gesture(void *data)
{
    Gesture *gesture = data;
    g_clear_pointer(&gesture->peeled, sp_grid_free);
    g_free(gesture);
}

static void erase_to(SpToolbox *toolbox, Gesture *gesture, SpPointer pointer)
{
    SpCellPoint end = sp_cells_under(toolbox, gesture->layer, pointer);
    SpShape shape = gesture->rectangle ? SP_SHAPE_RECTANGLE : SP_SHAPE_LINE;
    g_autoptr(GArray) runs = sp_runs_shape(shape, false, gesture->anchor, end);
    gesture->anchor = end;
    if (gesture->peeled != NULL) {
        sp_pieces_erase(toolbox, runs, gesture->all_layers, gesture->peeled);
        return;
    }

    g_autoptr(GPtrArray) layers = sp_level_list_layers(sp_toolbox_file(toolbox)->level);
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        bool open = layer->kind == SP_LAYER_TILES && !sp_target_is_refused(layer);
        if (layer == gesture->layer || (gesture->all_layers && open)) {
            SpGrid *grid = sp_grid_copy(layer->grid);
            sp_runs_set(runs, grid, 0);
            sp_cell_mask_apply(toolbox, layer, grid);
        }
    }
}

static void drag(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    Gesture *gesture = data;
    if (!gesture->rectangle)
        erase_to(toolbox, gesture, pointer);
}

static SpCellPoint start_of_line(SpToolbox *toolbox, SpCellPoint cell, SpPointer pointer)
{
    const SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    bool joins = memory->has_last_cell && (pointer.modifiers & SP_MODIFIER_SHIFT) != 0;
    return joins ? memory->last_cell : cell;
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    SpLayerKind kind = sp_pieces_or_tiles(toolbox);
    if (sp_target_find(sp_toolbox_view(toolbox), kind) == NULL) {
        sp_toolbox_say(toolbox, kind == SP_LAYER_TILES ? N_("This level has no tiles to erase")
                                                       : N_("This level has no objects to erase"));
        return NULL;
    }
    SpLayer *layer = sp_target_claim(toolbox, kind);
    if (layer == NULL)
        return NULL;

    /* For a painting tool, the secondary button is the plain way to erase. */
    bool chosen = sp_toolbox_tool(toolbox) == &sp_eraser_tool.info;
    Gesture *gesture = g_new0(Gesture, 1);
    gesture->rectangle = chosen && pointer.button == SP_BUTTON_SECONDARY;
    gesture->all_layers = (pointer.modifiers & SP_MODIFIER_CONTROL) != 0;
    gesture->layer = layer;
    if (kind == SP_LAYER_OBJECTS)
        gesture->peeled = sp_cells_new_grid(sp_toolbox_file(toolbox)->level);
    gesture->anchor = sp_cells_under(toolbox, layer, pointer);
    if (!gesture->rectangle)
        gesture->anchor = start_of_line(toolbox, gesture->anchor, pointer);
    drag(toolbox, gesture, pointer);
    return gesture;
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    Gesture *gesture = data;
    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    erase_to(toolbox, gesture, pointer);
    memory->has_last_cell = true;
    memory->last_cell = gesture->anchor;
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    const Gesture *gesture = data;
    const SpLayer *layer =
        gesture != NULL ? gesture->layer
                        : sp_target_find(sp_toolbox_view(toolbox), sp_pieces_or_tiles(toolbox));
    SpCellPoint cell = sp_cells_under(toolbox, layer, pointer);
    if (gesture != NULL) {
        sp_overlay_mark_cells(toolbox, layer, SP_MARK_ERASE,
                              sp_cells_between(gesture->anchor, cell), overlay);
        return;
    }
    g_autoptr(GArray) line = sp_cells_line(start_of_line(toolbox, cell, pointer), cell);
    for (guint i = 0; i < line->len; i++) {
        cell = g_array_index(line, SpCellPoint, i);
        sp_overlay_mark_cells(toolbox, layer, SP_MARK_ERASE, sp_cells_between(cell, cell), overlay);
    }
}

const SpTool sp_eraser_tool = {
    .info = { "eraser", N_("Eraser"),
              N_("Drag to erase. Right-drag erases a rectangle, Shift+click a line, and Ctrl all "
                 "layers."),
              'e', SP_TOOL_FOR_TILES },
    .step_name = N_("Erase tiles"),
    .press = press,
    .drag = drag,
    .release = release,
    .free_gesture = free_gesture,
    .preview = preview,
};
