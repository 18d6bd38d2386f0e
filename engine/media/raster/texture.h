/* A view of pixels that belong to a surface. Flipping one costs nothing. */
#pragma once

#include "media/surface.h"

#include <stddef.h>

typedef struct {
    const uint32_t *corner; /* the top left pixel */
    int width, height;
    ptrdiff_t across, down; /* from a pixel to the next, in pixels */
} SpTexture;

/* `part` lies inside the surface. */
SpTexture sp_texture_of(const SpSurface *surface, SpRectangle part);
SpTexture sp_texture_flipped(SpTexture texture, uint32_t flips); /* SP_CELL_FLIP_* */

/* The two-by-two chequer that stands for what is missing. */
SpTexture sp_texture_placeholder(void);

static inline uint32_t sp_texture_pixel(const SpTexture *texture, int x, int y)
{
    return texture->corner[x * texture->across + y * texture->down];
}

/* A copy of `part` in which each pixel is the average of about 2^shrink by 2^shrink. What lies
 * outside `surface` is transparent. */
SpSurface *sp_surface_shrunk(const SpSurface *surface, SpRectangle part, int shrink);
