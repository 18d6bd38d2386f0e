/* `object` values and parents as arrows, made by dragging a handle or by picking the target. */
#include "tools/details/details.h"

#include "base/words.h"
#include "document/levels/ancestry.h"
#include "tools/objects/picking.h"
#include "tools/objects/placed.h"
#include "tools/objects/survey.h"
#include "tools/tool.h"

#include <math.h>
#include <string.h>

#define LINK_COLOR 0xff57e389U
#define PARENT_COLOR 0xff7dd3fcU
#define SIDE_GAP 16  /* screen pixels from the object to its handles */
#define SIDE_STEP 18 /* and from one handle to the next */

SpPoint sp_side_handle_position(SpBox outline, double zoom, int number)
{
    double x =
        number < 0 ? outline.left - SIDE_GAP / zoom : sp_box_right(outline) + SIDE_GAP / zoom;
    return (SpPoint){ x, sp_box_bottom(outline) + (SIDE_GAP + MAX(number, 0) * SIDE_STEP) / zoom };
}

static SpColor color_of(const char *name)
{
    return g_str_equal(name, "parent") ? PARENT_COLOR : LINK_COLOR;
}

/* Where the line from the middle of `box` to `toward` leaves it. */
static SpPoint edge_toward(SpBox box, SpPoint toward)
{
    SpPoint centre = sp_box_centre(box);
    SpPoint way = { toward.x - centre.x, toward.y - centre.y };
    double part = 1;

    if (way.x != 0)
        part = fmin(part, box.width / 2 / fabs(way.x));
    if (way.y != 0)
        part = fmin(part, box.height / 2 / fabs(way.y));
    return (SpPoint){ centre.x + way.x * part, centre.y + way.y * part };
}

static void draw_arrow(SpOverlay *overlay, SpBox from, SpBox to, SpColor color)
{
    if (!sp_box_overlaps(sp_box_grown(sp_box_union(from, to), 1), overlay->visible))
        return;
    sp_overlay_add_figure(overlay,
                          (SpFigure){ SP_FIGURE_ARROW, color, edge_toward(from, sp_box_centre(to)),
                                      edge_toward(to, sp_box_centre(from)) });
}

/* Links into other levels have nothing to point at, so each is a label above its object. */
static void label_far_links(SpOverlay *overlay, SpSurroundings around, const SpPlacement *placement)
{
    int count = 0;

    for (guint i = 0; i < placement->values.count; i++) {
        SpAttribute value = placement->values.items[i];
        const SpType *type =
            strchr(value.text, '#') ? sp_catalog_find_type(around.catalog, placement->type) : NULL;
        const SpProperty *property = type ? sp_type_find_property(type, value.name) : NULL;
        if (property == NULL || property->type != SP_VALUE_OBJECT)
            continue;

        SpBox outline = sp_pick_outline(placement, around);
        SpPoint place = { outline.left, outline.top - (2 + SIDE_STEP * count++) / overlay->zoom };
        g_autofree char *text = g_strconcat("→ ", value.text, NULL);
        sp_overlay_add_figure(overlay, (SpFigure){ SP_FIGURE_LABEL, LINK_COLOR, place,
                                                   .text = g_intern_string(text) });
    }
}

