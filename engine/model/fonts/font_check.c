/* Whether a font fits its image. */
#include "model/fonts/font.h"

void sp_font_check_sheet(const SpFont *font, int width, int height, SpProblems *problems)
{
    GHashTableIter glyphs;
    void *character = NULL;
    void *value = NULL;
    gunichar first = G_MAXUINT32;
    guint count = 0;

    g_hash_table_iter_init(&glyphs, font->glyphs);
    while (g_hash_table_iter_next(&glyphs, &character, &value)) {
        SpRectangle source = ((const SpFontGlyph *)value)->source;

        if (source.x >= width || source.y >= height) {
            first = MIN(first, GPOINTER_TO_UINT(character));
            count++;
        }
    }
    if (count == 0)
        return;

    char text[7] = "";
    g_unichar_to_utf8(first, text);
    sp_problems_add(
        problems, SP_SEVERITY_WARNING, (SpSource){ font->path, font->root->line },
        "the image is %d by %d pixels, which leaves out \"%s\" (%u in all); correct the "
        "size of a cell, the columns or the characters",
        width, height, text, count);
}
