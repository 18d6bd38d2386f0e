/* Going to things by name, searching, and the problems. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "ui/find/quick_open.h"

static void go_to_anything(SpWindow *window, GVariant *unused)
{
    sp_quick_open_present(window, "");
}

static void show_commands(SpWindow *window, GVariant *unused)
{
    sp_quick_open_present(window, ">");
}

static void find_and_replace(SpWindow *window, GVariant *unused)
{
    sp_workspace_show_bottom_page(sp_window_workspace(window), "find");
}

static void show_problems(SpWindow *window, GVariant *unused)
{
    sp_workspace_show_bottom_page(sp_window_workspace(window), "problems");
}

static void show_console(SpWindow *window, GVariant *unused)
{
    sp_workspace_show_bottom_page(sp_window_workspace(window), "console");
}

static void show_events(SpWindow *window, GVariant *unused)
{
    sp_workspace_show_bottom_page(sp_window_workspace(window), "events");
}

static const SpCommand commands[] = {
    { "go-to", N_("Go to anything"), "<Control>p", go_to_anything, sp_window_has_project },
    { "commands", N_("Run a command"), "<Control><Shift>p", show_commands },
    { "find", N_("Find and replace"), "<Control><Shift>f", find_and_replace,
      sp_window_has_project },
    { "problems", N_("List the problems"), "<Control><Shift>m", show_problems,
      sp_window_has_project },
    { "console", N_("Type Lua in the Console"), "<Control><Shift>y", show_console,
      sp_window_has_project },
    { "events", N_("List the frame’s events"), NULL, show_events, sp_window_has_project },
};

const SpCommandGroup sp_find_commands = { N_("Find"), commands, G_N_ELEMENTS(commands) };
