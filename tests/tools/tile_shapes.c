/* Lines, shapes, fills, random tiles, turning, and the selection of cells. */
#include "tools/hand.h"
#include "tools/tiles/cell_moves.h"
#include "tools/tiles/runs.h"
#include "tools/tiles/stamp_slots.h"
#include "tools/tiles/tile_layout.h"

/* `rows` are <row> elements of the only layer, with m for moss. */
static Hand open_rows(const char *rows)
{
    return hand_open(sp_test_keep(
        g_strdup_printf("<tiles name='ground'><use tileset='moss' as='m'/>%s</tiles>", rows)));
}

static const SpGrid *ground(const Hand *hand)
{
    return sp_workbench_layer(&hand->bench, "ground")->grid;
}

/* The top left of a grid: each cell's last digit or a dot, and a space between rows. */
static const char *picture(const SpGrid *grid, int width, int height)
{
    GString *text = g_string_new(NULL);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            SpCell cell = grid != NULL ? sp_grid_get(grid, x, y) : 0;
            g_string_append_c(text, cell != 0 ? (char)('0' + sp_cell_number(cell) % 10) : '.');
        }
        g_string_append_c(text, ' ');
    }
    return sp_test_keep(g_strchomp(g_string_free(text, false)));
}

static const SpGrid *selected(const Hand *hand)
{
    return sp_level_view_cells(hand->bench.view);
}

/* A stamp of the tiles from 1 to `count`, side by side. */
static void take_up(const Hand *hand, const char *tool, int count)
{
    sp_toolbox_arm_stamp(hand->toolbox,
                         sp_stamp_new_from_tileset("moss", (SpRectangle){ 1, 0, count, 1 }));
    g_assert_true(sp_toolbox_set_tool(hand->toolbox, tool));
}

static void stroke(Hand *hand, unsigned modifiers, int x, int y, int to_x, int to_y)
{
    hand->modifiers = modifiers;
    drag(hand, (SpPoint){ x * 16 + 8, y * 16 + 8 }, (SpPoint){ to_x * 16 + 8, to_y * 16 + 8 });
    hand->modifiers = 0;
}

static void tap(Hand *hand, unsigned modifiers, int x, int y)
{
    stroke(hand, modifiers, x, y, x, y);
}

static void select_block(Hand *hand, int x, int y, int to_x, int to_y)
{
    sp_toolbox_set_tool(hand->toolbox, "select-tiles");
    stroke(hand, 0, x, y, to_x, to_y);
}

static void set_options(const Hand *hand, SpToolOptions options)
{
    sp_toolbox_set_options(hand->toolbox, options);
}

TEST(shift_joins_a_click_to_the_last_and_with_ctrl_draws_a_ring_around_it)
{
    g_auto(Hand) hand = open_rows("");
    take_up(&hand, "stamp", 2);
    tap(&hand, 0, 0, 0);
    tap(&hand, SP_MODIFIER_SHIFT, 4, 2);
    g_assert_cmpstr(picture(ground(&hand), 7, 3), ==, "12..... ..12... ....12.");
    sp_toolbox_set_tool(hand.toolbox, "eraser");
    tap(&hand, SP_MODIFIER_SHIFT, 2, 0);
    g_assert_cmpstr(picture(ground(&hand), 7, 3), ==, "12..... ..1.... .....2.");

    sp_document_undo(hand.bench.document);
    sp_document_undo(hand.bench.document);
    sp_document_undo(hand.bench.document);
    take_up(&hand, "stamp", 1);
    tap(&hand, 0, 2, 2);
    tap(&hand, SP_MODIFIER_SHIFT | SP_MODIFIER_CONTROL, 4, 4);
    g_assert_cmpstr(picture(ground(&hand), 5, 5), ==, ".111. 1...1 1.1.1 1...1 .111.");
}

