#include "ui/saving/notes.h"

#include "base/words.h"

#define MOST_SHOWN 4

GString *sp_notes_join(const GPtrArray *notes)
{
    GString *body = g_string_new(NULL);
    guint shown = MIN(notes->len, MOST_SHOWN);
    guint rest = notes->len - shown;

    for (guint i = 0; i < shown; i++)
        g_string_append_printf(body, "%s%s", i > 0 ? "\n\n" : "", (const char *)notes->pdata[i]);
    if (rest > 0) {
        g_string_append(body, "\n\n");
        g_string_append_printf(body, P_("And %u more.", "And %u more.", rest), rest);
    }
    return body;
}
