/* What concerns the editor itself, and no project. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "ui/help/about.h"
#include "ui/help/shortcuts_window.h"
#include "ui/preferences/preferences_window.h"

static void show_preferences(SpWindow *window, GVariant *unused)
{
    sp_preferences_window_present(GTK_WINDOW(window), sp_window_preferences(window));
}

static void choose_style(SpWindow *window, GVariant *name)
{
    sp_preferences_choose_style(sp_window_preferences(window), g_variant_get_string(name, NULL));
}

static GVariant *chosen_style(SpWindow *window)
{
    return g_variant_new_string(sp_preferences_style_name(sp_window_preferences(window)));
}

static void show_shortcuts(SpWindow *window, GVariant *unused)
{
    sp_shortcuts_window_present(GTK_WINDOW(window));
}

static void show_about(SpWindow *window, GVariant *unused)
{
    sp_about_present(GTK_WINDOW(window));
}

static void quit(SpWindow *window, GVariant *unused)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "app.quit", NULL);
}

static const SpCommandChoice styles[] = {
    { "system", N_("Follow the system’s style") },
    { "light", N_("Use the light style") },
    { "dark", N_("Use the dark style") },
    { NULL },
};

static const SpCommand commands[] = {
    { "preferences", N_("Preferences"), "<Control>comma", show_preferences },
    { "color-scheme", N_("Choose a style"), NULL, choose_style, .parameter_type = "s",
      .state = chosen_style, .choices = styles },
    { "shortcuts", N_("Keyboard shortcuts and mouse gestures"), "<Control>question",
      show_shortcuts },
    { "about", N_("About Setpiece"), NULL, show_about },
    { "quit", N_("Quit"), "<Control>q", quit },
};

const SpCommandGroup sp_application_commands = { N_("General"), commands, G_N_ELEMENTS(commands) };
