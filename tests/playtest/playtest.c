#include "playtest/playtest.h"

#include "document/edits.h"
#include "format/project_files.h"
#include "play/replays/keys.h"
#include "support/test.h"

#define SIXTIETH 16667

typedef struct {
    SpDocument *document;
    SpFile *level;
    GString *printed;
} Fixture;

static void close_fixture(Fixture *fixture)
{
    sp_document_unref(fixture->document);
    g_string_free(fixture->printed, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, close_fixture)

/* One top-down player, which runs `process` on line 3 of its Def. */
static Fixture open_fixture(int frame_rate, const char *process)
{
    Fixture fixture = { .printed = g_string_new(NULL) };
    g_autoptr(GError) error = NULL;

    sp_test_write("game.xml",
                  sp_test_keep(g_strdup_printf("<game format='1' frame_rate='%d'/>", frame_rate)));
    sp_test_write("objects/hero.xml",
                  sp_test_keep(g_strdup_printf("<object-def format='1' id='hero'>\n"
                                               "<defaults movement='topdown' player='1'/>\n"
                                               "<on event='process'>%s</on>\n"
                                               "</object-def>",
                                               process)));
    sp_test_write("levels/1.itm", "<layout format='1' width='40' height='20'><objects name='main'>"
                                  "<object id='a' type='hero' x='64' y='64'/></objects></layout>");
    fixture.document = sp_document_open(sp_test_path("levels/1.itm"), &fixture.level, &error);
    g_assert_no_error(error);
    return fixture;
}

static void note_line(const SpPlayChange *change, void *data)
{
    if (change->kind == SP_PLAY_PRINTED)
        g_string_append_printf(data, "%s;", change->line);
}

static SpPlaytest *play(const Fixture *fixture)
{
    SpPlaytest *playtest = sp_playtest_new(fixture->document);

    sp_playtest_watch(playtest, note_line, fixture->printed);
    sp_playtest_start(playtest, fixture->level, NULL);
    return playtest;
}

static void step(SpPlaytest *playtest, int frames)
{
    for (int i = 0; i < frames; i++)
        sp_playtest_step(playtest);
}

static char *hash_after_keys(const Fixture *fixture, const char *keys)
{
    g_autoptr(SpSession) session =
        sp_session_new(sp_document_project(fixture->document), fixture->level,
                       &(SpSessionOptions){ .one_level = true }, NULL);
    g_autoptr(GArray) runs = sp_keys_parse(keys, sp_session_game(session), "keys", NULL);

    g_assert_true(sp_session_start(session, NULL));
    for (guint i = 0; i < runs->len; i++) {
        SpKeyRun run = g_array_index(runs, SpKeyRun, i);

        for (int64_t frame = 0; frame < run.frames; frame++)
            g_assert_true(sp_session_step(session, run.input, NULL));
    }
    return sp_session_hash(session);
}

TEST(recorded_keys_lead_to_the_same_state)
{
    g_auto(Fixture) fixture = open_fixture(60, "self.hitpoints = 1 + math.random(100)");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    g_assert_true(sp_playtest_set_key(playtest, "right", true));
    for (int i = 0; i < 10; i++)
        sp_playtest_advance(playtest, SIXTIETH);
    step(playtest, 2);
    sp_playtest_release_keys(playtest);
    step(playtest, 3);

    const char *keys = sp_test_keep(sp_playtest_keys(playtest));
    const char *hash = sp_test_keep(sp_playtest_hash(playtest));
    g_assert_cmpstr(keys, ==, "right*12 -*3");
    g_assert_cmpstr(hash, ==, sp_test_keep(hash_after_keys(&fixture, keys)));
    g_assert_cmpstr(hash, !=, sp_test_keep(hash_after_keys(&fixture, "-*15")));
}

TEST(a_second_holds_the_games_frames_on_any_display)
{
    static const int displays[] = { 30, 60, 75, 144 };
    g_auto(Fixture) fixture = open_fixture(50, "");

    for (guint i = 0; i < G_N_ELEMENTS(displays); i++) {
        g_autoptr(SpPlaytest) playtest = play(&fixture);

        for (int tick = 0; tick < displays[i]; tick++)
            sp_playtest_advance(playtest, G_USEC_PER_SEC / displays[i]);
        g_assert_cmpint(sp_playtest_frame(playtest), ==, 50);
    }
}

TEST(a_jittering_display_still_gets_one_frame_a_tick)
{
    g_auto(Fixture) fixture = open_fixture(60, "");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    for (int tick = 0; tick < 100; tick++)
        g_assert_cmpint(sp_playtest_advance(playtest, SIXTIETH + (tick % 2 ? 900 : -900)), ==, 1);
}

TEST(a_stall_is_not_made_up_for)
{
    g_auto(Fixture) fixture = open_fixture(60, "");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    g_assert_cmpint(sp_playtest_advance(playtest, (int64_t)30 * G_USEC_PER_SEC), ==, 6);
    g_assert_cmpint(sp_playtest_advance(playtest, SIXTIETH), ==, 1);
}

TEST(a_step_pauses_and_time_then_does_nothing)
{
    g_auto(Fixture) fixture = open_fixture(60, "");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    step(playtest, 1);
    g_assert_false(sp_playtest_wants_time(playtest));
    g_assert_cmpint(sp_playtest_advance(playtest, G_USEC_PER_SEC), ==, 0);
    sp_playtest_set_pace(playtest, SP_PACE_LIVE);
    sp_playtest_advance(playtest, SIXTIETH);
    g_assert_cmpint(sp_playtest_frame(playtest), ==, 2);
}

TEST(it_plays_what_is_unsaved_and_changes_nothing)
{
    g_auto(Fixture) fixture = open_fixture(60, "print(self.hitpoints); self.x = 5");
    SpProject *project = sp_document_project(fixture.document);
    const SpType *hero = sp_catalog_find_type(sp_project_catalog(project, NULL), "hero");
    const char *on_disk = sp_test_read("objects/hero.xml");

    sp_document_do(fixture.document, "Toughen",
                   sp_edit_set_default(project, hero, "hitpoints", "7"));
    g_autoptr(SpPlaytest) playtest = play(&fixture);
    step(playtest, 2);

    g_assert_cmpstr(fixture.printed->str, ==, "7;7;");
    g_assert_cmpstr(sp_test_read("objects/hero.xml"), ==, on_disk);
    g_assert_cmpstr(sp_document_undo_name(fixture.document), ==, "Toughen");
    g_assert_cmpfloat(sp_level_find(fixture.level->level, "a")->position.x, ==, 64);
}

TEST(a_win_ends_the_run_and_its_recording)
{
    g_auto(Fixture) fixture = open_fixture(60, "if game.frame == 3 then game.win() end");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    g_assert_cmpint(sp_playtest_advance(playtest, G_USEC_PER_SEC), ==, 3);
    step(playtest, 2);
    g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_WON);
    g_assert_cmpstr(sp_test_keep(sp_playtest_keys(playtest)), ==, "-*3");
}

