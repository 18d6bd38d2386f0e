/* Sorts a type's handlers by the events, animations and areas that their names stand for. */
#pragma once

#include "world/stage/stage.h"

/* `behaviour` starts as all zero, and borrows from `type`. */
void sp_behaviour_init(SpBehaviour *behaviour, const SpType *type);
void sp_behaviour_clear(SpBehaviour *behaviour);
