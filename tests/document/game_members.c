#include "document/defs/game_members.h"
#include "support/workbench.h"

static const SpGame *game(const SpWorkbench *bench)
{
    return sp_catalog_game(sp_project_catalog(bench->project, NULL));
}

TEST(a_game_variable_takes_only_what_the_engine_accepts)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    g_assert_false(sp_game_members_add(bench.document, "var", "Two words", NULL));
    g_assert_true(sp_game_members_add(bench.document, "var", "lives", NULL));
    g_assert_false(sp_game_members_add(bench.document, "var", "lives", NULL));
    g_assert_true(sp_game_members_set(bench.document, "var", "lives", "default", "3", NULL));
    g_assert_false(sp_game_members_set(bench.document, "var", "lives", "default", "many", NULL));
    g_assert_cmpfloat(game(&bench)->variable_defaults[0].number, ==, 3);
    sp_game_members_remove(bench.document, "var", "lives");
    g_assert_null(sp_game_find_variable(game(&bench), "lives"));
}

TEST(a_builtin_action_takes_other_keys_and_gives_them_back)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    g_assert_true(sp_game_members_set(bench.document, "action", "fire", "keys", "c", NULL));
    g_assert_cmpstr(game(&bench)->actions[SP_ACTION_FIRE].keys[0], ==, "c");
    sp_game_members_remove(bench.document, "action", "fire");
    g_assert_cmpstr(game(&bench)->actions[SP_ACTION_FIRE].keys[0], ==, "x");
}
