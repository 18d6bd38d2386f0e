/* Projects made from text, and checks on the problems that they have. */
#pragma once

#include "model/checks/check.h"
#include "support/test.h"

/* An empty project in the test's folder. */
SpProject *project_new(void);

/* Adds a file with this text, as if it had been read. */
SpFile *project_add(SpProject *project, const char *path, const char *text);

/* Adds objects/ID.xml. `attributes` and `body` go on and in its <object-def>, on line 1. */
void project_add_def(SpProject *project, const char *id, const char *attributes, const char *body);

/* A Def that the whole game sees. */
const SpType *project_type(SpProject *project, const char *id);

/* These give one problem a line, and the text lasts as long as the test. */
const char *problems_text(const SpProblems *problems);
const char *catalog_problems(SpProject *project, const char *level_name);
