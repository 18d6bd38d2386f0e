#include "document/levels/level_size.h"
#include "document/levels/level_steps.h"
#include "document/levels/opening_level.h"
#include "support/renaming.h"
#include "support/workbench.h"

#include <string.h>

/* The zone "wood" has two levels, and every kind of link leads to the first. */
static SpDocument *open_linked_project(void)
{
    sp_test_write("game.xml", "<game format='1' start='wood/1'>"
                              "<var name='home' type='level' default='wood/1'/></game>");
    sp_test_write("objects/door.xml",
                  "<object-def format='1' id='door'><var name='to' type='level' default='wood/1'/>"
                  "<var name='sign' type='string' default='wood/1'/>"
                  "<object-def id='back' prototype='door'><defaults to='wood/1'/></object-def>"
                  "</object-def>");
    sp_test_write("scripts/warp.lua", "game.go('wood/1')");
    sp_test_write("levels/wood/objects/elf.xml", "<object-def format='1' id='elf'/>");
    sp_test_write("levels/wood/1.objects/boss.xml", "<object-def format='1' id='boss'/>");
    sp_test_write("levels/wood/1.itm",
                  "<layout format='1' width='9' height='9'><objects name='m'>"
                  "<object id='b' type='boss' x='0' y='0'/>"
                  "<object id='e' type='elf' x='0' y='0'/></objects></layout>");
    sp_test_write("levels/wood/2.itm",
                  "<layout format='1' width='9' height='9' next='wood/1'><objects name='m'>"
                  "<object id='d' type='door' x='0' y='0' to='wood/1'><reset to='wood/1'/></object>"
                  "</objects></layout>");
    return sp_document_open(sp_test_path("game.xml"), NULL, NULL);
}

static guint count(const char *text, const char *part)
{
    guint found = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        found++;
    return found;
}

static bool exists(const char *path)
{
    return g_file_test(sp_test_path(path), G_FILE_TEST_EXISTS);
}

TEST(a_renamed_level_takes_its_links_and_defs_along_in_one_step)
{
    g_autoptr(SpDocument) document = open_linked_project();
    SpProject *project = sp_document_project(document);
    SpFile *file = sp_project_find_level(project, "wood/1");
    const char *before = sp_workbench_all_text(project);

    g_assert_true(sp_test_rename_level(document, file, "cave/a"));
    g_assert_true(sp_project_find_level(project, "cave/a") == file);
    g_assert_cmpuint(count(sp_workbench_all_text(project), "\"cave/a\""), ==, 7);
    g_assert_cmpuint(count(sp_workbench_all_text(project), "\"wood/1\""), ==, 1); /* the sign */
    g_assert_nonnull(sp_catalog_find_type(sp_project_catalog(project, "cave/a"), "boss"));

    sp_document_undo(document);
    g_assert_cmpstr(sp_workbench_all_text(project), ==, before);
    g_assert_false(sp_document_is_unsaved(document, NULL));

    sp_document_redo(document);
    g_assert_true(sp_document_save(document, NULL));
    g_assert_true(exists("levels/cave/a.itm") && exists("levels/cave/a.objects/boss.xml"));
    g_assert_false(exists("levels/wood/1.itm") || exists("levels/wood/1.objects"));

    sp_document_undo(document);
    g_assert_true(sp_document_save(document, NULL));
    g_assert_true(exists("levels/wood/1.itm") && exists("levels/wood/1.objects/boss.xml"));
    g_assert_false(exists("levels/cave"));
}

TEST(levels_can_trade_names_before_a_save)
{
    g_autoptr(SpDocument) document = open_linked_project();
    SpFile *first = sp_project_find_level(sp_document_project(document), "wood/1");
    SpFile *second = sp_project_find_level(sp_document_project(document), "wood/2");

    g_assert_true(sp_test_rename_level(document, first, "spare"));
    g_assert_true(sp_test_rename_level(document, second, "wood/1"));
    g_assert_true(sp_test_rename_level(document, first, "wood/2"));
    g_assert_true(sp_document_save(document, NULL));
    g_assert_nonnull(strstr(sp_test_read("levels/wood/1.itm"), "next=\"wood/2\""));
    g_assert_nonnull(strstr(sp_test_read("levels/wood/2.itm"), "boss"));
    g_assert_false(exists("levels/spare.itm"));
}

TEST(a_renamed_zone_keeps_its_defs)
{
    g_autoptr(SpDocument) document = open_linked_project();
    SpProject *project = sp_document_project(document);

    g_assert_true(sp_test_rename_zone(document, "wood", "grove"));
    g_assert_cmpstr(sp_project_start_level(project)->name, ==, "grove/1");
    g_assert_nonnull(sp_catalog_find_type(sp_project_catalog(project, "grove/2"), "elf"));
    g_assert_true(sp_document_save(document, NULL));
    g_assert_false(exists("levels/wood"));
}

