/* Arithmetic on one premultiplied 0xAARRGGBB pixel, rounded to the nearest value. */
#pragma once

#include "model/values/value.h"

/* Multiplies all four channels by factor / 255, two at a time. */
static inline uint32_t sp_pixel_scale(uint32_t pixel, uint32_t factor)
{
    uint32_t even = (pixel & 0x00ff00ffU) * factor + 0x00800080U;
    uint32_t odd = ((pixel >> 8) & 0x00ff00ffU) * factor + 0x00800080U;

    even = ((even + ((even >> 8) & 0x00ff00ffU)) >> 8) & 0x00ff00ffU;
    odd = (odd + ((odd >> 8) & 0x00ff00ffU)) & 0xff00ff00U;
    return even | odd;
}

static inline uint32_t sp_pixel_of_color(SpColor color)
{
    return sp_pixel_scale(color | 0xff000000U, color >> 24);
}

static inline SpColor sp_pixel_to_color(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    SpColor color = alpha << 24;

    if (alpha == 0 || alpha == 0xff)
        return pixel;
    for (int shift = 0; shift < 24; shift += 8)
        color |= MIN((((pixel >> shift) & 0xff) * 255 + alpha / 2) / alpha, 255U) << shift;
    return color;
}

/* `tint` is premultiplied too. */
static inline uint32_t sp_pixel_tint(uint32_t pixel, uint32_t tint)
{
    uint32_t product = 0;

    if (tint == (tint >> 24) * 0x01010101U)
        return sp_pixel_scale(pixel, tint >> 24);
    for (int shift = 0; shift < 32; shift += 8)
        product |= (((pixel >> shift) & 0xff) * ((tint >> shift) & 0xff) + 127) / 255 << shift;
    return product;
}

/* Lays `pixel`, tinted, over *target. */
static inline void sp_pixel_blend(uint32_t *target, uint32_t pixel, uint32_t tint)
{
    if (pixel == 0)
        return;
    if (tint != SP_WHITE)
        pixel = sp_pixel_tint(pixel, tint);
    *target = pixel >= 0xff000000U ? pixel : pixel + sp_pixel_scale(*target, 255 - (pixel >> 24));
}

/* A running total for averaging pixels. All zero: none yet. */
typedef struct {
    uint64_t alpha, red, green, blue;
    uint64_t count;
} SpPixelSum;

static inline void sp_pixel_sum_add(SpPixelSum *sum, uint32_t pixel)
{
    sum->alpha += pixel >> 24;
    sum->red += (pixel >> 16) & 0xff;
    sum->green += (pixel >> 8) & 0xff;
    sum->blue += pixel & 0xff;
    sum->count++;
}

static inline uint32_t sp_pixel_sum_average(const SpPixelSum *sum)
{
    uint64_t count = sum->count;
    uint64_t half = count / 2;

    if (sum->alpha == 0)
        return 0;
    return (uint32_t)((sum->alpha + half) / count << 24 | (sum->red + half) / count << 16 |
                      (sum->green + half) / count << 8 | (sum->blue + half) / count);
}
