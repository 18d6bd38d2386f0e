#include "art.h"

#include "aseprite/steps.h"
#include "base/files.h"
#include "document/defs/animation_edits.h"

#define ASSERT_PLAYS(name, frames)                                                                 \
    g_assert_cmpstr(sp_art_describe(&bench, "hero", name), ==, frames)
#define TAGS(tags) "'frameTags':[" tags "]"
#define TAG(name, from, to) "{'name':'" name "','from':" #from ",'to':" #to "}"
#define SHEET(meta) "{" FOUR_FRAMES ",'meta':{" meta "}}"
#define SLICE(name, keys) ",'slices':[{'name':'" name "','keys':[" keys "]}]"

static SpAnimationPlace place_of(const SpWorkbench *bench, const char *name, guint frame)
{
    return (SpAnimationPlace){ bench->project,
                               sp_project_find_path(bench->project, "objects/hero.xml"),
                               g_intern_string("hero"), g_intern_string(name), frame };
}

static void set(const SpWorkbench *bench, const char *animation, const char *name, const char *text)
{
    sp_document_do(
        bench->document, "Set",
        sp_edit_set_animation(place_of(bench, animation, 0), SP_ANIMATION_OWN, name, text));
}

TEST(what_was_set_in_setpiece_stands_until_aseprite_changes_that_very_thing)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench, SHEET(TAGS(TAG("walk", 0, 1))), NULL);
    set(&bench, "walk", "ticks", "2");
    set(&bench, "walk", "loop", "false");
    set(&bench, "walk", "vx", "3");
    sp_document_do(
        bench.document, "Area",
        sp_edit_set_area(place_of(&bench, "walk", 1), "foot", (SpBox){ 1, 2, 3, 4 }, true));
    sp_document_do(bench.document, "Add",
                   sp_edit_add_animation(place_of(&bench, "walk", 0), "own"));

    sp_art_reimport(&bench, SHEET(TAGS(TAG("walk", 1, 3))));
    ASSERT_PLAYS("walk", "16:2 32:2[foot 1 2 3 4] 48:2 once");
    ASSERT_PLAYS("own", "0:6");
    g_assert_cmpfloat(sp_animation_place_find(place_of(&bench, "walk", 0))->vx, ==, 3);

    sp_art_reimport(&bench, "{'frames':[" FRAME(0, 50) "," FRAME(
                                16, 200) "],"
                                         "'meta':{" TAGS(TAG("walk", 0, 1)) "}}");
    ASSERT_PLAYS("walk", "0:3 16:12[foot 1 2 3 4] once");
}

TEST(an_update_is_one_step_and_none_if_nothing_changed)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    const char *first = SHEET(TAGS(TAG("walk", 0, 1)));

    sp_art_import(&bench, first, NULL);
    sp_art_import(&bench, first, "ant");
    const char *before = sp_workbench_all_text(bench.project);
    sp_art_reimport(&bench, first);
    g_assert_cmpstr(sp_document_undo_name(bench.document), ==, "Import from Aseprite");

    sp_art_reimport(&bench, SHEET(TAGS(TAG("walk", 2, 3))));
    ASSERT_PLAYS("walk", "32:6 48:6");
    g_assert_cmpstr(sp_art_describe(&bench, "ant", "walk"), ==, "32:6 48:6");
    sp_document_undo(bench.document);
    g_assert_cmpstr(sp_workbench_all_text(bench.project), ==, before);
}

TEST(slices_come_move_and_go)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench, SHEET(TAGS(TAG("cut", 0, 1))), NULL);
    sp_art_reimport(&bench, SHEET(TAGS(TAG("cut", 0, 1)) SLICE("edge", KEY(1, 8, 16, 2, 2))));
    ASSERT_PLAYS("cut", "0:6 16:6[edge 0 0 2 2]");
    set(&bench, "cut", "origin", "0,0");
    sp_art_reimport(&bench, SHEET(TAGS(TAG("cut", 0, 1)) SLICE("edge", KEY(0, 9, 1, 2, 2))));
    ASSERT_PLAYS("cut", "0:6[edge 9 1 2 2] 16:6[edge 9 1 2 2]");
    sp_art_reimport(&bench, SHEET(TAGS(TAG("cut", 0, 1))));
    ASSERT_PLAYS("cut", "0:6 16:6");
}

