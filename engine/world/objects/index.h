/* Finds objects by where they are. Each entry lies in one cell, of the smallest of several grids
 * whose cells are large enough for its box, so moving it is cheap whatever its size. */
#pragma once

#include "base/geometry.h"
#include "world/memory.h"

#define SP_INDEX_LEVELS 30
#define SP_INDEX_SMALLEST_BOX 16

typedef struct SpIndex SpIndex;

/* Part of its object. All zero: in no index. */
typedef struct SpIndexEntry {
    struct SpIndexEntry **link; /* the pointer that points here */
    SpIndex *index;
    struct SpIndexEntry *next;
    int level, column, row;
    SpBox box;
    SpObject *object;
} SpIndexEntry;

struct SpIndex {
    SpIndexEntry **buckets;
    guint bucket_count; /* a power of two, which grows with `count` */
    guint count;
    double cell_span;
    uint32_t used_levels; /* bit n: counts[n] > 0 */
    guint counts[SP_INDEX_LEVELS];
};

/* A cell is `cell_span` times as wide as the largest box in it: 1 or 2. With 2 a search looks in
 * fewer cells, and a mover changes cell less often. */
void sp_index_init(SpWorld *world, SpIndex *index, guint expected_count, int cell_span);

/* Adds the entry or moves it, from another index if need be. */
void sp_index_put(SpWorld *world, SpIndex *index, SpIndexEntry *entry, SpObject *object, SpBox box);
void sp_index_remove(SpIndexEntry *entry);

/* The largest width or height of a box in that grid. */
static inline double sp_index_largest_box(int level)
{
    return (double)((int64_t)SP_INDEX_SMALLEST_BOX << level);
}

/* Moves the box of an entry that is in an index, unless that would take it out of its cell. */
static inline bool sp_index_nudge(SpIndexEntry *entry, double left, double top)
{
    double size = sp_index_largest_box(entry->level) * entry->index->cell_span;
    double cell_left = entry->column * size, cell_top = entry->row * size;
    if (left < cell_left || left >= cell_left + size || top < cell_top || top >= cell_top + size)
        return false;
    entry->box.left = left;
    entry->box.top = top;
    return true;
}

/* Pushes the objects whose entries overlap or touch `box` onto the world's `found` list, in no
 * useful order, and returns where they start. The caller cuts the list back to there. */
guint sp_index_find(SpWorld *world, const SpIndex *index, SpBox box);
