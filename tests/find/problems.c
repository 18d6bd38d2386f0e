#include "find/fixes.h"
#include "find/monitor.h"
#include "play/project_check.h"
#include "support/workbench.h"

#define WALL "<tiles><use tileset='wall' as='w'/><row y='2'>w0 w0 w0 w0</row></tiles>"
#define OBJECTS(objects) "<objects>" objects "</objects>"

static SpWorkbench open_level(const char *layers)
{
    sp_test_write_image("moss.png");
    sp_test_write_image("rock.png");
    sp_test_write("tilesets/wall.xml", "<tileset format='1' id='wall' image='rock.png'><tile "
                                       "number='0' collision='solid'/></tileset>");
    return sp_workbench_open(layers);
}

static guint count_problems(const char *layers)
{
    g_auto(SpWorkbench) bench = open_level(layers);
    g_autoptr(GPtrArray) problems = sp_project_check(bench.project, NULL);

    return problems->len;
}

/* The fix of the first problem leaves none, and is one step. Returns the project's text with it. */
static const char *fix_project(const SpWorkbench *bench, const char *title, const char *choice)
{
    g_autoptr(GPtrArray) problems = sp_project_check(bench->project, NULL);
    g_assert_cmpuint(problems->len, >, 0);
    g_autoptr(GPtrArray) fixes = sp_fixes_offer(bench->project, problems->pdata[0]);
    const char *before = sp_workbench_all_text(bench->project);
    const SpFix *chosen = NULL;

    for (guint i = 0; i < fixes->len; i++) {
        if (g_str_equal(((const SpFix *)fixes->pdata[i])->title, title))
            chosen = fixes->pdata[i];
    }
    g_assert_nonnull(chosen);
    g_assert_true(choice == NULL ||
                  g_ptr_array_find_with_equal_func(chosen->choices, choice, g_str_equal, NULL));
    g_assert_true(sp_fix_apply(bench->document, problems->pdata[0], chosen, choice, NULL));

    g_autoptr(GPtrArray) left = sp_project_check(bench->project, NULL);
    const char *after = sp_workbench_all_text(bench->project);
    g_assert_cmpstr(left->len > 0 ? ((SpProblem *)left->pdata[0])->cause : NULL, ==, NULL);
    sp_document_undo(bench->document);
    g_assert_cmpstr(sp_workbench_all_text(bench->project), ==, before);
    return after;
}

static const char *fix(const char *layers, const char *title, const char *choice)
{
    g_auto(SpWorkbench) bench = open_level(layers);

    return fix_project(&bench, title, choice);
}

TEST(a_missing_def_is_created_or_replaced_throughout_the_level)
{
    const char *level =
        OBJECTS("<object id='a' type='crat' x='0' y='0'/><object id='b' type='crat' x='0' y='0'/>");

    sp_assert_contains(fix(level, "Create the Def", NULL), "objects/crat.xml");
    sp_assert_contains(fix(level, "Use crate", NULL), "id=\"b\" type=\"crate\"");
    sp_assert_contains(fix(level, "Replace the Def", "ant"), "id=\"b\" type=\"ant\"");
}

TEST(a_missing_tileset_or_image_is_replaced)
{
    sp_assert_contains(fix("<tiles><use tileset='gone' as='g'/><row y='0'>g5</row></tiles>" OBJECTS(
                               "<object id='a' type='ant' x='0' y='0' tile='gone 4'/>"),
                           "Replace the tileset", "rock"),
                       "tile=\"rock 4\"");
    sp_assert_contains(fix("<image image='sky.png'/>", "Choose the file", "moss.png"),
                       "<image image=\"moss.png\"");
    sp_test_write("tilesets/sand.xml", "<tileset format='1' id='sand' image='sand.png'/>");
    sp_assert_contains(fix("", "Choose the file", "moss.png"), "id=\"sand\" image=\"moss.png\"");
}

TEST(wrong_values_links_and_ids_are_mended)
{
    fix(OBJECTS("<object id='a' type='ant' x='0' y='0'><reset parent='gone'/></object>"),
        "Clear the link", NULL);
    fix(OBJECTS("<object id='a' type='ant' x='0' y='0' parent='a'/>"), "Clear the link", NULL);
    fix(OBJECTS("<object id='a' type='crate' x='0' y='0' weight='heavy'/>"), "Remove the value",
        NULL);
    sp_assert_contains(
        fix(OBJECTS(
                "<object id='a' type='ant' x='0' y='0'/><object id='a' type='crate' x='0' y='0'/>"),
            "Give it a new id", NULL),
        "id=\"a\" type=\"ant\"");
}

