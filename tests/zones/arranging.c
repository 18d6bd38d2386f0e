#include "world.h"

#include "document/levels/level_steps.h"
#include "support/renaming.h"

#define ASSERT_AT(name, place) g_assert_cmpstr(sp_world_place(map, name), ==, place)

static void hold(SpZoneMap *map, const char *name)
{
    sp_zone_select_only(map, sp_world_level(map, name));
    sp_zone_drag_begin(map, sp_world_level(map, name));
}

static void drag(SpZoneMap *map, const char *name, SpPoint distance, double reach)
{
    hold(map, name);
    sp_zone_drag_move(map, (SpPoint){ 999, 999 }, reach);
    sp_zone_drag_move(map, distance, reach);
    sp_zone_drag_finish(map);
}

TEST(a_drag_snaps_to_edges_or_else_to_tiles_and_is_one_step)
{
    sp_world_write_at("w/a", 3, 5);
    sp_world_write_at("w/b", 400, 0);
    g_autoptr(SpZoneMap) map = sp_world_open();

    drag(map, "w/b", (SpPoint){ -231, 1 }, 10);
    ASSERT_AT("w/b", "163,5");
    sp_document_undo(map->document);
    ASSERT_AT("w/b", "400,0");
    g_assert_cmpfloat(sp_world_level(map, "w/b")->box.left, ==, 400);
    g_assert_false(sp_document_is_unsaved(map->document, NULL));

    drag(map, "w/b", (SpPoint){ 30, -50 }, 10);
    ASSERT_AT("w/b", "432,-48");
    drag(map, "w/b", (SpPoint){ -268.2, 52 }, 0);
    ASSERT_AT("w/b", "164,4");
    g_assert_false(sp_document_is_unsaved(map->document, sp_world_file(map, "w/a")));
}

TEST(a_drag_changes_nothing_until_it_ends_and_an_undo_ends_it)
{
    sp_world_write_at("w/a", 0, 0);
    sp_world_write_at("w/b", 160, 0);
    g_autoptr(SpZoneMap) map = sp_world_open();

    g_assert_cmpuint(map->overlaps->len, ==, 0);
    hold(map, "w/b");
    sp_zone_drag_move(map, (SpPoint){ -32, 0 }, 0);
    g_assert_cmpuint(map->overlaps->len, ==, 1);
    g_assert_cmpfloat(g_array_index(map->overlaps, SpBox, 0).width, ==, 32);
    sp_zone_drag_cancel(map);
    g_assert_cmpfloat(sp_world_level(map, "w/b")->box.left, ==, 160);
    g_assert_null(sp_document_undo_name(map->document));

    drag(map, "w/a", (SpPoint){ 0, 64 }, 0);
    hold(map, "w/b");
    sp_zone_drag_move(map, (SpPoint){ 50, 0 }, 0);
    sp_document_undo(map->document);
    sp_zone_drag_move(map, (SpPoint){ 90, 0 }, 0);
    sp_zone_drag_finish(map);
    ASSERT_AT("w/b", "160,0");
    g_assert_null(sp_document_undo_name(map->document));
}

TEST(levels_without_places_lie_apart_and_get_them_when_they_are_joined)
{
    sp_world_write("w/a", "", "");
    sp_world_write("w/b", "", "");
    sp_world_write("w/c", "", "");
    g_autoptr(SpZoneMap) map = sp_world_open();
    SpBox from = sp_world_level(map, "w/b")->box;
    SpBox other = sp_world_level(map, "w/c")->box;

    g_assert_cmpuint(map->overlaps->len, ==, 0);
    drag(map, "w/b", (SpPoint){ -160 - from.left, -from.top }, 10);
    ASSERT_AT("w/a", "0,0");
    ASSERT_AT("w/b", "-160,0");
    ASSERT_AT("w/c", "none");
    g_assert_cmpfloat(sp_world_level(map, "w/c")->box.left, ==, other.left);
    g_assert_cmpfloat(sp_world_level(map, "w/c")->box.top, ==, other.top);

    g_assert_true(sp_document_save(map->document, NULL));
    sp_assert_contains(sp_test_read("levels/w/a.itm"), "world_x=\"0\" world_y=\"0\"");
    sp_zone_clear_places(map);
    ASSERT_AT("w/a", "0,0");
    ASSERT_AT("w/b", "none");
}

TEST(keys_choose_and_move_levels)
{
    sp_world_write_at("w/a", 0, 0);
    sp_world_write_at("w/b", 500, 0);
    g_autoptr(SpZoneMap) map = sp_world_open();

    sp_zone_select_toward(map, (SpPoint){ 1, 0 });
    sp_zone_select_toward(map, (SpPoint){ 1, 0 });
    sp_zone_nudge(map, (SpPoint){ 0, -1 }, false);
    ASSERT_AT("w/b", "500,-16");
    sp_zone_nudge(map, (SpPoint){ -1, 0 }, true);
    ASSERT_AT("w/b", "160,-16");
    sp_zone_nudge(map, (SpPoint){ 1, 0 }, true);
    ASSERT_AT("w/b", "160,-16");
    ASSERT_AT("w/a", "0,0");
}

TEST(five_hundred_levels_move_in_one_step)
{
    for (int i = 0; i < 500; i++)
        sp_world_write_at(sp_test_keep(g_strdup_printf("w/%d", i)), i % 25 * 160, i / 25 * 160);
    g_autoptr(SpZoneMap) map = sp_world_open();

    sp_zone_select_within(map, map->bounds);
    g_assert_cmpuint(sp_zone_count_selected(map), ==, 500);
    sp_zone_nudge(map, (SpPoint){ 1, 0 }, false);
    ASSERT_AT("w/0", "16,0");
    ASSERT_AT("w/499", "3856,3040");
    sp_document_undo(map->document);
    g_assert_false(sp_document_is_unsaved(map->document, NULL));
}

TEST(the_map_follows_levels_that_come_and_go_and_counts_the_damaged)
{
    sp_world_write_at("w/a", 0, 0);
    sp_world_write_at("w/b", 160, 0);
    sp_world_write_at("w/inner/c", 0, 0);
    sp_test_write("levels/w/broken.itm", "<layout");
    g_autoptr(SpZoneMap) map = sp_world_open();

    g_assert_cmpuint(map->levels->len, ==, 2);
    g_assert_cmpuint(map->unreadable, ==, 1);
    sp_levels_delete(map->document,
                     sp_project_find_level(sp_document_project(map->document), "w/broken"));
    g_assert_true(sp_test_rename_zone(map->document, "w/inner", "other"));
    g_assert_true(sp_test_rename_level(map->document, sp_world_file(map, "w/b"), "other/b"));
    g_assert_cmpuint(map->levels->len, ==, 1);
    g_assert_cmpfloat(map->bounds.width, ==, 160);
    sp_document_undo(map->document);
    g_assert_cmpfloat(map->bounds.width, ==, 320);
}
