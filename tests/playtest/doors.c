/* A game that leaves for another level while it is played. */
#include "document/edits.h"
#include "format/project_files.h"
#include "play/replays/replay_file.h"
#include "playtest/live_object.h"
#include "playtest/replays.h"
#include "support/test.h"

#include <string.h>

#define SIXTIETH 16667

/* Start leads from the hall to the yard, from there to the board, and from there back. */
static SpPlaytest *play_hall(void)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("objects/hero.xml",
                  "<object-def format='1' id='hero'><var name='to' type='level'/>"
                  "<on event='process'>if input.pressed('start') then game.go(self.to) end</on>"
                  "</object-def>");
    sp_test_write("objects/piece.xml", "<object-def format='1' id='piece'>"
                                       "<on event='key'>game.go('hall')</on></object-def>");
    sp_test_write("levels/hall.itm", "<layout format='1' width='9' height='9'><objects>"
                                     "<object id='a' type='hero' to='yard'/></objects></layout>");
    sp_test_write("levels/yard.itm", "<layout format='1' width='9' height='9'><objects>"
                                     "<object id='a' type='hero' to='board'/></objects></layout>");
    sp_test_write("levels/board.itm",
                  "<layout format='1' width='9' height='9' mode='turns'><objects>"
                  "<object id='a' type='piece' input='true'/></objects></layout>");

    SpFile *hall = NULL;
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("levels/hall.itm"), &hall, NULL);
    SpPlaytest *playtest = sp_playtest_new(document);

    sp_playtest_start(playtest, hall, NULL);
    return playtest;
}

/* The level that the game is in after some ticks. The pane tells of a held key again and again. */
static const char *level_after_holding(SpPlaytest *playtest, bool is_down)
{
    for (int tick = 0; tick < 30; tick++) {
        sp_playtest_set_key(playtest, "return", is_down);
        if (sp_playtest_wants_ticks(playtest))
            sp_playtest_advance(playtest, tick < 5 ? SIXTIETH : 1000);
    }
    return sp_playtest_level(playtest)->name;
}

TEST(a_game_carries_on_through_doors_and_a_held_key_opens_only_one)
{
    g_autoptr(SpPlaytest) playtest = play_hall();
    static const char *const levels[] = { "yard", "board", "hall" };

    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_assert_cmpstr(level_after_holding(playtest, true), ==, levels[i]);
        g_assert_cmpstr(level_after_holding(playtest, false), ==, levels[i]);
        g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_PLAYING);
    }

    SpProject *project = sp_document_project(sp_playtest_document(playtest));
    g_autoptr(SpReplay) journey = sp_playtest_journey(playtest);
    g_autoptr(SpReplay) take = sp_replay_play_in_project(journey, project);
    g_assert_true(sp_replay_judge(journey, take, NULL));

    /* Its recording passes the same doors, and stops where it ends. */
    sp_playtest_open_replay(playtest, journey, 0);
    sp_playtest_set_pace(playtest, SP_PACE_RECORDED);
    while (sp_playtest_wants_ticks(playtest))
        sp_playtest_advance(playtest, SIXTIETH);
    g_autoptr(SpReplay) again = sp_playtest_journey(playtest);
    g_assert_true(sp_replay_judge(journey, again, NULL));
}

TEST(a_door_waits_after_a_step_until_the_game_is_resumed)
{
    g_autoptr(SpPlaytest) playtest = play_hall();

    sp_playtest_set_key(playtest, "return", true);
    sp_playtest_step(playtest);
    g_assert_cmpstr(level_after_holding(playtest, false), ==, "hall");
    g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_LEFT);
    sp_playtest_set_pace(playtest, SP_PACE_LIVE);
    g_assert_cmpstr(level_after_holding(playtest, false), ==, "yard");
}

TEST(a_door_waits_for_live_values_to_be_kept)
{
    g_autoptr(SpPlaytest) playtest = play_hall();
    SpObjectKey hero = sp_object_key_of_placement("a");

    g_assert_true(sp_live_object_set(playtest, hero, "hitpoints", "9", NULL));
    g_assert_cmpstr(level_after_holding(playtest, true), ==, "hall");
    sp_playtest_go_on(playtest);
    g_assert_cmpstr(level_after_holding(playtest, true), ==, "board");
}

TEST(a_key_that_a_menu_consumed_is_no_part_of_the_next_levels_run)
{
    g_autoptr(SpPlaytest) playtest = play_hall();
    SpDocument *document = sp_playtest_document(playtest);
    SpFile *hero = sp_project_find_path(sp_document_project(document), "objects/hero.xml");
    SpElement *menu = sp_element_new("object-def");

    sp_element_set(menu, "id", "hero");
    sp_element_set(menu, "prototype", "builtin.menu");
    sp_element_set(sp_element_add(menu, "defaults"), "items", "Go = yard");
    sp_document_do(document, "Make a menu", sp_edit_replace_root(hero, menu));
    sp_playtest_start(playtest, sp_playtest_level(playtest), NULL);

    g_assert_cmpstr(level_after_holding(playtest, true), ==, "yard");
    g_assert_cmpint(sp_playtest_frame(playtest), >, 0);
    g_assert_null(strstr(sp_test_keep(sp_playtest_keys(playtest)), "start"));
}

static void seek(SpPlaytest *playtest, int64_t frame)
{
    sp_playtest_seek(playtest, frame);
    while (sp_playtest_is_seeking(playtest))
        g_main_context_iteration(NULL, TRUE);
}

/* The run swings a sword, wades, talks, changes rooms, pauses, saves and restarts on its way. */
TEST(the_way_to_a_door_rewinds_and_takes_an_edit_at_any_moment)
{
    g_autoptr(SpDocument) document =
        sp_document_open(sp_test_source_path("tests/released/format-1-games"), NULL, NULL);
    SpProject *project = sp_document_project(document);
    g_autoptr(SpReplay) replay = sp_replay_read(project, sp_replays_find(project, "hall"), NULL);
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(document);
    g_autoptr(GPtrArray) hashes = g_ptr_array_new_with_free_func(g_free);
    const int64_t end = replay->outcome.frame;
    const int stride = 15;

    sp_playtest_open_replay(playtest, replay, 0);
    for (int64_t frame = 0; frame < end; frame += stride) {
        seek(playtest, frame);
        g_ptr_array_add(hashes, sp_playtest_hash(playtest));
    }
    seek(playtest, end);
    const char *last = sp_test_keep(sp_playtest_hash(playtest));

    for (guint i = hashes->len; i-- > 0;) {
        seek(playtest, (int64_t)i * stride);
        g_assert_cmpstr(sp_test_keep(sp_playtest_hash(playtest)), ==, hashes->pdata[i]);
    }
    for (guint i = hashes->len; i-- > 0;) {
        SpFile *rat = sp_project_find_path(project, "objects/rat.xml");
        SpElement *root = sp_element_copy(rat->root);
        g_autofree char *note = g_strdup_printf("edit %u", i);

        seek(playtest, (int64_t)i * stride);
        sp_element_set(root, "note", note);
        sp_document_do(document, "Edit", sp_edit_replace_root(rat, root));
        seek(playtest, end);
        g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_LEFT);
        g_assert_cmpstr(sp_test_keep(sp_playtest_hash(playtest)), ==, last);
    }
}
