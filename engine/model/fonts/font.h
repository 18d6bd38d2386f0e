/* A bitmap font as its document describes it, parsed and immutable. It knows nothing of its image's
 * pixels, so text measures the same wherever a game runs. All sizes are in pixels. */
#pragma once

#include "model/catalog.h"

#define SP_LARGEST_GLYPH 1024

typedef enum {
    SP_FONT_ORDER_ASCII,  /* from the space to the tilde */
    SP_FONT_ORDER_LATIN1, /* 256 cells */
    SP_FONT_ORDER_CP437,  /* 256 cells, as on the IBM PC */
} SpFontOrder;

typedef struct {
    SpRectangle source; /* in the image; empty if it draws nothing */
    SpPoint offset;     /* of the source, from the pen at the top of the line */
    int width;
} SpFontGlyph;

struct SpFont {
    const char *id; /* interned */
    const char *path;
    const SpElement *root;
    const char *image;
    SpColor transparent; /* no colour, unless its alpha is above 0 */
    int64_t glyph_width, glyph_height, columns, margin, spacing;
    SpFontOrder order;
    const char *characters;      /* those of its order, if the file lists none */
    const char *widths, *insets; /* as the file gives them */
    bool ignore_case;
    int64_t letter_spacing;
    int64_t space_width, line_height, baseline; /* the first two are never 0 */

    GArray *cells;        /* of SpRectangle: the cell of each character of the grid, in order */
    GHashTable *glyphs;   /* character to SpFontGlyph */
    int64_t largest_area; /* of any glyph's source */
    GPtrArray *memory;    /* what the fields above point into */
};

SpTable sp_font_table(void);
SpTable sp_font_glyph_table(void); /* of a <glyph> */

/* Never fails: what is wrong goes to `problems`, which may be NULL, and takes its default. */
SpFont *sp_font_new(const char *id, const char *path, const SpElement *root, SpProblems *problems);
void sp_font_free(SpFont *font);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpFont, sp_font_free)

/* Warns if a glyph starts outside an image of this size. */
void sp_font_check_sheet(const SpFont *font, int width, int height, SpProblems *problems);

/* NULL if the font lacks it. Every font has white space. */
const SpFontGlyph *sp_font_find_glyph(const SpFont *font, gunichar character);

/* Of SpFont, in natural order of path. */
const GPtrArray *sp_catalog_fonts(const SpCatalog *catalog);
const SpFont *sp_catalog_find_font(const SpCatalog *catalog, const char *id); /* or NULL */
