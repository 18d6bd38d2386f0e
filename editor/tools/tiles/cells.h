/* From the pointer to the cells of a tile layer, and back. Cells may lie outside the level. */
#pragma once

#include "tools/toolbox.h"

typedef struct {
    int x, y;
} SpCellPoint;

/* In these three, `layer` may be NULL. */
SpCellPoint sp_cells_at(const SpLevel *level, const SpLayer *layer, SpPoint point);
SpCellPoint sp_cells_under(const SpToolbox *toolbox, const SpLayer *layer, SpPointer pointer);
SpBox sp_cells_box(const SpLevel *level, const SpLayer *layer, SpRectangle cells);

/* The rectangle with these two as corner cells. */
SpRectangle sp_cells_between(SpCellPoint a, SpCellPoint b);

/* The part inside the level. Its width is 0 if there is none. */
SpRectangle sp_cells_clip(const SpLevel *level, SpRectangle cells);

/* Of SpCellPoint: a line with no gaps, both ends included. */
GArray *sp_cells_line(SpCellPoint from, SpCellPoint to);

/* An empty grid of the level's size. */
SpGrid *sp_cells_new_grid(const SpLevel *level);
