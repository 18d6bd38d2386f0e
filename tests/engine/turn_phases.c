/* The phases of a turn: keys, popups, triggers, animations, cleanup, and the ends. */
#include "engine/pieces.h"

#include "world/board/board.h"

#define HERO PIECE(m, 1, 1, "input='true' player='1'")
#define ALL_PHASES "key begin_turn moved end_turn lastimage cleanup"
#define BLINK "o:animate('once', 0, 1)"

TEST(a_level_starts_newest_first_and_ends_its_start_with_triggers)
{
    g_assert_true(try_board("traced, fully = ' init postinit create moved end_turn cleanup ', true "
                            "b_init = 4 a_init = function() a:move('e') "
                            "spawn('piece', {label = 'n'}) return 1 end",
                            8, 8, placed(PIECE(a, 0, 0, "") PIECE(b, 0, 1, ""))));
    assert_printed("b:init(nil 0 0 0)|a:init(nil 0 0 0)|n:create(a 0 0 0)|b:postinit(nil 0 0 5)|"
                   "a:postinit(nil 0 0 5)|a:moved(nil 0 0 0)");
}

/* Enough of them to be sorted by radix, with ages of more than one digit. */
TEST(a_crowds_triggers_go_to_the_newest_first)
{
    def("mover", "<var name='n' type='int'/>" ON("moved", "assert(self.n == due) due = due - 1"));
    def("maker", ON("init", "due = 300 for n = 1, due do local cell = n * 37 % 400 "
                            "spawn('mover', {n = n, x = cell % 20, y = cell // 20}):move('e') end")
                     ON("postinit", "print(due)") ON("end_turn", "print(due)"));
    write_level("1", "width='21' height='20' mode='turns'",
                "<objects name='main'><object id='m' type='maker' input='true'/></objects>");
    g_assert_true(try_start("1", (SpSessionOptions){ 0 }));
    step("fire");
    assert_printed("300|0");
}

TEST(a_floor_is_met_for_just_as_long_as_it_is_an_obstacle)
{
    def("floor", "");
    def("wall", "<defaults height='1'/>");
    def("mover", ON("init", "local floor = top(1, 0) "
                            "local function try() print(self:move('e'), floor.x) self.x = 0 end "
                            "try() floor.height = 1 try() floor:reset() try() "
                            "floor:become('wall') try() floor:become('floor') try() "
                            "floor.shovable = 'e' try()"));
    write_level("1", "width='3' height='1' mode='turns'",
                "<objects name='main'><object id='f' type='floor' x='1'/>"
                "<object id='m' type='mover'/></objects>");
    g_assert_true(try_start("1", (SpSessionOptions){ 0 }));
    assert_printed("true 1|false 1|true 1|false 1|true 1|true 2");
}

TEST(a_key_runs_the_six_phases)
{
    play_board(HERO);
    trace_fully(ALL_PHASES);
    run("m_key = function(o, _, key) print(game.turn, game.key) o:move(key) " BLINK " end");
    step("- down -");
    assert_printed("m:key(nil down 0 0)|1 down|m:begin_turn(m 1 2 0)|m:moved(nil 0 0 0)|"
                   "m:end_turn(nil 0 0 0)|m:lastimage(nil 0 0 0)|m:cleanup(nil 0 0 0)");
    assert_run("game.turn, game.key", "1, nil");
}

TEST(each_key_handler_gets_the_result_of_the_one_before)
{
    play_board(PIECE(a, 0, 0, "input='true'") PIECE(b, 0, 0, "input='true'") PIECE(deaf, 0, 0, "")
                   PIECE(c, 0, 0, "input='true'") PIECE(d, 0, 0, "input='true'"));
    trace_fully("key");
    run("d_key, c_key = 'word', false");
    step("fire");
    assert_printed("d:key(nil fire 0 0)|c:key(nil fire word 0)|b:key(nil fire false 0)|"
                   "a:key(nil fire 0 0)");
}

