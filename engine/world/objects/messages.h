/* Sending events, and the one interface through which a script engine plugs into a world. */
#pragma once

#include "world/objects/object.h"

#define SP_MAX_MESSAGE_DEPTH 128

/* Whichever of a script's value and a text is set, or else a number. */
typedef struct {
    const char *text;
    double number;
    int script_value; /* the script engine's */
} SpArgument;

typedef struct {
    SpObject *from;
    SpArgument arguments[3];

    /* If set, it is given the handler's result unchanged, to pass on and then to release. */
    SpArgument *result;
} SpMessage;

/* `host` lives in the world's arena. A failing script calls sp_world_fail. */
typedef struct {
    void *host;

    /* The result as the engine reads it: nil and false are 0, and true is 1. */
    int64_t (*call)(void *host, const SpHandler *handler, SpObject *self, const SpMessage *message);

    /* Runs a thread to its next wait, and returns that many frames; or 0 if it has ended. */
    int64_t (*resume)(void *host, SpObject *self, SpThread *thread);

    void (*release_thread)(void *host, SpThread *thread);
    void (*clear_data)(void *host, SpObject *object);
    void (*release_object)(void *host, SpObject *object);
    void (*release_value)(void *host, int *script_value);

    /* The world and its objects have just left `old` for another stage. This may run scripts. */
    void (*restage)(void *host, const SpStage *old);
} SpScriptEngine;

/* Does nothing, and gives 0, if `handler` is NULL or the receiver is destroyed or suspended. */
int64_t sp_deliver_message(SpWorld *world, SpObject *receiver, const SpHandler *handler,
                           const SpMessage *message);

static inline int64_t sp_deliver(SpWorld *world, SpObject *receiver, const SpHandler *handler,
                                 SpMessage message)
{
    return sp_deliver_message(world, receiver, handler, &message);
}

static inline int64_t sp_send(SpWorld *world, SpObject *receiver, SpEvent event, SpMessage message)
{
    const SpHandler *handler = receiver->behaviour->handlers[event];
    return handler != NULL ? sp_deliver(world, receiver, handler, message) : 0;
}

static inline int64_t sp_send_from(SpWorld *world, SpObject *receiver, SpEvent event,
                                   SpObject *from)
{
    const SpHandler *handler = receiver->behaviour->handlers[event];
    if (handler == NULL)
        return 0;
    return sp_deliver_message(world, receiver, handler, &(SpMessage){ .from = from });
}

void sp_argument_release(SpWorld *world, SpArgument *argument);

/* To every object that exists now, oldest first. Returns the OR of the results. */
int64_t sp_send_to_all(SpWorld *world, SpEvent event, SpMessage message);

/* Sends init, then postinit, to `first` and each younger object that exists now: oldest
 * first, or in a turn level newest first. */
void sp_send_inits_from(SpWorld *world, SpObject *first);

/* A script engine that runs a handler itself does so between these. `begin` is false if the handler
 * must not run, and otherwise gives what `end` needs. */
bool sp_delivery_begin(SpWorld *world, SpObject *receiver, const SpHandler *handler,
                       SpObject **outer);
void sp_delivery_end(SpWorld *world, SpObject *outer);
