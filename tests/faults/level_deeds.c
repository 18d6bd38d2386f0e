/* What can be done within a level. Pointer tools have tools/random_gestures.c. */
#include "document/levels/layer_steps.h"
#include "document/levels/level_size.h"
#include "document/levels/remeasure.h"
#include "faults/run.h"
#include "tools/fragments/clipboard.h"
#include "tools/fragments/prefabs.h"

static SpLayer *current(const Run *run)
{
    return sp_level_view_layer(run->view);
}

static const GPtrArray *select_some(const Run *run)
{
    g_autoptr(GPtrArray) some = sp_level_list_placements(run->level->level);

    for (guint kept = 1 + (guint)below(run, 3); some->len > kept;)
        g_ptr_array_remove_index(some, (guint)below(run, some->len));
    sp_level_view_select(run->view, some);
    return sp_level_view_selection(run->view);
}

static void set_value(Run *run)
{
    g_autoptr(GPtrArray) some = g_ptr_array_copy((GPtrArray *)select_some(run), NULL, NULL);
    if (some->len == 0)
        return;
    const SpPlacement *first = some->pdata[0];
    const SpProperty *row =
        some_property(run, sp_catalog_find_type(sp_level_view_catalog(run->view), first->type));
    SpPlacementState state = coin(run) ? SP_STATE_PLACED : SP_STATE_RESET;
    run_do(run, sp_edit_set_value(run->level, some, state, row->name, some_value(run, row)));
}

static void move_objects(Run *run)
{
    SpPoint distance = { below(run, 99) / 10.0, -3 };
    run_do(run, sp_edit_move_placements(run->level, select_some(run), distance));
}

static void remove_objects(Run *run)
{
    run_do(run, sp_edit_remove_placements(run->level, select_some(run)));
}

static void add_object(Run *run)
{
    if (current(run)->kind != SP_LAYER_OBJECTS)
        return;
    const SpType *type = some_item(run, sp_catalog_types(sp_level_view_catalog(run->view)));
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_ptr_array_add(added,
                    sp_placement_new(new_name(run), type->id, (SpPoint){ below(run, 9), 2 }));
    run_do(run, sp_edit_add_placements(run->level, current(run), added));
}

static void paint(Run *run)
{
    if (current(run)->kind != SP_LAYER_TILES)
        return;
    SpGrid *grid = sp_grid_copy(current(run)->grid);
    guint sheet = sp_sheet_names_add(&run->level->level->sheets, coin(run) ? "meadow" : "small");
    uint32_t flips = g_rand_int(run->random) & SP_CELL_FLIPS;
    SpCell cell = below(run, 4) ? sp_cell_make(sheet, (guint)below(run, 3000), flips) : 0;

    for (int count = 0; count < 20; count++) {
        int x = below(run, (guint)grid->width);
        sp_grid_set(grid, x, below(run, (guint)grid->height), cell);
    }
    run_do(run, sp_edit_set_cells(run->level, current(run), grid));
}

static void set_level_setting(Run *run)
{
    const SpProperty *row = some_row(run, sp_level_table());

    sp_document_begin(run->document, "Set");
    sp_level_change_setting(run->document, run->level, row->name, some_value(run, row));
    sp_document_commit(run->document);
}

static void resize_level(Run *run)
{
    SpRectangle bounds = { .width = 12, .height = 13 };

    bounds.x = below(run, 7) - 3;
    bounds.y = below(run, 7) - 3;
    bounds.width += below(run, 40);
    sp_level_size_set(run->document, run->level, "Resize", bounds, coin(run));
}

static void set_layer_setting(Run *run)
{
    const SpProperty *row = some_row(run, sp_layer_table(current(run)->kind));
    run_do(run,
           sp_edit_set_layer_setting(run->level, current(run), row->name, some_value(run, row)));
}

static void add_layer(Run *run)
{
    sp_layers_add(run->view, (SpLayerKind)below(run, SP_LAYER_GROUP + 1));
}

static void remove_layer(Run *run)
{
    run_do(run, sp_edit_remove_layer(run->level, current(run)));
}

static void duplicate_layer(Run *run)
{
    sp_layers_duplicate(run->view);
}

static void group_or_ungroup(Run *run)
{
    if (sp_layers_can_ungroup(run->view))
        sp_layers_ungroup(run->view);
    else
        sp_layers_group(run->view);
}

static void merge_down(Run *run)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(run->level->level);

    for (guint i = 0; i < layers->len && !sp_layers_can_merge_down(run->view); i++)
        sp_level_view_set_layer(run->view, layers->pdata[i]);
    if (sp_layers_can_merge_down(run->view))
        sp_layers_merge_down(run->view);
}

static void drop_layer(Run *run)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(run->level->level);
    SpLayer *target = some_item(run, layers);
    SpLayerDrop beside = coin(run) ? SP_DROP_ABOVE : SP_DROP_BELOW;

    sp_layers_drop(run->view, current(run), target->kind == SP_LAYER_GROUP ? SP_DROP_INTO : beside,
                   target);
}

static void isolate_layer(Run *run)
{
    sp_layers_isolate(run->view, coin(run) ? "hidden" : "locked");
}

static SpToolbox *tools_on_some(const Run *run)
{
    SpToolbox *toolbox = sp_toolbox_new();

    sp_toolbox_set_view(toolbox, run->view);
    select_some(run);
    return toolbox;
}

static void duplicate_objects(Run *run)
{
    SpToolbox *toolbox = tools_on_some(run);

    sp_duplicate_selection(toolbox);
    sp_toolbox_unref(toolbox);
}

static void save_prefab(Run *run)
{
    SpToolbox *toolbox = tools_on_some(run);

    sp_prefab_save(toolbox, SP_REACH_SELECTION, coin(run) ? "nest" : new_name(run), true, NULL);
    sp_toolbox_unref(toolbox);
}

const Deed level_deeds[] = {
    DEED(set_value, LEVEL),
    DEED(move_objects, LEVEL),
    DEED(remove_objects, LEVEL),
    DEED(add_object, LAYER),
    DEED(duplicate_objects, LEVEL),
    DEED(save_prefab, LEVEL),
    DEED(paint, LAYER),
    DEED(set_level_setting, LEVEL),
    DEED(resize_level, LEVEL),
    DEED(set_layer_setting, LAYER),
    DEED(add_layer, LEVEL),
    DEED(remove_layer, LAYER),
    DEED(duplicate_layer, LAYER),
    DEED(group_or_ungroup, LAYER),
    DEED(merge_down, LAYER),
    DEED(drop_layer, LAYER),
    DEED(isolate_layer, LAYER),
    { 0 },
};
