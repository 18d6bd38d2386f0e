/* Searches a turn level breadth first, through its own rules and scripts, for keys that win it. It
 * needs only a stage, so any one thread may run it. Short of a limit, the answer depends on nothing
 * but the stage and the seed. */
#pragma once

#include "play/replays/replay.h"

#define SP_SOLVE_MEBIBYTES 1024
#define SP_SOLVE_MAX_MEBIBYTES 4000

typedef struct {
    uint64_t states; /* different ones met */
    guint depth;     /* keys in the lines being tried */
    size_t memory;   /* bytes, as counted against the limit */
    double seconds;
} SpSolveProgress;

typedef struct {
    uint64_t seed;
    double seconds;            /* 0 for no limit */
    size_t memory;             /* bytes; 0 for SP_SOLVE_MEBIBYTES */
    GCancellable *cancellable; /* may be NULL */

    /* Optional. Called on the searching thread at the start, then a few times a second. */
    void (*progress)(const SpSolveProgress *progress, void *data);
    void *data;
} SpSolveOptions;

typedef enum {
    SP_SOLVE_FOUND,
    SP_SOLVE_EXHAUSTED, /* no state that it could tell from the others is left */
    SP_SOLVE_OUT_OF_TIME,
    SP_SOLVE_OUT_OF_MEMORY,
    SP_SOLVE_CANCELLED,
} SpSolveEnd;

typedef struct {
    SpSolveEnd end;
    SpReplay *replay; /* if found: as it was played again, in a fresh world */

    /* Why states that it took as equal may differ. Only while this is NULL is a solution a shortest
     * one, and does an exhausted search mean that there is none. */
    const char *doubt;

    SpSolveProgress effort;
    uint64_t error_count, exit_count; /* turns that ended in a script error, and in game.go */
    GError *first_error;
    char *first_error_keys;
} SpSolution;

/* NULL if this is no turn level, or it cannot start. */
SpSolution *sp_solve(const SpStage *stage, const SpSolveOptions *options, GError **error);
void sp_solution_free(SpSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpSolution, sp_solution_free)

/* The same in a worker thread. Both functions are called from the main loop, and neither after
 * `options->cancellable`, which is required, has been cancelled. `solved` borrows its arguments,
 * of which one is NULL. */
typedef void (*SpSolvedFunction)(const SpSolution *solution, const GError *error, void *data);
void sp_solve_in_background(const SpStage *stage, const SpSolveOptions *options,
                            SpSolvedFunction solved);

/* One sentence, which claims no more than is known. */
char *sp_solution_verdict(const SpSolution *solution);

/* Further lines about errors and exits that were taken as dead ends; "" if there were none. */
char *sp_solution_remarks(const SpSolution *solution);

/* "12,345 states, 17 keys deep" */
char *sp_solve_progress_describe(const SpSolveProgress *progress);
char *sp_solve_progress_describe_states(const SpSolveProgress *progress); /* the first half */
