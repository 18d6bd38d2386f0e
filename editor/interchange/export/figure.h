/* What stands for a placement in a Tiled map, and where. It reads no file, so the importer can work
 * it out again and see what was changed in Tiled. */
#pragma once

#include "scene/look.h"

typedef enum {
    SP_TMX_FIGURE_SHAPE,
    SP_TMX_FIGURE_TEXT,
    SP_TMX_FIGURE_TILE,    /* of a tileset */
    SP_TMX_FIGURE_PICTURE, /* made for the map */
} SpTmxFigureKind;

typedef struct {
    SpTmxFigureKind kind;
    SpProperties properties; /* with x and y in pixels */
    SpPoint anchor;          /* Tiled's x and y: a picture's bottom left, a shape's top left */
    SpPoint size;
    double rotation;
    uint32_t flips; /* SP_CELL_FLIP_H and SP_CELL_FLIP_V */

    const SpTileset *tileset; /* of a tile */
    guint tile;

    SpDrawCommand command; /* of a picture: paints it, from 0,0 to `picture_size` */
    SpPoint picture_size;

    const char *shape;        /* of a shape: its element's name, or NULL for a rectangle */
    const SpProperty *points; /* the variable that holds its corners, or NULL */
} SpTmxFigure;

SpTmxFigure sp_tmx_figure_of(const SpPlacement *placement, SpSurroundings around);

/* The value that a placement starts with. A wrong one gives way to the Def's. */
SpValue sp_tmx_figure_value(const SpPlacement *placement, const SpType *type,
                            const SpProperty *property);
