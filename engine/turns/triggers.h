/* The trigger phase: telling objects that they have moved, and what has come and gone near them. */
#pragma once

#include "world/board/board.h"

void sp_run_trigger_phase(SpWorld *world);

/* Whether it would have anything to do. */
bool sp_triggers_are_pending(SpWorld *world);

/* Notes that this handler has prolonged the turn, for the error if it never ends. */
void sp_triggers_blame(SpWorld *world, const SpObject *object, SpEvent event);