TEST(shapes_are_filled_or_hollow_and_shift_and_alt_constrain_them)
{
    static const struct {
        SpShape shape;
        bool hollow;
        unsigned modifiers;
        SpCellPoint from, to;
        const char *wanted;
    } cases[] = {
        { SP_SHAPE_RECTANGLE, false, 0, { 3, 1 }, { 1, 0 }, ".121. .121. ..... ....." },
        { SP_SHAPE_RECTANGLE,
          true,
          SP_MODIFIER_SHIFT,
          { 0, 0 },
          { 3, 1 },
          "1212. 1..2. 1..2. 1212." },
        { SP_SHAPE_RECTANGLE,
          false,
          SP_MODIFIER_ALT,
          { 2, 1 },
          { 3, 2 },
          ".121. .121. .121. ....." },
        { SP_SHAPE_ELLIPSE, false, 0, { 0, 0 }, { 2, 2 }, ".2... 121.. .2... ....." },
        { SP_SHAPE_ELLIPSE, true, 0, { 0, 0 }, { 4, 3 }, ".212. 1...1 1...1 .212." },
        { SP_SHAPE_LINE, false, SP_MODIFIER_SHIFT, { 0, 0 }, { 4, 1 }, "12121 ..... ..... ....." },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Hand) hand = open_rows("");
        take_up(&hand, "shape", 2);
        set_options(&hand,
                    (SpToolOptions){ .shape = cases[i].shape, .shape_hollow = cases[i].hollow });
        stroke(&hand, cases[i].modifiers, cases[i].from.x, cases[i].from.y, cases[i].to.x,
               cases[i].to.y);
        g_assert_cmpstr(picture(ground(&hand), 5, 4), ==, cases[i].wanted);
    }
}

TEST(an_ellipse_reaches_its_bounds_and_its_rim_holds_a_fill_in)
{
    for (int width = 3; width < 24; width++) {
        for (int height = 3; height < 24; height++) {
            SpCellPoint from = { 1, 1 };
            SpCellPoint to = { width, height };
            g_autoptr(GArray) rim = sp_runs_shape(SP_SHAPE_ELLIPSE, true, from, to);
            g_autoptr(GArray) whole = sp_runs_shape(SP_SHAPE_ELLIPSE, false, from, to);
            g_assert_cmpint(sp_runs_bounds(rim).width, ==, width);
            g_assert_cmpint(sp_runs_bounds(rim).height, ==, height);

            g_autoptr(SpGrid) grid = sp_grid_new(32, 32);
            sp_runs_set(rim, grid, 1);
            g_autoptr(GArray) outside = sp_runs_flood(grid, (SpCellPoint){ 0, 0 }, G_MAXSIZE);
            g_assert_cmpuint(sp_runs_area(outside) + sp_runs_area(whole), ==, 1024);
        }
    }
}

TEST(a_fill_goes_round_corners_but_not_through_them_and_matches_its_ghost)
{
    g_auto(Hand) hand = open_rows("<row y='0'>m7 m8 m7 m8 m7</row><row y='1'>3*m7 m8 m7</row>"
                                  "<row y='2'>3*m8 m7</row>");
    take_up(&hand, "fill", 2);
    move_to(&hand, 40, 8);
    SpDrawCommand ghost = g_array_index(overlay_of(&hand)->ghosts, SpDrawCommand, 0);
    g_assert_cmpstr(picture(ghost.tiles.grid, 5, 3), ==, "1.1.. 121.. .....");
    tap(&hand, 0, 2, 0);
    g_assert_cmpstr(picture(ground(&hand), 5, 3), ==, "18187 12187 8887.");

    select_block(&hand, 2, 1, 4, 2);
    take_up(&hand, "fill", 1);
    tap(&hand, SP_MODIFIER_SHIFT, 0, 0);
    g_assert_cmpstr(picture(ground(&hand), 5, 3), ==, "18187 12111 88111");
}