static void draw_links_of(SpOverlay *overlay, const SpLevelView *view, SpPlacement *placement,
                          bool show_all)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    const SpLevel *level = sp_level_view_file(view)->level;
    const SpType *type = sp_catalog_find_type(around.catalog, placement->type);
    bool selected = sp_level_view_is_selected(view, placement);
    const SpElement *reset =
        selected && sp_level_view_state(view) == SP_STATE_RESET ? placement->reset : NULL;
    const SpAttributes *lists[] = { &placement->values, reset ? &reset->attributes : NULL };

    label_far_links(overlay, around, placement);
    for (gsize list = 0; type != NULL && list < G_N_ELEMENTS(lists) && lists[list]; list++) {
        for (guint i = 0; i < lists[list]->count; i++) {
            SpAttribute value = lists[list]->items[i];
            SpPlacement *target = sp_level_find(level, value.text);
            const SpProperty *property = target ? sp_type_find_property(type, value.name) : NULL;
            bool replaced = list == 0 && reset != NULL && sp_element_get(reset, value.name);
            if (property == NULL || property->type != SP_VALUE_OBJECT || replaced)
                continue;

            bool stressed = selected || sp_level_view_is_selected(view, target);
            if (stressed || show_all) {
                draw_arrow(overlay, sp_pick_outline(placement, around),
                           sp_pick_outline(target, around),
                           color_of(value.name) & (stressed ? SP_WHITE : 0xb0ffffffU));
            }
        }
    }
}

/* The `object` properties of the one selected placement; NULL unless exactly one is selected. */
static GPtrArray *list_own_links(const SpLevelView *view, SpPlacedObject *object)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    if (selection->len != 1 ||
        !sp_placed_object_get(object, view, selection->pdata[0], SP_STATE_PLACED))
        return NULL;
    return sp_placed_object_properties(object, SP_VALUE_OBJECT);
}

/* The placement that a link would lead to from here, or NULL. */
static SpPlacement *find_target(const SpLevelView *view, SpPointer pointer)
{
    g_autoptr(GPtrArray) stack = sp_pick_stack(view, pointer.position, pointer.zoom);
    for (guint i = 0; i < stack->len; i++) {
        if (!sp_level_view_is_selected(view, stack->pdata[i]))
            return stack->pdata[i];
    }
    return NULL;
}

static void draw_pending_link(SpToolbox *toolbox, SpOverlay *overlay, const char *name,
                              SpPointer pointer)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpSurroundings around = sp_level_view_surroundings(view);
    const GPtrArray *selection = sp_detailed_selection(view);
    const SpPlacement *target = find_target(view, pointer);
    SpBox end = { pointer.position.x, pointer.position.y, 0, 0 };

    if (target != NULL) {
        end = sp_pick_outline(target, around);
        sp_overlay_mark(overlay, SP_MARK_HOVERED, end);
    }
    for (guint i = 0; selection != NULL && i < selection->len; i++)
        draw_arrow(overlay, sp_pick_outline(selection->pdata[i], around), end, color_of(name));
}

/* The name of the link whose handle is being dragged, or NULL. */
static const char **dragged_link(SpToolbox *toolbox)
{
    return sp_toolbox_storage(toolbox, "dragged link", sizeof(const char *), g_free);
}

static void label_handles(SpToolbox *toolbox, SpOverlay *overlay, double zoom)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpPlacedObject object;
    g_autoptr(GPtrArray) links = list_own_links(view, &object);

    for (guint i = 0; links != NULL && i < links->len; i++) {
        const char *name = ((const SpProperty *)links->pdata[i])->name;
        SpBox outline = sp_pick_outline(object.placement, sp_level_view_surroundings(view));
        SpPoint place = sp_side_handle_position(outline, zoom, (int)i);
        place.x += (SP_HANDLE_RADIUS + 3) / zoom;
        place.y += (SP_HANDLE_RADIUS + 4) / zoom;
        sp_overlay_add_figure(overlay,
                              (SpFigure){ SP_FIGURE_LABEL, color_of(name), place, .text = name });
    }
}

void sp_annotate_links(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *shown = sp_survey_with(view, SP_TRAIT_HAS_LINK);
    bool show_all = sp_toolbox_options(toolbox).show_links;
    SpPointer pointer;

    for (guint i = 0; i < shown->len; i++)
        draw_links_of(overlay, view, shown->pdata[i], show_all);

    sp_toolbox_pointer(toolbox, &pointer);
    if (*dragged_link(toolbox) != NULL)
        draw_pending_link(toolbox, overlay, *dragged_link(toolbox), pointer);
    else if (sp_toolbox_tool(toolbox) == &sp_select_tool.info && !sp_toolbox_in_gesture(toolbox))
        label_handles(toolbox, overlay, overlay->zoom);
}

