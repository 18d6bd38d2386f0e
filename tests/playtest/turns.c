/* Playing a turn level: its keys, its timeline and its picture. */
#include "playtest/console.h"
#include "playtest/keep.h"
#include "playtest/live_pick.h"
#include "playtest/ruler.h"
#include "support/test.h"
#include "world/world.h"

#define MILLISECOND 1000
#define CELL 16
#define AT(id, type, x, values) "<object id='" #id "' type='" type "' x='" #x "' y='0' " values "/>"
#define HERO AT(hero, "builtin.pusher", 0, "tint='#ff0000'")
#define GREEN "tint='#00ff00'"

/* Tests tell objects apart in a picture by their tints. */
#define HERO_TINT 0xffff0000U
#define GREEN_TINT 0xff00ff00U

static void write_def(const char *id, const char *children)
{
    sp_test_write(sp_test_keep(g_strdup_printf("objects/%s.xml", id)),
                  sp_test_keep(g_strdup_printf("<object-def format='1' id='%s'>%s</object-def>", id,
                                               children)));
}

/* A board of 10 by 2 cells. */
static SpPlaytest *play_titled(const char *game, const char *title, const char *placements)
{
    SpFile *level = NULL;

    sp_test_write("game.xml",
                  sp_test_keep(g_strdup_printf(
                      "<game format='1' screen_width='320' screen_height='240'>%s</game>", game)));
    sp_test_write("levels/1.itm", sp_test_keep(g_strdup_printf(
                                      "<layout format='1' mode='turns' title='%s' width='10' "
                                      "height='2'><objects name='main'>%s</objects></layout>",
                                      title, placements)));
    SpDocument *document = sp_document_open(sp_test_path("levels/1.itm"), &level, NULL);
    SpPlaytest *playtest = sp_playtest_new(document);

    sp_document_unref(document);
    sp_playtest_start(playtest, level, NULL);
    g_assert_no_error(sp_playtest_error(playtest));
    return playtest;
}

static SpPlaytest *play(const char *placements)
{
    return play_titled("", "", placements);
}

static void pass(SpPlaytest *playtest, int milliseconds)
{
    for (; milliseconds > 0; milliseconds -= 10)
        sp_playtest_advance(playtest, 10 * MILLISECOND);
}

/* All at once, with no time between them. */
static void tap(SpPlaytest *playtest, const char *keys)
{
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);

    for (char **name = names; *name != NULL; name++) {
        g_assert_true(sp_playtest_set_key(playtest, *name, true));
        sp_playtest_set_key(playtest, *name, false);
    }
    sp_playtest_advance(playtest, 0);
    g_assert_no_error(sp_playtest_error(playtest));
}

#define assert_keys(playtest, keys)                                                                \
    g_assert_cmpstr(sp_test_keep(sp_playtest_keys(playtest)), ==, keys)

static SpPlane plane(SpPlaytest *playtest, SpPlaneKind kind)
{
    return sp_board_show_scene(sp_playtest_show(playtest), 320, 240, NULL)->planes[kind];
}

static const SpDrawCommand *drawn(SpPlaytest *playtest, SpColor tint)
{
    SpPlane board = plane(playtest, SP_PLANE_BOARD);

    for (guint i = 0; i < board.command_count; i++) {
        if (board.commands[i].color == tint)
            return &board.commands[i];
    }
    return NULL;
}

#define assert_drawn_at(playtest, tint, column)                                                    \
    g_assert_cmpfloat_with_epsilon(drawn(playtest, tint)->position.x / CELL, column, 0.01)

static int green_frame(SpPlaytest *playtest)
{
    return drawn(playtest, GREEN_TINT)->sprite.source.x / CELL;
}

#define FOUR_FRAMES(loop)                                                                          \
    "<animations image='builtin:images/placeholders.png' size='16 16' origin='0 0'>"               \
    "<animation name='idle' frames='4' ticks='6' loop='" loop "'/></animations>"

