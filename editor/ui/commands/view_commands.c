/* What the window shows: tabs, zones, the zoom and the grid. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "ui/forms/settings_page.h"
#include "ui/zones/zone_view.h"
#include "zones/places.h"

static SpTabs *tabs_of(SpWindow *window)
{
    return sp_workspace_tabs(sp_window_workspace(window));
}

/* NULL unless the current tab is a zone. */
static SpZoneView *zone_view_of(SpWindow *window)
{
    GtkWidget *page = sp_window_has_project(window) ? sp_tabs_current_page(tabs_of(window)) : NULL;

    return SP_IS_ZONE_VIEW(page) ? SP_ZONE_VIEW(page) : NULL;
}

static bool can_zoom(SpWindow *window)
{
    return sp_window_has_level(window) || zone_view_of(window) != NULL;
}

static void step_zoom(SpWindow *window, int direction)
{
    if (zone_view_of(window) != NULL)
        sp_zone_view_step_zoom(zone_view_of(window), direction);
    else
        sp_canvas_step_zoom(sp_window_canvas(window), direction);
}

static void zoom_in(SpWindow *window, GVariant *unused)
{
    step_zoom(window, 1);
}

static void zoom_out(SpWindow *window, GVariant *unused)
{
    step_zoom(window, -1);
}

static void zoom_reset(SpWindow *window, GVariant *unused)
{
    if (zone_view_of(window) != NULL)
        sp_zone_view_set_zoom(zone_view_of(window), 1);
    else
        sp_canvas_set_zoom(sp_window_canvas(window), 1);
}

static void zoom_fit(SpWindow *window, GVariant *unused)
{
    if (zone_view_of(window) != NULL)
        sp_zone_view_fit(zone_view_of(window));
    else
        sp_canvas_fit(sp_window_canvas(window));
}

static bool open_zone(SpWindow *window, const char *zone)
{
    g_autofree char *path = sp_zone_path(zone);

    return sp_tabs_open_file(tabs_of(window), path);
}

static void open_named_zone(SpWindow *window, GVariant *zone)
{
    open_zone(window, g_variant_get_string(zone, NULL));
}

static void show_zone(SpWindow *window, GVariant *unused)
{
    const SpFile *level = sp_tabs_latest_level(tabs_of(window));
    g_autofree char *zone = level != NULL ? sp_levels_zone_of(level->name) : NULL;

    if (zone != NULL && open_zone(window, zone))
        sp_zone_view_show_level(zone_view_of(window), level);
}

static void go_toward(SpWindow *window, SpPoint direction)
{
    const SpFile *level = sp_level_view_file(sp_window_level_view(window));
    const SpFile *neighbour =
        sp_level_neighbour_toward(sp_context_project(sp_window_context(window)), level, direction);

    if (neighbour != NULL)
        sp_tabs_open_file(tabs_of(window), neighbour->path);
    else if (sp_level_has_place(level->level))
        sp_window_tell(window, _("No level lies that way"));
    else
        sp_window_tell(window,
                       _("This level has no place in its zone yet. Ctrl+E shows the zone."));
}

static void go_left(SpWindow *window, GVariant *unused)
{
    go_toward(window, (SpPoint){ -1, 0 });
}

static void go_right(SpWindow *window, GVariant *unused)
{
    go_toward(window, (SpPoint){ 1, 0 });
}

static void go_up(SpWindow *window, GVariant *unused)
{
    go_toward(window, (SpPoint){ 0, -1 });
}

static void go_down(SpWindow *window, GVariant *unused)
{
    go_toward(window, (SpPoint){ 0, 1 });
}

static void toggle_grid(SpWindow *window, GVariant *unused)
{
    sp_preferences_toggle(sp_window_preferences(window), SP_PREFERENCE_GRID);
}

static GVariant *grid_shown(SpWindow *window)
{
    return sp_window_preference_state(window, SP_PREFERENCE_GRID);
}

static void toggle_neighbours(SpWindow *window, GVariant *unused)
{
    sp_preferences_toggle(sp_window_preferences(window), SP_PREFERENCE_NEIGHBOURS);
}