/* Links the selection to `target`, or with NULL to nothing. False if that would make a cycle. */
static bool set_link(SpToolbox *toolbox, const char *name, const SpPlacement *target)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *selection = sp_level_view_selection(view);
    SpFile *file = sp_toolbox_file(toolbox);

    if (target != NULL && g_str_equal(name, "parent") &&
        !sp_check_parent(file->level, selection, target->id, NULL))
        return false;
    sp_toolbox_apply(toolbox, sp_edit_set_value(file, selection, sp_level_view_state(view), name,
                                                target != NULL ? target->id : NULL));
    return true;
}

static void *begin_drag(SpToolbox *toolbox, const SpDragHandle *handle, SpPointer pointer)
{
    return dragged_link(toolbox);
}

static void drag(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPoint target,
                 SpPointer pointer)
{
    *(const char **)state = handle->name;
    if (!set_link(toolbox, handle->name, find_target(sp_toolbox_view(toolbox), pointer)))
        sp_toolbox_say(toolbox, "An object cannot be its own ancestor");
}

static void explain(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPointer pointer)
{
    sp_toolbox_say(toolbox, "Drag this onto an object to set %s, or onto nothing to clear it",
                   handle->name);
}

static void end_drag(void *state)
{
    *(const char **)state = NULL;
}

void sp_offer_link_handles(SpToolbox *toolbox, double zoom, GArray *handles)
{
    static const SpDragHandleClass linking = { N_("Link Object"), begin_drag, drag, explain,
                                               end_drag };
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpPlacedObject object;
    g_autoptr(GPtrArray) links = list_own_links(view, &object);

    for (guint i = 0; links != NULL && i < links->len; i++) {
        const char *name = g_intern_string(((const SpProperty *)links->pdata[i])->name);
        SpBox outline = sp_pick_outline(object.placement, sp_level_view_surroundings(view));
        SpDragHandle handle = { &linking,
                                sp_side_handle_position(outline, zoom, (int)i),
                                SP_FIGURE_ROUND_HANDLE,
                                color_of(name),
                                SP_CURSOR_GRAB,
                                .placement = object.placement,
                                .name = name };
        g_array_append_val(handles, handle);
    }
}

void sp_selection_pick_link(SpToolbox *toolbox, const char *name)
{
    SpToolOptions options = sp_toolbox_options(toolbox);
    options.link = g_intern_string(name);
    sp_toolbox_set_options(toolbox, options);
    sp_toolbox_use_tool(toolbox, &sp_link_tool);
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    const char *name = sp_toolbox_options(toolbox).link;
    const SpPlacement *target = find_target(sp_toolbox_view(toolbox), pointer);
    if (name == NULL || target == NULL || pointer.button != SP_BUTTON_PRIMARY)
        return NULL;
    if (set_link(toolbox, name, target))
        return toolbox;
    sp_toolbox_say(toolbox, "An object cannot be its own ancestor");
    return NULL;
}

static void finish(SpToolbox *toolbox)
{
    sp_toolbox_set_tool(toolbox, sp_select_tool.info.name);
}

static void keep(void *gesture)
{
}

static void preview(SpToolbox *toolbox, const void *gesture, SpPointer pointer, SpOverlay *overlay)
{
    const char *name = sp_toolbox_options(toolbox).link;
    overlay->cursor = SP_CURSOR_CROSSHAIR;
    if (name != NULL && gesture == NULL)
        draw_pending_link(toolbox, overlay, name, pointer);
}

const SpTool sp_link_tool = {
    .info = { "link", N_("Link"), N_("Click the object to link to. Esc cancels."),
              .unlisted = true },
    .step_name = N_("Link Object"),
    .press = press,
    .finish = finish,
    .free_gesture = keep,
    .preview = preview,
};
