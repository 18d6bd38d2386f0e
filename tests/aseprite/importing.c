#include "art.h"

#include "aseprite/steps.h"
#include "document/defs/def_edits.h"

#define ASSERT_PLAYS(name, frames)                                                                 \
    g_assert_cmpstr(sp_art_describe(&bench, "hero", name), ==, frames)
#define NAMED(name, x) "'" name "':" FRAME(x, 100)

static const SpType *find_type(const SpWorkbench *bench, const char *id)
{
    return sp_catalog_find_type(sp_project_catalog(bench->project, NULL), id);
}

TEST(a_sheet_without_tags_makes_a_def_that_idles_on_its_feet)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    g_assert_cmpstr(sp_art_import(&bench, "{" FOUR_FRAMES "}", NULL), ==, "");
    ASSERT_PLAYS("idle", "0:6 16:6 32:6 48:6");

    const SpType *hero = find_type(&bench, "hero");
    g_assert_cmpmem(&hero->defaults.box, sizeof(SpBox), (&(SpBox){ -6, -12, 10, 12 }),
                    sizeof(SpBox));
    g_assert_cmpstr(sp_type_find_animation(hero, "idle")->image, ==, "art/hero.png");
    g_assert_true(sp_aseprite_is_sheet(sp_test_path("art/hero.json")));
    sp_document_undo(bench.document);
    g_assert_null(find_type(&bench, "hero"));
}

TEST(a_sheet_is_known_wherever_its_opening_cuts_a_letter)
{
    for (int indent = 0; indent < 3; indent++) {
        g_autoptr(GString) json = g_string_new(NULL);

        g_string_printf(json, "%*s{\"frames\":{\"", indent, "");
        for (int i = 0; i < 3000; i++)
            g_string_append(json, "あ");
        sp_test_write("long.json", json->str);
        g_assert_true(sp_aseprite_is_sheet(sp_test_path("long.json")));
    }
}

TEST(tags_play_in_their_directions_as_often_as_they_repeat)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench,
                  "{" FOUR_FRAMES ",'meta':{'frameTags':["
                  "{'name':'Run Left','from':1,'to':2,'direction':'forward'},"
                  "{'name':'run-left','from':1,'to':3,'direction':'reverse'},"
                  "{'name':'bob','from':0,'to':3,'direction':'pingpong'},"
                  "{'name':'dip','from':0,'to':2,'direction':'pingpong_reverse'},"
                  "{'name':'twice','from':0,'to':1,'direction':'forward','repeat':'2'},"
                  "{'name':'out','from':0,'to':2,'direction':'pingpong','repeat':'1'},"
                  "{'name':'back','from':0,'to':2,'direction':'pingpong','repeat':2},"
                  "{'name':'still','from':3,'to':3,'direction':'pingpong'}]}}",
                  NULL);
    ASSERT_PLAYS("run_left", "16:6 32:6");
    ASSERT_PLAYS("run_left_2", "48:6 32:6 16:6");
    ASSERT_PLAYS("bob", "0:6 16:6 32:6 48:6 32:6 16:6");
    ASSERT_PLAYS("dip", "32:6 16:6 0:6 16:6");
    ASSERT_PLAYS("twice", "0:6 16:6 0:6 16:6 once");
    ASSERT_PLAYS("out", "0:6 16:6 32:6 once");
    ASSERT_PLAYS("back", "0:6 16:6 32:6 16:6 0:6 once");
    ASSERT_PLAYS("still", "48:6");
}

TEST(durations_become_ticks_at_the_games_frame_rate)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_auto(SpDefDraft) game = sp_def_draft_begin(sp_project_game_file(bench.project), NULL);

    sp_element_set(game.element, "frame_rate", "30");
    sp_document_do(bench.document, "Slow down", sp_def_draft_finish(&game));
    sp_art_import(&bench, "{'frames':[" FRAME(0, 100) "," FRAME(16, 260) "," FRAME(32, 1) "]}",
                  NULL);
    ASSERT_PLAYS("idle", "0:3 16:8 32:1");
}

TEST(a_hash_keeps_its_order_unless_the_names_number_the_frames)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench, "{'frames':{" NAMED("z", 32) "," NAMED("a", 0) "}}", NULL);
    ASSERT_PLAYS("idle", "32:6 0:6");
    sp_art_import(&bench, "{'frames':{" NAMED("a (1) 10.ase", 48) "," NAMED("a (1) 9.ase", 16) "}}",
                  NULL);
    ASSERT_PLAYS("idle", "16:6 48:6");
}

