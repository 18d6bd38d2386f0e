#include "document/defs/def_steps.h"
#include "document/defs/def_variables.h"
#include "support/workbench.h"

static SpVariableOwner new_ant(SpWorkbench *bench)
{
    SpFile *file = sp_def_create(bench->document, "new_ant", "builtin.walker", NULL, NULL);

    return (SpVariableOwner){ bench->document, file, g_intern_string("new_ant") };
}

TEST(a_variable_keeps_its_default_within_its_range)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpVariableOwner ant = new_ant(&bench);

    g_assert_true(sp_variables_add(ant, "anger", SP_VALUE_INT, NULL));
    g_assert_false(sp_variables_add(ant, "anger", SP_VALUE_INT, NULL));
    g_assert_false(sp_variables_add(ant, "hitpoints", SP_VALUE_INT, NULL));
    g_assert_true(sp_variables_set(ant, "anger", "min", "2", NULL));
    g_assert_cmpstr(sp_variables_find(ant, "anger")->default_text, ==, "2");
    g_assert_false(sp_variables_set(ant, "anger", "max", "1", NULL));
    g_assert_true(sp_variables_set(ant, "anger", "default", "5", NULL));
    g_assert_false(sp_variables_set(ant, "anger", "max", "4", NULL));
    g_assert_true(sp_variables_set(ant, "anger", "max", "5", NULL));
}

TEST(variables_and_choices_are_reordered_without_changing_a_default)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpVariableOwner ant = new_ant(&bench);

    g_assert_true(sp_variables_add(ant, "anger", SP_VALUE_INT, NULL));
    g_assert_true(sp_variables_add(ant, "mood", SP_VALUE_ENUM, NULL));
    sp_variables_move(ant, "mood", "anger");
    g_autoptr(GPtrArray) names = sp_variables_list(ant, true);
    g_assert_cmpstr(names->pdata[0], ==, "mood");

    g_assert_false(sp_variables_add_choice(ant, "mood", "two words", NULL));
    g_assert_true(sp_variables_add_choice(ant, "mood", "cross", NULL));
    sp_variables_move_choice(ant, "mood", "cross", "first");
    g_assert_cmpstr(sp_variables_find(ant, "mood")->choices[0], ==, "cross");
    g_assert_cmpstr(sp_variables_find(ant, "mood")->default_text, ==, "first");
}

TEST(a_copy_goes_beside_its_original_with_what_is_nested_in_it)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpFile *file = new_ant(&bench).file;

    g_assert_nonnull(sp_def_add_nested(bench.document, file, "new_ant", "acid", NULL));
    g_assert_null(sp_def_duplicate(bench.document, &file, "new_ant.acid", "acid", NULL, NULL));
    g_assert_cmpstr(sp_def_duplicate(bench.document, &file, "new_ant.acid", "spit", NULL, NULL), ==,
                    "new_ant.spit");
    g_assert_null(sp_def_duplicate(bench.document, &file, "new_ant", "NEW_ANT", NULL, NULL));
    g_assert_nonnull(sp_def_duplicate(bench.document, &file, "new_ant", "wasp", NULL, NULL));
    g_assert_cmpstr(file->path, ==, "objects/wasp.xml");
    g_assert_nonnull(sp_def_find_type(bench.project, file, "wasp.spit"));
}

TEST(a_box_fits_what_shows_in_the_first_frame)
{
    uint32_t strip[4][8] = { [1][1] = SP_WHITE, [3][2] = SP_WHITE, [0][7] = SP_WHITE };
    SpRectangle frame = sp_def_guess_frame(&strip[0][0], 8, 4, "ant.png");
    SpRectangle box = sp_def_fit_box(&strip[0][0], 8, 4, frame.width, frame.height);
    SpRectangle expected = { 1, 1, 2, 3 };

    g_assert_cmpint(frame.width, ==, 4);
    g_assert_cmpmem(&box, sizeof box, &expected, sizeof expected);
}

TEST(a_pasted_line_break_is_no_part_of_a_defs_name)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    g_assert_true(sp_def_check_name(bench.project, "wasp", NULL));
    g_assert_false(sp_def_check_name(bench.project, "wasp\n", NULL));
}
