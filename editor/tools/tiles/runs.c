#include "tools/tiles/runs.h"

#include <math.h>
#include <string.h>

GArray *sp_runs_new(void)
{
    return g_array_new(false, false, sizeof(SpRun));
}

static void add(GArray *runs, SpRun run)
{
    if (run.length > 0)
        g_array_append_val(runs, run);
}

void sp_runs_add_rectangle(GArray *runs, SpRectangle cells)
{
    for (int y = cells.y; y < cells.y + cells.height; y++)
        add(runs, (SpRun){ cells.x, y, cells.width });
}

/* How many cells a row leaves out at either end. Rows beyond the shape leave out all. */
static int indent_of(SpShape shape, SpRectangle bounds, int row)
{
    if (row < 0 || row >= bounds.height)
        return bounds.width;
    if (shape == SP_SHAPE_RECTANGLE)
        return 0;

    /* A slightly smaller ellipse takes the corners off small ones, which would else be squares. */
    const double shrink = 0.1;
    double rise = fabs(row + 0.5 - bounds.height / 2.0);
    if (rise <= 0.5)
        return 0;
    rise /= bounds.height / 2.0 - shrink;
    double reach = (bounds.width / 2.0 - shrink) * sqrt(1 - rise * rise);
    return MIN((int)lround(bounds.width / 2.0 - reach), (bounds.width - 1) / 2);
}

GArray *sp_runs_shape(SpShape shape, bool hollow, SpCellPoint from, SpCellPoint to)
{
    GArray *runs = sp_runs_new();
    if (shape == SP_SHAPE_LINE) {
        g_autoptr(GArray) line = sp_cells_line(from, to);
        for (guint i = 0; i < line->len; i++) {
            SpCellPoint cell = g_array_index(line, SpCellPoint, i);
            add(runs, (SpRun){ cell.x, cell.y, 1 });
        }
        return runs;
    }

    SpRectangle bounds = sp_cells_between(from, to);
    for (int row = 0; row < bounds.height; row++) {
        int indent = indent_of(shape, bounds, row);
        SpRun whole = { bounds.x + indent, bounds.y + row, bounds.width - 2 * indent };

        /* The rim reaches in as far as the shorter of the rows above and below. */
        int above = indent_of(shape, bounds, row - 1);
        int below = indent_of(shape, bounds, row + 1);
        int rim = MAX(MAX(above, below) - indent, 1);
        if (hollow && 2 * rim < whole.length) {
            add(runs, (SpRun){ whole.x, whole.y, rim });
            add(runs, (SpRun){ whole.x + whole.length - rim, whole.y, rim });
        } else {
            add(runs, whole);
        }
    }
    return runs;
}

typedef struct {
    const SpGrid *grid;
    SpCell cell;
    guint8 **seen; /* for each row, a flag for each cell; NULL until the flood gets there */
    GArray *runs;
    size_t area;
} Flood;

/* Adds every whole run of the flood's cell that meets `span` and is new. */
static void flood_span(Flood *flood, SpRun span)
{
    const SpGrid *grid = flood->grid;
    if (span.y < 0 || span.y >= grid->height)
        return;
    if (flood->seen[span.y] == NULL)
        flood->seen[span.y] = g_malloc0((size_t)grid->width);

    guint8 *seen = flood->seen[span.y];
    int end = span.x + span.length;
    for (int x = span.x; x < end; x++) {
        const guint8 *unseen = memchr(seen + x, 0, (size_t)(end - x));
        if (unseen == NULL)
            return;
        x = (int)(unseen - seen);
        if (sp_grid_get(grid, x, span.y) != flood->cell)
            continue;
        while (x > 0 && sp_grid_get(grid, x - 1, span.y) == flood->cell)
            x--;
        SpRun run = { x, span.y, sp_grid_run_length(grid, x, span.y) };
        memset(seen + x, 1, (size_t)run.length);
        add(flood->runs, run);
        flood->area += (size_t)run.length;
        x += run.length;
    }
}

GArray *sp_runs_flood(const SpGrid *grid, SpCellPoint start, size_t most)
{
    if (start.x < 0 || start.x >= grid->width)
        return sp_runs_new();

    Flood flood = { grid, sp_grid_get(grid, start.x, start.y), g_new0(guint8 *, grid->height),
                    sp_runs_new() };
    flood_span(&flood, (SpRun){ start.x, start.y, 1 });
    for (guint i = 0; i < flood.runs->len && flood.area <= most; i++) {
        SpRun run = g_array_index(flood.runs, SpRun, i);
        flood_span(&flood, (SpRun){ run.x, run.y - 1, run.length });
        flood_span(&flood, (SpRun){ run.x, run.y + 1, run.length });
    }
    for (int y = 0; y < grid->height; y++)
        g_free(flood.seen[y]);
    g_free(flood.seen);
    if (flood.area > most)
        g_array_set_size(flood.runs, 0);
    return flood.runs;
}

static GArray *find_runs(const SpGrid *grid, SpCell cell, bool equal)
{
    GArray *runs = sp_runs_new();
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0, length = 0; x < grid->width; x += length) {
            length = sp_grid_run_length(grid, x, y);
            if ((sp_grid_get(grid, x, y) == cell) == equal)
                add(runs, (SpRun){ x, y, length });
        }
    }
    return runs;
}

GArray *sp_runs_equal_to(const SpGrid *grid, SpCell cell)
{
    return find_runs(grid, cell, true);
}

GArray *sp_runs_occupied(const SpGrid *grid)
{
    return find_runs(grid, 0, false);
}

GArray *sp_runs_clip(const GArray *runs, SpRectangle bounds)
{
    GArray *clipped = sp_runs_new();
    for (guint i = 0; i < runs->len; i++) {
        SpRun run = g_array_index(runs, SpRun, i);
        int left = MAX(run.x, bounds.x);
        int right = MIN(run.x + run.length, bounds.x + bounds.width);
        if (run.y >= bounds.y && run.y < bounds.y + bounds.height)
            add(clipped, (SpRun){ left, run.y, right - left });
    }
    return clipped;
}

size_t sp_runs_area(const GArray *runs)
{
    size_t area = 0;
    for (guint i = 0; i < runs->len; i++)
        area += (size_t)g_array_index(runs, SpRun, i).length;
    return area;
}

SpRectangle sp_runs_bounds(const GArray *runs)
{
    if (runs->len == 0)
        return (SpRectangle){ 0 };
    SpCellPoint least = { G_MAXINT, G_MAXINT };
    SpCellPoint most = { G_MININT, G_MININT };
    for (guint i = 0; i < runs->len; i++) {
        SpRun run = g_array_index(runs, SpRun, i);
        least = (SpCellPoint){ MIN(least.x, run.x), MIN(least.y, run.y) };
        most = (SpCellPoint){ MAX(most.x, run.x + run.length - 1), MAX(most.y, run.y) };
    }
    return sp_cells_between(least, most);
}

SpCellPoint sp_runs_corner(const GArray *runs)
{
    SpRectangle bounds = sp_runs_bounds(runs);
    return (SpCellPoint){ bounds.x, bounds.y };
}

void sp_runs_set(const GArray *runs, SpGrid *grid, SpCell cell)
{
    for (guint i = 0; i < runs->len; i++) {
        SpRun run = g_array_index(runs, SpRun, i);
        sp_grid_set_run(grid, run.x, run.y, run.length, cell);
    }
}
