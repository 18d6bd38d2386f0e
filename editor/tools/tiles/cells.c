#include "tools/tiles/cells.h"

#include "tools/target.h"

#include <math.h>
#include <stdlib.h>

/* Keeps lines short and sums in range, however far outside the pointer goes. */
static int to_cell(double pixels, int64_t side)
{
    double cell = floor(pixels / (double)side);
    return (int)fmin(fmax(cell, -4 * SP_MAX_GRID_SIDE), 4 * SP_MAX_GRID_SIDE);
}

SpCellPoint sp_cells_at(const SpLevel *level, const SpLayer *layer, SpPoint point)
{
    SpPoint shift = sp_layer_shift(layer);
    return (SpCellPoint){ to_cell(point.x - shift.x, level->settings.tile_width),
                          to_cell(point.y - shift.y, level->settings.tile_height) };
}

SpCellPoint sp_cells_under(const SpToolbox *toolbox, const SpLayer *layer, SpPointer pointer)
{
    const SpFile *file = sp_level_view_file(sp_toolbox_view(toolbox));
    return sp_cells_at(file->level, layer, pointer.position);
}

SpBox sp_cells_box(const SpLevel *level, const SpLayer *layer, SpRectangle cells)
{
    SpPoint shift = sp_layer_shift(layer);
    double width = (double)level->settings.tile_width;
    double height = (double)level->settings.tile_height;
    return (SpBox){ shift.x + cells.x * width, shift.y + cells.y * height, cells.width * width,
                    cells.height * height };
}

SpRectangle sp_cells_between(SpCellPoint a, SpCellPoint b)
{
    return (SpRectangle){ MIN(a.x, b.x), MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1 };
}

SpRectangle sp_cells_clip(const SpLevel *level, SpRectangle cells)
{
    int left = MAX(cells.x, 0);
    int top = MAX(cells.y, 0);
    int right = MIN(cells.x + cells.width, (int)level->settings.width);
    int bottom = MIN(cells.y + cells.height, (int)level->settings.height);
    if (right <= left || bottom <= top)
        return (SpRectangle){ 0 };
    return (SpRectangle){ left, top, right - left, bottom - top };
}

GArray *sp_cells_line(SpCellPoint from, SpCellPoint to)
{
    int steps = MAX(abs(to.x - from.x), abs(to.y - from.y));
    GArray *line = g_array_sized_new(false, false, sizeof(SpCellPoint), (guint)steps + 1);
    g_array_append_val(line, from);
    for (int step = 1; step <= steps; step++) {
        double along = (double)step / steps;
        SpCellPoint cell = { from.x + (int)lround((to.x - from.x) * along),
                             from.y + (int)lround((to.y - from.y) * along) };
        g_array_append_val(line, cell);
    }
    return line;
}

SpGrid *sp_cells_new_grid(const SpLevel *level)
{
    return sp_grid_new((int)level->settings.width, (int)level->settings.height);
}
