/* The drawing phase: layers and active objects, in order, once for each screen. */
#pragma once

#include "scene/look.h"
#include "world/state.h"

SpLook sp_object_look(const SpWorld *world, const SpObject *object);

/* Makes the world's scene. Without `run_threads` no script runs, as before the first frame. */
void sp_draw_world(SpWorld *world, bool run_threads);

/* Adds the object's built-in drawing to the screen that is being drawn. */
void sp_draw_object(SpWorld *world, const SpObject *object);
