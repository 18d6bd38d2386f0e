/* The cells of a tile layer. */
#include "merge/level_merge.h"

#include "base/words.h"

#include <string.h>

/* A row with more separate conflicts than this is reported as one. */
#define MOST_RUNS_A_ROW 4
#define MOST_CELLS_SHOWN 6

typedef struct {
    int first, last;
} Run;

typedef struct {
    SpLevelMerge *merge;
    const char *place;
    const SpGrid *grids[SP_VERSIONS];
    SpGrid *merged;
    GArray *runs;                     /* of Run: the conflicts in the present row */
    bool disputed[SP_MAX_SHEETS + 1]; /* the sheets of conflicting cells */
} Cells;

static const SpCell no_cells[SP_CHUNK_SIDE * SP_CHUNK_SIDE];

static const SpCell *chunk_cells(const SpGrid *grid, size_t index)
{
    return grid != NULL && grid->chunks[index] != NULL ? grid->chunks[index]->cells : no_cells;
}

SpCellTally sp_cells_compare(const SpGrid *old, const SpGrid *new)
{
    SpCellTally tally = { 0 };

    for (size_t i = 0; i < (size_t)old->chunk_columns * (size_t)old->chunk_rows; i++) {
        const SpCell *before = chunk_cells(old, i);
        const SpCell *after = chunk_cells(new, i);
        for (guint j = 0; (before != no_cells || after != no_cells) && j < G_N_ELEMENTS(no_cells);
             j++) {
            tally.before += before[j] != 0;
            tally.kept += before[j] != 0 && before[j] == after[j];
            tally.painted += after[j] != 0 && before[j] != after[j];
        }
    }
    return tally;
}

static void include(SpRectangle *around, int x, int y)
{
    if (around->width == 0)
        *around = (SpRectangle){ x, y, 1, 1 };

    int right = MAX(around->x + around->width, x + 1);
    int bottom = MAX(around->y + around->height, y + 1);
    around->x = MIN(around->x, x);
    around->y = MIN(around->y, y);
    around->width = right - around->x;
    around->height = bottom - around->y;
}

static void note_conflict(Cells *cells, int x)
{
    Run *last =
        cells->runs->len > 0 ? &g_array_index(cells->runs, Run, cells->runs->len - 1) : NULL;
    Run run = { x, x };

    if (last != NULL && last->last == x - 1)
        last->last = x;
    else
        g_array_append_val(cells->runs, run);
}

static SpCell merge_cell(Cells *cells, int x, int y, SpCell values[SP_VERSIONS])
{
    for (int side = SP_OURS; side <= SP_THEIRS; side++) {
        SpRectangle bounds = cells->merge->bounds[side];
        /* Cutting a cell off is a change to the size, not to the cell. */
        if (x < bounds.x || y < bounds.y || x >= bounds.x + bounds.width ||
            y >= bounds.y + bounds.height)
            values[side] = values[SP_BASE];
        else if (values[side] != values[SP_BASE] && values[side] != 0)
            include(&cells->merge->painted[side], x, y);
    }
    if (values[SP_OURS] == values[SP_BASE])
        return values[SP_THEIRS];
    if (values[SP_THEIRS] == values[SP_BASE] || values[SP_THEIRS] == values[SP_OURS])
        return values[SP_OURS];
    note_conflict(cells, x);
    cells->disputed[sp_cell_sheet(values[SP_OURS])] = true;
    cells->disputed[sp_cell_sheet(values[SP_THEIRS])] = true;
    return values[cells->merge->pass->favoured];
}

static char *show_cells(const Cells *cells, SpVersion side, Run run, int y)
{
    GString *text = g_string_new(NULL);

    for (int x = run.first; x <= MIN(run.last, run.first + MOST_CELLS_SHOWN - 1); x++) {
        SpCell cell = sp_grid_get(cells->grids[side], x, y);
        if (cell == 0) {
            g_string_append_printf(text, " %s", _("empty"));
            continue;
        }
        g_string_append_printf(text, " %s:%u%s%s%s",
                               cells->merge->merged->sheets.names[sp_cell_sheet(cell)],
                               sp_cell_number(cell), cell & SP_CELL_FLIP_H ? "h" : "",
                               cell & SP_CELL_FLIP_V ? "v" : "", cell & SP_CELL_FLIP_D ? "d" : "");
    }
    if (run.last - run.first >= MOST_CELLS_SHOWN)
        g_string_append(text, " ...");
    return g_string_free(text, FALSE);
}

