/* Links to the objects of another level, and menus that lead to one. */
#include "document/levels/level_steps.h"
#include "refactor/refactor.h"
#include "support/renaming.h"
#include "support/test.h"

TEST(a_link_into_a_level_follows_its_name_and_zone)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("objects/door.xml",
                  "<object-def format='1' id='door'><var name='to' type='object'/></object-def>");
    sp_test_write("levels/wood/1.itm",
                  "<layout format='1' width='9' height='9'><objects>"
                  "<object id='b' type='door' x='0' y='0'/></objects></layout>");
    sp_test_write("levels/hall.itm",
                  "<layout format='1' width='9' height='9'><objects>"
                  "<object id='a' type='door' x='0' y='0' to='wood/1#b'/></objects></layout>");
    sp_test_write("tilesets/stone.xml",
                  "<tileset format='1' id='stone' image='stone.png' columns='2'>"
                  "<var name='exit' type='object' default='wood/1#b'/>"
                  "<tile number='1' exit='wood/1#c'/></tileset>");
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("game.xml"), NULL, NULL);
    SpProject *project = sp_document_project(document);

    g_assert_true(sp_test_rename_zone(document, "wood", "grove"));
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(sp_test_read("levels/hall.itm"), "to=\"grove/1#b\"");

    SpFile *level = sp_project_find_level(project, "grove/1");
    g_autoptr(SpPlan) plan = sp_plan_rename_level(document, level, "cave", NULL);
    sp_plan_apply(plan);
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(sp_test_read("levels/hall.itm"), "to=\"cave#b\"");
    sp_assert_contains(sp_test_read("tilesets/stone.xml"), "default=\"cave#b\"");
    sp_assert_contains(sp_test_read("tilesets/stone.xml"), "exit=\"cave#c\"");
}

TEST(a_menus_items_follow_a_level_and_its_zone)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("objects/shop.xml",
                  "<object-def format='1' id='shop' prototype='builtin.menu'>"
                  "<defaults items='Buy = wood/1'/><on event='#choose'>print(arg1)</on>"
                  "</object-def>");
    sp_test_write("levels/wood/1.itm", "<layout format='1' width='9' height='9'/>");
    sp_test_write("levels/hall.itm",
                  "<layout format='1' width='9' height='9'><objects>"
                  "<object id='a' type='builtin.menu' items='wood/1=wood/1 &#10;a=b = new_game  "
                  "wood/1&#10;wood/1&#10;c = save wood/1&#10;d = wood/12'/></objects></layout>");
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("game.xml"), NULL, NULL);
    SpProject *project = sp_document_project(document);
    SpPlan *links = sp_plan_find_level_links(document, sp_project_find_level(project, "wood/1"));

    g_assert_cmpuint(sp_plan_changes(links)->len, ==, 1);
    g_assert_cmpstr(((SpPlanLine *)sp_plan_changes(links)->pdata[0])->text, ==,
                    "builtin.menu at 0,0: items");
    sp_plan_free(links);
    g_assert_true(sp_test_rename_zone(document, "wood", "grove"));

    SpFile *level = sp_project_find_level(project, "grove/1");
    g_autoptr(SpPlan) plan = sp_plan_rename_level(document, level, "cave", NULL);
    sp_plan_apply(plan);
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(sp_test_read("levels/hall.itm"),
                       "\"wood/1=cave &#10;a=b = new_game  cave&#10;wood/1&#10;c = save wood/1&#10;"
                       "d = wood/12\"");
    sp_assert_contains(sp_test_read("objects/shop.xml"), "Buy = wood/1");
}

TEST(a_zones_new_name_reaches_saves_prefabs_and_lua)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("levels/wood/1.itm", "<layout format='1' width='9' height='9'/>");
    sp_test_write("levels/woodland/1.itm", "<layout format='1' width='9' height='9'/>");
    sp_test_write("prefabs/way.xml",
                  "<layout format='1' width='1' height='1'><objects>"
                  "<object id='a' type='builtin.switch' target='wood/1#gate'/></objects></layout>");
    sp_test_write("replays/on.xml",
                  "<replay format='1' level='woodland/1' result='won' frame='1'><slots>"
                  "<slot name='1'><save format='1' level='wood/1'><level name='wood/1'/></save>"
                  "</slot></slots><keys>-</keys></replay>");
    sp_test_write("scripts/map.lua", "game.go('wood/1') game.go('woodland/1') game.levels('wood')\n"
                                     "game.level_title('wood/1')\n"
                                     "game.go('wood/' .. 1)\n");
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("game.xml"), NULL, NULL);
    g_autoptr(SpPlan) plan = sp_plan_rename_zone(document, "wood", "grove", NULL);

    g_assert_cmpuint(sp_plan_mentions(plan)->len, ==, 1);
    g_assert_cmpint(((SpPlanLine *)sp_plan_mentions(plan)->pdata[0])->line, ==, 3);
    sp_plan_apply(plan);
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(sp_test_read("prefabs/way.xml"), "grove/1#gate");
    sp_assert_contains(sp_test_read("replays/on.xml"), "<save format=\"1\" level=\"grove/1\">");
    sp_assert_contains(sp_test_read("replays/on.xml"), "<level name=\"grove/1\"/>");
    sp_assert_contains(sp_test_read("scripts/map.lua"),
                       "game.go('grove/1') game.go('woodland/1') game.levels('grove')\n"
                       "game.level_title('grove/1')\n");
}

TEST(what_leads_to_a_level_is_found_beside_one_that_cannot_be_read)
{
    sp_test_write("game.xml", "<game format='1' start='1'/>");
    sp_test_write("levels/1.itm", "<layout format='1' width='9' height='9' next='1'/>");
    sp_test_write("levels/2.itm", "<layout");
    SpFile *level = NULL;
    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("levels/1.itm"), &level, NULL);
    g_autoptr(SpPlan) links = sp_plan_find_level_links(document, level);

    g_assert_cmpuint(sp_plan_changes(links)->len, ==, 1);
    g_assert_cmpuint(sp_plan_mentions(links)->len, ==, 1);
    g_assert_cmpstr(((SpPlanLine *)sp_plan_mentions(links)->pdata[0])->path, ==, "levels/2.itm");
}
