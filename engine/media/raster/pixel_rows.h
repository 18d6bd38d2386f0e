/* sp_pixel_blend for rows of pixels, four at a time. The results are the same. */
#pragma once

#include "media/raster/pixel.h"

#include <string.h>

#define SP_QUAD 4

typedef uint32_t SpQuad __attribute__((vector_size(16)));
typedef uint16_t SpQuadChannels __attribute__((vector_size(16))); /* every other one */

static inline SpQuad sp_quad_load(const uint32_t *pixels)
{
    SpQuad quad;

    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline SpQuad sp_quad_scale_channels(SpQuad channels, SpQuad factors)
{
    SpQuadChannels product = (SpQuadChannels)channels * (SpQuadChannels)factors + 0x80;

    return (SpQuad)((product + (product >> 8)) >> 8);
}

static inline void sp_quad_blend(uint32_t *target, SpQuad source)
{
    SpQuad beneath = sp_quad_load(target);
    SpQuad factors = ~source >> 24;

    factors |= factors << 16;
    source += sp_quad_scale_channels(beneath & 0x00ff00ffU, factors) |
              sp_quad_scale_channels(beneath >> 8 & 0x00ff00ffU, factors) << 8;
    memcpy(target, &source, sizeof source);
}

static inline void sp_pixel_row_fill(uint32_t *target, int count, uint32_t pixel)
{
    SpQuad quad = { pixel, pixel, pixel, pixel };
    int x = 0;

    for (; x + SP_QUAD <= count; x += SP_QUAD) {
        if (pixel >= 0xff000000U)
            memcpy(target + x, &quad, sizeof quad);
        else
            sp_quad_blend(target + x, quad);
    }
    for (; x < count; x++)
        sp_pixel_blend(&target[x], pixel, SP_WHITE);
}

/* For art, which is mostly opaque or clear over long stretches. */
static inline void sp_pixel_row_blend(uint32_t *target, const uint32_t *source, int count)
{
    int x = 0;

    for (; x + SP_QUAD <= count; x += SP_QUAD) {
        if ((source[x] & source[x + 1] & source[x + 2] & source[x + 3]) >= 0xff000000U)
            memcpy(target + x, source + x, sizeof(SpQuad));
        else
            sp_quad_blend(target + x, sp_quad_load(source + x));
    }
    for (; x < count; x++)
        sp_pixel_blend(&target[x], source[x], SP_WHITE);
}

/* The same, for pixels whose opacity follows no pattern. */
static inline void sp_pixel_row_mix(uint32_t *target, const uint32_t *source, int count)
{
    int x = 0;

    for (; x + SP_QUAD <= count; x += SP_QUAD)
        sp_quad_blend(target + x, sp_quad_load(source + x));
    for (; x < count; x++)
        sp_pixel_blend(&target[x], source[x], SP_WHITE);
}
