#include "media/paint.h"

#include "media/raster/raster.h"

#include <math.h>

#define MAX_SHRINK 24

SpPainter sp_painter_make(SpSurface *surface, SpImages *images)
{
    return (SpPainter){ surface, images, { 0, 0, surface->width, surface->height } };
}

void sp_paint_command(const SpPainter *painter, const SpDrawCommand *command)
{
    static void (*const rasters[])(const SpPainter *, const SpDrawCommand *) = {
        [SP_DRAW_SPRITE] = sp_raster_sprite,       [SP_DRAW_TILES] = sp_raster_tiles,
        [SP_DRAW_BACKDROP] = sp_raster_backdrop,   [SP_DRAW_TEXT] = sp_raster_text,
        [SP_DRAW_RECTANGLE] = sp_raster_rectangle, [SP_DRAW_ELLIPSE] = sp_raster_ellipse,
        [SP_DRAW_LINE] = sp_raster_line,
    };
    SpPainter clipped = *painter;

    g_assert(painter->shrink >= 0 && painter->shrink <= MAX_SHRINK);
    clipped.clip =
        sp_raster_clip(painter, (SpBox){ 0, 0, painter->surface->width, painter->surface->height });
    if (clipped.clip.width == 0 || command->color >> 24 == 0 || !isfinite(command->position.x) ||
        !isfinite(command->position.y))
        return;
    sp_images_trim(painter->images);
    rasters[command->kind](&clipped, command);
}

void sp_paint_scene(SpSurface *surface, SpImages *images, const SpScene *scene)
{
    sp_surface_clear(surface, scene->background);
    for (guint i = 0; i < scene->screen_count; i++) {
        const SpScreen *screen = &scene->screens[i];
        SpPainter painter = { surface,
                              images,
                              screen->area,
                              { screen->origin.x - screen->area.x,
                                screen->origin.y - screen->area.y } };
        for (guint j = 0; j < screen->command_count; j++)
            sp_paint_command(&painter, &screen->commands[j]);
    }
}
