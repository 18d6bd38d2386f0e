#include "media/paint_board.h"

#include "media/raster/pixel.h"

#include <math.h>

static void paint_commands(const SpPainter *painter, const SpPlane *plane)
{
    for (guint i = 0; i < plane->command_count; i++)
        sp_paint_command(painter, &plane->commands[i]);
}

/* Makes the pixel a square of this side, whose top left may lie outside the surface. */
static void blend_square(SpSurface *surface, int left, int top, int side, uint32_t pixel)
{
    int right = MIN(left + side, surface->width);
    int bottom = MIN(top + side, surface->height);

    for (int y = MAX(top, 0); y < bottom; y++) {
        uint32_t *row = sp_surface_row(surface, y);
        for (int x = MAX(left, 0); x < right; x++)
            sp_pixel_blend(&row[x], pixel, SP_WHITE);
    }
}

static void paint_enlarged(SpSurface *surface, SpImages *images, const SpPlane *plane)
{
    int zoom = (int)plane->zoom;
    g_autoptr(SpSurface) small =
        sp_surface_new(surface->width / zoom + 2, surface->height / zoom + 2);
    SpPainter painter = sp_painter_make(small, images);

    painter.origin = (SpPoint){ floor(-plane->corner.x / zoom), floor(-plane->corner.y / zoom) };
    paint_commands(&painter, plane);

    int left = (int)(plane->corner.x + painter.origin.x * zoom);
    int top = (int)(plane->corner.y + painter.origin.y * zoom);
    for (int y = 0; y < small->height; y++) {
        const uint32_t *row = sp_surface_row(small, y);
        for (int x = 0; x < small->width; x++) {
            if (row[x] != 0)
                blend_square(surface, left + x * zoom, top + y * zoom, zoom, row[x]);
        }
    }
}

static uint32_t mix(uint32_t first, uint32_t second, uint32_t share_of_second)
{
    return sp_pixel_scale(first, 255 - share_of_second) + sp_pixel_scale(second, share_of_second);
}

/* The painter shrinks only by halves, so it paints up to twice too large and that is resampled. */
static void paint_reduced(SpSurface *surface, SpImages *images, const SpPlane *plane)
{
    int shrink = -ilogb(plane->zoom) - 1;
    double step = ldexp(1, -shrink) / plane->zoom; /* above 1, and at most 2 */
    g_autoptr(SpSurface) large =
        sp_surface_new((int)(surface->width * step) + 2, (int)(surface->height * step) + 2);
    SpPainter painter = sp_painter_make(large, images);

    painter.shrink = shrink;
    painter.origin = (SpPoint){ -plane->corner.x / plane->zoom, -plane->corner.y / plane->zoom };
    paint_commands(&painter, plane);
    for (int y = 0; y < surface->height; y++) {
        double down = (y + 0.5) * step - 0.5;
        const uint32_t *upper = sp_surface_row(large, (int)down);
        const uint32_t *lower = sp_surface_row(large, (int)down + 1);
        uint32_t lower_share = (uint32_t)((down - (int)down) * 255);
        uint32_t *row = sp_surface_row(surface, y);

        for (int x = 0; x < surface->width; x++) {
            double across = (x + 0.5) * step - 0.5;
            int left = (int)across;
            uint32_t right_share = (uint32_t)((across - left) * 255);
            sp_pixel_blend(&row[x],
                           mix(mix(upper[left], upper[left + 1], right_share),
                               mix(lower[left], lower[left + 1], right_share), lower_share),
                           SP_WHITE);
        }
    }
}

static void paint_plane(SpSurface *surface, SpImages *images, const SpPlane *plane)
{
    if (plane->zoom > 1) {
        paint_enlarged(surface, images, plane);
        return;
    }
    if (plane->zoom != ldexp(1, ilogb(plane->zoom))) {
        paint_reduced(surface, images, plane);
        return;
    }
    SpPainter painter = sp_painter_make(surface, images);
    painter.shrink = -ilogb(plane->zoom);
    painter.origin = (SpPoint){ -plane->corner.x / plane->zoom, -plane->corner.y / plane->zoom };
    paint_commands(&painter, plane);
}

void sp_paint_board_scene(SpSurface *surface, SpImages *images, const SpBoardScene *scene)
{
    sp_surface_clear(surface, scene->background);
    for (SpPlaneKind kind = 0; kind < SP_PLANE_COUNT; kind++) {
        if (scene->planes[kind].command_count > 0)
            paint_plane(surface, images, &scene->planes[kind]);
    }
}
