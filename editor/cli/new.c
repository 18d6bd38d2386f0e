#include "cli/command.h"

#include "base/words.h"
#include "templates/templates.h"

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    if (!sp_template_check_name(operands[0], error))
        return SP_EXIT_USAGE;
    return sp_template_create(operands[0], operands[1], error) ? SP_EXIT_SUCCESS : SP_EXIT_FAILURE;
}

static void describe_templates(GOptionContext *context, SpCommandOptions *options)
{
    guint count = 0;
    const SpTemplate *templates = sp_template_list(&count);
    g_autoptr(GString) text = g_string_new(_("Templates:\n"));
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "  %-12s %s\n", templates[i].name,
                               _(templates[i].description));
    g_option_context_set_description(context, text->str);
}

const SpCommand sp_new_command = {
    .name = "new",
    .operands = "TEMPLATE DIR",
    .summary = N_("Start a project from a template"),
    .details = N_("Starts a project in DIR, which must be missing or empty."),
    .add_options = describe_templates,
    .run = run,
};
