#include "realtime/movement.h"

#include "world/objects/animation.h"
#include "world/objects/presence.h"
#include "world/world.h"

#include <math.h>

static SpWalk move_by_speed(SpWorld *world, SpObject *object, double *speed, SpDirection forwards,
                            unsigned flags)
{
    double before = *speed;
    SpDirection direction = before < 0 ? sp_direction_opposite(forwards) : forwards;
    SpWalk walk = sp_walk(world, object, direction, fabs(before), sp_walk_flags(object) | flags);
    if (walk.blocked && *speed == before)
        *speed = 0;
    return walk;
}

SpWalk sp_move_by_vx(SpWorld *world, SpObject *object, unsigned flags)
{
    return move_by_speed(world, object, &object->properties.vx, SP_RIGHT, flags);
}

SpWalk sp_move_by_vy(SpWorld *world, SpObject *object, unsigned flags)
{
    return move_by_speed(world, object, &object->properties.vy, SP_DOWN, flags);
}

bool sp_apply_gravity(SpWorld *world, SpObject *object)
{
    SpProperties *properties = &object->properties;
    bool settles = properties->vy >= 0 && properties->gravity >= 0;
    if (settles &&
        (sp_probe(world, object, SP_DOWN).blocked || sp_lift_out_of_ground(world, object))) {
        /* One that was falling lands by its own movement, and so hears that it was blocked. */
        bool landing = !object->motion.standing && properties->vy > properties->ay;
        properties->vy = landing ? properties->vy : 0;
        object->motion.standing = true;
        return true;
    }

    /* Gravity never takes it beyond the limit, but nor does it slow what is beyond already. */
    double limit = properties->max_fall_speed;
    properties->vy = CLAMP(properties->vy + properties->gravity, MIN(properties->vy, -limit),
                           MAX(properties->vy, limit));
    object->motion.standing = false;
    return false;
}

void sp_face(SpWorld *world, SpObject *object, double way)
{
    if (way != 0 && object->properties.flip_x != (way < 0)) {
        object->properties.flip_x = way < 0;
        sp_presence_update(world, object);
    }
}

void sp_animate_as(SpWorld *world, SpObject *object, const char *const *wanted)
{
    static const char *const conventional[] = { "idle", "run", "walk", "jump", "fall", NULL };
    const SpPlayback *playback = &object->playback;
    if (!object->properties.auto_animate || playback->animation == NULL)
        return;
    if (!playback->halted && !g_strv_contains(conventional, playback->animation->name) &&
        !(object->properties.movement == SP_MOVEMENT_TOPDOWN &&
          sp_is_facing_animation(playback->animation->name)))
        return;

    for (; *wanted != NULL; wanted++) {
        const SpAnimation *animation = sp_type_find_animation(object->type, *wanted);
        if (animation == NULL)
            continue;
        if (animation != playback->animation)
            sp_animation_start(world, object, animation);
        return;
    }
}

static bool accelerate(SpWorld *world, SpObject *object)
{
    SpProperties *properties = &object->properties;
    properties->vx += properties->ax;
    properties->vy += properties->ay;
    if (fabs(properties->vx) <= SP_MAX_SPEED && fabs(properties->vy) <= SP_MAX_SPEED)
        return true;
    sp_world_fail(world, (SpSource){ object->type->path, object->type->element->line }, object,
                  "its acceleration has taken its speed above %d pixels a frame", SP_MAX_SPEED);
    return false;
}

/* A script may hand the object back to `platformer` later, far from the ledge or the key press. */
static void forget_jump(SpMotion *motion)
{
    motion->grace_left = MAX(motion->grace_left - 1, 0);
    motion->buffer_left = MAX(motion->buffer_left - 1, 0);
    motion->jumping = false;
}

void sp_move(SpWorld *world, SpObject *object)
{
    SpMovement movement = object->properties.movement;

    sp_animation_apply_motion(object);
    if (movement != SP_MOVEMENT_PLATFORMER)
        forget_jump(&object->motion);
    if (movement == SP_MOVEMENT_NONE || !object->properties.spatial || !accelerate(world, object))
        return;

    if (movement == SP_MOVEMENT_FLOOR) {
        sp_move_on_floor(world, object);
    } else if (movement == SP_MOVEMENT_PATH) {
        sp_move_on_path(world, object);
    } else if (movement == SP_MOVEMENT_PLATFORMER) {
        sp_move_platformer(world, object);
    } else if (movement == SP_MOVEMENT_TOPDOWN) {
        sp_move_topdown(world, object);
    } else {
        sp_move_by_vx(world, object, 0);
        sp_move_by_vy(world, object, 0);
    }
}
