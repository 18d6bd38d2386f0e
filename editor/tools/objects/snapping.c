#include "tools/objects/snapping.h"

#include "tools/tool.h"

#include <math.h>

SpPoint sp_snap_cell(const SpToolbox *toolbox)
{
    const SpLevelSettings *settings = &sp_toolbox_file(toolbox)->level->settings;
    double share = sp_toolbox_options(toolbox).half_grid ? 0.5 : 1;
    return (SpPoint){ (double)settings->tile_width * share, (double)settings->tile_height * share };
}

SpPoint sp_snap_point(const SpToolbox *toolbox, SpPoint point, SpPointer pointer)
{
    SpPoint cell = sp_toolbox_snaps(toolbox, pointer) ? sp_snap_cell(toolbox) : (SpPoint){ 1, 1 };
    /* Adding zero turns -0 into 0. */
    return (SpPoint){ round(point.x / cell.x) * cell.x + 0.0,
                      round(point.y / cell.y) * cell.y + 0.0 };
}

SpPoint sp_snap_into_cell(const SpToolbox *toolbox, SpBox box, SpPoint point)
{
    double width = sp_snap_cell(toolbox).x;
    double height = sp_snap_cell(toolbox).y;
    double columns = fmax(1, ceil(box.width / width));
    double left = (floor(point.x / width) - floor((columns - 1) / 2)) * width;
    double bottom = (floor(point.y / height) + 1) * height;
    return (SpPoint){ left + floor((columns * width - box.width) / 2) - box.left,
                      bottom - sp_box_bottom(box) };
}

/* `seat` is any snapped coordinate, and `side` the distance from one to the next. */
static double snap_along(double start, double distance, double seat, double side)
{
    if (fmod(start, side) == 0)
        seat = 0;
    return seat + round((start + distance - seat) / side) * side - start;
}

SpPoint sp_snap_distance(const SpToolbox *toolbox, SpBox box, SpPoint start, SpPoint distance)
{
    SpPoint seat = sp_snap_into_cell(toolbox, box, (SpPoint){ 0, 0 });
    SpPoint cell = sp_snap_cell(toolbox);
    return (SpPoint){ snap_along(start.x, distance.x, seat.x, cell.x),
                      snap_along(start.y, distance.y, seat.y, cell.y) };
}
