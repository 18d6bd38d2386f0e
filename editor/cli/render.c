#include "cli/command.h"

#include "base/words.h"
#include "interchange/picture.h"

static void add_options(GOptionContext *context, SpCommandOptions *options)
{
    const GOptionEntry entries[] = {
        { "tiles-only", 0, 0, G_OPTION_ARG_NONE, &options->tiles_only,
          _("Draw only the visible tile layers, on transparency"), NULL },
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpFile *file = NULL;
    g_autoptr(SpProject) project = sp_command_open_level(operands[0], &file, error);
    if (project == NULL)
        return SP_EXIT_FAILURE;
    SpExportSource source = sp_export_source(project, file);
    return sp_export_png(source, operands[1], options->tiles_only, error) ? SP_EXIT_SUCCESS
                                                                          : SP_EXIT_FAILURE;
}

const SpCommand sp_render_command = {
    .name = "render",
    .operands = "LEVEL OUT.png",
    .summary = N_("Draw a whole level into a PNG file"),
    .details = N_("Draws the whole level at 1:1, as it is placed. What is missing shows as a\n"
                  "placeholder, and the check command names it."),
    .add_options = add_options,
    .run = run,
};
