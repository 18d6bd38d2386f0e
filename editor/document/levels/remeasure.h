/* Keeping objects in their cells while the unit of their positions changes. */
#pragma once

#include "document/document.h"
#include "model/levels/measure.h"

/* Of a level that is loaded; good until the document next changes. */
SpSurroundings sp_document_surroundings(SpDocument *document, const SpFile *file);

/* Rewrites the position, reset position and points of a placement that is in no level. It goes onto
 * a board into the cell that holds the middle of its box, and comes off with its box standing in
 * the middle of that cell's floor. What is not spatial, or is in screen space, stays as it is. */
void sp_placement_remeasure(SpPlacement *version, const SpCatalog *catalog,
                            const SpLevelSettings *from, const SpLevelSettings *to);

/* Changes a setting in the open step; NULL text unsets. With a new mode or tile size, every
 * placement is remeasured too. */
void sp_level_change_setting(SpDocument *document, SpFile *file, const char *name,
                             const char *text);
