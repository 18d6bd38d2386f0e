/* Reset states on the canvas: a ghost where an object will come back, which can be dragged. */
#include "tools/details/details.h"

#include "base/text.h"
#include "base/words.h"
#include "document/edits/edit_states.h"
#include "scene/look.h"
#include "tools/objects/picking.h"
#include "tools/objects/placed.h"
#include "tools/objects/survey.h"
#include "tools/target.h"
#include "tools/tool.h"

#define RESET_COLOR 0xffdc8addU

typedef struct {
    SpPlacedObject placed, reset;
} Pair;

static bool states_differ(const Pair *pair)
{
    const SpAttributes *values = &pair->placed.placement->reset->attributes;
    if (pair->placed.type != pair->reset.type)
        return true;
    for (guint i = 0; i < values->count; i++) {
        const SpProperty *property =
            sp_type_find_property(pair->placed.type, values->items[i].name);
        if (property != NULL &&
            !sp_value_equal(property->type, sp_placed_object_value(&pair->placed, property),
                            sp_placed_object_value(&pair->reset, property)))
            return true;
    }
    return false;
}

/* One that only a script resets shows its ghost while it is selected. */
static bool find_ghost(const SpLevelView *view, SpPlacement *placement, Pair *pair)
{
    return placement->reset != NULL &&
           sp_placed_object_get(&pair->placed, view, placement, SP_STATE_PLACED) &&
           sp_placed_object_get(&pair->reset, view, placement, SP_STATE_RESET) &&
           (pair->placed.properties.out_of_range == SP_OUT_OF_RANGE_RESET ||
            sp_level_view_is_selected(view, placement)) &&
           states_differ(pair);
}

static bool is_elsewhere(const Pair *pair)
{
    return pair->placed.properties.x != pair->reset.properties.x ||
           pair->placed.properties.y != pair->reset.properties.y;
}

static void draw_ghost(SpOverlay *overlay, const SpLevelView *view, const Pair *pair)
{
    const SpPlacedObject *reset = &pair->reset;
    SpBox placed = sp_placed_object_bounds(&pair->placed);
    SpBox ghost = sp_placed_object_bounds(reset);
    if (!sp_box_overlaps(sp_box_grown(sp_box_union(placed, ghost), 64), overlay->visible))
        return;

    SpLook look = { sp_level_view_catalog(view), reset->type, &reset->properties,
                    sp_type_find_animation(reset->type, reset->properties.animation) };
    SpDrawCommand command;
    if (sp_look_command(&look, &command))
        sp_overlay_add_ghost(overlay, command, reset->placement->layer);
    sp_overlay_add_outline(overlay, SP_FIGURE_DASHES, RESET_COLOR, ghost);
    sp_overlay_add_figure(overlay, (SpFigure){ SP_FIGURE_DASHES, RESET_COLOR, sp_box_centre(placed),
                                               sp_box_centre(ghost) });
    if (is_elsewhere(pair) && sp_level_view_is_selected(view, reset->placement)) {
        sp_overlay_add_figure(overlay, (SpFigure){ SP_FIGURE_LABEL,
                                                   RESET_COLOR,
                                                   { ghost.left, ghost.top },
                                                   .text = _("reset") });
    }
}

void sp_annotate_resets(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *shown = sp_survey_with(view, SP_TRAIT_HAS_RESET);

    for (guint i = 0; i < shown->len; i++) {
        Pair pair;
        if (find_ghost(view, shown->pdata[i], &pair))
            draw_ghost(overlay, view, &pair);
    }
}

/* The state is where the reset position was at the press, less the handle's position. */
static void *begin(SpToolbox *toolbox, const SpDragHandle *handle, SpPointer pointer)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    SpPlacedObject reset;
    SpPoint *grip = g_new(SpPoint, 1);

    g_ptr_array_add(one, handle->placement);
    sp_level_view_select(view, one);
    sp_placed_object_get(&reset, view, handle->placement, SP_STATE_RESET);

    /* A new ghost is drawn out of the handle by its middle. */
    SpPoint held =
        handle->area.width > 0 ? handle->position : sp_box_centre(sp_placed_object_bounds(&reset));
    *grip = (SpPoint){ reset.properties.x - held.x, reset.properties.y - held.y };
    return grip;
}

