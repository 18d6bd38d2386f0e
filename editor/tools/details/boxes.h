/* Outlines of boxes, named areas and the activity range, alike on the canvas and over the game. */
#pragma once

#include "tools/overlay.h"

void sp_outline_box(SpOverlay *overlay, const SpProperties *properties, SpBox bounds);

/* The areas of `frame`, which may be NULL, for an object at `origin`. */
void sp_outline_areas(SpOverlay *overlay, const SpProperties *properties, const SpFrame *frame,
                      SpPoint origin, bool named);

void sp_outline_range(SpOverlay *overlay, SpBox screen, double margin);
