/* Guessing a font's settings from its sheet. */
#include "document/sheets/font_sheet.h"
#include "support/test.h"

#define CELL_WIDTH 6
#define CELL_HEIGHT 10
#define WIDTH (16 * CELL_WIDTH)

/* Each glyph but the space is a block, one pixel in from its cell's edge and 3 or 4 wide. */
static SpElement *guess(int rows, int space, uint32_t background, const char *name)
{
    g_autofree uint32_t *pixels = g_new(uint32_t, (size_t)rows * WIDTH * CELL_HEIGHT);
    SpFontSheet sheet = { pixels, WIDTH, rows * CELL_HEIGHT };
    SpElement *root = sp_element_new("font");

    for (int i = 0; i < sheet.width * sheet.height; i++) {
        int cell = i / WIDTH / CELL_HEIGHT * 16 + i % WIDTH / CELL_WIDTH;
        int x = i % CELL_WIDTH;
        bool inked = cell != space && x >= 1 && x <= 3 + cell % 2 && i / WIDTH % CELL_HEIGHT < 7;
        pixels[i] = inked ? SP_WHITE : background;
    }
    sp_font_sheet_guess(sheet, name, root);
    sp_font_sheet_fit(sheet, root);
    return root;
}

TEST(a_font_sheet_gives_its_grid_and_widths)
{
    g_autoptr(SpElement) root = guess(6, 0, 0, "font_96x60.png");
    g_autoptr(SpFont) font = sp_font_new("a", "a", root, NULL);

    g_assert_cmpint(font->glyph_width, ==, CELL_WIDTH);
    g_assert_cmpint(font->glyph_height, ==, CELL_HEIGHT);
    g_assert_cmpint(sp_font_find_glyph(font, 'A')->width, ==, 4);
    g_assert_cmpint(sp_font_find_glyph(font, 'B')->width, ==, 3);
    g_assert_cmpfloat(sp_font_find_glyph(font, 'B')->offset.x, ==, -1);
    g_assert_cmpint(sp_font_find_glyph(font, ' ')->width, ==, 3);
}

TEST(a_font_sheet_gives_its_order_and_background)
{
    g_autoptr(SpElement) whole = guess(16, ' ', 0xffff00ffU, "a.png");
    g_autoptr(SpElement) partial = guess(1, -1, 0, "a.png");
    g_autoptr(SpElement) named = guess(6, 0, 0, "a-12x20.png");

    g_assert_cmpstr(sp_element_get(whole, "order"), ==, "cp437");
    g_assert_cmpstr(sp_element_get(whole, "transparent"), ==, "#ff00ff");
    g_assert_cmpstr(sp_element_get(partial, "characters"), ==, "!\"#$%&'()*+,-./0");
    g_assert_cmpstr(sp_element_get(named, "glyph_height"), ==, "20");
}
