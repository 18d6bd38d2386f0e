/* `point` and `points` values as handles and paths. */
#include "tools/details/details.h"

#include "base/text.h"
#include "base/words.h"
#include "tools/objects/placed.h"
#include "tools/objects/survey.h"
#include "tools/tool.h"

#include <math.h>

#define POINT_COLOR 0xffffc94dU
#define SPARE_COLOR 0x99ffffffU /* a handle that adds a point */
#define SPARE_DISTANCE 26       /* screen pixels */

static bool is_route(const SpProperty *property)
{
    return !(property->flags & SP_PROPERTY_VARIABLE);
}

/* Its `point` and `points` properties that are in use. */
static GPtrArray *list_properties(const SpPlacedObject *object)
{
    GPtrArray *properties = sp_placed_object_properties(object, SP_VALUE_POINT);
    g_autoptr(GPtrArray) lists = sp_placed_object_properties(object, SP_VALUE_POINTS);

    for (guint i = 0; i < lists->len; i++) {
        if (!is_route(lists->pdata[i]) || object->properties.movement == SP_MOVEMENT_PATH)
            g_ptr_array_add(properties, lists->pdata[i]);
    }
    return properties;
}

/* Of SpPoint, relative to the object. */
static GArray *read_points(const SpPlacedObject *object, const SpProperty *property)
{
    GArray *points = g_array_new(false, false, sizeof(SpPoint));
    SpValue value = sp_placed_object_value(object, property);

    if (property->type == SP_VALUE_POINT)
        return g_array_append_val(points, value.point);
    for (SpPoint point; sp_points_next(&value.text, &point);)
        g_array_append_val(points, point);
    return points;
}

/* A route moves the whole object, and reads best when drawn through its middle. */
static SpPoint anchor_of(const SpPlacedObject *object, const SpProperty *property)
{
    return is_route(property) || object->is_piece ? sp_box_centre(sp_placed_object_bounds(object))
                                                  : sp_placed_object_origin(object);
}

static SpPoint in_level(const SpPlacedObject *object, SpPoint anchor, const GArray *points,
                        guint index)
{
    SpPoint point = g_array_index(points, SpPoint, index);
    return (SpPoint){ anchor.x + point.x * object->unit.x, anchor.y + point.y * object->unit.y };
}

static void draw_points(SpOverlay *overlay, const SpPlacedObject *object,
                        const SpProperty *property, bool selected)
{
    g_autoptr(GArray) points = read_points(object, property);
    SpPoint anchor = anchor_of(object, property);
    SpColor color = selected ? POINT_COLOR : POINT_COLOR & 0xb0ffffffU;
    SpPoint last = anchor;

    for (guint i = 0; i < points->len; i++) {
        SpPoint next = in_level(object, anchor, points, i);
        bool is_leg = i > 0 || is_route(property);
        if (is_leg || selected) {
            SpFigureKind kind = is_leg ? SP_FIGURE_LINE : SP_FIGURE_DASHES;
            sp_overlay_add_figure(overlay, (SpFigure){ kind, color, last, next });
        }
        last = next;
    }
    if (is_route(property) && object->properties.path_mode == SP_PATH_LOOP)
        sp_overlay_add_figure(overlay, (SpFigure){ SP_FIGURE_LINE, color, last, anchor });
    if (!selected || points->len == 0)
        return;

    SpBox end = { last.x, last.y - SP_HANDLE_RADIUS / overlay->zoom, 0, 0 };
    if (is_route(property)) {
        end = sp_box_moved(sp_placed_object_bounds(object), last.x - anchor.x, last.y - anchor.y);
        sp_overlay_add_outline(overlay, SP_FIGURE_DASHES, color, end);
    }
    sp_overlay_add_figure(
        overlay,
        (SpFigure){ SP_FIGURE_LABEL, color, { end.left, end.top }, .text = property->name });
}

static void draw_points_of(SpOverlay *overlay, const SpLevelView *view, SpPlacement *placement,
                           bool selected)
{
    SpPlacedObject object;
    if (!sp_placed_object_get(&object, view, placement,
                              selected ? sp_level_view_state(view) : SP_STATE_PLACED))
        return;

    g_autoptr(GPtrArray) properties = list_properties(&object);
    for (guint i = 0; i < properties->len; i++)
        draw_points(overlay, &object, properties->pdata[i], selected);
}

void sp_annotate_points(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *with_paths = sp_survey_with(view, SP_TRAIT_HAS_PATH);
    const GPtrArray *detailed = sp_detailed_selection(view);

    for (guint i = 0; sp_toolbox_options(toolbox).show_links && i < with_paths->len; i++) {
        if (detailed == NULL || !sp_level_view_is_selected(view, with_paths->pdata[i]))
            draw_points_of(overlay, view, with_paths->pdata[i], false);
    }
    for (guint i = 0; detailed != NULL && i < detailed->len; i++) {
        SpPlacement *placement = detailed->pdata[i];
        if (!sp_layer_effective_settings(placement->layer).hidden)
            draw_points_of(overlay, view, placement, true);
    }
}

typedef struct {
    SpPlacedObject object;
    SpPoint anchor;
    GArray *points;
    bool is_list;
} Drag;

