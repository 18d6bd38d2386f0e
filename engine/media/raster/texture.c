#include "media/raster/texture.h"

#include "media/raster/pixel.h"
#include "model/tiles/grid.h"

SpTexture sp_texture_of(const SpSurface *surface, SpRectangle part)
{
    return (SpTexture){ sp_surface_row(surface, part.y) + part.x, part.width, part.height, 1,
                        surface->width };
}

SpTexture sp_texture_flipped(SpTexture texture, uint32_t flips)
{
    if (flips & SP_CELL_FLIP_D) {
        texture = (SpTexture){ texture.corner, texture.height, texture.width, texture.down,
                               texture.across };
    }
    if (flips & SP_CELL_FLIP_H) {
        texture.corner += (texture.width - 1) * texture.across;
        texture.across = -texture.across;
    }
    if (flips & SP_CELL_FLIP_V) {
        texture.corner += (texture.height - 1) * texture.down;
        texture.down = -texture.down;
    }
    return texture;
}

SpTexture sp_texture_placeholder(void)
{
    static const uint32_t chequer[] = { 0xffe040c0, 0xff402040, 0xff402040, 0xffe040c0 };

    return (SpTexture){ chequer, 2, 2, 1, 2 };
}

static uint32_t average(const SpSurface *surface, int left, int top, int right, int bottom)
{
    SpPixelSum sum = { 0 };

    for (int y = MAX(top, 0); y < MIN(bottom, surface->height); y++) {
        const uint32_t *row = sp_surface_row(surface, y);
        for (int x = MAX(left, 0); x < MIN(right, surface->width); x++)
            sp_pixel_sum_add(&sum, row[x]);
    }
    sum.count = (uint64_t)(right - left) * (uint64_t)(bottom - top);
    return sp_pixel_sum_average(&sum);
}

SpSurface *sp_surface_shrunk(const SpSurface *surface, SpRectangle part, int shrink)
{
    int width = ((part.width - 1) >> shrink) + 1;
    int height = ((part.height - 1) >> shrink) + 1;
    SpSurface *copy = sp_surface_new(width, height);

    for (int y = 0; y < height; y++) {
        uint32_t *row = sp_surface_row(copy, y);
        int top = part.y + y * part.height / height;
        int bottom = part.y + (y + 1) * part.height / height;
        for (int x = 0; x < width; x++) {
            row[x] = average(surface, part.x + x * part.width / width, top,
                             part.x + (x + 1) * part.width / width, bottom);
        }
    }
    return copy;
}
