/* Rooms on the canvas. A room lies over everything in it, so only its edge and its icon take the
 * pointer. */
#pragma once

#include "tools/objects/pose.h"

bool sp_placement_is_room(const SpPlacement *placement, SpSurroundings around);

/* For a point that is inside `outline`. */
bool sp_room_is_hit(SpBox outline, SpPoint point, double zoom);
