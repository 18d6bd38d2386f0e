#include "runtime/windowed.h"

#include "base/terminal.h"
#include "media/audio.h"
#include "media/gamepads.h"
#include "media/paint_board.h"
#include "play/live_input.h"
#include "runtime/debug_mode.h"
#include "runtime/display.h"
#include "runtime/pacing.h"
#include "runtime/turn_play.h"
#include "scene/font.h"
#include "world/state.h"

#include <SDL.h>
#include <stdio.h>

#define BANNER_COLOR 0xd0101018
#define HEADING_COLOR 0xffffe070
#define BANNER_PADDING 8
#define LONGEST_STALL 0.1 /* seconds that a turn level makes up for */

typedef struct {
    SpRun *run;
    SpDisplay *display;
    SpControls *controls;
    SpGamepads *gamepads;
    SpAudio *audio;
    SpDebugMode debug;
    SpTurnPlay turns;
    SpSurface *board_picture;
    SpPacer pacer;
    int refresh_rate;
    double last_pass; /* in seconds */
    bool scripted;    /* keys were given, and no player has taken over */
    bool quit;
} Window;

static double seconds_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

/* As the Game Def names it. Where the layout has no Latin letter, the key's place stands in. */
static char *name_key(SDL_Keysym key)
{
    const char *name = SDL_GetKeyName(key.sym);

    if (name[0] == '\0' || !g_str_is_ascii(name))
        name = SDL_GetScancodeName(key.scancode);
    return g_strdelimit(g_ascii_strdown(name, -1), " ", '_');
}

static void ask_to_quit(Window *window)
{
    window->quit = sp_session_takes_turns(window->run->session) ||
                   sp_debug_mode_may_depart(&window->debug, SP_DEPARTURE_QUIT);
}

static void handle_key(Window *window, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    bool down = event->state == SDL_PRESSED;
    bool alt_enter = key == SDLK_RETURN && (event->keysym.mod & KMOD_ALT) != 0;
    bool game_ended = sp_session_result(window->run->session) != SP_RESULT_PLAYING;
    g_autofree char *name = name_key(event->keysym);

    if (event->repeat)
        return;
    if (down && alt_enter) {
        sp_display_toggle_fullscreen(window->display);
        return;
    }
    if ((sp_controls_set_key(window->controls, name, down) && !game_ended) || !down)
        return;
    if (key == SDLK_F11)
        sp_display_toggle_fullscreen(window->display);
    else if (key == SDLK_ESCAPE)
        ask_to_quit(window);
}

static void follow_mouse(Window *window)
{
    SpPoint position;
    bool present = sp_display_find_mouse(window->display, &position);

    sp_controls_set_pointer(window->controls, present ? &position : NULL);
    sp_display_want_cursor(window->display,
                           window->debug.active ||
                               sp_session_world(window->run->session)->pointer_read);
}

/* SDL itself releases the keys when the window loses the focus. */
static void handle_events(Window *window)
{
    SDL_Event event;
    bool turns = sp_session_takes_turns(window->run->session);

    sp_controls_set_turns(window->controls, turns);
    while (SDL_PollEvent(&event)) {
        window->turns.stale |= event.type == SDL_WINDOWEVENT;
        if (turns && event.type == SDL_KEYDOWN)
            sp_controls_follow_defs(window->controls,
                                    sp_session_world(window->run->session)->stage->catalog);
        if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
            event.button.button == SDL_BUTTON_LEFT)
            sp_controls_set_pointer_button(window->controls, event.button.state == SDL_PRESSED);
        if (!turns && sp_debug_mode_handle(&window->debug, &event))
            continue;
        if (event.type == SDL_QUIT)
            ask_to_quit(window);
        else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
            handle_key(window, &event.key);
    }
    sp_gamepads_poll(window->gamepads, window->controls);
    follow_mouse(window);
}

