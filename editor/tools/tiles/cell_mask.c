#include "tools/tiles/cell_mask.h"

#include "model/tiles/grid_table.h"
#include "tools/tool.h"

static void restore_chunk(const SpGrid *mask, const SpGrid *original, SpGrid *changed, int left,
                          int top)
{
    for (int y = top; y < top + SP_CHUNK_SIDE; y++) {
        for (int x = left; x < left + SP_CHUNK_SIDE; x++) {
            if (sp_grid_get(mask, x, y) == 0)
                sp_grid_set(changed, x, y, sp_grid_get(original, x, y));
        }
    }
}

void sp_cell_mask_restore(const SpGrid *mask, const SpGrid *original, SpGrid *changed)
{
    if (mask == NULL)
        return;
    for (int top = 0; top < changed->height; top += SP_CHUNK_SIDE) {
        for (int left = 0; left < changed->width; left += SP_CHUNK_SIDE) {
            size_t index = sp_grid_chunk_index(changed, left, top);
            SpChunk *kept = original->chunks[index];
            if (changed->chunks[index] == kept)
                continue;
            if (mask->chunks[index] != NULL) {
                restore_chunk(mask, original, changed, left, top);
            } else {
                sp_chunk_unref(changed->chunks[index]);
                sp_grid_own_table(changed)[index] = kept != NULL ? sp_chunk_ref(kept) : NULL;
            }
        }
    }
}

void sp_cell_mask_apply(SpToolbox *toolbox, SpLayer *layer, SpGrid *changed)
{
    sp_cell_mask_restore(sp_level_view_cells(sp_toolbox_view(toolbox)), layer->grid, changed);
    sp_toolbox_apply(toolbox, sp_edit_set_cells(sp_toolbox_file(toolbox), layer, changed));
}
