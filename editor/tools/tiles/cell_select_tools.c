/* Selects cells by a rectangle or by their tile. Either tool drags the selected tiles elsewhere. */
#include "base/words.h"
#include "tools/target.h"
#include "tools/tiles/cell_mask.h"
#include "tools/tiles/cell_moves.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/tile_tools.h"

#define COMBINING (SP_MODIFIER_SHIFT | SP_MODIFIER_CONTROL)

typedef struct {
    const SpLayer *layer; /* may be NULL */
    SpPointer start;
    bool on_selection; /* a drag moves it */
    bool dragged;
} Gesture;

static bool grabs_selection(const SpToolbox *toolbox, const SpLayer *layer, SpPointer pointer)
{
    const SpGrid *selection = sp_level_view_cells(sp_toolbox_view(toolbox));
    SpCellPoint cell = sp_cells_under(toolbox, layer, pointer);
    return layer != NULL && selection != NULL && (pointer.modifiers & COMBINING) == 0 &&
           sp_grid_get(selection, cell.x, cell.y) != 0;
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    if (pointer.button == SP_BUTTON_SECONDARY) {
        sp_level_view_select_cells(sp_toolbox_view(toolbox), NULL);
        return NULL;
    }
    Gesture *gesture = g_new0(Gesture, 1);
    gesture->layer = sp_target_find(sp_toolbox_view(toolbox), SP_LAYER_TILES);
    gesture->start = pointer;
    gesture->on_selection = grabs_selection(toolbox, gesture->layer, pointer);
    return gesture;
}

static void drag(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    Gesture *gesture = data;
    gesture->dragged = gesture->dragged || sp_pointer_has_left(pointer, gesture->start.position);
}

static bool is_moving(const SpToolbox *toolbox, const Gesture *gesture)
{
    return gesture->on_selection && gesture->dragged &&
           sp_level_view_cells(sp_toolbox_view(toolbox)) != NULL;
}

static SpCellPoint distance_of(const SpToolbox *toolbox, const Gesture *gesture, SpPointer pointer)
{
    SpCellPoint from = sp_cells_under(toolbox, gesture->layer, gesture->start);
    SpCellPoint to = sp_cells_under(toolbox, gesture->layer, pointer);
    return (SpCellPoint){ to.x - from.x, to.y - from.y };
}

static SpRectangle band_of(const SpToolbox *toolbox, const Gesture *gesture, SpPointer pointer)
{
    return sp_cells_clip(sp_toolbox_file(toolbox)->level,
                         sp_cells_between(sp_cells_under(toolbox, gesture->layer, gesture->start),
                                          sp_cells_under(toolbox, gesture->layer, pointer)));
}

static void drop(SpToolbox *toolbox, const Gesture *gesture, SpPointer pointer)
{
    bool copy = (pointer.modifiers & (SP_MODIFIER_CONTROL | SP_MODIFIER_ALT)) != 0;
    SpLayer *layer = sp_target_claim(toolbox, SP_LAYER_TILES);
    if (layer == NULL)
        return;
    sp_toolbox_name_step(toolbox, copy ? _("Copy tiles") : _("Move tiles"));
    sp_cell_selection_move(toolbox, layer, distance_of(toolbox, gesture, pointer), copy);
}

/* Shift adds the runs to the selection, Ctrl takes them from it, and both keep what they share. */
static void combine(SpToolbox *toolbox, const GArray *runs, unsigned modifiers)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    const SpGrid *old = sp_level_view_cells(view);
    unsigned mode = modifiers & COMBINING;
    g_autoptr(SpGrid) empty = sp_cells_new_grid(sp_toolbox_file(toolbox)->level);
    if (old == NULL)
        old = empty;

    bool keeps = mode == SP_MODIFIER_SHIFT || mode == SP_MODIFIER_CONTROL;
    SpGrid *selection = sp_grid_copy(keeps ? old : empty);
    sp_runs_set(runs, selection, mode == SP_MODIFIER_CONTROL ? 0 : 1);
    if (mode == COMBINING)
        sp_cell_mask_restore(old, empty, selection);
    sp_level_view_select_cells(view, selection);
}

