/* Selects and moves placements, and drags handles. A press only takes note; what follows makes it a
 * click, a move, a rubber band or the drag of a handle. */
#include "base/words.h"
#include "scene/look.h"
#include "tools/objects/batch.h"
#include "tools/objects/clashes.h"
#include "tools/objects/handles.h"
#include "tools/objects/picking.h"
#include "tools/objects/selection_marks.h"
#include "tools/objects/snapping.h"
#include "tools/tool.h"

#include <math.h>

#define EXTENDING (SP_MODIFIER_SHIFT | SP_MODIFIER_CONTROL)
#define HANDLE_REACH (SP_HANDLE_RADIUS + 1) /* screen pixels */

typedef enum {
    PHASE_PRESSED,
    PHASE_MOVING,
    PHASE_BANDING,
    PHASE_ON_HANDLE,
} Phase;

typedef struct {
    Phase phase;
    SpPointer start;
    GPtrArray *stack;     /* what lay under the press, top first */
    SpPlacement *grabbed; /* the one of them that a drag would move, or NULL */
    SpPoint grabbed_origin;
    SpBox grabbed_box;
    SpBatch *moving;
    bool by_cells;       /* pieces are among those that move */
    SpDragHandle handle; /* its class is NULL unless the press took one */
    void *handle_state;
} Gesture;

static void free_gesture(void *data)
{
    Gesture *gesture = data;
    g_ptr_array_unref(gesture->stack);
    sp_batch_free(gesture->moving);
    if (gesture->handle_state != NULL && gesture->handle.class->free_state != NULL)
        gesture->handle.class->free_state(gesture->handle_state);
    g_free(gesture);
}

/* The index in the stack of the first selected placement, or -1. */
static int find_selected(const SpLevelView *view, const GPtrArray *stack)
{
    for (guint i = 0; i < stack->len; i++) {
        if (sp_level_view_is_selected(view, stack->pdata[i]))
            return (int)i;
    }
    return -1;
}

/* Takes `placements`. */
static void select_many(SpLevelView *view, GPtrArray *placements, bool extend)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    if (extend)
        g_ptr_array_extend(chosen, (GPtrArray *)sp_level_view_selection(view), NULL, NULL);
    g_ptr_array_extend_and_steal(chosen, placements);
    sp_level_view_select(view, chosen);
}

static void select_one(SpLevelView *view, SpPlacement *placement, bool extend)
{
    GPtrArray *one = g_ptr_array_new();
    g_ptr_array_add(one, placement);
    select_many(view, one, extend);
}

static void toggle(SpLevelView *view, SpPlacement *placement)
{
    g_autoptr(GPtrArray) chosen =
        g_ptr_array_copy((GPtrArray *)sp_level_view_selection(view), NULL, NULL);
    if (!g_ptr_array_remove(chosen, placement))
        g_ptr_array_add(chosen, placement);
    sp_level_view_select(view, chosen);
}

static bool has_area(const SpDragHandle *handle)
{
    return handle->area.width > 0 && handle->area.height > 0;
}

/* The handle that a press would take, or one with no class. `stack` is what lies under it. */
static SpDragHandle find_handle(SpToolbox *toolbox, SpPointer pointer, const GPtrArray *stack)
{
    g_autoptr(GArray) handles = g_array_new(false, false, sizeof(SpDragHandle));
    sp_handles_offer(toolbox, pointer.zoom, handles);
    SpDragHandle nearest = { 0 };
    SpDragHandle around = { 0 };
    double least = HANDLE_REACH / pointer.zoom;
    for (guint i = 0; i < handles->len; i++) {
        const SpDragHandle *handle = &g_array_index(handles, SpDragHandle, i);
        double distance =
            hypot(handle->position.x - pointer.position.x, handle->position.y - pointer.position.y);
        if (has_area(handle) && sp_box_contains(handle->area, pointer.position)) {
            around = *handle;
        } else if (!has_area(handle) && distance <= least) {
            nearest = *handle;
            least = distance;
        }
    }
    bool on_selection = find_selected(sp_toolbox_view(toolbox), stack) >= 0;
    return nearest.class != NULL || on_selection ? nearest : around;
}

