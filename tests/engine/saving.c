/* Persistent placements, messages to other levels, and save slots in memory. */
#include "engine/pieces.h"
#include "format/xml.h"
#include "play/replays/replay_file.h"
#include "play/slot_file.h"
#include "world/saves/slots.h"

#define HERO "<object id='hero' type='builtin.player' movement='topdown' x='200' y='100'/>"
#define KEPT(id, type, values) "<object id='" id "' type='" type "' persistent='true' " values "/>"
#define PLAIN(id, type, values) "<object id='" id "' type='" type "' " values "/>"
#define VARIABLES "<var name='score' type='int'/><var name='word' type='string'/>"

static void level(const char *name, const char *placements)
{
    write_level(name, "width='40' height='20'",
                FORMAT("<objects name='m'>" HERO "%s</objects>", placements));
}

/* Starts in level "a". Level "b" has only the hero unless it is given placements too. */
static void begin(const char *in_a, const char *in_b, const SpEntry *entry)
{
    game("frame_rate='1'", VARIABLES);
    def("chest", "<var name='gold' type='int' default='5'/><var name='friend' type='object'/>"
                 "<var name='note' type='string'/>" ON("#add", "self.gold = self.gold + arg1"));
    def("husk", "<var name='gold' type='int'/>");
    level("a", in_a);
    level("b", in_b);
    g_assert_true(try_start("a", (SpSessionOptions){ .entry = entry }));
}

/* Runs code that ends the level, and enters the next. */
static void leave(const char *code)
{
    run(code);
    g_assert_true(sp_session_is_leaving(session()));
    step("-");
    g_assert_cmpint(sp_session_frame(session()), ==, 0);
}

static void come_back(void)
{
    leave("game.go('b')");
    leave("game.go('a')");
}

static GBytes *bytes_of(const char *text)
{
    return g_bytes_new_static(text, strlen(text));
}

static SpEntry entry_with_slots(const char *slots)
{
    g_autoptr(GBytes) bytes = bytes_of(FORMAT("<slots>%s</slots>", slots));
    return (SpEntry){ .slots = sp_xml_parse(bytes, "slots", NULL) };
}

