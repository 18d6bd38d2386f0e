/* Watching the events that a world delivers. It changes nothing in the run. */
#pragma once

#include "world/objects/object.h"

/* A text that costs nothing until it is asked for. */
typedef struct {
    void (*append)(GString *text, const void *data);
    const void *data;
} SpLazyText;

typedef enum {
    SP_DELIVERY_HANDLER, /* from the engine or a script; it ends before the step does */
    SP_DELIVERY_THREAD,  /* the start of a handler that may wait */
    SP_DELIVERY_PROTO,   /* a handler has called the one that it overrides */
} SpDeliveryKind;

/* Good only during the call that it is given to. */
typedef struct {
    SpDeliveryKind kind;
    int64_t frame;
    const SpObject *receiver;
    const SpObject *from; /* may be NULL */
    const char *event;
    SpSource source; /* of the handler */
    SpLazyText arguments;
    int64_t turn; /* -1 in real time */
} SpDelivery;

typedef struct {
    SpDeliveryKind kind;
    bool failed;       /* the run has stopped with an error */
    SpLazyText result; /* `append` is NULL if there is none */
} SpDeliveryEnd;

/* What begins between a delivery's `begin` and its `end` is nested in it. Two things unbalance
 * them. A thread's `end` comes at each of its waits, though only its first turn has a `begin`. And
 * a proto() that waits or fails has its `end` in a later turn, or never. */
typedef struct SpTracer {
    void (*begin)(const SpDelivery *delivery, void *data);
    void (*end)(const SpDeliveryEnd *end, void *data);
    void *data;
} SpTracer;
