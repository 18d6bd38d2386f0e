#include "tools/tiles/stamp_slots.h"

#include "tools/target.h"
#include "tools/tiles/cell_mask.h"
#include "tools/tiles/runs.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

/* NULL if no tiles are selected. */
static SpStamp *stamp_of_selection(const SpLevelView *view)
{
    const SpGrid *selection = view != NULL ? sp_level_view_cells(view) : NULL;
    const SpLayer *layer = selection != NULL ? sp_target_find(view, SP_LAYER_TILES) : NULL;
    if (layer == NULL)
        return NULL;

    const SpLevel *level = sp_level_view_file(view)->level;
    g_autoptr(SpGrid) empty = sp_cells_new_grid(level);
    g_autoptr(SpGrid) tiles = sp_grid_copy(layer->grid);
    sp_cell_mask_restore(selection, empty, tiles);
    g_autoptr(GArray) runs = sp_runs_occupied(tiles);
    SpLayer masked = { .grid = tiles };
    return runs->len > 0 ? sp_stamp_new_from_layer(level, &masked, sp_runs_bounds(runs)) : NULL;
}

static SpStamp **find_slot(SpToolbox *toolbox, int digit)
{
    bool exists = digit >= 1 && digit <= SP_STAMP_SLOTS;
    return exists ? &sp_toolbox_tile_memory(toolbox)->slots[digit - 1] : NULL;
}

void sp_stamp_slot_store(SpToolbox *toolbox, int digit)
{
    SpStamp **slot = find_slot(toolbox, digit);
    if (slot == NULL)
        return;
    SpStamp *stamp = NULL;
    if (sp_toolbox_tool(toolbox)->subject != SP_TOOL_FOR_STAMP)
        stamp = stamp_of_selection(sp_toolbox_view(toolbox));
    if (stamp == NULL && sp_toolbox_stamp(toolbox) != NULL)
        stamp = sp_stamp_copy(sp_toolbox_stamp(toolbox));
    if (stamp == NULL) {
        sp_toolbox_say(toolbox, "Choose or select some tiles to store first");
        return;
    }
    sp_stamp_free(*slot);
    *slot = stamp;
    sp_toolbox_say(toolbox, "Stored the tiles: press %d to paint with them", digit);
}

void sp_stamp_slot_recall(SpToolbox *toolbox, int digit)
{
    SpStamp **slot = find_slot(toolbox, digit);
    if (slot != NULL && *slot != NULL)
        sp_toolbox_arm_stamp(toolbox, sp_stamp_copy(*slot));
    else if (slot != NULL)
        sp_toolbox_say(toolbox, "Nothing is stored there: Ctrl+%d stores the stamp", digit);
}