TEST(a_script_error_ends_the_run_with_its_place)
{
    g_auto(Fixture) fixture = open_fixture(60, "if game.frame == 2 then error('oops') end");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    step(playtest, 5);
    g_assert_cmpint(sp_playtest_result(playtest), ==, SP_RESULT_ERROR);
    sp_assert_contains(sp_playtest_error(playtest)->message, "objects/hero.xml:3");
    sp_assert_contains(sp_playtest_error(playtest)->message, "oops");
    g_assert_nonnull(sp_playtest_scene(playtest));
}

TEST(frame_0_shows_what_scripts_will_draw_and_keeps_no_trace_of_it)
{
    g_auto(Fixture) fixture =
        open_fixture(60, "</on><on event='draw'>print('drawn') draw.text('menu', 0, 0)");
    g_autoptr(SpPlaytest) playtest = play(&fixture);

    for (int visit = 0; visit < 2; visit++) {
        const SpScreen *screen = &sp_playtest_scene(playtest)->screens[0];

        g_assert_cmpuint(screen->command_count, >, 0);
        g_assert_cmpstr(screen->commands[screen->command_count - 1].text.text, ==, "menu");
        g_assert_cmpstr(fixture.printed->str, ==, visit == 0 ? "" : "drawn;");
        step(playtest, 1);
        g_assert_cmpstr(fixture.printed->str, ==, visit == 0 ? "drawn;" : "drawn;drawn;");
        sp_playtest_seek(playtest, 0);
    }
}

TEST(a_level_that_cannot_start_says_why)
{
    g_auto(Fixture) fixture = open_fixture(60, "");
    SpFile *broken = sp_file_new("levels/2.itm");

    sp_test_write("levels/2.itm", "<layout");
    sp_project_add_file(sp_document_project(fixture.document), broken);
    g_autoptr(SpPlaytest) playtest = sp_playtest_new(fixture.document);

    sp_playtest_start(playtest, broken, NULL);
    step(playtest, 1);
    sp_assert_contains(sp_playtest_error(playtest)->message, "levels/2.itm");
    g_assert_false(sp_playtest_set_key(playtest, "left", true));
    g_assert_cmpint(sp_playtest_frame(playtest), ==, 0);
}

static const char *level_text(const Fixture *fixture)
{
    g_autoptr(GBytes) bytes = sp_file_serialize(fixture->level);
    return sp_test_keep(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

TEST(a_saved_layout_is_one_undo_step)
{
    g_auto(Fixture) fixture = open_fixture(60, "if self.id then self.x = 80 "
                                               "debug.place('hero', 8, 8) debug.save_layout() end");
    g_autoptr(SpPlaytest) playtest = play(&fixture);
    const char *before = level_text(&fixture);

    sp_playtest_step(playtest);
    g_assert_no_error(sp_playtest_error(playtest));
    g_assert_cmpuint(fixture.level->level->placement_count, ==, 2);
    g_assert_cmpfloat(sp_level_find(fixture.level->level, "a")->position.x, ==, 80);
    g_assert_true(sp_document_is_unsaved(fixture.document, fixture.level));

    const char *after = level_text(&fixture);
    sp_document_undo(fixture.document);
    g_assert_cmpstr(level_text(&fixture), ==, before);
    g_assert_null(sp_document_undo_name(fixture.document));
    sp_document_redo(fixture.document);
    g_assert_cmpstr(level_text(&fixture), ==, after);
}

TEST(a_saved_layout_keeps_the_edits_made_during_play)
{
    g_auto(Fixture) fixture = open_fixture(60, "self.x = 80 debug.save_layout()");
    g_autoptr(SpPlaytest) playtest = play(&fixture);
    g_autoptr(GPtrArray) all = sp_level_list_placements(fixture.level->level);

    sp_document_do(fixture.document, "Move",
                   sp_edit_move_placements(fixture.level, all, (SpPoint){ 0, 5 }));
    for (int i = 0; i < 2; i++) {
        sp_playtest_step(playtest);
        g_assert_cmpfloat(sp_level_find(fixture.level->level, "a")->position.x, ==, 80);
        g_assert_cmpfloat(sp_level_find(fixture.level->level, "a")->position.y, ==, 69);
    }
}
