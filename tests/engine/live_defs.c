/* Edits to the Defs, the scripts and the Game Def of a running world. */
#include "engine/editing.h"

#include "world/objects/reset.h"

#include <stdio.h>

#define ONE_ANT placed("<object id='a' type='ant'/>")

TEST(a_changed_default_reaches_those_that_have_not_changed_it)
{
    def("bug", "<defaults hitpoints='2'/><var name='mood' type='string' default='calm'/>");
    heir("ant", "bug",
         "<on event='init'>if self.x == 1 then self.hitpoints = 7 self.mood = 'own' spawn('ant') "
         "end</on>");
    play_layers(placed("<object id='a' type='ant'/><object id='b' type='ant' x='1'/>"
                       "<object id='c' type='ant' hitpoints='2' mood='calm'/>"));
    SpObject *spawned = world()->youngest;

    def("bug", "<defaults hitpoints='5'/><var name='mood' type='string' default='wild'/>");
    edit(NULL);
    assert_value("a", "hitpoints", "5");
    assert_value("a", "mood", "wild");
    assert_value("b", "hitpoints", "7");
    assert_value("b", "mood", "own");
    assert_value("c", "hitpoints", "2");
    assert_value("c", "mood", "calm");
    g_assert_cmpfloat(spawned->properties.hitpoints, ==, 5);

    edit(NULL);
    sp_reset(world(), spawned);
    g_assert_cmpfloat(spawned->properties.hitpoints, ==, 5);
    g_assert_cmpstr(spawned->variables[0].text, ==, "wild");
}

TEST(variables_come_go_and_change_their_types_and_choices)
{
    def("ant", "<var name='gone' type='string' default='x'/><var name='count' type='int'/>"
               "<var name='word' type='string'/><var name='job' type='enum' choices='a b c'/>"
               "<var name='rank' type='enum' choices='a b c'/>"
               "<var name='tools' type='flags' choices='a b c'/><on event='init'>self.count = 3 "
               "self.word = 'many' self.job = 'b' self.rank = 'c' self.tools = 'a c'</on>");
    play_layers(ONE_ANT);

    def("ant", "<var name='tools' type='flags' choices='c b'/><var name='count' type='string'/>"
               "<var name='word' type='int' default='8'/><var name='fresh' type='int' default='4'/>"
               "<var name='job' type='enum' choices='a renamed c'/>"
               "<var name='rank' type='enum' choices='b c a'/><on event='process'>print(self.gone, "
               "self.count, self.word, self.job, self.rank, self.tools, self.fresh)</on>");
    edit(NULL);
    step("-");
    assert_printed("nil 3 8 renamed c c 4");
}

static void animate_ant(const char *animations)
{
    def("ant",
        FORMAT("<animations image='a.png' size='8 8' ticks='2'>%s</animations>", animations));
}

TEST(an_animation_keeps_its_place_where_it_can)
{
    animate_ant("<animation name='walk' frames='6'/>");
    play_layers(ONE_ANT);
    step("-*7");

    animate_ant("<animation name='walk' frames='8'/><animation name='rest'/>");
    edit(NULL);
    g_assert_cmpuint(object("a")->playback.frame, ==, 3);
    g_assert_cmpint(object("a")->playback.elapsed, ==, 1);

    animate_ant("<animation name='walk' frames='2'/>");
    edit(NULL);
    g_assert_cmpuint(object("a")->playback.frame, ==, 1);

    animate_ant("<animation name='rest'/>");
    edit(NULL);
    step("-");
    assert_value("a", "animation", "rest");
}

TEST(a_changed_handler_applies_through_proto_and_restarts_only_its_own_thread)
{
    static const char counter[] =
        "<on event='move'>for i = 1, 9 do print('%s' .. i) wait() end</on>"
        "<on event='process'>print('%s')</on>";

    def("bug", FORMAT(counter, "a", "old"));
    heir("ant", "bug", "<on event='process'>proto()</on><on event='move'>proto()</on>");
    play_layers(ONE_ANT);
    step("-");
    printed();

    def("bug", FORMAT(counter, "a", "new"));
    edit(NULL);
    step("-");
    const char *lines = printed();
    sp_assert_contains(lines, "a2");
    sp_assert_contains(lines, "new");

    def("bug", FORMAT(counter, "b", "new"));
    edit(NULL);
    step("-");
    sp_assert_contains(printed(), "b1");
}

