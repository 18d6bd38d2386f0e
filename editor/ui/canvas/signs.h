/* The small round signs and the lines that tell about a run. Sizes are in screen pixels. */
#pragma once

#include "world/objects/object.h"

#include <cairo.h>

typedef enum {
    SP_SIGN_FROZEN,
    SP_SIGN_SUSPENDED,
    SP_SIGN_DORMANT,
    SP_SIGN_DEATH,
    SP_SIGN_WIN,
    SP_SIGN_ERROR,
    SP_SIGN_ONWARD,
} SpSign;

#define SP_PREDICTED_COLOR 0xffe0249aU

void sp_sign_draw(cairo_t *cairo, SpSign sign, SpPoint middle, double radius);

/* For any activity but the active one. */
SpSign sp_activity_sign(SpActivity activity);
const char *sp_activity_meaning(SpActivity activity);

/* Strokes the present path as a played trail, or as a predicted one, which is dashed. */
void sp_trail_stroke(cairo_t *cairo, SpColor color, bool predicted);

/* A dark plate with round ends, for light text. */
void sp_plate_draw(cairo_t *cairo, SpBox box);
