/* The drawings on a pad's buttons. Each fills a square of `side` pixels with the present source. */
#pragma once

#include "model/values/board_values.h"

#include <cairo.h>

void sp_glyph_draw_arrow(cairo_t *cairo, double side, SpHeading heading);

/* The face that an object turns towards `heading`. */
void sp_glyph_draw_side(cairo_t *cairo, double side, SpHeading heading, SpSideShape shape);
void sp_glyph_draw_dot(cairo_t *cairo, double side);
