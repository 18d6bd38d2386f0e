#include "tools/objects/pose.h"

#include "scene/look.h"
#include "tools/target.h"

#include <math.h>

SpPoint sp_point_turned(SpPoint point, double degrees)
{
    SpPoint turn = sp_rotation_vector(degrees);
    return (SpPoint){ point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x };
}

SpPose sp_pose_of(const SpPlacement *placement, const SpLayer *layer, SpSurroundings around)
{
    SpProperties properties;
    SpLook look = sp_look_of_placement(placement, around, &properties);
    bool is_piece = sp_properties_is_piece(&properties, around.level);
    SpPoint cell = sp_level_cell_size(around.level);
    SpBox box = is_piece ? (SpBox){ 0, 0, cell.x, cell.y } : properties.box;
    SpPoint middle = { box.left + box.width / 2, box.top + box.height / 2 };
    SpPose pose = { .size = { box.width, box.height }, .body = SP_BODY_AREA };

    SpDrawCommand command;
    bool draws = !is_piece && sp_look_command(&look, &command);
    if (is_piece || (draws && command.kind == SP_DRAW_TILES))
        pose.body = SP_BODY_FIXED;
    if (draws && command.kind == SP_DRAW_SPRITE) {
        if (properties.fill == SP_FILL_NONE || properties.fill == SP_FILL_STRETCH)
            pose.body = SP_BODY_PICTURE;
        pose.turns = true;
        pose.rotation = properties.rotation;
        pose.size.x *= fabs(properties.scale_x);
        pose.size.y *= fabs(properties.scale_y);
        middle.x *= properties.scale_x;
        middle.y *= properties.scale_y;
        middle = sp_point_turned(middle, pose.rotation);
    }
    SpPoint shift = sp_layer_shift(layer);
    pose.centre = (SpPoint){ properties.x + middle.x + shift.x, properties.y + middle.y + shift.y };
    return pose;
}

SpBox sp_pose_bounds(const SpPose *pose)
{
    SpPoint turn = sp_rotation_vector(pose->rotation);
    double width = fabs(pose->size.x * turn.x) + fabs(pose->size.y * turn.y);
    double height = fabs(pose->size.x * turn.y) + fabs(pose->size.y * turn.x);
    return (SpBox){ pose->centre.x - width / 2, pose->centre.y - height / 2, width, height };
}

SpPose sp_pose_around(const GPtrArray *placements, SpSurroundings around)
{
    SpBox all = { 0 };
    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        SpPose pose = sp_pose_of(placement, placement->layer, around);
        all = i == 0 ? sp_pose_bounds(&pose) : sp_box_union(all, sp_pose_bounds(&pose));
    }
    return sp_pose_of_group(all);
}

SpPose sp_pose_of_group(SpBox all)
{
    return (SpPose){ .centre = { all.left + all.width / 2, all.top + all.height / 2 },
                     .size = { all.width, all.height },
                     .body = SP_BODY_AREA,
                     .turns = true };
}

SpPoint sp_pose_to_level(const SpPose *pose, SpPoint local)
{
    SpPoint turned = sp_point_turned(local, pose->rotation);
    return (SpPoint){ pose->centre.x + turned.x, pose->centre.y + turned.y };
}

SpPoint sp_pose_to_local(const SpPose *pose, SpPoint point)
{
    return sp_point_turned((SpPoint){ point.x - pose->centre.x, point.y - pose->centre.y },
                           -pose->rotation);
}
