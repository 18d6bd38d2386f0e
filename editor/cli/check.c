#include "cli/command.h"

#include "base/words.h"
#include "format/project_files.h"
#include "play/project_check.h"

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpFile *level = NULL;
    g_autoptr(SpProject) project = sp_project_open(operands[0], &level, error);
    if (project == NULL)
        return SP_EXIT_FAILURE;

    g_autoptr(GPtrArray) problems = sp_project_check(project, level);
    sp_command_print_problems(problems);
    return sp_problems_first_error(problems) != NULL ? SP_EXIT_FAILURE : SP_EXIT_SUCCESS;
}

const SpCommand sp_check_command = {
    .name = "check",
    .operands = "PATH",
    .summary = N_("List every problem of a project or a level"),
    .details =
        N_("Lists every problem, in scripts and references too. Given a level, it checks that\n"
           "level and what it can see. The exit status is 1 if any problem is an error."),
    .run = run,
};