static void set_probability(SpElement *root, const char *number, const char *probability)
{
    SpElement *tile = sp_element_add(root, "tile");
    sp_element_set(tile, "number", number);
    sp_element_set(tile, "probability", probability);
}

static size_t count_of(const Hand *hand, guint number)
{
    g_autoptr(GArray) runs = sp_runs_equal_to(ground(hand), sp_cell_make(1, number, 0));
    return sp_runs_area(runs);
}

TEST(random_tiles_come_by_their_probabilities_and_differ_from_one_gesture_to_the_next)
{
    g_auto(Hand) hand = open_rows("");
    SpFile *moss = sp_project_find_path(hand.bench.project, "tilesets/moss.xml");
    SpElement *root = sp_element_copy(moss->root);
    set_probability(root, "1", "3");
    set_probability(root, "2", "0");
    sp_document_do(hand.bench.document, "Weigh", sp_edit_replace_root(moss, root));

    take_up(&hand, "fill", 3);
    set_options(&hand, (SpToolOptions){ .random = true });
    tap(&hand, 0, 0, 0);
    g_assert_cmpuint(count_of(&hand, 1) + count_of(&hand, 3), ==, 3200);
    g_assert_cmpfloat_with_epsilon((double)count_of(&hand, 1), 2400, 100);

    const char *first = level_text(&hand);
    sp_document_undo(hand.bench.document);
    tap(&hand, 0, 0, 0);
    g_assert_cmpstr(level_text(&hand), !=, first);

    sp_document_undo(hand.bench.document);
    sp_toolbox_set_tool(hand.toolbox, "stamp");
    tap(&hand, 0, 5, 5);
    g_assert_cmpuint(sp_grid_count(ground(&hand)), ==, 1);
}

TEST(a_turned_stamp_moves_its_tiles_and_turns_each)
{
    g_auto(Hand) hand = open_rows("");
    take_up(&hand, "stamp", 2);
    sp_tiles_turn(hand.toolbox, SP_TURN_FLIP_X);
    tap(&hand, 0, 0, 0);
    sp_assert_contains(level_text(&hand), ">m2h m1h<");

    /* Mirrored and then turned right is mirrored in the rising diagonal. */
    sp_tiles_turn(hand.toolbox, SP_TURN_RIGHT);
    tap(&hand, 0, 0, 1);
    g_assert_cmphex(sp_grid_get(ground(&hand), 0, 1), ==, sp_cell_make(1, 2, SP_CELL_FLIPS));
    g_assert_cmphex(sp_grid_get(ground(&hand), 0, 2), ==, sp_cell_make(1, 1, SP_CELL_FLIPS));

    sp_tiles_turn(hand.toolbox, SP_TURN_LEFT);
    sp_tiles_turn(hand.toolbox, SP_TURN_FLIP_Y);
    tap(&hand, 0, 0, 4);
    sp_assert_contains(level_text(&hand), ">m2hv m1hv<");
}

TEST(selections_add_subtract_and_intersect)
{
    g_auto(Hand) hand = open_rows("<row y='0'>m7 m7 m8 m7</row>");
    select_block(&hand, 0, 0, 1, 1);
    g_assert_cmpuint(overlay_of(&hand)->figures->len, ==, 8); /* four sides, in two colours */
    stroke(&hand, SP_MODIFIER_SHIFT, 1, 1, 3, 1);
    tap(&hand, SP_MODIFIER_CONTROL, 0, 1);
    g_assert_cmpstr(picture(selected(&hand), 4, 2), ==, "11.. .111");
    stroke(&hand, SP_MODIFIER_SHIFT | SP_MODIFIER_CONTROL, 1, 0, 2, 5);
    g_assert_cmpstr(picture(selected(&hand), 4, 2), ==, ".1.. .11.");
    tap(&hand, 0, 9, 9);
    g_assert_null(selected(&hand));

    sp_toolbox_set_tool(hand.toolbox, "wand");
    tap(&hand, 0, 0, 0);
    g_assert_cmpstr(picture(selected(&hand), 4, 2), ==, "11.. ....");
    set_options(&hand, (SpToolOptions){ .wand_everywhere = true });
    tap(&hand, 0, 0, 0);
    g_assert_cmpstr(picture(selected(&hand), 4, 2), ==, "11.1 ....");
    g_assert_null(sp_document_undo_name(hand.bench.document));
}

