/* The terrain brush as a pointer tool. */
#pragma once

#include "tools/toolbox.h"

/* Chooses the tool, and what it paints. With a NULL terrain it erases the set's tiles. */
void sp_terrain_tool_arm(SpToolbox *toolbox, const char *tileset, const char *set,
                         const char *terrain);
