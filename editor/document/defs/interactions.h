/* What affects what, over all of a project's Defs. The files say it Def by Def, in `category` and
 * `affects`; this gathers it by category, and changes it there. */
#pragma once

#include "document/document.h"

typedef struct {
    const SpType *type;
    uint64_t categories, affects; /* bit n: the game's category n */
} SpInteractor;

/* Of SpInteractor: the project's own Defs, of every scope. Good until the document changes. */
GArray *sp_interactions_list(SpProject *project);

/* Makes these Defs affect the game's category of this index, or not, as one step. A Def that then
 * inherits the right list sets none of its own. `paths` and `ids` name them, index by index. */
void sp_interactions_set(SpDocument *document, const GPtrArray *paths, const GPtrArray *ids,
                         guint category, bool affected);
