/* Selected pieces that have come into a cell with one that shares a collision layer. */
#pragma once

#include "tools/toolbox.h"

/* For what the user has put down: the others give way, as to painting, in the step that is open. */
void sp_clashes_settle(SpToolbox *toolbox);

/* For what may be on its way elsewhere: only says so. */
void sp_clashes_mention(SpToolbox *toolbox);
