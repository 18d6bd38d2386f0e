#include "tools/objects/selection_keys.h"

#include "base/words.h"
#include "tools/objects/batch.h"
#include "tools/objects/picking.h"
#include "tools/target.h"
#include "tools/tool.h"

GPtrArray *sp_selection_editable(SpToolbox *toolbox)
{
    const GPtrArray *selection = sp_level_view_selection(sp_toolbox_view(toolbox));
    GPtrArray *editable = g_ptr_array_sized_new(selection->len);
    const SpLayer *refused = NULL;
    for (guint i = 0; i < selection->len; i++) {
        SpPlacement *placement = selection->pdata[i];
        if (sp_target_is_refused(placement->layer))
            refused = placement->layer;
        else
            g_ptr_array_add(editable, placement);
    }
    if (refused != NULL)
        sp_toolbox_say(toolbox, "The layer “%s” is %s, so its objects stay as they are",
                       refused->settings.name, sp_layer_obstacle(refused));
    return editable;
}

static void nudge(SpToolbox *toolbox, SpToolKey key, unsigned modifiers)
{
    static const SpPoint directions[] = {
        [SP_TOOL_KEY_LEFT] = { -1, 0 },
        [SP_TOOL_KEY_RIGHT] = { 1, 0 },
        [SP_TOOL_KEY_UP] = { 0, -1 },
        [SP_TOOL_KEY_DOWN] = { 0, 1 },
    };
    g_autoptr(SpBatch) batch = sp_batch_new(toolbox);
    if (batch == NULL)
        return;

    SpPoint distance = directions[key];
    if ((modifiers & SP_MODIFIER_SHIFT) != 0 || sp_has_pieces(batch->placements, batch->around)) {
        distance.x *= sp_level_cell_size(batch->around.level).x;
        distance.y *= sp_level_cell_size(batch->around.level).y;
    }
    sp_batch_move(batch, distance, (modifiers & SP_MODIFIER_ALT) != 0);
    sp_batch_do(batch, _("Nudge object"), _("Nudge objects"));
}

static void delete_selection(SpToolbox *toolbox)
{
    g_autoptr(GPtrArray) placements = sp_selection_editable(toolbox);
    sp_document_do(sp_level_view_document(sp_toolbox_view(toolbox)),
                   placements->len == 1 ? _("Delete object") : _("Delete objects"),
                   sp_edit_remove_placements(sp_toolbox_file(toolbox), placements));
}

bool sp_selection_handle_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    if (key == SP_TOOL_KEY_SELECT_ALL) {
        g_autoptr(GPtrArray) all = sp_pick_all(view);
        sp_level_view_select(view, all);
        return all->len > 0;
    }
    if (sp_level_view_selection(view)->len == 0)
        return false;

    if (key == SP_TOOL_KEY_ESCAPE)
        sp_level_view_select(view, NULL);
    else if (key == SP_TOOL_KEY_DELETE)
        delete_selection(toolbox);
    else
        nudge(toolbox, key, modifiers);
    return true;
}
