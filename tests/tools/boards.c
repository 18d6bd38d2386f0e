/* Editing levels of turns, where positions count cells. */
#include "document/levels/level_size.h"
#include "document/levels/remeasure.h"
#include "format/project_files.h"
#include "model/checks/check.h"
#include "model/levels/walls.h"
#include "scene/look.h"
#include "tools/fragments/clipboard.h"
#include "tools/hand.h"
#include "tools/objects/picking.h"
#include "tools/objects/transform.h"
#include "tools/tiles/pieces.h"

#include <string.h>

#define PIECE(id, type, x, y, rest)                                                                \
    "<object id='" id "' type='" type "' x='" #x "' y='" #y "' " rest "/>"
#define CRATE_ON_FLOOR PIECE("a", "box", 2, 1, "order='0'") PIECE("b", "floor", 2, 1, "order='1'")

static void write_def(const char *id, const char *contents)
{
    sp_test_write(
        sp_test_keep(g_strdup_printf("objects/%s.xml", id)),
        sp_test_keep(g_strdup_printf("<object-def id='%s'>%s</object-def>", id, contents)));
}

/* 64 by 64 cells of 16 pixels, of which 9,0 is solid. */
static Hand open_board(const char *objects)
{
    write_def("box", "<defaults collision_layers='1'/><var name='route' type='points'/>");
    write_def("rock", "<defaults collision_layers='3'/>");
    write_def("floor", "<defaults density='5'/>");
    write_def("sign", "<defaults screen_space='true'/>");
    write_def("twin",
              "<on event='debug_place'>spawn('floor', { x = self.x + 1, y = self.y })</on>");
    sp_test_write("tilesets/wall.xml", "<tileset id='wall' image='wall.png'>"
                                       "<tile number='0' collision='solid'/></tileset>");
    sp_test_write("levels/board.itm",
                  sp_test_keep(g_strdup_printf(
                      "<layout mode='turns' width='64' height='64'><tiles name='ground'/>"
                      "<objects name='main'>%s</objects></layout>",
                      objects)));

    Hand hand = hand_open(NULL);
    SpWorkbench *bench = &hand.bench;
    bench->file = sp_project_find_level(bench->project, "board");
    bench->level = sp_project_load_level(bench->project, bench->file, NULL);
    sp_grid_set(sp_workbench_layer(bench, "ground")->grid, 9, 0,
                sp_cell_make(sp_sheet_names_add(&bench->level->sheets, "wall"), 0, 0));
    sp_level_view_unref(bench->view);
    bench->view = sp_level_view_new(bench->document, bench->file);
    sp_toolbox_set_view(hand.toolbox, bench->view);
    return hand;
}

static SpPoint middle_of(int x, int y)
{
    return (SpPoint){ x * 16 + 8, y * 16 + 8 };
}

static void click_cell(const Hand *hand, int x, int y)
{
    click(hand, middle_of(x, y).x, middle_of(x, y).y);
}

/* Its Defs, top first. */
static const char *stack_at(const Hand *hand, int x, int y)
{
    g_autoptr(GPtrArray) stack = sp_pieces_at(hand->bench.view, (SpCellPoint){ x, y });
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < stack->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "",
                               ((SpPlacement *)stack->pdata[i])->type);
    return sp_test_keep(g_string_free(text, false));
}

static const char *place_of(const Hand *hand, const char *id)
{
    SpPoint at = sp_level_find(hand->bench.level, id)->position;
    return sp_test_keep(g_strdup_printf("%g,%g", at.x, at.y));
}

static const char *value_of(const Hand *hand, const char *id, const char *name)
{
    return sp_attributes_get(&sp_level_find(hand->bench.level, id)->values, name);
}

static guint count_figures(const Hand *hand, SpFigureKind kind)
{
    const GArray *figures = overlay_of(hand)->figures;
    guint count = 0;

    for (guint i = 0; i < figures->len; i++)
        count += g_array_index(figures, SpFigure, i).kind == kind;
    return count;
}

static void select_ids(const Hand *hand, const char *ids)
{
    g_autoptr(GPtrArray) placements = sp_workbench_placements(&hand->bench, ids);
    sp_level_view_select(hand->bench.view, placements);
}

static void change_setting(const Hand *hand, const char *name, const char *text)
{
    sp_document_begin(hand->bench.document, "Set");
    sp_level_change_setting(hand->bench.document, hand->bench.file, name, text);
    sp_document_commit(hand->bench.document);
}

