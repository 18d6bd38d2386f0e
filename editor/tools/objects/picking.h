/* Which placements lie under the pointer. Those on locked and hidden layers cannot be picked. Lists
 * are of SpPlacement, and do not own them. */
#pragma once

#include "document/level_view.h"
#include "tools/objects/pose.h"

/* Where the placement shows in the level: its box and what it draws, its layer's offset included.
 * A piece on a board has its cell. */
SpPose sp_pick_pose(const SpPlacement *placement, SpSurroundings around);
SpBox sp_pick_outline(const SpPlacement *placement, SpSurroundings around); /* upright */

GPtrArray *sp_pick_all(const SpLevelView *view);
GPtrArray *sp_pick_same_types(const SpLevelView *view);        /* as any of the selection */
GPtrArray *sp_pick_in_box(const SpLevelView *view, SpBox box); /* a room, only if whole */

/* The one drawn last comes first. Those that draw nothing follow, smallest first, so that a room
 * or a trigger never covers what is in it. One too small to hit at this zoom is given some room. */
GPtrArray *sp_pick_stack(const SpLevelView *view, SpPoint point, double zoom);
