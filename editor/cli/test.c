#include "cli/command.h"

#include "base/terminal.h"
#include "base/words.h"
#include "format/project_files.h"
#include "play/replays/replay_file.h"

#include <stdio.h>

static bool passes(SpProject *project, const SpFile *file, SpProblems *problems)
{
    g_autoptr(SpReplay) replay = sp_replay_read(project, file, problems);
    g_autoptr(GError) error = NULL;
    if (replay == NULL)
        return false;

    g_autoptr(SpStage) stage =
        sp_stage_of_level(project, sp_project_find_level(project, replay->level), &error);
    if (stage == NULL) {
        sp_problems_add_error(problems, error, (SpSource){ file->path, replay->line });
        return false;
    }
    g_autoptr(SpReplay) take = sp_replay_play_in_project(replay, project);
    return sp_replay_judge(replay, take, problems);
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpFile *level = NULL;
    g_autoptr(SpProject) project = sp_project_open(operands[0], &level, error);
    if (project == NULL)
        return SP_EXIT_FAILURE;

    const GPtrArray *files = sp_project_files(project);
    guint passed = 0;
    guint failed = 0;
    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (!sp_file_is_replay_of(file, level))
            continue;

        g_autoptr(GPtrArray) problems = sp_problems_new();
        bool has_passed = passes(project, file, problems);
        fputs(has_passed ? "ok     " : "FAILED ", stdout);
        sp_print_line(stdout, file->path);
        fflush(stdout);
        sp_command_print_problems(problems);
        passed += has_passed;
        failed += !has_passed;
    }
    printf("%u passed, %u failed\n", passed, failed);
    return failed > 0 ? SP_EXIT_FAILURE : SP_EXIT_SUCCESS;
}

const SpCommand sp_test_command = {
    .name = "test",
    .operands = "PATH",
    .summary = N_("Play every saved replay and check its outcome"),
    .details =
        N_("Plays the replays under replays/, or given a level, those of that level. Each must\n"
           "end with the result and at the frame that it records, or the exit status is 1."),
    .run = run,
};