TEST(a_shove_slides_both_together_and_ice_carries_on_cell_by_cell)
{
    g_autoptr(SpPlaytest) playtest = play(HERO AT(crate, "builtin.crate", 1, GREEN) AT(
        a, "builtin.ice", 2, "") AT(b, "builtin.ice", 3, ""));

    tap(playtest, "right");
    pass(playtest, 50);
    assert_drawn_at(playtest, HERO_TINT, 0.5);
    assert_drawn_at(playtest, GREEN_TINT, 1.5);
    pass(playtest, 200);
    assert_drawn_at(playtest, HERO_TINT, 1);
    assert_drawn_at(playtest, GREEN_TINT, 3.5);

    /* The crate is older than the ice, and still lies on top. */
    SpPlane board = plane(playtest, SP_PLANE_BOARD);
    g_assert_cmphex(board.commands[board.command_count - 1].color, ==, GREEN_TINT);

    g_assert_true(sp_playtest_wants_ticks(playtest));
    pass(playtest, 60);
    assert_drawn_at(playtest, GREEN_TINT, 4);
    g_assert_false(sp_playtest_wants_ticks(playtest));
}

TEST(a_jump_comes_at_once_when_the_slide_before_it_has_ended)
{
    g_autoptr(SpPlaytest) playtest =
        play(HERO AT(a, "builtin.teleporter", 1, "target='b'") AT(b, "builtin.teleporter", 8, ""));

    tap(playtest, "right");
    pass(playtest, 90);
    assert_drawn_at(playtest, HERO_TINT, 0.9);
    pass(playtest, 20);
    assert_drawn_at(playtest, HERO_TINT, 8);
}

TEST(what_dies_in_lastimage_is_seen_until_its_animation_has_played_out)
{
    write_def("fuse", "<defaults arrivals='0,0' density='5' animation='idle'/>" FOUR_FRAMES(
                          "false") "<on event='arrived'>self:animate('once', 0, 3)</on><on "
                                   "event='lastimage'>self:destroy()</on>");
    g_autoptr(SpPlaytest) playtest = play(HERO AT(fuse, "fuse", 1, GREEN));
    guint living = sp_playtest_world(playtest)->living_count;

    tap(playtest, "right");
    g_assert_cmpuint(sp_playtest_world(playtest)->living_count, ==, living - 1);
    pass(playtest, 150);
    g_assert_cmpint(green_frame(playtest), ==, 0);
    pass(playtest, 300);
    g_assert_cmpint(green_frame(playtest), ==, 3);

    /* An ignored key leaves the show alone, and a move ends it. */
    tap(playtest, "x");
    g_assert_nonnull(drawn(playtest, GREEN_TINT));
    tap(playtest, "right");
    g_assert_null(drawn(playtest, GREEN_TINT));
}

TEST(a_font_that_a_script_replaces_is_seen_until_the_move_before_has_played_out)
{
    sp_test_write("fonts/tall.xml", "<font format='1' image='builtin:images/placeholders.png'/>");
    write_def("sign", "<defaults drawing='text' text='A'/>"
                      "<on event='init'>self.font = 'tall'</on>"
                      "<on event='end_turn'>self.font = ''</on>");
    g_autoptr(SpPlaytest) playtest = play(HERO AT(sign, "sign", 5, GREEN));

    tap(playtest, "right");
    pass(playtest, 50);
    g_assert_nonnull(drawn(playtest, GREEN_TINT)->text.font);
    pass(playtest, 100);
    g_assert_null(drawn(playtest, GREEN_TINT)->text.font);
}

