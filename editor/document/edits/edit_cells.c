/* Edits of a tile layer, which cost only the chunks that they change. */
#include "document/edits/edit_class.h"
#include "model/tiles/grid_table.h"

typedef struct {
    SpEdit edit;
    SpLayer *layer;
    GHashTable *chunks; /* index in the grid to SpChunk, or to NULL for an empty one */
    SpRectangle cells;  /* holds every cell that differs */
} CellsEdit;

static SpRectangle unite(SpRectangle a, SpRectangle b)
{
    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;
    int x = MIN(a.x, b.x);
    int y = MIN(a.y, b.y);
    return (SpRectangle){ x, y, MAX(a.x + a.width, b.x + b.width) - x,
                          MAX(a.y + a.height, b.y + b.height) - y };
}

/* The bounds, in the grid, of the cells where `chunk` differs from the one at `index`. */
static SpRectangle find_difference(const SpGrid *grid, size_t index, const SpChunk *chunk)
{
    SpRectangle bounds = { 0 };
    const SpChunk *live = grid->chunks[index];
    if (live == chunk)
        return bounds;

    int left = (int)(index % (size_t)grid->chunk_columns) * SP_CHUNK_SIDE;
    int top = (int)(index / (size_t)grid->chunk_columns) * SP_CHUNK_SIDE;
    static const SpCell empty[SP_CHUNK_SIDE];
    for (int y = 0; y < SP_CHUNK_SIDE; y++) {
        const SpCell *old = live != NULL ? live->cells + sp_chunk_cell_index(0, y) : empty;
        const SpCell *new = chunk != NULL ? chunk->cells + sp_chunk_cell_index(0, y) : empty;
        int first = 0;
        int end = SP_CHUNK_SIDE;
        while (first < end && old[first] == new[first])
            first++;
        while (first < end && old[end - 1] == new[end - 1])
            end--;
        bounds = unite(bounds, (SpRectangle){ left + first, top + y, end - first, 1 });
    }
    return bounds;
}

static SpChange swap_cells(SpEdit *edit, SpProject *project)
{
    CellsEdit *cells = (CellsEdit *)edit;
    SpChunk **live = sp_grid_own_table(cells->layer->grid);
    GHashTableIter iterator;
    void *index;
    void *chunk;
    g_hash_table_iter_init(&iterator, cells->chunks);
    while (g_hash_table_iter_next(&iterator, &index, &chunk)) {
        g_hash_table_iter_replace(&iterator, live[GPOINTER_TO_SIZE(index)]);
        live[GPOINTER_TO_SIZE(index)] = chunk;
    }
    return (SpChange){ .kind = SP_CHANGE_CELLS, .layer = cells->layer, .cells = cells->cells };
}

static void release_chunk(void *index, void *chunk, void *unused)
{
    sp_chunk_unref(chunk);
}

static void clear_cells(SpEdit *edit)
{
    CellsEdit *cells = (CellsEdit *)edit;
    g_hash_table_foreach(cells->chunks, release_chunk, NULL);
    g_hash_table_unref(cells->chunks);
}

static gboolean hand_over_if_new(void *index, void *chunk, void *chunks)
{
    if (g_hash_table_contains(chunks, index))
        return false;
    g_hash_table_insert(chunks, index, chunk);
    return true;
}

static bool absorb_cells(SpEdit *edit, SpEdit *later)
{
    CellsEdit *first = (CellsEdit *)edit;
    CellsEdit *second = (CellsEdit *)later;
    if (first->layer != second->layer)
        return false;
    g_hash_table_foreach_steal(second->chunks, hand_over_if_new, first->chunks);
    first->cells = unite(first->cells, second->cells);
    return true;
}

static bool cells_are_void(const SpEdit *edit)
{
    const CellsEdit *cells = (const CellsEdit *)edit;
    GHashTableIter iterator;
    void *index;
    void *chunk;
    g_hash_table_iter_init(&iterator, cells->chunks);
    while (g_hash_table_iter_next(&iterator, &index, &chunk)) {
        if (find_difference(cells->layer->grid, GPOINTER_TO_SIZE(index), chunk).width > 0)
            return false;
    }
    return true;
}

static const SpEditClass cells_class = { swap_cells, clear_cells, absorb_cells, cells_are_void };

SpEdit *sp_edit_set_cells(SpFile *file, SpLayer *layer, SpGrid *grid)
{
    g_autoptr(SpGrid) changed = grid;
    g_return_val_if_fail(grid->width == layer->grid->width && grid->height == layer->grid->height,
                         NULL);

    CellsEdit *edit = sp_edit_new(&cells_class, sizeof *edit, file);
    edit->layer = layer;
    edit->chunks = g_hash_table_new(NULL, NULL);
    size_t count = (size_t)changed->chunk_columns * (size_t)changed->chunk_rows;
    for (size_t index = 0; index < count; index++) {
        if (changed->chunks[index] == layer->grid->chunks[index])
            continue;
        SpRectangle difference = find_difference(layer->grid, index, changed->chunks[index]);
        if (difference.width == 0)
            continue;
        g_hash_table_insert(edit->chunks, GSIZE_TO_POINTER(index),
                            g_steal_pointer(&sp_grid_own_table(changed)[index]));
        edit->cells = unite(edit->cells, difference);
    }
    return sp_edit_unless_void(&edit->edit);
}
