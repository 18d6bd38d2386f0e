#include "media/surface.h"

#include "media/raster/pixel.h"

SpSurface *sp_surface_new(int width, int height)
{
    SpSurface *surface = g_new(SpSurface, 1);

    g_assert(width > 0 && height > 0);
    *surface = (SpSurface){ width, height, g_new0(uint32_t, (size_t)width * (size_t)height) };
    return surface;
}

void sp_surface_free(SpSurface *surface)
{
    if (surface == NULL)
        return;
    g_free(surface->pixels);
    g_free(surface);
}

void sp_surface_clear(SpSurface *surface, SpColor color)
{
    uint32_t pixel = sp_pixel_of_color(color);
    size_t count = (size_t)surface->width * (size_t)surface->height;

    for (size_t i = 0; i < count; i++)
        surface->pixels[i] = pixel;
}
