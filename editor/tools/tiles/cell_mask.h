/* The selected cells as a mask: while there are any, tile tools change no others. */
#pragma once

#include "tools/toolbox.h"

/* Gives each cell of `changed` outside `mask` the value that it has in `original`. All three are of
 * one size. A NULL mask allows everything. Costs only the chunks that the two do not share. */
void sp_cell_mask_restore(const SpGrid *mask, const SpGrid *original, SpGrid *changed);

/* How a tile tool writes: adds to the gesture's step what the selection allows of `changed`, which
 * is a changed sp_grid_copy of the layer's grid. Takes it. */
void sp_cell_mask_apply(SpToolbox *toolbox, SpLayer *layer, SpGrid *changed);
