#include "interchange/import.h"

#include "base/words.h"

#define MOST_CAMERAS 2 /* that the engine adds to a level */

SpImportResult *sp_import_result_new(void)
{
    SpImportResult *result = g_new0(SpImportResult, 1);
    result->levels = g_ptr_array_new_with_free_func(g_free);
    result->notes = sp_problems_new();
    return result;
}

void sp_import_result_free(SpImportResult *result)
{
    g_ptr_array_unref(result->levels);
    g_ptr_array_unref(result->notes);
    g_free(result);
}

char *sp_import_result_describe(const SpImportResult *result)
{
    const struct {
        guint count;
        const char *format;
    } kinds[] = {
        { result->levels->len, P_("%u level", "%u levels", result->levels->len) },
        { result->objects, P_("%u object", "%u objects", result->objects) },
        { result->defs, P_("%u Def", "%u Defs", result->defs) },
        { result->tilesets, P_("%u tileset", "%u tilesets", result->tilesets) },
        { result->assets,
          P_("%u image or other file", "%u images or other files", result->assets) },
    };
    guint left = 0;
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        left += kinds[i].count > 0;

    GString *text = g_string_new(left == 0 ? _("nothing") : "");
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (kinds[i].count == 0)
            continue;
        if (text->len > 0)
            g_string_append(text, left == 1 ? C_("before the last of a list", " and ") : ", ");
        g_string_append_printf(text, kinds[i].format, kinds[i].count);
        left--;
    }
    return g_string_free(text, false);
}

bool sp_import_result_exceeds(const SpImportResult *result, int64_t max_objects)
{
    return result->most_objects + MOST_CAMERAS > max_objects && result->max_objects > max_objects;
}
