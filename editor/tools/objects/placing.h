/* Adding objects of the armed Def, through its `debug_place` and `debug_draw`. Positions are as a
 * placement counts them. */
#pragma once

#include "tools/toolbox.h"

/* NULL if none is armed, or the level does not see it. */
const SpType *sp_placing_type(const SpToolbox *toolbox);

bool sp_placing_is_scripted(const SpType *type);
bool sp_placing_is_possible(const SpType *type);

/* The layer to place on, or NULL after saying why there is no placing. */
SpLayer *sp_placing_claim_layer(SpToolbox *toolbox);

/* Adds one with `values` at each of `positions` (of SpPoint), in the gesture's step, and returns
 * all that was added. If a script fails, it says so, cancels the gesture and returns NULL. */
GPtrArray *sp_placing_add(SpToolbox *toolbox, SpLayer *layer, const GArray *positions,
                          const SpAttributes *values);

typedef struct {
    const SpType *type;
    SpPoint position;
    GArray *commands; /* of SpDrawCommand; NULL after an error */
    GError *error;
} SpPlacingPreview;

/* Borrowed until the next call. The last is kept, because each run starts Lua afresh. */
const SpPlacingPreview *sp_placing_preview(SpToolbox *toolbox, SpPoint position);

/* Its commands as ghosts, moved by so many pixels; and its error, if any, above `box`. */
void sp_placing_add_ghost(const SpPlacingPreview *preview, const SpLayer *layer, SpPoint distance,
                          SpOverlay *overlay);
void sp_placing_add_error(const SpPlacingPreview *preview, SpBox box, SpOverlay *overlay);