/* A menu is about to open, on what is under the pointer unless the selection is. */
static void choose_for_menu(SpLevelView *view, SpPointer pointer)
{
    g_autoptr(GPtrArray) stack = sp_pick_stack(view, pointer.position, pointer.zoom);
    if (stack->len > 0 && find_selected(view, stack) < 0)
        select_one(view, stack->pdata[0], false);
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    if (pointer.button != SP_BUTTON_PRIMARY) {
        choose_for_menu(view, pointer);
        return NULL;
    }
    Gesture *gesture = g_new0(Gesture, 1);
    gesture->start = pointer;
    gesture->stack = sp_pick_stack(view, pointer.position, pointer.zoom);
    gesture->handle = find_handle(toolbox, pointer, gesture->stack);
    const SpDragHandleClass *class = gesture->handle.class;
    if (class != NULL) {
        sp_toolbox_name_step(toolbox, _(class->step_name));
        if (class->begin != NULL)
            gesture->handle_state = class->begin(toolbox, &gesture->handle, pointer);
        return gesture;
    }
    if (gesture->stack->len == 0)
        return gesture;

    /* A selected one wins, so that what Alt+click has reached can be dragged out of its stack. */
    int selected = find_selected(view, gesture->stack);
    gesture->grabbed = gesture->stack->pdata[MAX(selected, 0)];
    if (selected < 0 && (pointer.modifiers & (EXTENDING | SP_MODIFIER_ALT)) == 0)
        select_one(view, gesture->grabbed, false);
    return gesture;
}

static void start_moving(SpToolbox *toolbox, Gesture *gesture)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    if (!sp_level_view_is_selected(view, gesture->grabbed))
        select_one(view, gesture->grabbed, false);

    SpProperties properties;
    sp_look_of_placement(gesture->grabbed, sp_level_view_surroundings(view), &properties);
    gesture->grabbed_box = properties.box;
    gesture->grabbed_origin = gesture->grabbed->position;
    gesture->moving = sp_batch_new(toolbox);
    gesture->by_cells =
        sp_has_pieces(sp_level_view_selection(view), sp_level_view_surroundings(view));
    gesture->phase = PHASE_MOVING;
}

static SpPoint travel_of(const Gesture *gesture, SpPointer pointer)
{
    return (SpPoint){ pointer.position.x - gesture->start.position.x,
                      pointer.position.y - gesture->start.position.y };
}

static void move(SpToolbox *toolbox, const Gesture *gesture, SpPointer pointer)
{
    SpPoint travel = travel_of(gesture, pointer);
    SpPoint distance = { round(travel.x), round(travel.y) };
    SpPoint cell = sp_level_cell_size(sp_toolbox_file(toolbox)->level);
    if (gesture->by_cells)
        distance =
            (SpPoint){ round(travel.x / cell.x) * cell.x, round(travel.y / cell.y) * cell.y };
    else if (sp_toolbox_snaps(toolbox, pointer))
        distance =
            sp_snap_distance(toolbox, gesture->grabbed_box, gesture->grabbed_origin, distance);
    if ((pointer.modifiers & SP_MODIFIER_SHIFT) != 0)
        distance = fabs(travel.x) >= fabs(travel.y) ? (SpPoint){ distance.x, 0 }
                                                    : (SpPoint){ 0, distance.y };
    sp_batch_move(gesture->moving, distance, (pointer.modifiers & SP_MODIFIER_ALT) != 0);
    sp_batch_apply(gesture->moving, _("Move object"), _("Move objects"));
}

static void drag_handle(SpToolbox *toolbox, const Gesture *gesture, SpPointer pointer)
{
    const SpDragHandle *handle = &gesture->handle;
    SpPoint travel = travel_of(gesture, pointer);
    SpPoint target = { handle->position.x + travel.x, handle->position.y + travel.y };
    handle->class->drag(toolbox, handle, gesture->handle_state, target, pointer);
}

static void drag(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    Gesture *gesture = data;
    if (gesture->phase == PHASE_PRESSED && sp_pointer_has_left(pointer, gesture->start.position)) {
        /* Shift starts a band anywhere, for levels that objects cover from edge to edge. */
        if (gesture->handle.class != NULL)
            gesture->phase = PHASE_ON_HANDLE;
        else if (gesture->grabbed == NULL || (gesture->start.modifiers & SP_MODIFIER_SHIFT) != 0)
            gesture->phase = PHASE_BANDING;
        else
            start_moving(toolbox, gesture);
    }
    if (gesture->phase == PHASE_MOVING && gesture->moving != NULL)
        move(toolbox, gesture, pointer);
    else if (gesture->phase == PHASE_ON_HANDLE)
        drag_handle(toolbox, gesture, pointer);
}