TEST(a_name_that_cannot_be_a_level_changes_nothing)
{
    const char *const names[] = {
        "wood/2", "", "a/", "../up", "a//b", "objects/x", "a\nb", "a /b"
    };
    g_autoptr(SpDocument) document = open_linked_project();
    SpFile *file = sp_project_find_level(sp_document_project(document), "wood/1");

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_false(sp_test_rename_level(document, file, names[i]));
        g_assert_null(sp_levels_duplicate(document, file, names[i], NULL));
    }
    g_assert_null(sp_document_undo_name(document));
}

TEST(what_leads_to_a_level_and_what_it_would_lose_are_found)
{
    g_autoptr(SpDocument) document = open_linked_project();
    SpProject *project = sp_document_project(document);
    SpFile *file = sp_project_find_level(project, "wood/1");
    g_autoptr(SpPlan) links = sp_plan_find_level_links(document, file);

    g_assert_cmpuint(sp_plan_changes(links)->len, ==, 7);
    g_assert_cmpuint(sp_plan_mentions(links)->len, ==, 1);
    g_assert_cmpstr(((SpPlanLine *)sp_plan_mentions(links)->pdata[0])->path, ==,
                    "scripts/warp.lua");
    g_assert_cmpstr(sp_levels_def_left_behind(project, file, "cave/1"), ==, "elf");
    g_assert_null(sp_levels_def_left_behind(project, file, "wood/9"));
}

TEST(copying_and_deleting_a_level_include_its_own_defs)
{
    g_autoptr(SpDocument) document = open_linked_project();
    SpProject *project = sp_document_project(document);
    SpFile *file = sp_project_find_level(project, "wood/1");
    const SpFile *copy = sp_levels_duplicate(document, file, "wood/3", NULL);

    g_assert_cmpuint(copy->level->placement_count, ==, 2);
    g_assert_null(sp_level_find(copy->level, "b"));
    sp_levels_delete(document, file);
    g_assert_true(sp_document_save(document, NULL));
    g_assert_true(exists("levels/wood/3.objects/boss.xml"));
    g_assert_false(exists("levels/wood/1.itm") || exists("levels/wood/1.objects"));
}

TEST(resizing_shifts_everything_together_in_one_step)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(
        "<image name='far' parallax='0.5,0'/>"
        "<tiles name='t'><use tileset='moss' as='m'/><row y='3'>2*- m1 - m1</row></tiles>"
        "<objects name='o'><object id='in' type='ant' x='40' y='48'><reset x='64'/></object>"
        "<object id='out' type='ant' x='8' y='8'/></objects>");
    const char *before = sp_workbench_text(bench.file);
    SpRectangle bounds = sp_level_size_of_cells(sp_workbench_layer(&bench, "t")->grid);

    sp_level_size_set(bench.document, bench.file, "Crop", bounds, true);
    g_assert_cmpint(bench.level->settings.width, ==, 3);
    g_assert_cmpint(bench.level->settings.height, ==, 1);
    g_assert_cmpuint(sp_grid_count(sp_workbench_layer(&bench, "t")->grid), ==, 2);
    g_assert_null(sp_level_find(bench.level, "out"));

    const SpPlacement *kept = sp_level_find(bench.level, "in");
    g_assert_cmpfloat(kept->position.x, ==, 8);
    g_assert_cmpfloat(kept->position.y, ==, 0);
    g_assert_cmpstr(sp_element_get(kept->reset, "x"), ==, "32");
    g_assert_cmpstr(sp_attributes_get(&sp_workbench_layer(&bench, "far")->attributes, "offset"), ==,
                    "-16,0");
    sp_document_undo(bench.document);
    g_assert_cmpstr(sp_workbench_text(bench.file), ==, before);
}

TEST(a_project_opens_at_the_level_after_its_title_screen)
{
    static const struct {
        const char *next, *type, *opens;
    } cases[] = {
        { "wood", "builtin.menu", "wood" },
        { "wood", "builtin.player", "title" },
        { "", "builtin.menu", "title" },
        { "gone", "builtin.menu", "title" },
    };

    sp_test_write("game.xml", "<game format='1' start='title'/>");
    sp_test_write("levels/wood.itm", "<layout format='1' width='9' height='9'/>");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *title =
            g_strdup_printf("<layout format='1' width='9' height='9' next='%s'><objects name='m'>"
                            "<object id='a' type='%s'/></objects></layout>",
                            cases[i].next, cases[i].type);

        sp_test_write("levels/title.itm", title);
        g_autoptr(SpDocument) document = sp_document_open(sp_test_path("game.xml"), NULL, NULL);
        g_assert_cmpstr(sp_project_opening_level(sp_document_project(document))->name, ==,
                        cases[i].opens);
    }
}
