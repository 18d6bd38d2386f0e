/* The settings of a <font>. */
#include "base/words.h"
#include "model/fonts/font.h"
#include "model/values/table_rows.h"

#define SP_RECORD SpFont
static const SpProperty rows[] = {
    SP_ROW(image, FILE, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Sheet"),
           .help = N_("The sheet that the glyphs are cut from.")),
    SP_ROW(glyph_width, INT, "8", SP_RANGE(1, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .group = N_("Sheet"), .help = N_("The width of one cell.")),
    SP_ROW(glyph_height, INT, "8", SP_RANGE(1, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .group = N_("Sheet"), .help = N_("The height of one cell.")),
    SP_ROW(columns, INT, "16", SP_RANGE(1, 16384), .group = N_("Sheet"),
           .help = N_("How many cells make a row.")),
    SP_ROW(margin, INT, "0", SP_RANGE(0, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .group = N_("Sheet"), .flags = SP_PROPERTY_ADVANCED,
           .help = N_("The border between the sheet's edge and its first cells.")),
    SP_ROW(spacing, INT, "0", SP_RANGE(0, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .group = N_("Sheet"), .flags = SP_PROPERTY_ADVANCED,
           .help = N_("The gap between one cell and the next.")),
    SP_ROW(transparent, COLOR, "#00000000", .flags = SP_PROPERTY_ADVANCED, .group = N_("Sheet"),
           .help = N_("The colour of a solid background, which is then not drawn.")),
    SP_ROW(order, ENUM, "ascii", SP_CHOICES("ascii", "latin1", "cp437"), .group = N_("Glyphs"),
           .help = N_("The usual order that the cells follow, unless the characters are listed. "
                      "ascii starts at the space; the others have 256 cells.")),
    SP_ROW(characters, TEXT, "", .group = N_("Glyphs"),
           .help = N_("The character of each cell, in order. A space passes over a cell, and a new "
                      "line starts the next row.")),
    SP_ROW(ignore_case, BOOL, "false", .group = N_("Glyphs"),
           .help = N_("Draws a letter that the sheet lacks in its other case.")),
    SP_ROW(widths, STRING, "", .group = N_("Glyphs"),
           .help = N_("The width of each character, in order. If unset, each fills its cell.")),
    SP_ROW(insets, STRING, "", .flags = SP_PROPERTY_ADVANCED, .group = N_("Glyphs"),
           .help = N_("How far from its cell's left edge each character starts, in order.")),
    SP_ROW(letter_spacing, INT, "0", SP_RANGE(-SP_LARGEST_GLYPH, SP_LARGEST_GLYPH),
           .unit = N_("pixels"), .group = N_("Text"),
           .help = N_("The gap between letters. Below 0 they overlap, as outlines should.")),
    SP_ROW(space_width, INT, "0", SP_RANGE(0, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .group = N_("Text"),
           .help = N_("The width of a space. If 0, it follows from the sheet.")),
    SP_ROW(line_height, INT, "0", SP_RANGE(0, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .group = N_("Text"),
           .help = N_("From one line to the next. If 0, the height of a cell.")),
    SP_ROW(baseline, INT, "0", SP_RANGE(0, SP_LARGEST_GLYPH), .unit = N_("pixels"),
           .flags = SP_PROPERTY_ADVANCED, .group = N_("Text"),
           .help = N_("From a cell's top to the foot of its capitals. Letters borrowed from the "
                      "built-in font stand on it. If 0, they are centred.")),
};
#undef SP_RECORD

SpTable sp_font_table(void)
{
    return SP_TABLE_OF(rows);
}
