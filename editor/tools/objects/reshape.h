/* Changes to a version of a placement: a copy that sp_edit_set_states will take. A value that comes
 * out as its Def's default is unset, and numbers are kept short. */
#pragma once

#include "tools/objects/pose.h"

typedef struct {
    SpPlacement *version;
    const SpLayer *layer; /* of the placement */
    SpSurroundings around;
} SpReshape;

SpPose sp_reshape_pose(const SpReshape *reshape);

/* Its reset position, if it has one, moves as far. A piece goes by the nearest whole cells. */
void sp_reshape_move_by(const SpReshape *reshape, SpPoint distance);
void sp_reshape_centre_on(const SpReshape *reshape, SpPoint centre);

/* These leave its position alone, and so may move its centre. On a piece, the first two
 * change `dir` and the last does nothing. */
void sp_reshape_flip(const SpReshape *reshape, bool horizontal);
void sp_reshape_turn(const SpReshape *reshape, double degrees);
void sp_reshape_resize(const SpReshape *reshape, SpPoint size); /* as a pose's */
