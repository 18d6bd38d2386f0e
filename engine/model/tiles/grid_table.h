/* A grid's table of chunks. Grids that were never written to share one table, which is read-only,
 * so that an empty layer costs nothing however large it is. */
#pragma once

#include "model/tiles/grid.h"

/* The table, for code that swaps chunks itself. */
SpChunk **sp_grid_own_table(SpGrid *grid);

/* For writing: this cell, which is inside the grid, and those to its right in the same chunk. */
SpCell *sp_grid_own_cells(SpGrid *grid, int x, int y);

size_t sp_grid_table_size(const SpGrid *grid);   /* bytes; 0 while it is shared */
size_t sp_grid_count_blocks(const SpGrid *grid); /* the chunks that hold a tile */
