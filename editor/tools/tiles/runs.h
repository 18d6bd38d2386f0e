/* Sets of cells as arrays of SpRun, which cost by their rows rather than by their area. */
#pragma once

#include "tools/tiles/cells.h"

/* Cells side by side. Runs may overlap, and may reach outside the level. */
typedef struct {
    int x, y, length;
} SpRun;

GArray *sp_runs_new(void);
void sp_runs_add_rectangle(GArray *runs, SpRectangle cells);

/* A rectangle or an ellipse with these two as the corners of its bounds, or a line between them. */
GArray *sp_runs_shape(SpShape shape, bool hollow, SpCellPoint from, SpCellPoint to);

/* The cells that equal the one at `start` and reach it through their sides. None if `start` is
 * outside the grid, or if there are more than `most`. */
GArray *sp_runs_flood(const SpGrid *grid, SpCellPoint start, size_t most);

GArray *sp_runs_equal_to(const SpGrid *grid, SpCell cell);
GArray *sp_runs_occupied(const SpGrid *grid);

/* The parts inside `bounds`. */
GArray *sp_runs_clip(const GArray *runs, SpRectangle bounds);

size_t sp_runs_area(const GArray *runs);
SpRectangle sp_runs_bounds(const GArray *runs); /* its width is 0 if there are none */
SpCellPoint sp_runs_corner(const GArray *runs); /* the top left of the bounds */
void sp_runs_set(const GArray *runs, SpGrid *grid, SpCell cell);
