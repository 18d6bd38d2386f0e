/* Paths, links, reset ghosts and the other details that the canvas shows of placements. */
#include "hand.h"

#include "tools/details/details.h"
#include "tools/tool.h"

#define OBJECTS(placements) "<objects name='main'>" placements "</objects>"
#define LIFT "<object id='a' type='builtin.moving_platform' x='32' y='32' box='0 0 16 16'/>"
#define RESETTING "<object id='a' type='crate' x='64' y='64' out_of_range='reset'"

static void select_ids(const Hand *hand, const char *ids)
{
    g_autoptr(GPtrArray) placements = sp_workbench_placements(&hand->bench, ids);
    sp_level_view_select(hand->bench.view, placements);
}

static const char *value_of(const Hand *hand, const char *id, const char *name)
{
    return sp_attributes_get(&sp_level_find(hand->bench.level, id)->values, name);
}

/* Of the figures of this kind: "x,y>x,y" for lines, and "text@x,y" for labels. */
static const char *figures_of(const Hand *hand, SpFigureKind kind)
{
    const GArray *figures = overlay_of(hand)->figures;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < figures->len; i++) {
        SpFigure figure = g_array_index(figures, SpFigure, i);
        if (figure.kind == kind && kind == SP_FIGURE_LABEL)
            g_string_append_printf(text, "%s@%g,%g ", figure.text, figure.from.x, figure.from.y);
        else if (figure.kind == kind)
            g_string_append_printf(text, "%g,%g>%g,%g ", figure.from.x, figure.from.y, figure.to.x,
                                   figure.to.y);
    }
    return sp_test_keep(g_string_free(text, FALSE));
}

TEST(a_paths_points_are_dragged_added_and_removed_one_step_each)
{
    g_auto(Hand) hand = hand_open(OBJECTS(LIFT));
    const char *before = level_text(&hand);
    sp_assert_contains(figures_of(&hand, SP_FIGURE_LINE), "40,40>104,40");
    select_ids(&hand, "a");

    drag(&hand, (SpPoint){ 104, 40 }, (SpPoint){ 170, 42 });
    g_assert_cmpstr(value_of(&hand, "a", "path"), ==, "128,0");
    drag(&hand, (SpPoint){ 104, 40 }, (SpPoint){ 104, 90 });
    g_assert_cmpstr(value_of(&hand, "a", "path"), ==, "64,48 128,0");
    hand.modifiers = SP_MODIFIER_SHIFT;
    click(&hand, 168, 40);
    g_assert_cmpstr(value_of(&hand, "a", "path"), ==, "64,48");

    for (int step = 0; step < 3; step++)
        sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(a_point_variable_is_a_handle_in_whichever_state_shows)
{
    g_auto(Hand) hand = hand_open(OBJECTS("<object id='a' type='builtin.spring' x='96' y='96' "
                                          "launch='0,-48'/>"));
    select_ids(&hand, "a");
    hand.modifiers = SP_MODIFIER_CONTROL;
    drag(&hand, (SpPoint){ 96, 48 }, (SpPoint){ 103, 40 });
    g_assert_cmpstr(value_of(&hand, "a", "launch"), ==, "7,-56");

    sp_level_view_set_state(hand.bench.view, SP_STATE_RESET);
    drag(&hand, (SpPoint){ 103, 40 }, (SpPoint){ 110, 40 });
    sp_assert_contains(level_text(&hand), "launch=\"7,-56\"><reset launch=\"14,-56\"/>");
}

TEST(a_link_is_made_by_dragging_its_handle_and_shows_as_an_arrow)
{
    g_auto(Hand) hand = hand_open(NULL);
    SpPoint handle = sp_side_handle_position((SpBox){ 32, 32, 16, 16 }, 1, 0);
    select_ids(&hand, "a");

    drag(&hand, handle, (SpPoint){ 100, 40 });
    g_assert_cmpstr(value_of(&hand, "a", "parent"), ==, "b");
    select_ids(&hand, "b");
    g_assert_cmpstr(figures_of(&hand, SP_FIGURE_ARROW), ==, "48,40>96,40 ");

    select_ids(&hand, "a");
    drag(&hand, handle, (SpPoint){ 300, 300 });
    g_assert_null(value_of(&hand, "a", "parent"));
}

TEST(picking_a_link_refuses_a_cycle_and_then_returns_to_selecting)
{
    g_auto(Hand) hand = hand_open(OBJECTS("<object id='a' type='crate' x='32' y='32'/>"
                                          "<object id='b' type='crate' x='96' y='32' parent='a'/>"
                                          "<object id='c' type='crate' x='160' y='32'/>"));
    select_ids(&hand, "a");
    sp_selection_pick_link(hand.toolbox, "parent");
    click(&hand, 100, 40);
    g_assert_null(value_of(&hand, "a", "parent"));
    sp_assert_contains(hand.messages->str, "own ancestor");

    click(&hand, 164, 40);
    g_assert_cmpstr(value_of(&hand, "a", "parent"), ==, "c");
    g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "select");
}

