/* Which builtin.room a player is in. */
#pragma once

#include "world/state.h"

/* The room that holds `point`, or NULL. `current`, which may be NULL, is kept while it holds the
 * point, unless a room that lies wholly inside it does too. Otherwise the smallest is chosen, and
 * of equals the oldest. */
SpObject *sp_room_at(SpWorld *world, SpPoint point, SpObject *current);
