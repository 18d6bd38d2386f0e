/* What one view of a level has chosen: its selection and its current layer. Neither is part of the
 * history, and both drop whatever leaves the level. */
#pragma once

#include "document/edits.h"
#include "model/levels/measure.h"

typedef struct SpLevelView SpLevelView;
typedef void (*SpLevelViewFunction)(SpLevelView *view, void *data);

/* `file` is a level that has been loaded. Holds a reference to the document. */
SpLevelView *sp_level_view_new(SpDocument *document, SpFile *file);
SpLevelView *sp_level_view_ref(SpLevelView *view);
void sp_level_view_unref(SpLevelView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpLevelView, sp_level_view_unref)

SpDocument *sp_level_view_document(const SpLevelView *view);
SpFile *sp_level_view_file(const SpLevelView *view);
const SpCatalog *sp_level_view_catalog(const SpLevelView *view);
SpSurroundings sp_level_view_surroundings(const SpLevelView *view); /* until the next change */

/* Watchers hear when the selection or the current layer changes. */
void sp_level_view_watch(SpLevelView *view, SpLevelViewFunction function, void *data);
void sp_level_view_unwatch(SpLevelView *view, SpLevelViewFunction function, void *data);

/* Of SpPlacement; borrowed until the next change. */
const GPtrArray *sp_level_view_selection(const SpLevelView *view);
bool sp_level_view_is_selected(const SpLevelView *view, const SpPlacement *placement);
void sp_level_view_select(SpLevelView *view, const GPtrArray *placements); /* NULL: none */

/* The selected cells, on whichever layer: a grid of the level's size that is not empty where they
 * are. NULL if there are none. Selecting takes the grid; a resize of the level selects none. */
const SpGrid *sp_level_view_cells(const SpLevelView *view);
void sp_level_view_select_cells(SpLevelView *view, SpGrid *cells);

/* Which state of the selection the inspector and the handles edit. Selecting nothing goes back
 * to the placed one. */
SpPlacementState sp_level_view_state(const SpLevelView *view);
void sp_level_view_set_state(SpLevelView *view, SpPlacementState state);

SpLayer *sp_level_view_layer(const SpLevelView *view); /* NULL if the level has none */
void sp_level_view_set_layer(SpLevelView *view, SpLayer *layer);

/* Its selection and current layer by id and name, which outlast the level. Restoring passes over
 * what the level lacks. */
GVariant *sp_level_view_describe_choices(const SpLevelView *view);
void sp_level_view_restore_choices(SpLevelView *view, GVariant *choices);

/* The layer of this kind that was current last, or NULL. */
SpLayer *sp_level_view_recent_layer(const SpLevelView *view, SpLayerKind kind);
