/* Changing what an object is: resetting it, and turning it into another type. */
#pragma once

#include "world/state.h"

/* Puts the object back in its reset state and sends `reset`. A destroyed object stays as it is. */
void sp_reset(SpWorld *world, SpObject *object);

/* Whether a restart resets it. */
static inline bool sp_object_resets(const SpObject *object)
{
    return object->properties.out_of_range == SP_OUT_OF_RANGE_RESET || object->properties.respawns;
}

/* Resets every such object, wherever it is. */
void sp_reset_all(SpWorld *world);

/* Makes its present state its reset state. */
void sp_reset_store(SpWorld *world, SpObject *object);
void sp_reset_forget(SpWorld *world, SpObject *object);

/* A copy of the state that a reset would give it. */
bool sp_reset_state(SpWorld *world, const SpObject *object, SpObjectState *state);

/* Clears what an object remembers apart from its values, and starts its move and draw threads. */
void sp_reset_begin_afresh(SpWorld *world, SpObject *object);

void sp_become(SpWorld *world, SpObject *object, const SpType *type);

/* Stops its threads and its animation. `type` may be NULL; a new type's threads are not started. */
void sp_stop_all(SpWorld *world, SpObject *object, const SpType *type);
