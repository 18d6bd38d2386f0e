/* Getting about the window without a mouse. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "ui/widgets/context_menu.h"

static void next_pane(SpWindow *window, GVariant *unused)
{
    sp_workspace_focus_next_pane(sp_window_workspace(window), 1);
}

static void previous_pane(SpWindow *window, GVariant *unused)
{
    sp_workspace_focus_next_pane(sp_window_workspace(window), -1);
}

static void show_main_menu(SpWindow *window, GVariant *unused)
{
    sp_window_show_main_menu(window);
}

static void show_context_menu(SpWindow *window, GVariant *unused)
{
    if (!sp_context_menu_open_at_focus(GTK_WINDOW(window)) && sp_window_has_level(window))
        sp_canvas_show_menu(sp_window_canvas(window));
}

static const SpCommand commands[] = {
    { "next-pane", N_("Go to the next pane"), "<Control>F6", next_pane, sp_window_has_project,
      .idle_keys = "F6" },
    { "previous-pane", N_("Go to the previous pane"), "<Shift>F6", previous_pane,
      sp_window_has_project },
    { "main-menu", N_("Show the main menu"), "<Control>F10", show_main_menu, .idle_keys = "F10" },
    { "context-menu", N_("Show the menu of what has the focus"), "Menu", show_context_menu,
      sp_window_has_project, .yields_keys = true, .idle_keys = "<Shift>F10" },
};

const SpCommandGroup sp_focus_commands = { N_("Getting around"), commands, G_N_ELEMENTS(commands) };
