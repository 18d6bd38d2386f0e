/* The platformer template's own moves, rewound and edited while they last. */
#include "document/edits.h"
#include "document/edits/edit_script.h"
#include "play/replays/replay_file.h"
#include "playtest/replays.h"
#include "support/test.h"
#include "templates/templates.h"

static const char *const moves[] = { "climb", "dash", "swim", "slide" };

/* Paused at the start of the replay that wins the river. */
static SpPlaytest *open_river(void)
{
    SpFile *level = NULL;

    g_assert_true(sp_template_create("platformer", sp_test_path("game"), NULL));
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("game"), &level, NULL);
    SpProject *project = sp_document_project(document);
    g_autoptr(SpReplay) replay =
        sp_replay_read(project, sp_replays_find(project, "meadow-2-won"), NULL);
    SpPlaytest *playtest = sp_playtest_new(document);

    sp_playtest_open_replay(playtest, replay, 0);
    return playtest;
}

static const SpObject *fox(const SpPlaytest *playtest)
{
    const SpObject *object = sp_playtest_world(playtest)->oldest;

    while (object->properties.player != 1)
        object = object->younger;
    return object;
}

static void step(SpPlaytest *playtest, int frames)
{
    for (int i = 0; i < frames; i++)
        sp_playtest_step(playtest);
    g_assert_no_error(sp_playtest_error(playtest));
}

static void play_until(SpPlaytest *playtest, const char *animation)
{
    while (!g_str_equal(fox(playtest)->properties.animation, animation)) {
        g_assert_cmpint(sp_playtest_frame(playtest), <, 2000);
        g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_PLAYING);
        step(playtest, 1);
    }
}

static void seek(SpPlaytest *playtest, int64_t frame)
{
    sp_playtest_seek(playtest, frame);
    while (sp_playtest_is_seeking(playtest))
        g_main_context_iteration(NULL, TRUE);
}

TEST(each_move_goes_on_the_same_after_a_rewind_into_it)
{
    g_autoptr(SpPlaytest) playtest = open_river();

    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        play_until(playtest, moves[i]);
        int64_t start = sp_playtest_frame(playtest);
        step(playtest, 70);
        g_autofree char *later = sp_playtest_hash(playtest);

        seek(playtest, start);
        g_assert_cmpstr(fox(playtest)->properties.animation, ==, moves[i]);
        step(playtest, 70);
        g_assert_cmpstr(sp_test_keep(sp_playtest_hash(playtest)), ==, later);
    }
}

TEST(a_default_that_is_edited_under_water_holds_on_land)
{
    g_autoptr(SpPlaytest) playtest = open_river();
    SpDocument *document = sp_playtest_document(playtest);
    SpProject *project = sp_document_project(document);
    const SpType *hero = sp_catalog_find_type(sp_project_catalog(project, NULL), "hero");

    play_until(playtest, "swim");
    sp_document_do(document, "Set speed", sp_edit_set_default(project, hero, "run_speed", "3"));
    step(playtest, 1);
    g_assert_cmpfloat(fox(playtest)->properties.run_speed, <, 2);
    play_until(playtest, "jump");
    g_assert_cmpfloat(fox(playtest)->properties.run_speed, ==, 3);
}

TEST(editing_the_script_in_the_middle_of_a_dash_hands_the_fox_back)
{
    g_autoptr(SpPlaytest) playtest = open_river();
    SpDocument *document = sp_playtest_document(playtest);
    SpFile *script = sp_project_find_path(sp_document_project(document), "scripts/moves.lua");
    g_autofree char *edited = g_strconcat("local unused = 1\n", script->text, NULL);

    play_until(playtest, "dash");
    g_assert_cmpint(fox(playtest)->properties.movement, ==, SP_MOVEMENT_NONE);
    sp_document_do(document, "Edit", sp_edit_set_script(script, edited));
    step(playtest, 2);
    g_assert_cmpint(fox(playtest)->properties.movement, ==, SP_MOVEMENT_PLATFORMER);
}