TEST(a_loop_runs_by_itself_until_a_script_sets_the_image)
{
    write_def("lamp", "<defaults animation='idle'/>" FOUR_FRAMES(
                          "true") "<on event='end_turn'>self.image = 0</on>");
    g_autoptr(SpPlaytest) playtest = play(HERO AT(lamp, "lamp", 5, GREEN));
    g_autofree char *hash = sp_playtest_hash(playtest);

    pass(playtest, 250);
    g_assert_cmpint(green_frame(playtest), ==, 2);
    g_assert_cmpstr(sp_test_keep(sp_playtest_hash(playtest)), ==, hash);
    tap(playtest, "right");
    pass(playtest, 300);
    g_assert_cmpint(green_frame(playtest), ==, 0);
    g_assert_false(sp_playtest_wants_ticks(playtest));
}

TEST(what_a_draw_thread_draws_slides_with_its_object)
{
    write_def("ghost",
              "<defaults input='true'/><on event='key'>self:move(arg1)</on><on event='draw'>"
              "while true do draw.rect(self.x * 16, 0, 4, 4, '#00ff00') wait() end</on>");
    g_autoptr(SpPlaytest) playtest = play(
        AT(ghost, "ghost", 3, "") AT(hero, "builtin.wall", 0, "tint='#ff0000' bizarro='true'"));

    g_assert_null(drawn(playtest, HERO_TINT));
    assert_drawn_at(playtest, GREEN_TINT, 3);
    tap(playtest, "right");
    pass(playtest, 50);
    assert_drawn_at(playtest, GREEN_TINT, 3.5);
}

TEST(the_board_grows_by_whole_steps_and_shrinks_to_fit_exactly)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);
    SpPlane large = sp_board_show_place(sp_playtest_show(playtest), 1000, 700);
    SpPlane small = sp_board_show_place(sp_playtest_show(playtest), 70, 50);

    g_assert_true(large.zoom == 6 && large.corner.x == 20 && large.corner.y == 254);
    g_assert_true(small.zoom == 70.0 / 160 && small.corner.x == 0 && small.corner.y == 18);
}

TEST(a_popup_shows_once_the_move_has_played_out)
{
    write_def("sign",
              "<defaults arrivals='0,0'/><on event='arrived'>game.popup('Mind the step')</on>");
    g_autoptr(SpPlaytest) playtest = play(HERO AT(sign, "sign", 1, ""));

    tap(playtest, "right");
    g_assert_cmpuint(plane(playtest, SP_PLANE_WORDS).command_count, ==, 0);
    pass(playtest, 120);
    g_assert_cmpstr(plane(playtest, SP_PLANE_WORDS).commands[2].text.text, ==, "Mind the step");
    tap(playtest, "right");
    g_assert_cmpuint(plane(playtest, SP_PLANE_WORDS).command_count, ==, 0);
}

TEST(closing_a_popup_is_no_turn_and_is_undone_with_its_move)
{
    write_def("sign", "<defaults arrivals='0,0'/><on event='arrived'>game.popup('Hello')</on>");
    g_autoptr(SpPlaytest) playtest = play(HERO AT(sign, "sign", 2, ""));

    tap(playtest, "right right down right");
    g_assert_cmpint(sp_ruler_count(playtest), ==, 3);
    tap(playtest, "z");
    assert_keys(playtest, "right*2 down");
    tap(playtest, "z");
    assert_keys(playtest, "right");
}

static const char *hash_after(const char *init)
{
    write_def("setter", sp_test_keep(g_strdup_printf("<on event='init'>%s</on>", init)));
    g_autoptr(SpPlaytest) playtest =
        play(AT(a, "setter", 0, "") AT(b, "builtin.ice", 1, "") AT(c, "builtin.ice", 1, ""));
    return sp_test_keep(sp_session_hash(sp_playtest_session(playtest)));
}

