/* Running the game in the play pane. */
#include "base/words.h"
#include "model/levels/measure.h"
#include "playtest/replays.h"
#include "playtest/ruler.h"
#include "ui/commands/commands.h"

#include <math.h>

#define REWIND_SECONDS 2

static SpPlayPane *pane_of(SpWindow *window)
{
    return sp_workspace_play_pane(sp_window_workspace(window));
}

static SpPlaytest *playtest_of(SpWindow *window)
{
    return sp_window_context(window)->playtest;
}

static bool is_running(SpWindow *window)
{
    return sp_window_has_project(window) && sp_play_pane_is_running(pane_of(window));
}

static bool has_timeline(SpWindow *window)
{
    return is_running(window) && sp_playtest_timeline(playtest_of(window)) != NULL;
}

static void play(SpWindow *window, GVariant *unused)
{
    SpFile *level = sp_tabs_latest_level(sp_workspace_tabs(sp_window_workspace(window)));

    if (level == NULL) {
        sp_window_tell(window, _("There is no level to play. Add one under Levels."));
        return;
    }
    g_auto(SpEntry) entry = sp_setup_button_entry(sp_window_setup_button(window), level);
    sp_playtest_start(playtest_of(window), level, &(SpPlayStart){ .entry = &entry });
}

/* The canvas has followed the game from level to level, so it goes back first. */
static void play_again(SpWindow *window, GVariant *unused)
{
    const SpPlaytest *playtest = playtest_of(window);

    if (sp_playtest_error(playtest) == NULL && sp_playtest_has_travelled(playtest)) {
        g_autoptr(SpReplay) journey = sp_playtest_journey(playtest);
        const SpFile *first =
            sp_project_find_level(sp_context_project(sp_window_context(window)), journey->level);

        if (first != NULL)
            sp_workspace_open_place(sp_window_workspace(window), first->path, NULL);
    }
    play(window, NULL);
}

static void open_setup(SpWindow *window, GVariant *unused)
{
    sp_setup_button_open(sp_window_setup_button(window));
}

static bool has_played(SpWindow *window)
{
    return sp_window_has_project(window) && sp_playtest_has_played(playtest_of(window));
}

static void take_setup(SpWindow *window, GVariant *unused)
{
    sp_setup_button_take(sp_window_setup_button(window), SP_SETUP_ALL);
}

static void reset_setup(SpWindow *window, GVariant *unused)
{
    sp_setup_button_forget(sp_window_setup_button(window), SP_SETUP_ALL);
}

/* The nearest pixel, or on a board the nearest cell. */
static SpPoint standing_place(const SpLevel *level, SpPoint point)
{
    if (!sp_level_is_board(level))
        return (SpPoint){ round(point.x), round(point.y) };

    SpPoint cell = sp_level_cell_size(level);
    return (SpPoint){ CLAMP(floor(point.x / cell.x), 0, (double)level->settings.width - 1),
                      CLAMP(floor(point.y / cell.y), 0, (double)level->settings.height - 1) };
}

static void play_from_pointer(SpWindow *window, GVariant *unused)
{
    SpCanvas *canvas = sp_window_canvas(window);
    SpFile *file = sp_level_view_file(sp_canvas_view(canvas));
    g_auto(SpEntry) entry = sp_setup_button_entry(sp_window_setup_button(window), NULL);

    entry.has_position =
        sp_canvas_pointer(canvas, &entry.position) || sp_canvas_center(canvas, &entry.position);
    entry.position = standing_place(file->level, entry.position);
    sp_playtest_start(playtest_of(window), file, &(SpPlayStart){ .entry = &entry });
}

static void toggle_pause(SpWindow *window, GVariant *unused)
{
    sp_play_pane_toggle_pause(pane_of(window));
}

static GVariant *paused(SpWindow *window)
{
    return g_variant_new_boolean(is_running(window) && sp_play_pane_is_paused(pane_of(window)));
}

static bool follows_recording(SpWindow *window)
{
    return is_running(window) && sp_playtest_pace(playtest_of(window)) == SP_PACE_RECORDED;
}

static void toggle_recording(SpWindow *window, GVariant *unused)
{
    if (follows_recording(window))
        sp_play_pane_toggle_pause(pane_of(window));
    else
        sp_play_pane_play_recording(pane_of(window));
}

static GVariant *recording(SpWindow *window)
{
    return g_variant_new_boolean(follows_recording(window));
}

static void step(SpWindow *window, GVariant *unused)
{
    sp_play_pane_step(pane_of(window));
}

static void step_back(SpWindow *window, GVariant *unused)
{
    sp_play_pane_seek(pane_of(window), sp_playtest_goal(playtest_of(window)) - 1);
}

static void go_back(SpWindow *window, GVariant *unused)
{
    SpRuler ruler = { 0 };

    sp_ruler_measure(&ruler, playtest_of(window));
    sp_play_pane_seek(pane_of(window),
                      sp_playtest_goal(playtest_of(window)) - REWIND_SECONDS * ruler.rate);
}

static void seek(SpWindow *window, GVariant *position)
{
    sp_play_pane_seek(pane_of(window), g_variant_get_int32(position));
}

static void go_to_mark(SpWindow *window, int direction)
{
    const SpPlaytest *playtest = playtest_of(window);

    sp_play_pane_seek(pane_of(window), sp_next_mark(sp_playtest_timeline(playtest),
                                                    sp_playtest_goal(playtest), direction));
}

