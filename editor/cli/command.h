/* The commands of setpiece-cli. A new one is a file that defines an SpCommand, and a line in the
 * table of main.c. */
#pragma once

#include "model/project.h"

#define SP_CLEAR_LINE "\r\033[K"

typedef enum {
    SP_EXIT_SUCCESS = 0,
    SP_EXIT_FAILURE = 1, /* the input or a check failed */
    SP_EXIT_USAGE = 2,
} SpExitStatus;

/* The options of all commands; each reads its own. */
typedef struct {
    gboolean tiles_only;
    double seconds;
    int mebibytes;
    gint64 seed;
    gboolean ours, theirs;
    char *name;
} SpCommandOptions;

typedef struct {
    const char *name;
    const char *operands; /* "LEVEL OUT.png": one word for each, and all are required */
    const char *summary;
    const char *details; /* for its --help */

    /* Optional: adds the command's options, to be stored in `options`. */
    void (*add_options)(GOptionContext *context, SpCommandOptions *options);

    /* An error, if it sets one, is printed by the caller. */
    SpExitStatus (*run)(char **operands, const SpCommandOptions *options, GError **error);
} SpCommand;

extern const SpCommand sp_new_command, sp_check_command, sp_format_command, sp_info_command,
    sp_render_command, sp_import_command, sp_reimport_command, sp_export_command, sp_rename_command,
    sp_test_command, sp_solve_command, sp_merge_command, sp_pack_command;

/* Opens the project of a level and loads that level, which the project owns. */
SpProject *sp_command_open_level(const char *path, SpFile **level, GError **error);

/* One line each on stderr. */
void sp_command_print_problems(const SpProblems *problems);
