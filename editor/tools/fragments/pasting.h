/* Putting a fragment into the level under the tools. */
#pragma once

#include "tools/fragments/fragment.h"
#include "tools/toolbox.h"

typedef struct {
    const SpLevel *fragment;
    GPtrArray *layers;  /* the fragment's, as from sp_fragment_layers */
    GPtrArray *targets; /* the level's layer for each; NULL where one will be added */
} SpPasting;

/* A fragment's only tile layer goes to the current one, and so does its only object layer, unless
 * it asks for layers by name; a prefab prefers a namesake too. All others go to their namesakes.
 * The plan is good until the level's layers change. */
SpPasting sp_pasting_plan(const SpLevelView *view, const SpLevel *fragment);
void sp_pasting_clear(SpPasting *pasting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpPasting, sp_pasting_clear)

/* Why it cannot be done, or NULL. */
char *sp_pasting_objection(const SpPasting *pasting, const SpLevel *level);

/* A copy of one of the fragment's placements, in the units of the level that it goes to. */
SpPlacement *sp_pasting_adapt(const SpPasting *pasting, const SpPlacement *placement,
                              SpSurroundings around);

/* Adds the edits to the document's open step, with the fragment's top left at `corner`, and selects
 * the new objects. Empty cells leave what is under them. Says what was dropped or is missing.
 * Returns the cells that it painted, as for sp_level_view_select_cells. */
SpGrid *sp_pasting_apply(const SpPasting *pasting, SpToolbox *toolbox, SpPoint corner);