static void previous_mark(SpWindow *window, GVariant *unused)
{
    go_to_mark(window, -1);
}

static void next_mark(SpWindow *window, GVariant *unused)
{
    go_to_mark(window, 1);
}

static void stop(SpWindow *window, GVariant *unused)
{
    sp_play_pane_stop(pane_of(window));
}

static void set_speed(SpWindow *window, GVariant *power)
{
    sp_playtest_set_speed(playtest_of(window), g_variant_get_int32(power));
}

static GVariant *speed(SpWindow *window)
{
    return g_variant_new_int32(is_running(window) ? sp_playtest_speed(playtest_of(window)) : 0);
}

static void slower(SpWindow *window, GVariant *unused)
{
    sp_playtest_set_speed(playtest_of(window), sp_playtest_speed(playtest_of(window)) - 1);
}

static void faster(SpWindow *window, GVariant *unused)
{
    sp_playtest_set_speed(playtest_of(window), sp_playtest_speed(playtest_of(window)) + 1);
}

static void normal_speed(SpWindow *window, GVariant *unused)
{
    sp_playtest_set_speed(playtest_of(window), 0);
}

static void toggle_mute(SpWindow *window, GVariant *unused)
{
    sp_preferences_toggle(sp_window_preferences(window), SP_PREFERENCE_MUTED);
}

static GVariant *muted(SpWindow *window)
{
    return sp_window_preference_state(window, SP_PREFERENCE_MUTED);
}

static void toggle_overlay(SpWindow *window, SpGameOverlays overlay)
{
    sp_play_pane_set_overlays(pane_of(window), sp_play_pane_overlays(pane_of(window)) ^ overlay);
}

static GVariant *overlay_shown(SpWindow *window, SpGameOverlays overlay)
{
    return g_variant_new_boolean(is_running(window) &&
                                 (sp_play_pane_overlays(pane_of(window)) & overlay) != 0);
}

static void toggle_boxes(SpWindow *window, GVariant *unused)
{
    toggle_overlay(window, SP_SHOW_BOXES);
}

static GVariant *boxes_shown(SpWindow *window)
{
    return overlay_shown(window, SP_SHOW_BOXES);
}

static void toggle_areas(SpWindow *window, GVariant *unused)
{
    toggle_overlay(window, SP_SHOW_AREAS);
}

static GVariant *areas_shown(SpWindow *window)
{
    return overlay_shown(window, SP_SHOW_AREAS);
}

static void toggle_range(SpWindow *window, GVariant *unused)
{
    toggle_overlay(window, SP_SHOW_RANGE);
}

static GVariant *range_shown(SpWindow *window)
{
    return overlay_shown(window, SP_SHOW_RANGE);
}

static const SpCommand commands[] = {
    { "play", N_("Play or restart"), "F5", play, sp_window_has_project },
    { "play-again", N_("Play again from the level where the run began"), NULL, play_again,
      is_running },
    { "play-from-pointer", N_("Play from the pointer"), "<Shift>F5", play_from_pointer,
      sp_window_has_level },
    { "play-setup", N_("Choose how Play starts"), "<Control><Shift>Return", open_setup,
      sp_window_has_project },
    { "take-setup", N_("Let Play start with the run's variables and saves"), NULL, take_setup,
      has_played },
    { "reset-setup", N_("Let Play start as a new game"), NULL, reset_setup, sp_window_has_project },
    { "pause", N_("Pause or resume"), "F9", toggle_pause, is_running, .state = paused },
    { "play-recording", N_("Let the recording go on"), "<Shift>F9", toggle_recording, has_timeline,
      .state = recording },
    { "step", N_("Step one frame or turn"), "F10", step, is_running },
    { "step-back", N_("Step back one frame or turn"), "<Shift>F10", step_back, has_timeline },
    { "rewind", N_("Rewind two seconds"), NULL, go_back, has_timeline },
    { "seek", N_("Go to a frame or turn"), NULL, seek, has_timeline, .parameter_type = "i" },
    { "previous-mark", N_("Go to the previous mark"), "<Control>bracketleft", previous_mark,
      has_timeline },
    { "next-mark", N_("Go to the next mark"), "<Control>bracketright", next_mark, has_timeline },
    { "stop", N_("Stop"), "F8", stop, is_running },
    { "speed", N_("Set the speed"), NULL, set_speed, is_running, .parameter_type = "i",
      .state = speed },
    { "slower", N_("Play slower"), "F6", slower, is_running },
    { "faster", N_("Play faster"), "F7", faster, is_running },
    { "normal-speed", N_("Play at normal speed"), "<Shift>F7", normal_speed, is_running },
    { "mute", N_("Mute the game"), "<Control>m", toggle_mute, sp_window_has_project,
      .state = muted },
    { "game-boxes", N_("Show boxes in the game"), NULL, toggle_boxes, is_running,
      .state = boxes_shown },
    { "game-areas", N_("Show named areas in the game"), NULL, toggle_areas, is_running,
      .state = areas_shown },
    { "game-range", N_("Show the activity range around the game"), NULL, toggle_range, is_running,
      .state = range_shown },
};

const SpCommandGroup sp_play_commands = { N_("Play"), commands, G_N_ELEMENTS(commands) };
