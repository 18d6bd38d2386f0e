/* Resizing, turning, stacking and lining up objects, and placing them by dragging. */
#include "document/word_filter.h"
#include "format/project_files.h"
#include "tools/hand.h"
#include "tools/objects/alignment.h"
#include "tools/objects/stacking.h"
#include "tools/objects/transform.h"

static void choose(const Hand *hand, const char *ids)
{
    g_autoptr(GPtrArray) placements = sp_workbench_placements(&hand->bench, ids);
    sp_level_view_select(hand->bench.view, placements);
}

/* "x,y name=value ..." */
static const char *describe(const SpPlacement *placement)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%g,%g", placement->position.x, placement->position.y);
    for (guint i = 0; i < placement->values.count; i++)
        g_string_append_printf(text, " %s=%s", placement->values.items[i].name,
                               placement->values.items[i].text);
    return sp_test_keep(g_string_free(text, false));
}

static void assert_state(const Hand *hand, const char *id, const char *expected)
{
    g_assert_cmpstr(describe(sp_level_find(hand->bench.level, id)), ==, expected);
}

static const char *selected_state(const Hand *hand, guint index)
{
    const GPtrArray *selection = sp_level_view_selection(hand->bench.view);
    g_assert_cmpuint(index, <, selection->len);
    return describe(selection->pdata[index]);
}

static const char *top_first(const Hand *hand, const char *filter)
{
    g_auto(GStrv) words = sp_word_filter_new(filter);
    g_autoptr(GPtrArray) placements = sp_word_filter_placements(words, hand->bench.level);
    GString *ids = g_string_new(NULL);
    for (guint i = 0; i < placements->len; i++)
        g_string_append(ids, ((const SpPlacement *)placements->pdata[i])->id);
    return sp_test_keep(g_string_free(ids, false));
}

TEST(a_corner_handle_resizes_to_the_grid_and_stretches_the_sprite)
{
    g_auto(Hand) hand = hand_open(NULL);
    choose(&hand, "a");
    press(&hand, 26, 26);
    move_to(&hand, 9, -7);
    assert_state(&hand, "a", "16,0 box=0 0 32 48 fill=stretch");
    hand.modifiers = SP_MODIFIER_SHIFT;
    move_to(&hand, 9, -7);
    assert_state(&hand, "a", "0,0 box=0 0 48 48 fill=stretch");
    release(&hand, 26, 26);
    assert_state(&hand, "a", "32,32");
    g_assert_null(sp_document_undo_name(hand.bench.document));
}

TEST(a_solid_repeats_its_sprite_and_never_turns_inside_out)
{
    g_auto(Hand) hand =
        hand_open("<objects><object id='a' type='crate' collision='solid'/></objects>");
    choose(&hand, "a");
    drag(&hand, (SpPoint){ 22, 22 }, (SpPoint){ 70, -100 });
    assert_state(&hand, "a", "0,0 collision=solid box=0 0 64 16 fill=repeat");
    g_assert_cmpstr(sp_document_undo_name(hand.bench.document), ==, "Resize object");
}

TEST(the_round_handle_turns_about_the_centre_and_shift_snaps_it)
{
    g_auto(Hand) hand = hand_open(NULL);
    choose(&hand, "a");
    press(&hand, 40, 8);
    hand.modifiers = SP_MODIFIER_SHIFT;
    release(&hand, 90, 43);
    assert_state(&hand, "a", "48,32 rotation=90");
    g_assert_cmpstr(marks_of(&hand, SP_MARK_SELECTED), ==, "32 32 16 16");
}

TEST(a_turned_object_is_picked_only_where_it_shows)
{
    g_auto(Hand) hand = hand_open("<objects><object id='a' type='crate' x='100' y='100' "
                                  "box='0 0 100 16' fill='stretch' rotation='45'/></objects>");
    click(&hand, 160, 108);
    drag(&hand, (SpPoint){ 190, 90 }, (SpPoint){ 150, 120 });
    g_assert_cmpuint(sp_level_view_selection(hand.bench.view)->len, ==, 0);
    click(&hand, 150, 160);
    g_assert_cmpuint(sp_level_view_selection(hand.bench.view)->len, ==, 1);
}

