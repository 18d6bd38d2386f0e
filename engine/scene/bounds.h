/* Where drawing lands, without pixels: for picking, culling and redrawing. */
#pragma once

#include "model/levels/measure.h"
#include "scene/command.h"

/* The whole pixel at which a coordinate is drawn. */
double sp_snap(double coordinate);

/* A box around all that the command can draw. A backdrop's is unknown, so it is huge. */
SpBox sp_command_extent(const SpDrawCommand *command);

/* How far, in pixels, a tile may stick out of its cell on each side. None is negative. */
typedef struct {
    double left, top, right, bottom;
} SpOverhang;

SpOverhang sp_tiles_overhang(const SpDrawTiles *tiles);

/* The union of a placement's box and what it draws, in the level's pixels. Its layer's offset is
 * not added. A placement whose Def is missing has the box that it sets, or the default one. */
SpBox sp_placement_extent(const SpPlacement *placement, SpSurroundings around);
