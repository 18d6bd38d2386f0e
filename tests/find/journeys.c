/* Replays that go from level to level, and runs that start in the middle of a game. */
#include "document/edits.h"
#include "find/replay_monitor.h"
#include "format/project_files.h"
#include "play/replays/replay_file.h"
#include "playtest/replays.h"
#include "playtest/setup.h"
#include "support/test.h"

#define LEVEL                                                                                      \
    "<layout format='1' width='9' height='9'><objects name='main'>"                                \
    "<object id='a' type='hero'/></objects></layout>"

/* Each press of right scores, saves, and wins the level. */
static SpDocument *open_game(void)
{
    sp_test_write("game.xml", "<game format='1'><var name='score' type='int'/>"
                              "<var name='name' type='string' default='Ann'/></game>");
    sp_test_write("objects/hero.xml",
                  "<object-def format='1' id='hero'><defaults persistent='true'/>"
                  "<var name='done' type='bool'/><on event='process'>"
                  "if input.pressed('right') then game.vars.score = game.vars.score + 1 "
                  "self.done = true game.save('auto') game.win() end</on></object-def>");
    sp_test_write("levels/1.itm", LEVEL);
    sp_test_write("levels/2.itm", LEVEL);
    sp_test_write("levels/3.itm", LEVEL);
    sp_test_write("replays/all.xml",
                  "<replay format='1' level='1' last_level='3' result='won' frame='10'>"
                  "<keys>- right*4 - right -*2 right</keys></replay>");
    return sp_document_open(sp_test_path(""), NULL, NULL);
}

static SpFile *level_named(SpDocument *document, const char *name)
{
    SpFile *file = sp_project_find_level(sp_document_project(document), name);

    sp_project_load_level(sp_document_project(document), file, NULL);
    return file;
}

static void ignore(void *data)
{
}

static const SpProblems *await_verdict(const SpReplayMonitor *monitor, SpDocument *document)
{
    while (!sp_replay_monitor_is_idle(monitor))
        g_main_context_iteration(NULL, TRUE);
    return sp_replay_monitor_verdict(monitor,
                                     sp_replays_find(sp_document_project(document), "all"));
}

static void play_to_the_win(SpPlaytest *playtest)
{
    for (int i = 0; i < 9 && sp_playtest_result(playtest) == SP_RESULT_PLAYING; i++)
        sp_playtest_step(playtest);
}

TEST(an_edit_to_a_later_level_spoils_a_replay_that_passes_through_it)
{
    g_autoptr(SpDocument) document = open_game();
    SpReplayMonitor *monitor = sp_replay_monitor_new(document, ignore, NULL);

    g_assert_null(await_verdict(monitor, document));
    sp_document_do(document, "Set next",
                   sp_edit_set_level_setting(level_named(document, "2"), "next", "1"));
    const SpProblem *problem = await_verdict(monitor, document)->pdata[0];
    sp_assert_contains(problem->cause, "win in \"3\" at frame 10, but wins in \"1\" at frame 10");
    sp_replay_monitor_free(monitor);
}

TEST(a_replay_opens_in_a_later_level_goes_on_and_is_saved_whole)
{
    g_autoptr(SpDocument) document = open_game();
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(document);
    SpProject *project = sp_document_project(document);
    g_autoptr(SpReplay) replay = sp_replay_read(project, sp_replays_find(project, "all"), NULL);

    sp_playtest_open_replay(playtest, replay, 4);
    while (sp_playtest_level(playtest) != level_named(document, "2") ||
           sp_playtest_is_seeking(playtest))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(sp_playtest_frame(playtest), ==, 1);

    /* The key that is still down from level 1 is no press. */
    play_to_the_win(playtest);
    g_assert_cmpint(sp_playtest_frame(playtest), ==, 4);
    sp_playtest_go_on(playtest);
    play_to_the_win(playtest);

    g_autoptr(SpReplay) journey = sp_playtest_journey(playtest);
    g_autoptr(SpReplay) take = sp_replay_play_in_project(journey, project);
    g_assert_true(sp_playtest_has_travelled(playtest));
    g_assert_true(sp_replay_judge(replay, journey, NULL));
    g_assert_true(sp_replay_judge(replay, take, NULL));
}

TEST(a_setup_keeps_what_a_stopped_run_made_and_passes_over_what_no_longer_fits)
{
    g_autoptr(SpDocument) document = open_game();
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(document);
    const SpGame *game = sp_catalog_game(sp_project_catalog(sp_document_project(document), NULL));
    g_auto(SpPlaySetup) setup = { 0 };

    sp_playtest_start(playtest, level_named(document, "1"), NULL);
    sp_playtest_set_key(playtest, "right", true);
    play_to_the_win(playtest);
    sp_playtest_stop(playtest);
    g_auto(SpEntry) made = sp_playtest_present_entry(playtest);
    sp_play_setup_take(&setup, &made, SP_SETUP_ALL);
    sp_attributes_set(&setup.entry.variables, "gone", "1");
    sp_attributes_set(&setup.entrances, "1", "a");
    sp_attributes_set(&setup.entrances, "2", "deleted");

    g_autoptr(GVariant) packed = g_variant_ref_sink(sp_play_setup_pack(&setup));
    g_auto(SpPlaySetup) again = sp_play_setup_unpack(packed);
    g_auto(SpEntry) entry = sp_play_setup_entry(&again, game, level_named(document, "1"));
    g_auto(GStrv) lines = sp_entry_list_differences(&entry);
    g_assert_cmpstr(sp_test_keep(g_strjoinv("; ", lines)), ==,
                    "entrance: a; score: 1; save slots: “auto”; "
                    "persistent objects: changes in 1 level");
    g_assert_null(sp_play_setup_entrance(&again, level_named(document, "2")));
    sp_attributes_set(&again.entry.variables, "score", "many");
    g_assert_null(sp_play_setup_value(&again, game, sp_game_find_variable(game, "score")));
}
