#include "world/objects/reset.h"

#include "world/objects/lifecycle.h"
#include "world/objects/object_state.h"
#include "world/objects/presence.h"
#include "world/objects/threads.h"
#include "world/saves/progress.h"
#include "world/uses.h"

void sp_reset_forget(SpWorld *world, SpObject *object)
{
    if (object->stored_reset == NULL)
        return;
    sp_state_release(world, object->stored_reset);
    sp_world_release(world, object->stored_reset, sizeof *object->stored_reset);
    object->stored_reset = NULL;
}

void sp_reset_store(SpWorld *world, SpObject *object)
{
    SpObjectState *stored = sp_world_allocate(world, sizeof *stored);
    if (stored == NULL || !sp_state_from_object(world, stored, object))
        return;
    sp_reset_forget(world, object);
    object->stored_reset = stored;
    object->reset_position = (SpPoint){ object->properties.x, object->properties.y };
}

bool sp_reset_state(SpWorld *world, const SpObject *object, SpObjectState *state)
{
    if (object->stored_reset != NULL)
        return sp_state_copy(world, state, object->stored_reset);
    return object->placed != NULL && sp_state_from_placement(world, state, object->placed, true);
}

void sp_reset_begin_afresh(SpWorld *world, SpObject *object)
{
    const SpProperties *properties = &object->properties;

    object->motion = (SpMotion){
        .home = { properties->x, properties->y },
        .in_motion = object->motion.in_motion,
        .unsettled = true,
    };
    object->piece.sequence = (SpSequence){ SP_SEQUENCE_STOP };
    object->timer_elapsed = 0;
    object->contacts.count = 0;
    object->in_range = false;
    object->been_in_range = false;
    object->left_range = false;
    object->sighted = false;
    sp_threads_stop_all(world, object);
    sp_threads_restart(world, object);

    bool hidden = properties->ticked == SP_TICKED_ON_SIGHT && sp_object_is_in_level(object);
    if (hidden && !object->is_camera)
        sp_presence_set_activity(world, object, SP_ACTIVITY_DORMANT);
    else if (object->activity != SP_ACTIVITY_ACTIVE)
        sp_presence_set_activity(world, object, SP_ACTIVITY_FROZEN);
}

/* What a persistent object would take to its next visit outlasts a reset too. */
static bool keep_persistent_part(SpWorld *world, const SpObject *object, SpObjectState *state)
{
    if (object->placed == NULL || !sp_placement_is_persistent(object->placed))
        return true;
    if (state->type != object->type) {
        SpObject as_reset = { .type = state->type,
                              .variables = state->variables,
                              .properties = state->properties };
        SpObjectState changed;

        if (!sp_state_from_change(world, &changed, &as_reset, object->type))
            return false;
        sp_state_release(world, state);
        *state = changed;
    }
    for (guint i = 0; i < object->type->variables->len; i++)
        sp_state_set(world, state, object->type->variables->pdata[i], object->variables[i]);
    return true;
}

void sp_reset(SpWorld *world, SpObject *object)
{
    if (object->properties.killed)
        return;
    sp_uses_note_reset(world, object);
    sp_destroy_children(world, object);

    SpObjectState state;
    if (object->properties.killed || world->budget.stop == SP_STOP_ENDED ||
        !sp_reset_state(world, object, &state) || !keep_persistent_part(world, object, &state))
        return;
    sp_state_adopt(world, object, &state);
    world->scripts.clear_data(world->scripts.host, object);
    sp_reset_begin_afresh(world, object);
    sp_send_from(world, object, SP_EVENT_RESET, NULL);
}

void sp_reset_all(SpWorld *world)
{
    uint64_t end = world->next_age;
    for (SpObject *object = world->oldest; object != NULL && object->age < end;
         object = object->younger) {
        if (!sp_budget_spend(&world->budget, 1))
            return;
        if (sp_object_resets(object))
            sp_reset(world, object);
    }
}

static void change_type(SpWorld *world, SpObject *object, const SpType *type)
{
    SpObjectState state;
    if (sp_state_from_change(world, &state, object, type))
        sp_state_adopt(world, object, &state);
}

void sp_become(SpWorld *world, SpObject *object, const SpType *type)
{
    change_type(world, object, type);
    sp_threads_restart(world, object);
}

void sp_stop_all(SpWorld *world, SpObject *object, const SpType *type)
{
    if (type != NULL)
        change_type(world, object, type);
    sp_threads_stop_all(world, object);
    object->playback.halted = true;
    object->piece.sequence.mode = SP_SEQUENCE_STOP;
}
