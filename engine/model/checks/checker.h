/* Checks that the things which values name exist. Shared by the checks of levels and of Defs. */
#pragma once

#include "model/project.h"

typedef struct {
    SpProject *project;
    const SpCatalog *catalog;
    const SpLevel *level; /* that links point into; NULL while checking Defs */
    SpProblems *problems;
    GHashTable *file_faults, *type_faults; /* what is wrong with each name; "" if nothing */
    GHashTable *image_sizes;               /* by path */
    guint hints_left;
} SpChecker;

SpChecker sp_checker_make(SpProject *project, const SpCatalog *catalog, SpProblems *problems);
void sp_checker_clear(SpChecker *checker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpChecker, sp_checker_clear)

/* Gives a problem its kind, and the name that is `missing` or NULL. Accepts and returns NULL. */
SpProblem *sp_checker_classify(SpProblem *problem, SpProblemKind kind, const char *missing);

/* Marks the problems from index `start` on as being about the value of this name. */
void sp_checker_blame_value(SpChecker *checker, guint start, const char *name);

/* NULL, and an error, if the catalog lacks it. */
const SpType *sp_checker_find_type(SpChecker *checker, const char *id, SpSource source);

void sp_checker_tileset(SpChecker *checker, const char *id, SpSource source);

/* False if the image cannot be read, which sp_checker_value reports. */
bool sp_checker_measure_image(SpChecker *checker, const char *path, SpRectangle *whole);

/* `type` is the Def that the value belongs to, or NULL. */
void sp_checker_value(SpChecker *checker, const SpType *type, const SpProperty *property,
                      SpValue value, SpSource source);

/* The same for each attribute that the table describes and that can be parsed. */
void sp_checker_settings(SpChecker *checker, SpTable table, const SpAttributes *attributes,
                         SpSource source);

/* Whether the Game Def cannot be read. What it would have settled is then not judged. */
bool sp_checker_lacks_game(const SpChecker *checker);