static const char *slot_text(const char *name)
{
    g_autoptr(SpElement) save = sp_unpack(&sp_slots_find(world(), name)->save);
    g_autoptr(GBytes) bytes = sp_slot_file_format(save);
    return sp_test_keep(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

#define assert_holds(text, part) g_assert_nonnull(strstr(text, part))
#define assert_prints(values, text) assert_run("print(" values ")", text)

TEST(a_persistent_placement_has_its_variables_and_links_before_init)
{
    heir("teller", "chest", ON("init", "print(self.gold, self.friend and self.friend.id, self.x)"));
    begin(KEPT("c", "teller", "x='7'") PLAIN("p", "chest", ""), "", NULL);
    run("local c = find('c') c.gold, c.friend, c.x = 9, find('p'), 50 "
        "find('p').gold = 1 find('p'):destroy()");
    leave("game.go('b')");
    leave("game.go('a')");
    assert_printed("9 p 7");
    assert_value("p", "gold", "5");
}

TEST(a_destroyed_placement_stays_away_with_its_family_and_hears_nothing)
{
    def("loud", TRACE("init") TRACE("destroy"));
    begin(KEPT("c", "loud", "destroy_children='true'") PLAIN("kid", "loud", "parent='c'"), "",
          NULL);
    run("find('c'):destroy()");
    leave("game.go('b')");
    leave("game.go('a', 'c')");
    assert_printed("");
    g_assert_null(object("c"));
    g_assert_null(object("kid"));
    come_back();
    g_assert_null(object("c"));
}

TEST(type_and_variables_outlast_a_reset_and_a_visit)
{
    begin(KEPT("c", "chest", "x='7' out_of_range='reset'"), "", NULL);
    run("local c = find('c') c:become('husk') c.gold, c.x = 2, 50 game.restart()");
    step("-");
    assert_prints("find('c').type, find('c').gold, find('c').x", "husk 2 7");
    come_back();
    assert_prints("find('c').type, find('c').gold, find('c').x", "husk 2 7");
}

TEST(a_loss_takes_back_the_visit_but_not_its_saves)
{
    begin(KEPT("c", "chest", "") KEPT("d", "chest", ""), "", NULL);
    run("find('c'):destroy()");
    come_back();
    leave("find('d'):destroy() game.save(1) game.lose()");
    assert_prints("find('c') ~= nil, find('d') ~= nil, game.has_save(1)", "false true true");
}

TEST(builtin_defs_come_back_as_they_were_left)
{
    begin(KEPT("gate", "builtin.gate", "") KEPT("flag", "builtin.checkpoint", "")
              KEPT("lever", "builtin.switch", "target='forgetful'")
                  PLAIN("forgetful", "builtin.gate", "out_of_range='reset'")
                      KEPT("plate", "builtin.switch", "mode='hold' target='held'")
                          KEPT("held", "builtin.gate", ""),
          "", NULL);
    run("find('gate'):send('#on') find('flag'):send('#reach') "
        "find('lever'):send('#set', true) find('plate'):send('#set', true)");
    come_back();
    assert_value("gate", "collision", "none");
    assert_value("flag", "animation", "placeholder_on");
    assert_value("lever", "animation", "placeholder_on");
    assert_value("forgetful", "open", "true");
    assert_value("plate", "on", "false");
    assert_value("held", "open", "false");
    run("game.restart()");
    step("-");
    assert_value("forgetful", "open", "true");
    assert_value("hero", "x", "0");
}

TEST(a_switch_works_a_gate_in_another_level_at_every_visit)
{
    begin(PLAIN("gate", "builtin.gate", "sound='sounds/x.wav'"),
          KEPT("lever", "builtin.switch", "target='a#gate'"), NULL);
    leave("game.go('b')");
    leave("find('lever'):send('#set', true) game.go('a')");
    assert_value("gate", "collision", "none");
    g_assert_cmpuint(world()->output.sounds.count, ==, 0);
    come_back();
    assert_value("gate", "collision", "none");
    leave("game.go('b')");
    leave("find('lever'):send('#set', false) game.go('a')");
    assert_value("gate", "collision", "solid");
}

TEST(a_persistent_receiver_gets_a_message_once_even_through_a_save)
{
    def("saver", ON("init", "game.save('early')"));
    begin("", KEPT("c", "chest", "") PLAIN("s", "saver", ""), NULL);
    leave("game.send('b#c', '#add', 10) game.send('b#gone', '#add') game.go('b')");
    assert_value("c", "gold", "15");
    leave("game.load('early')");
    assert_value("c", "gold", "15");
    leave("game.go('b')");
    assert_value("c", "gold", "15");
}

TEST(a_load_brings_back_level_place_variables_and_placements)
{
    begin(KEPT("c", "chest", ""),
          PLAIN("door", "builtin.text", "x='64'") PLAIN("flag", "builtin.checkpoint", "x='128'"),
          NULL);
    leave("find('c').gold = 1 game.vars.score = 3 game.go('b', 'door')");

    const char *entered_at = value("hero", "x");
    assert_prints("game.save('door')", "true");
    run("game.checkpoint = find('flag') game.vars.score = 4 game.save(2)");
    leave("game.new_game()");
    assert_prints("game.level, game.vars.score, find('c').gold", "a 0 5");
    assert_prints("game.peek_save(4 / 2).level, game.peek_save(2).vars.score", "b 4");

    leave("game.load('door')");
    assert_prints("game.level, game.vars.score, game.checkpoint", "b 3 nil");
    assert_value("hero", "x", entered_at);
    leave("game.load(2)");
    assert_prints("game.checkpoint.id, game.player().x", "flag 128");
    leave("game.go('a')");
    assert_prints("game.vars.score, find('c').gold", "4 1");
    assert_prints("game.load_vars('door'), game.vars.score, game.level", "true 3 a");
}

TEST(a_save_on_winning_goes_on_in_the_next_level)
{
    def("saver", ON("won", "game.save(1)"));
    begin(PLAIN("s", "saver", ""), "", NULL);
    leave("game.win()");
    assert_prints("game.peek_save(1).level", "b");
}

TEST(a_slot_of_an_older_game_loads_and_keeps_what_is_unknown)
{
    g_auto(SpEntry) entry = entry_with_slots(
        "<slot name='old'><save level='a' checkpoint='lost' entrance='lost' mood='fine'>"
        "<vars score='2.6' relic='yes'/><level name='attic'><object id='x' "
        "destroyed='true'/></level>"
        "<level name='a'><object id='lost' destroyed='true'/><object id='plain' destroyed='true'/>"
        "<object id='c' type='nothing'><vars gold='lots' note='hi' rust='3'/></object></level>"
        "<medals count='2'/></save></slot>"
        "<slot name='far'><save level='attic' entrance='c'><vars score='8'/></save></slot>");

    begin(KEPT("c", "chest", "") PLAIN("plain", "chest", ""), "", &entry);
    leave("game.load('old')");
    assert_prints(
        "game.vars.score, find('c').gold, find('c').note, find('plain').id, game.player().x",
        "3 5 hi plain 200");
    come_back();
    run("game.save('old')");

    const char *const kept[] = { "mood=\"fine\"", "relic=\"yes\"", "\"attic\"",       "id=\"lost\"",
                                 "rust=\"3\"",    "<medals",       "type=\"nothing\"" };
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_holds(slot_text("old"), kept[i]);
    leave("game.load('far')");
    assert_prints("game.level, game.vars.score, game.player().x", "a 8 200");
}

TEST(an_unusable_slot_says_why_and_refuses_until_it_is_erased)
{
    g_auto(SpEntry) entry = entry_with_slots("<slot name='1' problem='is damaged'/>");

    begin("", "", &entry);
    assert_prints("game.has_save(1)", "false The save \"1\" is damaged.");
    assert_prints("game.has_save(2)", "false");
    assert_prints("game.load(2)", "false The save \"2\" is empty.");
    g_assert_cmpuint(world()->progress->complaints, ==, 0);
    come_back();
    assert_prints("game.load(1)", "false The save \"1\" is damaged.");
    assert_prints("game.save(1)", "false The save \"1\" is damaged.");
    g_assert_cmpuint(world()->progress->complaints, ==, 2);
    assert_prints("game.erase_save(1), game.save(1), game.has_save(1)", "nil true true");
}

TEST(slots_are_bounded_in_name_number_and_size)
{
    GString *chests = g_string_new(NULL);
    for (int i = 0; i < 80; i++)
        g_string_append_printf(chests, KEPT("c%d", "chest", ""), i);
    begin(sp_test_keep(g_string_free(chests, FALSE)), "", NULL);

    const char *const names[] = { "'../x'", "'a/b'", "''", "'.'", "1.5", "('x'):rep(41)" };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        assert_holds(error_of_run(FORMAT("game.save(%s)", names[i])), "cannot name a slot");
    run("for slot = 1, 64 do assert(game.save(slot)) end");
    assert_prints("game.save(65)", "false The save \"65\" would be one too many.");
    run("for _, chest in ipairs(objects('chest')) do chest.note = ('x'):rep(60000) end");
    assert_prints("game.save(1)", "false The save \"1\" would be too large.");
    assert_prints("game.has_save(1)", "true");
}

TEST(any_string_survives_the_file)
{
    begin("", "", NULL);
    run("game.vars.word = ' <\\1\\xff\\xc3\\n\\t\\u{f701}\\u{ffff}é ' game.save(1)");

    g_autoptr(GBytes) bytes = bytes_of(slot_text("1"));
    const char *problem = NULL;
    g_autoptr(SpElement) read = sp_slot_file_parse(bytes, "1.xml", &problem, NULL);
    g_assert_cmpstr(sp_element_get(sp_element_find(read, "vars", NULL, NULL), "word"), ==,
                    world()->variables[1].text);
}

TEST(rewinding_past_a_save_takes_it_back)
{
    def("saver", ON("process", "if game.frame == 3 then game.save(1) end"));
    begin(PLAIN("s", "saver", "out_of_range='stay_active'"), "", NULL);

    g_autoptr(SpTimeline) timeline = sp_timeline_new(session(), 1 << 24, (SpTimelineListener){ 0 });
    for (int i = 0; i < 5; i++)
        g_assert_true(sp_timeline_step(timeline, (SpInput){ 0 }, NULL));
    g_assert_true(sp_timeline_seek(timeline, 2, NULL));
    g_assert_null(sp_slots_find(world(), "1"));
    g_assert_true(sp_timeline_seek(timeline, 4, NULL));
    g_assert_nonnull(sp_slots_find(world(), "1"));
}

TEST(a_live_edit_keeps_progress_and_slots)
{
    def("chest", "<var name='gold' type='int'/>");
    play_layers(placed(PLAIN("c", "chest", "")));
    run("find('c').gold = 4 game.save(1)");
    def("chest", "<var name='first' type='string'/><var name='gold' type='int'/>");
    edit(placed(KEPT("c", "chest", "")));
    assert_prints("game.has_save(1), game.save(2)", "true true");
    assert_holds(slot_text("2"), "gold=\"4\"");
}

TEST(a_board_starts_without_what_was_destroyed)
{
    game("frame_rate='1'", "");
    def("gem", "<var name='shine' type='int'/>");
    write_level("a", "mode='turns' width='4' height='4'",
                "<objects name='m'>" KEPT("g", "gem", "x='1'") KEPT("h", "gem", "x='1'")
                    PLAIN("p", "builtin.pusher", "") "</objects>");
    g_assert_true(try_start("a", (SpSessionOptions){ 0 }));
    run("find('g'):destroy() find('h').shine = 2 game.save(1)");
    leave("game.load(1)");
    assert_stack(1, 0, "h");
    assert_value("h", "shine", "2");
    step("right");
    assert_value("p", "x", "1");
}

TEST(a_saved_game_variable_keeps_to_the_level_of_its_object)
{
    game("frame_rate='1'", "<var name='home' type='object'/>");
    level("a", PLAIN("bed", "builtin.text", "x='1'"));
    level("b", PLAIN("bed", "builtin.text", "x='2'"));
    g_assert_true(try_start("a", (SpSessionOptions){ 0 }));

    leave("game.vars.home = find('bed') game.save('here') game.go('b') game.save('there')");
    leave("game.load('there')");
    assert_prints("game.level, game.link(game.vars, 'home')", "b a#bed");
    leave("game.load('here')");
    assert_prints("game.level, game.vars.home.x", "a 1");
}
