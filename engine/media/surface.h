/* Pixels in memory: premultiplied 0xAARRGGBB in rows with no gaps, which both cairo's ARGB32 and
 * SDL's ARGB8888 take as they are. */
#pragma once

#include "base/error.h"
#include "base/image_header.h"
#include "model/values/value.h"

typedef struct {
    int width, height;
    uint32_t *pixels;
} SpSurface;

SpSurface *sp_surface_new(int width, int height); /* transparent */
void sp_surface_free(SpSurface *surface);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpSurface, sp_surface_free)

void sp_surface_clear(SpSurface *surface, SpColor color);

static inline uint32_t *sp_surface_row(const SpSurface *surface, int y)
{
    return surface->pixels + (size_t)y * (size_t)surface->width;
}

/* A PNG or JPEG image, whatever its name, up to SP_MAX_IMAGE_SIDE. `path` is only for errors. */
SpSurface *sp_surface_decode(GBytes *bytes, const char *path, GError **error);
GBytes *sp_surface_encode_png(const SpSurface *surface, GError **error);
bool sp_surface_save_png(const SpSurface *surface, const char *path, GError **error);
