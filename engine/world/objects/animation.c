#include "world/objects/animation.h"

#include "world/objects/presence.h"

static void swap_box(SpObject *object, const SpAnimation *animation)
{
    SpPlayback *playback = &object->playback;
    SpBox *box = &object->properties.box;

    if (playback->replaces_box)
        *box = playback->own_box;
    /* A box that was resized keeps its own place: an animation may only re-centre. */
    bool replaces = animation != NULL && animation->has_box && animation->box.width == box->width &&
                    animation->box.height == box->height;
    object->motion.unsettled |= replaces || playback->replaces_box;
    playback->replaces_box = replaces;
    playback->own_box = *box;
    if (replaces)
        *box = animation->box;
}

void sp_animation_start(SpWorld *world, SpObject *object, const SpAnimation *animation)
{
    SpPlayback *playback = &object->playback;

    swap_box(object, animation);
    playback->animation = animation;
    playback->frame = 0;
    playback->elapsed = 0;
    playback->halted = false;
    object->piece.holds_image = false;
    object->properties.animation = animation != NULL ? animation->name : "";
    sp_presence_update(world, object);
}

void sp_animation_choose(SpWorld *world, SpObject *object, const SpAnimation *animation)
{
    if (object->playback.animation != animation || object->playback.halted)
        sp_animation_start(world, object, animation);
}

void sp_animation_replace(SpWorld *world, SpObject *object, const SpAnimation *animation)
{
    SpPlayback *playback = &object->playback;

    swap_box(object, animation);
    playback->animation = animation;
    if (animation != NULL)
        playback->frame = MIN(playback->frame, animation->frame_count - 1);
    sp_presence_update(world, object);
}

void sp_animation_apply_motion(SpObject *object)
{
    const SpAnimation *animation = object->playback.animation;
    if (animation == NULL || object->playback.halted)
        return;

    SpProperties *properties = &object->properties;
    double facing = properties->flip_x ? -1 : 1;
    if (animation->has_vx)
        properties->vx = animation->vx * facing;
    if (animation->has_ax)
        properties->ax = animation->ax * facing;
    if (animation->has_vy)
        properties->vy = animation->vy;
    if (animation->has_ay)
        properties->ay = animation->ay;
}

static void send_end_events(SpWorld *world, SpObject *object, const SpAnimation *animation)
{
    GHashTable *ends = object->behaviour->animation_ends;
    SpMessage message = { .arguments[0].text = animation->name };
    if (ends != NULL)
        sp_deliver(world, object, g_hash_table_lookup(ends, animation->name), message);
    sp_send(world, object, SP_EVENT_END_ANIM, message);
}

void sp_animation_advance(SpWorld *world, SpObject *object)
{
    SpPlayback *playback = &object->playback;
    const SpAnimation *animation = playback->animation;
    if (animation == NULL || playback->halted)
        return;

    const SpFrame *before = sp_animation_frame(object);
    if (++playback->elapsed < before->ticks)
        return;

    bool pass_ended = playback->frame + 1 == animation->frame_count;
    playback->elapsed = 0;
    if (!pass_ended)
        playback->frame++;
    else if (animation->loop)
        playback->frame = 0;
    else
        playback->halted = true;

    if (before->area_count > 0 || sp_animation_frame(object)->area_count > 0)
        sp_presence_update(world, object);
    if (pass_ended)
        send_end_events(world, object, animation);
}
