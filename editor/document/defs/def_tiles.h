/* A Def's <tiles>, as cells that can be changed and written back. */
#pragma once

#include "document/defs/def_edits.h"

typedef struct {
    SpGrid *grid;
    SpSheetNames sheets;
} SpDefCells;

/* Its own or inherited <tiles>, or NULL. */
const SpElement *sp_def_tiles_element(const SpType *type);

/* A setting of sp_type_tiles_table. A Def without tiles gets enough to cover its box. */
int sp_def_tiles_setting(const SpType *type, const char *name);

/* Fails if the rows cannot all be read, since writing them back would lose some. */
bool sp_def_cells_read(SpDefCells *cells, const SpType *type, GError **error);
void sp_def_cells_clear(SpDefCells *cells);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpDefCells, sp_def_cells_clear)

/* Gives the Def these cells as its own, cut to size. If `setting` is not NULL, it becomes `value`;
 * a box that just covered the tiles then goes on doing so. */
SpEdit *sp_edit_set_def_tiles(SpFile *file, const SpType *type, const SpDefCells *cells,
                              const char *setting, int value);
