#include "document/levels/layer_steps.h"
#include "document/limit_guard.h"
#include "format/level_file.h"
#include "format/project_files.h"
#include "model/levels/level_limits.h"
#include "support/workbench.h"

static const char nested[] =
    "<tiles name='a'><use tileset='moss' as='m'/><row y='0'>m1 m1 m1</row></tiles>"
    "<tiles name='b'><use tileset='moss' as='m'/><row y='0'>- m2</row></tiles>"
    "<group name='g' opacity='0.5' offset='4,0'>"
    "  <objects name='c'><object id='one' type='crate' x='8' y='8'/></objects>"
    "  <objects name='d' opacity='0.5'><object id='two' type='ant' x='9' y='9' parent='one'/>"
    "  </objects>"
    "</group>";

static void outline(const GPtrArray *layers, GString *text)
{
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        g_string_append_printf(text, "%s%s%s", i > 0 ? " " : "", layer->settings.name,
                               layer->settings.hidden ? "-" : "");
        if (layer->kind == SP_LAYER_GROUP) {
            g_string_append_c(text, '(');
            outline(layer->children, text);
            g_string_append_c(text, ')');
        }
    }
}

/* Bottom first, with "-" after what is hidden. */
static const char *shape(const SpWorkbench *bench)
{
    GString *text = g_string_new(NULL);
    outline(bench->level->layers, text);
    return sp_test_keep(g_string_free(text, false));
}

static SpLayer *choose(const SpWorkbench *bench, const char *name)
{
    sp_level_view_set_layer(bench->view, sp_workbench_layer(bench, name));
    return sp_level_view_layer(bench->view);
}

TEST(raising_a_layer_takes_it_through_a_group)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);
    const char *const stages[] = { "b a g(c d)", "b g(a c d)", "b g(c a d)", "b g(c d a)",
                                   "b g(c d) a" };
    choose(&bench, "a");
    for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
        sp_layers_shift(bench.view, 1);
        g_assert_cmpstr(shape(&bench), ==, stages[i]);
    }
    g_assert_false(sp_layers_can_shift(bench.view, 1));
    for (gsize i = G_N_ELEMENTS(stages) - 1; i-- > 0;) {
        sp_layers_shift(bench.view, -1);
        g_assert_cmpstr(shape(&bench), ==, stages[i]);
    }
}

TEST(a_dropped_layer_lands_where_it_was_aimed_but_never_in_itself)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);
    SpLayer *a = choose(&bench, "a");
    SpLayer *group = choose(&bench, "g");

    sp_layers_drop(bench.view, a, SP_DROP_BELOW, choose(&bench, "b"));
    sp_layers_drop(bench.view, group, SP_DROP_ABOVE, choose(&bench, "c"));
    g_assert_null(sp_document_undo_name(bench.document));
    sp_layers_drop(bench.view, a, SP_DROP_INTO, group);
    g_assert_cmpstr(shape(&bench), ==, "b g(c d a)");
    sp_layers_drop(bench.view, group, SP_DROP_BELOW, choose(&bench, "b"));
    g_assert_cmpstr(shape(&bench), ==, "g(c d a) b");
}

TEST(ungrouped_layers_look_as_they_did)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);
    const char *before = sp_workbench_text(bench.file);

    choose(&bench, "g");
    sp_layers_ungroup(bench.view);
    g_assert_cmpstr(shape(&bench), ==, "a b c d");
    g_assert_cmpfloat(choose(&bench, "d")->settings.opacity, ==, 0.25);
    g_assert_cmpfloat(choose(&bench, "c")->settings.offset.x, ==, 4);
    sp_document_undo(bench.document);
    g_assert_cmpstr(sp_workbench_text(bench.file), ==, before);
}

