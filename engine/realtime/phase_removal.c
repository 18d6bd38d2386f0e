#include "realtime/phases.h"

#include "world/objects/lifecycle.h"
#include "world/objects/prefetch.h"
#include "world/objects/presence.h"
#include "world/objects/reset.h"
#include "world/objects/values.h"
#include "world/pause.h"
#include "world/view/cameras.h"

static inline bool must_die(const SpWorld *world, const SpObject *object)
{
    if (!sp_object_is_reachable(object) || object->is_camera)
        return false;
    bool fell = sp_object_is_active(object) && sp_object_is_in_level(object) &&
                sp_object_bounds(object).top >= sp_stage_size(world->stage).y;
    return fell || object->properties.hitpoints < 1;
}

/* The players are as they were placed, at the checkpoint if there is one, and so is all that
 * resets. */
static void restart(SpWorld *world, SpObject *const *players, guint count)
{
    sp_reset_all(world);
    for (guint i = 0; i < count; i++) {
        if (!sp_object_resets(players[i]))
            sp_reset(world, players[i]);
        const SpObject *checkpoint = sp_world_object(world, world->checkpoint);
        if (checkpoint != NULL)
            sp_object_stand_at(world, players[i], sp_object_bounds(checkpoint));
    }
    sp_cameras_follow(world, true);
    for (guint i = 0; i < count; i++)
        sp_send_to_all(world, SP_EVENT_RESTART, (SpMessage){ .from = players[i] });
}

/* The living one, or else one who has died and waits to come back. */
static SpObject *player_to_restart(SpWorld *world, int number)
{
    SpObject *player = sp_find_player(world, number);
    for (guint i = 0; player == NULL && i < world->awake.count; i++) {
        SpObject *object = sp_list_at(&world->awake, i);
        const SpProperties *properties = &object->properties;
        if (properties->player == number && properties->respawns && !properties->killed)
            player = object;
    }
    return player;
}

static void restart_all_players(SpWorld *world)
{
    SpObject *players[SP_MAX_PLAYERS];
    guint count = 0;
    for (int number = 1; number <= SP_MAX_PLAYERS; number++) {
        SpObject *player = player_to_restart(world, number);
        if (player != NULL)
            players[count++] = player;
    }
    if (count > 0)
        restart(world, players, count);
}

static void lie_in_wait(SpWorld *world, SpObject *object)
{
    object->in_range = false;
    object->been_in_range = true;
    sp_presence_set_activity(world, object, SP_ACTIVITY_SUSPENDED);
    sp_destroy_children(world, object);
}

static void die(SpWorld *world, SpObject *object)
{
    world->player_deaths += object->properties.player > 0;
    sp_send_from(world, object, SP_EVENT_DIE, NULL);

    bool comes_back = world->restart_wanted || sp_world_object(world, world->checkpoint) != NULL;
    if (object->properties.player > 0 && !object->properties.killed && comes_back) {
        world->restart_wanted = false;
        restart(world, &object, 1);
        if (!must_die(world, object))
            return;
    }
    if (!object->properties.respawns)
        sp_destroy(world, object, NULL, false);
    else if (must_die(world, object))
        lie_in_wait(world, object);
}

void sp_run_removal_phase(SpWorld *world)
{
    /* One death may cause another, of an object that has been looked at already. */
    for (bool any_died = true; any_died && sp_budget_spend(&world->budget, world->awake.count);) {
        any_died = false;
        sp_presence_sort_awake(world);
        for (guint i = 0; i < world->awake.count && !sp_world_stopped(world); i++) {
            SpObject *object = sp_list_visit(&world->awake, i, SP_SHORT_VISIT,
                                             SP_OBJECT_PART(activity, properties.vx));
            if (!sp_pause_holds(world, object) && must_die(world, object)) {
                die(world, object);
                any_died = true;
            }
        }
    }

    if (world->restart_wanted)
        restart_all_players(world);
    world->restart_wanted = false;

    sp_end_overlaps_with_killed(world);
    sp_remove_killed(world);
}
