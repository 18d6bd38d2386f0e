/* The handles around the selection that resize and turn it. They stand just outside it, so that
 * even a small object can be taken by its middle. */
#include "base/words.h"
#include "tools/objects/batch.h"
#include "tools/objects/handles.h"
#include "tools/objects/snapping.h"
#include "tools/objects/survey.h"
#include "tools/target.h"
#include "tools/tool.h"

#include <math.h>

/* Screen pixels */
#define HANDLE_GAP (SP_HANDLE_RADIUS + 1)
#define TURN_HANDLE_GAP 24
#define SHORTEST_SIDE_WITH_HANDLE 20

#define ANGLE_STEP 15
#define RESIZE_COLOR 0xff3584e4
#define TURN_COLOR 0xff2ec27e

static const SpPoint sides[] = { { 1, 0 },   { 0, 1 },  { -1, 0 }, { 0, -1 },
                                 { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };

typedef struct {
    SpBatch *batch;
    SpPose pose; /* at the press */
} Drag;

/* Of a selection that can be edited as a whole. */
static SpPose selection_pose(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    const SpPlacement *first = selection->pdata[0];
    return selection->len == 1 ? sp_pose_of(first, first->layer, sp_level_view_surroundings(view))
                               : sp_pose_of_group(sp_survey_selection(view)->around);
}

static void *begin(SpToolbox *toolbox, const SpDragHandle *handle, SpPointer pointer)
{
    Drag *drag = g_new0(Drag, 1);
    drag->batch = sp_batch_new(toolbox);
    drag->pose = selection_pose(sp_toolbox_view(toolbox));
    return drag;
}

static void free_drag(void *data)
{
    Drag *drag = data;
    sp_batch_free(drag->batch);
    g_free(drag);
}

/* The size that the pose has when its side or corner has moved by `travel`. */
static SpPoint find_size(SpToolbox *toolbox, const SpPose *pose, const SpDragHandle *handle,
                         SpPoint travel, SpPointer pointer)
{
    SpPoint side = sides[handle->index];
    SpPoint edge =
        sp_pose_to_level(pose, (SpPoint){ side.x * pose->size.x / 2, side.y * pose->size.y / 2 });
    edge = (SpPoint){ edge.x + travel.x, edge.y + travel.y };
    bool upright = fmod(pose->rotation, 90) == 0;
    if (upright) {
        SpPoint shift = sp_layer_shift(handle->placement->layer);
        edge = sp_snap_point(toolbox, (SpPoint){ edge.x - shift.x, edge.y - shift.y }, pointer);
        edge = (SpPoint){ edge.x + shift.x, edge.y + shift.y };
    }

    SpPoint local = sp_pose_to_local(pose, edge);
    SpPoint size = { local.x * side.x + pose->size.x / 2, local.y * side.y + pose->size.y / 2 };
    if (!upright)
        size = sp_snap_point(toolbox, size, pointer);

    /* Past the opposite side it stops at the least that snapping allows. */
    SpPoint least = sp_toolbox_snaps(toolbox, pointer) ? sp_snap_cell(toolbox) : (SpPoint){ 1, 1 };
    if (size.x < 1)
        size.x = fmin(least.x, pose->size.x);
    if (size.y < 1)
        size.y = fmin(least.y, pose->size.y);
    return (SpPoint){ side.x != 0 ? size.x : pose->size.x, side.y != 0 ? size.y : pose->size.y };
}

static SpPoint ratio_of(SpPoint size, SpPoint old)
{
    return (SpPoint){ old.x > 0 ? size.x / old.x : 1, old.y > 0 ? size.y / old.y : 1 };
}

static SpPoint keep_proportions(SpPoint size, SpPoint old, SpPoint side)
{
    SpPoint ratio = ratio_of(size, old);
    double scale = fmax(ratio.x * fabs(side.x), ratio.y * fabs(side.y));
    return (SpPoint){ old.x * scale, old.y * scale };
}

/* One of several keeps its place among them, to a whole pixel. Areas grow, and pictures spread. */
static void resize_member(const SpReshape *reshape, const SpPose *from, const SpPose *to)
{
    SpPose own = sp_reshape_pose(reshape);
    SpPoint ratio = ratio_of(to->size, from->size);
    SpPoint local = sp_pose_to_local(from, own.centre);
    SpPoint centre = sp_pose_to_level(to, (SpPoint){ local.x * ratio.x, local.y * ratio.y });
    if (own.body == SP_BODY_AREA && own.rotation == 0)
        sp_reshape_resize(reshape,
                          (SpPoint){ fmax(round(own.size.x * ratio.x), fmin(own.size.x, 1)),
                                     fmax(round(own.size.y * ratio.y), fmin(own.size.y, 1)) });
    SpPoint now = sp_reshape_pose(reshape).centre;
    sp_reshape_move_by(reshape, (SpPoint){ round(centre.x - now.x), round(centre.y - now.y) });
}

static void resize(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPoint target,
                   SpPointer pointer)
{
    const Drag *drag = state;
    const SpPose *from = &drag->pose;
    SpPoint side = sides[handle->index];
    SpPoint travel = { target.x - handle->position.x, target.y - handle->position.y };
    SpPose to = *from;
    to.size = find_size(toolbox, from, handle, travel, pointer);
    if ((pointer.modifiers & SP_MODIFIER_SHIFT) != 0)
        to.size = keep_proportions(to.size, from->size, side);
    to.centre = sp_pose_to_level(from, (SpPoint){ side.x * (to.size.x - from->size.x) / 2,
                                                  side.y * (to.size.y - from->size.y) / 2 });

    for (guint i = 0; i < drag->batch->placements->len; i++) {
        SpReshape reshape = sp_batch_reshape(drag->batch, i);
        if (drag->batch->placements->len > 1) {
            resize_member(&reshape, from, &to);
        } else {
            sp_reshape_resize(&reshape, to.size);
            sp_reshape_centre_on(&reshape, to.centre);
        }
    }
    sp_batch_apply(drag->batch, _("Resize object"), _("Resize objects"));
}

static double bearing(SpPoint from, SpPoint to)
{
    return atan2(to.y - from.y, to.x - from.x) * 180 / G_PI;
}

static void turn(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPoint target,
                 SpPointer pointer)
{
    const Drag *drag = state;
    const SpPose *pose = &drag->pose;
    double step =
        (pointer.modifiers & (SP_MODIFIER_SHIFT | SP_MODIFIER_CONTROL)) != 0 ? ANGLE_STEP : 1;
    double angle = bearing(pose->centre, target) - bearing(pose->centre, handle->position);
    sp_batch_turn(drag->batch, pose->centre,
                  round((pose->rotation + angle) / step) * step - pose->rotation);
    sp_batch_apply(drag->batch, _("Rotate object"), _("Rotate objects"));
}

static SpCursor cursor_towards(SpPoint side, double rotation)
{
    static const SpCursor cursors[] = { SP_CURSOR_RESIZE_ACROSS, SP_CURSOR_RESIZE_FALLING,
                                        SP_CURSOR_RESIZE_UPRIGHT, SP_CURSOR_RESIZE_RISING };
    long eighths = lround(bearing((SpPoint){ 0, 0 }, sp_point_turned(side, rotation)) / 45);
    return cursors[(eighths + 8) % 4];
}

static SpPoint stand_outside(const SpPose *pose, SpPoint side, double gap)
{
    return sp_pose_to_level(
        pose, (SpPoint){ side.x * (pose->size.x / 2 + gap), side.y * (pose->size.y / 2 + gap) });
}

void sp_handles_offer_resizing(SpToolbox *toolbox, double zoom, GArray *handles)
{
    static const SpDragHandleClass resizing = { N_("Resize"), begin, resize, NULL, free_drag };
    static const SpDragHandleClass turning = { N_("Rotate"), begin, turn, NULL, free_drag };
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *selection = sp_level_view_selection(view);
    const SpSelectionSurvey *survey = sp_survey_selection(view);
    if (selection->len == 0 || survey->has_refused || survey->has_pieces)
        return;

    SpPose pose = selection_pose(view);
    for (int i = 0; pose.body != SP_BODY_FIXED && i < (int)G_N_ELEMENTS(sides); i++) {
        SpPoint side = sides[i];
        if ((side.x == 0 && pose.size.x * zoom < SHORTEST_SIDE_WITH_HANDLE &&
             pose.size.y <= pose.size.x) ||
            (side.y == 0 && pose.size.y * zoom < SHORTEST_SIDE_WITH_HANDLE &&
             pose.size.x <= pose.size.y))
            continue;
        SpDragHandle handle = { &resizing,
                                stand_outside(&pose, side, HANDLE_GAP / zoom),
                                SP_FIGURE_SQUARE_HANDLE,
                                RESIZE_COLOR,
                                cursor_towards(side, pose.rotation),
                                .placement = selection->pdata[0],
                                .index = i };
        g_array_append_val(handles, handle);
    }
    if (pose.turns) {
        SpDragHandle handle = { &turning,
                                stand_outside(&pose, (SpPoint){ 0, -1 }, TURN_HANDLE_GAP / zoom),
                                SP_FIGURE_ROUND_HANDLE, TURN_COLOR, SP_CURSOR_GRAB };
        g_array_append_val(handles, handle);
    }
}
