/* Changes to one Object Def, nested or not. A Def is named by its file and its id, which outlast
 * the catalog. */
#pragma once

#include "document/edits.h"
#include "document/file_catalog.h"

/* The Def's element in the file's present tree, or NULL. For the Game Def, `id` is NULL. */
const SpElement *sp_def_find_element(const SpFile *file, const char *id);

/* The Def as it is now; NULL if it is gone or another file has taken its id. It is stale after any
 * edit of the catalog. */
const SpType *sp_def_find_type(SpProject *project, const SpFile *file, const char *id);

/* A copy of a file's tree, to be changed at `element` and then swapped in. */
typedef struct {
    SpFile *file;
    SpElement *root;
    SpElement *element; /* the Def; NULL if it is gone, or builtin */
} SpDefDraft;

SpDefDraft sp_def_draft_begin(SpFile *file, const char *id);

/* Empties the draft. NULL if nothing changed, or if it had no element. */
SpEdit *sp_def_draft_finish(SpDefDraft *draft);

void sp_def_draft_clear(SpDefDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpDefDraft, sp_def_draft_clear)