static void paint_victory(SpSurface *picture, SpImages *images)
{
    SpPainter painter = sp_painter_make(picture, images);
    int scale = MAX(MIN(picture->width / 240, picture->height / 180), 1);
    double line = SP_FONT_LINE_HEIGHT * scale;
    double padding = BANNER_PADDING * scale;
    SpPoint top = { picture->width / 2.0, (picture->height - 3 * line) / 2 };
    const SpDrawCommand banner[] = {
        { SP_DRAW_RECTANGLE,
          BANNER_COLOR,
          { 0, top.y - padding },
          .shape = { { picture->width, 3 * line + 2 * padding }, true } },
        { SP_DRAW_TEXT, HEADING_COLOR, top, .text = { "You win!", SP_ALIGN_CENTER, 2 * scale } },
        { SP_DRAW_TEXT,
          SP_WHITE,
          { top.x, top.y + 2 * line },
          .text = { "Press Esc to quit", SP_ALIGN_CENTER, scale } },
    };

    for (size_t i = 0; i < G_N_ELEMENTS(banner); i++)
        sp_paint_command(&painter, &banner[i]);
}

/* It is as large as the window, so that the board can be as large as fits there. */
static const SpSurface *paint_board(Window *window)
{
    SpRectangle size = sp_display_size(window->display);
    SpSurface **picture = &window->board_picture;

    if (*picture == NULL || (*picture)->width != size.width || (*picture)->height != size.height) {
        g_clear_pointer(picture, sp_surface_free);
        *picture = sp_surface_new(size.width, size.height);
    }
    sp_paint_board_scene(*picture, window->run->images,
                         sp_board_show_scene(window->run->show, size.width, size.height,
                                             sp_turn_play_notice(&window->turns)));
    sp_saving_paint(window->run->saving, *picture, window->run->images);
    return *picture;
}

static void update_picture(Window *window)
{
    window->debug.stale = false;
    window->turns.stale = false;
    if (sp_session_takes_turns(window->run->session)) {
        sp_display_set_picture(window->display, paint_board(window));
        return;
    }
    if (window->debug.active) {
        sp_display_set_picture(window->display,
                               sp_debug_view_paint(&window->debug.view, window->run));
        return;
    }

    SpSurface *picture = sp_run_paint(window->run);
    if (sp_session_result(window->run->session) == SP_RESULT_WON)
        paint_victory(picture, window->run->images);
    sp_saving_paint(window->run->saving, picture, window->run->images);
    sp_display_set_picture(window->display, picture);
}

static void play_sounds(SpSounds sounds, void *data)
{
    const Window *window = data;
    g_autoptr(GError) error = NULL;

    if (window->run->options->mute || sp_audio_play(window->audio, sounds, &error))
        return;
    const char *path = sp_error_source(error).path;
    g_autofree char *line =
        g_strdup_printf("%s: warning: %s", path != NULL ? path : "sound", sp_error_cause(error));
    sp_print_line(stderr, line);
}

static bool is_finished(const Window *window)
{
    const SpRun *run = window->run;
    const SpRunOptions *options = run->options;
    bool writes_results =
        options->dump != NULL || options->screenshot != NULL || options->record != NULL;

    if (window->quit)
        return true;
    if (sp_board_show_is_behind(run->show))
        return false;
    if (options->frames != SP_NO_FRAME_LIMIT || run->replay != NULL)
        return sp_run_is_over(run);
    return window->scripted && writes_results && (sp_run_is_over(run) || !sp_run_has_keys(run));
}

/* Gives the players' input for the next frame, or false if the game stands still. */
static bool take_input(Window *window, SpInput *input)
{
    static const SpInput none = { 0 };
    const SpRun *run = window->run;

    *input = sp_controls_take(window->controls);
    if (window->debug.active || sp_run_is_over(run) || is_finished(window) ||
        sp_session_takes_turns(run->session))
        return false;
    if (sp_session_is_leaving(run->session) &&
        !sp_debug_mode_may_depart(&window->debug, SP_DEPARTURE_LEVEL))
        return false;
    if (!window->scripted)
        return true;
    if (sp_run_has_keys(run) || run->options->frames != SP_NO_FRAME_LIMIT) {
        *input = none;
        return true;
    }
    window->scripted = sp_input_is_idle(run->session, *input);
    return !window->scripted;
}

