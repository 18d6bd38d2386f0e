/* What the canvas shows of a run. */
#include "base/words.h"
#include "playtest/trails.h"
#include "ui/commands/commands.h"

static void toggle_live(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.hide_live = !options.hide_live;
    sp_toolbox_set_options(sp_window_context(window)->toolbox, options);
}

static GVariant *live_shown(SpWindow *window)
{
    return g_variant_new_boolean(!sp_window_tool_options(window).hide_live);
}

static void toggle_following(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.follow_camera = !options.follow_camera;
    sp_toolbox_set_options(sp_window_context(window)->toolbox, options);
}

static GVariant *following(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).follow_camera);
}

static void toggle_trails(SpWindow *window, GVariant *unused)
{
    SpTrails *trails = sp_window_context(window)->trails;

    sp_trails_show(trails, !sp_trails_are_shown(trails));
    sp_commands_update(window);
}

static GVariant *trails_shown(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_has_project(window) &&
                                 sp_trails_are_shown(sp_window_context(window)->trails));
}

static void clear_trails(SpWindow *window, GVariant *unused)
{
    sp_trails_clear(sp_window_context(window)->trails);
}

static const SpCommand commands[] = {
    { "show-live", N_("Show live objects"), NULL, toggle_live, sp_window_has_project,
      .state = live_shown },
    { "follow-camera", N_("Follow the camera"), "<Control>F7", toggle_following,
      sp_window_has_project, .state = following },
    { "show-trails", N_("Show trails"), NULL, toggle_trails, sp_window_has_project,
      .state = trails_shown },
    { "clear-trails", N_("Clear trails"), NULL, clear_trails, sp_window_has_project },
};

const SpCommandGroup sp_trail_commands = { N_("The run on the canvas"), commands,
                                           G_N_ELEMENTS(commands) };