static void *begin(SpToolbox *toolbox, const SpDragHandle *handle, SpPointer pointer)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpPlacedObject object;
    sp_placed_object_get(&object, view, handle->placement, sp_level_view_state(view));

    const SpProperty *property = sp_type_find_property(object.type, handle->name);
    Drag *drag = g_new(Drag, 1);
    *drag = (Drag){ object, anchor_of(&object, property), read_points(&object, property),
                    property->type == SP_VALUE_POINTS };
    return drag;
}

static void *begin_adding(SpToolbox *toolbox, const SpDragHandle *handle, SpPointer pointer)
{
    Drag *drag = begin(toolbox, handle, pointer);
    g_array_insert_vals(drag->points, (guint)handle->index, &(SpPoint){ 0, 0 }, 1);
    return drag;
}

static void free_drag(void *data)
{
    Drag *drag = data;
    g_array_unref(drag->points);
    g_free(drag);
}

static void write_points(SpToolbox *toolbox, const SpDragHandle *handle, const Drag *drag)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < drag->points->len; i++) {
        SpPoint point = g_array_index(drag->points, SpPoint, i);
        char x[SP_NUMBER_TEXT_SIZE];
        char y[SP_NUMBER_TEXT_SIZE];
        g_string_append_printf(text, "%s%s,%s", i > 0 ? " " : "", sp_number_format(point.x, x),
                               sp_number_format(point.y, y));
    }
    sp_toolbox_set_value(toolbox, handle->placement, drag->object.state, handle->name, text->str);
}

static void move_point(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPoint target,
                       SpPointer pointer)
{
    Drag *drag = state;
    SpPoint offset = { target.x - drag->anchor.x, target.y - drag->anchor.y };
    g_array_index(drag->points, SpPoint, handle->index) =
        sp_placed_object_snap(&drag->object, toolbox, offset, pointer);
    write_points(toolbox, handle, drag);
}

static void add_point(SpToolbox *toolbox, const SpDragHandle *handle, void *state,
                      SpPointer pointer)
{
    move_point(toolbox, handle, state, handle->position, pointer);
}

static void click_point(SpToolbox *toolbox, const SpDragHandle *handle, void *state,
                        SpPointer pointer)
{
    Drag *drag = state;
    if (!drag->is_list)
        return;
    if (!(pointer.modifiers & SP_MODIFIER_SHIFT)) {
        sp_toolbox_say(toolbox, "Drag a point to move it, or Shift+click to remove it");
        return;
    }
    g_array_remove_index(drag->points, (guint)handle->index);
    sp_toolbox_name_step(toolbox, _("Remove Point"));
    write_points(toolbox, handle, drag);
}

static const SpDragHandleClass moving = { N_("Move Point"), begin, move_point, click_point,
                                          free_drag };
static const SpDragHandleClass adding = { N_("Add Point"), begin_adding, move_point, add_point,
                                          free_drag };

static void offer_spares(GArray *handles, SpDragHandle handle, const SpPlacedObject *object,
                         const SpProperty *property, const GArray *points, double zoom)
{
    SpPoint anchor = anchor_of(object, property);
    SpPoint last = anchor;
    SpPoint way = { 1, 0 };
    double reach = SPARE_DISTANCE / zoom;

    handle.class = &adding;
    handle.color = SPARE_COLOR;
    for (guint i = 0; i < points->len; i++) {
        SpPoint next = in_level(object, anchor, points, i);
        double length = hypot(next.x - last.x, next.y - last.y);
        if (length > 0)
            way = (SpPoint){ (next.x - last.x) / length, (next.y - last.y) / length };
        handle.index = (int)i;
        handle.position = (SpPoint){ (last.x + next.x) / 2, (last.y + next.y) / 2 };
        if (length >= reach && (i > 0 || is_route(property)))
            g_array_append_val(handles, handle);
        last = next;
    }

    /* The first point's handle must clear the object, and the handles around it. */
    if (points->len == 0)
        reach += sp_box_right(sp_placed_object_bounds(object)) - anchor.x + reach;
    handle.index = (int)points->len;
    handle.position = (SpPoint){ last.x + way.x * reach, last.y + way.y * reach };
    g_array_append_val(handles, handle);
}

static void offer_for(GArray *handles, const SpPlacedObject *object, const SpProperty *property,
                      double zoom)
{
    g_autoptr(GArray) points = read_points(object, property);
    SpDragHandle handle = {
        .class = &moving,
        .figure = SP_FIGURE_ROUND_HANDLE,
        .color = POINT_COLOR,
        .cursor = SP_CURSOR_GRAB,
        .placement = object->placement,
        .name = g_intern_string(property->name),
    };

    if (property->type == SP_VALUE_POINTS)
        offer_spares(handles, handle, object, property, points, zoom);
    for (guint i = 0; i < points->len; i++) {
        handle.index = (int)i;
        handle.position = in_level(object, anchor_of(object, property), points, i);
        g_array_append_val(handles, handle);
    }
}

void sp_offer_point_handles(SpToolbox *toolbox, double zoom, GArray *handles)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *selection = sp_detailed_selection(view);

    for (guint i = 0; selection != NULL && i < selection->len; i++) {
        SpPlacedObject object;
        if (!sp_placed_object_get(&object, view, selection->pdata[i], sp_level_view_state(view)))
            continue;
        g_autoptr(GPtrArray) properties = list_properties(&object);
        for (guint j = 0; j < properties->len; j++)
            offer_for(handles, &object, properties->pdata[j], zoom);
    }
}
