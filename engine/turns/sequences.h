/* `animate`, and the `lastimage` that ends a one-shot. Their time is logical: it orders the
 * messages within one turn, and the display catches up afterwards. */
#pragma once

#include "world/board/board.h"

/* `sequence` has no times yet. `animation` becomes the object's, unless it is NULL. */
void sp_sequence_start(SpWorld *world, SpObject *object, const SpAnimation *animation,
                       SpSequence sequence);

/* The busy object whose one-shot ends first, or NULL. */
SpObject *sp_sequence_next_busy(SpWorld *world);

/* Ends its one-shot, and sends lastimage. */
void sp_sequence_finish(SpWorld *world, SpObject *object);

/* Finishes the one-shots of those that are not busy, and those that these start, in phases. */
void sp_run_animation_phases(SpWorld *world);
