/* A damaged Def or tileset takes only its own part out of a play-test. */
#include "document/contents.h"
#include "playtest/keep.h"
#include "support/workbench.h"
#include "world/world.h"

#include <string.h>

#define BEE "<object-def format='1'><object-def id='sting'/></object-def>"

static SpWorkbench open_hive(const char *bee, const char *comb)
{
    sp_test_write("objects/bee.xml", bee);
    sp_test_write("objects/queen.xml", "<object-def format='1' prototype='bee'/>");
    sp_test_write("objects/keeper.xml",
                  "<object-def format='1'><var name='pet' type='object'/></object-def>");
    sp_test_write("tilesets/comb.xml", comb);
    return sp_workbench_open(
        "<tiles><use tileset='comb' as='c'/><row y='0'>c0</row></tiles><objects>"
        "<object id='b' type='bee' x='0' y='0'/>"
        "<object id='q' type='queen' x='0' y='0'/>"
        "<object id='s' type='bee.sting' x='0' y='0'/>"
        "<object id='r' type='ant' x='0' y='0'><reset type='bee'/></object>"
        "<object id='k' type='keeper' x='0' y='0' parent='q' pet='b'/></objects>");
}

static void rewrite_bee(const SpWorkbench *bench, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    sp_document_begin(bench->document, "Take in outside changes");
    sp_document_replace_contents(bench->document,
                                 sp_project_find_path(bench->project, "objects/bee.xml"),
                                 sp_draft_parse("objects/bee.xml", bytes));
    sp_document_commit(bench->document);
}

static const char *list_living(SpPlaytest *playtest)
{
    GString *ids = g_string_new(NULL);

    sp_playtest_catch_up(playtest);
    for (const SpObject *object = sp_playtest_world(playtest)->oldest; object != NULL;
         object = object->younger) {
        if (object->placed != NULL)
            g_string_append(ids, object->placed->placement->id);
    }
    return sp_test_keep(g_string_free(ids, FALSE));
}

static void note_lack(const SpPlayChange *change, void *data)
{
    if (change->kind == SP_PLAY_LACKING)
        g_string_append(data, change->line);
}

TEST(the_rest_of_the_level_plays_and_a_mended_def_joins_in)
{
    g_auto(SpWorkbench) bench = open_hive("<object-def", "<tileset");
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(bench.document);
    g_autoptr(GString) told = g_string_new(NULL);

    g_assert_null(sp_stage_of_level(bench.project, bench.file, NULL));
    sp_playtest_watch(playtest, note_lack, told);
    sp_playtest_start(playtest, bench.file, NULL);
    g_assert_no_error(sp_playtest_error(playtest));
    g_assert_cmpint(sp_playtest_advance(playtest, G_USEC_PER_SEC / 20), >, 0);
    g_assert_cmpstr(list_living(playtest), ==, "k");
    g_assert_cmpstr(told->str, ==,
                    "Playing without tilesets/comb.xml, which cannot be read."
                    "Playing without objects/bee.xml, which cannot be read.");

    rewrite_bee(&bench, BEE);
    g_assert_cmpstr(list_living(playtest), ==, "kbqsr");
    g_assert_no_error(sp_playtest_error(playtest));
}

TEST(keeping_such_a_run_loses_no_placement_and_no_link)
{
    g_auto(SpWorkbench) bench = open_hive("<object-def", "<tileset");
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(bench.document);
    const char *before = sp_workbench_text(bench.file);

    sp_playtest_start(playtest, bench.file, NULL);
    g_assert_cmpint(sp_playtest_stop_and_keep(playtest, NULL), ==, 0);
    g_assert_cmpstr(sp_workbench_text(bench.file), ==, before);
}

TEST(a_run_that_was_whole_waits_for_the_file_to_be_mended)
{
    g_auto(SpWorkbench) bench = open_hive(BEE, "<tileset format='1' image='a.png'/>");
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(bench.document);

    sp_playtest_start(playtest, bench.file, NULL);
    rewrite_bee(&bench, "<object-def");
    g_assert_cmpstr(list_living(playtest), ==, "bqsrk");
    sp_assert_contains(sp_playtest_error(playtest)->message, "objects/bee.xml:1");
    rewrite_bee(&bench, BEE);
    g_assert_cmpstr(list_living(playtest), ==, "bqsrk");
    g_assert_no_error(sp_playtest_error(playtest));
}

static const char *error_of_playing(const char *placements)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(placements);
    g_autoptr(GError) error = NULL;

    g_assert_null(sp_stage_of_level(bench.project, bench.file, &error));
    return sp_test_keep(g_strdup(error->message));
}

TEST(only_its_own_damaged_file_is_blamed_for_a_missing_def)
{
    const char *sting = "<objects><object id='s' type='bee.sting' x='0' y='0'/></objects>";

    sp_test_write("tilesets/bee.xml", "<tileset");
    sp_assert_contains(error_of_playing(sting), "sees no Def \"bee.sting\"");
    sp_test_write("objects/bee.xml", "<object-def");
    sp_assert_contains(error_of_playing(sting), "objects/bee.xml:1: error: ");
}