static void release_rectangle(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    if (is_moving(toolbox, gesture)) {
        drop(toolbox, gesture, pointer);
        return;
    }
    bool clears = !gesture->dragged && (gesture->start.modifiers & COMBINING) == 0 &&
                  sp_level_view_cells(sp_toolbox_view(toolbox)) != NULL;
    g_autoptr(GArray) runs = sp_runs_new();
    if (!clears)
        sp_runs_add_rectangle(runs, band_of(toolbox, gesture, pointer));
    combine(toolbox, runs, gesture->start.modifiers);
}

static void release_wand(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    if (is_moving(toolbox, gesture)) {
        drop(toolbox, gesture, pointer);
        return;
    }
    if (gesture->layer == NULL) {
        sp_toolbox_say(toolbox, "This level has no tiles to select");
        return;
    }
    const SpGrid *grid = gesture->layer->grid;
    SpCellPoint cell = sp_cells_under(toolbox, gesture->layer, gesture->start);
    bool inside = band_of(toolbox, gesture, gesture->start).width > 0;
    g_autoptr(GArray) runs = inside && sp_toolbox_options(toolbox).wand_everywhere
                                 ? sp_runs_equal_to(grid, sp_grid_get(grid, cell.x, cell.y))
                                 : sp_runs_flood(grid, cell, G_MAXSIZE);
    combine(toolbox, runs, gesture->start.modifiers);
}

static void preview_pointer(SpToolbox *toolbox, const void *data, SpPointer pointer,
                            SpOverlay *overlay)
{
    const Gesture *gesture = data;
    const SpLayer *layer = sp_target_find(sp_toolbox_view(toolbox), SP_LAYER_TILES);
    SpCellPoint cell = sp_cells_under(toolbox, layer, pointer);
    if (gesture != NULL && is_moving(toolbox, gesture)) {
        overlay->cursor = SP_CURSOR_MOVE;
        sp_cell_selection_preview_move(toolbox, gesture->layer,
                                       distance_of(toolbox, gesture, pointer), overlay);
    } else if (grabs_selection(toolbox, layer, pointer)) {
        overlay->cursor = SP_CURSOR_MOVE;
    } else {
        overlay->cursor = SP_CURSOR_CROSSHAIR;
        sp_overlay_mark_cells(toolbox, layer, SP_MARK_HOVERED, sp_cells_between(cell, cell),
                              overlay);
    }
}

static void preview_rectangle(SpToolbox *toolbox, const void *data, SpPointer pointer,
                              SpOverlay *overlay)
{
    const Gesture *gesture = data;
    if (gesture == NULL || gesture->on_selection) {
        preview_pointer(toolbox, gesture, pointer, overlay);
        return;
    }
    SpRectangle band = band_of(toolbox, gesture, pointer);
    overlay->cursor = SP_CURSOR_CROSSHAIR;
    sp_overlay_mark_cells(toolbox, gesture->layer, SP_MARK_RUBBER_BAND, band, overlay);
    sp_overlay_label_size(toolbox, gesture->layer, band, overlay);
}

const SpTool sp_cell_select_tool = {
    .info = { "select-tiles", N_("Select Tiles"),
              N_("Drag to select: Shift adds, Ctrl subtracts. Drag that to move it; Alt copies."),
              'r', SP_TOOL_FOR_TILES },
    .step_name = N_("Move tiles"),
    .press = press,
    .drag = drag,
    .release = release_rectangle,
    .free_gesture = g_free,
    .preview = preview_rectangle,
};

const SpTool sp_wand_tool = {
    .info = { "wand", N_("Wand"),
              N_("Click to select equal tiles: Shift adds and Ctrl subtracts. Drag them to move."),
              'w', SP_TOOL_FOR_TILES },
    .step_name = N_("Move tiles"),
    .press = press,
    .drag = drag,
    .release = release_wand,
    .free_gesture = g_free,
    .preview = preview_pointer,
};