TEST(a_thread_whose_lines_have_moved_runs_on_and_fails_at_the_right_line)
{
    static const char move[] = "<on event='move'>print('start') wait()\nerror('bang')</on>";

    def("ant", move);
    play_layers(ONE_ANT);
    step("-");
    def("ant", FORMAT("\n\n\n%s", move));
    edit(NULL);
    g_assert_false(try_step("-"));
    assert_printed("start");
    sp_assert_contains(last_error(), "objects/ant.xml:6:");
}

TEST(a_syntax_error_is_refused_with_its_line_and_the_game_goes_on)
{
    def("ant", "<on event='process'>print('fine')</on>");
    def("unused", "");
    play_layers(ONE_ANT);

    def("unused", "<on event='create'>\nif then</on>");
    sp_assert_contains(refused_edit(NULL), "objects/unused.xml:3:");
    def("unused", "");
    sp_test_write("scripts/tools.lua", "\n\n\nreturn return");
    sp_assert_contains(refused_edit(NULL), "scripts/tools.lua:4:");
    step("-");
    assert_printed("fine");
}

TEST(a_def_that_is_gone_takes_its_spawned_objects)
{
    def("ant", "<on event='init'>spawn('dust') self:become('moth')</on>");
    def("dust", "<on event='move'>wait(99)</on><on event='destroy'>print('ouch')</on>");
    def("moth", "");
    play_layers(ONE_ANT);
    g_assert_cmpuint(world()->living_count, ==, 3);

    g_assert_cmpint(remove(sp_test_path("objects/dust.xml")), ==, 0);
    g_assert_cmpint(remove(sp_test_path("objects/moth.xml")), ==, 0);
    edit(NULL);
    step("-");
    assert_printed("");
    g_assert_cmpuint(world()->living_count, ==, 2);
    g_assert_cmpstr(object("a")->type->id, ==, "ant");
}

static void write_words(const char *word)
{
    sp_test_write("scripts/deep/words.lua",
                  FORMAT("local M = { calls = 0 } "
                         "function M.say() M.calls = M.calls + 1 return '%s' end "
                         "function M.chant() while true do print('%s!') wait() end end return M",
                         word, word));
}

TEST(a_changed_script_reaches_all_its_users)
{
    write_words("old");
    sp_test_write("scripts/echo.lua", "local say = require('deep.words').say return { say = say }");
    def("ant", "<on event='move'>local words, echo = require 'deep.words', require 'echo' "
               "for i = 1, 9 do print(i, words.say(), echo.say(), words.calls) wait() end</on>");
    def("monk", "<on event='move'>require('deep.words').chant()</on>");
    play_layers(placed("<object id='a' type='ant'/><object id='b' type='monk'/>"));
    step("-");
    edit(NULL);
    step("-");
    assert_printed("1 old old 2|old!|2 old old 4|old!");

    write_words("new");
    edit(NULL);
    step("-");
    assert_printed("3 new new 2|new!");
}

TEST(the_game_keeps_its_variables_and_held_keys_by_name)
{
    game("", "<var name='score' type='int'/><var name='title' type='string' default='one'/>"
             "<action name='dash' keys='c'/>");
    def("ant", "<on event='init'>game.vars.score = 5</on>");
    play_layers(ONE_ANT);
    step("dash");

    game("screen_width='200'",
         "<var name='title' type='string' default='two'/><var name='score' type='number'/>"
         "<action name='duck' keys='v'/><action name='dash' keys='c'/>");
    def("ant", "<on event='process'>print(game.vars.score, game.vars.title, input.pressed('dash'), "
               "input.released('duck'), game.screen_width)</on>");
    edit(NULL);
    step("dash");
    assert_printed("5 two false false 200");
}

TEST(categories_and_screens_can_change)
{
    game("", "<category name='food'/>");
    def("ant", "<defaults category='food'/><on event='draw'>print('drawn')</on>");
    play_layers(ONE_ANT);
    uint64_t bits = object("a")->category_bits;

    game("screens='2'", "<category name='drink'/><category name='food'/>");
    edit(NULL);
    step("-");
    assert_printed("drawn|drawn");
    g_assert_cmpuint(object("a")->category_bits, ==, bits << 1);
    g_assert_nonnull(world()->cameras[1]);

    game("", "");
    edit(NULL);
    step("-");
    g_assert_null(world()->cameras[1]);
    g_assert_cmpuint(world()->living_count, ==, 2);
}
