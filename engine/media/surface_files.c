/* Surfaces to and from image files. */
#include "media/surface.h"

#include "base/files.h"
#include "base/room.h"
#include "base/words.h"
#include "media/raster/pixel.h"
#include "media/subsystem.h"

#include <SDL_image.h>
#include <string.h>

#define PNG_CHUNK_FRAME 12 /* bytes of length, name and checksum */
#define PNG_GREY 0

static SpColor grey_of_sample(uint32_t sample, uint32_t depth)
{
    uint32_t level =
        depth >= 8 ? sample >> (depth > 8 ? 8 : 0) : sample * 255 / MAX((1U << depth) - 1, 1);

    return 0xff000000U | (level & 0xff) * 0x010101U;
}

/* Leaves out two kinds of chunk. SDL_image garbles a grey image that has a transparent shade, so
 * that shade goes to `key` instead; and libpng complains on stderr of many a colour profile, which
 * is not applied anyway. */
static GBytes *simplify_png(const uint8_t *data, gsize length, SpColor *key)
{
    GByteArray *kept = g_byte_array_append(g_byte_array_new(), data, SP_PNG_SIGNATURE_SIZE);

    for (gsize at = SP_PNG_SIGNATURE_SIZE; length - at >= PNG_CHUNK_FRAME;) {
        const uint8_t *chunk = data + at;
        gsize size = MIN(PNG_CHUNK_FRAME + (guint64)sp_big_endian(chunk, 4), length - at);
        if (data[SP_PNG_COLOR_TYPE_OFFSET] == PNG_GREY && memcmp(chunk + 4, "tRNS", 4) == 0)
            *key = grey_of_sample(sp_big_endian(chunk + 8, 2), data[SP_PNG_DEPTH_OFFSET]);
        else if (memcmp(chunk + 4, "iCCP", 4) != 0)
            g_byte_array_append(kept, chunk, (guint)size);
        at += size;
    }
    return g_byte_array_free_to_bytes(kept);
}

/* Takes `decoded`, which may be NULL. Pixels of the colour `key` become transparent. */
static SpSurface *premultiplied(SDL_Surface *decoded, SpColor key)
{
    if (decoded == NULL)
        return NULL;
    SDL_Surface *plain = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(decoded);
    if (plain == NULL)
        return NULL;

    SpSurface *surface = sp_surface_new(plain->w, plain->h);
    const SpColor *colors = plain->pixels;
    for (int y = 0; y < plain->h; y++, colors += plain->pitch / sizeof *colors) {
        uint32_t *row = sp_surface_row(surface, y);
        for (int x = 0; x < plain->w; x++)
            row[x] = colors[x] != key ? sp_pixel_of_color(colors[x]) : 0;
    }
    SDL_FreeSurface(plain);
    return surface;
}

SpSurface *sp_surface_decode(GBytes *bytes, const char *path, GError **error)
{
    SpSource source = { path, 0 };
    gsize length = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &length);
    SpImageHeader header = { 0 };

    if (!sp_image_header_read(bytes, &header)) {
        sp_fail(error, SP_ERROR_INPUT, source, "this is not a PNG or JPEG image; save it as one");
        return NULL;
    }
    /* Two sets of pixels exist at a time, beside a copy of the file that grows by doubling. */
    size_t needed = 2 * ((size_t)header.width * header.height * sizeof(SpColor) + length);
    if (!sp_image_header_check(header, length, path, error) ||
        !sp_require_room(needed, _("this image"), source, error))
        return NULL;

    bool is_png = header.is_png;
    SpColor key = 0;
    g_autoptr(GBytes) simple =
        is_png ? simplify_png(data, MIN(length, G_MAXINT), &key) : g_bytes_ref(bytes);
    SDL_RWops *stream = sp_subsystem_stream(simple);
    SpSurface *surface =
        premultiplied(is_png ? IMG_LoadPNG_RW(stream) : IMG_LoadJPG_RW(stream), key);
    if (surface == NULL)
        sp_fail(error, SP_ERROR_INPUT, source, "the image is damaged: %s", SDL_GetError());
    SDL_FreeRW(stream);
    return surface;
}

static size_t append_to_array(SDL_RWops *stream, const void *data, size_t size, size_t count)
{
    g_byte_array_append(stream->hidden.unknown.data1, data, (guint)(size * count));
    return count;
}

GBytes *sp_surface_encode_png(const SpSurface *surface, GError **error)
{
    g_autoptr(GByteArray) encoded = g_byte_array_new();
    SDL_RWops stream = { .write = append_to_array, .hidden.unknown.data1 = encoded };
    SDL_Surface *plain = SDL_CreateRGBSurfaceWithFormat(0, surface->width, surface->height, 32,
                                                        SDL_PIXELFORMAT_ARGB8888);
    bool saved = false;

    if (plain != NULL) {
        SpColor *colors = plain->pixels;
        for (int y = 0; y < plain->h; y++, colors += plain->pitch / sizeof *colors) {
            const uint32_t *row = sp_surface_row(surface, y);
            for (int x = 0; x < plain->w; x++)
                colors[x] = sp_pixel_to_color(row[x]);
        }
        saved = IMG_SavePNG_RW(plain, &stream, 0) == 0;
        SDL_FreeSurface(plain);
    }
    if (!saved) {
        sp_fail(error, SP_ERROR_SYSTEM, SP_NOWHERE, "cannot make a PNG of %d by %d pixels: %s",
                surface->width, surface->height, SDL_GetError());
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&encoded));
}

bool sp_surface_save_png(const SpSurface *surface, const char *path, GError **error)
{
    g_autoptr(GBytes) png = sp_surface_encode_png(surface, error);

    if (png == NULL)
        return sp_error_locate(error, (SpSource){ path, 0 });
    return sp_write_file(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}
