#include "fixture.h"

/* `layers` start on line 1. */
static SpProblems *check_level(SpProject *project, const char *layers)
{
    g_autofree char *text =
        g_strdup_printf("<layout format='1' width='4' height='4'>%s</layout>", layers);
    SpProblems *problems = sp_problems_new();

    sp_check_level(project, project_add(project, "levels/one.itm", text), problems);
    return problems;
}

TEST(a_sound_level_has_no_problems)
{
    g_autoptr(SpProject) project = project_new();
    project_add_def(project, "door", "",
                    "<var name='key' type='object'/><var name='to' type='level'/>");
    g_autoptr(GPtrArray) problems = check_level(
        project, "<tiles name='t'><use tileset='unused' as='a'/></tiles><objects name='o'>"
                 "<object id='a' type='door' x='0' y='0' key='b' to='one' category='nme'/>"
                 "<object id='b' type='door' x='0' y='0' key='a' parent='a'>"
                 "<reset x='5' parent='none'/></object></objects>");

    g_assert_cmpstr(problems_text(problems), ==, "");
}

TEST(each_fault_of_a_placement_is_named_with_its_line_and_id)
{
    g_autoptr(SpProject) project = project_new();
    project_add_def(project, "ant", "", "<var name='anger' max='4'/>");
    project_add_def(project, "shot", "", "<defaults saved='false'/>");
    project_add(project, "levels/cave/objects/bat.xml", "<object-def format='1' id='bat'/>");
    g_autoptr(GPtrArray) problems =
        check_level(project, "<objects name='o'>"
                             "\n<object id='a' type='ant' x='0' y='0' anger='5' angr='1'/>"
                             "\n<object id='a' type='atn' x='0' y='0'/>"
                             "\n<object id='b' type='shot' x='0' y='0' parent='gone'/>"
                             "\n<object id='c' type='bat' x='0' y='0'/>"
                             "\n<object id='d' type='ant' x='0' y='0' affects='playr'>"
                             "<reset x='1,5' animation='fly'/></object></objects>");
    const char *text = problems_text(problems);
    const SpProblem *last = problems->pdata[problems->len - 1];

    sp_assert_contains(text, "levels/one.itm:2: error: anger=\"5\" is too large");
    sp_assert_contains(text, ":2: warning: ant has no property or variable \"angr\"");
    sp_assert_contains(text, ":3: error: the id \"a\" is used on both line 2 and line 3");
    sp_assert_contains(text, ":3: error: there is no Def \"atn\"; did you mean \"ant\"?");
    sp_assert_contains(text, ":4: warning: shot has saved=\"false\"");
    sp_assert_contains(text, ":4: error: parent=\"gone\" names no object");
    sp_assert_contains(text, ":5: error: the Def \"bat\" is in levels/cave/objects/bat.xml");
    sp_assert_contains(text, ":6: warning: the category \"playr\" is not declared");
    sp_assert_contains(text, ":6: error: x=\"1,5\" has a comma");
    sp_assert_contains(text, ":6: warning: ant has no animation \"fly\"");
    g_assert_cmpstr(last->placement, ==, "d");
}

TEST(a_cycle_of_parents_is_reported_once)
{
    g_autoptr(SpProject) project = project_new();
    project_add_def(project, "ant", "", "");
    g_autoptr(GPtrArray) problems =
        check_level(project, "<objects name='o'><object id='a' type='ant' x='0' y='0' parent='b'/>"
                             "<object id='b' type='ant' x='0' y='0' parent='c'/>"
                             "<object id='c' type='ant' x='0' y='0' parent='b'/></objects>");

    g_assert_cmpuint(problems->len, ==, 1);
    sp_assert_contains(problems_text(problems), "parents form a cycle: b -> c -> b;");
}

static const char *check_two_placements(const char *second_type)
{
    g_autoptr(SpProject) project = project_new();
    g_autofree char *layer =
        g_strdup_printf("<objects name='o'><object id='a' type='ant' x='0' y='0'/>"
                        "<object id='b' type='%s' x='0' y='0'/></objects>",
                        second_type);

    project_add(project, "game.xml", "<game format='1' max_objects='2'/>");
    project_add_def(project, "ant", "", "");
    project_add_def(project, "builtin.camera", "", "");
    g_autoptr(GPtrArray) problems = check_level(project, layer);
    return problems_text(problems);
}

TEST(max_objects_counts_the_camera_once)
{
    sp_assert_contains(check_two_placements("ant"), "has 3 objects, cameras included");
    g_assert_cmpstr(check_two_placements("builtin.camera"), ==, "");
}

TEST(a_layer_names_the_tileset_or_image_that_it_misses)
{
    g_autoptr(SpProject) project = project_new();
    g_autoptr(GPtrArray) problems = check_level(
        project, "\n<tiles name='t'><use tileset='moss' as='a'/><row y='0'>a0 a1</row></tiles>"
                 "\n<image name='sky' image='images/sky.png'/>");

    g_assert_cmpuint(problems->len, ==, 2);
    sp_assert_contains(problems_text(problems), ":2: error: there is no tileset \"moss\"");
    sp_assert_contains(problems_text(problems), ":3: error: there is no file \"images/sky.png\"");
}

