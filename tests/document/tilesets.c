/* Making tilesets, cutting sheets and changing tiles. */
#include "base/files.h"
#include "document/sheets/tile_edits.h"
#include "document/sheets/tileset_steps.h"
#include "format/project_files.h"
#include "format/xml.h"
#include "support/workbench.h"

#include <stdio.h>
#include <string.h>

static const SpSheetCut plain = { 16, 16 };

static char *write_outside(const char *name, const char *text)
{
    g_autofree char *folder = g_dir_make_tmp("sheets-XXXXXX", NULL);
    char *path = g_build_filename(folder, name, NULL);

    g_assert_true(sp_write_file(path, text, strlen(text), NULL));
    return path;
}

static const char *image_of_new(const SpWorkbench *bench, const char *name, const char *text)
{
    g_autofree char *path = write_outside("cave.png", text);
    g_autofree char *folder = g_path_get_dirname(path);
    SpFile *file = sp_tileset_create(bench->document, name, path, plain, NULL, NULL);

    g_assert_cmpint(remove(path) | remove(folder), ==, 0);
    return file != NULL ? sp_element_get(file->root, "image") : NULL;
}

TEST(an_outside_image_is_copied_once_and_over_nothing)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    g_assert_cmpstr(image_of_new(&bench, "a", "first"), ==, "images/cave.png");
    g_assert_cmpstr(image_of_new(&bench, "b", "second"), ==, "images/cave-2.png");
    g_assert_cmpstr(image_of_new(&bench, "c", "first"), ==, "images/cave.png");
    g_assert_null(image_of_new(&bench, "moss", "third"));
    g_assert_null(image_of_new(&bench, "../d", "third"));
    g_assert_cmpstr(image_of_new(&bench, "d", "fourth"), ==, "images/cave-3.png");

    g_autofree char *name = sp_tileset_name_for(bench.project, "/art/moss.png");
    g_assert_cmpstr(name, ==, "moss2");
}

TEST(a_tileset_is_used_only_while_its_tiles_are_there)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpLayer *ground = sp_workbench_layer(&bench, "ground");
    SpGrid *grid = sp_grid_copy(ground->grid);

    sp_grid_set(grid, 70, 39, sp_cell_make(sp_sheet_names_add(&bench.level->sheets, "ice"), 0, 0));
    sp_document_do(bench.document, "Paint", sp_edit_set_cells(bench.file, ground, grid));
    g_autoptr(GPtrArray) users = sp_tileset_users(bench.project, "ice");
    g_assert_cmpuint(users->len, ==, 1);
    g_assert_true(users->pdata[0] == bench.file);

    sp_document_undo(bench.document);
    g_autoptr(GPtrArray) none = sp_tileset_users(bench.project, "ice");
    g_assert_cmpuint(none->len, ==, 0);
}

TEST(a_tileset_is_used_by_the_objects_that_show_its_tiles)
{
    sp_test_write("objects/floe.xml",
                  "<object-def format='1' id='floe'><defaults tile='ice 2'/></object-def>");
    g_auto(SpWorkbench) bench = sp_workbench_open(
        "<objects><object id='a' type='ant' x='0' y='0' tile='icefall 1'/></objects>");
    g_autoptr(GPtrArray) defs = sp_tileset_users(bench.project, "ice");
    g_autoptr(GPtrArray) levels = sp_tileset_users(bench.project, "icefall");

    g_assert_cmpuint(defs->len, ==, 1);
    g_assert_cmpstr(((SpFile *)defs->pdata[0])->name, ==, "floe");
    g_assert_cmpuint(levels->len, ==, 1);
    g_assert_true(levels->pdata[0] == bench.file);
}

/* Guesses at a sheet of 5 by 3 noisy tiles. */
static void assert_guessed(SpSheetCut cut, const char *name)
{
    int width = 2 * cut.margin + 5 * cut.tile_width + 4 * cut.spacing;
    int height = 2 * cut.margin + 3 * cut.tile_height + 2 * cut.spacing;
    g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)width * (size_t)height);

    for (int i = 0; i < width * height; i++) {
        SpPoint pixel = { i % width, sp_floor_divide(i, width) };
        SpPoint within;
        guint number;

        if (sp_sheet_tile_at(cut, (SpRectangle){ 0, 0, 5, 3 }, pixel, &number, &within) &&
            within.x < 1 && within.y < 1)
            pixels[i] = 0xff000000 | (uint32_t)i;
    }
    SpSheetCut guess = sp_sheet_guess(pixels, width, height, name, 16);
    g_assert_cmpmem(&guess, sizeof guess, &cut, sizeof cut);
}

TEST(the_cut_of_a_sheet_is_guessed)
{
    assert_guessed(plain, "a.png");
    assert_guessed(plain, "a-80x48.png");
    assert_guessed((SpSheetCut){ 24, 24 }, "a.png");
    assert_guessed((SpSheetCut){ 16, 16, 0, 1 }, "a.png");
    assert_guessed((SpSheetCut){ 32, 32, 1, 2 }, "a.png");
    assert_guessed((SpSheetCut){ 32, 48 }, "a_32x48.png");
}

TEST(a_sheet_of_flat_colour_is_not_taken_to_have_gaps)
{
    g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)128 * 64);
    SpSheetCut guess = sp_sheet_guess(pixels, 128, 64, "a.png", 16);

    g_assert_cmpmem(&guess, sizeof guess, &plain, sizeof plain);
}

