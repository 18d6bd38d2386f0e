/* The two pictures of a font's page. */
#pragma once

#include "model/fonts/font.h"
#include "ui/tileset/sheet_view.h"

/* `text` as the game draws it, enlarged, and wrapped to fill `width` by `height`. */
void sp_font_draw_sample(cairo_t *cairo, SpImages *images, const SpFont *font, const char *text,
                         int width, int height);

/* The sheet under its grid, with each glyph's character and width. `image` may be NULL. */
void sp_font_draw_sheet(cairo_t *cairo, SpSheetView *view, const SpSurface *image,
                        const SpFont *font);

/* What lies at a pixel of the sheet, as in "A (U+0041), 7 wide"; or NULL. */
char *sp_font_describe_place(const SpFont *font, SpPoint pixel);
