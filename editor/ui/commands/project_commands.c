/* Starting, opening, saving and closing projects, and adding files to one. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "templates/templates.h"
#include "ui/forms/new_def_dialog.h"
#include "ui/project/new_level.h"
#include "ui/saving/saving.h"
#include "ui/transfer/exporting.h"
#include "ui/transfer/game_export.h"
#include "ui/transfer/importing.h"
#include "ui/transfer/summary.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/prompt.h"

#define TEMPLATE _("Template")

static bool create_project(SpPrompt *prompt, void *window, GError **error)
{
    guint count;
    const SpTemplate *chosen = &sp_template_list(&count)[sp_prompt_choice(prompt, TEMPLATE)];
    g_autofree char *folder = sp_prompt_folder(prompt, error);

    if (folder == NULL || !sp_template_create(chosen->name, folder, error))
        return false;
    sp_window_open_path(window, folder);
    return true;
}

static void ask_for_project(SpWindow *window, const char *template)
{
    guint count;
    const SpTemplate *templates = sp_template_list(&count);
    g_autofree const char **titles = g_new0(const char *, count + 1);
    guint chosen = 0;
    SpPrompt *prompt = sp_prompt_new(
        GTK_WINDOW(window), _("New Project"), _("Create"),
        _("The folder is made for you. If it exists, it must be empty."), create_project, window);

    for (guint i = 0; i < count; i++) {
        titles[i] = _(templates[i].title);
        if (g_str_equal(templates[i].name, template))
            chosen = i;
    }
    sp_prompt_add_folder(prompt, "my-game");
    sp_prompt_add_choice(prompt, TEMPLATE, titles, chosen);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void new_project(SpWindow *window, GVariant *unused)
{
    ask_for_project(window, "platformer");
}

static void new_from_template(SpWindow *window, GVariant *name)
{
    ask_for_project(window, g_variant_get_string(name, NULL));
}

static void open_chosen(GtkWindow *window, const char *path)
{
    sp_window_open_path(SP_WINDOW(window), path);
}

static void open_project(SpWindow *window, GVariant *unused)
{
    sp_choose_folder(GTK_WINDOW(window), _("Open a Project Folder"), open_chosen);
}

static void open_path(SpWindow *window, GVariant *path)
{
    sp_window_open_path(window, g_variant_get_bytestring(path));
}

static void clear_recent(SpWindow *window, GVariant *unused)
{
    sp_window_clear_recent_projects(window);
}

static void import(SpWindow *window, GVariant *unused)
{
    sp_importing_start(window, !sp_window_has_project(window));
}

static void import_as_new(SpWindow *window, GVariant *unused)
{
    sp_importing_start(window, true);
}

static void show_summary(SpWindow *window, GVariant *unused)
{
    sp_summary_present(window);
}

static void export_map(SpWindow *window, GVariant *unused)
{
    sp_exporting_start_map(window);
}

static void export_picture(SpWindow *window, GVariant *unused)
{
    sp_exporting_start_picture(window);
}

static void export_game(SpWindow *window, GVariant *unused)
{
    sp_game_export_start(window);
}

static void save(SpWindow *window, GVariant *unused)
{
    sp_saving_save(window);
}

static void close_project(SpWindow *window, GVariant *unused)
{
    sp_saving_confirm_leaving(window, sp_window_drop_project);
}

static void new_level(SpWindow *window, GVariant *unused)
{
    sp_new_level_present(GTK_WINDOW(window), sp_window_context(window));
}

static void new_def(SpWindow *window, GVariant *unused)
{
    sp_new_def_dialog_present(GTK_WINDOW(window), sp_window_context(window), NULL, NULL,
                              sp_window_show_created);
}

static const SpCommand commands[] = {
    { "new-project", N_("New project"), "<Control><Shift>n", new_project },
    { "new-from-template", N_("New project from a template"), NULL, new_from_template,
      .parameter_type = "s" },
    { "open", N_("Open a project"), "<Control>o", open_project },
    { "open-path", N_("Open a path"), NULL, open_path, .parameter_type = "ay" },
    { "clear-recent", N_("Clear the list of recent projects"), NULL, clear_recent },
    { "import", N_("Import a map"), "<Control>i", import },
    { "import-as-project", N_("Import a map as a new project"), NULL, import_as_new },
    { "export-tmx", N_("Export the level as TMX"), NULL, export_map, sp_window_has_level },
    { "export-png", N_("Export the level as PNG"), NULL, export_picture, sp_window_has_level },
    { "export-game", N_("Export the game"), NULL, export_game, sp_window_has_project },
    { "import-summary", N_("Summary of the last import or export"), NULL, show_summary,
      sp_summary_exists },
    { "save", N_("Save"), "<Control>s", save, sp_window_has_project },
    { "new-level", N_("New level"), "<Control>n", new_level, sp_window_has_project },
    { "new-def", N_("New object"), NULL, new_def, sp_window_has_project },
    { "close-project", N_("Close the project"), "<Control><Shift>w", close_project,
      sp_window_has_project },
};

const SpCommandGroup sp_project_commands = { N_("Project"), commands, G_N_ELEMENTS(commands) };
