#include "realtime/phases.h"

#include "realtime/movement.h"
#include "world/objects/animation.h"
#include "world/objects/prefetch.h"
#include "world/objects/threads.h"
#include "world/pause.h"

static int compare_turns(const void *a, const void *b)
{
    const SpProperties *first = &(*(SpObject *const *)a)->properties;
    const SpProperties *second = &(*(SpObject *const *)b)->properties;
    if (first->runs_paused != second->runs_paused)
        return first->runs_paused ? -1 : 1;
    if (first->tick_priority != second->tick_priority)
        return first->tick_priority < second->tick_priority ? -1 : 1;
    if (first->priority != second->priority)
        return first->priority < second->priority ? -1 : 1;
    return sp_compare_ages(a, b);
}

static bool ticks(const SpWorld *world, const SpObject *object)
{
    return sp_object_is_active(object) && object->properties.ticked != SP_TICKED_NEVER &&
           !sp_pause_holds(world, object) && !sp_world_stopped(world);
}

static void start_out_of_range_thread(SpWorld *world, SpObject *object)
{
    const SpHandler *handler = object->behaviour->handlers[SP_EVENT_OUT_OF_RANGE];

    object->left_range = false;
    if (handler == NULL || object->properties.killed)
        return;
    SpThread *thread = sp_thread_add(world, object, SP_THREAD_OUT_OF_RANGE, handler);
    if (thread != NULL && !ticks(world, object))
        sp_threads_run(world, object, thread->id, thread->id + 1);
}

static void run_timer(SpWorld *world, SpObject *object)
{
    if (object->properties.timer > 0 && ++object->timer_elapsed >= object->properties.timer) {
        object->timer_elapsed = 0;
        sp_send_from(world, object, SP_EVENT_TIMER, NULL);
    }
}

static void take_turn(SpWorld *world, SpObject *object)
{
    if (object->left_range && !sp_pause_holds(world, object))
        start_out_of_range_thread(world, object);

    /* A thread that starts during this turn waits for the next. */
    uint64_t end_of_threads = world->next_thread_id;
    if (ticks(world, object) && object->moved_in_frame != world->frame)
        sp_move(world, object);
    if (ticks(world, object))
        sp_animation_advance(world, object);
    if (ticks(world, object))
        sp_threads_run(world, object, 0, end_of_threads);
    if (ticks(world, object))
        sp_send_from(world, object, SP_EVENT_PROCESS, NULL);
    if (ticks(world, object))
        run_timer(world, object);
}

static void move_span(SpWorld *world, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        SpObject *object = sp_list_at(&world->found, i);
        if (object->properties.player > 0 && ticks(world, object)) {
            object->moved_in_frame = world->frame;
            sp_move(world, object);
        }
    }
    for (guint i = first; i < end; i++) {
        SpObjectPart part = SP_OBJECT_PART(motion.grace_left, properties.run_speed);
        take_turn(world, sp_list_visit(&world->found, i, SP_LONG_VISIT, part));
    }
}

/* Moves the objects on the `found` list from `first` on, and takes them off it. Those that run
 * paused go even before the players, so that a menu can consume a key before it is a jump. */
static void move_listed(SpWorld *world, guint first)
{
    guint end = world->found.count;
    guint others = first;

    sp_list_sort(&world->found, first, compare_turns);
    while (others < end && sp_list_at(&world->found, others)->properties.runs_paused)
        others++;
    move_span(world, first, others);
    move_span(world, others, end);
    world->found.count = first;
}

void sp_run_movement_phase(SpWorld *world)
{
    guint first = world->found.count;

    /* Nothing is freed in this phase, so whatever is spawned in it follows this object. */
    const SpObject *last = world->youngest;
    for (guint i = 0; i < world->awake.count; i++) {
        SpObjectPart part = SP_OBJECT_PART(age, properties.x);
        sp_list_push(world, &world->found, sp_list_visit(&world->awake, i, SP_SHORT_VISIT, part));
    }
    move_listed(world, first);

    while (last != world->youngest && !sp_world_stopped(world)) {
        for (SpObject *object = last->younger; object != NULL; object = object->younger)
            sp_list_push(world, &world->found, object);
        last = world->youngest;
        move_listed(world, first);
    }
}
