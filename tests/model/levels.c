#include "fixture.h"

#include "model/levels/level.h"

static int compare_orders(const void *a, const void *b)
{
    int64_t left = (*(SpPlacement *const *)a)->order;
    int64_t right = (*(SpPlacement *const *)b)->order;

    return (left > right) - (left < right);
}

TEST(placements_are_listed_by_order_and_then_as_in_the_file)
{
    static const int64_t reaches[] = { 0, 3, 128, 40000, (int64_t)SP_MAX_ORDER };
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);

    for (gsize round = 0; round < G_N_ELEMENTS(reaches); round++) {
        g_autoptr(SpLevel) level = sp_level_new(4, 4);
        g_autoptr(GPtrArray) none = sp_level_list_placements(level);
        g_autoptr(GPtrArray) expected = g_ptr_array_new();
        SpLayer *layer = sp_layer_new(level, SP_LAYER_OBJECTS, "main");

        g_assert_cmpuint(none->len, ==, 0);
        sp_level_insert_layer(level, NULL, -1, layer);
        for (int i = 0; i < 600; i++) {
            g_autofree char *id = g_strdup_printf("p%d", i);
            SpPlacement *placement = sp_placement_new(id, "crate", (SpPoint){ 0, 0 });

            placement->order =
                (int64_t)(g_rand_double_range(chance, -1, 1) * (double)reaches[round]);
            sp_level_insert_placement(level, layer, -1, placement);
            g_ptr_array_add(expected, placement);
        }
        g_ptr_array_sort(expected, compare_orders);

        g_autoptr(GPtrArray) found = sp_level_list_placements(level);
        g_assert_cmpmem(found->pdata, found->len * sizeof(void *), expected->pdata,
                        expected->len * sizeof(void *));
    }
}
