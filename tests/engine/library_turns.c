/* The builtin Defs of turn levels, on a board of one row. */
#include "engine/game.h"
#include "play/board/board_words.h"
#include "world/view/fill_in.h"

#define PIECE(id, type, x) "<object id='" id "' type='builtin." type "' x='" #x "'/>"
#define PUSHER PIECE("p", "pusher", 0)

static void start(const char *placements)
{
    g_autofree char *layer = g_strdup_printf("<objects>%s</objects>", placements);
    write_level("1", "mode='turns' width='9' height='1' title='Row'", layer);
    g_assert_true(try_start("1", (SpSessionOptions){ .one_level = true }));
}

TEST(a_pusher_shoves_one_crate_but_not_two_or_a_wall)
{
    start(PUSHER PIECE("a", "crate", 1) PIECE("b", "crate", 3));
    step("right*3");
    assert_value("p", "x", "1");
    assert_value("a", "x", "2");

    start(PUSHER PIECE("w", "wall", 2));
    step("right*3");
    assert_value("p", "x", "1");
}

TEST(only_a_crate_on_the_last_target_wins_and_it_shows_that)
{
    heir("box", "builtin.crate",
         "<animations><animation name='idle'/><animation name='on_target'/></animations>");
    start(PUSHER "<object id='a' type='box' x='1'/>" PIECE("t", "target", 2)
              PIECE("u", "target", 8));
    step("right");
    assert_value("a", "animation", "on_target");
    step("right");
    assert_value("a", "animation", "idle");
    g_assert_cmpint(sp_session_result(session()), ==, SP_RESULT_PLAYING);

    start(PUSHER "<object id='a' type='box' x='1'/>" PIECE("t", "target", 2));
    step("right");
    assert_value("a", "animation", "on_target");
    g_assert_cmpint(sp_session_result(session()), ==, SP_RESULT_WON);
}

TEST(ice_slides_a_crate_and_not_its_pusher_in_either_order)
{
    static const char *const boards[] = {
        PUSHER PIECE("a", "crate", 1) PIECE("i", "ice", 1) PIECE("j", "ice", 2)
            PIECE("k", "ice", 3),
        PUSHER PIECE("a", "crate", 1) PIECE("k", "ice", 3) PIECE("j", "ice", 2)
            PIECE("i", "ice", 1),
    };
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        start(boards[i]);
        step("right");
        assert_value("a", "x", "4");
        assert_value("p", "x", "1");
        step("right");
        assert_value("a", "x", "4");
        assert_value("p", "x", "3");
    }
}

TEST(a_pair_of_teleporters_leads_both_ways_unless_one_is_covered)
{
#define PAIR                                                                                       \
    "<object id='s' type='builtin.teleporter' x='1' target='t'/>"                                  \
    "<object id='t' type='builtin.teleporter' x='5' target='s'/>"
    start(PUSHER PAIR);
    step("right");
    assert_value("p", "x", "5");
    step("right left");
    assert_value("p", "x", "1");

    start(PUSHER PAIR PIECE("a", "crate", 5));
    step("right");
    assert_value("p", "x", "1");
}

TEST(text_shows_the_settings_of_the_level)
{
    start(PUSHER);
    g_autofree char *text = sp_fill_in_text(world(), "{level:title} {level:nothing}");
    g_assert_cmpstr(text, ==, "Row {level:nothing}");
}

TEST(text_counts_the_turns)
{
    start(PUSHER);
    step("right");
    step("left");
    g_autofree char *text = sp_fill_in_text(world(), "{game:turn} {game:nothing}");
    g_assert_cmpstr(text, ==, "2 {game:nothing}");
}

TEST(only_what_is_on_the_screen_and_handles_won_announces_a_win)
{
    heir("dancer", "builtin.wall", "<on event='won'>self.visible = false</on>");
    heir("banner", "builtin.hud", "<on event='won'>self.text = 'Solved'</on>");
    start(PUSHER PIECE("h", "hud", 0) "<object id='d' type='dancer' x='3'/>");
    g_assert_false(sp_board_announces_its_win(world()));
    start(PUSHER "<object id='b' type='banner'/>");
    g_assert_true(sp_board_announces_its_win(world()));
}
