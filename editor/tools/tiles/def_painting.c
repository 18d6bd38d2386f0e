#include "tools/tiles/def_painting.h"

static int align(int place, int anchor, int side)
{
    return anchor + sp_floor_divide(place - anchor, side) * side;
}

void sp_def_cells_stroke(SpDefCells *cells, const SpStamp *stamp, SpCellPoint anchor,
                         SpCellPoint from, SpCellPoint to)
{
    g_autoptr(GArray) line = sp_cells_line(from, to);

    if (stamp && !sp_stamp_register(stamp, &cells->sheets))
        return;
    for (guint i = 0; i < line->len; i++) {
        SpCellPoint cell = g_array_index(line, SpCellPoint, i);

        if (stamp)
            sp_stamp_paint(stamp, cells->grid, &cells->sheets,
                           align(cell.x, anchor.x, stamp->grid->width),
                           align(cell.y, anchor.y, stamp->grid->height));
        else
            sp_grid_set(cells->grid, cell.x, cell.y, 0);
    }
}