TEST(escape_ends_the_picking_of_a_link_and_a_paste_that_came_between)
{
    g_auto(Hand) hand = hand_open(OBJECTS("<object id='a' type='crate' x='32' y='32'/>"));
    select_ids(&hand, "a");
    sp_selection_pick_link(hand.toolbox, "parent");
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_ESCAPE, 0);
    g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "select");
    g_assert_cmpuint(sp_level_view_selection(hand.bench.view)->len, ==, 1);

    sp_selection_pick_link(hand.toolbox, "parent");
    sp_toolbox_arm_fragment(hand.toolbox, sp_level_new(1, 1), NULL);
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_ESCAPE, 0);
    g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "select");
}

TEST(only_a_reset_state_that_differs_has_a_ghost)
{
    g_auto(Hand) hand = hand_open(OBJECTS(
        RESETTING
        "><reset x='128'/></object>"
        "<object id='b' type='crate' x='64' y='96' out_of_range='reset'><reset x='64'/></object>"
        "<object id='c' type='crate' x='64' y='128'><reset x='128'/></object>"));
    const GArray *ghosts = overlay_of(&hand)->ghosts;
    g_assert_cmpuint(ghosts->len, ==, 1);
    g_assert_cmpfloat(g_array_index(ghosts, SpDrawCommand, 0).position.x, ==, 128);
    sp_assert_contains(figures_of(&hand, SP_FIGURE_DASHES), "72,72>136,72");
}

