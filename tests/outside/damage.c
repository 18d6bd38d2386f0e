/* One bad file is one problem, is never overwritten, and comes back when it is mended. */
#include "document/levels/level_steps.h"
#include "format/project_files.h"
#include "outside/intake.h"
#include "play/project_check.h"
#include "support/renaming.h"
#include "support/workbench.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Each is used by others, in as many ways as it can be. */
static const struct {
    const char *path, *text;
} files[] = {
    { "game.xml", "<game format='1' start='1' max_objects='50'>\n<category name='food'/>"
                  "<action name='wave' keys='w'/><var name='score' type='int'/></game>" },
    { "objects/being.xml", "<object-def format='1'>\n<defaults player='1' box='0 0 4 4'/>"
                           "<var name='life' type='int'/><object-def id='egg'/>"
                           "<animations image='a.png'><animation name='idle' rect='0 0 4 4'/>"
                           "</animations></object-def>" },
    { "objects/ant.xml",
      "<object-def format='1' prototype='being'>\n<defaults life='2' "
      "animation='idle' category='food' tile='moss 0'/>"
      "<var name='life' default='5'/><animations><animation name='run' at='0 0'/></animations>"
      "<tiles width='1' height='1'><use tileset='moss' as='a'/><row y='0'>a0</row></tiles>"
      "</object-def>" },
    { "objects/hero.xml", "<object-def format='1'>\n<defaults player='1'/></object-def>" },
    { "tilesets/moss.xml", "<tileset format='1' image='a.png'>\n</tileset>" },
    { "levels/1.itm", "<layout format='1' width='2' height='1'>\n<tiles name='t'>"
                      "<use tileset='moss' as='a'/><row y='0'>a0 a1</row></tiles><objects name='o'>"
                      "<object id='a' type='ant' x='0' y='0' life='3' animation='idle'/>"
                      "<object id='e' type='being.egg' x='0' y='0'/></objects></layout>" },
    { "levels/2.itm", "<layout format='1' width='2' height='1' next='1'>\n<objects name='o'>"
                      "<object id='h' type='hero' x='0' y='0'/></objects></layout>" },
    { "prefabs/pair.xml", "<layout format='1' width='1' height='1'>\n<objects name='o'>"
                          "<object id='a' type='ant' x='0' y='0'/></objects></layout>" },
    { "replays/run.xml", "<replay format='1' level='1' result='playing' frame='1'>\n"
                         "<vars score='1'/><keys>wave</keys></replay>" },
    { "scripts/tools.lua", "return {\n  answer = function() return 42 end }" },
};

typedef enum {
    TRUNCATED,
    EMPTY,
    BINARY,
    MARKERS,
    NEWER,
    UNREADABLE,
    WAYS
} Way;

/* False if a file of its kind cannot be damaged in that way. */
static bool damage(const char *path, const char *text, Way way)
{
    g_autoptr(GString) bad = g_string_new(text);

    if (g_str_has_suffix(path, ".lua") && (way == EMPTY || way == NEWER))
        return false;
    g_assert_cmpint(g_remove(sp_test_path(path)), ==, 0);
    if (way == UNREADABLE)
        return symlink("nowhere", sp_test_path(path)) == 0;
    if (way == TRUNCATED || way == EMPTY)
        g_string_truncate(bad, way == EMPTY ? 0 : bad->len - 4);
    else if (way == BINARY)
        g_string_prepend_len(bad, "\x89PNG\r\n\0\1", 8);
    else if (way == MARKERS)
        g_string_replace(bad, "\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> other\n", 1);
    else
        g_string_replace(bad, "format='1'", "format='99'", 1);
    return g_file_set_contents_full(sp_test_path(path), bad->str, (gssize)bad->len,
                                    G_FILE_SET_CONTENTS_NONE, 0644, NULL);
}

static SpDocument *open_project(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        sp_test_write(files[i].path, files[i].text);
    sp_test_write_image("a.png");
    return sp_document_open(sp_test_path(""), NULL, NULL);
}

/* With no `path`, there must be none. */
static void expect_problem(SpDocument *document, const char *path, bool has_line)
{
    g_autoptr(SpRescan) rescan = sp_rescan_new(document, NULL);

    sp_rescan_run(rescan);
    sp_intake_free(sp_intake_new(document, rescan));
    g_assert_false(sp_document_is_unsaved(document, NULL));

    g_autoptr(GPtrArray) problems = sp_project_check(sp_document_project(document), NULL);
    for (guint i = 0; i < problems->len; i++) {
        const SpProblem *problem = problems->pdata[i];
        g_test_message("%s", sp_test_keep(sp_problem_format(problem)));
    }
    g_assert_cmpuint(problems->len, ==, path != NULL);
    if (path != NULL) {
        const SpProblem *problem = problems->pdata[0];
        g_assert_cmpstr(problem->path, ==, path);
        g_assert_true(!has_line || problem->line > 0);
    }
}

TEST(any_damage_to_any_file_is_one_problem_until_it_is_mended)
{
    g_autoptr(SpDocument) document = open_project();

    expect_problem(document, NULL, false);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        for (Way way = 0; way < WAYS; way++) {
            if (!damage(files[i].path, files[i].text, way))
                continue;
            expect_problem(document, files[i].path, way != UNREADABLE);
            g_assert_cmpint(g_remove(sp_test_path(files[i].path)), ==, 0);
            sp_test_write(files[i].path, files[i].text);
            expect_problem(document, NULL, false);
        }
    }
}

TEST(a_missing_game_def_is_a_damaged_one)
{
    g_autoptr(SpDocument) document = open_project();

    g_assert_cmpint(g_remove(sp_test_path("game.xml")), ==, 0);
    expect_problem(document, "game.xml", false);
}

TEST(the_rest_is_saved_around_a_damaged_level_whose_name_stays_taken)
{
    g_autoptr(SpDocument) document = open_project();
    SpProject *project = sp_document_project(document);

    g_assert_true(damage("levels/2.itm", files[6].text, MARKERS));
    const char *damaged = sp_test_read("levels/2.itm");
    expect_problem(document, "levels/2.itm", true);

    SpFile *whole = sp_project_find_level(project, "1");
    g_assert_null(sp_levels_add(document, "2", sp_level_new(1, 1), NULL));
    g_assert_null(sp_levels_duplicate(document, whole, "2", NULL));
    g_assert_false(sp_test_rename_level(document, sp_project_find_level(project, "2"), "3"));
    g_assert_nonnull(sp_levels_duplicate(document, whole, "first", NULL));
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(sp_test_read("levels/first.itm"), "being.egg");
    g_assert_cmpstr(sp_test_read("levels/2.itm"), ==, damaged);
}
