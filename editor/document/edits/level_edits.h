/* The edits that moving and resizing a level are made of. As in edits.h. */
#pragma once

#include "document/edits.h"

/* Gives a file another path, of the same kind, that the project lacks. The SpFile stays the same,
 * and must have its contents. A save writes the new path and deletes the old. */
SpEdit *sp_edit_move_file(SpFile *file, const char *path);

/* Makes `bounds`, in the present cells, the whole level. Only tiles move. */
SpEdit *sp_edit_set_level_bounds(SpFile *file, SpRectangle bounds);
