#include "interchange/tiled/data.h"

#include "base/room.h"
#include "base/words.h"
#include "model/reader.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#define SPACES " \t\r\n"
#define ZLIB_OR_GZIP (MAX_WBITS + 32) /* tells the two apart by their headers */
#define DAMAGED SIZE_MAX

/* Some programs write flipped ids as negative numbers. */
uint32_t sp_tiled_gid(const SpTiledDocument *document, const SpElement *element)
{
    return (uint32_t)sp_tiled_integer(document, element, "gid", 0, INT32_MIN, UINT32_MAX);
}

/* Like the other readers, returns how many ids there are, and stores no more than `room`. */
static size_t read_elements(const SpTiledDocument *document, const SpElement *holder,
                            uint32_t *gids, size_t room)
{
    size_t count = 0;
    SP_FOR_CHILDREN (tile, holder, "tile") {
        if (count < room)
            gids[count] = sp_tiled_gid(document, tile);
        count++;
    }
    return count;
}

static size_t read_csv(const SpTiledDocument *document, const SpElement *holder, uint32_t *gids,
                       size_t room)
{
    g_autofree char *text = sp_element_text(holder);
    size_t count = 0;
    for (const char *at = text + strspn(text, SPACES ","); *at != '\0';
         at += strspn(at, SPACES ",")) {
        size_t length = strcspn(at, SPACES ",");
        char *end = NULL;
        gint64 gid = g_ascii_strtoll(at, &end, 10);
        if (end != at + length || gid < INT32_MIN || gid > UINT32_MAX) {
            g_autofree char *word = g_utf8_make_valid(at, (gssize)MIN(length, 40));
            sp_tiled_fail(document, holder, "cell %zu is \"%s\", which is not a tile's number",
                          count + 1, word);
            break;
        }
        if (count < room)
            gids[count] = (uint32_t)gid;
        count++;
        at = end;
    }
    return count;
}

GBytes *sp_tiled_read_base64(const SpTiledDocument *document, const SpElement *element)
{
    g_autofree char *text = sp_element_text(element);
    size_t digits = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (g_ascii_isalnum(*at) || *at == '+' || *at == '/') {
            digits++;
        } else if (*at != '=' && !g_ascii_isspace(*at)) {
            sp_tiled_fail(document, element, "the data is not base64: it holds \"%.*s\"",
                          (int)(g_utf8_next_char(at) - at), at);
            return NULL;
        }
    }

    /* GLib drops a last group that lacks its padding. */
    const char *padding = strchr(text, '=') != NULL || digits % 4 == 0 ? "" : "==";
    g_autofree char *padded = g_strconcat(text, padding, NULL);
    gsize size = 0;
    guchar *bytes = g_base64_decode(padded, &size);
    return g_bytes_new_take(bytes, size);
}

static size_t inflate_into(void *out, size_t room, const void *in, size_t size)
{
    z_stream stream = {
        .next_in = in, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room
    };
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return DAMAGED;
    bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? stream.total_out : DAMAGED;
}

/* The size that the bytes have once they are unpacked, or DAMAGED. */
static size_t unpack(const SpTiledDocument *document, const SpElement *data, GBytes *bytes,
                     void *out, size_t room)
{
    size_t size = 0;
    const void *in = g_bytes_get_data(bytes, &size);
    const char *compression = sp_tiled_word(document, data, "compression");
    if (size == 0)
        return 0;
    if (compression == NULL) {
        memcpy(out, in, MIN(size, room));
        return size;
    }
    if (g_ascii_strcasecmp(compression, "zlib") == 0 ||
        g_ascii_strcasecmp(compression, "gzip") == 0)
        return inflate_into(out, room, in, size);
    if (g_ascii_strcasecmp(compression, "zstd") == 0) {
        size = ZSTD_decompress(out, room, in, size);
        return ZSTD_isError(size) ? DAMAGED : size;
    }
    sp_tiled_fail(document, data, "the compression \"%s\" is none of gzip, zlib and zstd",
                  compression);
    return DAMAGED;
}

static size_t read_binary(const SpTiledDocument *document, const SpElement *data,
                          const SpElement *holder, uint32_t *gids, size_t room)
{
    g_autoptr(GBytes) bytes = sp_tiled_read_base64(document, holder);
    if (bytes == NULL)
        return 0;
    size_t size = unpack(document, data, bytes, gids, room * sizeof *gids);
    if (size == DAMAGED || size % sizeof *gids != 0) {
        sp_tiled_fail(document, holder, "the tile data is damaged: it does not unpack to %zu cells",
                      room);
        return 0;
    }
    size_t count = size / sizeof *gids;
    for (size_t i = 0; i < MIN(count, room); i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return count;
}

uint32_t *sp_tiled_read_gids(const SpTiledDocument *document, const SpElement *data,
                             const SpElement *holder, size_t count)
{
    /* The ids become as many cells. */
    GError *error = NULL;
    if (!sp_require_room(2 * count * sizeof(uint32_t), _("this layer"), SP_NOWHERE, &error)) {
        sp_tiled_fail_with(document, holder, error);
        return NULL;
    }

    g_autofree uint32_t *gids = g_new0(uint32_t, count);
    const char *encoding = sp_tiled_word(document, data, "encoding");
    size_t found = 0;
    if (encoding == NULL)
        found = read_elements(document, holder, gids, count);
    else if (g_ascii_strcasecmp(encoding, "csv") == 0)
        found = read_csv(document, holder, gids, count);
    else if (g_ascii_strcasecmp(encoding, "base64") == 0)
        found = read_binary(document, data, holder, gids, count);
    else
        sp_tiled_fail(document, data, "the encoding \"%s\" is neither csv nor base64", encoding);

    /* Tiled lets <tile> elements stop early, and an empty layer have no data at all. */
    bool may_stop_early = encoding == NULL ? sp_element_has_no_text(holder) : found == 0;
    if (found > count || (found < count && !may_stop_early))
        sp_tiled_fail(document, holder, "the data has %zu cells, but its size calls for %zu", found,
                      count);
    return sp_tiled_has_failed(document) ? NULL : g_steal_pointer(&gids);
}

bool sp_tiled_data_is_empty(const SpElement *data)
{
    return sp_element_has_no_text(data) && sp_children_count(data, "tile") == 0 &&
           sp_children_count(data, "chunk") == 0;
}