TEST(the_selection_masks_painting_and_erasing)
{
    static const char *const tools[] = { "stamp", "shape", "fill", "eraser" };
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        g_auto(Hand) hand = open_rows("<row y='0'>80*m7</row>");
        select_block(&hand, 1, 0, 2, 0);
        take_up(&hand, tools[i], 1);
        stroke(&hand, 0, 0, 0, 79, 0);
        g_assert_cmpstr(picture(ground(&hand), 4, 1), ==, i < 3 ? "7117" : "7..7");
        g_assert_cmpuint(count_of(&hand, 7), ==, 78);
    }
}

TEST(a_dragged_selection_takes_its_tiles_along_and_returns_with_them_on_undo)
{
    g_auto(Hand) hand = open_rows("<row y='0'>m1 m2</row>");
    select_block(&hand, 0, 0, 1, 0);
    stroke(&hand, 0, 0, 0, 1, 1);
    g_assert_cmpstr(picture(ground(&hand), 4, 2), ==, ".... .12.");
    g_assert_cmpstr(picture(selected(&hand), 4, 2), ==, ".... .11.");
    sp_document_undo(hand.bench.document);
    g_assert_cmpstr(picture(ground(&hand), 4, 2), ==, "12.. ....");
    g_assert_cmpstr(picture(selected(&hand), 4, 2), ==, "11.. ....");

    press(&hand, 8, 8);
    hand.modifiers = SP_MODIFIER_CONTROL;
    release(&hand, 40, 8);
    g_assert_cmpstr(picture(ground(&hand), 4, 2), ==, "1212 ....");
    g_assert_cmpstr(sp_document_undo_name(hand.bench.document), ==, "Copy tiles");
}

TEST(nudged_tiles_harm_neither_what_they_pass_over_nor_themselves_at_the_edge)
{
    g_auto(Hand) hand = open_rows("<row y='0'>m1 m2 m7 m8</row>");
    select_block(&hand, 0, 0, 1, 0);
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_LEFT, 0);
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_LEFT, 0);
    g_assert_cmpstr(picture(ground(&hand), 6, 1), ==, "2.78..");
    for (int i = 0; i < 5; i++)
        sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_RIGHT, 0);
    g_assert_cmpstr(picture(ground(&hand), 6, 1), ==, "..7812");
}

TEST(keys_under_a_tile_tool_act_on_cells)
{
    g_auto(Hand) hand = open_rows("<row y='1'>m1 m2 m3 m7</row>");
    select_block(&hand, 0, 1, 2, 1);
    sp_tiles_turn(hand.toolbox, SP_TURN_RIGHT);
    g_assert_cmpstr(picture(ground(&hand), 4, 3), ==, ".1.. .2.7 .3..");
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_DELETE, 0);
    g_assert_cmpstr(picture(ground(&hand), 4, 3), ==, ".... ...7 ....");
    g_assert_true(sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_ESCAPE, 0));
    g_assert_null(selected(&hand));
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_SELECT_ALL, 0);
    g_assert_cmpuint(sp_grid_count(selected(&hand)), ==, 3200);
}