TEST(only_what_walls_stop_is_inside_one)
{
    g_assert_cmpuint(
        count_problems(WALL OBJECTS(
            "<object id='a' type='ant' x='20' y='36'/>"
            "<object id='b' type='ant' x='20' y='32' movement='floor'/>"
            "<object id='c' type='ant' x='20' y='36' movement='floor' solid_plane='2'/>"
            "<object id='d' type='ant' x='-99' y='0' spatial='false'/>")),
        ==, 0);
    sp_assert_contains(
        fix(WALL OBJECTS("<object id='a' type='ant' x='20' y='36' movement='floor'/>"),
            "Move to the nearest free place", NULL),
        "x=\"20\" y=\"32\"");
}

TEST(what_is_outside_is_moved_inside_or_deleted)
{
    const char *level = OBJECTS("<object id='a' type='crate' x='9000' y='50'/>");

    sp_assert_contains(fix(level, "Move inside", NULL), "x=\"1264\" y=\"50\"");
    fix(level, "Delete the object", NULL);
}

TEST(a_level_needs_a_player_unless_it_has_a_menu_or_spawns_one)
{
    sp_assert_contains(
        fix(OBJECTS("<object id='a' type='builtin.pickup' x='0' y='0'/>"), "Place a player", NULL),
        "type=\"builtin.player\"");
    sp_test_write("objects/hero.xml",
                  "<object-def format='1' id='hero' prototype='builtin.player'/>");
    sp_test_write(
        "objects/door.xml",
        "<object-def format='1' id='door'><on event='init'>spawn('hero')</on></object-def>");
    sp_assert_contains(fix("", "Place a player", NULL), "type=\"hero\"");
    g_assert_cmpuint(count_problems(OBJECTS("<object id='a' type='builtin.menu' x='0' y='0'/>")),
                     ==, 0);
    g_assert_cmpuint(
        count_problems(OBJECTS("<object id='a' type='builtin.pause_menu' x='0' y='0'/>")), ==, 1);
    g_assert_cmpuint(count_problems(OBJECTS("<object id='a' type='door' x='0' y='0'/>")), ==, 0);
    g_assert_cmpuint(
        count_problems(OBJECTS("<object id='a' type='builtin.spawner' x='0' y='0' what='hero'/>")),
        ==, 0);
}

TEST(max_objects_is_raised_with_room_to_spare)
{
    g_auto(SpWorkbench) bench = open_level(
        OBJECTS("<object id='a' type='ant' x='0' y='0'/><object id='b' type='ant' x='0' y='0'/>"));
    SpFile *game = sp_project_game_file(bench.project);

    sp_element_set(game->root, "max_objects", "2");
    sp_project_invalidate(bench.project);
    sp_assert_contains(fix_project(&bench, "Raise max_objects", NULL), "max_objects=\"8\"");
}

static void keep_problems(SpProblems *problems, void *data)
{
    *(SpProblems **)data = g_ptr_array_ref(problems);
}

static SpProblems *next_report(SpProblems **reported)
{
    while (*reported == NULL)
        g_main_context_iteration(NULL, true);
    return g_steal_pointer(reported);
}

TEST(the_monitor_lists_everything_and_checks_only_what_changed_again)
{
    g_autoptr(GString) big = g_string_new("<layout format='1' width='4' height='4'><objects>");

    for (int i = 0; i < 1500; i++)
        g_string_append_printf(big, "<object id='o%d' type='ant' x='999' y='0'/>", i);
    sp_test_write("levels/2.itm", g_string_append(big, "</objects></layout>")->str);
    sp_test_write("levels/cave/objects/bat.xml",
                  "<object-def format='1' id='bat' prototype='gone'/>");
    g_auto(SpWorkbench) bench = open_level(OBJECTS("<object id='a' type='ant' x='0' y='0'/>"));
    g_autoptr(GPtrArray) moved = sp_workbench_placements(&bench, "a");
    SpProblems *reported = NULL;
    SpMonitor *monitor = sp_monitor_new(bench.document, keep_problems, &reported);
    g_autoptr(GPtrArray) first = next_report(&reported);

    g_assert_cmpuint(first->len, >, 1500);
    g_assert_cmpstr(((SpProblem *)first->pdata[0])->path, ==, "levels/cave/objects/bat.xml");
    sp_document_do(bench.document, "Move",
                   sp_edit_move_placements(bench.file, moved, (SpPoint){ -99, 0 }));

    g_autoptr(GPtrArray) second = next_report(&reported);
    g_assert_cmpuint(second->len, ==, first->len + 1);
    g_assert_true(second->pdata[second->len - 1] == first->pdata[first->len - 1]);

    sp_test_write("moss.png", "no longer an image");
    sp_monitor_check_again(monitor);
    g_autoptr(GPtrArray) third = next_report(&reported);
    g_assert_cmpuint(third->len, ==, second->len + 1);
    sp_monitor_free(monitor);
}