TEST(a_message_to_all_misses_the_new_and_the_destroyed)
{
    play_board(PIECE(a, 0, 0, "") PIECE(b, 0, 0, "") PIECE(c, 0, 0, ""));
    trace_fully("begin_turn");
    run("c_begin_turn = function() spawn('piece', {label = 'n'}) b:destroy() end");
    step("up");
    assert_printed("c:begin_turn(nil 0 0 0)|a:begin_turn(nil 0 0 0)");
}

TEST(compatible_objects_get_their_triggers_by_cell_and_others_by_age)
{
    play_board(PIECE(a, 0, 0, "") PIECE(b, 5, 0, "compatible='true'") PIECE(c, 0, 5, "")
                   PIECE(d, 0, 3, "compatible='true'"));
    trace("moved");
    run("a:move('e') d:move('e') c:move('e') b:move('e')");
    step("up");
    assert_printed("b:moved|d:moved|c:moved|a:moved");
}

TEST(only_a_compatible_watcher_loses_the_marks_made_in_its_handler)
{
    play_board(PIECE(w, 1, 1, "arrivals='0,0 1,0'") PIECE(m, 0, 1, ""));
    trace("arrived");
    run("w_arrived = function() if m.x == 1 then m:move('e') end end m:move('e')");
    step("up");
    assert_printed("w:arrived|w:arrived");
    run("w.compatible = true m:move_to(1, 1)");
    step("up");
    assert_printed("w:arrived");
}

TEST(the_destroyed_are_freed_in_cleanup_or_if_compatible_in_the_triggers)
{
    play_board(HERO PIECE(a, 0, 0, "") PIECE(b, 0, 0, "compatible='true'"));
    run("local function exists(o) return (pcall(function() return o.x end)) end "
        "m_key = function() a:destroy() b:destroy() end "
        "m_begin_turn = function() print(exists(a), exists(b)) end m_cleanup = m_begin_turn");
    step("up");
    assert_printed("true true|true false");
    assert_stack(0, 0, "");
}

TEST(end_turn_repeats_for_a_result_or_for_a_pending_trigger)
{
    play_board(PIECE(a, 0, 0, "") PIECE(b, 0, 1, ""));
    trace_fully("end_turn moved");
    run("b_end_turn = function(_, _, n) if n == 1 then b:move('e') end return n == 0 and 6 end");
    step("up");
    assert_printed("b:end_turn(nil 0 0 0)|a:end_turn(nil 0 0 6)|b:end_turn(nil 1 0 0)|"
                   "a:end_turn(nil 1 0 0)|b:moved(nil 0 0 0)|b:end_turn(nil 2 0 0)|"
                   "a:end_turn(nil 2 0 0)");
}

TEST(cleanup_clears_distance_done_and_key_cleared)
{
    play_board(HERO);
    run("m_key = function() m:move('ne') m.done, m.key_cleared = true, true end "
        "m_cleanup = function() print(m.distance, m.done, m.key_cleared) end");
    step("up");
    assert_run("m.distance, m.done, m.key_cleared", "2 true true|0, false, false");
}

static const char *const moves[] = { "m:move('e')", "m:move_to(0, 0)", "m:jump_to(0, 0)", "m.x = 0",
                                     "m:reset()" };

static void assert_banned_in_cleanup(const char *code)
{
    play_board(HERO);
    run(FORMAT("m_cleanup = function() m.image = 1 %s end", code));
    sp_assert_contains(error_of_step("up"), "is not allowed in cleanup");
}

TEST(cleanup_may_not_move_create_destroy_or_animate)
{
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        assert_banned_in_cleanup(moves[i]);
    assert_banned_in_cleanup("spawn('piece')");
    assert_banned_in_cleanup("debug.place('piece', 0, 0)");
    assert_banned_in_cleanup("m:destroy()");
    assert_banned_in_cleanup("m:animate('stop')");
}