TEST(the_lightest_piece_is_picked_and_moves_by_whole_cells)
{
    g_auto(Hand) hand = open_board(CRATE_ON_FLOOR PIECE("s", "sign", 100, 100, ""));

    sp_toolbox_set_snapping(hand.toolbox, false);
    drag(&hand, middle_of(2, 1), (SpPoint){ 75, 27 });
    g_assert_cmpstr(place_of(&hand, "a"), ==, "4,1");
    g_assert_cmpstr(marks_of(&hand, SP_MARK_SELECTED), ==, "64 16 16 16");
    g_assert_cmpuint(count_figures(&hand, SP_FIGURE_SQUARE_HANDLE), ==, 0);

    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_DOWN, 0);
    g_assert_cmpstr(place_of(&hand, "a"), ==, "4,2");
    select_ids(&hand, "s");
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_DOWN, 0);
    g_assert_cmpstr(place_of(&hand, "s"), ==, "100,101");
}

TEST(turning_and_flipping_pieces_changes_their_dir_and_keeps_them_in_cells)
{
    g_auto(Hand) hand = open_board(PIECE("a", "box", 2, 2, "") PIECE("b", "box", 3, 2, "dir='ne'"));

    select_ids(&hand, "a b");
    sp_selection_flip(hand.toolbox, true);
    g_assert_cmpstr(place_of(&hand, "a"), ==, "3,2");
    g_assert_cmpstr(value_of(&hand, "b", "dir"), ==, "nw");
    sp_selection_rotate(hand.toolbox, 1);
    g_assert_cmpstr(value_of(&hand, "a", "dir"), ==, "n");
    g_assert_cmpstr(place_of(&hand, "b"), ==, "3,2");
    g_assert_cmpstr(place_of(&hand, "a"), ==, "3,3");
}

TEST(a_selected_piece_outlines_the_cells_that_it_watches)
{
    g_auto(Hand) hand = open_board(PIECE("a", "floor", 2, 2, "arrivals='0,0 1,0' departures='0,1'")
                                       PIECE("b", "floor", 5, 2, ""));

    select_ids(&hand, "b");
    guint lines = count_figures(&hand, SP_FIGURE_LINE);
    guint dashes = count_figures(&hand, SP_FIGURE_DASHES);
    select_ids(&hand, "a");
    g_assert_cmpuint(count_figures(&hand, SP_FIGURE_LINE), ==, lines + 8);
    g_assert_cmpuint(count_figures(&hand, SP_FIGURE_DASHES), ==, dashes + 4);
}

TEST(points_of_a_piece_are_dragged_in_cells)
{
    g_auto(Hand) hand = open_board(PIECE("a", "box", 2, 2, "route='2,0'"));

    select_ids(&hand, "a");
    drag(&hand, middle_of(4, 2), (SpPoint){ 90, 70 });
    g_assert_cmpstr(value_of(&hand, "a", "route"), ==, "3,2");
}

TEST(a_stroke_paints_each_cell_once_and_displaces_what_clashes)
{
    g_auto(Hand) hand = open_board(CRATE_ON_FLOOR PIECE("r", "rock", 3, 1, ""));
    const char *before = level_text(&hand);

    sp_toolbox_arm_type(hand.toolbox, "rock");
    press(&hand, 24, 24);
    move_to(&hand, 72, 24);
    release(&hand, 24, 24);
    g_assert_cmpstr(stack_at(&hand, 1, 1), ==, "rock");
    g_assert_cmpstr(stack_at(&hand, 2, 1), ==, "rock floor");
    g_assert_cmpstr(stack_at(&hand, 3, 1), ==, "rock");
    g_assert_cmpstr(place_of(&hand, "r"), ==, "3,1");
    g_assert_cmpuint(hand.bench.level->placement_count, ==, 5);
    sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);

    click_cell(&hand, 7, 0);
    hand.modifiers = SP_MODIFIER_SHIFT;
    click_cell(&hand, 10, 0);
    g_assert_cmpstr(stack_at(&hand, 8, 0), ==, "rock");
    g_assert_cmpstr(stack_at(&hand, 9, 0), ==, "");
}