TEST(the_hash_tells_stacks_and_popups_apart)
{
    g_assert_cmpstr(hash_after(""), ==, hash_after("local c = find('c'); c.x = 2; c.x = 1"));
    g_assert_cmpstr(hash_after(""), !=, hash_after("local b = find('b'); b.x = 2; b.x = 1"));
    g_assert_cmpstr(hash_after(""), !=, hash_after("game.popup('')"));
    g_assert_cmpstr(hash_after("game.popup('a')"), !=, hash_after("game.popup('b')"));
    g_assert_cmpstr(hash_after("game.popup('a')"), !=, hash_after("game.quiz('a')"));
}

TEST(starting_a_thread_is_an_error)
{
    write_def("waiter", "<defaults input='true'/><on event='key'>self:start(function() end)</on>");
    g_autoptr(SpPlaytest) playtest = play(AT(a, "waiter", 0, ""));

    sp_playtest_set_key(playtest, "right", true);
    sp_playtest_advance(playtest, 0);
    g_assert_nonnull(strstr(sp_playtest_error(playtest)->message, "runs no threads"));
}

TEST(z_jumps_in_a_game_whose_pieces_ask_for_that)
{
    write_def("frog",
              "<defaults input='true'/><on event='key'>if arg1 == 'jump' then self.y = 1 end</on>");
    g_autoptr(SpPlaytest) playtest = play(AT(a, "frog", 0, ""));

    tap(playtest, "right z z u");
    assert_keys(playtest, "right jump");
}

static void note_sounds(const SpPlayChange *change, void *heard)
{
    for (guint i = 0; change->kind == SP_PLAY_SOUNDS && i < change->sounds.started_count; i++)
        g_string_append(heard, change->sounds.started[i].path);
}

TEST(a_sound_comes_with_its_move_and_not_after_an_undo)
{
    g_autoptr(GString) heard = g_string_new(NULL);
    g_autoptr(SpPlaytest) playtest = play(AT(hero, "builtin.pusher", 0, "step_sound='s'") AT(
        a, "builtin.ice", 1, "sound='i'") AT(b, "builtin.ice", 2, "sound='i'"));

    sp_playtest_watch(playtest, note_sounds, heard);
    tap(playtest, "right");
    pass(playtest, 90);
    g_assert_cmpstr(heard->str, ==, "s");
    pass(playtest, 20);
    g_assert_cmpstr(heard->str, ==, "si");
    pass(playtest, 300);
    g_assert_cmpstr(heard->str, ==, "sii");
    tap(playtest, "z right z");
    pass(playtest, 500);
    g_assert_cmpstr(heard->str, ==, "siis");
}

TEST(a_title_is_shown_clear_of_the_board_unless_the_level_has_a_hud)
{
    g_autoptr(SpPlaytest) playtest = play_titled("<action name='fire' keys='r'/>", "Row", HERO);
    SpPlane words = plane(playtest, SP_PLANE_WORDS);

    g_assert_cmpstr(words.commands[0].text.text, ==, "Row");
    g_assert_cmpstr(words.commands[1].text.text, ==, "Turn 0 · U undoes");
    g_assert_cmpfloat(sp_board_show_place(sp_playtest_show(playtest), 320, 70).zoom, ==, 1);

    g_autoptr(SpPlaytest) with_hud = play_titled("", "Row", HERO AT(hud, "builtin.hud", 0, ""));
    g_assert_cmpuint(plane(with_hud, SP_PLANE_WORDS).command_count, ==, 0);
}

TEST(the_key_pressed_last_repeats_after_a_delay)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);

    sp_playtest_set_key(playtest, "right", true);
    pass(playtest, 240);
    assert_keys(playtest, "right");
    pass(playtest, 260);
    assert_keys(playtest, "right*4");
    sp_controls_set_button(sp_playtest_controls(playtest), 0, "dpleft", true);
    pass(playtest, 300);
    assert_keys(playtest, "right*4 left*2");
    sp_playtest_release_keys(playtest);
    pass(playtest, 500);
    assert_keys(playtest, "right*4 left*2");
}