static GVariant *neighbours_shown(SpWindow *window)
{
    return sp_window_preference_state(window, SP_PREFERENCE_NEIGHBOURS);
}

static void open_file(SpWindow *window, GVariant *path)
{
    sp_tabs_open_file(tabs_of(window), g_variant_get_string(path, NULL));
}

static void open_def(SpWindow *window, GVariant *id)
{
    sp_tabs_open_def(tabs_of(window), g_variant_get_string(id, NULL));
}

static void open_game_settings(SpWindow *window, GVariant *unused)
{
    sp_tabs_open_file(tabs_of(window), SP_GAME_PATH);
}

static void open_interactions(SpWindow *window, GVariant *unused)
{
    if (!sp_tabs_open_file(tabs_of(window), SP_GAME_PATH))
        return;

    GtkWidget *page = sp_tabs_current_page(tabs_of(window));
    if (SP_IS_SETTINGS_PAGE(page))
        sp_settings_page_show_interactions(SP_SETTINGS_PAGE(page));
}

static void show_level(SpWindow *window, GVariant *unused)
{
    const SpFile *level = sp_tabs_latest_level(tabs_of(window));

    if (level != NULL)
        sp_tabs_open_file(tabs_of(window), level->path);
}

static void close_tab(SpWindow *window, GVariant *unused)
{
    sp_tabs_close_current(tabs_of(window));
}

static void next_tab(SpWindow *window, GVariant *unused)
{
    sp_tabs_show_next(tabs_of(window), 1);
}

static void previous_tab(SpWindow *window, GVariant *unused)
{
    sp_tabs_show_next(tabs_of(window), -1);
}

static const SpCommand commands[] = {
    { "zoom-in", N_("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", zoom_in, can_zoom },
    { "zoom-out", N_("Zoom out"), "<Control>minus <Control>KP_Subtract", zoom_out, can_zoom },
    { "zoom-reset", N_("Actual size"), "<Control>0 <Control>KP_0", zoom_reset, can_zoom },
    { "zoom-fit", N_("Fit the level"), "<Control>slash", zoom_fit, can_zoom },
    { "grid", N_("Show the grid"), "<Control>g", toggle_grid, sp_window_has_level,
      .state = grid_shown },
    { "show-neighbours", N_("Show neighbouring levels"), NULL, toggle_neighbours,
      sp_window_has_level, .state = neighbours_shown },
    { "open-file", N_("Open a file"), NULL, open_file, sp_window_has_project,
      .parameter_type = "s" },
    { "open-def", N_("Open a Def"), NULL, open_def, sp_window_has_project, .parameter_type = "s" },
    { "game-settings", N_("Game settings"), "<Control><Shift>g", open_game_settings,
      sp_window_has_project },
    { "interactions", N_("Interactions between categories"), NULL, open_interactions,
      sp_window_has_project },
    { "show-level", N_("Go back to the level"), NULL, show_level, sp_window_has_project },
    { "show-zone", N_("Arrange the level’s zone"), "<Control>e", show_zone, sp_window_has_project },
    { "open-zone", N_("Arrange a zone"), NULL, open_named_zone, sp_window_has_project,
      .parameter_type = "s" },
    { "neighbour-left", N_("Go to the level on the left"), "<Alt>Left", go_left,
      sp_window_has_level, .yields_keys = true },
    { "neighbour-right", N_("Go to the level on the right"), "<Alt>Right", go_right,
      sp_window_has_level, .yields_keys = true },
    { "neighbour-up", N_("Go to the level above"), "<Alt>Up", go_up, sp_window_has_level,
      .yields_keys = true },
    { "neighbour-down", N_("Go to the level below"), "<Alt>Down", go_down, sp_window_has_level,
      .yields_keys = true },
    { "next-tab", N_("Next tab"), "<Control>Tab <Control>Page_Down", next_tab,
      sp_window_has_project },
    { "previous-tab", N_("Previous tab"), "<Control><Shift>Tab <Control>Page_Up", previous_tab,
      sp_window_has_project },
    { "close-tab", N_("Close the tab"), "<Control>w", close_tab, sp_window_has_project },
};

const SpCommandGroup sp_view_commands = { N_("View"), commands, G_N_ELEMENTS(commands) };
