/* Playing an object's animation. */
#pragma once

#include "world/state.h"

/* Starts it from its first frame. NULL leaves the object without one. */
void sp_animation_start(SpWorld *world, SpObject *object, const SpAnimation *animation);

/* The same, unless that animation is still playing. */
void sp_animation_choose(SpWorld *world, SpObject *object, const SpAnimation *animation);

/* Goes on from the same place in another version of its animation, and fits its box to that. */
void sp_animation_replace(SpWorld *world, SpObject *object, const SpAnimation *animation);

/* Gives the object the velocity and acceleration that its animation sets. */
void sp_animation_apply_motion(SpObject *object);

/* One tick, with the end events when a pass is over. */
void sp_animation_advance(SpWorld *world, SpObject *object);

/* NULL if it has no animation. */
static inline const SpFrame *sp_animation_frame(const SpObject *object)
{
    const SpAnimation *animation = object->playback.animation;
    return animation != NULL ? &animation->frames[object->playback.frame] : NULL;
}

/* An area of its present frame, mirrored, in the level's coordinates. */
static inline SpBox sp_animation_area_bounds(const SpObject *object, const SpArea *area)
{
    const SpProperties *properties = &object->properties;
    return sp_box_moved(sp_properties_mirror(properties, area->box), properties->x, properties->y);
}
