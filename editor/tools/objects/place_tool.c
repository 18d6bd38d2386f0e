/* Places the armed Def. Until the button is released it only shows what it will add. The pieces of
 * a board are painted instead, by the stamp tool. */
#include "base/words.h"
#include "scene/look.h"
#include "tools/objects/place_plan.h"
#include "tools/objects/placing.h"
#include "tools/target.h"
#include "tools/tool.h"

typedef struct {
    SpPoint start;
    SpLayer *layer;
} Gesture;

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    if (pointer.button != SP_BUTTON_PRIMARY)
        return NULL;
    Gesture gesture = { pointer.position, sp_placing_claim_layer(toolbox) };
    return gesture.layer != NULL ? g_memdup2(&gesture, sizeof gesture) : NULL;
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    const SpType *type = sp_placing_type(toolbox);
    g_auto(SpPlacePlan) plan =
        sp_place_plan(toolbox, type, gesture->layer, gesture->start, pointer);
    g_autoptr(GArray) positions = sp_place_plan_positions(&plan);
    g_autoptr(GPtrArray) added = sp_placing_add(toolbox, gesture->layer, positions, &plan.values);
    if (added == NULL)
        return;

    g_autofree char *name = plan.count == 1
                                ? g_strdup_printf(_("Place %s"), type->id)
                                : g_strdup_printf(_("Place %u × %s"), plan.count, type->id);
    sp_toolbox_name_step(toolbox, name);
    sp_level_view_select(sp_toolbox_view(toolbox), added);
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    const Gesture *gesture = data;
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const SpType *type = sp_placing_type(toolbox);
    overlay->cursor = SP_CURSOR_CROSSHAIR;
    if (type == NULL)
        return;

    const SpLayer *layer = sp_target_find(view, SP_LAYER_OBJECTS);
    g_auto(SpPlacePlan) plan = sp_place_plan(
        toolbox, type, layer, gesture != NULL ? gesture->start : pointer.position, pointer);
    SpPlacement ghost = { .type = type->id, .position = plan.position, .values = plan.values };
    SpProperties properties;
    SpLook look = sp_look_of_placement(&ghost, sp_level_view_surroundings(view), &properties);
    SpPoint shift = sp_layer_shift(layer);
    SpBox box = sp_box_moved(sp_properties_bounds(&properties), shift.x, shift.y);
    if (sp_target_is_refused(layer) || !sp_placing_is_possible(type)) {
        sp_overlay_mark(overlay, SP_MARK_REFUSED, box);
        return;
    }

    /* The scripted preview has the Def's own size, so it does not suit a box that is dragged out.
     */
    const SpPlacingPreview *drawn =
        plan.values.count == 0 ? sp_placing_preview(toolbox, plan.position) : NULL;
    for (guint i = 0; i < plan.count; i++) {
        SpPoint distance = { plan.stride.x * i, plan.stride.y * i };
        SpDrawCommand command;

        sp_overlay_mark(overlay, SP_MARK_CELLS, sp_box_moved(box, distance.x, distance.y));
        if (drawn != NULL && drawn->commands != NULL) {
            sp_placing_add_ghost(drawn, layer, distance, overlay);
        } else if (sp_look_command(&look, &command)) {
            command.position.x += distance.x;
            command.position.y += distance.y;
            sp_overlay_add_ghost(overlay, command, layer);
        }
    }
    if (drawn != NULL)
        sp_placing_add_error(drawn, box, overlay);
}

const SpTool sp_place_tool = {
    .info = { "place", N_("Place"),
              N_("Click to place the object chosen in the palette; drag for a row, or for an "
                 "area’s size. Ctrl inverts snapping."),
              'v' },
    .step_name = N_("Place object"),
    .press = press,
    .release = release,
    .free_gesture = g_free,
    .preview = preview,
};
