/* The inspector's values for many placements agree with those for each alone. */
#include "support/workbench.h"
#include "ui/forms/sources/sources.h"

static SpFormValue value_alone(const SpWorkbench *bench, SpPlacement *placement,
                               SpPlacementState state, const SpProperty *property)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();

    g_ptr_array_add(one, placement);
    SpFormSource *source = sp_placement_source_new(bench->document, bench->file, one, state);
    SpFormValue value = sp_form_source_get(source, property);
    sp_form_source_free(source);
    return value;
}

static void assert_sums_up(const SpWorkbench *bench, SpFormSource *source, const GPtrArray *all,
                           SpPlacementState state, const char *name)
{
    const SpProperty *property = sp_table_find(sp_property_table(), name);
    g_auto(SpFormValue) found = sp_form_source_get(source, property);
    g_auto(SpFormValue) first = value_alone(bench, all->pdata[0], state, property);
    bool same = true;
    bool own = false;

    for (guint i = 0; i < all->len; i++) {
        g_auto(SpFormValue) one = value_alone(bench, all->pdata[i], state, property);

        same &= g_strcmp0(one.text, first.text) == 0;
        own |= one.own;
    }
    g_assert_cmpstr(found.text, ==, same ? first.text : NULL);
    g_assert_cmpint(found.own, ==, own);
}

TEST(a_selections_values_sum_up_its_members)
{
    static const char *const names[] = {
        "x", "y", "box", "rotation", "opacity", "label", "flip_x"
    };
    g_auto(SpWorkbench) bench = sp_workbench_open(
        "<objects name='main'>"
        "<object id='a' type='crate' x='1' y='5' opacity='0.5'/>"
        "<object id='b' type='crate' x='1' y='5' opacity='0.5'><reset y='9' label='back'/></object>"
        "<object id='c' type='crate' x='2' y='5' opacity='0.5'/>"
        "<object id='d' type='ant' x='1' y='5' opacity='0.5'/>"
        "<object id='e' type='ant' x='1' y='5' opacity='0.5' rotation='4'/>"
        "</objects>");
    g_autoptr(GPtrArray) all = sp_workbench_placements(&bench, "a b c d e");
    g_autoptr(GPtrArray) one = sp_workbench_placements(&bench, "c");

    for (SpPlacementState state = SP_STATE_PLACED; state <= SP_STATE_RESET; state++) {
        SpFormSource *source = sp_placement_source_new(bench.document, bench.file, all, state);

        for (int round = 0; round < 2; round++) {
            for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
                assert_sums_up(&bench, source, all, state, names[i]);
            sp_document_do(
                bench.document, "Flip",
                sp_edit_set_value(bench.file, one, state, "flip_x", round ? NULL : "true"));
        }
        sp_form_source_free(source);
    }
}