TEST(a_ghost_is_drawn_out_dragged_and_put_back)
{
    g_auto(Hand) hand = hand_open(OBJECTS(RESETTING "/>"));
    const char *before = level_text(&hand);
    select_ids(&hand, "a");

    drag(&hand, sp_side_handle_position((SpBox){ 64, 64, 16, 16 }, 1, -1), (SpPoint){ 200, 72 });
    sp_assert_contains(level_text(&hand), "<reset x=\"192\" y=\"64\"/>");

    sp_level_view_select(hand.bench.view, NULL);
    drag(&hand, (SpPoint){ 195, 70 }, (SpPoint){ 195, 102 });
    sp_assert_contains(level_text(&hand), "x=\"64\" y=\"64\" out_of_range=\"reset\">"
                                          "<reset x=\"192\" y=\"96\"/>");
    click(&hand, 200, 100);
    g_assert_cmpint(sp_level_view_state(hand.bench.view), ==, SP_STATE_RESET);

    drag(&hand, (SpPoint){ 200, 100 }, (SpPoint){ 72, 68 });
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(a_stored_reset_state_stays_when_the_object_moves_and_clears_in_one_step)
{
    g_auto(Hand) hand = hand_open(OBJECTS(RESETTING " hitpoints='3'/>"));
    select_ids(&hand, "a");
    sp_selection_store_reset(hand.toolbox);
    drag(&hand, (SpPoint){ 72, 72 }, (SpPoint){ 136, 72 });
    sp_assert_contains(level_text(&hand), "x=\"128\" y=\"64\"");
    sp_assert_contains(level_text(&hand), "<reset x=\"64\" y=\"64\" flip_x=\"false\" "
                                          "out_of_range=\"reset\" hitpoints=\"3\"/>");

    sp_selection_clear_reset(hand.toolbox);
    g_assert_null(sp_level_find(hand.bench.level, "a")->reset);
    g_assert_cmpstr(sp_document_undo_name(hand.bench.document), ==, "Clear Reset State");
}

TEST(the_screen_and_the_range_follow_the_pointer_or_the_player_inside_the_level)
{
    g_auto(Hand) hand = hand_open(OBJECTS("<object id='a' type='builtin.player' x='392' y='8'/>"));
    SpToolOptions options = sp_toolbox_options(hand.toolbox);
    move_to(&hand, 500, 300);
    g_assert_cmpstr(figures_of(&hand, SP_FIGURE_LABEL), ==, "");

    options.range_centre = SP_RANGE_AT_POINTER;
    sp_toolbox_set_options(hand.toolbox, options);
    g_assert_cmpstr(figures_of(&hand, SP_FIGURE_LABEL), ==,
                    "screen@340,188 activity range@180,28 ");
    options.range_centre = SP_RANGE_AT_PLAYER;
    sp_toolbox_set_options(hand.toolbox, options);
    g_assert_cmpstr(figures_of(&hand, SP_FIGURE_LABEL), ==, "screen@240,0 activity range@80,-160 ");
}

TEST(a_draw_handler_shows_and_follows_its_placement)
{
    g_auto(Hand) hand =
        hand_open(OBJECTS("<object id='a' type='builtin.menu' x='32' y='32' items='Go'/>"));
    const GArray *ghosts = overlay_of(&hand)->ghosts;
    g_assert_cmpuint(ghosts->len, ==, 2);
    g_assert_cmpstr(g_array_index(ghosts, SpDrawCommand, 1).text.text, ==, "> Go <");

    drag(&hand, (SpPoint){ 60, 60 }, (SpPoint){ 124, 60 });
    g_assert_cmpfloat(g_array_index(overlay_of(&hand)->ghosts, SpDrawCommand, 0).position.x, ==,
                      96);
}

TEST(a_room_is_picked_only_by_its_edge_or_icon_or_a_band_around_it)
{
    g_auto(Hand) hand = hand_open(OBJECTS(
        "<object id='a' type='crate' x='96' y='96'/>"
        "<object id='r' type='builtin.room' x='32' y='32' box='0 0 200 150' label='hall'/>"));
    const GPtrArray *selection = sp_level_view_selection(hand.bench.view);
    sp_assert_contains(figures_of(&hand, SP_FIGURE_LABEL), "hall@");

    click(&hand, 150, 150);
    g_assert_cmpuint(selection->len, ==, 0);
    drag(&hand, (SpPoint){ 80, 80 }, (SpPoint){ 130, 130 });
    g_assert_cmpstr(marks_of(&hand, SP_MARK_SELECTED), ==, "96 96 16 16");
    click(&hand, 229, 150);
    g_assert_cmpstr(marks_of(&hand, SP_MARK_SELECTED), ==, "32 32 200 150");
    drag(&hand, (SpPoint){ 238, 188 }, (SpPoint){ 262, 198 });
    g_assert_cmpstr(value_of(&hand, "r", "box"), ==, "0 0 224 160");
    click(&hand, 150, 150);
    drag(&hand, (SpPoint){ 10, 10 }, (SpPoint){ 300, 220 });
    g_assert_cmpuint(sp_level_view_selection(hand.bench.view)->len, ==, 2);
}

TEST(a_link_into_another_level_is_labelled)
{
    g_auto(Hand) hand = hand_open(OBJECTS(
        "<object id='a' type='builtin.exit' x='64' y='64' destination='cave#b' label='no#1'/>"));
    g_assert_cmpstr(figures_of(&hand, SP_FIGURE_LABEL), ==, "→ cave#b@64,62 ");
}
