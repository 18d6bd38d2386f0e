/* Lets a selection of cells follow its tiles through undo and redo. */
#pragma once

#include "document/level_view.h"

/* Goes in a step beside the edit that moves the view's selected tiles to `destination`. */
SpEdit *sp_edit_carry_cell_selection(const SpLevelView *view, SpLayer *layer,
                                     const SpGrid *destination);
