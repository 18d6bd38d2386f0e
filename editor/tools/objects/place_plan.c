#include "tools/objects/place_plan.h"

#include "tools/objects/reshape.h"
#include "tools/objects/snapping.h"
#include "tools/target.h"
#include "tools/tool.h"

#include <math.h>

#define LONGEST_ROW 256
#define SHORTEST_DRAGGED_SIDE 4

void sp_place_plan_clear(SpPlacePlan *plan)
{
    sp_attributes_clear(&plan->values);
}

GArray *sp_place_plan_positions(const SpPlacePlan *plan)
{
    GArray *positions = g_array_sized_new(false, false, sizeof(SpPoint), plan->count);

    for (guint i = 0; i < plan->count; i++) {
        SpPoint position = { plan->position.x + plan->stride.x * i,
                             plan->position.y + plan->stride.y * i };
        g_array_append_val(positions, position);
    }
    return positions;
}

static SpPoint find_position(const SpToolbox *toolbox, SpBox box, SpPoint point, bool snaps)
{
    if (snaps)
        return sp_snap_into_cell(toolbox, box, point);
    return (SpPoint){ floor(point.x - box.left - box.width / 2 + 0.5),
                      floor(point.y - box.top - box.height / 2 + 0.5) };
}

/* Rows run straight or diagonally, whichever is nearest to the drag. Each object has whole cells to
 * itself. */
static void plan_row(SpPlacePlan *plan, const SpLevel *level, SpBox box, SpPoint end)
{
    double width = (double)level->settings.tile_width;
    double height = (double)level->settings.tile_height;
    SpPoint stride = { fmax(1, ceil(box.width / width)) * width,
                       fmax(1, ceil(box.height / height)) * height };
    double across = round((end.x - plan->position.x) / stride.x);
    double down = round((end.y - plan->position.y) / stride.y);

    plan->count = 1 + (guint)fmin(fmax(fabs(across), fabs(down)), LONGEST_ROW - 1);
    plan->stride.x = 2 * fabs(across) > fabs(down) ? copysign(stride.x, across) : 0;
    plan->stride.y = 2 * fabs(down) > fabs(across) ? copysign(stride.y, down) : 0;
}

/* Replaces one side of a box by what the drag covers, unless that is too little to be meant. So a
 * platform that is dragged along a row stays as thin as its Def says. */
static void stretch_side(double *middle, double *length, double from, double to, double cell)
{
    double first = floor(fmin(from, to) / cell) * cell;
    double covered = (floor(fmax(from, to) / cell) + 1) * cell - first;
    if (covered < SHORTEST_DRAGGED_SIDE || (covered == cell && *length < cell))
        return;
    *middle = first + covered / 2;
    *length = covered;
}

SpPlacePlan sp_place_plan(const SpToolbox *toolbox, const SpType *type, const SpLayer *layer,
                          SpPoint start, SpPointer pointer)
{
    SpPoint shift = sp_layer_shift(layer);
    SpPoint from = { start.x - shift.x, start.y - shift.y };
    SpPoint to = { pointer.position.x - shift.x, pointer.position.y - shift.y };
    SpBox box = type->defaults.box;
    bool snaps = sp_toolbox_snaps(toolbox, pointer);
    SpPlacePlan plan = { find_position(toolbox, box, from, snaps), .count = 1 };
    if (!sp_pointer_has_left(pointer, start))
        return plan;

    SpPlacement model = { .type = type->id, .position = plan.position };
    SpReshape reshape = { &model, NULL, sp_level_view_surroundings(sp_toolbox_view(toolbox)) };
    SpPose pose = sp_reshape_pose(&reshape);
    if (type->defaults.player != 0 || !type->defaults.spatial) {
        plan.position = find_position(toolbox, box, to, snaps); /* nobody wants a row of these */
    } else if (pose.body == SP_BODY_AREA || type->defaults.fill != SP_FILL_NONE) {
        SpPoint cell = snaps ? sp_snap_cell(toolbox) : (SpPoint){ 1, 1 };
        stretch_side(&pose.centre.x, &pose.size.x, from.x, to.x, cell.x);
        stretch_side(&pose.centre.y, &pose.size.y, from.y, to.y, cell.y);
        sp_reshape_resize(&reshape, pose.size);
        sp_reshape_centre_on(&reshape, pose.centre);
        plan.position = model.position;
        plan.values = model.values;
    } else {
        plan_row(&plan, sp_toolbox_file(toolbox)->level, box,
                 find_position(toolbox, box, to, snaps));
    }
    return plan;
}
