/* A project's prefabs: fragments kept in prefabs/NAME.xml. Each change is one undo step, and
 * reaches the disk with the next save. */
#pragma once

#include "tools/fragments/fragment.h"
#include "tools/toolbox.h"

SpFile *sp_prefab_find(const SpDocument *document, const char *name); /* NULL if there is none */

/* Makes one of what is selected under the tools. Links that lead out of it are dropped, and the
 * toolbox says so. One of that name is refused, unless it is to be replaced. */
bool sp_prefab_save(SpToolbox *toolbox, SpReach reach, const char *name, bool replace,
                    GError **error);

bool sp_prefab_rename(SpDocument *document, SpFile *file, const char *name, GError **error);
void sp_prefab_delete(SpDocument *document, SpFile *file);
