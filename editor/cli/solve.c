#include "cli/command.h"

#include "base/terminal.h"
#include "base/words.h"
#include "solver/solver.h"

#include <stdio.h>
#include <unistd.h>

#define DEFAULT_SECONDS 60

static void add_options(GOptionContext *context, SpCommandOptions *options)
{
    g_autofree char *seconds =
        g_strdup_printf(_("Give up after this long (default %d)"), DEFAULT_SECONDS);
    g_autofree char *memory =
        g_strdup_printf(_("Give up at this many MiB (default %d)"), SP_SOLVE_MEBIBYTES);
    const GOptionEntry entries[] = {
        { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &options->seconds, g_intern_string(seconds), "N" },
        { "memory", 0, 0, G_OPTION_ARG_INT, &options->mebibytes, g_intern_string(memory), "N" },
        { "seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, _("The random seed (default 0)"), "N" },
        G_OPTION_ENTRY_NULL,
    };

    options->seconds = DEFAULT_SECONDS;
    options->mebibytes = SP_SOLVE_MEBIBYTES;
    g_option_context_add_main_entries(context, entries, NULL);
}

static bool check_options(const SpCommandOptions *options, GError **error)
{
    if (!(options->seconds > 0))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "--seconds must be more than 0");
    if (options->mebibytes < 1 || options->mebibytes > SP_SOLVE_MAX_MEBIBYTES) {
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "--memory must be from 1 to %d",
                       SP_SOLVE_MAX_MEBIBYTES);
    }
    if (options->seed < 0)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "--seed must not be negative");
    return true;
}

static void show_progress(const SpSolveProgress *progress, void *unused)
{
    g_autofree char *text = sp_solve_progress_describe(progress);

    fprintf(stderr, SP_CLEAR_LINE "%s, %.0f s, %zu MiB", text, progress->seconds,
            progress->memory >> 20);
}

static SpExitStatus report(const SpSolution *solution, const SpGame *game)
{
    g_autofree char *verdict = sp_solution_verdict(solution);
    g_autofree char *remarks = sp_solution_remarks(solution);

    g_autofree char *report = g_strconcat(verdict, "\n", remarks, NULL);
    sp_print_line(stderr, g_strchomp(report));
    if (solution->replay == NULL)
        return SP_EXIT_FAILURE;

    g_autofree char *keys = sp_keys_format(solution->replay->keys, game);
    sp_print_line(stdout, keys);
    return SP_EXIT_SUCCESS;
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    if (!check_options(options, error))
        return SP_EXIT_USAGE;

    SpFile *level = NULL;
    g_autoptr(SpProject) project = sp_command_open_level(operands[0], &level, error);
    g_autoptr(SpStage) stage = project != NULL ? sp_stage_of_level(project, level, error) : NULL;
    if (stage == NULL)
        return SP_EXIT_FAILURE;

    SpSolveOptions limits = { (uint64_t)options->seed, options->seconds,
                              (size_t)options->mebibytes << 20,
                              .progress = isatty(STDERR_FILENO) ? show_progress : NULL };
    g_autoptr(SpSolution) solution = sp_solve(stage, &limits, error);
    if (limits.progress != NULL)
        fputs(SP_CLEAR_LINE, stderr);
    return solution != NULL ? report(solution, stage->game) : SP_EXIT_FAILURE;
}

const SpCommand sp_solve_command = {
    .name = "solve",
    .operands = "LEVEL",
    .summary = N_("Search a turn level for keys that win it"),
    .details =
        N_("Prints the keys in the form of setpiece-run's --keys, and on stderr whether they are\n"
           "the fewest. The exit status is 1 if there is no solution or a limit is reached."),
    .add_options = add_options,
    .run = run,
};