TEST(merging_down_keeps_the_cells_and_objects_of_both)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);
    const char *before = sp_workbench_text(bench.file);

    choose(&bench, "c");
    g_assert_false(sp_layers_can_merge_down(bench.view));
    choose(&bench, "b");
    sp_layers_merge_down(bench.view);
    const SpGrid *grid = sp_level_view_layer(bench.view)->grid;
    g_assert_cmpuint(sp_cell_number(sp_grid_get(grid, 0, 0)), ==, 1);
    g_assert_cmpuint(sp_cell_number(sp_grid_get(grid, 1, 0)), ==, 2);
    choose(&bench, "d");
    sp_layers_merge_down(bench.view);
    g_assert_cmpstr(shape(&bench), ==, "a g(c)");
    g_assert_true(sp_level_find(bench.level, "two")->layer == choose(&bench, "c"));

    sp_document_undo(bench.document);
    sp_document_undo(bench.document);
    g_assert_cmpstr(sp_workbench_text(bench.file), ==, before);
}

TEST(a_duplicated_group_has_objects_of_its_own)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);

    choose(&bench, "g");
    sp_layers_duplicate(bench.view);
    g_assert_cmpstr(shape(&bench), ==, "a b g(c d) g copy(c d)");
    g_assert_cmpuint(g_hash_table_size(bench.level->by_id), ==, 4);
}

TEST(showing_only_one_layer_twice_shows_all_again)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);

    choose(&bench, "c");
    sp_layers_isolate(bench.view, "hidden");
    g_assert_cmpstr(shape(&bench), ==, "a- b- g(c d-)");
    sp_layers_isolate(bench.view, "hidden");
    g_assert_cmpstr(shape(&bench), ==, "a b g(c d)");
}

TEST(new_pictures_go_behind_all_but_other_pictures)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);

    sp_layers_add(bench.view, SP_LAYER_IMAGE);
    choose(&bench, "c");
    sp_layers_add(bench.view, SP_LAYER_IMAGE);
    sp_layers_group(bench.view);
    g_assert_cmpstr(shape(&bench), ==, "image group(image 2) a b g(c d)");
}

static void keep_message(void *kept, const char *message)
{
    *(const char **)kept = sp_test_keep(g_strdup(message));
}

TEST(a_step_that_passes_a_limit_is_undone_and_explained)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);
    const char *message = NULL;
    g_autoptr(SpLimitGuard) guard = sp_limit_guard_new(bench.document, keep_message, &message);
    const SpLayer *layer = choose(&bench, "a");

    for (int depth = 0; depth <= SP_MAX_GROUP_DEPTH; depth++) {
        g_assert_null(message);
        sp_layers_group(bench.view);
        while (g_main_context_iteration(NULL, false))
            continue;
    }
    sp_assert_contains(message, "was undone: a level can have at most 100 groups");
    g_assert_cmpuint(sp_layer_group_depth(layer), ==, SP_MAX_GROUP_DEPTH);

    g_autoptr(GBytes) saved = sp_file_serialize(bench.file);
    g_autoptr(SpLevel) again = sp_level_parse(saved, "again", NULL);
    g_assert_nonnull(again);
}

TEST(a_level_that_could_not_be_read_back_is_not_saved)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(nested);
    g_autoptr(GError) error = NULL;

    choose(&bench, "a");
    for (int depth = 0; depth <= SP_MAX_GROUP_DEPTH; depth++)
        sp_layers_group(bench.view);
    g_assert_false(sp_document_save(bench.document, &error));
    sp_assert_contains(error->message, ".itm: error: a level can have at most 100 groups");
    sp_document_undo(bench.document);
    g_assert_true(sp_document_save(bench.document, NULL));
}

TEST(a_level_opens_on_its_layer_that_is_sorted_by_depth)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(
        "<objects name='actors' sort='y'/><objects name='roofs' sort='y' locked='true'/>"
        "<objects name='screen'/>");
    g_assert_true(sp_level_view_layer(bench.view) == sp_workbench_layer(&bench, "actors"));
}