TEST(trimmed_and_padded_frames_lie_where_they_were_drawn)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench,
                  "{'frames':[{'frame':{'x':2,'y':4,'w':10,'h':12},'trimmed':true,"
                  "'spriteSourceSize':{'x':11,'y':20,'w':10,'h':12},'sourceSize':{'w':32,'h':32}},"
                  "{'frame':{'x':20,'y':0,'w':8,'h':8},'trimmed':true,"
                  "'spriteSourceSize':{'x':5,'y':7,'w':6,'h':6},'sourceSize':{'w':32,'h':32}}]}",
                  NULL);
    ASSERT_PLAYS("idle", "2:6+11,20 20:6+4,6");

    const SpAnimation *idle = sp_type_find_animation(find_type(&bench, "hero"), "idle");
    g_assert_cmpint(idle->frames[1].source.width, ==, 8);
    g_assert_cmpfloat(idle->origin.y, ==, 32);
    g_assert_cmpfloat(find_type(&bench, "hero")->defaults.box.left, ==, -5);
}

TEST(a_slice_is_an_area_from_each_key_until_the_next_and_a_pivot_is_the_origin)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(
        &bench,
        "{" FOUR_FRAMES ",'meta':{'slices':["
        "{'name':'Sword','keys':[" KEY(1, 10, 4, 6, 2) "," KEY(
            3, 0, 0, 0,
            0) "]},"
               "{'name':'pivot','keys':["
               "{'frame':0,'bounds':{'x':2,'y':2,'w':8,'h':8},'pivot':{'x':2,'y':8}},"
               "{'frame':2,'bounds':{'x':3,'y':2,'w':8,'h':8},'pivot':{'x':2,'y':8}}]}]}}",
        NULL);
    ASSERT_PLAYS("idle", "0:6 16:6[sword 6 -6 6 2] 32:6+-1,0[sword 5 -6 6 2] 48:6+-1,0");
    g_assert_cmpfloat(sp_type_find_animation(find_type(&bench, "hero"), "idle")->origin.x, ==, 4);
}

TEST(slices_keep_to_their_frames_when_empty_ones_are_left_out)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(
        &bench,
        "{'frames':{" NAMED("a 0.ase", 0) "," NAMED(
            "a 3.ase", 16) "},"
                           "'meta':{'slices':[{'name':'hit','keys':[" KEY(3, 8, 16, 1, 1) "]}]}}",
        NULL);
    ASSERT_PLAYS("idle", "0:6 16:6[hit 0 0 1 1]");
}

TEST(a_sheet_that_is_split_by_tags_gives_each_its_own_frames)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench,
                  "{'frames':{" NAMED("a #go 0.ase", 0) "," NAMED("a #go 1.ase", 16) "," NAMED(
                      "a #go (up) 0.ase",
                      32) "},'meta':{'frameTags':["
                          "{'name':'go','from':1,'to':2},{'name':'go (up)','from':7,'to':7}]}}",
                  NULL);
    ASSERT_PLAYS("go", "0:6 16:6");
    ASSERT_PLAYS("go_up", "32:6");
}

TEST(what_cannot_be_shown_rightly_is_refused_by_name_and_changes_nothing)
{
    static const char *const cases[][2] = {
        { "{'frames':{'up':{'frame':{'x':0,'y':0,'w':1,'h':1},'rotated':true}}}",
          "“up” is rotated" },
        { "{'frames':{" NAMED("a (Body) 0.ase", 0) "," NAMED("a (Hat) 0.ase", 16) "}}",
          "layers “Body” and “Hat”" },
        { "{'frames':{" NAMED("ant 0.ase", 0) "," NAMED("bee 0.ase", 16) "}}", "“ant” and “bee”" },
        { "{'frames':{" NAMED("far", 60) "}}", "“far” lies outside the image" },
        { "{" FOUR_FRAMES ",'meta':{'size':{'w':80,'h':16}}}", "80 × 16, but that is 64 × 16" },
        { "{" FOUR_FRAMES ",'meta':{'frameTags':[{'name':'x','from':0,'to':4}]}}",
          "needs 5 frames" },
        { "{" FOUR_FRAMES ",'meta':{'frameTags':[{'name':'x','from':0,'to':3,'repeat':'9999'}]}}",
          "more than 4096 frames" },
        { "{'frames':[{'frame':{'x':0.5,'y':0,'w':1,'h':1}}]}", "\"x\" must be a whole number" },
        { "{'frames':[]}", "lists 0" },
        { "{" FOUR_FRAMES ",'meta':{'frameT", "not valid JSON" },
    };
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        sp_assert_contains(sp_art_import(&bench, cases[i][0], NULL), cases[i][1]);
    g_assert_false(sp_document_is_unsaved(bench.document, NULL));
}
