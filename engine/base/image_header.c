#include "base/image_header.h"

#include "base/files.h"
#include "base/system.h"

#include <string.h>

/* PNG packs 8 pixels into a byte and then 1,032 bytes into one; JPEG needs a bit for 64 pixels. */
#define PNG_PIXELS_PER_BYTE ((guint64)8 * 1032)
#define JPEG_PIXELS_PER_BYTE ((guint64)8 * 64)
#define PNG_CHECKSUM_SIZE 4
#define START_SIZE 16384
#define CHEAP_PIXELS (1 << 22) /* up to here, the decoder may find out for itself */

uint32_t sp_big_endian(const uint8_t *bytes, int count)
{
    uint32_t number = 0;

    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static bool read_png_size(const uint8_t *data, gsize length, SpImageHeader *header)
{
    if (length <= SP_PNG_COLOR_TYPE_OFFSET ||
        memcmp(data, "\x89PNG\r\n\x1a\n", SP_PNG_SIGNATURE_SIZE) != 0 ||
        memcmp(data + 12, "IHDR", 4) != 0)
        return false;
    *header = (SpImageHeader){ true, sp_big_endian(data + 16, 4), sp_big_endian(data + 20, 4) };
    return true;
}

/* Walks the segments to the frame header, passing over stray bytes as decoders do. */
static bool read_jpeg_size(const uint8_t *data, gsize length, SpImageHeader *header)
{
    if (length < 2 || sp_big_endian(data, 2) != 0xffd8)
        return false;
    for (gsize at = 2; at + 9 <= length;) {
        uint8_t marker = data[at + 1];
        bool has_length = marker > 0x01 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
        if (data[at] != 0xff || !has_length) {
            at++;
        } else if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            *header = (SpImageHeader){ false, sp_big_endian(data + at + 7, 2),
                                       sp_big_endian(data + at + 5, 2) };
            return true;
        } else {
            at += 2 + sp_big_endian(data + at + 2, 2);
        }
    }
    return false;
}

bool sp_image_header_read(GBytes *bytes, SpImageHeader *header)
{
    gsize length = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &length);

    return read_png_size(data, length, header) || read_jpeg_size(data, length, header);
}

bool sp_image_header_check(SpImageHeader header, gsize file_size, const char *path, GError **error)
{
    SpSource source = { path, 0 };
    guint64 held = file_size * (header.is_png ? PNG_PIXELS_PER_BYTE : JPEG_PIXELS_PER_BYTE);

    if (header.width > SP_MAX_IMAGE_SIDE || header.height > SP_MAX_IMAGE_SIDE)
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "the image is %u by %u pixels; a side can be at most %d", header.width,
                       header.height, SP_MAX_IMAGE_SIDE);
    if ((guint64)header.width * header.height > MAX(held, CHEAP_PIXELS))
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "the image is damaged: it claims %u by %u pixels, more than its %zu bytes "
                       "can hold",
                       header.width, header.height, file_size);
    return true;
}

/* Whether the file ends before its last chunk of pixels does. What follows those is not needed. */
static bool is_png_cut_short(int file, guint64 size)
{
    uint8_t chunk[8]; /* its length and its name */
    bool has_pixels = false;

    for (guint64 at = SP_PNG_SIGNATURE_SIZE;
         sp_system_seek(file, at) && sp_system_read(file, chunk, sizeof chunk) == sizeof chunk;) {
        bool is_pixels = memcmp(chunk + 4, "IDAT", 4) == 0;
        if (has_pixels && !is_pixels)
            return false;
        has_pixels = is_pixels;
        at += sizeof chunk + sp_big_endian(chunk, 4) + PNG_CHECKSUM_SIZE;
        if (at > size)
            return true;
    }
    return !has_pixels;
}

/* A JPEG's size may lie beyond `start`. */
static bool check_unrecognized(GBytes *start, const char *path, GError **error)
{
    static const char pointer[] = SP_LFS_POINTER;
    gsize length = 0;
    const uint8_t *data = g_bytes_get_data(start, &length);
    bool is_named_as_image = sp_path_has_ending(path, ".png") || sp_path_has_ending(path, ".jpg") ||
                             sp_path_has_ending(path, ".jpeg");

    if (!is_named_as_image || (length == START_SIZE && sp_big_endian(data, 2) == 0xffd8))
        return true;
    if (length >= strlen(pointer) && memcmp(data, pointer, strlen(pointer)) == 0)
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                       "it only stands in for a file in Git LFS; run git lfs pull");
    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                   "this is not a PNG or JPEG image; save it as one");
}

static bool check_open_file(int file, const char *path, GError **error)
{
    uint8_t start[START_SIZE];
    gssize length = sp_system_read(file, start, sizeof start);
    g_autoptr(GBytes) bytes = g_bytes_new_static(start, (gsize)MAX(length, 0));
    SpImageHeader header = { 0 };
    SpPathStatus status = sp_system_status(path);

    if (status.kind == SP_PATH_MISSING)
        return true;
    if (!sp_image_header_read(bytes, &header))
        return check_unrecognized(bytes, path, error);
    if (!sp_image_header_check(header, (gsize)status.size, path, error))
        return false;
    return !header.is_png || !is_png_cut_short(file, status.size) ||
           sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 }, "the image is cut short");
}

bool sp_image_file_check(const char *path, GError **error)
{
    int file = sp_system_open(path, SP_OPEN_TO_READ);
    if (file < 0)
        return true;

    bool is_whole = check_open_file(file, path, error);
    (void)sp_system_close(file);
    return is_whole;
}
