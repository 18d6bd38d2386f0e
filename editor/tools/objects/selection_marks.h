/* Outlines of placements, which turn with them. */
#pragma once

#include "tools/objects/survey.h"
#include "tools/overlay.h"

/* `kind` is SP_MARK_SELECTED or SP_MARK_HOVERED. */
void sp_mark_placement(SpOverlay *overlay, SpMarkKind kind, const SpPlacement *placement,
                       SpSurroundings around);

/* The overlay has no marks for the upright members of a large selection, which the canvas marks in
 * bulk. NULL if the selection is not that large. */
const SpSelectionSurvey *sp_selection_crowd(const SpLevelView *view);
