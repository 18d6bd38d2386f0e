/* Showing cells over the level: marks, outlines and ghosts. In all of these `layer` may be NULL. */
#pragma once

#include "tools/tiles/runs.h"

/* A larger ghost would slow the pointer down. */
#define SP_MOST_GHOST_CELLS 65536

/* The level's cells that the canvas shows. */
SpRectangle sp_cells_visible(const SpLevel *level, const SpLayer *layer, const SpOverlay *overlay);

/* Marks the part that is inside the level. Painting and erasing show as refused where they are. */
void sp_overlay_mark_cells(SpToolbox *toolbox, const SpLayer *layer, SpMarkKind kind,
                           SpRectangle cells, SpOverlay *overlay);

/* Writes the size of `bounds` above them. One to an overlay. */
void sp_overlay_label_size(SpToolbox *toolbox, const SpLayer *layer, SpRectangle bounds,
                           SpOverlay *overlay);

/* A ghost of `tiles`, which it takes, with their top left at `place`. One to an overlay. */
void sp_overlay_add_tiles(SpToolbox *toolbox, const SpLayer *layer, SpGrid *tiles,
                          const SpSheetNames *sheets, SpCellPoint place, SpOverlay *overlay);

/* Dashes around the cells of `shape` that are not empty, with its top left at `place`. */
void sp_overlay_outline_cells(SpToolbox *toolbox, const SpLayer *layer, const SpGrid *shape,
                              SpCellPoint place, SpOverlay *overlay);

/* Outlines the selected cells. */
void sp_annotate_cell_selection(SpToolbox *toolbox, SpOverlay *overlay);
