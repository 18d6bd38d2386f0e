/* A run of random deeds on the sample project. A deed is one thing that a user can do, and makes at
 * most one undo step. Texts last as long as the test. */
#pragma once

#include "document/defs/def_edits.h"
#include "faults/sample.h"

typedef struct {
    SpDocument *document;
    SpProject *project;
    GRand *random;
    int made; /* numbers new names */

    /* What the deed is about; each is chosen afresh for it. */
    SpFile *level;
    SpLevelView *view; /* of `level`, with a current layer if it has any */
    SpFile *def_file;
    const SpType *def; /* one in `def_file`, nested or not */
} Run;

typedef enum {
    ABOUT_PROJECT,
    ABOUT_LEVEL, /* needs `level` and `view` */
    ABOUT_LAYER, /* and a current layer */
    ABOUT_DEF,   /* needs `def_file` and `def` */
} Subject;

typedef struct {
    const char *name;
    void (*act)(Run *run);
    Subject subject;
} Deed;

#define DEED(function, subject)                                                                    \
    {                                                                                              \
#function, function, ABOUT_##subject                                                       \
    }

/* Each ends with an empty one. */
extern const Deed level_deeds[], def_deeds[], project_deeds[], refactor_deeds[];

/* Does nothing if the project has no such subject left. */
void run_perform(Run *run, const Deed *deed);

/* One step of one edit. */
void run_do(const Run *run, SpEdit *edit);

int below(const Run *run, guint limit);
bool coin(const Run *run);
#define ONE_OF(run, list) ((list)[below(run, G_N_ELEMENTS(list))])

/* These give NULL if there is none. */
void *some_item(const Run *run, const GPtrArray *items);
SpFile *some_file(const Run *run, SpFileKind kind);
const char *some_child_name(const Run *run, const SpElement *parent, const char *element);

const char *new_name(Run *run);
const char *awkward_text(const Run *run);

/* Any row that a file may set, and a text that suits it. Now and then that is NULL, to unset it. */
const SpProperty *some_row(const Run *run, SpTable table);
const char *some_value(const Run *run, const SpProperty *row);

/* A property or a variable. */
const SpProperty *some_property(const Run *run, const SpType *type);
