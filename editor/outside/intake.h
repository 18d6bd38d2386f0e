/* Takes what other programs did to a project's files into its document. A file with no unsaved
 * edits is reloaded, and counts as saved. One with them is merged, and stays unsaved. Where that
 * would lose something of either side, the file is left as it is and a question is raised; until
 * that is answered, the file cannot be saved. Nothing here writes to the disk. */
#pragma once

#include "merge/merge.h"
#include "outside/rescan.h"

typedef enum {
    SP_QUESTION_CONFLICTS,  /* both sides changed the places in `details` */
    SP_QUESTION_WHOLE,      /* the versions cannot be merged, and `details` says why */
    SP_QUESTION_UNREADABLE, /* theirs is damaged, and `details` says how */
    SP_QUESTION_GONE,       /* they deleted what we changed */
    SP_QUESTION_REMOVED,    /* they changed what we deleted */
} SpQuestionKind;

typedef struct {
    SpQuestionKind kind;
    SpFinding *finding;
    GPtrArray *details; /* lines of plain text */
} SpQuestion;

typedef struct {
    GPtrArray *questions; /* of SpQuestion */
    char *summary;        /* a sentence on what was taken in, or NULL if nothing was */
    bool outdated;        /* the document read or wrote some file meanwhile: scan again */
} SpIntake;

/* Takes the findings of a rescan that has run. All changes and deletions make one step of the
 * history, so no step may be open. Files that are new to the history join outside it. */
SpIntake *sp_intake_new(SpDocument *document, SpRescan *rescan);
void sp_intake_free(SpIntake *intake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpIntake, sp_intake_free)

/* Settles the first question for `side`, as a step, and removes it. Whatever does not conflict is
 * merged either way. */
void sp_intake_answer(SpIntake *intake, SpDocument *document, SpMergeSide side);

/* Whether both ask about the same version of the same file. */
bool sp_question_repeats(const SpQuestion *question, const SpQuestion *earlier);
