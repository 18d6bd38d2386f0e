#include "document/sheets/font_sheet.h"

#include <string.h>

#define SMALLEST_CELL 4
#define USUAL_COLUMNS 16

/* Box-drawing glyphs touch their neighbours, so the edges of cells are not always blank. */
#define MOST_CROSSING 0.35 /* of what crosses an average line */

typedef struct {
    SpFontSheet sheet;
    uint32_t background;
} Ink;

static bool has_ink(const Ink *ink, int x, int y)
{
    if (x >= ink->sheet.width || y >= ink->sheet.height)
        return false;

    uint32_t pixel = ink->sheet.pixels[(size_t)y * (size_t)ink->sheet.width + (size_t)x];
    return pixel >> 24 != 0 && pixel != ink->background;
}

/* The columns of the cell that have ink, as `x` and `width`; both are 0 if it is blank. */
static SpRectangle inked_columns(const Ink *ink, SpRectangle cell)
{
    SpRectangle span = { 0 };
    int width = MIN(cell.width, ink->sheet.width - cell.x);
    int height = MIN(cell.height, ink->sheet.height - cell.y);

    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) {
            if (!has_ink(ink, cell.x + x, cell.y + y))
                continue;
            span.x = span.width == 0 ? x : span.x;
            span.width = x - span.x + 1;
            break;
        }
    }
    return span;
}

/* Of a sheet with no transparency, the colour that most pixels have; else 0. */
static uint32_t find_background(SpFontSheet sheet)
{
    size_t count = (size_t)sheet.width * (size_t)sheet.height;
    uint32_t leader = 0;
    size_t lead = 0;

    for (size_t i = 0; i < count; i++) {
        if (sheet.pixels[i] >> 24 != 0xff)
            return 0;
        leader = lead == 0 ? sheet.pixels[i] : leader;
        lead = sheet.pixels[i] == leader ? lead + 1 : lead - 1;
    }
    return leader;
}

/* Small glyphs in large cells leave blank strips between them, which are no cells of their own. */
static bool leaves_many_gaps(const bool *inked, int length, int side)
{
    int runs = 0;
    bool was_inked = false;

    for (int start = 0; start < length; start += side) {
        bool is_inked = memchr(inked + start, true, (size_t)side) != NULL;
        runs += is_inked && !was_inked;
        was_inked = is_inked;
    }
    return runs > 2 && runs * 4 >= length / side;
}

static int guess_side(const Ink *ink, bool across)
{
    int length = across ? ink->sheet.width : ink->sheet.height;
    int breadth = across ? ink->sheet.height : ink->sheet.width;
    g_autofree int *crossings = g_new0(int, length);
    g_autofree bool *inked = g_new0(bool, length);
    double average = 0;

    for (int line = 0; line < length; line++) {
        for (int i = 0; i < breadth; i++) {
            if (!has_ink(ink, across ? line : i, across ? i : line))
                continue;
            inked[line] = true;
            crossings[line] +=
                line > 0 && has_ink(ink, across ? line - 1 : i, across ? i : line - 1);
        }
        average += (double)crossings[line] / length;
    }
    for (int side = SMALLEST_CELL; side <= MIN(length / 2, SP_LARGEST_GLYPH); side++) {
        double crossed = 0;
        int lines = 0;

        for (int line = side; line < length; line += side, lines++)
            crossed += crossings[line];
        if (length % side == 0 && crossed <= MOST_CROSSING * average * lines &&
            !leaves_many_gaps(inked, length, side))
            return side;
    }
    return CLAMP(across ? length / USUAL_COLUMNS : length, 1, SP_LARGEST_GLYPH);
}

static bool read_named_size(const char *name, SpFontSheet sheet, SpRectangle *cell)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("(?<!\\d)(\\d{1,3})x(\\d{1,3})(?!\\d)", name, G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 3)
        return false;

    /* A name may as well give the size of the whole sheet. */
    cell->width = (int)g_ascii_strtoll(parts[1], NULL, 10);
    cell->height = (int)g_ascii_strtoll(parts[2], NULL, 10);
    return cell->width > 0 && cell->width < sheet.width && cell->height > 0 &&
           cell->height <= sheet.height;
}

static void set_number(SpElement *root, const char *name, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);

    sp_element_set(root, name, text);
}

static bool is_blank(const Ink *ink, SpRectangle cell, int columns, int index)
{
    cell.x = index % columns * cell.width;
    cell.y = index / columns * cell.height;
    return inked_columns(ink, cell).width == 0;
}

/* The blank cell of the space tells where the sheet starts. */
static void guess_characters(const Ink *ink, SpRectangle cell, int columns, SpElement *root)
{
    int count = columns * (ink->sheet.height / cell.height);
    bool from_zero = count >= 128 && is_blank(ink, cell, columns, ' ');
    int skipped = !from_zero && !is_blank(ink, cell, columns, 0) ? 1 : 0;

    if (from_zero)
        sp_element_set(root, "order", is_blank(ink, cell, columns, 1) ? "latin1" : "cp437");

    g_autoptr(SpFont) font = sp_font_new("", "", root, NULL);
    int usual = (int)font->cells->len;
    if (skipped == 0 && count >= usual)
        return;

    g_autofree char *list =
        g_utf8_substring(font->characters, skipped, MIN(count + skipped, usual));
    sp_element_set(root, "order", NULL);
    sp_element_set(root, "characters", list);
}

void sp_font_sheet_guess(SpFontSheet sheet, const char *file_name, SpElement *root)
{
    Ink ink = { sheet, find_background(sheet) };
    SpRectangle cell = { 0 };

    if (!read_named_size(file_name, sheet, &cell))
        cell = (SpRectangle){ 0, 0, guess_side(&ink, true), guess_side(&ink, false) };
    set_number(root, "glyph_width", cell.width);
    set_number(root, "glyph_height", cell.height);
    set_number(root, "columns", sheet.width / cell.width);
    if (ink.background != 0) {
        g_autofree char *color = g_strdup_printf("#%06x", ink.background & 0xffffffU);
        sp_element_set(root, "transparent", color);
    }
    guess_characters(&ink, cell, sheet.width / cell.width, root);
}

void sp_font_sheet_fit(SpFontSheet sheet, SpElement *root)
{
    g_autoptr(SpElement) before = sp_element_copy(root);
    g_autoptr(SpFont) font = sp_font_new("", "", before, NULL);
    g_autoptr(GString) widths = g_string_new(NULL);
    g_autoptr(GString) insets = g_string_new(NULL);
    Ink ink = { sheet, font->transparent };
    bool is_inset = false;

    if (font->cells->len == 0)
        return;
    for (guint i = 0; i < font->cells->len; i++) {
        SpRectangle span = inked_columns(&ink, g_array_index(font->cells, SpRectangle, i));

        g_string_append_printf(widths, i > 0 ? " %d" : "%d", span.width);
        g_string_append_printf(insets, i > 0 ? " %d" : "%d", span.x);
        is_inset |= span.x > 0;
    }
    sp_element_set(root, "widths", widths->str);
    sp_element_set(root, "insets", is_inset ? insets->str : NULL);
    if (sp_element_get(root, "letter_spacing") == NULL)
        sp_element_set(root, "letter_spacing", "1");
}
