/* A placement with its values worked out, for whatever shows or drags them on the canvas. */
#pragma once

#include "document/edits.h"
#include "tools/toolbox.h"

typedef struct {
    SpPlacement *placement;
    SpPlacementState state;
    const SpType *type;
    SpProperties properties; /* with x and y in pixels */
    bool is_piece;
    SpPoint unit;  /* the pixels in one step of its position and its points */
    SpPoint shift; /* its layer's */
} SpPlacedObject;

/* False if its Def is missing. */
bool sp_placed_object_get(SpPlacedObject *object, const SpLevelView *view, SpPlacement *placement,
                          SpPlacementState state);

SpValue sp_placed_object_value(const SpPlacedObject *object, const SpProperty *property);

/* Its variables and built-in properties of this type; of SpProperty. */
GPtrArray *sp_placed_object_properties(const SpPlacedObject *object, SpValueType type);

/* Where its position, and its box, show in the level. A piece has its cell for a box. */
SpPoint sp_placed_object_origin(const SpPlacedObject *object);
SpBox sp_placed_object_bounds(const SpPlacedObject *object);

/* An offset in pixels, snapped, as the object's position and points count it. */
SpPoint sp_placed_object_snap(const SpPlacedObject *object, const SpToolbox *toolbox,
                              SpPoint offset, SpPointer pointer);

/* The placements on layers that are not hidden; of SpPlacement. */
GPtrArray *sp_list_shown_placements(const SpLevelView *view);

/* The selection if it is small enough for each member to show its details, and else NULL. */
const GPtrArray *sp_detailed_selection(const SpLevelView *view);

/* Sets one value of one placement, in the gesture's step. */
void sp_toolbox_set_value(SpToolbox *toolbox, SpPlacement *placement, SpPlacementState state,
                          const char *name, const char *text);

static inline SpPoint sp_box_centre(SpBox box)
{
    return (SpPoint){ box.left + box.width / 2, box.top + box.height / 2 };
}
