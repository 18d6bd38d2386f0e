#include "support/workbench.h"
#include "tools/sprites/frame_picking.h"
#include "tools/sprites/sprite_drag.h"

static const char *const bee =
    "<object-def format='1' id='bee'><defaults box='-4 -8 8 8'/>"
    "<animations image='bee.png' origin='8,16'><area name='body' box='-2 -6 4 4'/>"
    "<animation name='fly' frames='2'/><animation name='sting' at='32,16'/>"
    "</animations></object-def>";

static SpDocument *open_hive(void)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("objects/bee.xml", bee);
    sp_test_write("objects/drone.xml", "<object-def format='1' id='drone' prototype='bee'/>");
    return sp_document_open(sp_test_path("game.xml"), &(SpFile *){ NULL }, NULL);
}

static SpAnimationPlace place_of(SpDocument *document, const char *id, const char *name)
{
    SpProject *project = sp_document_project(document);
    const GPtrArray *files = sp_project_files(project);
    SpAnimationPlace place = { project, NULL, g_intern_string(id), g_intern_string(name) };

    for (guint i = 0; i < files->len; i++) {
        if (g_strcmp0(((SpFile *)files->pdata[i])->name, id) == 0)
            place.file = files->pdata[i];
    }
    return place;
}

static void pick(SpDocument *document, SpAnimationPlace place, SpPoint from, SpPoint to)
{
    SpFramePick gesture;

    g_assert_true(sp_frame_pick_begin(&gesture, sp_frame_grid_of(place, (SpPoint){ 64, 32 }),
                                      (SpPointer){ from, SP_BUTTON_PRIMARY }));
    sp_frame_pick_move(&gesture, (SpPointer){ to });
    sp_frame_pick_finish(&gesture, document, place);
}

static const char *corners(SpAnimationPlace place)
{
    const SpAnimation *animation = sp_animation_place_find(place);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < animation->frame_count; i++)
        g_string_append_printf(text, "%d,%d ", animation->frames[i].source.x,
                               animation->frames[i].source.y);
    return sp_test_keep(g_strchomp(g_string_free(text, FALSE)));
}

TEST(picked_frames_are_a_run_where_they_can_be_and_keep_their_cells)
{
    g_autoptr(SpDocument) document = open_hive();
    SpAnimationPlace fly = place_of(document, "bee", "fly");

    pick(document, fly, (SpPoint){ 1, 1 }, (SpPoint){ 1, 17 });
    sp_assert_contains(sp_workbench_text(fly.file), "columns=\"4\"");
    g_assert_cmpstr(corners(fly), ==, "0,0 16,0 32,0 48,0 0,16");
    pick(document, fly, (SpPoint){ 33, 1 }, (SpPoint){ 17, 1 });
    pick(document, fly, (SpPoint){ 1, 17 }, (SpPoint){ 1, 17 });
    g_assert_cmpstr(corners(fly), ==, "32,0 16,0 0,16");
    sp_document_do(document, "Pad", sp_edit_set_animation(fly, SP_ANIMATION_SHARED, "pad", "1"));
    sp_document_do(document, "Move", sp_edit_move_frame(fly, 2));
    g_assert_cmpstr(corners(fly), ==, "17,0 0,17 34,0");
}

TEST(changing_an_inherited_animation_changes_nothing_else)
{
    g_autoptr(SpDocument) document = open_hive();
    SpAnimationPlace sting = place_of(document, "drone", "sting");

    sp_document_do(document, "Time",
                   sp_edit_set_animation(sting, SP_ANIMATION_FRAME, "ticks", "9"));
    g_assert_cmpint(sp_animation_place_frame(sting)->ticks, ==, 9);
    g_assert_cmpstr(corners(sting), ==, "32,16");
    g_assert_nonnull(sp_animation_place_area(sting, "body"));
    g_assert_cmpstr(sp_animation_place_type(sting)->defaults.animation, ==, "fly");
    g_assert_cmpint(sp_animation_place_frame(place_of(document, "bee", "sting"))->ticks, ==, 6);
    sp_document_do(document, "Remove", sp_edit_remove_animation(sting));
    g_assert_cmpint(sp_animation_place_frame(sting)->ticks, ==, 6);
}

TEST(an_area_is_resized_by_whole_pixels_for_one_frame)
{
    g_autoptr(SpDocument) document = open_hive();
    SpAnimationPlace fly = place_of(document, "bee", "fly");
    const char *before = sp_workbench_text(fly.file);
    SpSpriteDrag drag =
        sp_sprite_drag_begin(fly, (SpSpritePart){ SP_SPRITE_AREA, g_intern_string("body") },
                             (SpPointer){ { 6.1, 10.1 }, .zoom = 8 });

    sp_sprite_drag_move(&drag, (SpPoint){ 3.4, 40 });
    sp_sprite_drag_finish(&drag, document, fly, true);
    sp_assert_contains(sp_workbench_text(fly.file), "box=\"-5 -3 7 1\"");
    fly.frame = 1;
    g_assert_cmpfloat(sp_animation_place_area(fly, "body")->box.width, ==, 4);
    sp_document_undo(document);
    g_assert_cmpstr(sp_workbench_text(fly.file), ==, before);
}
