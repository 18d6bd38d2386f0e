/* The public library, through its header alone. */
#include "library/setpiece.h"
#include "support/test.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SetpieceError, setpiece_error_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SetpieceProject, setpiece_project_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SetpieceRun, setpiece_run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SetpieceSnapshot, setpiece_snapshot_free)

static SetpieceProject *open_game(const char *path)
{
    const char *level = "<layout format='1' width='10' height='8'><objects>"
                        "<object id='a' type='walker' x='10' y='20' friend='b'/>"
                        "<object id='b' type='stone' x='50' y='20'/></objects></layout>";

    sp_test_write("game.xml", "<game format='1'><var name='score' type='int' default='3'/>"
                              "<var name='motto' type='string' default='go on'/>"
                              "<action name='dash'/></game>");
    sp_test_write("objects/stone.xml", "<object-def format='1' id='stone'/>");
    sp_test_write("objects/walker.xml",
                  "<object-def format='1' id='walker'>\n"
                  "<var name='friend' type='object'/><var name='luck'/>\n"
                  "<on event='init'>self.luck = math.random() print('ready')</on>\n"
                  "<on event='process'>\n"
                  "if input.pressed('fire') then error('on purpose') end\n"
                  "if input.held('right') then self.x = self.x + 1 end\n"
                  "if input.held('down', 2) then self.y = self.y + 1 end\n"
                  "if input.pressed('dash') then game.vars.score = game.vars.score + 1 end\n"
                  "if input.pressed('jump') then self.friend:destroy() end\n"
                  "if input.pressed('start') then spawn('stone', {x = 7}) end\n"
                  "if input.pressed('up') then game.win() end\n"
                  "if input.pressed('down') then game.lose() end\n"
                  "if input.pressed('left') then game.go('second') end\n"
                  "</on></object-def>");
    sp_test_write("levels/first.itm", level);
    sp_test_write("levels/second.itm", level);

    SetpieceProject *project = setpiece_project_open(sp_test_path(path), NULL);
    g_assert_nonnull(project);
    return project;
}

/* The run outlives its project. */
static SetpieceRun *start(uint64_t seed, uint32_t flags)
{
    g_autoptr(SetpieceProject) project = open_game("");
    SetpieceRun *run = setpiece_run_new(project, NULL, seed, flags, NULL);

    g_assert_nonnull(run);
    return run;
}

static void step(SetpieceRun *run, const char *keys)
{
    g_autoptr(SetpieceError) error = NULL;

    if (!setpiece_run_step(run, keys, &error))
        g_error("%s", setpiece_error_message(error));
}

static double number_of(const SetpieceRun *run, const char *id, const char *name)
{
    return setpiece_object_number(run, setpiece_object_find(run, id), name);
}

TEST(keys_play_frames_and_change_what_is_read)
{
    g_autoptr(SetpieceRun) run = start(0, 0);

    step(run, "right*3 - right+2:down+dash");
    step(run, "");
    g_assert_cmpint(setpiece_run_frame(run), ==, 5);
    g_assert_cmpint(setpiece_run_turn(run), ==, -1);
    g_assert_cmpfloat(number_of(run, "a", "x"), ==, 14);
    g_assert_cmpfloat(number_of(run, "a", "y"), ==, 21);
    g_assert_cmpfloat(number_of(run, "a", "spatial"), ==, 1);
    g_assert_cmpfloat(setpiece_variable_number(run, "score"), ==, 4);
    g_assert_cmpstr(setpiece_run_action(run, 7), ==, "dash");
    g_assert_null(setpiece_run_action(run, 8));

    const char *score = setpiece_variable_text(run, "score");
    const char *motto = setpiece_variable_text(run, "motto");
    g_assert_cmpstr(score, ==, "4");
    g_assert_cmpstr(motto, ==, "go on");
    g_assert_true(isnan(setpiece_variable_number(run, "motto")));
    g_assert_true(isnan(setpiece_variable_number(run, "nothing")));
    g_assert_true(isnan(number_of(run, "a", "nothing")));
    g_assert_true(isnan(number_of(run, "nobody", "x")));
    g_assert_null(setpiece_variable_text(run, "nothing"));
    sp_assert_contains(
        setpiece_run_dump(run),
        sp_test_keep(g_strdup_printf("\"%016" G_GINT64_MODIFIER "x\"", setpiece_run_hash(run))));
}

