/* builtin.dialogue and pause menus, set up from forms alone. */
#include "engine/editing.h"
#include "world/board/board.h"

#define HERO "<object id='hero' type='builtin.player' movement='topdown' shot='builtin.shot'/>"
#define EAR "<object id='ear' type='ear'/>"

static void add_ear(void)
{
    def("ear", "<on event='#on'>print('on', game.paused)</on>");
}

TEST(a_player_at_the_speaker_reads_a_dialogue_page_by_page)
{
    game("", "<var name='gems' type='int' default='3'/>");
    add_ear();
    play(HERO EAR "<object id='owl' type='builtin.text' x='60'/>"
                  "<object id='d' type='builtin.dialogue' speaker='owl' name='Owl' target='ear' "
                  "open_key='up' once='true' text='Gr\xc3\xbc\xc3\x9f {gems}&#10;&#10;Bye'/>");
    step("up");
    g_assert_false(world()->paused);
    step("right*25 up*4");
    g_assert_true(world()->paused);
    g_assert_true(shows_text("Owl") && shows_text("Gr\xc3\xbc"));
    step("jump");
    g_assert_true(shows_text("Gr\xc3\xbc\xc3\x9f 3"));
    step("- jump -*5");
    g_assert_true(shows_text("Bye"));
    assert_printed("");

    guint count = world()->living_count;
    step("fire*5");
    assert_printed("on false");
    g_assert_cmpuint(world()->living_count, ==, count);
    step("up");
    g_assert_false(world()->paused);
}

TEST(a_long_text_is_wrapped_and_goes_on_to_further_pages)
{
    game("screen_width='96'", "");
    play(HERO "<object id='t' type='builtin.trigger' x='24' target='d'/>"
              "<object id='d' type='builtin.dialogue' lines='2' speed='0' "
              "text='aaaaaaaa bbbbbbbb cccccccc'/>");
    step("right*30");
    g_assert_true(shows_text("aaaaaaaa") && shows_text("bbbbbbbb") && !shows_text("cccccccc"));
    step("@5,5+click");
    g_assert_true(shows_text("cccccccc"));
    step("start -*3");
    g_assert_false(world()->paused);
}

TEST(what_a_script_says_is_queued_and_the_script_goes_on_afterwards)
{
    def("actor", "<on event='move'>find('d'):send('#say', 'One', 'Ann') find('d'):send('#say', 2) "
                 "wait() print('after')</on>");
    play("<object id='a' type='actor'/><object id='d' type='builtin.dialogue' speed='0'/>");
    step("jump*3");
    g_assert_true(shows_text("One") && shows_text("Ann"));
    step("- jump");
    g_assert_true(shows_text("2") && !shows_text("Ann"));
    assert_printed("");
    step("- jump -");
    assert_printed("after");
    assert_value("d", "said", "false");
}

TEST(on_a_board_a_dialogue_is_a_popup)
{
    def("actor", "<on event='init'>find('d'):send('#on')</on>");
    write_level("1", "mode='turns' width='4' height='4'",
                "<objects><object id='a' type='actor'/><object id='d' type='builtin.dialogue'/>"
                "<object id='m' type='builtin.pause_menu'/></objects>");
    g_assert_true(try_start("1", (SpSessionOptions){ 0 }));
    g_assert_cmpstr(world()->board->popup, ==, "Hello!");
}

TEST(start_opens_and_closes_a_pause_menu_without_choosing)
{
    play(HERO "<object id='m' type='builtin.pause_menu' items='Win = win&#10;Resume = close'/>");
    step("start*3 right*3");
    g_assert_true(shows_text("> Win <"));
    assert_value("hero", "x", "0");
    step("start*3");
    g_assert_false(world()->paused);

    guint count = world()->living_count;
    step("- start down fire*4");
    g_assert_false(world()->paused);
    g_assert_cmpuint(world()->living_count, ==, count);
    g_assert_cmpint(sp_session_result(session()), ==, SP_RESULT_PLAYING);
}

TEST(start_chooses_the_item_that_a_pause_menus_cursor_was_moved_to)
{
    play(HERO
         "<object id='m' type='builtin.pause_menu' items='Resume = close&#10;Save = save 1'/>");
    step("start down start");
    g_assert_true(shows_text("> Saved <"));
    step("up start");
    g_assert_false(world()->paused);
}

TEST(only_the_newest_panel_takes_keys_and_the_pause_lasts_until_the_last_closes)
{
    play("<object id='m' type='builtin.pause_menu' items='Help = #on&#10;B' target='d'/>"
         "<object id='d' type='builtin.dialogue' speed='0'/>");
    step("start jump down");
    g_assert_true(shows_text("Hello!") && shows_text("> Help <"));
    step("start -");
    g_assert_true(world()->paused && !shows_text("Hello!"));
    step("start");
    g_assert_false(world()->paused);
}

TEST(a_destroyed_panel_ends_its_pause_but_not_a_scripts)
{
    def("actor", "<defaults runs_paused='true'/><on event='move'>"
                 "find('a'):send('#on') find('a'):destroy() print(game.paused) game.paused = true "
                 "find('b'):send('#on') find('b'):send('#off') print(game.paused)</on>");
    play("<object id='x' type='actor'/><object id='a' type='builtin.dialogue'/>"
         "<object id='b' type='builtin.dialogue'/>");
    step("-");
    assert_printed("false|true");
}

TEST(the_mouse_selects_when_it_moves_and_chooses_with_a_click)
{
    def("ear", "<on event='#pick'>print(arg2)</on>");
    play(EAR "<object id='m' type='builtin.menu' x='100' y='50' items='A = #pick&#10;B = #pick'/>");
    step("@120,80*2");
    assert_value("m", "selected", "1");
    step("@121,80");
    assert_value("m", "selected", "2");
    step("@121,80+up -");
    assert_value("m", "selected", "1");
    step("@121,80+click*3 @20,80 click @120,51 click");
    assert_printed("B");
}

TEST(a_menu_saves_and_loads_a_slot_once_there_is_one)
{
    play("<object id='m' type='builtin.pause_menu' items='Load = load 1&#10;Save = save 1'/>");
    step("start jump");
    g_assert_cmpint(world()->result, ==, SP_RESULT_PLAYING);
    step("down jump");
    g_assert_true(shows_text("> Saved <"));
    step("up jump");
    g_assert_cmpint(world()->result, ==, SP_RESULT_LEFT);
}

TEST(a_level_with_a_space_in_its_name_is_not_taken_for_a_slot)
{
    write_level("load bay", "width='4' height='4'", "");
    play("<object id='m' type='builtin.menu' items='Go = load bay'/>");
    step("jump");
    g_assert_cmpstr(world()->next_level, ==, "load bay");
}

TEST(an_open_dialogue_takes_a_new_text_and_its_deletion_ends_the_pause)
{
    play_layers(placed("<object id='d' type='builtin.dialogue' visible='true' speed='0'/>"));
    step("-");
    edit(placed("<object id='d' type='builtin.dialogue' visible='true' speed='0' text='New'/>"));
    g_assert_true(world()->paused && shows_text("New"));
    edit(placed(""));
    step("-");
    g_assert_false(world()->paused);
}
