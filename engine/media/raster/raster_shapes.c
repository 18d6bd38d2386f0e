/* Rectangles, ellipses and lines. Outlines are one pixel of the surface thick, and no pixel is
 * painted twice, so translucent shapes are even. */
#include "media/raster/raster.h"

#include "media/raster/pixel.h"
#include "scene/bounds.h"

#include <math.h>

void sp_raster_rectangle(const SpPainter *painter, const SpDrawCommand *command)
{
    SpBox box = sp_raster_cover(painter, sp_command_extent(command));
    uint32_t pixel = sp_pixel_of_color(command->color);

    if (command->shape.filled || box.width <= 2 || box.height <= 2) {
        sp_raster_fill(painter, box, pixel);
        return;
    }
    SpBox top = { box.left, box.top, box.width, 1 };
    SpBox left = { box.left, box.top + 1, 1, box.height - 2 };
    sp_raster_fill(painter, top, pixel);
    sp_raster_fill(painter, sp_box_moved(top, 0, box.height - 1), pixel);
    sp_raster_fill(painter, left, pixel);
    sp_raster_fill(painter, sp_box_moved(left, box.width - 1, 0), pixel);
}

/* How many pixels of a row lie between the box's side and the ellipse in it. */
static double ellipse_inset(SpBox box, double y)
{
    double height = (y + 0.5 - box.top) / box.height * 2 - 1;

    if (fabs(height) >= 1)
        return box.width;
    double inset = sp_snap(box.width / 2 * (1 - sqrt(1 - height * height)));
    return fmin(inset, ceil(box.width / 2) - 1);
}

void sp_raster_ellipse(const SpPainter *painter, const SpDrawCommand *command)
{
    SpBox box = sp_raster_cover(painter, sp_command_extent(command));
    SpRectangle area = sp_raster_clip(painter, box);
    uint32_t pixel = sp_pixel_of_color(command->color);

    for (int y = area.y; y < area.y + area.height; y++) {
        double inset = ellipse_inset(box, y);
        double hole = fmax(inset + 1, fmax(ellipse_inset(box, y - 1), ellipse_inset(box, y + 1)));
        if (command->shape.filled || 2 * hole >= box.width) {
            sp_raster_fill(painter, (SpBox){ box.left + inset, y, box.width - 2 * inset, 1 },
                           pixel);
        } else {
            sp_raster_fill(painter, (SpBox){ box.left + inset, y, hole - inset, 1 }, pixel);
            sp_raster_fill(painter, (SpBox){ sp_box_right(box) - hole, y, hole - inset, 1 }, pixel);
        }
    }
}

void sp_raster_line(const SpPainter *painter, const SpDrawCommand *command)
{
    SpPoint start = sp_raster_locate(painter, command->position);
    SpPoint end =
        sp_raster_locate(painter, (SpPoint){ command->position.x + command->shape.size.x,
                                             command->position.y + command->shape.size.y });
    SpPoint span = { end.x - start.x, end.y - start.y };
    SpRectangle area = sp_raster_clip(painter, (SpBox){ fmin(start.x, end.x), fmin(start.y, end.y),
                                                        fabs(span.x) + 1, fabs(span.y) + 1 });
    uint32_t pixel = sp_pixel_of_color(command->color);

    if (fabs(span.x) > fabs(span.y)) {
        for (int x = area.x; x < area.x + area.width; x++) {
            double y = sp_snap(start.y + (x - start.x) * (span.y / span.x));
            sp_raster_fill(painter, (SpBox){ x, y, 1, 1 }, pixel);
        }
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        double x = span.y != 0 ? sp_snap(start.x + (y - start.y) * (span.x / span.y)) : start.x;
        sp_raster_fill(painter, (SpBox){ x, y, 1, 1 }, pixel);
    }
}
