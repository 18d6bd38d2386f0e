#include "format/xml_bounds.h"

#include "base/reading.h"
#include "base/room.h"
#include "base/words.h"

#include <string.h>

#define BYTES_PER_NODE 512 /* with the white space around it */
#define BYTES_PER_ATTRIBUTE 64
#define BYTES_PER_LOOK ((gsize)4 << 20)
#define SHORTEST_ATTRIBUTE 5 /* a="" and a space */
#define GROWTH_BY_ENCODING 4

static const char *skip_past(const char *at, const char *end, const char *closing)
{
    const char *found = g_strstr_len(at, end - at, closing);
    return found != NULL ? found + strlen(closing) : end;
}

static inline bool starts_with(const char *at, const char *end, const char *prefix)
{
    return (gsize)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static gsize count_attributes(const char *at, const char *end)
{
    gsize count = 0;

    for (; at != NULL && at < end && *at != '>'; at += at != NULL) {
        if (*at == '=')
            count++;
        else if (*at == '"' || *at == '\'')
            at = memchr(at + 1, *at, (size_t)(end - at - 1));
    }
    return count;
}

/* The start of the first tag with too many attributes, or NULL. */
static const char *find_crowded_tag(const char *text, const char *end)
{
    for (const char *at = memchr(text, '<', (size_t)(end - text)); at != NULL;) {
        const char *rest = at + 1;
        if (starts_with(at, end, "<!--"))
            rest = skip_past(at, end, "-->");
        else if (starts_with(at, end, "<![CDATA["))
            rest = skip_past(at, end, "]]>");

        const char *next = memchr(rest, '<', (size_t)(end - rest));
        const char *last = next != NULL ? next : end;
        if (rest == at + 1 && last - at > (gssize)SP_MAX_ATTRIBUTES * SHORTEST_ATTRIBUTE &&
            count_attributes(at, last) > SP_MAX_ATTRIBUTES)
            return at;
        at = next;
    }
    return NULL;
}

bool sp_xml_bounds_begin(SpXmlBounds *bounds, const char *text, gsize size, const char *path,
                         GError **error)
{
    *bounds = (SpXmlBounds){ .file_size = size };
    if (!sp_require_file_size(size, path, error))
        return false;

    const char *crowded = find_crowded_tag(text, text + size);
    if (crowded == NULL)
        return true;
    int line = 1;
    for (const char *at = text; at < crowded; at++)
        line += *at == '\n';
    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, line },
                   "an element can have at most %d attributes", SP_MAX_ATTRIBUTES);
}

/* `copies` is what may be allocated at once, beyond small pieces. */
static bool spend(SpXmlBounds *bounds, gsize bytes, gsize copies, GError **error)
{
    bounds->unchecked += bytes;
    if (bounds->unchecked < BYTES_PER_LOOK)
        return true;
    bounds->unchecked = 0;
    return sp_require_room(copies, _("this file"), SP_NOWHERE, error);
}

bool sp_xml_bounds_add_node(SpXmlBounds *bounds, gsize attributes, gsize value_bytes,
                            GError **error)
{
    if (++bounds->nodes > SP_MAX_NODES)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a file can have at most %d elements and comments", SP_MAX_NODES);

    /* Only defaults can make more of the values than the file holds. */
    bounds->values += value_bytes + attributes;
    if (bounds->values > GROWTH_BY_ENCODING * bounds->file_size + BYTES_PER_LOOK)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "the DOCTYPE's default attributes expand to over %d times the file's size; "
                       "remove them",
                       GROWTH_BY_ENCODING);
    return spend(bounds, BYTES_PER_NODE + attributes * BYTES_PER_ATTRIBUTE + value_bytes,
                 3 * value_bytes, error);
}

bool sp_xml_bounds_add_text(SpXmlBounds *bounds, gsize added, gsize whole, GError **error)
{
    return spend(bounds, added, 2 * whole, error);
}