static void drag(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPoint target,
                 SpPointer pointer)
{
    const SpPoint *grip = state;
    SpPlacement *placement = handle->placement;
    SpPoint home = placement->position;
    SpPlacedObject placed;
    sp_placed_object_get(&placed, sp_toolbox_view(toolbox), placement, SP_STATE_PLACED);

    SpPoint pixels = { target.x + grip->x - placed.properties.x,
                       target.y + grip->y - placed.properties.y };
    SpPoint offset = sp_placed_object_snap(&placed, toolbox, pixels, pointer);
    bool at_home = offset.x == 0 && offset.y == 0;
    char text[SP_NUMBER_TEXT_SIZE];

    sp_toolbox_set_value(toolbox, placement, SP_STATE_RESET, "x",
                         at_home ? NULL : sp_number_format(home.x + offset.x, text));
    sp_toolbox_set_value(toolbox, placement, SP_STATE_RESET, "y",
                         at_home ? NULL : sp_number_format(home.y + offset.y, text));
}

static void click(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPointer pointer)
{
    if (handle->area.width > 0)
        sp_level_view_set_state(sp_toolbox_view(toolbox), SP_STATE_RESET);
    else
        sp_toolbox_say(toolbox, "Drag this to where the object should come back after a reset");
}

void sp_offer_reset_handles(SpToolbox *toolbox, double zoom, GArray *handles)
{
    static const SpDragHandleClass moving = { N_("Move Reset State"), begin, drag, click, g_free };
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *selection = sp_level_view_selection(view);
    g_autoptr(GPtrArray) shown =
        g_ptr_array_copy((GPtrArray *)sp_survey_with(view, SP_TRAIT_HAS_RESET), NULL, NULL);

    if (selection->len == 1 && ((const SpPlacement *)selection->pdata[0])->reset == NULL)
        g_ptr_array_add(shown, selection->pdata[0]);
    for (guint i = 0; i < shown->len; i++) {
        SpPlacement *placement = shown->pdata[i];
        SpDragHandle handle = { &moving, .figure = SP_FIGURE_ROUND_HANDLE, .color = RESET_COLOR,
                                .cursor = SP_CURSOR_GRAB, .placement = placement };
        Pair pair;

        if (find_ghost(view, placement, &pair) && is_elsewhere(&pair)) {
            handle.area = sp_placed_object_bounds(&pair.reset);
            handle.position = sp_box_centre(handle.area);
        } else if (selection->len == 1 && selection->pdata[0] == placement &&
                   sp_placed_object_get(&pair.placed, view, placement, SP_STATE_PLACED) &&
                   pair.placed.properties.out_of_range == SP_OUT_OF_RANGE_RESET) {
            SpBox outline = sp_pick_outline(placement, sp_level_view_surroundings(view));
            handle.position = sp_side_handle_position(outline, zoom, -1);
        } else {
            continue;
        }
        if (sp_layer_obstacle(placement->layer) == NULL)
            g_array_append_val(handles, handle);
    }
}

/* Comments inside a <reset> stay. */
static void clear_values(SpPlacement *version)
{
    SpElement *old = g_steal_pointer(&version->reset);
    version->reset = old != NULL ? sp_element_copy(old) : sp_element_new("reset");
    sp_attributes_clear(&version->reset->attributes);
    g_clear_pointer(&old, sp_element_unref);
}

static void store_values(SpPlacement *version, const SpType *type)
{
    char text[SP_NUMBER_TEXT_SIZE];

    sp_element_set(version->reset, "x", sp_number_format(version->position.x, text));
    sp_element_set(version->reset, "y", sp_number_format(version->position.y, text));
    if (type != NULL && sp_type_find_property(type, "flip_x") != NULL)
        sp_element_set(version->reset, "flip_x", type->defaults.flip_x ? "true" : "false");
    for (guint i = 0; i < version->values.count; i++) {
        const SpAttribute *value = &version->values.items[i];
        if (type == NULL || sp_type_find_property(type, value->name) != NULL)
            sp_element_set(version->reset, value->name, value->text);
    }
}

static void rewrite_resets(SpToolbox *toolbox, const char *step, bool store)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpDocument *document = sp_level_view_document(view);
    const GPtrArray *selection = sp_level_view_selection(view);

    sp_toolbox_cancel(toolbox);
    sp_document_finish_input(document);

    GPtrArray *versions = sp_placements_copy(selection);
    for (guint i = 0; i < versions->len; i++) {
        SpPlacement *version = versions->pdata[i];
        clear_values(version);
        if (store)
            store_values(version, sp_catalog_find_type(sp_level_view_catalog(view), version->type));
        else if (version->reset->children->len == 0)
            g_clear_pointer(&version->reset, sp_element_unref);
    }
    sp_document_do(document, step,
                   sp_edit_set_states(sp_level_view_file(view), selection, versions));
}

void sp_selection_store_reset(SpToolbox *toolbox)
{
    rewrite_resets(toolbox, _("Store Reset State"), true);
    sp_toolbox_say(toolbox, "Stored the reset state. Move or change the object to see its ghost.");
}

void sp_selection_clear_reset(SpToolbox *toolbox)
{
    rewrite_resets(toolbox, _("Clear Reset State"), false);
}