static bool run_frames(Window *window, int count, GError **error)
{
    int64_t frames_before = window->run->frames;
    SpInput input;

    for (int i = 0; i < count && take_input(window, &input); i++) {
        if (!sp_run_step(window->run, input, error))
            return false;
        play_sounds(sp_session_sounds(window->run->session), window);
        if (sp_session_is_leaving(window->run->session))
            sp_controls_hold_back(window->controls,
                                  sp_session_world(window->run->session)->consumed);
    }
    if (window->debug.active)
        sp_debug_mode_advance(&window->debug, count);
    if (window->run->frames != frames_before || window->debug.stale) {
        update_picture(window);
        fflush(stdout);
    }
    sp_display_present(window->display);
    return true;
}

static bool run_turns(Window *window, double seconds, GError **error)
{
    int64_t microseconds = (int64_t)(MIN(seconds, LONGEST_STALL) * G_USEC_PER_SEC);

    window->turns.held = sp_controls_take(window->controls);
    if (!sp_turn_play_advance(&window->turns, microseconds, error))
        return false;
    if (window->turns.stale) {
        update_picture(window);
        sp_display_present(window->display);
        fflush(stdout);
    }
    return true;
}

static bool is_idle(const Window *window)
{
    return sp_session_takes_turns(window->run->session) && sp_turn_play_is_idle(&window->turns) &&
           !is_finished(window) &&
           !sp_saving_is_busy(window->run->saving, sp_session_world(window->run->session));
}

static void follow_saves(Window *window)
{
    if (sp_saving_advance(window->run->saving, sp_session_world(window->run->session))) {
        update_picture(window);
        sp_display_present(window->display);
    }
}

/* One pass of the main loop. It never waits, so a browser could call it for each of its frames. */
static bool advance(Window *window, GError **error)
{
    /* The window may have moved to another monitor. */
    int refresh_rate = sp_display_refresh_rate(window->display);
    if (refresh_rate != window->refresh_rate) {
        window->refresh_rate = refresh_rate;
        window->pacer = sp_pacer_make((int)sp_session_game(window->run->session)->frame_rate,
                                      refresh_rate, seconds_now());
    }
    handle_events(window);

    double now = seconds_now();
    int frames = sp_pacer_advance(&window->pacer, now);
    if (sp_session_takes_turns(window->run->session)
            ? !run_turns(window, now - window->last_pass, error)
            : !run_frames(window, frames, error))
        return false;
    follow_saves(window);
    window->last_pass = now;
    return true;
}

/* All of the runtime's waiting is here. */
static bool loop(Window *window, GError **error)
{
    bool synced = sp_display_is_synced(window->display);

    window->refresh_rate = -1;
    window->last_pass = seconds_now();
    play_sounds(sp_session_sounds(window->run->session), window);
    update_picture(window);
    sp_display_present(window->display);
    while (!is_finished(window)) {
        bool turns = sp_session_takes_turns(window->run->session);

        if (!advance(window, error))
            return false;
        g_usleep((gulong)(sp_pacer_rest(&window->pacer, seconds_now(), synced && !turns) *
                          G_USEC_PER_SEC));
        if (is_idle(window))
            SDL_WaitEvent(NULL);
    }
    return true;
}

bool sp_play_windowed(SpRun *run, GError **error)
{
    if (!sp_run_start(run, error))
        return false;

    const SpGame *game = sp_session_game(run->session);
    SpDisplaySettings settings = { game->title[0] != '\0' ? game->title : "Setpiece",
                                   run->picture->width, run->picture->height, run->options->scale,
                                   run->options->fullscreen };
    g_autoptr(SpDisplay) display = sp_display_open(&settings, error);
    if (display == NULL)
        return false;

    g_autoptr(SpControls) controls = sp_controls_new(game);
    g_autoptr(SpGamepads) gamepads = sp_gamepads_new();
    g_autoptr(SpAudio) audio = sp_audio_new(sp_project_folder(run->project));
    Window window = { run,
                      display,
                      controls,
                      gamepads,
                      audio,
                      .debug = { run, display },
                      .scripted = run->keys != NULL };
    window.turns = (SpTurnPlay){ run, sp_controls_turn_keys(controls), play_sounds, &window };

    bool played = loop(&window, error);
    sp_run_finish(run);
    g_clear_pointer(&window.board_picture, sp_surface_free);
    return played;
}
