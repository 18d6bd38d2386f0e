#include "world/objects/messages.h"

#include "world/world.h"

#define DELIVERY_WORK 20

bool sp_delivery_begin(SpWorld *world, SpObject *receiver, const SpHandler *handler,
                       SpObject **outer)
{
    if (handler == NULL || !sp_object_is_reachable(receiver) || sp_world_stopped(world))
        return false;
    if (world->message_depth == SP_MAX_MESSAGE_DEPTH) {
        sp_world_fail(world, handler->source, receiver,
                      "messages are nested more than %d deep at \"%s\"; look for handlers that "
                      "send to each other without end",
                      SP_MAX_MESSAGE_DEPTH, handler->event);
        return false;
    }
    world->budget.work_left -= DELIVERY_WORK;
    world->message_depth++;
    *outer = world->running;
    world->running = receiver;
    return true;
}

void sp_delivery_end(SpWorld *world, SpObject *outer)
{
    world->message_depth--;
    world->running = outer;
}

int64_t sp_deliver_message(SpWorld *world, SpObject *receiver, const SpHandler *handler,
                           const SpMessage *message)
{
    SpObject *outer = NULL;
    if (!sp_delivery_begin(world, receiver, handler, &outer))
        return 0;
    int64_t result = world->scripts.call(world->scripts.host, handler, receiver, message);
    sp_delivery_end(world, outer);
    return result;
}

int64_t sp_send_to_all(SpWorld *world, SpEvent event, SpMessage message)
{
    int64_t results = 0;
    uint64_t end = world->next_age;
    for (SpObject *object = world->oldest; object != NULL && object->age < end;
         object = object->younger)
        results |= sp_send(world, object, event, message);
    return results;
}

void sp_argument_release(SpWorld *world, SpArgument *argument)
{
    if (argument->script_value != 0)
        world->scripts.release_value(world->scripts.host, &argument->script_value);
}

static int64_t send_to_span(SpWorld *world, SpObject *oldest, SpObject *youngest, SpEvent event,
                            SpMessage message)
{
    bool backwards = world->board != NULL;
    SpObject *object = backwards ? youngest : oldest;
    int64_t results = sp_send(world, object, event, message);

    while (object != (backwards ? oldest : youngest)) {
        object = backwards ? object->older : object->younger;
        results |= sp_send(world, object, event, message);
    }
    return results;
}

void sp_send_inits_from(SpWorld *world, SpObject *first)
{
    /* What a handler spawns gets `create` instead of either. */
    SpObject *last = world->youngest;
    if (first == NULL)
        return;

    int64_t results = send_to_span(world, first, last, SP_EVENT_INIT, (SpMessage){ 0 });
    SpMessage message = { .arguments[2].number = (double)results };
    send_to_span(world, first, last, SP_EVENT_POSTINIT, message);
}