TEST(shapes_and_fills_paint_the_def_in_hand)
{
    g_auto(Hand) hand = open_board("");
    SpToolOptions options = sp_toolbox_options(hand.toolbox);

    options.shape_hollow = true;
    sp_toolbox_set_options(hand.toolbox, options);
    sp_toolbox_arm_type(hand.toolbox, "rock");
    sp_toolbox_set_tool(hand.toolbox, "shape");
    drag(&hand, middle_of(1, 1), middle_of(4, 4));
    sp_toolbox_set_tool(hand.toolbox, "fill");
    sp_toolbox_arm_type(hand.toolbox, "floor");
    click_cell(&hand, 2, 2);
    g_assert_cmpuint(hand.bench.level->placement_count, ==, 12 + 4);

    click_cell(&hand, 30, 30);
    g_assert_cmpuint(hand.bench.level->placement_count, ==, 64 * 64 - 1);
    sp_document_undo(hand.bench.document);
    g_assert_cmpuint(hand.bench.level->placement_count, ==, 12 + 4);
}

TEST(a_right_click_takes_a_def_and_the_eraser_peels_one_piece_a_stroke)
{
    g_auto(Hand) hand = open_board(CRATE_ON_FLOOR);

    sp_toolbox_set_tool(hand.toolbox, "place");
    hand.button = SP_BUTTON_SECONDARY;
    click_cell(&hand, 2, 1);
    g_assert_cmpstr(sp_toolbox_type(hand.toolbox), ==, "box");
    click_cell(&hand, 2, 1);
    g_assert_cmpstr(sp_toolbox_type(hand.toolbox), ==, "floor");

    hand.button = SP_BUTTON_PRIMARY;
    sp_toolbox_set_tool(hand.toolbox, "eraser");
    drag(&hand, middle_of(2, 1), middle_of(3, 1));
    g_assert_cmpstr(stack_at(&hand, 2, 1), ==, "floor");
    sp_document_undo(hand.bench.document);
    hand.modifiers = SP_MODIFIER_CONTROL;
    click_cell(&hand, 2, 1);
    g_assert_cmpstr(stack_at(&hand, 2, 1), ==, "");
}

TEST(debug_place_runs_in_cells)
{
    g_auto(Hand) hand = open_board("");

    sp_toolbox_arm_type(hand.toolbox, "twin");
    click_cell(&hand, 4, 5);
    g_assert_cmpstr(hand.messages->str, ==, "");
    g_assert_cmpstr(stack_at(&hand, 4, 5), ==, "twin");
    g_assert_cmpstr(stack_at(&hand, 5, 5), ==, "floor");
}

TEST(pieces_are_copied_by_cells_and_become_pixels_in_real_time)
{
    g_auto(Hand) hand = open_board(CRATE_ON_FLOOR);

    select_ids(&hand, "a b");
    g_autofree char *text = sp_clipboard_copy(hand.toolbox, SP_REACH_SELECTION);
    sp_duplicate_selection(hand.toolbox);
    g_assert_cmpstr(stack_at(&hand, 3, 1), ==, "box floor");
    sp_clipboard_paste(hand.toolbox, text);
    click(&hand, 83, 110);
    g_assert_cmpstr(stack_at(&hand, 5, 6), ==, "box floor");

    change_setting(&hand, "mode", NULL);
    sp_clipboard_paste_in_place(hand.toolbox, text);
    const SpPlacement *copy = sp_level_view_selection(hand.bench.view)->pdata[0];
    g_assert_cmpstr(place_of(&hand, copy->id), ==, "32,16");
}

