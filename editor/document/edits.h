/* The edits that a document can take. Each is made against the present state and applied at once.
 * One that would change nothing is NULL. Callers check values first, with sp_value_parse. */
#pragma once

#include "document/document.h"

void sp_edit_free(SpEdit *edit); /* one that was never applied */

/* Replaces the tree of the Game Def, a Def or a tileset, and takes `root`. */
SpEdit *sp_edit_replace_root(SpFile *file, SpElement *root);

/* Sets a default of a Def, nested or not; NULL text goes back to the inherited value. */
SpEdit *sp_edit_set_default(SpProject *project, const SpType *type, const char *name,
                            const char *text);

SpEdit *sp_edit_add_file(SpFile *file); /* takes it */
SpEdit *sp_edit_remove_file(SpFile *file);

/* NULL text unsets. A new width or height resizes the tile layers. */
SpEdit *sp_edit_set_level_setting(SpFile *file, const char *name, const char *text);
SpEdit *sp_edit_set_layer_setting(SpFile *file, SpLayer *layer, const char *name, const char *text);

/* `parent` and `index` are as for sp_level_insert_layer. Adding takes the layer. */
SpEdit *sp_edit_add_layer(SpFile *file, SpLayer *parent, int index, SpLayer *layer);
SpEdit *sp_edit_remove_layer(SpFile *file, SpLayer *layer);
SpEdit *sp_edit_move_layer(SpFile *file, SpLayer *layer, SpLayer *parent, int index);

/* Takes `grid`: a changed sp_grid_copy of the layer's. The edit keeps only the chunks that differ.
 */
SpEdit *sp_edit_set_cells(SpFile *file, SpLayer *layer, SpGrid *grid);

/* Placements are given as arrays of SpPlacement. Adding takes them, but not the array; each
 * goes to the line that its id gives it, and keeps the `order` that it has. */
SpEdit *sp_edit_add_placements(SpFile *file, SpLayer *layer, const GPtrArray *placements);
SpEdit *sp_edit_remove_placements(SpFile *file, const GPtrArray *placements);
SpEdit *sp_edit_move_placements(SpFile *file, const GPtrArray *placements, SpPoint distance);

typedef enum {
    SP_STATE_PLACED,
    SP_STATE_RESET,
} SpPlacementState;

/* Sets a property or variable, x and y included; NULL text unsets it. */
SpEdit *sp_edit_set_value(SpFile *file, const GPtrArray *placements, SpPlacementState state,
                          const char *name, const char *text);