TEST(undo_and_restart_go_back_and_an_ignored_key_records_nothing)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);

    tap(playtest, "right x right down z x");
    assert_keys(playtest, "right*2");
    g_assert_cmpint(sp_timeline_length(sp_playtest_timeline(playtest)), ==, 3);
    tap(playtest, "r r");
    assert_keys(playtest, "");
    tap(playtest, "u");
    assert_keys(playtest, "right*2");
    tap(playtest, "backspace down");
    assert_keys(playtest, "right down");
}

TEST(a_key_that_the_game_names_stays_its_own)
{
    g_autoptr(SpPlaytest) playtest =
        play_titled("<action name='up' keys='z'/><action name='right' keys='r'/>", "", HERO);

    tap(playtest, "r r z");
    g_assert_cmpint(sp_playtest_frame(playtest), ==, 3);
}

TEST(a_loss_can_be_undone)
{
    g_autoptr(SpPlaytest) playtest = play(HERO AT(saw, "builtin.wall", 2, "sharpness='9'"));

    tap(playtest, "right right right");
    g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_LOST);
    tap(playtest, "z");
    g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_PLAYING);
    assert_drawn_at(playtest, HERO_TINT, 1);
}

TEST(a_recording_plays_at_a_pace_to_watch_and_steps_by_turns)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);
    SpRuler ruler = { .width = 400 };

    tap(playtest, "right right right right");
    sp_playtest_seek(playtest, 0);
    sp_playtest_step(playtest);
    sp_playtest_set_pace(playtest, SP_PACE_RECORDED);
    pass(playtest, 400);
    g_assert_cmpint(sp_playtest_frame(playtest), ==, 3);
    pass(playtest, 400);
    g_assert_cmpint(sp_playtest_pace(playtest), ==, SP_PACE_PAUSED);
    sp_playtest_step(playtest);
    assert_keys(playtest, "right*4");

    sp_ruler_measure(&ruler, playtest);
    g_assert_cmpint(sp_ruler_tick(&ruler, 48), ==, 5);
    g_assert_cmpstr(sp_test_keep(sp_ruler_describe_mark(&ruler, (SpMoment){ 4, SP_MOMENT_WIN })),
                    ==, "Win at turn 4");
}

TEST(a_live_piece_is_picked_in_its_cell)
{
    g_autoptr(SpPlaytest) playtest = play(HERO AT(ice, "builtin.target", 2, ""));
    const SpWorld *world = sp_playtest_world(playtest);

    tap(playtest, "right right");
    g_assert_cmpstr(sp_object_id(sp_live_pick(world, (SpPoint){ 2.5 * CELL, 8 })), ==, "hero");
    g_assert_null(sp_live_pick(world, (SpPoint){ 8, 8 }));
}

TEST(keeping_the_live_state_places_a_piece_in_its_cell)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);
    const SpFile *file = sp_playtest_level(playtest);

    tap(playtest, "right right down");
    g_assert_cmpint(sp_playtest_stop_and_keep(playtest, NULL), ==, 1);

    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    const SpPlacement *hero = placements->pdata[0];
    g_assert_true(hero->position.x == 2 && hero->position.y == 1);
}

TEST(a_console_command_belongs_to_its_turn)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);

    tap(playtest, "right");
    g_assert_true(sp_playtest_evaluate(playtest, "top(1, 0):jump_to(6, 0)", NULL));
    assert_drawn_at(playtest, HERO_TINT, 6);
    tap(playtest, "right z");
    assert_drawn_at(playtest, HERO_TINT, 6);
}

TEST(asking_the_console_about_cells_leaves_the_timeline_alone)
{
    g_autoptr(SpPlaytest) playtest = play(HERO);

    tap(playtest, "right");
    g_assert_true(sp_playtest_evaluate(playtest, "at(1, 0), top(neighbour(0, 0, 'e'))", NULL));
    g_assert_false(sp_timeline_is_edited(sp_playtest_timeline(playtest)));
}