static void report(const Cells *cells, const char *range_format, Run run, int y)
{
    g_autofree char *place =
        run.first == run.last
            ? g_strdup_printf(_("%s, cell %d of row %d"), cells->place, run.first, y)
            : g_strdup_printf(range_format, cells->place, run.first, run.last, y);
    g_autofree char *ours = show_cells(cells, SP_OURS, run, y);
    g_autofree char *theirs = show_cells(cells, SP_THEIRS, run, y);

    sp_pass_conflict(cells->merge->pass, place, ours, theirs);
}

static void report_row(const Cells *cells, int y)
{
    guint count = cells->runs->len;

    if (count > MOST_RUNS_A_ROW) {
        Run all = { g_array_index(cells->runs, Run, 0).first,
                    g_array_index(cells->runs, Run, count - 1).last };
        report(cells, _("%s, some of cells %d-%d of row %d"), all, y);
    } else {
        for (guint i = 0; i < count; i++)
            report(cells, _("%s, cells %d-%d of row %d"), g_array_index(cells->runs, Run, i), y);
    }
    g_array_set_size(cells->runs, 0);
}

/* The part of a row that lies in one chunk. */
static void merge_piece(Cells *cells, int left, int y)
{
    size_t chunk = sp_grid_chunk_index(cells->merged, left, y);
    int count = MIN(SP_CHUNK_SIDE, cells->merged->width - left);
    const SpCell *pieces[SP_VERSIONS];

    for (int i = 0; i < SP_VERSIONS; i++)
        pieces[i] = chunk_cells(cells->grids[i], chunk) + sp_chunk_cell_index(left, y);
    if (memcmp(pieces[SP_BASE], pieces[SP_OURS], count * sizeof(SpCell)) == 0 &&
        memcmp(pieces[SP_BASE], pieces[SP_THEIRS], count * sizeof(SpCell)) == 0)
        return;
    for (int i = 0; i < count; i++) {
        SpCell values[SP_VERSIONS] = { pieces[SP_BASE][i], pieces[SP_OURS][i],
                                       pieces[SP_THEIRS][i] };
        SpCell cell = merge_cell(cells, left + i, y, values);
        if (cell != values[SP_BASE])
            sp_grid_set(cells->merged, left + i, y, cell);
    }
}

static bool is_band_empty(const Cells *cells, int y)
{
    size_t first = sp_grid_chunk_index(cells->merged, 0, y);

    for (int i = 0; i < SP_VERSIONS; i++) {
        for (int column = 0; column < cells->merged->chunk_columns; column++) {
            if (chunk_cells(cells->grids[i], first + (size_t)column) != no_cells)
                return false;
        }
    }
    return true;
}

void sp_level_merge_cells(SpLevelMerge *merge, SpLayerMatch *match, const char *place)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    g_autoptr(SpGrid) empty = match->merged->grid;
    Cells cells = { .merge = merge, .place = place, .runs = runs };

    for (int i = 0; i < SP_VERSIONS; i++)
        cells.grids[i] = match->versions[i] != NULL ? match->versions[i]->grid : empty;
    cells.merged = match->merged->grid = sp_grid_copy(cells.grids[SP_BASE]);
    for (int top = 0; top < empty->height; top += SP_CHUNK_SIDE) {
        if (is_band_empty(&cells, top))
            continue;
        for (int y = top; y < MIN(top + SP_CHUNK_SIDE, empty->height); y++) {
            for (int left = 0; left < empty->width; left += SP_CHUNK_SIDE)
                merge_piece(&cells, left, y);
            report_row(&cells, y);
        }
    }
    sp_merge_tile_notes(merge, match, place, cells.disputed);
}
