/* The pieces of a board as something to paint: the tile tools come here while a Def is in hand. */
#pragma once

#include "tools/tiles/runs.h"

/* Whether the eraser and the secondary button are about pieces rather than tiles. */
bool sp_pieces_are_in_hand(const SpToolbox *toolbox);

/* The Def that painting would put into cells, or NULL if it is not about pieces. */
const SpType *sp_pieces_brush(const SpToolbox *toolbox);

/* The kind of layer that the eraser and the secondary button work on. */
SpLayerKind sp_pieces_or_tiles(const SpToolbox *toolbox);

SpCellPoint sp_piece_cell(const SpPlacement *placement);

/* Of SpPlacement, top first: the pieces in this cell, on layers that may be edited. */
GPtrArray *sp_pieces_at(const SpLevelView *view, SpCellPoint cell);

/* In the gesture's step, and within the selected cells. A cell that is solid or has one of the
 * Def already is passed over; pieces that share a collision layer with it give way. */
void sp_pieces_paint(SpToolbox *toolbox, SpLayer *layer, const GArray *runs);
void sp_pieces_preview(SpToolbox *toolbox, const SpLayer *layer, const GArray *runs,
                       SpOverlay *overlay);

/* Takes the top piece, or all of them, from each cell that is not yet set in `done`, and sets it.
 */
void sp_pieces_erase(SpToolbox *toolbox, const GArray *runs, bool all, SpGrid *done);

/* A grid for filling, whose cells are equal where the board's hold the same Defs or are solid.
 * Borrowed until the document changes. */
const SpGrid *sp_pieces_likeness(SpToolbox *toolbox);
