/* Finds cells that are drawn as a chequer: their tileset is missing, or has no picture for the
 * tile. Each distinct tile is judged once, so a cell costs one look into a small table. */
#pragma once

#include "model/checks/checker.h"

typedef struct SpCellCheck SpCellCheck;

/* For the grids whose cells name these `sheets`, which it copies. */
SpCellCheck *sp_cell_check_new(SpChecker *checker,
                               const SpTileset *const sheets[SP_MAX_SHEETS + 1]);
void sp_cell_check_free(SpCellCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpCellCheck, sp_cell_check_free)

/* Looks at the grid's next chunks, and takes one off `budget` for each. True when it has seen all;
 * report before going on to another grid. */
bool sp_cell_check_advance(SpCellCheck *check, const SpGrid *grid, guint *budget);

/* At most one problem for each tileset. `owner` is the name of the layer or Def. Missing tilesets
 * are passed over without `names`. */
void sp_cell_check_report(SpCellCheck *check, const SpSheetNames *names, const char *owner,
                          SpSource source);
