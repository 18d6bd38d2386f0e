/* Flips and turns of the selected placements, about their common centre. Each is one step. */
#pragma once

#include "tools/toolbox.h"

void sp_selection_flip(SpToolbox *toolbox, bool horizontal);

/* Clockwise if positive. A sprite turns; a box that shows none, or repeats one, swaps its sides. */
void sp_selection_rotate(SpToolbox *toolbox, int quarter_turns);
