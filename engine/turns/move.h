/* One step to a neighbouring cell, with all that it hits, cuts, shoves and slides past. */
#pragma once

#include "world/board/board.h"

/* `strength` becomes the mover's inertia. */
bool sp_turns_move(SpWorld *world, SpObject *mover, SpHeading heading, int64_t strength,
                   SpObject *cause);
