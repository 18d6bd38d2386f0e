/* Lines up and spaces out the selected placements, by their boxes. Each command is one step. */
#pragma once

#include "tools/toolbox.h"

/* `place` is 0 for the left or top of the selection, 0.5 for its middle and 1 for its far side. */
void sp_selection_align(SpToolbox *toolbox, bool horizontal, double place);

/* Makes the gaps between them equal, to a pixel. The first and the last stay. */
void sp_selection_distribute(SpToolbox *toolbox, bool horizontal);

/* Seats each in the cell nearest to it. */
void sp_selection_snap_to_grid(SpToolbox *toolbox);