TEST(by_preference_the_right_button_erases_and_picks_only_with_ctrl)
{
    g_auto(Hand) hand = open_rows("<row y='0'>4*m7</row><row y='1'>4*m8</row>");
    take_up(&hand, "fill", 1);
    set_options(&hand, (SpToolOptions){ .right_click_erases = true });
    hand.button = SP_BUTTON_SECONDARY;
    stroke(&hand, 0, 0, 0, 1, 1);
    tap(&hand, SP_MODIFIER_CONTROL, 3, 1);
    g_assert_cmpstr(picture(ground(&hand), 4, 2), ==, ".777 8.88");
    g_assert_cmpstr(picture(sp_toolbox_stamp(hand.toolbox)->grid, 1, 1), ==, "8");
    g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "fill");
}

TEST(ctrl_erases_on_every_layer_that_is_not_locked)
{
    g_auto(Hand) hand = hand_open(
        "<tiles name='ground' locked='true'><use tileset='moss' as='m'/><row y='0'>m1</row></tiles>"
        "<tiles name='a'><use tileset='moss' as='m'/><row y='0'>m2 m5</row></tiles>"
        "<tiles name='b'><use tileset='moss' as='m'/><row y='0'>m3</row></tiles>");
    sp_toolbox_set_tool(hand.toolbox, "eraser");
    tap(&hand, SP_MODIFIER_CONTROL, 0, 0);
    g_assert_cmpstr(picture(ground(&hand), 2, 1), ==, "1.");
    g_assert_cmpstr(picture(sp_workbench_layer(&hand.bench, "a")->grid, 2, 1), ==, ".5");
    g_assert_cmpstr(picture(sp_workbench_layer(&hand.bench, "b")->grid, 2, 1), ==, "..");
}

TEST(a_collection_is_laid_out_without_gaps_and_finds_a_flipped_stamp)
{
    g_autoptr(SpElement) root = sp_element_new("tileset");
    static const char *const numbers[] = { "905", "2", "3007" };
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        SpElement *tile = sp_element_add(root, "tile");
        sp_element_set(tile, "number", numbers[i]);
        sp_element_set(tile, "image", "tree.png");
    }
    g_auto(Hand) hand = open_rows("");
    SpFile *moss = sp_project_find_path(hand.bench.project, "tilesets/moss.xml");
    sp_document_do(hand.bench.document, "Collect",
                   sp_edit_replace_root(moss, g_steal_pointer(&root)));
    const SpTileset *tileset =
        sp_catalog_find_tileset(sp_level_view_catalog(hand.bench.view), "moss");

    g_autoptr(SpGrid) layout = sp_tile_layout_of_collection(tileset, 2);
    g_assert_cmpstr(picture(layout, 2, 2), ==, "25 7.");
    take_up(&hand, "stamp", 2);
    sp_tiles_turn(hand.toolbox, SP_TURN_FLIP_X);
    g_autoptr(SpGrid) found = sp_tile_layout_find(layout, "moss", sp_toolbox_stamp(hand.toolbox));
    g_autoptr(SpStamp) stamp = sp_tile_layout_stamp(found, "moss");
    g_assert_cmpstr(picture(stamp->grid, 2, 2), ==, "2. ..");
}

TEST(digits_keep_a_stamp_or_the_selected_tiles)
{
    g_auto(Hand) hand = open_rows("<row y='0'>m6 m7 m8 m9</row>");
    take_up(&hand, "stamp", 2);
    sp_stamp_slot_store(hand.toolbox, 1);
    select_block(&hand, 1, 0, 3, 1);
    tap(&hand, SP_MODIFIER_CONTROL, 2, 0);
    sp_stamp_slot_store(hand.toolbox, 9);

    sp_toolbox_set_view(hand.toolbox, NULL);
    sp_stamp_slot_recall(hand.toolbox, 9);
    g_assert_cmpstr(picture(sp_toolbox_stamp(hand.toolbox)->grid, 4, 1), ==, "7.9.");
    sp_stamp_slot_recall(hand.toolbox, 1);
    g_assert_cmpstr(picture(sp_toolbox_stamp(hand.toolbox)->grid, 4, 1), ==, "12..");
}
