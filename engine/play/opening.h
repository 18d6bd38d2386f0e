/* The picture of a real-time level at frame 0, with what its `draw` threads will show. They first
 * run in frame 1, so the world's own picture lacks a menu or a HUD that a script draws. */
#pragma once

#include "play/session.h"

typedef struct SpOpening SpOpening;

/* Leaves no trace in the session. NULL if its own picture will do, or if a script fails. */
SpOpening *sp_opening_new(SpSession *session);
void sp_opening_free(SpOpening *opening);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpOpening, sp_opening_free)

/* It points into the world, and so is good until that changes. */
const SpScene *sp_opening_scene(const SpOpening *opening);
