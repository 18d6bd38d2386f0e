#include "model/tiles/grid.h"

#include "base/system.h"
#include "model/tiles/grid_table.h"

#include <string.h>

#define MOST_CHUNKS                                                                                \
    ((size_t)(SP_MAX_GRID_SIDE / SP_CHUNK_SIDE) * (SP_MAX_GRID_SIDE / SP_CHUNK_SIDE))

#define PREFETCH_DISTANCE 16

static SpChunk **shared_table(void)
{
    static void *zeros;

    if (g_once_init_enter(&zeros)) {
        void *pages = sp_system_constant_zeros(MOST_CHUNKS * sizeof(SpChunk *));
        if (pages == NULL)
            g_error("out of memory");
        g_once_init_leave(&zeros, pages);
    }
    return zeros;
}

static size_t count_chunks(const SpGrid *grid)
{
    return (size_t)grid->chunk_columns * (size_t)grid->chunk_rows;
}

/* How much of the table is worth looking at. */
static size_t count_own_chunks(const SpGrid *grid)
{
    return grid->chunks != shared_table() ? count_chunks(grid) : 0;
}

SpChunk **sp_grid_own_table(SpGrid *grid)
{
    if (grid->chunks == shared_table())
        grid->chunks = g_new0(SpChunk *, count_chunks(grid));
    return grid->chunks;
}

size_t sp_grid_table_size(const SpGrid *grid)
{
    return count_own_chunks(grid) * sizeof(SpChunk *);
}

size_t sp_grid_count_blocks(const SpGrid *grid)
{
    static const SpChunk blank;
    size_t blocks = 0;

    for (size_t i = 0, count = count_own_chunks(grid); i < count; i++) {
        const SpChunk *chunk = grid->chunks[i];
        blocks += chunk != NULL && memcmp(chunk->cells, blank.cells, sizeof blank.cells) != 0;
    }
    return blocks;
}

SpGrid *sp_grid_new(int width, int height)
{
    g_assert(width >= 0 && height >= 0);
    SpGrid *grid = g_new(SpGrid, 1);
    grid->width = width;
    grid->height = height;
    grid->chunk_columns = (width + SP_CHUNK_SIDE - 1) / SP_CHUNK_SIDE;
    grid->chunk_rows = (height + SP_CHUNK_SIDE - 1) / SP_CHUNK_SIDE;
    grid->chunks = shared_table();
    if (count_chunks(grid) > MOST_CHUNKS)
        sp_grid_own_table(grid);
    return grid;
}

/* Counting holders is atomic, so without this each chunk's fetch would wait for the one before. */
static inline void prefetch_holders(const SpGrid *grid, size_t index, size_t count)
{
    __builtin_prefetch(grid->chunks[MIN(index + PREFETCH_DISTANCE, count - 1)]);
}

SpGrid *sp_grid_copy(const SpGrid *grid)
{
    SpGrid *copy = sp_grid_new(grid->width, grid->height);
    for (size_t i = 0, count = count_own_chunks(grid); i < count; i++) {
        prefetch_holders(grid, i, count);
        if (grid->chunks[i] != NULL)
            sp_grid_own_table(copy)[i] = sp_chunk_ref(grid->chunks[i]);
    }
    return copy;
}

void sp_grid_free(SpGrid *grid)
{
    if (grid == NULL)
        return;
    for (size_t i = 0, count = count_own_chunks(grid); i < count; i++) {
        prefetch_holders(grid, i, count);
        sp_chunk_unref(grid->chunks[i]);
    }
    if (grid->chunks != shared_table())
        g_free(grid->chunks);
    g_free(grid);
}

SpChunk *sp_chunk_ref(SpChunk *chunk)
{
    g_atomic_ref_count_inc(&chunk->holders);
    return chunk;
}

void sp_chunk_unref(SpChunk *chunk)
{
    if (chunk != NULL && g_atomic_ref_count_dec(&chunk->holders))
        g_free(chunk);
}

