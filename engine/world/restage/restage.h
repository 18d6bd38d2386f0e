/* Live edits: moving a running world on to a newer stage of the same level. */
#pragma once

#include "world/layout.h"

/* Between steps, as work. Afterwards nothing in the world points into its old stage. `record`,
 * which may be NULL, tells which new placements are objects that were debug-placed in this world.
 * If the world fails, only a restore makes it usable again. */
void sp_world_restage(SpWorld *world, const SpStage *stage, const SpLayoutRecord *record);
