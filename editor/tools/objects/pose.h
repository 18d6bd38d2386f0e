/* A placement as a rectangle that may be turned: what its handles stand on. */
#pragma once

#include "model/levels/measure.h"

typedef enum {
    SP_BODY_AREA,    /* it draws no sprite, or repeats one: its box is what matters */
    SP_BODY_PICTURE, /* a sprite, which can be turned and stretched */
    SP_BODY_FIXED,   /* tiles, whose size the Def gives, or a piece, which has its cell */
} SpBody;

typedef struct {
    SpPoint centre; /* in the level's pixels, with the layer's offset */
    SpPoint size;
    double rotation; /* degrees clockwise */
    SpBody body;
    bool turns; /* its `rotation` shows */
} SpPose;

/* Its box, scaled and turned as its sprite is. `layer` is the one that it is in, or will be. */
SpPose sp_pose_of(const SpPlacement *placement, const SpLayer *layer, SpSurroundings around);

/* The upright pose around all of `placements`, of which there is at least one. */
SpPose sp_pose_around(const GPtrArray *placements, SpSurroundings around);
SpPose sp_pose_of_group(SpBox all); /* the same, from its bounds */

SpBox sp_pose_bounds(const SpPose *pose);

/* Between the level's coordinates, and the pose's own, which start at its centre. */
SpPoint sp_pose_to_level(const SpPose *pose, SpPoint local);
SpPoint sp_pose_to_local(const SpPose *pose, SpPoint point);

SpPoint sp_point_turned(SpPoint point, double degrees);
