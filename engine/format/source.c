#include "format/source.h"

#include "base/room.h"
#include "base/words.h"

#include <string.h>

static bool starts_with(const char *data, gsize size, const char *prefix, gsize length)
{
    return size >= length && memcmp(data, prefix, length) == 0;
}

/* By its mark, or else by the "<" that XML starts with. NULL if it is not UTF-16. */
static const char *utf16_encoding(const char *data, gsize size)
{
    if (starts_with(data, size, "\xff\xfe", 2) || starts_with(data, size, "<\0", 2))
        return "UTF-16LE";
    if (starts_with(data, size, "\xfe\xff", 2) || starts_with(data, size, "\0<", 2))
        return "UTF-16BE";
    return NULL;
}

/* The first line from `from` on that starts with `marker`, or NULL. */
static const char *find_line(const char *from, const char *end, const char *marker)
{
    while (from != NULL && from < end) {
        if (starts_with(from, (gsize)(end - from), marker, strlen(marker)))
            return from;
        from = memchr(from, '\n', (size_t)(end - from));
        if (from != NULL)
            from++;
    }
    return NULL;
}

/* Markers inside a script or a comment leave the XML well-formed, so they are looked for first. */
static bool check_merged(GBytes *text, const char *path, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    if (size == 0)
        return true;

    const char *start = find_line(data, data + size, SP_CONFLICT_START);
    if (find_line(start, data + size, ">>>>>>>") == NULL)
        return true;

    int line = 1;
    for (const char *cursor = data; cursor < start; cursor++)
        line += *cursor == '\n' ? 1 : 0;
    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, line },
                   "an unresolved merge conflict starts here; keep the lines that you want between "
                   "<<<<<<< and >>>>>>>, and delete the markers");
}

/* Takes `text`. libxml2 and the search for markers count lines by line feeds alone. */
static GBytes *with_line_feeds(GBytes *text)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    if (size == 0 || memchr(data, '\n', size) != NULL || memchr(data, '\r', size) == NULL)
        return text;

    char *copy = g_bytes_unref_to_data(text, &size);
    for (gsize i = 0; i < size; i++) {
        if (copy[i] == '\r')
            copy[i] = '\n';
    }
    return g_bytes_new_take(copy, size);
}

GBytes *sp_source_prepare(GBytes *bytes, const char *path, bool *is_utf8, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *encoding = utf16_encoding(data, size);
    g_autoptr(GBytes) whole = NULL;

    /* Each way of tidying the text makes a copy. */
    bool is_plain =
        encoding == NULL && size > 0 && data[0] == '<' && memchr(data, '\n', size) != NULL;
    if (!is_plain && !sp_require_room(2 * size, _("this file"), (SpSource){ path, 0 }, error))
        return NULL;
    if (encoding != NULL) {
        char *converted = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
        if (converted == NULL) {
            sp_fail(
                error, SP_ERROR_INPUT, (SpSource){ path, 1 },
                "the file starts as UTF-16 but is cut short or damaged; save it again as UTF-8");
            return NULL;
        }
        whole = g_bytes_new_take(converted, size);
        data = converted;
    } else {
        whole = g_bytes_ref(bytes);
    }

    gsize mark = starts_with(data, size, "\xef\xbb\xbf", 3) ? 3 : 0;
    g_autoptr(GBytes) text = with_line_feeds(g_bytes_new_from_bytes(whole, mark, size - mark));
    *is_utf8 = encoding != NULL || mark > 0;
    return check_merged(text, path, error) ? g_steal_pointer(&text) : NULL;
}

/* Some programs declare UTF-16 and then save 8-bit text. */
static bool wrongly_declares_utf16(const char *data, gsize size)
{
    const char *end = memchr(data, '>', size);
    g_autofree char *first_tag = g_ascii_strdown(data, end != NULL ? end - data : 0);
    return g_str_has_prefix(first_tag, "<?xml ") && strstr(first_tag, "utf-16") != NULL;
}

/* XML allows nothing ahead of its declaration, but pasted text often starts with a blank line. The
 * white space moves behind the declaration, so that lines keep their numbers. Takes `source`. */
static GBytes *with_declaration_first(GBytes *source)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(source, &size);
    gsize blank = 0;

    while (blank < size && g_ascii_isspace(data[blank]))
        blank++;
    if (blank == 0 || size - blank < strlen("<?xml ") ||
        memcmp(data + blank, "<?xml ", strlen("<?xml ")) != 0)
        return source;
    const char *end = memchr(data, '>', size);
    if (end == NULL)
        return source;

    GString *moved = g_string_new_len(data + blank, (gssize)(size - blank));
    g_string_insert_len(moved, end + 1 - (data + blank), data, (gssize)blank);
    g_bytes_unref(source);
    return g_string_free_to_bytes(moved);
}

GBytes *sp_source_prepare_xml(GBytes *bytes, const char *path, bool *is_utf8, GError **error)
{
    g_autoptr(GBytes) source = sp_source_prepare(bytes, path, is_utf8, error);
    if (source == NULL)
        return NULL;
    source = with_declaration_first(source);

    gsize size = 0;
    const char *text = g_bytes_get_data(source, &size);
    if (size == 0) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 1 }, "the file is empty");
        return NULL;
    }
    *is_utf8 = *is_utf8 || wrongly_declares_utf16(text, size);
    return g_steal_pointer(&source);
}
