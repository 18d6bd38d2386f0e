/* Copies of placements and of levels. Every copy has a fresh id. A link (`parent` or an `object`
 * variable, placed or reset) to something that was copied along leads to its copy; any other link
 * stays. Where a Def is missing, a value that is exactly a copied id counts as a link. */
#pragma once

#include "model/levels/measure.h"

/* A copy of each of `originals` (of SpPlacement, from any level or none), at the same index and
 * moved by `distance` in pixels, reset position included. The copies are ready for `target`: they
 * spawn after all that it holds, in the order of their originals. They are in no layer yet, and the
 * array does not own them: hand them to sp_edit_add_placements. */
GPtrArray *sp_copy_placements(const SpCatalog *catalog, const SpLevel *target,
                              const GPtrArray *originals, SpPoint distance);

/* For a layer made by sp_layer_copy and not yet added to `target`: makes such copies of the
 * placements in it and in its members, where they stand. */
void sp_copy_renew_layer(const SpCatalog *catalog, const SpLevel *target, SpLayer *layer);

/* The whole level, with every `order` and line position as it was. */
SpLevel *sp_copy_level(const SpCatalog *catalog, const SpLevel *level);

/* Unsets the links of `copies` that lead neither to one of them, nor into `target`, nor to a
 * "level#id", and returns how many there were. */
guint sp_copy_drop_loose_links(const SpCatalog *catalog, const SpLevel *target,
                               const GPtrArray *copies);

/* A copy that keeps its id, `order` and links, moved by `distance` with its reset position. */
SpPlacement *sp_copy_one(const SpPlacement *original, SpSurroundings around, SpPoint distance);
