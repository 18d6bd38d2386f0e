/* A stroke over a copy of a Def's tiles. */
#pragma once

#include "document/defs/def_tiles.h"
#include "tools/tiles/cells.h"

/* Paints at each cell of the line, repeating the stamp from `anchor` so that its copies do not
 * overlap. A NULL stamp erases. */
void sp_def_cells_stroke(SpDefCells *cells, const SpStamp *stamp, SpCellPoint anchor,
                         SpCellPoint from, SpCellPoint to);
