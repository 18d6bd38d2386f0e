#include "world/debug.h"

#include "world/objects/lifecycle.h"
#include "world/objects/object_state.h"
#include "world/objects/presence.h"
#include "world/objects/reset.h"
#include "world/objects/threads.h"
#include "world/view/cameras.h"
#include "world/view/drawing.h"
#include "world/view/output.h"

static SpObject *spawn_at(SpWorld *world, const SpType *type, SpPoint position)
{
    SpObjectState state;
    if (!sp_state_from_type(world, &state, type))
        return NULL;
    state.properties.x = position.x;
    state.properties.y = position.y;
    return sp_spawn_silently(world, &state, NULL);
}

/* Makes placements of `first` and all younger objects. Threads that were started on them go on. */
static void settle(SpWorld *world, SpObject *first)
{
    for (SpObject *object = first; object != NULL; object = object->younger) {
        if (object->properties.killed)
            continue;
        object->motion.home = (SpPoint){ object->properties.x, object->properties.y };
        object->in_range = false;
        object->been_in_range = false;
        sp_reset_store(world, object);
    }
}

SpObject *sp_debug_place(SpWorld *world, const SpType *type, SpPoint position, bool start)
{
    /* What one `debug_place` places in its turn settles and starts with the rest. */
    bool outermost = !world->placing;
    if (outermost)
        world->placing_from_age = world->next_age;

    world->placing = true;
    SpObject *object = spawn_at(world, type, position);
    if (object != NULL) {
        world->last_spawned = object->handle;
        sp_send(world, object, SP_EVENT_DEBUG_PLACE, (SpMessage){ 0 });
    }
    world->placing = !outermost;
    if (object == NULL || sp_world_stopped(world))
        return NULL;

    if (outermost)
        settle(world, object);
    if (outermost && start)
        sp_send_inits_from(world, object);
    return object->properties.killed ? NULL : object;
}

void sp_debug_note_value(SpWorld *world, SpObject *object, const SpProperty *property,
                         SpValue value)
{
    if (object->age >= world->placing_from_age || (property->flags & SP_PROPERTY_READ_ONLY))
        return;
    if (object->stored_reset == NULL) {
        SpObjectState *stored = sp_world_allocate(world, sizeof *stored);
        if (stored == NULL || !sp_reset_state(world, object, stored))
            return;
        object->stored_reset = stored;
    }

    SpObjectState *reset = object->stored_reset;
    if (sp_type_find_property(reset->type, property->name) == property) {
        sp_state_set(world, reset, property, value);
        object->reset_position = (SpPoint){ reset->properties.x, reset->properties.y };
    }
}

void sp_debug_draw_preview(SpWorld *world, const SpType *type, SpPoint position)
{
    SpObject *object = spawn_at(world, type, position);

    sp_output_begin_scene(world);
    sp_output_begin_screen(world, 0);
    if (object != NULL) {
        sp_draw_object(world, object);
        sp_send(world, object, SP_EVENT_DEBUG_DRAW, (SpMessage){ 0 });
    }
    sp_output_end_scene(world);
}

void sp_debug_draw_script(SpWorld *world, SpObject *object)
{
    sp_output_begin_scene(world);
    sp_output_begin_screen(world, 0);
    if (object->behaviour->handlers[SP_EVENT_DEBUG_DRAW] != NULL)
        sp_send(world, object, SP_EVENT_DEBUG_DRAW, (SpMessage){ 0 });
    else
        sp_threads_run_draw(world, object);
    sp_output_end_scene(world);
}

void sp_debug_draw_view(SpWorld *world, SpPoint origin)
{
    world->cameras[0]->properties.x = origin.x;
    world->cameras[0]->properties.y = origin.y;

    /* Activity is not judged, since that would reset or destroy what the view has left behind. */
    sp_presence_wake_near(world, sp_screen_view(world, 0));
    for (guint i = 0; i < world->awake.count; i++) {
        SpObject *object = sp_list_at(&world->awake, i);
        if (sp_object_is_reachable(object))
            sp_presence_set_activity(world, object, SP_ACTIVITY_ACTIVE);
    }
    sp_draw_world(world, true);
}