TEST(tags_come_and_go_but_take_nothing_of_the_users_along)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(
        &bench,
        SHEET(TAGS(TAG("a", 0, 0) "," TAG("b", 1, 1) "," TAG("c", 2, 2) "," TAG("d", 3, 3))), NULL);
    set(&bench, "b", "vy", "-4");
    sp_document_do(bench.document, "Remove", sp_edit_remove_animation(place_of(&bench, "c", 0)));
    sp_document_do(bench.document, "Copy",
                   sp_edit_duplicate_animation(place_of(&bench, "d", 0), "copy"));

    const char *notes =
        sp_art_reimport(&bench, SHEET(TAGS(TAG("c", 2, 2) "," TAG("d", 0, 0) "," TAG("e", 1, 1))));
    sp_assert_contains(notes, "“a” is gone, and so is");
    sp_assert_contains(notes, "“b” is gone; its animation stays");
    ASSERT_PLAYS("a", "missing");
    ASSERT_PLAYS("b", "16:6");
    ASSERT_PLAYS("c", "missing");
    ASSERT_PLAYS("copy", "0:6");
    ASSERT_PLAYS("e", "16:6");
}

TEST(a_def_keeps_all_but_the_pictures_of_an_animation_that_a_tag_takes_over)
{
    sp_test_write(
        "objects/hero.xml",
        "<object-def format='1' id='hero'><defaults box='0 0 8 8'/>"
        "<animations image='old.png' size='8 8' loop='false'><area name='body' box='1 1 2 2'/>"
        "<animation name='walk' frames='9' vx='2'/><animation name='nap' at='8 0'/></animations>"
        "<on event='tick'>self.x = 1</on></object-def>");
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    sp_art_import(&bench, SHEET(TAGS(TAG("Walk", 2, 3))), "hero");
    ASSERT_PLAYS("walk", "32:6[body 1 1 2 2] 48:6[body 1 1 2 2] once");
    ASSERT_PLAYS("nap", "8:6[body 1 1 2 2] once");

    const SpAnimation *walk = sp_animation_place_find(place_of(&bench, "walk", 0));
    g_assert_cmpstr(walk->image, ==, "art/hero.png");
    g_assert_true(walk->vx == 2 && walk->origin.x == 4 && walk->origin.y == 8);
    g_assert_nonnull(sp_type_find_handler(walk->owner, "tick"));
}

static void import_from_outside(SpDocument *document)
{
    g_autoptr(SpAsepriteSheet) sheet = sp_aseprite_read(sp_test_path("art/hero.json"), NULL, NULL);

    g_assert_true(sp_aseprite_import(document, sheet, &(SpAsepriteDef){ 0 }, NULL, NULL));
    g_assert_true(sp_document_save(document, NULL));
}

static bool are_alike(const char *first, const char *second)
{
    g_autoptr(GBytes) one = sp_read_file(sp_test_path(first), NULL);
    g_autoptr(GBytes) other = sp_read_file(sp_test_path(second), NULL);

    return g_bytes_equal(one, other);
}

TEST(the_copy_of_an_image_follows_it_but_is_not_overwritten_once_painted_on)
{
    sp_test_write("game/game.xml", "<game format='1'/>");
    sp_art_write(SHEET("'image':'C:\\\\Users\\\\art\\\\hero.png'"));
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("game"), NULL, NULL);

    import_from_outside(document);
    sp_assert_contains(sp_test_read("game/objects/hero.xml"), "aseprite=\"../art/hero.json\"");
    sp_art_write_image("art/hero.png", 0xffff0000);
    import_from_outside(document);
    g_assert_true(are_alike("art/hero.png", "game/images/hero.png"));

    sp_art_write_image("game/images/hero.png", 0xff00ff00);
    sp_art_write_image("painted.png", 0xff00ff00);
    sp_art_write_image("art/hero.png", 0xff0000ff);
    import_from_outside(document);
    g_assert_true(are_alike("painted.png", "game/images/hero.png"));
    g_assert_true(are_alike("art/hero.png", "game/images/hero-2.png"));
    sp_assert_contains(sp_test_read("game/objects/hero.xml"), "images/hero-2.png");
}
