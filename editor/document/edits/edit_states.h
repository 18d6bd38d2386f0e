/* The edit that changes anything about placements that stay where they are in their layers. */
#pragma once

#include "document/edits.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpPlacement, sp_placement_free)

/* An array that owns an sp_placement_copy of each. */
GPtrArray *sp_placements_copy(const GPtrArray *placements);

/* Gives each placement the type, position, order, values and reset state of the version at its
 * index. Takes `versions`, an array that owns them. Such edits of the same placements merge. */
SpEdit *sp_edit_set_states(SpFile *file, const GPtrArray *placements, GPtrArray *versions);

/* Gives each placement of `file` the type, position, values and reset state of the one in
 * `versions` that has its id. It copies them, and passes over the ids that the level lacks. */
SpEdit *sp_edit_restate_placements(SpFile *file, const GPtrArray *versions);