TEST(busy_one_shots_end_in_the_triggers_by_time_and_then_newest_first)
{
    play_board(HERO PIECE(a, 0, 0, "busy='true'") PIECE(b, 0, 0, "busy='true'")
                   PIECE(c, 0, 0, "busy='true'"));
    trace("lastimage moved");
    run("m_key = function() a:animate('once', 3, 1, 2) b:animate('once', 0, 0, 6) "
        "c:animate('once', 0, 0, 4) m:move('e') print(a.image) end "
        "c_lastimage = function(o) c_lastimage = nil o:animate('once', 0, 0, 3) o:move('e') end "
        "m_end_turn = function() print(a.image) end");
    step("up");
    assert_printed("3|m:moved|c:lastimage|c:moved|b:lastimage|a:lastimage|c:lastimage|1");
}

TEST(only_a_one_shot_that_is_left_alone_gets_lastimage)
{
    static const char *const cases[][2] = {
        { "", "m:lastimage" },
        { BLINK, "m:lastimage" },
        { "o:animate('loop', 0, 1)", "" },
        { "o:animate('oscillate', 0, 1)", "" },
        { "o:animate('stop')", "" },
        { "o:stop_all()", "" },
        { "o:reset()", "" },
        { "o:destroy()", "" },
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        play_board(HERO);
        trace("lastimage");
        run(FORMAT("m_key = function(o) " BLINK " %s end", cases[i][0]));
        step("up");
        assert_printed(cases[i][1]);
    }
}

TEST(a_named_animation_is_a_one_shot_unless_it_loops)
{
    heir("door", "piece",
         "<animations image='builtin:images/placeholders.png' size='16 16'>"
         "<animation name='idle' at='0 0' frames='2'/>"
         "<animation name='open' at='0 0' frames='3' loop='false'/></animations>");
    play_board("<object id='d' type='door' x='0' y='0'/>");
    trace("lastimage");
    run("d:animate('open')");
    step("up");
    assert_run("print(d.animation, d.image, d:play('idle'))", "d:lastimage|open 2 true");
    step("up");
    assert_printed("");
    sp_assert_contains(error_of_run("d:animate('opne')"), "open");
}

TEST(lastimage_may_queue_32_further_animations_in_each_turn)
{
    play_board(HERO);
    run("count = 0 m_key = function(o) " BLINK " end "
        "m_lastimage = function(o) count = count + 1 " BLINK " end");
    step("up");
    assert_run("count", "33");
    step("up");
    assert_run("count", "66");
}

TEST(nothing_moves_in_a_compatible_objects_lastimage)
{
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        play_board(HERO PIECE(a, 5, 5, ""));
        run(FORMAT("a.busy = %zu %% 2 == 0 m_key = function() a:animate('once', 0, 0) end "
                   "a_lastimage = function() m:send('#call') end "
                   "_ENV['m_#call'] = function() %s end",
                   i, moves[i]));
        step("up");
        run("a.compatible = true");
        sp_assert_contains(error_of_step("up"), "nothing may move during a compatible object's");
    }
}

TEST(a_popup_takes_the_next_key)
{
    play_board(HERO);
    trace("key end_turn");
    run("m_key = function() m_key = nil game.popup('Hello') end");
    step("up");
    g_assert_cmpstr(world()->board->popup, ==, "Hello");
    step("down");
    g_assert_null(world()->board->popup);
    assert_run("game.turn", "m:key|m:end_turn|1");
}

TEST(a_quiz_gives_the_next_key_to_its_asker_alone)
{
    play_board(HERO PIECE(q, 0, 0, ""));
    trace("key begin_turn");
    run("_ENV['q_#call'] = function() game.quiz('Which way?') end q:send('#call')");
    step("up");
    assert_printed("q:key|q:begin_turn|m:begin_turn");
    run("q.compatible = true q:send('#call')");
    step("up up");
    assert_printed("q:key|m:key|q:begin_turn|m:begin_turn");

    /* With nobody to answer to, it is a popup. */
    run("q:send('#call') q:destroy()");
    step("up");
    assert_printed("");
}