TEST(the_seed_decides_the_run)
{
    g_autoptr(SetpieceRun) run = start(1, 0);
    g_autoptr(SetpieceRun) same = start(1, 0);
    g_autoptr(SetpieceRun) other = start(2, 0);

    g_assert_cmpuint(setpiece_run_hash(run), ==, setpiece_run_hash(same));
    g_assert_cmpfloat(number_of(run, "a", "luck"), !=, number_of(other, "a", "luck"));
}

TEST(objects_are_listed_while_they_live)
{
    g_autoptr(SetpieceRun) run = start(0, 0);
    g_autoptr(GString) listed = g_string_new(NULL);
    SetpieceObject walker = setpiece_object_find(run, "a");
    SetpieceObject stone = setpiece_object_find(run, "b");

    g_assert_cmpstr(setpiece_object_text(run, walker, "friend"), ==, "b");
    step(run, "jump - start");
    g_assert_cmpstr(setpiece_object_text(run, walker, "friend"), ==, "");
    g_assert_cmpuint(setpiece_object_find(run, "b"), ==, 0);
    g_assert_null(setpiece_object_type(run, stone));
    g_assert_null(setpiece_object_text(run, stone, "x"));
    g_assert_null(setpiece_object_id(run, UINT64_MAX));
    g_assert_cmpuint(setpiece_object_next(run, stone), ==, 0);

    for (SetpieceObject object = 0; (object = setpiece_object_next(run, object)) != 0;) {
        const char *id = setpiece_object_id(run, object);
        g_string_append_printf(listed, "%s:%s ", setpiece_object_type(run, object),
                               id != NULL ? id : "-");
    }
    g_assert_cmpstr(listed->str, ==, "walker:a builtin.camera:- stone:- ");
}

TEST(a_run_of_one_level_stops_at_its_result)
{
    const char *keys[] = { "up right*9", "down right*9", "left right*9" };
    const SetpieceResult results[] = { SETPIECE_WON, SETPIECE_LOST, SETPIECE_LEFT };

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(SetpieceRun) run = start(0, 0);

        step(run, keys[i]);
        g_assert_cmpint(setpiece_run_result(run), ==, results[i]);
        g_assert_cmpint(setpiece_run_frame(run), ==, 1);
    }
}

TEST(a_whole_game_enters_each_level_with_one_word)
{
    g_autoptr(SetpieceRun) run = start(0, SETPIECE_WHOLE_GAME);

    step(run, "dash up - right*2");
    g_assert_cmpstr(setpiece_run_level(run), ==, "second");
    g_assert_cmpint(setpiece_run_frame(run), ==, 2);
    g_assert_cmpfloat(setpiece_variable_number(run, "score"), ==, 4);
    step(run, "up");
    g_assert_cmpint(setpiece_run_result(run), ==, SETPIECE_WON);
}

TEST(a_turn_level_takes_a_key_a_turn)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("objects/hero.xml", "<object-def format='1' id='hero'><defaults input='true'/>"
                                      "<on event='key'>self:move(arg1)</on></object-def>");
    sp_test_write("levels/1.itm", "<layout format='1' width='5' height='5' mode='turns'><objects>"
                                  "<object id='h' type='hero' x='0' y='0'/></objects></layout>");
    g_autoptr(SetpieceProject) project = setpiece_project_open(sp_test_path(""), NULL);
    g_autoptr(SetpieceRun) run = setpiece_run_new(project, "1", 0, 0, NULL);

    step(run, "right*2 - down");
    g_assert_cmpint(setpiece_run_turn(run), ==, 3);
    g_assert_cmpfloat(number_of(run, "h", "x"), ==, 2);
    g_assert_cmpuint(setpiece_object_next(run, setpiece_object_next(run, 0)), ==, 0);
}

static void keep_line(const char *line, void *lines)
{
    g_string_append(lines, line);
}

TEST(a_project_lists_its_levels_and_starts_in_the_one_that_opened_it)
{
    g_autoptr(SetpieceProject) project = open_game("levels/second.itm");
    g_autoptr(GString) printed = g_string_new(NULL);

    g_assert_cmpstr(setpiece_project_level(project, 0), ==, "first");
    g_assert_cmpstr(setpiece_project_level(project, 1), ==, "second");
    g_assert_null(setpiece_project_level(project, 2));
    g_assert_null(setpiece_project_level(project, SIZE_MAX));

    setpiece_project_on_print(project, keep_line, printed);
    g_autoptr(SetpieceRun) run = setpiece_run_new(project, NULL, 0, 0, NULL);
    g_assert_cmpstr(setpiece_run_level(run), ==, "second");
    g_assert_cmpstr(printed->str, ==, "ready");
}

