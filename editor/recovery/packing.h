/* Placements as flat blocks of memory. Packing is many times quicker than copying or writing them,
 * so the main thread can afford it, and another thread turns the blocks into XML. A block holds
 * addresses of interned names, so it never goes to disk as it is. */
#pragma once

#include "model/levels/level.h"

/* Counted atomically, and never changed. */
typedef struct SpPacking SpPacking;

/* Packs the object layers among `layers`. A block that is as it was in `previous`, which may be
 * NULL, is the same GBytes, and adding or removing a placement changes only the block around it. */
SpPacking *sp_packing_new(const GPtrArray *layers, const SpPacking *previous);
SpPacking *sp_packing_ref(SpPacking *packing);
void sp_packing_unref(SpPacking *packing);

/* Of GBytes, in file order. `index` counts only object layers. */
const GPtrArray *sp_packing_blocks(const SpPacking *packing, guint index);

/* Appends the block's <object> elements. */
void sp_packing_write_block(GString *out, GBytes *block);
