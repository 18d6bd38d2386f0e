/* The built-in pixel font: proportional, with printable ASCII, the letters of Latin-1 and a few
 * signs. All sizes are in pixels at scale 1. Text may be any bytes: what is not UTF-8, or not in
 * the font, shows as a hollow box. */
#pragma once

#include "model/defs/properties.h"

/* From one line to the next. Capitals fill rows 2 to 8; accents and descenders take the rest. */
#define SP_FONT_LINE_HEIGHT 11
#define SP_FONT_LETTER_GAP 1

typedef struct {
    int width;
    uint8_t rows[SP_FONT_LINE_HEIGHT]; /* bit n is column n, from the left */
} SpGlyph;

/* Reads the character at *cursor and moves on. False at the end of the line, where *cursor stays on
 * the newline or the terminator. */
bool sp_font_next(const char **cursor, SpGlyph *glyph);

double sp_font_line_width(const char *text); /* up to the first newline */
SpPoint sp_font_measure(const char *text);   /* the widest line, and the height of all */

/* Where a line of this width starts, relative to the position that it is aligned on. */
double sp_font_line_start(double width, SpAlign align);

/* Breaks `text` at spaces into lines of at most `width`, and puts `gap` between their words. */
char *sp_font_wrap(const char *text, const char *gap, double width);