TEST(several_flip_and_turn_about_their_centre_with_their_paths)
{
    g_auto(Hand) hand = hand_open("<objects><object id='a' type='crate' path='0,0 32,0'/>"
                                  "<object id='r' type='room' x='32' box='0 0 32 16'/></objects>");
    const char *before = level_text(&hand);
    choose(&hand, "a r");
    sp_selection_flip(hand.toolbox, true);
    assert_state(&hand, "a", "48,0 path=0,0 -32,0 flip_x=true");
    sp_selection_flip(hand.toolbox, true);
    g_assert_cmpstr(level_text(&hand), ==, before);

    sp_selection_rotate(hand.toolbox, 1);
    assert_state(&hand, "a", "40,-24 path=0,0 0,32 rotation=90");
    assert_state(&hand, "r", "24,8 box=0 0 16 32");
    sp_selection_rotate(hand.toolbox, -1);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(a_reset_position_moves_with_a_group_but_not_with_one_object_and_alt_swaps_that)
{
    g_auto(Hand) hand = hand_open("<objects><object id='a' type='crate'><reset x='100'/></object>"
                                  "<object id='b' type='crate' y='200'/></objects>");
    drag(&hand, (SpPoint){ 8, 8 }, (SpPoint){ 40, 24 });
    sp_assert_contains(level_text(&hand), "<reset x=\"100\"/>");
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_RIGHT, SP_MODIFIER_ALT);
    sp_assert_contains(level_text(&hand), "<reset x=\"101\"/>");

    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_SELECT_ALL, 0);
    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_RIGHT, 0);
    sp_assert_contains(level_text(&hand), "<reset x=\"102\"/>");
    hand.modifiers = SP_MODIFIER_ALT;
    drag(&hand, (SpPoint){ 41, 24 }, (SpPoint){ 71, 24 });
    assert_state(&hand, "a", "64,16");
    sp_assert_contains(level_text(&hand), "<reset x=\"102\"/>");
}

TEST(half_grid_snaps_by_half_cells_and_shift_keeps_to_an_axis)
{
    g_auto(Hand) hand = hand_open(NULL);
    SpToolOptions options = sp_toolbox_options(hand.toolbox);
    options.half_grid = true;
    sp_toolbox_set_options(hand.toolbox, options);
    press(&hand, 36, 36);
    move_to(&hand, 61, 45);
    assert_state(&hand, "a", "56,40");
    hand.modifiers = SP_MODIFIER_SHIFT;
    release(&hand, 61, 45);
    assert_state(&hand, "a", "56,32");
}

TEST(restacking_passes_what_overlaps_even_where_orders_tie)
{
    g_auto(Hand) hand = hand_open("<objects><object id='a' type='crate'/>"
                                  "<object id='b' type='crate' x='99'/>"
                                  "<object id='c' type='crate'/><object id='d' type='crate'/>"
                                  "</objects>");
    static const struct {
        SpRestack how;
        const char *result;
    } steps[] = { { SP_RESTACK_RAISE, "dacb" },  { SP_RESTACK_RAISE, "adcb" },
                  { SP_RESTACK_LOWER, "dacb" },  { SP_RESTACK_TO_BOTTOM, "dcba" },
                  { SP_RESTACK_TO_TOP, "adcb" }, { SP_RESTACK_TO_TOP, "adcb" } };
    choose(&hand, "a");
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        sp_selection_restack(hand.toolbox, steps[i].how);
        g_assert_cmpstr(top_first(&hand, ""), ==, steps[i].result);
    }
    sp_assert_contains(hand.messages->str, "Nothing in its layer lies over");
}

