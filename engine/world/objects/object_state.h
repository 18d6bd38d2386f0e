/* Whole sets of an object's values: what it spawns with, resets to or turns into. A state owns its
 * variables and texts until an object adopts it or it is released. Each maker returns false if
 * memory has run out. */
#pragma once

#include "world/state.h"

bool sp_state_from_type(SpWorld *world, SpObjectState *state, const SpType *type);
bool sp_state_from_object(SpWorld *world, SpObjectState *state, const SpObject *object);
bool sp_state_copy(SpWorld *world, SpObjectState *state, const SpObjectState *original);

/* Borrows from the object, and is never released. */
SpObjectState sp_state_view(const SpObject *object);

/* As placed, or with its <reset> laid over that. Links lead to the placements spawned so far. */
bool sp_state_from_placement(SpWorld *world, SpObjectState *state, const SpStagePlacement *placed,
                             bool after_reset);

/* What the object is as another type. Variables of the same name and type carry over, as do its
 * position, motion, facing, hitpoints, label, player and parent. Its other properties carry over
 * only where they differ from its old Def's. */
bool sp_state_from_change(SpWorld *world, SpObjectState *state, const SpObject *object,
                          const SpType *type);

/* Copies any text. */
void sp_state_set(SpWorld *world, SpObjectState *state, const SpProperty *property, SpValue value);
SpValue sp_state_get(const SpObjectState *state, const SpProperty *property);

/* Copies into the arena the texts that it has borrowed from a stage. */
void sp_state_own_texts(SpWorld *world, SpObjectState *state);

void sp_state_release(SpWorld *world, SpObjectState *state);

/* Gives the object this state in place of its own, and starts the state's animation. False if the
 * parent that it names would make a cycle; the object then has none. */
bool sp_state_adopt(SpWorld *world, SpObject *object, SpObjectState *state);

/* Frees the object's own values, for its removal. */
void sp_state_release_object(SpWorld *world, SpObject *object);