static void expect_error(SetpieceError **error, const char *file, int line, const char *cause)
{
    g_assert_cmpstr(setpiece_error_file(*error), ==, file);
    g_assert_cmpint(setpiece_error_line(*error), ==, line);
    sp_assert_contains(setpiece_error_cause(*error), cause);
    sp_assert_contains(setpiece_error_message(*error), cause);
    g_clear_pointer(error, setpiece_error_free);
}

TEST(errors_give_their_file_and_line)
{
    g_autoptr(SetpieceProject) project = open_game("");
    SetpieceError *error = NULL;

    g_assert_null(setpiece_project_open(sp_test_path("away"), &error));
    expect_error(&error, sp_test_path("away"), 0, "cannot open it");
    g_assert_null(setpiece_run_new(project, "secnd", 0, 0, &error));
    expect_error(&error, NULL, 0, "did you mean \"second\"");
    g_assert_null(setpiece_run_new(project, NULL, 0, 6, &error));
    expect_error(&error, NULL, 0, "flags 0x6");
    sp_test_write("levels/second.itm", "<layout format='1'\nwidth='wide' height='1'/>");
    g_assert_null(setpiece_run_new(project, "second", 0, 0, &error));
    g_assert_cmpstr(setpiece_error_file(error), ==, "levels/second.itm");
    g_clear_pointer(&error, setpiece_error_free);

    g_autoptr(SetpieceRun) run = setpiece_run_new(project, NULL, 0, 0, NULL);
    g_assert_false(setpiece_run_step(run, "right rihgt", &error));
    expect_error(&error, NULL, 0, "did you mean \"right\"");
    g_assert_cmpint(setpiece_run_frame(run), ==, 0);
    g_assert_false(setpiece_run_step(run, "fire", &error));
    sp_assert_contains(setpiece_error_message(error), "objects/walker.xml:5: error: ");
    expect_error(&error, "objects/walker.xml", 5, "on purpose");
    g_assert_cmpint(setpiece_run_result(run), ==, SETPIECE_FAILED);
    g_assert_cmpfloat(number_of(run, "a", "x"), ==, 10);
}

TEST(a_snapshot_goes_back_from_an_error_and_forward_again)
{
    g_autoptr(SetpieceRun) run = start(0, 0);
    g_autoptr(SetpieceSnapshot) early = setpiece_snapshot_new(run);

    step(run, "right*5 start jump");
    uint64_t hash = setpiece_run_hash(run);
    g_autoptr(SetpieceSnapshot) late = setpiece_snapshot_new(run);

    g_assert_false(setpiece_run_step(run, "fire", NULL));
    g_assert_true(setpiece_run_restore(run, early, NULL));
    g_assert_cmpint(setpiece_run_result(run), ==, SETPIECE_PLAYING);
    g_assert_cmpfloat(number_of(run, "b", "x"), ==, 50);
    step(run, "right*5 start jump");
    g_assert_cmpuint(setpiece_run_hash(run), ==, hash);

    g_assert_true(setpiece_run_restore(run, early, NULL));
    g_assert_true(setpiece_run_restore(run, late, NULL));
    g_assert_cmpuint(setpiece_run_hash(run), ==, hash);
}

TEST(a_snapshot_of_another_run_or_visit_is_refused)
{
    SetpieceRun *gone = start(0, SETPIECE_WHOLE_GAME);
    g_autoptr(SetpieceSnapshot) foreign = setpiece_snapshot_new(gone);
    SetpieceError *error = NULL;

    setpiece_run_free(gone);
    g_autoptr(SetpieceRun) run = start(0, SETPIECE_WHOLE_GAME);
    g_autoptr(SetpieceSnapshot) own = setpiece_snapshot_new(run);
    g_assert_false(setpiece_run_restore(run, foreign, &error));
    expect_error(&error, NULL, 0, "another run");

    step(run, "down");
    g_assert_true(setpiece_run_restore(run, own, NULL));
    step(run, "down - right");
    g_assert_false(setpiece_run_restore(run, own, NULL));
    g_assert_cmpfloat(number_of(run, "a", "x"), ==, 11);
}
