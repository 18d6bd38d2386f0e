#include "pictures.h"

#include "media/gamepads.h"
#include "play/replays/keys.h"

#include <SDL.h>

#define GAME_ONLY "width='1' height='1'", ""

/* In the words of --keys. */
static const char *take(SpControls *controls, const Stage *stage)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(SpKeyRun));

    sp_keys_append(runs, sp_controls_take(controls));
    return sp_test_keep(sp_keys_format(runs, sp_catalog_game(stage->catalog)));
}

/* The canonical form, or the error. */
static const char *reread(const Stage *stage, const char *text)
{
    const SpGame *game = sp_catalog_game(stage->catalog);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) runs = sp_keys_parse(text, game, "keys", &error);

    return sp_test_keep(runs != NULL ? sp_keys_format(runs, game) : g_strdup(error->message));
}

TEST(keys_are_read_as_runs_of_frames)
{
    g_auto(Stage) stage = stage_open(GAME_ONLY);
    g_autoptr(GArray) runs =
        sp_keys_parse("right+2:jump*30 -", sp_catalog_game(stage.catalog), NULL, NULL);
    SpKeyRun first = g_array_index(runs, SpKeyRun, 0);

    g_assert_cmpuint(runs->len, ==, 2);
    g_assert_cmpint(first.frames, ==, 30);
    g_assert_cmpuint(first.input.held[0], ==, 1U << SP_ACTION_RIGHT);
    g_assert_cmpuint(first.input.held[1], ==, 1U << SP_ACTION_JUMP);
    assert_text(reread(&stage, "\xef\xbb\xbfup up*2\r\n\tleft*0 1:up jump+right -*5 2:left+fire\n"),
                "up*4 right+jump -*5 fire+2:left");
    assert_text(reread(&stage, " "), "");
}

TEST(wrong_keys_are_named_with_their_line)
{
    g_auto(Stage) stage = stage_open(GAME_ONLY);
    static const char *const wrong[] = {
        "up*",  "up*-1", "up*2*2", "*3",  "up+",
        "5:up", "0:up",  "12:up",  ":up", "up*99999999999999999999",
        "\xff"
    };

    assert_text(reread(&stage, "up\nrigth"),
                "keys:2: error: \"rigth\" is not an action; did you mean \"right\"?");
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        sp_assert_contains(reread(&stage, wrong[i]), "keys:1: error:");
}

TEST(a_tap_between_frames_counts_once)
{
    g_auto(Stage) stage = stage_open(GAME_ONLY);
    g_autoptr(SpControls) controls = sp_controls_new(sp_catalog_game(stage.catalog));

    g_assert_false(sp_controls_set_key(controls, "f9", true));
    g_assert_true(sp_controls_set_key(controls, "a", true));
    sp_controls_set_key(controls, "a", false);
    assert_text(take(controls, &stage), "2:left");
    assert_text(take(controls, &stage), "-");
}

TEST(an_action_is_held_while_any_of_its_keys_is)
{
    g_auto(Stage) stage = stage_open(GAME_ONLY);
    g_autoptr(SpControls) controls = sp_controls_new(sp_catalog_game(stage.catalog));

    sp_controls_set_key(controls, "space", true);
    sp_controls_set_key(controls, "z", true);
    assert_text(take(controls, &stage), "jump");
    sp_controls_set_key(controls, "z", false);
    assert_text(take(controls, &stage), "jump");
    sp_controls_release_all(controls);
    assert_text(take(controls, &stage), "-");
}

static SDL_Joystick *plug_in_pad(void)
{
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

TEST(pads_go_to_players_as_they_are_plugged_in)
{
    g_auto(Stage) stage = stage_open(GAME_ONLY);
    g_autoptr(SpControls) controls = sp_controls_new(sp_catalog_game(stage.catalog));
    g_autoptr(SpGamepads) gamepads = sp_gamepads_new();

    if (SDL_NumJoysticks() != 0) {
        g_test_skip("a real controller is plugged in");
        return;
    }
    SDL_Joystick *first = plug_in_pad();
    SDL_Joystick *second = plug_in_pad();
    sp_gamepads_poll(gamepads, controls);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTY, 4000);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    sp_gamepads_poll(gamepads, controls);
    assert_text(take(controls, &stage), "jump+2:left");

    SDL_JoystickDetachVirtual(0);
    sp_gamepads_poll(gamepads, controls);
    assert_text(take(controls, &stage), "2:left");

    SDL_Joystick *third = plug_in_pad();
    sp_gamepads_poll(gamepads, controls);
    SDL_JoystickSetVirtualButton(third, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    sp_gamepads_poll(gamepads, controls);
    assert_text(take(controls, &stage), "up+2:left");
    SDL_JoystickClose(first);
    SDL_JoystickClose(second);
    SDL_JoystickClose(third);
}
