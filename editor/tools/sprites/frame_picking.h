/* Picking an animation's frames on its sheet. A drag makes a run the frames, or with Shift adds it;
 * a click adds one frame; the secondary button takes one out. Nothing changes until the end, so a
 * gesture is cancelled by forgetting it. */
#pragma once

#include "document/defs/animation_edits.h"
#include "tools/input.h"

/* The cells of the sheet, lined up with the animation's first frame. In pixels of the image. */
typedef struct {
    SpPoint corner, size, step;
    int columns, rows; /* of whole cells */
} SpFrameGrid;

SpFrameGrid sp_frame_grid_of(SpAnimationPlace place, SpPoint image_size);

/* Cells are counted in reading order. Outside the grid this gives the nearest, or else -1. */
int sp_frame_grid_cell_at(SpFrameGrid grid, SpPoint pixel, bool nearest);
SpBox sp_frame_grid_box(SpFrameGrid grid, int cell);

typedef struct {
    SpFrameGrid grid;
    int first, last; /* cells; the run goes backwards if `last` is the smaller */
    bool adding, removing;
} SpFramePick;

bool sp_frame_pick_begin(SpFramePick *pick, SpFrameGrid grid, SpPointer pointer);
void sp_frame_pick_move(SpFramePick *pick, SpPointer pointer);
void sp_frame_pick_finish(const SpFramePick *pick, SpDocument *document, SpAnimationPlace place);
