/* Takes a stamp or a Def from the level. It has no button: the painting tools hand it their
 * secondary one.
 */
#include "base/words.h"
#include "tools/target.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_tools.h"

typedef struct {
    const SpLayer *layer;
    SpCellPoint start;
} Gesture;

static void take_piece(SpToolbox *toolbox, SpPointer pointer)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpCellPoint cell = sp_cells_under(toolbox, sp_target_find(view, SP_LAYER_OBJECTS), pointer);
    g_autoptr(GPtrArray) stack = sp_pieces_at(view, cell);
    guint next = 0;

    /* Taking again reaches the one beneath. */
    for (guint i = 0; i + 1 < stack->len; i++) {
        if (((const SpPlacement *)stack->pdata[i])->type == sp_toolbox_type(toolbox))
            next = i + 1;
    }
    if (stack->len > 0)
        sp_toolbox_keep_type(toolbox, ((const SpPlacement *)stack->pdata[next])->type);
    else
        sp_toolbox_say(toolbox, "There is no object in this cell");
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    if (sp_pieces_are_in_hand(toolbox)) {
        take_piece(toolbox, pointer);
        return NULL;
    }
    Gesture gesture = { sp_target_find(sp_toolbox_view(toolbox), SP_LAYER_TILES) };
    gesture.start = sp_cells_under(toolbox, gesture.layer, pointer);
    return gesture.layer != NULL ? g_memdup2(&gesture, sizeof gesture) : NULL;
}

/* NULL if the layer has no tile between the two points. */
static SpStamp *capture(const SpLevel *level, const SpLayer *layer, SpCellPoint start, SpPoint end)
{
    SpRectangle cells =
        sp_cells_clip(level, sp_cells_between(start, sp_cells_at(level, layer, end)));
    if (cells.width == 0)
        return NULL;
    g_autoptr(SpStamp) stamp = sp_stamp_new_from_layer(level, layer, cells);
    return sp_grid_count(stamp->grid) > 0 ? g_steal_pointer(&stamp) : NULL;
}

/* The topmost tile that shows at the point, or NULL. */
static SpStamp *pick_from_any_layer(const SpLevel *level, SpPoint point)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    SpStamp *stamp = NULL;
    for (guint i = layers->len; stamp == NULL && i-- > 0;) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind == SP_LAYER_TILES && !sp_layer_effective_settings(layer).hidden)
            stamp = capture(level, layer, sp_cells_at(level, layer, point), point);
    }
    return stamp;
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    SpCellPoint end = sp_cells_at(level, gesture->layer, pointer.position);
    SpStamp *stamp = capture(level, gesture->layer, gesture->start, pointer.position);
    if (stamp == NULL && end.x == gesture->start.x && end.y == gesture->start.y)
        stamp = pick_from_any_layer(level, pointer.position);

    if (stamp != NULL)
        sp_toolbox_keep_stamp(toolbox, stamp);
    else
        sp_toolbox_say(toolbox, "The layer “%s” has no tiles there", gesture->layer->settings.name);
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    const Gesture *gesture = data;
    SpCellPoint end = sp_cells_under(toolbox, gesture->layer, pointer);
    sp_overlay_mark_cells(toolbox, gesture->layer, SP_MARK_RUBBER_BAND,
                          sp_cells_between(gesture->start, end), overlay);
}

static const SpTool capture_tool = {
    .step_name = N_("Take tiles"),
    .press = press,
    .release = release,
    .free_gesture = g_free,
    .preview = preview,
};

const SpTool *sp_tool_for_press(const SpToolbox *toolbox, const SpTool *chosen, SpButton button,
                                unsigned modifiers)
{
    bool places_pieces = chosen == &sp_place_tool && sp_pieces_are_in_hand(toolbox);
    if (button != SP_BUTTON_SECONDARY)
        return places_pieces && sp_pieces_brush(toolbox) != NULL ? &sp_stamp_tool : chosen;
    if (chosen->info.subject != SP_TOOL_FOR_STAMP && !places_pieces)
        return chosen;

    bool inverted = (modifiers & SP_MODIFIER_CONTROL) != 0;
    return sp_toolbox_options(toolbox).right_click_erases && !inverted ? &sp_eraser_tool
                                                                       : &capture_tool;
}
