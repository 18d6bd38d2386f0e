/* The tile tools beyond the stamp and the eraser. */
#pragma once

#include "tools/tool.h"

extern const SpTool sp_terrain_tool, sp_fill_tool, sp_shape_tool, sp_cell_select_tool, sp_wand_tool;

/* The tool that runs the gesture: the chosen one, except that a painting tool's secondary button
 * takes or erases, and that the stamp tool paints pieces for the place tool. */
const SpTool *sp_tool_for_press(const SpToolbox *toolbox, const SpTool *chosen, SpButton button,
                                unsigned modifiers);
