/* The first pass ignores all that it may. Each time that proves too much, the next ignores less. */
#include "solver/solver.h"

#include "base/words.h"
#include "solver/search.h"

typedef struct {
    const SpStage *stage;
    SpSolveOptions options;
    SpSolution *solution;
    GPtrArray *scripts; /* names: those to load before the first turn */
    SpSpace *space;
} Solver;

void sp_solution_free(SpSolution *solution)
{
    if (solution == NULL)
        return;
    sp_replay_free(solution->replay);
    g_clear_error(&solution->first_error);
    g_free(solution->first_error_keys);
    g_free(solution);
}

static bool make_space(Solver *solver, GError **error)
{
    bool pure = false;

    while (!pure) {
        if (solver->solution->doubt != NULL)
            g_ptr_array_set_size(solver->scripts, 0);
        sp_space_free(solver->space);
        solver->space =
            sp_space_new(solver->stage, solver->options.seed, solver->scripts, &pure, error);
        if (!pure)
            solver->solution->doubt =
                _("a script depends on the turn in which it is first required");
    }
    return solver->space != NULL;
}

/* False if the script has been asked for before, and so does not load. */
static bool add_scripts(Solver *solver)
{
    const GPtrArray *names = solver->space->uses.scripts;
    guint before = solver->scripts->len;

    for (guint i = 0; i < names->len; i++) {
        if (!g_ptr_array_find_with_equal_func(solver->scripts, names->pdata[i], g_str_equal, NULL))
            g_ptr_array_add(solver->scripts, g_strdup(names->pdata[i]));
    }
    return solver->scripts->len > before;
}

/* Swaps the keys that were found for the record of playing them in a fresh world, if that wins. */
static bool verify(Solver *solver)
{
    g_autoptr(SpReplay) found = g_steal_pointer(&solver->solution->replay);
    g_autoptr(SpReplay) take = sp_replay_play(found, solver->stage, NULL);

    if (sp_replay_judge(found, take, NULL))
        solver->solution->replay = g_steal_pointer(&take);
    return solver->solution->replay != NULL;
}

static bool run_passes(Solver *solver, gint64 started, GError **error)
{
    SpSolution *solution = solver->solution;

    for (bool ready = make_space(solver, error); ready;) {
        SpPassEnd end = sp_search(solver->space, &solver->options, started, solution);

        if (end == SP_PASS_USES_GREW)
            continue;
        if (end == SP_PASS_ENDED && (solution->end != SP_SOLVE_FOUND || verify(solver)))
            return true;
        if (end == SP_PASS_ENDED && solution->doubt != NULL) {
            return sp_fail(error, SP_ERROR_SCRIPT, (SpSource){ solver->stage->path, 0 },
                           "the keys that the search found do not win when they are played again");
        }
        if (end == SP_PASS_ENDED || (end == SP_PASS_LOADS_SCRIPT && !add_scripts(solver)))
            solution->doubt = _("the level depends on something that a search does not hold");
        ready = make_space(solver, error);
    }
    return false;
}

SpSolution *sp_solve(const SpStage *stage, const SpSolveOptions *options, GError **error)
{
    if (stage->level->settings.mode != SP_MODE_TURNS) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ stage->path, stage->level->line },
                "this level is played in real time; only one with mode=\"turns\" can be solved");
        return NULL;
    }

    g_autoptr(SpSolution) solution = g_new0(SpSolution, 1);
    g_autoptr(GPtrArray) scripts = g_ptr_array_new_with_free_func(g_free);
    Solver solver = { stage, *options, solution, scripts };

    if (options->memory == 0)
        solver.options.memory = (size_t)SP_SOLVE_MEBIBYTES << 20;
    bool ended = run_passes(&solver, g_get_monotonic_time(), error);
    sp_space_free(solver.space);
    return ended ? g_steal_pointer(&solution) : NULL;
}
