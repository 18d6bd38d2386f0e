#include "merge/level.h"

#include "base/words.h"
#include "merge/level_merge.h"
#include "merge/tree.h"

#include <string.h>

static void renumber_sheets(SpGrid *grid, const guint numbers[SP_MAX_SHEETS + 1])
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0, length; x < grid->width; x += length) {
            SpCell cell = sp_grid_get(grid, x, y);
            guint sheet = numbers[sp_cell_sheet(cell)];
            length = sp_grid_run_length(grid, x, y);
            if (sheet != sp_cell_sheet(cell))
                sp_grid_set_run(grid, x, y, length,
                                sp_cell_make(sheet, sp_cell_number(cell), cell & SP_CELL_FLIPS));
        }
    }
}

static bool share_sheets(SpLevel *level, SpSheetNames *sheets, GError **error)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    guint numbers[SP_MAX_SHEETS + 1] = { 0 };
    bool differ = false;

    for (guint sheet = 1; sheet <= level->sheets.count; sheet++) {
        numbers[sheet] = sp_sheet_names_add(sheets, level->sheets.names[sheet]);
        differ = differ || numbers[sheet] != sheet;
        if (numbers[sheet] == 0)
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "the two sides together use more than %d tilesets; use fewer on one",
                           SP_MAX_SHEETS);
    }
    for (guint i = 0; differ && i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        if (layer->grid != NULL)
            renumber_sheets(layer->grid, numbers);
    }
    return true;
}

static char *show_order(const GPtrArray *order)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < order->len; i++)
        g_string_append_printf(text, "%s\"%s\"", i > 0 ? ", " : "",
                               ((const SpMember *)order->pdata[i])->key);
    return g_string_free(text, FALSE);
}

static GPtrArray *order_layers(SpLevelMerge *merge, const SpLayerMatch *group)
{
    g_autoptr(GPtrArray) ours = sp_merge_order(group->members, group, SP_OURS);
    g_autoptr(GPtrArray) theirs = sp_merge_order(group->members, group, SP_THEIRS);

    if (ours->len > 0 && memcmp(ours->pdata, theirs->pdata, ours->len * sizeof(void *)) != 0) {
        g_autofree char *name = sp_layer_match_describe(group);
        g_autofree char *place = g_strdup_printf(_("the order of layers in %s"), name);
        g_autofree char *our_order = show_order(ours);
        g_autofree char *their_order = show_order(theirs);
        merge->pass->entangled = true; /* a mixture could have a layer twice, or lose it */
        sp_pass_conflict(merge->pass, place, our_order, their_order);
    }
    return g_ptr_array_ref(merge->pass->favoured == SP_OURS ? ours : theirs);
}

static void build_layer(SpLevelMerge *merge, SpLayerMatch *match)
{
    const SpAttributes *attributes[SP_VERSIONS] = { 0 };
    const SpKept *kept[SP_VERSIONS] = { 0 };
    SpLayerKind kind = SP_LAYER_GROUP;
    g_autofree char *place = sp_layer_match_describe(match);

    for (int i = 0; i < SP_VERSIONS; i++) {
        if (match->versions[i] == NULL)
            continue;
        attributes[i] = &match->versions[i]->attributes;
        kept[i] = &match->versions[i]->kept;
        kind = match->versions[i]->kind;
    }
    SpLayer *layer = match->merged = sp_layer_new(merge->merged, kind, NULL);
    layer->attributes = sp_merge_attributes(merge->pass, place, attributes);
    layer->kept = sp_merge_kept(merge->pass, place, kept);
    sp_layer_refresh(layer, NULL);
    if (kind == SP_LAYER_TILES)
        sp_level_merge_cells(merge, match, place);
}

static void build_group(SpLevelMerge *merge, const SpLayerMatch *group)
{
    g_autoptr(GPtrArray) order = order_layers(merge, group);

    for (guint i = 0; i < order->len; i++) {
        SpLayerMatch *match = order->pdata[i];
        build_layer(merge, match);
        match->merged->parent = group->merged;
        g_ptr_array_add(group->merged != NULL ? group->merged->children : merge->merged->layers,
                        match->merged);
        if (match->merged->kind == SP_LAYER_GROUP)
            build_group(merge, match);
    }
}

static void build_settings(SpLevelMerge *merge)
{
    const SpAttributes *attributes[SP_VERSIONS];
    const SpKept *kept[SP_VERSIONS];
    const GPtrArray *after[SP_VERSIONS];
    SpLevel *merged = merge->merged;

    for (int i = 0; i < SP_VERSIONS; i++) {
        attributes[i] = &merge->levels[i]->attributes;
        kept[i] = &merge->levels[i]->kept;
        after[i] = merge->levels[i]->after;
    }
    sp_attributes_clear(&merged->attributes);
    merged->attributes = sp_merge_attributes(merge->pass, "", attributes);
    merged->kept = sp_merge_kept(merge->pass, "", kept);
    merged->after = sp_merge_nodes(merge->pass, "", after);
    sp_level_refresh(merged, NULL);
}

static void free_layer_match(void *match)
{
    sp_layer_match_clear(match);
    g_free(match);
}

static void run(SpLevelMerge *merge)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(free_layer_match);
    g_autoptr(GPtrArray) placements = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_layer = g_hash_table_new(NULL, NULL);

    merge->layers = layers;
    merge->placements = placements;
    merge->by_layer = by_layer;
    sp_layer_match_init(&merge->top);
    sp_level_merge_align(merge);
    build_settings(merge);
    sp_level_merge_match_layers(merge);
    sp_level_merge_match_placements(merge);
    sp_level_merge_settle_layers(merge);
    build_group(merge, &merge->top);
    sp_level_merge_placements(merge);
    sp_level_merge_crop(merge);
    sp_level_index_ids(merge->merged);
    sp_layer_match_clear(&merge->top);
}

SpLevel *sp_merge_levels(SpPass *pass, const SpLevel *const versions[SP_VERSIONS], GError **error)
{
    bool has_base = versions[SP_BASE] != NULL;
    g_autoptr(SpLevel) base = has_base ? sp_level_copy(versions[SP_BASE]) : sp_level_new(1, 1);
    g_autoptr(SpLevel) ours = sp_level_copy(versions[SP_OURS]);
    g_autoptr(SpLevel) theirs = sp_level_copy(versions[SP_THEIRS]);
    g_autoptr(SpLevel) merged = sp_level_new(1, 1);
    SpLevelMerge merge = {
        .pass = pass, .has_base = has_base, .levels = { base, ours, theirs }, .merged = merged
    };

    for (int i = 0; i < SP_VERSIONS; i++) {
        if (!share_sheets(merge.levels[i], &merged->sheets, error))
            return NULL;
    }
    run(&merge);
    return g_steal_pointer(&merged);
}