TEST(an_ignored_key_is_no_turn)
{
    play_board(HERO PIECE(q, 0, 0, ""));
    trace(ALL_PHASES);
    run("m_key = game.ignore_key q_key = game.ignore_key");
    const char *before = sp_test_keep(sp_session_hash(session()));
    step("up");
    assert_run("game.turn", "m:key|0");
    g_assert_cmpstr(sp_test_keep(sp_session_hash(session())), ==, before);

    run("_ENV['q_#call'] = function() game.quiz('Well?') end q:send('#call')");
    step("up up");
    assert_printed("q:key|q:key");
    sp_assert_contains(error_of_run("game.ignore_key()"), "only while a key event");
}

TEST(an_ignored_key_may_change_nothing)
{
    static const char *const changes[] = {
        "m:move('e') game.ignore_key()",
        "game.ignore_key() m.image = 1",
        "math.random() game.ignore_key()",
        "game.ignore_key() spawn('piece')",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        play_board(HERO);
        run(FORMAT("m_key = function() %s end", changes[i]));
        sp_assert_contains(error_of_step("up"),
                           "objects/piece.xml:7: error: game.ignore_key() was");
    }
}

TEST(a_win_or_a_loss_ends_the_turn_on_the_spot)
{
    static const char *const ways[] = {
        "game.%s()",
        "pcall(game.%s)",
        "xpcall(game.%s, function() print('caught') end)",
        "coroutine.resume(coroutine.create(game.%s))",
        "local _ <close> = setmetatable({}, {__close = function() m.image = 1 end}) game.%s()",
        "_ENV['m_#call'] = game.%s pcall(m.send, m, '#call')",
        "game.ignore_key() game.%s()",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(GString) code = g_string_new(ways[i]);

        g_string_replace(code, "%s", i % 2 == 0 ? "win" : "lose", 1);
        play_board(PIECE(a, 0, 0, "input='true'") HERO);
        trace(ALL_PHASES);
        run(FORMAT("m_key = function() %s print('went on') end", code->str));
        step("up up");
        assert_run("game.turn, m.image", "m:key|1, 0");
        g_assert_cmpint(sp_session_result(session()), ==,
                        i % 2 == 0 ? SP_RESULT_WON : SP_RESULT_LOST);
    }
}

TEST(a_win_inside_a_move_leaves_everything_where_it_is)
{
    static const char *const handlers[] = {
        "m_hit",    "t_hitby",   "t_destroy",
        "t_moving", "t_collide", "u_collideby, v_collideby = 16, game.win; _",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(handlers); i++) {
        play_board(HERO PIECE(t, 2, 1, "height='1' shovable='e' collision_layers='3'") PIECE(
            u, 3, 1, "collision_layers='1'") PIECE(v, 3, 1, "collision_layers='2'"));
        run(FORMAT("m.sharpness = %d m_key = function() m:move('e') end %s = game.win", i < 3,
                   handlers[i]));
        step("up");
        g_assert_cmpint(sp_session_result(session()), ==, SP_RESULT_WON);
        assert_stack(1, 1, "m");
        assert_stack(2, 1, "t");
        assert_stack(3, 1, "u v");
    }
}

TEST(init_and_the_console_can_win)
{
    g_assert_true(try_board("traced = ' init postinit ' m_init = game.win", 8, 8,
                            placed(PIECE(a, 0, 0, "") HERO)));
    assert_printed("m:init");
    g_assert_cmpint(sp_session_result(session()), ==, SP_RESULT_WON);

    play_board(HERO);
    assert_run("game.lose() print('went on')", "");
    assert_run("m.x", "1");
    g_assert_cmpint(sp_session_result(session()), ==, SP_RESULT_LOST);
}
