/* Finds what is wrong in a level that reading it does not: missing Defs, tilesets and files, wrong
 * values, dangling links, ids used twice, tiles with no picture, objects in walls or out of bounds,
 * no player. */
#pragma once

#include "model/project.h"

/* `file` is a level that has been loaded. */
void sp_check_level(SpProject *project, const SpFile *file, SpProblems *problems);

/* The same in slices, each of `budget` placements or chunks of cells. Between them the project must
 * not change, unless the check is only freed. */
typedef struct SpLevelCheck SpLevelCheck;
SpLevelCheck *sp_level_check_new(SpProject *project, const SpFile *file, SpProblems *problems);
bool sp_level_check_advance(SpLevelCheck *check, guint budget); /* true: done, so free it */
void sp_level_check_free(SpLevelCheck *check);

/* The images, sounds, Defs and levels that the catalog's documents name. */
void sp_check_references(SpProject *project, const SpCatalog *catalog, SpProblems *problems);
