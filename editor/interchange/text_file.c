#include "interchange/text_file.h"

#include "format/source.h"

#include <string.h>

/* Five bytes mean nothing in that code page, and would fail the whole text. They are letters in
 * DOS's, and parts of letters in UTF-8 that is cut short. */
static char *from_windows(const char *data, gsize size, GError **error)
{
    g_autofree char *known = g_strdelimit(g_strndup(data, size), "\x81\x8d\x8f\x90\x9d", '?');
    return g_convert(known, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, error);
}

/* Some old files end with DOS's Ctrl+Z. */
char *sp_text_file_decode(GBytes *bytes, const char *path, GError **error)
{
    bool is_utf8 = false;
    g_autoptr(GBytes) source = sp_source_prepare(bytes, path, &is_utf8, error);
    if (source == NULL)
        return NULL;

    gsize size = 0;
    const char *data = g_bytes_get_data(source, &size);
    if (size == 0)
        return g_strdup("");
    if (memchr(data, '\0', size) != NULL) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 }, "this is not a text file");
        return NULL;
    }
    char *text = g_utf8_validate_len(data, size, NULL) ? g_strndup(data, size)
                                                       : from_windows(data, size, error);
    if (text == NULL)
        sp_error_locate(error, (SpSource){ path, 0 });
    return text != NULL ? g_strdelimit(text, "\x1a\f", ' ') : NULL;
}
