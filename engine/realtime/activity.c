#include "realtime/phases.h"

#include "world/objects/lifecycle.h"
#include "world/objects/prefetch.h"
#include "world/objects/presence.h"
#include "world/objects/reset.h"
#include "world/pause.h"
#include "world/view/cameras.h"

typedef struct {
    SpBox views[SP_MAX_SCREENS];
    guint count;
} Screens;

static bool is_in_range(const Screens *screens, SpPoint position, double margin)
{
    for (guint i = 0; i < screens->count; i++) {
        SpBox range = sp_box_grown(screens->views[i], margin);
        if (position.x >= range.left && position.x <= sp_box_right(range) &&
            position.y >= range.top && position.y <= sp_box_bottom(range))
            return true;
    }
    return false;
}

static bool is_in_sight(const Screens *screens, const SpObject *object)
{
    /* Not by shared area, which a box without any would never have. */
    SpBox box = sp_object_bounds(object);
    for (guint i = 0; i < screens->count; i++) {
        SpBox view = screens->views[i];
        if (box.left < sp_box_right(view) && sp_box_right(box) > view.left &&
            box.top < sp_box_bottom(view) && sp_box_bottom(box) > view.top)
            return true;
    }
    return false;
}

static void reset_if_unseen(SpWorld *world, const Screens *screens, SpObject *object)
{
    const SpProperties *properties = &object->properties;
    if (!is_in_range(screens, (SpPoint){ properties->x, properties->y },
                     properties->range_margin) &&
        !is_in_range(screens, object->reset_position, properties->range_margin))
        sp_reset(world, object);
}

static void judge_out_of_range(SpWorld *world, const Screens *screens, SpObject *object)
{
    SpOutOfRange rule = object->properties.out_of_range;
    bool just_left = object->in_range;

    object->in_range = false;
    if (rule == SP_OUT_OF_RANGE_DESTROY && object->been_in_range) {
        sp_destroy(world, object, NULL, false);
    } else if (rule == SP_OUT_OF_RANGE_RESET && object->been_in_range) {
        sp_presence_set_activity(world, object, SP_ACTIVITY_SUSPENDED);
        reset_if_unseen(world, screens, object);
    } else {
        object->left_range |=
            just_left && object->behaviour->handlers[SP_EVENT_OUT_OF_RANGE] != NULL;
        bool stays = rule == SP_OUT_OF_RANGE_STAY_ACTIVE;
        sp_presence_set_activity(world, object, stays ? SP_ACTIVITY_ACTIVE : SP_ACTIVITY_FROZEN);
    }
}

static void judge(SpWorld *world, const Screens *screens, SpObject *object)
{
    const SpProperties *properties = &object->properties;

    if (!sp_object_is_in_level(object) || object->is_camera) {
        /* It is never out of range, so once dead it waits for a restart or a script. */
        if (!properties->respawns || object->activity != SP_ACTIVITY_SUSPENDED)
            sp_presence_set_activity(world, object, SP_ACTIVITY_ACTIVE);
        return;
    }
    if (object->activity == SP_ACTIVITY_SUSPENDED) {
        reset_if_unseen(world, screens, object);
        return;
    }
    if (properties->ticked == SP_TICKED_ON_SIGHT && !object->sighted) {
        object->sighted = is_in_sight(screens, object);
        if (!object->sighted) {
            sp_presence_set_activity(world, object, SP_ACTIVITY_DORMANT);
            return;
        }
    }

    if (is_in_range(screens, (SpPoint){ properties->x, properties->y }, properties->range_margin)) {
        object->in_range = true;
        object->been_in_range = true;
        sp_presence_set_activity(world, object, SP_ACTIVITY_ACTIVE);
    } else {
        judge_out_of_range(world, screens, object);
    }
}

/* A screen may move during a pause, and what it comes to must be drawn. */
static void show_if_near(SpWorld *world, const Screens *screens, SpObject *object)
{
    const SpProperties *properties = &object->properties;
    SpPoint position = { properties->x, properties->y };
    bool shows = !sp_object_is_in_level(object) ||
                 (object->activity == SP_ACTIVITY_FROZEN &&
                  is_in_range(screens, position, properties->range_margin)) ||
                 (object->activity == SP_ACTIVITY_DORMANT && is_in_sight(screens, object));

    if (shows && object->activity != SP_ACTIVITY_SUSPENDED)
        sp_presence_set_activity(world, object, SP_ACTIVITY_ACTIVE);
}

void sp_judge_activity(SpWorld *world)
{
    Screens screens = { .count = sp_screen_count(world) };
    for (guint i = 0; i < screens.count; i++) {
        screens.views[i] = sp_screen_view(world, i);
        sp_presence_wake_near(world, screens.views[i]);
    }

    sp_presence_sort_awake(world);
    for (guint i = 0; i < world->awake.count && !sp_world_stopped(world); i++) {
        SpObject *object = sp_list_visit(&world->awake, i, SP_SHORT_VISIT,
                                         SP_OBJECT_PART(behaviour, properties.vx));
        if (object->properties.killed)
            continue;
        if (sp_pause_holds(world, object))
            show_if_near(world, &screens, object);
        else
            judge(world, &screens, object);
    }
    sp_presence_send_to_sleep(world);
}