TEST(a_missing_reference_is_reported_where_it_is_written)
{
    g_autoptr(SpProject) project = project_new();
    g_autoptr(GPtrArray) problems = sp_problems_new();

    sp_test_write_image("images/there.png");
    project_add(project, "game.xml", "<game format='1' start='nowhere'/>");
    project_add(project, "tilesets/moss.xml", "<tileset format='1' image='../moss.png'/>");
    project_add_def(project, "ant", "",
                    "\n<var name='drops' type='type' default='coin'/>"
                    "\n<animations image='images/there.png'><animation name='a'/>"
                    "\n<animation name='b' image='images/gone.png'/></animations>");
    project_add_def(project, "heir", "prototype='ant'", "");
    sp_check_references(project, sp_project_catalog(project, NULL), problems);
    const char *text = problems_text(problems);

    sp_assert_contains(text, "game.xml:1: error: there is no level \"nowhere\"");
    sp_assert_contains(text, "ant.xml:2: error: there is no Def \"coin\"");
    sp_assert_contains(text, "ant.xml:4: error: there is no file \"images/gone.png\"");
    sp_assert_contains(text, "tilesets/moss.xml:1: error: ");
    g_assert_cmpuint(problems->len, ==, 4);
}

/* Its image is 96 by 16 pixels. */
static SpProject *project_with_tileset(const char *attributes, const char *body)
{
    SpProject *project = project_new();
    g_autofree char *text =
        g_strdup_printf("<tileset format='1' id='moss' %s>%s</tileset>", attributes, body);

    sp_test_write_image("moss.png");
    project_add(project, "tilesets/moss.xml", text);
    return project;
}

static const char *problems_of_row(SpProject *project, const char *row)
{
    g_autofree char *layers = g_strdup_printf(
        "\n<tiles name='ground'><use tileset='moss' as='m'/><row y='2'>%s</row></tiles>", row);
    g_autoptr(GPtrArray) problems = check_level(project, layers);
    SpFile *file = sp_project_find_level(project, "one");

    sp_project_remove_file(project, file);
    sp_file_free(file);
    return problems_text(problems);
}

TEST(cells_whose_tile_lies_outside_its_image_are_counted_in_one_warning)
{
    g_autoptr(SpProject) project = project_with_tileset("image='moss.png'", "");

    g_assert_cmpstr(problems_of_row(project, "m0 m5 m5hvd"), ==, "");
    g_assert_cmpstr(
        problems_of_row(project, "m5 m6h m1000 m6"), ==,
        "levels/one.itm:2: warning: tile 6 of \"moss\" lies outside its image, moss.png "
        "(96 by 16 pixels); enlarge that, or repaint cell 1,2 of \"ground\" (3 in all)\n");
}

TEST(a_tile_is_judged_by_the_picture_that_it_shows)
{
    g_autoptr(SpProject) project = project_with_tileset(
        "image='moss.png' spacing='2' margin='1'",
        "<tile number='20' image='builtin:images/board.png'/>"
        "<tile number='21' image='builtin:images/board.png' source='96 0 16 16'/>"
        "<tile number='22' image='gone.png'/>"
        "<tile number='23'><frame number='0' ticks='1'/></tile>"
        "<tile number='1'><frame number='1' ticks='1'/><frame number='9' ticks='1'/></tile>");

    /* Five pixels of tile 5 are in the image. */
    g_assert_cmpstr(problems_of_row(project, "m5 m20 m22 m23"), ==, "");
    sp_assert_contains(problems_of_row(project, "m21"), "its image, builtin:images/board.png");
    sp_assert_contains(problems_of_row(project, "m1"), "tile 9 of \"moss\"");
}

TEST(a_collection_of_images_has_only_the_tiles_that_it_lists)
{
    g_autoptr(SpProject) project = project_with_tileset("", "<tile number='3' image='moss.png'/>");

    sp_assert_contains(problems_of_row(project, "m3 m0"),
                       "tile 0 of \"moss\" has no image; give it one, or repaint cell 1,2 of "
                       "\"ground\" (1 in all)");
}

TEST(the_tiles_of_a_def_are_checked_but_not_again_in_its_heirs)
{
    g_autoptr(SpProject) project = project_with_tileset("image='moss.png'", "");
    g_autoptr(GPtrArray) problems = sp_problems_new();

    project_add_def(project, "raft", "",
                    "<tiles width='2' height='1'><use tileset='moss' as='m'/>"
                    "<row y='0'>m0 m7</row></tiles>");
    project_add_def(project, "ferry", "prototype='raft'", "");
    sp_check_references(project, sp_project_catalog(project, NULL), problems);
    g_assert_cmpuint(problems->len, ==, 1);
    sp_assert_contains(problems_text(problems), "objects/raft.xml:1: warning: tile 7 of");
    sp_assert_contains(problems_text(problems), "cell 1,0 of \"raft\"");
}

TEST(cells_are_checked_in_slices_and_each_layer_by_itself)
{
    g_autoptr(SpProject) project = project_with_tileset("image='moss.png'", "");
    g_autoptr(GPtrArray) problems = sp_problems_new();
    const SpFile *file =
        project_add(project, "levels/wide.itm",
                    "<layout format='1' width='100' height='40'>"
                    "<tiles name='a'><use tileset='moss' as='m'/><row y='33'>70*m0 30*m8</row>"
                    "<row y='39'>m9</row></tiles>"
                    "<tiles name='b'><use tileset='moss' as='m'/><row y='0'>m8</row></tiles>"
                    "</layout>");
    SpLevelCheck *check = sp_level_check_new(project, file, problems);
    guint slices = 1;

    while (!sp_level_check_advance(check, 1))
        slices++;
    sp_level_check_free(check);
    g_assert_cmpuint(slices, ==, 16);
    g_assert_cmpuint(problems->len, ==, 2);
    sp_assert_contains(problems_text(problems), "cell 70,33 of \"a\" (31 in all)");
    sp_assert_contains(problems_text(problems), "cell 0,0 of \"b\" (1 in all)");
}
