#include "cli/command.h"

#include "base/files.h"
#include "base/words.h"
#include "interchange/export/export.h"

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    if (sp_path_has_ending(operands[1], ".png"))
        return sp_render_command.run(operands, options, error);
    if (!sp_path_has_ending(operands[1], ".tmx")) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                "\"%s\" must end in .tmx for a Tiled map, or in .png for a picture", operands[1]);
        return SP_EXIT_USAGE;
    }

    SpFile *file = NULL;
    g_autoptr(SpProject) project = sp_command_open_level(operands[0], &file, error);
    if (project == NULL)
        return SP_EXIT_FAILURE;
    SpExportSource source = sp_export_source(project, file);
    g_autoptr(GPtrArray) notes = sp_problems_new();
    if (!sp_export_tmx(source, operands[1], notes, error))
        return SP_EXIT_FAILURE;
    sp_command_print_problems(notes);
    return SP_EXIT_SUCCESS;
}

const SpCommand sp_export_command = {
    .name = "export",
    .operands = "LEVEL OUT.tmx",
    .summary = N_("Write a level as a Tiled map"),
    .details =
        N_("Writes a map that Tiled draws the same, with the Defs' defaults as properties of\n"
           "its objects. Pictures that have no file of their own go into OUT.images.\n"
           "With OUT.png, draws the level as render does."),
    .run = run,
};