SpGrid *sp_grid_resized(const SpGrid *grid, int width, int height, int dx, int dy)
{
    SpGrid *resized = sp_grid_new(width, height);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0, length = 0; x < grid->width; x += length) {
            length = sp_grid_run_length(grid, x, y);
            sp_grid_set_run(resized, x + dx, y + dy, length, sp_grid_get(grid, x, y));
        }
    }
    return resized;
}

/* The chunk at `slot`, made if missing and copied if another grid holds it too. */
static SpChunk *own_chunk(SpChunk **slot)
{
    SpChunk *old = *slot;
    if (old != NULL && g_atomic_ref_count_compare(&old->holders, 1))
        return old;

    *slot = g_new0(SpChunk, 1);
    g_atomic_ref_count_init(&(*slot)->holders);
    if (old != NULL)
        memcpy((*slot)->cells, old->cells, sizeof old->cells);
    sp_chunk_unref(old);
    return *slot;
}

SpCell *sp_grid_own_cells(SpGrid *grid, int x, int y)
{
    SpChunk **slot = &sp_grid_own_table(grid)[sp_grid_chunk_index(grid, x, y)];
    return own_chunk(slot)->cells + sp_chunk_cell_index(x, y);
}

void sp_grid_set(SpGrid *grid, int x, int y, SpCell cell)
{
    if (sp_grid_get(grid, x, y) != cell)
        sp_grid_set_run(grid, x, y, 1, cell);
}

void sp_grid_set_run(SpGrid *grid, int x, int y, int length, SpCell cell)
{
    if (y < 0 || y >= grid->height)
        return;
    if (cell != 0)
        sp_grid_own_table(grid);
    int end = (int)CLAMP((int64_t)x + length, 0, grid->width);
    for (x = MAX(x, 0); x < end;) {
        SpChunk **slot = &grid->chunks[sp_grid_chunk_index(grid, x, y)];
        int count = MIN(end - x, SP_CHUNK_SIDE - x % SP_CHUNK_SIDE);
        if (cell != 0 || *slot != NULL) {
            SpCell *cells = own_chunk(slot)->cells + sp_chunk_cell_index(x, y);
            for (int i = 0; i < count; i++)
                cells[i] = cell;
        }
        x += count;
    }
}

int sp_grid_run_length(const SpGrid *grid, int x, int y)
{
    if (grid->chunks == shared_table())
        return grid->width - x;

    SpCell cell = sp_grid_get(grid, x, y);
    int end = x + 1;

    while (end < grid->width) {
        const SpChunk *chunk = grid->chunks[sp_grid_chunk_index(grid, end, y)];
        int limit = MIN(grid->width, (end | (SP_CHUNK_SIDE - 1)) + 1);
        if (chunk != NULL) {
            const SpCell *next = chunk->cells + sp_chunk_cell_index(end, y);
            while (end < limit && *next++ == cell)
                end++;
        } else if (cell == 0) {
            end = limit;
        }
        if (end < limit)
            break;
    }
    return end - x;
}

guint64 sp_grid_count(const SpGrid *grid)
{
    guint64 count = 0;
    for (size_t i = 0, chunks = count_own_chunks(grid); i < chunks; i++) {
        const SpChunk *chunk = grid->chunks[i];
        for (size_t j = 0; chunk != NULL && j < G_N_ELEMENTS(chunk->cells); j++)
            count += chunk->cells[j] != 0 ? 1 : 0;
    }
    return count;
}

guint sp_sheet_names_add(SpSheetNames *sheets, const char *tileset)
{
    const char *name = g_intern_string(tileset);
    for (guint sheet = 1; sheet <= sheets->count; sheet++) {
        if (sheets->names[sheet] == name)
            return sheet;
    }
    if (sheets->count == SP_MAX_SHEETS)
        return 0;
    sheets->names[++sheets->count] = name;
    return sheets->count;
}
