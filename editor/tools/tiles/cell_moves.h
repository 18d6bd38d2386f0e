/* Moving, turning and deleting the selected tiles of the target layer.
 *
 * Tiles that have been moved stay afloat until the layer or the selection changes in another way:
 * moving them on uncovers what they lay on, and brings back what went over the level's edge. */
#pragma once

#include "tools/tiles/cells.h"
#include "tools/tiles/tile_turns.h"

/* Adds to the gesture's step. There must be a selection. */
void sp_cell_selection_move(SpToolbox *toolbox, SpLayer *layer, SpCellPoint distance, bool copy);
void sp_cell_selection_preview_move(SpToolbox *toolbox, const SpLayer *layer, SpCellPoint distance,
                                    SpOverlay *overlay);

/* Turns the selected tiles as a step of its own, or the stamp: always under a tool that paints with
 * it, and otherwise if no cells are selected. */
void sp_tiles_turn(SpToolbox *toolbox, SpTurn turn);

/* False if the key is not for the cells, as most are not under an object tool. */
bool sp_cell_selection_handle_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers);