TEST(a_new_mode_or_tile_size_keeps_objects_in_their_cells_in_one_step)
{
    g_auto(Hand) hand = open_board(PIECE("a", "box", 2, 1, "route='1,-2'")
                                       PIECE("n", "ant", 3, 3, "") PIECE("s", "sign", 7, 9, ""));
    const char *before = level_text(&hand);

    change_setting(&hand, "mode", "realtime");
    g_assert_cmpstr(place_of(&hand, "a"), ==, "32,16");
    g_assert_cmpstr(value_of(&hand, "a", "route"), ==, "16,-32");
    g_assert_cmpstr(place_of(&hand, "n"), ==, "56,64");
    g_assert_cmpstr(place_of(&hand, "s"), ==, "7,9");
    change_setting(&hand, "tile_width", "32");
    g_assert_cmpstr(place_of(&hand, "a"), ==, "64,16");
    sp_document_undo(hand.bench.document);
    change_setting(&hand, "mode", "turns");
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(resizing_a_board_shifts_and_cuts_by_cells)
{
    g_auto(Hand) hand = open_board(PIECE("a", "box", 2, 1, "") PIECE("b", "box", 5, 1, ""));

    sp_level_size_set(hand.bench.document, hand.bench.file, "Resize", (SpRectangle){ 1, 0, 4, 4 },
                      true);
    g_assert_cmpstr(place_of(&hand, "a"), ==, "1,1");
    g_assert_null(sp_level_find(hand.bench.level, "b"));
}

TEST(checking_a_board_names_each_misplaced_piece)
{
    static const char *const expected[] = {
        "\"off\" is off the board",
        "\"half\" is between cells",
        "\"walled\" is in a solid",
        "\"r\" shares a cell and a collision layer with the box \"a\"",
        "nobody can play this board",
    };
    g_auto(Hand) hand = open_board(PIECE("off", "box", 64, 0, "") PIECE("half", "box", 1.5, 0, "")
                                       PIECE("walled", "box", 9, 0, "")
                                           CRATE_ON_FLOOR PIECE("r", "rock", 2, 1, "order='2'")
                                               PIECE("s", "sign", 300, 0.5, ""));
    g_autoptr(GPtrArray) problems = sp_problems_new();

    sp_check_level(hand.bench.project, hand.bench.file, problems);
    g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < problems->len; i++)
        g_assert_nonnull(strstr(((SpProblem *)problems->pdata[i])->cause, expected[i]));

    sp_toolbox_arm_type(hand.toolbox, "builtin.pusher");
    click_cell(&hand, 5, 5);
    g_ptr_array_set_size(problems, 0);
    sp_check_level(hand.bench.project, hand.bench.file, problems);
    g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(expected) - 1);
}

TEST(pieces_of_different_layers_stack_by_density)
{
    g_auto(Hand) hand = open_board(PIECE(
        "a", "box", 2, 1, "") "</objects><objects name='upper'>" PIECE("b", "floor", 2, 1, ""));
    g_autoptr(GPtrArray) stack = sp_pick_stack(hand.bench.view, middle_of(2, 1), 1);

    g_assert_cmpstr(((SpPlacement *)stack->pdata[0])->id, ==, "a");
}

TEST(a_text_shows_the_settings_of_its_level)
{
    g_auto(Hand) hand =
        open_board(PIECE("a", "sign", 0, 0, "text='{level:title} {game:turn} {score}'"));
    SpProperties properties;

    change_setting(&hand, "title", "Row");
    sp_look_of_placement(sp_level_find(hand.bench.level, "a"),
                         sp_level_view_surroundings(hand.bench.view), &properties);
    g_assert_cmpstr(properties.text, ==, "Row 0 {score}");
}

TEST(what_is_dropped_or_duplicated_replaces_a_clashing_piece_and_a_nudge_only_warns)
{
    g_auto(Hand) hand = open_board(PIECE("a", "box", 1, 1, "") PIECE("b", "rock", 2, 1, "") PIECE(
        "c", "rock", 3, 1, "") PIECE("d", "floor", 3, 1, "") PIECE("e", "rock", 4, 1, ""));

    drag(&hand, middle_of(1, 1), middle_of(3, 1));
    g_assert_cmpstr(stack_at(&hand, 3, 1), ==, "box floor");
    sp_duplicate_selection(hand.toolbox);
    g_assert_cmpstr(stack_at(&hand, 4, 1), ==, "box");

    select_ids(&hand, "a");
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_LEFT, 0);
    g_assert_nonnull(sp_level_find(hand.bench.level, "b"));
    g_assert_nonnull(strstr(hand.messages->str, "“rock” at 2,1 now shares"));

    for (int i = 0; i < 3; i++)
        sp_document_undo(hand.bench.document);
    g_assert_cmpstr(stack_at(&hand, 3, 1), ==, "rock floor");
    g_assert_cmpstr(place_of(&hand, "a"), ==, "1,1");
}

TEST(the_way_out_of_a_wall_leads_towards_the_middle)
{
    g_auto(Hand) hand = open_board(PIECE("a", "box", 9, 0, ""));
    const SpCatalog *catalog = sp_level_view_catalog(hand.bench.view);
    g_autoptr(SpWalls) walls = sp_walls_new(hand.bench.level, catalog);
    SpProperties piece = sp_placement_properties(sp_level_find(hand.bench.level, "a"),
                                                 sp_catalog_find_type(catalog, "box"));
    SpPoint way;

    g_assert_true(sp_walls_find_way_out(walls, &piece, &way));
    g_assert_true(way.x == 1 && way.y == 0);
}
