/* The mouse: in scripts, in key lists and in what is recorded. */
#include "engine/game.h"
#include "play/replays/keys.h"
#include "play/timeline/timeline.h"

#define EYE "<object id='a' type='eye'/>"

static void assert_keys(const GArray *runs, const char *expected)
{
    g_autofree char *text = sp_keys_format(runs, sp_session_game(session()));
    g_assert_cmpstr(text, ==, expected);
}

static GArray *parse(const char *keys, GError **error)
{
    return sp_keys_parse(keys, sp_session_game(session()), "keys", error);
}

TEST(the_pointer_is_on_one_screen_and_in_that_screens_part_of_the_level)
{
    game("screens='2' screen_width='320' screen_height='200'", "");
    def("eye",
        "<on event='init'>game.camera(2).x = 500</on>"
        "<on event='process'>local p = input.pointer() if not p then return print(p) end "
        "print(p.screen, p.x, p.y, p.level_x, p.level_y, p.held, p.pressed, p.released)</on>");
    play(EYE);
    step("- @10,20+click @10,120+click - @320,0 @-");
    assert_printed("nil|1 10 20 10 20 true true false|2 10 20 510 20 true false false|"
                   "2 10 20 510 20 false false true|nil|nil");
}

TEST(a_key_list_names_the_mouse_only_where_it_moves)
{
    play("");
    g_autoptr(GArray) runs = parse("@1,2 @1,2 left+click @3,4*0 - click+@- -", NULL);
    assert_keys(runs, "@1,2*2 click+left @3,4 @-+click -");

    g_autoptr(GError) error = NULL;
    g_assert_null(parse("@1,x", &error));
    sp_assert_contains(error->message, "@120,80");
    g_assert_true(sp_keys_names_file("@1,2.txt") && sp_keys_names_file("@clicks"));
    g_assert_false(sp_keys_names_file("@1,2 click"));
}

TEST(a_games_own_action_called_click_keeps_its_word)
{
    game("", "<action name='click' keys='c'/>");
    play("");
    g_autoptr(GArray) runs = parse("click @click", NULL);
    g_assert_cmpuint(g_array_index(runs, SpKeyRun, 0).input.pointer.down, ==, 0);
    assert_keys(runs, "click @click");
}

TEST(the_mouse_is_recorded_only_where_a_script_asks_and_rewinds_with_the_run)
{
    def("eye", "<on event='process'>local p = input.held('fire') and input.pointer() "
               "if p and not p.pressed then self.x = self.x + p.x end</on>");
    play(EYE "<object id='m' type='builtin.pause_menu'/>");
    g_autoptr(SpTimeline) timeline = sp_timeline_new(session(), 1 << 26, (SpTimelineListener){ 0 });
    g_autoptr(GArray) live = parse("@1,1 @2,2 @3,3+click @4,4+click+fire @5,5 start", NULL);

    for (guint i = 0; i < live->len; i++)
        g_assert_true(sp_timeline_step(timeline, g_array_index(live, SpKeyRun, i).input, NULL));
    g_autoptr(GArray) recorded = sp_timeline_keys(timeline, live->len);
    assert_keys(recorded, "-*2 click @4,4+click+fire @- start");

    g_autofree char *before = sp_session_hash(session());
    g_assert_true(sp_timeline_seek(timeline, 1, NULL));
    g_assert_false(world()->paused);
    g_assert_true(sp_timeline_seek(timeline, live->len, NULL));
    g_autofree char *after = sp_session_hash(session());
    g_assert_cmpstr(after, ==, before);
    assert_value("a", "x", "4");
}
