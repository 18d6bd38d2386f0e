/* What to draw, without pixels. A world yields these as it steps, and the editor makes the same
 * ones from a level, so everything is drawn by the same code. Commands own nothing. */
#pragma once

#include "model/catalog.h"
#include "model/levels/level.h"

typedef enum {
    SP_DRAW_SPRITE,
    SP_DRAW_TILES,
    SP_DRAW_BACKDROP,
    SP_DRAW_TEXT,
    SP_DRAW_RECTANGLE,
    SP_DRAW_ELLIPSE,
    SP_DRAW_LINE,
} SpDrawKind;

/* The source is flipped, fitted to `target` as `fill` says, then scaled and turned about the
 * command's position. */
typedef struct {
    const char *image;
    SpRectangle source;
    SpBox target;   /* relative to the position */
    uint32_t flips; /* SP_CELL_FLIP_* */
    SpFill fill;
    double rotation, scale_x, scale_y;
} SpDrawSprite;

/* The grid's top left lies at the position. A tile larger than a cell rises from its bottom left.
 */
typedef struct {
    const SpGrid *grid;
    const SpTileset *const *sheets; /* by sp_cell_sheet; NULL ones show as placeholders */
    int tile_width, tile_height;
    int64_t frame; /* of the game, for animated tiles */
} SpDrawTiles;

/* A whole image. */
typedef struct {
    const char *image;
    bool repeat_x, repeat_y;
} SpDrawBackdrop;

/* UTF-8. The position is the top of the first line, and its left, centre or
 * right as `align` says. */
typedef struct {
    const char *text;
    SpAlign align;
    int scale;
    SpColor shadow;     /* a copy one dot down and right; transparent for none */
    const SpFont *font; /* NULL for the built-in one */
    double wrap_width;  /* in pixels at scale 1; 0 breaks only at newlines */
} SpDrawText;

/* The position is a rectangle's or an ellipse's top left, or a line's start. */
typedef struct {
    SpPoint size; /* for a line, from its start to its end */
    bool filled;
} SpDrawShape;

typedef struct {
    SpDrawKind kind;
    SpColor color; /* multiplies images; its alpha is the opacity */
    SpPoint position;
    union {
        SpDrawSprite sprite;
        SpDrawTiles tiles;
        SpDrawBackdrop backdrop;
        SpDrawText text;
        SpDrawShape shape;
    };
} SpDrawCommand;

#define SP_MAX_SCREENS 2

typedef struct {
    SpRectangle area; /* its part of the picture */
    SpPoint origin;   /* the position that shows at its top left, in whole pixels */
    const SpDrawCommand *commands;
    guint command_count;
} SpScreen;

/* One frame of a game. */
typedef struct {
    int width, height;
    SpColor background;
    SpScreen screens[SP_MAX_SCREENS];
    guint screen_count;
} SpScene;
