#include "playtest/layout_edit.h"

#include "document/edits/edit_states.h"

/* The file's layer that stands where `wanted` does in the layout. One that the layout has added
 * comes after all others, and is added here too. */
static SpLayer *take_layer(SpDocument *document, SpFile *file, const SpLevel *layout,
                           const SpLayer *wanted)
{
    g_autoptr(GPtrArray) theirs = sp_level_list_layers(layout);
    g_autoptr(GPtrArray) ours = sp_level_list_layers(file->level);
    guint index = 0;

    g_ptr_array_find(theirs, wanted, &index);
    if (index < ours->len && ((SpLayer *)ours->pdata[index])->kind == SP_LAYER_OBJECTS)
        return ours->pdata[index];

    SpLayer *layer = sp_layer_new(file->level, SP_LAYER_OBJECTS, wanted->settings.name);
    sp_document_apply(document, sp_edit_add_layer(file, NULL, -1, layer));
    return layer;
}

guint sp_document_take_layout(SpDocument *document, const char *step, SpFile *file,
                              const SpLevel *layout)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(layout);
    g_autoptr(GPtrArray) versions = g_ptr_array_new();
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    SpLayer *layer = NULL;

    sp_document_begin(document, step);
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        const SpPlacement *ours = sp_level_find(file->level, placement->id);
        if (ours == NULL) {
            if (layer == NULL)
                layer = take_layer(document, file, layout, placement->layer);
            g_ptr_array_add(added, sp_placement_copy(placement));
        } else if (sp_level_find(layout, placement->id) == placement &&
                   !sp_placement_same_state(ours, placement)) {
            g_ptr_array_add(versions, placement);
        }
    }
    guint count = versions->len + added->len;
    sp_document_apply(document, sp_edit_restate_placements(file, versions));
    if (layer != NULL)
        sp_document_apply(document, sp_edit_add_placements(file, layer, added));
    sp_document_commit(document);
    return count;
}
