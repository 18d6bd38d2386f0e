/* Where the lines and letters of a text go, in a bitmap font or, if that is NULL, the built-in one.
 * All sizes are in pixels at scale 1. Text may be any bytes. */
#pragma once

#include "model/fonts/font.h"
#include "scene/command.h"
#include "scene/font.h"

typedef struct {
    gunichar character;
    const SpFontGlyph *picture; /* NULL if the built-in font draws it, as `dots` */
    SpGlyph dots;
    SpBox box; /* what it may cover, from the pen at the top of the line */
    int width, advance;
} SpLetter;

/* Reads the letter at *cursor and moves on. False at a newline or the terminator. */
bool sp_text_next_letter(const SpFont *font, const char **cursor, SpLetter *letter);

typedef struct {
    const char *start, *end; /* without the newline, or the spaces at which it was broken */
    double width;
} SpTextLine;

/* Reads the line at *cursor and moves on, to NULL after the last; false if it was NULL. With a
 * `wrap_width` above 0, a line ends after the last space, hyphen or ideograph that fits, or else
 * within the word. It always takes at least one letter. */
bool sp_text_next_line(const SpFont *font, double wrap_width, const char **cursor,
                       SpTextLine *line);

int sp_text_line_height(const SpFont *font);

/* The widest line, and the height of all. */
SpPoint sp_text_measure(const SpFont *font, const char *text, double wrap_width);

/* All that its lines and letters cover, from its position, without scale or shadow. */
SpBox sp_text_extent(const SpDrawText *text);
