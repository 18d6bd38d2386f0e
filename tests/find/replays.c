#include "playtest/replays.h"

#include "document/edits.h"
#include "document/levels/level_steps.h"
#include "find/monitor.h"
#include "find/replay_monitor.h"
#include "format/project_files.h"
#include "play/replays/replay_file.h"
#include "support/renaming.h"
#include "support/test.h"

#define LEVEL                                                                                      \
    "<layout format='1' width='40' height='20'><objects name='main'>"                              \
    "<object id='a' type='hero' x='64' y='64'/></objects></layout>"

/* Holding right moves the hero `pace` pixels a frame, and it wins 40 pixels on. */
static SpDocument *open_game(void)
{
    sp_test_write("game.xml", "<game format='1'><var name='score' type='int'/></game>");
    sp_test_write("objects/hero.xml",
                  "<object-def format='1' id='hero'><defaults player='1'/>"
                  "<var name='pace' type='int' default='2'/><on event='process'>"
                  "if input.held('right') then self.x = self.x + self.pace end "
                  "if self.x >= 104 then game.win() end</on></object-def>");
    sp_test_write("levels/zone/1.itm", LEVEL);
    sp_test_write("levels/other.itm", LEVEL);
    sp_test_write("replays/win.xml",
                  "<replay format='1' level='zone/1' result='won' frame='30'><keys>-*10 right*20"
                  "</keys><path every='5'>64,64 64,64 64,64 74,64 84,64</path></replay>");
    return sp_document_open(sp_test_path(""), NULL, NULL);
}

static void set_pace(SpDocument *document, const char *pace)
{
    SpProject *project = sp_document_project(document);
    const SpType *hero = sp_catalog_find_type(sp_project_catalog(project, NULL), "hero");

    sp_document_do(document, "Set pace", sp_edit_set_default(project, hero, "pace", pace));
}

static void keep_problems(SpProblems *problems, void *data)
{
    SpProblems **kept = data;

    g_clear_pointer(kept, g_ptr_array_unref);
    *kept = g_ptr_array_ref(problems);
}

static void wait_for_count(SpProblems *const *problems, guint count)
{
    while (*problems == NULL || (*problems)->len != count)
        g_main_context_iteration(NULL, TRUE);
}

TEST(an_edit_that_spoils_a_replay_is_a_problem_until_it_is_undone)
{
    g_autoptr(SpDocument) document = open_game();
    g_autoptr(GPtrArray) problems = NULL;
    SpMonitor *monitor = sp_monitor_new(document, keep_problems, (void *)&problems);

    wait_for_count(&problems, 0);
    set_pace(document, "1");
    wait_for_count(&problems, 1);
    const SpProblem *problem = problems->pdata[0];
    g_assert_cmpstr(problem->path, ==, "replays/win.xml");
    g_assert_cmpint(problem->frame, ==, 15);
    sp_assert_contains(problem->cause, "should win at frame 30, but is still playing at frame 30");

    sp_document_undo(document);
    wait_for_count(&problems, 0);
    sp_monitor_free(monitor);
}

static void count_call(void *data)
{
    ++*(int *)data;
}

static void wait_until_idle(const SpReplayMonitor *monitor)
{
    while (!sp_replay_monitor_is_idle(monitor))
        g_main_context_iteration(NULL, TRUE);
}

TEST(a_newer_edit_cancels_a_replay_and_another_levels_starts_none)
{
    g_autoptr(SpDocument) document = open_game();
    SpFile *other = sp_project_find_level(sp_document_project(document), "other");
    int verdicts = 0;

    set_pace(document, "1");
    SpReplayMonitor *monitor = sp_replay_monitor_new(document, count_call, &verdicts);
    /* The only thing to wait for is the start of the replay, which would fail. */
    while (!g_main_context_iteration(NULL, TRUE))
        continue;
    sp_document_undo(document);
    wait_until_idle(monitor);
    g_assert_cmpint(verdicts, ==, 0);

    g_assert_nonnull(sp_project_load_level(sp_document_project(document), other, NULL));
    sp_document_do(document, "Set next", sp_edit_set_level_setting(other, "next", "zone/1"));
    g_assert_true(sp_replay_monitor_is_idle(monitor));
    sp_replay_monitor_free(monitor);
}

TEST(a_stored_run_opens_as_it_was_played)
{
    g_autoptr(SpDocument) document = open_game();
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(document);
    SpProject *project = sp_document_project(document);
    SpFile *level = sp_project_find_level(project, "zone/1");
    g_auto(SpEntry) entry = { .has_position = true, .position = { 20.5, 90 } };

    sp_attributes_set(&entry.variables, "score", "7");
    sp_playtest_start(playtest, level, &(SpPlayStart){ G_MAXUINT64, &entry });
    sp_playtest_set_key(playtest, "right", true);
    for (int i = 0; i < 12; i++)
        sp_playtest_step(playtest);
    g_autofree char *hash = sp_playtest_hash(playtest);
    g_autoptr(SpReplay) run = sp_playtest_replay(playtest);
    g_autoptr(SpStage) stage = sp_stage_of_level(project, level, NULL);
    g_autoptr(SpReplay) take = sp_replay_play(run, stage, NULL);

    g_assert_true(sp_replay_judge(run, take, NULL));
    g_assert_false(sp_replays_store(document, "../out", take, stage->game, NULL));
    g_assert_true(sp_replays_store(document, "new/walk", take, stage->game, NULL));
    sp_playtest_catch_up(playtest);
    g_assert_false(sp_timeline_is_edited(sp_playtest_timeline(playtest)));

    g_autoptr(SpReplay) read = sp_replay_read(project, sp_replays_find(project, "new/walk"), NULL);
    sp_playtest_open_replay(playtest, read, 12);
    while (sp_playtest_is_seeking(playtest))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(sp_test_keep(sp_playtest_hash(playtest)), ==, hash);
}

TEST(a_replay_is_a_link_to_its_level_and_follows_its_zone)
{
    g_autoptr(SpDocument) document = open_game();
    SpProject *project = sp_document_project(document);
    g_autoptr(SpPlan) links =
        sp_plan_find_level_links(document, sp_project_find_level(project, "zone/1"));

    g_assert_cmpuint(sp_plan_changes(links)->len, ==, 1);
    g_assert_cmpstr(((SpPlanLine *)sp_plan_changes(links)->pdata[0])->path, ==, "replays/win.xml");
    g_assert_true(sp_test_rename_zone(document, "zone", "cave"));
    g_assert_cmpstr(sp_file_replay_level(sp_replays_find(project, "win")), ==, "cave/1");
}
