/* Faults that show only between the files of a project, or between its openings. */
#include "document/defs/def_variables.h"
#include "document/levels/level_steps.h"
#include "faults/sample.h"
#include "find/fixes.h"
#include "model/checks/check.h"
#include "refactor/refactor.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void replace_in_file(const char *path, const char *part, const char *replacement)
{
    g_autoptr(GString) text = g_string_new(sp_test_read(sample_path(path)));

    g_assert_cmpuint(g_string_replace(text, part, replacement, 1), ==, 1);
    sp_test_write(sample_path(path), text->str);
}

static void retitle(SpDocument *document, const char *path)
{
    sp_document_do(document, "Set",
                   sp_edit_set_level_setting(sample_file(document, path), "title", "New"));
}

TEST(two_placements_of_one_id_are_reported_saved_and_mended)
{
    sample_copy();
    replace_in_file("levels/vault.itm", "id=\"wall\"", "id=\"box\"");
    g_autoptr(SpDocument) document = sample_open();
    SpProject *project = sp_document_project(document);
    SpFile *file = sample_file(document, "levels/vault.itm");
    g_autoptr(GPtrArray) problems = sp_problems_new();

    sp_check_level(project, file, problems);
    g_assert_cmpuint(problems->len, ==, 1);
    const SpProblem *problem = problems->pdata[0];
    sp_assert_contains(problem->cause, "line 13 and line 15");

    retitle(document, file->path);
    sample_save(document);
    sp_assert_contains(sp_test_read(sample_path(file->path)), "id=\"box\" type=\"builtin.crate\"");
    sp_assert_contains(sp_test_read(sample_path(file->path)), "id=\"box\" type=\"builtin.wall\"");

    g_autoptr(GPtrArray) fixes = sp_fixes_offer(project, problem);
    g_assert_true(sp_fix_apply(document, problem, fixes->pdata[0], NULL, NULL));
    g_assert_cmpstr(sp_level_find(file->level, "box")->type, ==, "builtin.crate");
    g_assert_cmpuint(g_hash_table_size(file->level->by_id), ==, 9);
}

TEST(a_cycle_of_prototypes_is_named_and_the_project_is_still_edited)
{
    sample_copy();
    replace_in_file("objects/hero.xml", "builtin.player", "beetle");
    replace_in_file("objects/beetle.xml", "builtin.walker", "hero");
    g_autoptr(SpDocument) document = sample_open();
    SpProject *project = sp_document_project(document);

    sp_assert_contains(sample_def(document, "beetle")->fault->cause, "beetle -> hero -> beetle");
    retitle(document, SAMPLE_LEVEL);
    sp_document_do(document, "Set",
                   sp_edit_set_default(project, sample_def(document, "hero"), "hitpoints", "9"));
    assert_reopens_the_same(document);
}

static const char *mood_of(SpDocument *document, const SpAttributes *values)
{
    const SpType *beetle = sample_def(document, "beetle");
    const SpProperty *mood = sp_type_find_property(beetle, "mood");
    SpProperties properties = beetle->defaults;
    g_autofree SpValue *variables =
        g_memdup2(beetle->variable_defaults, beetle->variables->len * sizeof *variables);

    g_assert_true(sp_type_apply(beetle, values, &properties, variables, NULL));
    return mood->choices[variables[mood->offset].choice];
}

TEST(reordering_an_enum_changes_no_value_anywhere)
{
    sample_copy();
    replace_in_file("objects/beetle.xml", " default=\"calm\"", "");
    const char *original = sample_on_disk();
    g_autoptr(SpDocument) document = sample_open();
    SpVariableOwner owner = { document, sample_file(document, "objects/beetle.xml"),
                              g_intern_string("beetle") };

    sp_variables_move_choice(owner, "mood", "cross", "calm");
    sample_save(document);
    g_autoptr(SpDocument) reopened = sample_open();
    const SpLevel *level = sample_file(reopened, SAMPLE_LEVEL)->level;
    const SpLevel *prefab = sample_file(reopened, "prefabs/nest.xml")->level;
    sp_assert_contains(sp_test_read(sample_path(owner.file->path)), "cross calm");
    g_assert_cmpstr(mood_of(reopened, &sp_level_find(level, "bug")->values), ==, "cross");
    g_assert_cmpstr(mood_of(reopened, &sp_level_find(prefab, "mother")->values), ==, "calm");
    g_assert_cmpstr(mood_of(reopened, &sp_level_find(prefab, "child")->reset->attributes), ==,
                    "cross");

    sp_document_undo(document);
    sample_save(document);
    assert_same_lines(sample_on_disk(), original);
}

