#include "model/problem.h"

#include "base/words.h"

static void clear_problem(void *data)
{
    SpProblem *problem = data;
    g_free(problem->path);
    g_free(problem->cause);
    g_free(problem->placement);
    g_free(problem->missing);
}

SpProblem *sp_problem_ref(const SpProblem *problem)
{
    return g_atomic_rc_box_acquire((SpProblem *)problem);
}

void sp_problem_unref(SpProblem *problem)
{
    g_atomic_rc_box_release_full(problem, clear_problem);
}

bool sp_problem_equal(const SpProblem *a, const SpProblem *b)
{
    return a == b ||
           (a->line == b->line && a->in_reset == b->in_reset && g_strcmp0(a->path, b->path) == 0 &&
            g_str_equal(a->cause, b->cause) && g_strcmp0(a->placement, b->placement) == 0);
}

SpProblems *sp_problems_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)sp_problem_unref);
}

SpProblem *sp_problems_add(SpProblems *problems, SpSeverity severity, SpSource source,
                           const char *format, ...)
{
    if (problems == NULL)
        return NULL;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    char *cause = g_utf8_make_valid(words, -1); /* as in sp_fail */

    SpProblem *problem = g_atomic_rc_box_new(SpProblem);
    *problem = (SpProblem){ severity, g_strdup(source.path), source.line, cause };
    g_ptr_array_add(problems, problem);
    return problem;
}

SpProblem *sp_problems_add_error(SpProblems *problems, const GError *error, SpSource source)
{
    SpSource own = sp_error_source(error);
    return sp_problems_add(problems, SP_SEVERITY_ERROR, own.path != NULL ? own : source, "%s",
                           sp_error_cause(error));
}

const SpProblem *sp_problems_first_error(const SpProblems *problems)
{
    for (guint i = 0; problems != NULL && i < problems->len; i++) {
        const SpProblem *problem = problems->pdata[i];
        if (problem->severity == SP_SEVERITY_ERROR)
            return problem;
    }
    return NULL;
}

bool sp_problems_fail(const SpProblems *problems, GError **error)
{
    const SpProblem *problem = sp_problems_first_error(problems);

    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ problem->path, problem->line }, "%s",
                   problem->cause);
}

char *sp_problem_format(const SpProblem *problem)
{
    static const char *const words[] = { "note", "warning", "error" };
    GString *text = g_string_new(problem->path);

    if (problem->path != NULL && problem->line > 0)
        g_string_append_printf(text, ":%d", problem->line);
    g_string_append_printf(text, "%s%s: %s", problem->path != NULL ? ": " : "",
                           words[problem->severity], problem->cause);
    return g_string_free(text, FALSE);
}
