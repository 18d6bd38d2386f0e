/* Putting an object into a cell, with all the messages that go with it. */
#pragma once

#include "world/board/board.h"
#include "world/objects/object_state.h"

/* As `moving` gets it. */
typedef enum {
    SP_REASON_MOVE,
    SP_REASON_SHOVE,
    SP_REASON_SLIDE,
    SP_REASON_MOVE_TO,
    SP_REASON_JUMP_TO,
} SpMoveReason;

/* Returns whether it counts as a success, which a `collide` handler may pretend. */
bool sp_turns_place(SpWorld *world, SpObject *mover, SpSpot spot, SpObject *cause,
                    SpMoveReason reason);

/* The same, and then `jumped`. */
bool sp_turns_jump(SpWorld *world, SpObject *mover, SpSpot spot, SpObject *cause);

/* As sp_spawn. NULL too where the cell refuses it. */
SpObject *sp_turns_spawn(SpWorld *world, SpObjectState *state, SpObject *spawner);

/* Changes its cell and marks the watchers, with no message sent. */
void sp_turns_relocate(SpWorld *world, SpObject *mover, SpSpot spot);

static inline SpMessage sp_message_at(SpObject *from, SpSpot spot, double third)
{
    return (SpMessage){ from, { { .number = spot.x }, { .number = spot.y }, { .number = third } } };
}
