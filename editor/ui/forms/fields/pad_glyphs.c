#include "ui/forms/fields/pad_glyphs.h"

#include <math.h>

/* Puts the origin in the middle, with x pointing along `heading`. */
static void face(cairo_t *cairo, double side, SpHeading heading)
{
    cairo_save(cairo);
    cairo_translate(cairo, floor(side / 2), floor(side / 2));
    cairo_rotate(cairo, -G_PI_4 * heading);
}

static void finish(cairo_t *cairo)
{
    cairo_fill(cairo);
    cairo_restore(cairo);
}

void sp_glyph_draw_arrow(cairo_t *cairo, double side, SpHeading heading)
{
    static const SpPoint outline[] = { { 5, 0 },  { 0, -4 }, { 0, -1 }, { -5, -1 },
                                       { -5, 1 }, { 0, 1 },  { 0, 4 } };

    face(cairo, side, heading);
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(cairo, outline[i].x, outline[i].y);
    finish(cairo);
}

void sp_glyph_draw_side(cairo_t *cairo, double side, SpHeading heading, SpSideShape shape)
{
    double reach = floor(side / 2) - 2;

    face(cairo, side, heading);
    cairo_move_to(cairo, -reach, -reach);
    if (shape == SP_SIDE_ROUND) {
        cairo_arc(cairo, -2, 0, reach, -G_PI_2, G_PI_2);
    } else {
        /* The slope is the one along which a mover slides that way. */
        cairo_line_to(cairo, shape == SP_SIDE_RIGHT ? -reach : reach - 2, -reach);
        cairo_line_to(cairo, shape == SP_SIDE_LEFT ? -reach : reach - 2, reach);
    }
    cairo_line_to(cairo, -reach, reach);
    finish(cairo);
}

void sp_glyph_draw_dot(cairo_t *cairo, double side)
{
    face(cairo, side, SP_EAST);
    cairo_rectangle(cairo, -2, -2, 4, 4);
    finish(cairo);
}