TEST(a_duplicated_level_links_to_its_own_objects_and_keeps_other_links)
{
    sample_copy();
    g_autoptr(SpDocument) document = sample_open();
    SpFile *original = sample_file(document, SAMPLE_LEVEL);
    const SpLevel *copy = sp_levels_duplicate(document, original, "meadow/3", NULL)->level;
    g_autoptr(GPtrArray) placements = sp_level_list_placements(copy);
    const SpPlacement *first = placements->pdata[8], *second = placements->pdata[9];

    for (guint i = 0; i < placements->len; i++)
        g_assert_null(sp_level_find(original->level, ((SpPlacement *)placements->pdata[i])->id));
    g_assert_cmpstr(sp_attributes_get(&first->values, "a_object"), ==, second->id);
    g_assert_cmpstr(sp_attributes_get(&second->values, "parent"), ==, first->id);
    g_assert_cmpstr(sp_attributes_get(&second->values, "a_object"), ==, "vault#g");
}

TEST(a_save_of_several_files_through_a_link_keeps_links_and_permissions)
{
    sample_copy();
    const char *linked = sp_test_path(sample_path("levels/vault.itm"));
    const char *own = sp_test_path(sample_path(SAMPLE_LEVEL));
    g_assert_cmpint(g_rename(linked, sp_test_path(sample_path("shared.itm"))), ==, 0);
    g_assert_cmpint(symlink("../shared.itm", linked), ==, 0);
    g_assert_cmpint(symlink(sample_path(""), sp_test_path("short")), ==, 0);
    g_assert_cmpint(g_chmod(own, 0600), ==, 0);
    g_assert_cmpint(g_chmod(linked, 0664), ==, 0);

    g_autoptr(SpDocument) document = sp_document_open(sp_test_path("short"), NULL, NULL);
    retitle(document, "levels/vault.itm");
    retitle(document, SAMPLE_LEVEL);
    assert_reopens_the_same(document);

    GStatBuf status;
    sp_assert_contains(sp_test_read(sample_path("shared.itm")), "title=\"New\"");
    g_assert_true(g_file_test(linked, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(own, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0600);
    g_assert_cmpint(g_stat(linked, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0664);
}

TEST(a_def_with_a_namespace_reopens_the_same_once_nested)
{
    sample_copy();
    g_autoptr(SpDocument) document = sample_open();
    g_autoptr(SpPlan) plan = sp_plan_nest_def(document, sample_def(document, "beetle"),
                                              sample_def(document, "hero"), NULL);

    sp_plan_apply(plan);
    assert_reopens_the_same(document);
}

TEST(conflict_markers_are_named_in_every_kind_of_file)
{
    static const char *const paths[] = {
        "game.xml",         "objects/hero.xml",      "tilesets/meadow.xml", SAMPLE_LEVEL,
        "prefabs/nest.xml", "replays/vault-won.xml", "scripts/show.lua",
    };
    static const char *const conflicts[] = {
        "\n<<<<<<< HEAD\n=======\n>>>>>>> topic\n",
        "\r\n<<<<<<< HEAD\r\n||||||| base\r\n=======\r\n>>>>>>> topic\r\n",
    };

    for (gsize style = 0; style < G_N_ELEMENTS(conflicts); style++) {
        sample_copy();
        for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
            replace_in_file(paths[i], "\n", conflicts[style]);
        g_autoptr(SpDocument) document = sample_open();
        SpProject *project = sp_document_project(document);

        for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
            SpFile *file = sp_project_find_path(project, paths[i]);
            if (file->kind == SP_FILE_LEVEL)
                g_assert_null(sp_project_load_level(project, file, NULL));
            g_autoptr(GPtrArray) problems = sp_problems_new();
            g_assert_nonnull(file->error);
            const SpProblem *problem = sp_problems_add_error(problems, file->error, SP_NOWHERE);
            g_assert_cmpstr(problem->path, ==, paths[i]);
            g_assert_cmpint(problem->line, ==, 2);
            sp_assert_contains(problem->cause, "an unresolved merge");
        }
    }
}
