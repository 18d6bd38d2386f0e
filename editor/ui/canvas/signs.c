#include "ui/canvas/signs.h"

#include "base/words.h"
#include "ui/canvas/canvas_private.h"

#include <math.h>

#define MAX_STROKES 3

/* White strokes on a disc of radius 1. */
static const struct {
    SpColor color;
    guint count;
    SpPoint strokes[MAX_STROKES][2];
} signs[] = {
    [SP_SIGN_FROZEN] = { 0xff1c71d8U,
                         3,
                         { { { 0, -0.6 }, { 0, 0.6 } },
                           { { -0.52, -0.3 }, { 0.52, 0.3 } },
                           { { -0.52, 0.3 }, { 0.52, -0.3 } } } },
    [SP_SIGN_SUSPENDED] = { 0xffc64600U,
                            2,
                            { { { -0.25, -0.4 }, { -0.25, 0.4 } },
                              { { 0.25, -0.4 }, { 0.25, 0.4 } } } },
    [SP_SIGN_DORMANT] = { 0xff813d9cU,
                          3,
                          { { { -0.35, -0.4 }, { 0.35, -0.4 } },
                            { { 0.35, -0.4 }, { -0.35, 0.4 } },
                            { { -0.35, 0.4 }, { 0.35, 0.4 } } } },
    [SP_SIGN_DEATH] = { 0xffe01b24U,
                        2,
                        { { { -0.36, -0.36 }, { 0.36, 0.36 } },
                          { { -0.36, 0.36 }, { 0.36, -0.36 } } } },
    [SP_SIGN_WIN] = { 0xff26a269U,
                      2,
                      { { { -0.45, 0.05 }, { -0.12, 0.38 } },
                        { { -0.12, 0.38 }, { 0.45, -0.32 } } } },
    [SP_SIGN_ERROR] = { 0xffe01b24U,
                        2,
                        { { { 0, -0.5 }, { 0, 0.1 } }, { { 0, 0.48 }, { 0, 0.5 } } } },
    [SP_SIGN_ONWARD] = { SP_PREDICTED_COLOR,
                         3,
                         { { { -0.46, 0 }, { -0.44, 0 } },
                           { { -0.01, 0 }, { 0.01, 0 } },
                           { { 0.44, 0 }, { 0.46, 0 } } } },
};

void sp_sign_draw(cairo_t *cairo, SpSign sign, SpPoint middle, double radius)
{
    cairo_save(cairo);
    cairo_translate(cairo, floor(middle.x) + 0.5, floor(middle.y) + 0.5);
    cairo_scale(cairo, radius, radius);
    cairo_new_path(cairo);
    cairo_arc(cairo, 0, 0, 1, 0, 2 * G_PI);
    sp_canvas_set_color(cairo, signs[sign].color);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_set_line_width(cairo, 0.15);
    cairo_stroke(cairo);
    for (guint i = 0; i < signs[sign].count; i++) {
        const SpPoint *ends = signs[sign].strokes[i];

        cairo_move_to(cairo, ends[0].x, ends[0].y);
        cairo_line_to(cairo, ends[1].x, ends[1].y);
    }
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cairo, 0.22);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

SpSign sp_activity_sign(SpActivity activity)
{
    if (activity == SP_ACTIVITY_FROZEN)
        return SP_SIGN_FROZEN;
    return activity == SP_ACTIVITY_SUSPENDED ? SP_SIGN_SUSPENDED : SP_SIGN_DORMANT;
}

const char *sp_activity_meaning(SpActivity activity)
{
    if (activity == SP_ACTIVITY_FROZEN)
        return _("Frozen: it is out of range, and goes on when a screen comes near.");
    if (activity == SP_ACTIVITY_SUSPENDED)
        return _(
            "Suspended: it left the range, and resets once its reset position is out of range.");
    return _("Dormant: it waits until a screen shows it for the first time.");
}

void sp_trail_stroke(cairo_t *cairo, SpColor color, bool predicted)
{
    cairo_save(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_source_rgba(cairo, predicted, predicted, predicted, predicted ? 0.95 : 0.5);
    cairo_set_line_width(cairo, predicted ? 5 : 4);
    cairo_stroke_preserve(cairo);
    if (predicted)
        cairo_set_dash(cairo, (double[]){ 8, 4 }, 2, 0);
    sp_canvas_set_color(cairo, color);
    cairo_set_line_width(cairo, predicted ? 3 : 2);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void sp_plate_draw(cairo_t *cairo, SpBox box)
{
    double radius = box.height / 2;

    cairo_new_path(cairo);
    cairo_arc(cairo, box.left + radius, box.top + radius, radius, G_PI / 2, -G_PI / 2);
    cairo_arc(cairo, sp_box_right(box) - radius, box.top + radius, radius, -G_PI / 2, G_PI / 2);
    cairo_set_source_rgba(cairo, 0.08, 0.08, 0.1, 0.82);
    cairo_fill(cairo);
}
