#include "cli/command.h"

#include "aseprite/sheet.h"
#include "base/terminal.h"
#include "base/words.h"
#include "cli/aseprite.h"
#include "interchange/import.h"

#include <stdio.h>

static void add_options(GOptionContext *context, SpCommandOptions *options)
{
    const GOptionEntry entries[] = {
        { "def", 0, 0, G_OPTION_ARG_FILENAME, (void *)&options->name,
          _("Give a sprite sheet's animations to this Def"), "ID" },
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    if (options->name != NULL || sp_aseprite_is_sheet(operands[0]))
        return sp_command_import_sheet(operands[0], operands[1], options->name, error);

    g_autoptr(GPtrArray) notes = sp_problems_new();
    g_auto(GStrv) levels = sp_import(operands[0], operands[1], NULL, notes, error);
    if (levels == NULL)
        return SP_EXIT_FAILURE;

    sp_command_print_problems(notes);
    for (char **level = levels; *level != NULL; level++) {
        g_autofree char *path = g_build_filename(operands[1], *level, NULL);
        sp_print_line(stdout, path);
    }
    return SP_EXIT_SUCCESS;
}

const SpCommand sp_import_command = {
    .name = "import",
    .operands = "FILE DIR",
    .summary = N_("Bring in Tiled, LDtk, Sokoban or Aseprite files"),
    .details =
        N_("Imports an orthogonal Tiled map (.tmx, .tmj, .json), an LDtk project (.ldtk) or\n"
           "Sokoban levels (.xsb, .sok, .txt, .slc) into the project at DIR, which is made if\n"
           "it is missing, and prints the new levels' paths. Nothing there is overwritten.\n"
           "The .json of an Aseprite sprite sheet becomes a Def, whose path is printed."),
    .add_options = add_options,
    .run = run,
};
