/* What a click or a drag of the place tool would add: one object, a row, or one of a size. */
#pragma once

#include "tools/toolbox.h"

typedef struct {
    SpPoint position; /* of the first, in its layer's coordinates */
    SpPoint stride;   /* from each to the next */
    guint count;
    SpAttributes values; /* the `box` that was dragged out, if any */
} SpPlacePlan;

void sp_place_plan_clear(SpPlacePlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpPlacePlan, sp_place_plan_clear)

/* For a drag from `start` to the pointer; a click has the two the same. `layer` may be NULL. */
SpPlacePlan sp_place_plan(const SpToolbox *toolbox, const SpType *type, const SpLayer *layer,
                          SpPoint start, SpPointer pointer);

GArray *sp_place_plan_positions(const SpPlacePlan *plan); /* of SpPoint */
