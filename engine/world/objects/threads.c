#include "world/objects/threads.h"

#define THREAD_WORK 10

SpThread *sp_thread_add(SpWorld *world, SpObject *object, SpThreadKind kind,
                        const SpHandler *handler)
{
    SpThread *thread = sp_world_allocate(world, sizeof *thread);
    if (thread == NULL)
        return NULL;
    *thread = (SpThread){ .id = world->next_thread_id++, .kind = kind, .handler = handler };
    if (object->last_thread != NULL)
        object->last_thread->next = thread;
    else
        object->first_thread = thread;
    object->last_thread = thread;
    return thread;
}

SpThread *sp_thread_find(SpWorld *world, const SpObject *object, uint64_t id)
{
    for (SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        sp_budget_spend(&world->budget, 1);
        if (thread->id == id)
            return thread->stopped ? NULL : thread;
    }
    return NULL;
}

void sp_threads_sweep(SpWorld *world, SpObject *object)
{
    if (world->threading == object)
        return;

    object->last_thread = NULL;
    for (SpThread **link = &object->first_thread; *link != NULL;) {
        SpThread *thread = *link;
        sp_budget_spend(&world->budget, 1);
        if (thread->stopped) {
            *link = thread->next;
            world->scripts.release_thread(world->scripts.host, thread);
            sp_world_release(world, thread, sizeof *thread);
        } else {
            object->last_thread = thread;
            link = &thread->next;
        }
    }
}

void sp_thread_stop(SpWorld *world, SpObject *object, SpThread *thread)
{
    thread->stopped = true;
    sp_threads_sweep(world, object);
}

void sp_threads_stop_all(SpWorld *world, SpObject *object)
{
    for (SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        sp_budget_spend(&world->budget, 1);
        thread->stopped = true;
    }
    sp_threads_sweep(world, object);
}

void sp_threads_restart_kind(SpWorld *world, SpObject *object, SpThreadKind kind)
{
    bool draws = kind == SP_THREAD_DRAW;
    const SpHandler *handler = object->behaviour->handlers[draws ? SP_EVENT_DRAW : SP_EVENT_MOVE];
    int64_t count = draws ? world->stage->game->screens : 1;

    for (SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        sp_budget_spend(&world->budget, 1);
        thread->stopped |= thread->kind == kind;
    }
    sp_threads_sweep(world, object);
    for (int screen = 1; handler != NULL && screen <= count; screen++) {
        SpThread *thread = sp_thread_add(world, object, kind, handler);
        if (thread != NULL && draws)
            thread->screen = screen;
    }
}

void sp_threads_restart(SpWorld *world, SpObject *object)
{
    sp_threads_restart_kind(world, object, SP_THREAD_MOVE);
    sp_threads_restart_kind(world, object, SP_THREAD_DRAW);
}

static void give_turn(SpWorld *world, SpObject *object, SpThread *thread)
{
    if (thread->stopped || thread->paused || --thread->wait_left > 0)
        return;
    thread->wait_left = world->scripts.resume(world->scripts.host, object, thread);
    if (thread->wait_left == 0)
        thread->stopped = true;
}

static void run(SpWorld *world, SpObject *object, int screen, uint64_t first_id, uint64_t end_id)
{
    bool any_stopped = false;

    world->threading = object;
    world->running = object;
    for (SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        if (object->properties.killed || !sp_budget_spend(&world->budget, THREAD_WORK))
            break;
        if (thread->screen == screen && thread->id >= first_id && thread->id < end_id)
            give_turn(world, object, thread);
        any_stopped |= thread->stopped;
    }
    world->running = NULL;
    world->threading = NULL;
    if (any_stopped)
        sp_threads_sweep(world, object);
}

void sp_threads_run(SpWorld *world, SpObject *object, uint64_t first_id, uint64_t end_id)
{
    if (object->first_thread != NULL)
        run(world, object, 0, first_id, end_id);
}

void sp_threads_run_draw(SpWorld *world, SpObject *object)
{
    if (object->behaviour->handlers[SP_EVENT_DRAW] != NULL)
        run(world, object, world->output.screen, 0, UINT64_MAX);
}
