/* What the pixels of a font's sheet say about its settings. */
#pragma once

#include "model/fonts/font.h"

typedef struct {
    const uint32_t *pixels; /* premultiplied, in rows with no gaps */
    int width, height;
} SpFontSheet;

/* Sets the grid, the order and any background colour of a new <font>. The size of a cell comes
 * from the file's name, as in "thin_6x9.png", or else from the lines that no glyph crosses. */
void sp_font_sheet_guess(SpFontSheet sheet, const char *file_name, SpElement *root);

/* Sets the widths and insets of a <font> to those of its glyphs' pixels, and parts its letters if
 * it gives no spacing. */
void sp_font_sheet_fit(SpFontSheet sheet, SpElement *root);
