/* Watching what happens to the objects of a board during a turn. It changes nothing in the run. */
#pragma once

#include "world/state.h"

typedef enum {
    SP_CUE_CHANGE, /* of a property or the type; also a new object, and a destruction */
    SP_CUE_MOVE,
    SP_CUE_SHOVE, /* a move that goes with the next one */
    SP_CUE_JUMP,
    SP_CUE_ANIMATE,
    SP_CUE_LAST_IMAGE,
} SpCueKind;

typedef struct SpOnlooker {
    void (*begin)(const SpWorld *world, void *data);
    void (*cue)(const SpWorld *world, SpCueKind kind, const SpObject *object,
                void *data);                                        /* after */
    void (*sound)(const SpWorld *world, SpSound sound, void *data); /* also each repeat */
    void (*end)(const SpWorld *world, void *data);
    void *data;
} SpOnlooker;