TEST(flat_tiles_with_outlines_are_not_taken_to_have_gaps)
{
    uint32_t pixels[32][64];

    for (int y = 0; y < 32; y++) {
        for (int x = 0; x < 64; x++) {
            bool outline = x % 16 == 0 || x % 16 == 15 || y % 16 == 0 || y % 16 == 15;

            pixels[y][x] = 0xff000000 | (uint32_t)(outline ? 0 : 1 + x / 16 + y / 16 * 4);
        }
    }
    SpSheetCut guess = sp_sheet_guess(&pixels[0][0], 64, 32, "a.png", 16);
    g_assert_cmpmem(&guess, sizeof guess, &plain, sizeof plain);
}

TEST(a_new_tileset_can_have_its_drawn_tiles_solid)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    uint32_t pixels[32][40] = { [15][15] = 0xff000000, [16][16] = 0x01000000, [0][39] = ~0U };
    g_autoptr(GArray) drawn = sp_sheet_list_drawn(&pixels[0][0], 40, 32, plain);

    sp_test_write_image("slate.png");
    const SpFile *file =
        sp_tileset_create(bench.document, "slate", sp_test_path("slate.png"), plain, drawn, NULL);
    g_autoptr(SpElement) wanted =
        sp_tileset_root_new("slate", sp_element_get(file->root, "image"), plain);

    sp_tiles_set_collision(wanted, 0, SP_TILE_SOLID, NULL);
    sp_tiles_set_collision(wanted, 1001, SP_TILE_SOLID, NULL);
    g_autoptr(GBytes) written = sp_xml_write(file->root);
    g_autoptr(GBytes) expected = sp_xml_write(wanted);
    g_assert_true(g_bytes_equal(written, expected));
}

static int64_t cell_height_after_new_tileset(const char *contents)
{
    g_autofree char *level =
        g_strdup_printf("<layout format='1' width='4' height='4'>%s</layout>", contents);
    SpFile *file = NULL;

    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("levels/1.itm", level);
    sp_test_write_image("big.png");
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("levels/1.itm"), &file, NULL);
    g_assert_nonnull(sp_project_load_level(sp_document_project(document), file, NULL));
    sp_tileset_create(document, "big", sp_test_path("big.png"), (SpSheetCut){ 32, 24 }, NULL, NULL);

    int64_t height = file->level->settings.tile_height;
    sp_document_undo(document);
    g_assert_cmpint(file->level->settings.tile_height, ==, 16);
    g_assert_null(sp_project_find_path(sp_document_project(document), "tilesets/big.xml"));
    return height;
}

TEST(only_a_lone_blank_level_takes_the_size_of_new_tiles)
{
    const char *placed = "<objects name='a'><object id='a' type='builtin.goal'/></objects>";

    g_assert_cmpint(cell_height_after_new_tileset("<tiles name='a'/>"), ==, 24);
    g_assert_cmpint(cell_height_after_new_tileset(placed), ==, 16);
    sp_test_write("levels/2.itm", "<layout format='1' width='4' height='4'/>");
    g_assert_cmpint(cell_height_after_new_tileset(""), ==, 16);
}

TEST(tiles_stay_in_order_and_go_when_they_say_nothing)
{
    g_autoptr(SpElement) root = sp_tileset_root_new("a", "a.png", plain);

    sp_tiles_set_collision(root, 1000, SP_TILE_SLOPE, "0 8");
    sp_tiles_set_attribute(root, 2, "probability", "3");
    sp_tiles_set_collision(root, 2, SP_TILE_SOLID, "0 8");
    g_assert_cmpstr(sp_element_get(root->children->pdata[0], "number"), ==, "2");
    g_assert_null(sp_element_get(root->children->pdata[0], "heights"));

    sp_tiles_set_collision(root, 1000, SP_TILE_OPEN, NULL);
    sp_tiles_set_collision(root, 2, SP_TILE_OPEN, NULL);
    g_assert_cmpuint(root->children->len, ==, 1);
    g_assert_cmpstr(sp_element_get(root->children->pdata[0], "probability"), ==, "3");
}

TEST(a_drawn_profile_and_frames_are_read_back)
{
    g_autoptr(SpElement) root = sp_tileset_root_new("a", "a.png", (SpSheetCut){ 4, 8 });
    SpTileset *blank = sp_tileset_new("a", "a.xml", root, NULL);
    int heights[4] = { 5, 5, 5, 5 };

    sp_heights_draw(blank, heights, (SpPoint){ 9, 12 }, (SpPoint){ 1.5, 2 });
    sp_tileset_free(blank);
    g_autofree char *text = sp_heights_format(heights, 4);
    sp_tiles_set_collision(root, 1, SP_TILE_SLOPE, text);
    for (int frame = 1; frame <= 3; frame++)
        sp_tiles_add_frame(root, 1, (SpTileFrame){ frame, 6 });
    sp_tiles_swap_frames(root, 1, 1, 2);
    sp_tiles_remove_frame(root, 1, 0);
    sp_tiles_set_ticks(root, 1, 1, 9);

    SpTileset *tileset = sp_tileset_new("a", "a.xml", root, NULL);
    const SpTile *tile = sp_tileset_tile(tileset, 1);
    const int wanted[] = { 5, 2, 7, 8 };
    const SpTileFrame frames[] = { { 3, 6 }, { 2, 9 } };
    g_assert_cmpmem(tile->heights, sizeof wanted, wanted, sizeof wanted);
    g_assert_cmpmem(tile->frames, tile->frame_count * sizeof *frames, frames, sizeof frames);
    sp_tileset_free(tileset);
}
