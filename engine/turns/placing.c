#include "turns/placing.h"

#include "turns/collision.h"
#include "world/objects/lifecycle.h"

#define PLACING_WORK 20
#define FURTHEST 1000000000

void sp_turns_relocate(SpWorld *world, SpObject *mover, SpSpot spot)
{
    SpProperties *properties = &mover->properties;
    SpSpot old = mover->piece.spot;
    int64_t distance = properties->distance + ABS(spot.x - old.x) + ABS(spot.y - old.y);

    properties->distance = MIN(distance, FURTHEST);
    sp_board_put(world, mover, spot);
    if (properties->stealthy || (properties->compatible && properties->visual_only))
        return;
    if (world->board->any_departures != 0)
        sp_board_mark_watchers(world, mover, old, false);
    if (world->board->any_arrivals != 0)
        sp_board_mark_watchers(world, mover, spot, true);
}

static void sink(SpWorld *world, SpObject *object)
{
    if (object->properties.visual_only || object->piece.above == NULL)
        return;

    guint first = world->found.count;
    for (SpObject *above = object->piece.above; above != NULL; above = above->piece.above)
        sp_list_push(world, &world->found, above);
    guint end = world->found.count;
    sp_budget_spend(&world->budget, end - first);

    SpMessage floated = { .from = object };
    sp_send(world, object, SP_EVENT_SUNK, (SpMessage){ .result = &floated.arguments[2] });
    for (guint i = first; i < end; i++)
        sp_send(world, sp_list_at(&world->found, i), SP_EVENT_FLOATED, floated);
    sp_argument_release(world, &floated.arguments[2]);
    world->found.count = first;
}

static bool can_be_placed(const SpWorld *world, const SpObject *mover)
{
    return !mover->properties.killed && mover->piece.stacked && !sp_world_stopped(world);
}

static SpCueKind cue_for(SpMoveReason reason)
{
    if (reason == SP_REASON_JUMP_TO)
        return SP_CUE_JUMP;
    return reason == SP_REASON_SHOVE ? SP_CUE_SHOVE : SP_CUE_MOVE;
}

/* `placed` tells whether it really went. */
static bool place(SpWorld *world, SpObject *mover, SpSpot spot, SpObject *cause,
                  SpMoveReason reason, bool *placed)
{
    sp_budget_spend(&world->budget, PLACING_WORK);
    if (!can_be_placed(world, mover) ||
        sp_board_refuses(world, spot, mover->properties.solid_plane) ||
        sp_send(world, mover, SP_EVENT_MOVING, sp_message_at(cause, spot, reason)) != 0 ||
        !can_be_placed(world, mover))
        return false;

    SpClearance clearance = sp_collision_clear_for_move(world, mover, spot, cause);
    if (!clearance.clear || !can_be_placed(world, mover))
        return clearance.pretend;
    sp_turns_relocate(world, mover, spot);
    sp_board_cue(world, cue_for(reason), mover);
    sink(world, mover);
    *placed = true;
    return true;
}

bool sp_turns_place(SpWorld *world, SpObject *mover, SpSpot spot, SpObject *cause,
                    SpMoveReason reason)
{
    bool placed = false;
    return place(world, mover, spot, cause, reason, &placed);
}

bool sp_turns_jump(SpWorld *world, SpObject *mover, SpSpot spot, SpObject *cause)
{
    SpSpot old = sp_object_spot(mover);
    bool placed = false;
    bool success = place(world, mover, spot, cause, SP_REASON_JUMP_TO, &placed);

    if (placed)
        sp_send(world, mover, SP_EVENT_JUMPED, sp_message_at(NULL, old, 0));
    return success;
}

SpObject *sp_turns_spawn(SpWorld *world, SpObjectState *state, SpObject *spawner)
{
    if (!sp_board_takes(&state->properties))
        return sp_spawn(world, state, spawner);

    SpSpot spot = sp_properties_spot(&state->properties);
    if (sp_board_refuses(world, spot, state->properties.solid_plane) ||
        !sp_collision_clear_for_spawn(world, state, spot)) {
        sp_state_release(world, state);
        return NULL;
    }
    SpObject *object = sp_spawn_silently(world, state, spawner);
    if (object == NULL)
        return NULL;

    SpArgument result = { 0 };
    world->last_spawned = object->handle;
    sp_send(world, object, SP_EVENT_CREATE, (SpMessage){ spawner, .result = &result });
    if (can_be_placed(world, object)) {
        SpMessage created = sp_message_at(object, object->piece.spot, 0);
        created.arguments[2] = result;
        sp_board_tell_watchers(world, object->piece.spot, true, SP_EVENT_CREATED, created);
    }
    sp_argument_release(world, &result);
    if (can_be_placed(world, object))
        sink(world, object);
    return object;
}
