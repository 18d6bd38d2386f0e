/* Puts the stamp's tiles on runs of cells, as a repeating pattern or at random. The stamp, shape
 * and fill tools differ only in their runs. In all of these, `origin` is a cell that gets the
 * pattern's top left. On a board, with a Def in hand, they paint pieces instead. */
#pragma once

#include "tools/tiles/runs.h"

/* The layer that painting would go to, or NULL. */
SpLayer *sp_brush_target(const SpToolbox *toolbox);

/* The layer to paint on, or NULL after saying why there is no painting. */
SpLayer *sp_brush_claim_layer(SpToolbox *toolbox);

/* Adds to the gesture's step, within the selection. */
void sp_brush_paint(SpToolbox *toolbox, SpLayer *layer, const GArray *runs, SpCellPoint origin);

/* Ends a gesture, so that the next one gets other random tiles. */
void sp_brush_finish(SpToolbox *toolbox);

/* Shows what painting would do. `layer` may be NULL. */
void sp_brush_preview(SpToolbox *toolbox, const SpLayer *layer, const GArray *runs,
                      SpCellPoint origin, SpOverlay *overlay);
