/* Cells of tiles, in chunks that copies share until one is written to. An empty grid costs only
 * its list of chunks, and a copy is safe to read from another thread. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

/* 0 is empty. Otherwise three flips, a sheet (from 1, an index into the tileset names of the level
 * or Def that owns the grid), and the tile's number: 1000 times its row plus its column. */
typedef uint32_t SpCell;

#define SP_CELL_FLIP_H 0x80000000U
#define SP_CELL_FLIP_V 0x40000000U
#define SP_CELL_FLIP_D 0x20000000U /* swaps x and y, before the other two, as in Tiled */
#define SP_CELL_FLIPS (SP_CELL_FLIP_H | SP_CELL_FLIP_V | SP_CELL_FLIP_D)
#define SP_CELL_NUMBER_BITS 21
#define SP_MAX_TILE_NUMBER ((1U << SP_CELL_NUMBER_BITS) - 1)
#define SP_MAX_SHEETS 255
#define SP_TILES_PER_ROW 1000

static inline SpCell sp_cell_make(guint sheet, guint number, uint32_t flips)
{
    return flips | sheet << SP_CELL_NUMBER_BITS | number;
}

static inline guint sp_cell_sheet(SpCell cell)
{
    return (cell >> SP_CELL_NUMBER_BITS) & SP_MAX_SHEETS;
}

static inline guint sp_cell_number(SpCell cell)
{
    return cell & SP_MAX_TILE_NUMBER;
}

#define SP_CHUNK_SHIFT 5
#define SP_CHUNK_SIDE (1 << SP_CHUNK_SHIFT)

/* Only a chunk with one holder is ever written to. */
typedef struct {
    SpCell cells[SP_CHUNK_SIDE * SP_CHUNK_SIDE];
    gatomicrefcount holders;
} SpChunk;

SpChunk *sp_chunk_ref(SpChunk *chunk);
void sp_chunk_unref(SpChunk *chunk); /* accepts NULL */

/* The most cells along either side of a grid. */
#define SP_MAX_GRID_SIDE 16384

typedef struct {
    int width, height; /* cells */
    int chunk_columns, chunk_rows;
    SpChunk **chunks; /* by rows; NULL where empty */
} SpGrid;

SpGrid *sp_grid_new(int width, int height);
SpGrid *sp_grid_copy(const SpGrid *grid);
void sp_grid_free(SpGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpGrid, sp_grid_free)

/* A grid of another size, with the old cells moved by dx and dy. */
SpGrid *sp_grid_resized(const SpGrid *grid, int width, int height, int dx, int dy);

/* Does nothing outside the grid. */
void sp_grid_set(SpGrid *grid, int x, int y, SpCell cell);
void sp_grid_set_run(SpGrid *grid, int x, int y, int length, SpCell cell); /* to the right */

/* How many equal cells lie side by side from this one, which is inside the grid, to the right. */
int sp_grid_run_length(const SpGrid *grid, int x, int y);
guint64 sp_grid_count(const SpGrid *grid); /* cells that are not empty */

static inline size_t sp_grid_chunk_index(const SpGrid *grid, int x, int y)
{
    return (size_t)(y >> SP_CHUNK_SHIFT) * (size_t)grid->chunk_columns +
           (size_t)(x >> SP_CHUNK_SHIFT);
}

static inline int sp_chunk_cell_index(int x, int y)
{
    return (y & (SP_CHUNK_SIDE - 1)) << SP_CHUNK_SHIFT | (x & (SP_CHUNK_SIDE - 1));
}

/* Empty outside the grid. */
static inline SpCell sp_grid_get(const SpGrid *grid, int x, int y)
{
    if (x < 0 || y < 0 || x >= grid->width || y >= grid->height)
        return 0;
    const SpChunk *chunk = grid->chunks[sp_grid_chunk_index(grid, x, y)];
    return chunk != NULL ? chunk->cells[sp_chunk_cell_index(x, y)] : 0;
}

/* The tilesets that cells refer to. It only grows, so a cell never changes its meaning. */
typedef struct {
    const char *names[SP_MAX_SHEETS + 1]; /* interned; names[0] is unused */
    guint count;                          /* the highest sheet */
} SpSheetNames;

/* The sheet of this tileset, added if new; 0 if there is no room. */
guint sp_sheet_names_add(SpSheetNames *sheets, const char *tileset);
