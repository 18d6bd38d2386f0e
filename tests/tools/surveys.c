/* What is remembered about placements agrees with looking at each of them. */
#include "hand.h"

#include "tools/objects/picking.h"
#include "tools/objects/selection_marks.h"
#include "tools/objects/survey.h"

#include <math.h>

#define COUNT 300

static Hand open_crowd(GRand *chance)
{
    static const char *const kinds[] = {
        "type='crate'",
        "type='crate' weight='9'",
        "type='crate' rotation='90' scale_x='3'",
        "type='crate' rotation='40'",
        "type='ant'",
        "type='ant' box='-900 0 1800 5'",
        "type='gone'",
    };
    g_autoptr(GString) text = g_string_new("<objects name='low'>");

    for (int i = 0; i < COUNT; i++) {
        if (i == COUNT / 2)
            g_string_append(text, "</objects><objects name='high' offset='300,-7'>");
        g_string_append_printf(text, "<object id='o%d' x='%d' y='%d' %s/>", i,
                               g_rand_int_range(chance, -50, 1300),
                               g_rand_int_range(chance, -50, 700), kinds[i % G_N_ELEMENTS(kinds)]);
    }
    return hand_open(g_string_append(text, "</objects>")->str);
}

static void assert_same_box(SpBox found, SpBox expected)
{
    g_assert_cmpfloat_with_epsilon(found.left, expected.left, 1e-6);
    g_assert_cmpfloat_with_epsilon(found.top, expected.top, 1e-6);
    g_assert_cmpfloat_with_epsilon(found.width, expected.width, 1e-6);
    g_assert_cmpfloat_with_epsilon(found.height, expected.height, 1e-6);
}

static void assert_level_surveyed(const SpLevelView *view, GRand *chance)
{
    g_autoptr(GPtrArray) all = sp_pick_all(view);

    for (int round = 0; round < 5; round++) {
        SpBox box = { g_rand_double_range(chance, -100, 1500),
                      g_rand_double_range(chance, -100, 600), 333, 222 };
        g_autoptr(GPtrArray) near = sp_survey_near(view, box);
        g_autoptr(GPtrArray) expected = g_ptr_array_new();

        for (guint i = 0; i < all->len; i++) {
            if (sp_box_overlaps(sp_pick_outline(all->pdata[i], sp_level_view_surroundings(view)),
                                box))
                g_ptr_array_add(expected, all->pdata[i]);
        }
        g_assert_cmpmem(near->pdata, near->len * sizeof(void *), expected->pdata,
                        expected->len * sizeof(void *));
    }
}

static void assert_selection_surveyed(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    const SpSelectionSurvey *survey = sp_survey_selection(view);
    SpSurroundings around = sp_level_view_surroundings(view);
    guint upright = 0;

    for (guint i = 0; i < selection->len; i++) {
        SpPose pose = sp_pick_pose(selection->pdata[i], around);

        if (fmod(pose.rotation, 90) == 0)
            assert_same_box(g_array_index(survey->upright, SpBox, upright++),
                            sp_pose_bounds(&pose));
    }
    g_assert_cmpuint(survey->upright->len, ==, upright);
    g_assert_cmpuint(survey->turned->len, ==, selection->len - upright);
    if (selection->len > 0) {
        SpPose all = sp_pose_around(selection, around);
        assert_same_box(survey->around, sp_pose_bounds(&all));
    }
}

TEST(surveys_follow_edits_undo_and_the_selection)
{
    static const SpToolKey keys[] = { SP_TOOL_KEY_SELECT_ALL, SP_TOOL_KEY_RIGHT, SP_TOOL_KEY_ESCAPE,
                                      SP_TOOL_KEY_SELECT_ALL, SP_TOOL_KEY_DELETE };
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_auto(Hand) hand = open_crowd(chance);

    for (gsize step = 0; step < G_N_ELEMENTS(keys) + 2; step++) {
        if (step < G_N_ELEMENTS(keys))
            sp_toolbox_key(hand.toolbox, keys[step], SP_MODIFIER_SHIFT);
        else
            sp_document_undo(hand.bench.document);
        assert_level_surveyed(hand.bench.view, chance);
        assert_selection_surveyed(hand.bench.view);
    }
}

TEST(a_large_selection_is_marked_in_bulk_and_a_small_one_singly)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_auto(Hand) hand = open_crowd(chance);
    g_autoptr(GPtrArray) few = sp_pick_in_box(hand.bench.view, (SpBox){ 0, 0, 300, 300 });

    sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_SELECT_ALL, 0);
    g_assert_nonnull(sp_selection_crowd(hand.bench.view));
    g_assert_cmpstr(marks_of(&hand, SP_MARK_SELECTED), ==, "");

    sp_level_view_select(hand.bench.view, few);
    g_assert_null(sp_selection_crowd(hand.bench.view));
    g_assert_cmpstr(marks_of(&hand, SP_MARK_SELECTED), !=, "");
}
