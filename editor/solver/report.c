/* A search's progress and answer, in words. */
#include "solver/solver.h"

#include "base/words.h"

/* "1 key", "12,345 states". `format` has a %s for the number. */
static char *count_of(uint64_t count, const char *format)
{
    g_autoptr(GString) number = g_string_new(NULL);

    g_string_printf(number, "%" G_GUINT64_FORMAT, count);
    for (gssize at = (gssize)number->len - 3; at > 0; at -= 3)
        g_string_insert(number, at, C_("between groups of three digits", ","));
    return g_strdup_printf(format, number->str);
}

static char *count_keys(uint64_t count)
{
    return count_of(count, P_("%s key", "%s keys", count));
}

static char *count_turns(uint64_t count)
{
    return count_of(count, P_("%s turn", "%s turns", count));
}

char *sp_solve_progress_describe_states(const SpSolveProgress *progress)
{
    return count_of(progress->states, P_("%s state", "%s states", progress->states));
}

char *sp_solve_progress_describe(const SpSolveProgress *progress)
{
    g_autofree char *states = sp_solve_progress_describe_states(progress);
    g_autofree char *keys = count_keys(progress->depth);

    /* Translators: as in "12,345 states, 9 keys deep". */
    return g_strdup_printf(_("%s, %s deep"), states, keys);
}

static char *describe_found(const SpSolution *solution)
{
    g_autofree char *keys = count_keys((uint64_t)solution->replay->outcome.frame);

    if (solution->doubt == NULL)
        return g_strdup_printf(_("Found a shortest solution: %s."), keys);
    return g_strdup_printf(_("Found a solution: %s. A shorter one may exist, since %s."), keys,
                           solution->doubt);
}

static char *describe_exhausted(const SpSolution *solution)
{
    g_autofree char *states = sp_solve_progress_describe_states(&solution->effort);

    if (solution->doubt == NULL)
        return g_strdup_printf(_("There is no solution: no key wins from the level's %s."), states);
    return g_strdup_printf(_("Found no solution in %s. One may still exist, since %s."), states,
                           solution->doubt);
}

char *sp_solution_verdict(const SpSolution *solution)
{
    const char *const stops[] = {
        [SP_SOLVE_OUT_OF_TIME] = _("Reached the time limit after %s."),
        [SP_SOLVE_OUT_OF_MEMORY] = _("Reached the memory limit after %s."),
        [SP_SOLVE_CANCELLED] = _("Cancelled after %s."),
    };

    if (solution->end == SP_SOLVE_FOUND)
        return describe_found(solution);
    if (solution->end == SP_SOLVE_EXHAUSTED)
        return describe_exhausted(solution);

    g_autofree char *effort = sp_solve_progress_describe(&solution->effort);
    return g_strdup_printf(stops[solution->end], effort);
}

char *sp_solution_remarks(const SpSolution *solution)
{
    GString *text = g_string_new(NULL);

    if (solution->error_count > 0) {
        g_autofree char *turns = count_turns(solution->error_count);
        g_string_append_printf(
            text,
            _("A script error ended %s, taken as dead ends. The first comes after "
              "\"%s\":\n%s\n"),
            turns, solution->first_error_keys, solution->first_error->message);
    }
    if (solution->exit_count > 0) {
        g_autofree char *turns = count_turns(solution->exit_count);
        g_string_append_printf(text, _("%s left the level by game.go, which is not a win.\n"),
                               turns);
    }
    return g_string_free(text, FALSE);
}