static SpBox band_of(const Gesture *gesture, SpPointer pointer)
{
    SpPoint a = gesture->start.position;
    SpPoint b = pointer.position;
    return sp_box_union((SpBox){ a.x, a.y, 0, 0 }, (SpBox){ b.x, b.y, 0, 0 });
}

static void click(SpLevelView *view, const Gesture *gesture)
{
    const GPtrArray *stack = gesture->stack;
    bool extend = (gesture->start.modifiers & EXTENDING) != 0;
    if (stack->len == 0)
        select_many(view, g_ptr_array_new(), extend);
    else if ((gesture->start.modifiers & SP_MODIFIER_ALT) != 0)
        select_one(view, stack->pdata[(guint)(find_selected(view, stack) + 1) % stack->len],
                   extend);
    else if (extend)
        toggle(view, stack->pdata[0]);
    else
        select_one(view, stack->pdata[0], false);
}

static bool has_moved(const Gesture *gesture)
{
    SpPoint now = gesture->grabbed->position;
    return now.x != gesture->grabbed_origin.x || now.y != gesture->grabbed_origin.y;
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    SpLevelView *view = sp_toolbox_view(toolbox);
    const SpDragHandleClass *class = gesture->handle.class;
    /* A click goes through a handle that has no use for it, to a neighbour that it covers. */
    if (gesture->phase == PHASE_PRESSED && class != NULL && class->click != NULL)
        class->click(toolbox, &gesture->handle, gesture->handle_state, pointer);
    else if (gesture->phase == PHASE_PRESSED && (class == NULL || gesture->stack->len > 0))
        click(view, gesture);
    else if (gesture->phase == PHASE_MOVING && has_moved(gesture))
        sp_clashes_settle(toolbox);
    else if (gesture->phase == PHASE_BANDING)
        select_many(view, sp_pick_in_box(view, band_of(gesture, pointer)),
                    (gesture->start.modifiers & EXTENDING) != 0);
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    const Gesture *gesture = data;
    const SpLevelView *view = sp_toolbox_view(toolbox);
    if (gesture != NULL && gesture->phase == PHASE_MOVING) {
        overlay->cursor = SP_CURSOR_MOVE;
        return;
    }

    if (gesture != NULL && gesture->handle.class != NULL) {
        overlay->cursor = gesture->handle.cursor;
        return;
    }

    g_autoptr(GPtrArray) hovered = NULL;
    if (gesture != NULL && gesture->phase == PHASE_BANDING) {
        hovered = sp_pick_in_box(view, band_of(gesture, pointer));
        sp_overlay_mark(overlay, SP_MARK_RUBBER_BAND, band_of(gesture, pointer));
    } else {
        hovered = sp_pick_stack(view, pointer.position, pointer.zoom);
        SpDragHandle handle = find_handle(toolbox, pointer, hovered);
        if (handle.class != NULL) {
            overlay->cursor = handle.cursor;
            return;
        }
        if (find_selected(view, hovered) >= 0)
            overlay->cursor = SP_CURSOR_MOVE;
        g_ptr_array_set_size(hovered, (int)MIN(hovered->len, 1));
    }

    SpSurroundings around = sp_level_view_surroundings(view);
    for (guint i = 0; i < hovered->len; i++) {
        if (!sp_level_view_is_selected(view, hovered->pdata[i]))
            sp_mark_placement(overlay, SP_MARK_HOVERED, hovered->pdata[i], around);
    }
}

void sp_annotate_handles(SpToolbox *toolbox, SpOverlay *overlay)
{
    if (sp_toolbox_tool(toolbox) != &sp_select_tool.info)
        return;
    SpPointer pointer;
    sp_toolbox_pointer(toolbox, &pointer);
    g_autoptr(GArray) handles = g_array_new(false, false, sizeof(SpDragHandle));
    sp_handles_offer(toolbox, pointer.zoom, handles);
    for (guint i = 0; i < handles->len; i++) {
        const SpDragHandle *handle = &g_array_index(handles, SpDragHandle, i);
        if (!has_area(handle))
            sp_overlay_add_figure(overlay,
                                  (SpFigure){ handle->figure, handle->color, handle->position });
    }
}

const SpTool sp_select_tool = {
    .info = { "select", N_("Select"),
              N_("Click or drag to select and move; right-click for more. Shift adds; Alt+click "
                 "reaches the one beneath."),
              's' },
    .step_name = N_("Move objects"),
    .press = press,
    .drag = drag,
    .release = release,
    .free_gesture = free_gesture,
    .preview = preview,
};