TEST(objects_change_layers_with_their_ids_and_stay_selected)
{
    g_auto(Hand) hand =
        hand_open("<objects name='low'><object id='a' type='crate' label='Café Key'/>"
                  "<object id='b' type='ant'/></objects><objects name='high'/>");
    const char *before = level_text(&hand);
    choose(&hand, "a");
    sp_selection_move_to_layer(hand.toolbox, sp_workbench_layer(&hand.bench, "high"));
    g_assert_cmpstr(top_first(&hand, " CAFÉ  high"), ==, "a");
    g_assert_cmpstr(top_first(&hand, "low"), ==, "b");
    g_assert_cmpstr(selected_state(&hand, 0), ==, "0,0 label=Café Key");
    sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(aligning_and_spacing_go_by_boxes)
{
    g_auto(Hand) hand = hand_open("<objects><object id='a' type='crate'/>"
                                  "<object id='b' type='ant' x='30' y='20'/>"
                                  "<object id='c' type='crate' x='101' y='50'/></objects>");
    choose(&hand, "c a b");
    sp_selection_align(hand.toolbox, false, 1);
    sp_selection_distribute(hand.toolbox, true);
    assert_state(&hand, "a", "0,50");
    assert_state(&hand, "b", "59,66");
    sp_selection_snap_to_grid(hand.toolbox);
    assert_state(&hand, "b", "56,64");
    assert_state(&hand, "c", "96,48");
}

TEST(a_drag_places_a_straight_row_in_one_step)
{
    g_auto(Hand) hand = hand_open("<objects/>");
    sp_toolbox_arm_type(hand.toolbox, "crate");
    press(&hand, 70, 8);
    move_to(&hand, 5, 20);
    g_assert_cmpuint(overlay_of(&hand)->ghosts->len, ==, 5);
    release(&hand, 5, 20);
    g_assert_cmpstr(selected_state(&hand, 4), ==, "0,0");
    g_assert_cmpstr(sp_document_undo_name(hand.bench.document), ==, "Place 5 × crate");
}

TEST(a_drag_gives_an_area_its_size_and_leaves_a_platform_thin)
{
    g_auto(Hand) hand = hand_open("<objects/>");
    sp_toolbox_arm_type(hand.toolbox, "builtin.trigger");
    drag(&hand, (SpPoint){ 70, 70 }, (SpPoint){ 20, 40 });
    g_assert_cmpstr(selected_state(&hand, 0), ==, "16,32 box=0 0 64 48");
    sp_toolbox_arm_type(hand.toolbox, "builtin.moving_platform");
    drag(&hand, (SpPoint){ 2, 2 }, (SpPoint){ 70, 5 });
    g_assert_cmpstr(selected_state(&hand, 0), ==, "0,8 box=0 0 80 8");
}

static Hand open_with_post(const char *handlers)
{
    sp_test_write("objects/post.xml",
                  sp_test_keep(g_strdup_printf("<object-def format='1' id='post'>"
                                               "<defaults tile='moss 0'/>%s</object-def>",
                                               handlers)));
    Hand hand = hand_open(NULL);
    sp_toolbox_arm_type(hand.toolbox, "post");
    return hand;
}

TEST(placing_goes_through_debug_place_and_debug_draw)
{
    g_auto(Hand) hand = open_with_post(
        "<on event='debug_place'>spawn('ant', {x = self.x, y = 5}) find('a').label = 'seen'</on>"
        "<on event='debug_draw'>draw.text('here', self.x, self.y)</on>");
    const char *before = level_text(&hand);
    move_to(&hand, 200, 200);
    const GArray *ghosts = overlay_of(&hand)->ghosts;
    g_assert_cmpuint(ghosts->len, ==, 2);
    g_assert_cmpstr(g_array_index(ghosts, SpDrawCommand, 1).text.text, ==, "here");
    click(&hand, 200, 200);
    g_assert_cmpstr(selected_state(&hand, 1), ==, "192,5");
    assert_state(&hand, "a", "32,32 label=seen");
    sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(a_script_on_the_canvas_sees_the_titles_of_other_levels_as_they_change)
{
    sp_test_write("levels/far.itm", "<layout format='1' width='9' height='9' title='Attic'/>");
    g_auto(Hand) hand =
        open_with_post("<on event='draw'>draw.text(game.level_title('far'), 0, 0)</on>");
    SpFile *far = sp_project_find_level(hand.bench.project, "far");

    click(&hand, 200, 200);
    sp_toolbox_set_tool(hand.toolbox, "select");
    g_assert_cmpstr(g_array_index(overlay_of(&hand)->ghosts, SpDrawCommand, 0).text.text, ==,
                    "Attic");
    sp_project_load_level(hand.bench.project, far, NULL);
    sp_document_do(hand.bench.document, "Retitle", sp_edit_set_level_setting(far, "title", "Loft"));
    g_assert_cmpstr(g_array_index(overlay_of(&hand)->ghosts, SpDrawCommand, 0).text.text, ==,
                    "Loft");
}

TEST(a_script_error_anywhere_in_a_row_places_nothing_and_is_told)
{
    g_auto(Hand) hand = open_with_post("<on event='debug_place'>assert(self.x ~= 32, 'oops')</on>");
    const char *before = level_text(&hand);
    drag(&hand, (SpPoint){ 8, 200 }, (SpPoint){ 60, 200 });
    sp_assert_contains(hand.messages->str, "oops");
    g_assert_cmpstr(level_text(&hand), ==, before);
    g_assert_null(sp_document_undo_name(hand.bench.document));
}
