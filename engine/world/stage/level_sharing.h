/* Copies of a level for stages, which borrow its object layers from an earlier copy. */
#pragma once

#include "model/levels/level.h"

/* Whether they have the same tree of layers, and the same object layers and groups. */
bool sp_levels_have_same_objects(const SpLevel *a, const SpLevel *b);

/* For such levels. The copy is never edited, and `lender` must outlive it. */
SpLevel *sp_level_copy_borrowing(const SpLevel *level, const SpLevel *lender);
void sp_level_free_borrowing(SpLevel *level);

/* Rough sizes in bytes. */
size_t sp_level_placements_memory(const SpLevel *level);
size_t sp_level_tiles_memory(const SpLevel *level, const SpLevel *other); /* `other` may be NULL */
