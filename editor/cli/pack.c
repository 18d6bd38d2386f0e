#include "cli/command.h"

#include "base/words.h"
#include "pack/pack.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number)
{
    is_interrupted = true;
}

static bool show_progress(void *data, const char *stage, double fraction)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, SP_CLEAR_LINE "%s: %d%%", stage, (int)(fraction * 100));
    return !is_interrupted;
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpPackRequest request = { operands[0], operands[1], show_progress };
    g_autoptr(GPtrArray) notes = sp_problems_new();

    /* Packing then stops by itself, and clears its draft away. */
    (void)signal(SIGINT, interrupt);
    (void)signal(SIGTERM, interrupt);
    bool packed = sp_pack_game(&request, notes, error);

    if (isatty(STDERR_FILENO))
        fputs(SP_CLEAR_LINE, stderr);
    sp_command_print_problems(notes);
    return packed ? SP_EXIT_SUCCESS : SP_EXIT_FAILURE;
}

const SpCommand sp_pack_command = {
    .name = "pack",
    .operands = "PATH DIR",
    .summary = N_("Make a folder that plays without Setpiece"),
    .details =
        N_("Fills DIR with the game, the runtime, its libraries and their licences. DIR/play\n"
           "starts it, on Linux. DIR must be missing, empty or an earlier pack, which is then\n"
           "updated. A project with errors is refused."),
    .run = run,
};
