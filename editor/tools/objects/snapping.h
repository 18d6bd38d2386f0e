/* Where objects land on the grid. A snapped object's box stands on the floor of a cell, centred in
 * as many cells as it spans. All points are in the coordinates of the object's layer. */
#pragma once

#include "tools/toolbox.h"

/* The size of the cells that things snap to: the level's, or half of that. */
SpPoint sp_snap_cell(const SpToolbox *toolbox);

/* The nearest corner of a cell, or the nearest whole pixel where the pointer does not snap. */
SpPoint sp_snap_point(const SpToolbox *toolbox, SpPoint point, SpPointer pointer);

/* The position at which `box` sits in the cell that holds `point`. */
SpPoint sp_snap_into_cell(const SpToolbox *toolbox, SpBox box, SpPoint point);

/* The snapped distance nearest to `distance`, for an object that starts at `start`. One that starts
 * on a grid line moves by whole cells. */
SpPoint sp_snap_distance(const SpToolbox *toolbox, SpBox box, SpPoint start, SpPoint distance);
