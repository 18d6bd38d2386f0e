#include "tools/objects/batch.h"

#include "document/edits/edit_states.h"
#include "tools/objects/clashes.h"
#include "tools/objects/selection_keys.h"
#include "tools/tool.h"

SpBatch *sp_batch_new(SpToolbox *toolbox)
{
    g_autoptr(GPtrArray) placements = sp_selection_editable(toolbox);
    if (placements->len == 0)
        return NULL;
    SpBatch *batch = g_new0(SpBatch, 1);
    batch->toolbox = toolbox;
    batch->around = sp_level_view_surroundings(sp_toolbox_view(toolbox));
    batch->placements = g_steal_pointer(&placements);
    return batch;
}

SpBatch *sp_batch_for_command(SpToolbox *toolbox)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    if (view == NULL)
        return NULL;
    sp_toolbox_cancel(toolbox);
    sp_document_finish_input(sp_level_view_document(view));
    return sp_batch_new(toolbox);
}

void sp_batch_free(SpBatch *batch)
{
    if (batch == NULL)
        return;
    g_ptr_array_unref(batch->placements);
    g_clear_pointer(&batch->originals, g_ptr_array_unref);
    g_clear_pointer(&batch->versions, g_ptr_array_unref);
    g_free(batch);
}

static void make_versions(SpBatch *batch)
{
    if (batch->versions != NULL)
        return;
    batch->versions =
        sp_placements_copy(batch->originals != NULL ? batch->originals : batch->placements);
    batch->around = sp_level_view_surroundings(sp_toolbox_view(batch->toolbox));
}

SpReshape sp_batch_reshape(SpBatch *batch, guint index)
{
    make_versions(batch);
    const SpPlacement *placement = batch->placements->pdata[index];
    return (SpReshape){ batch->versions->pdata[index], placement->layer, batch->around };
}

void sp_batch_move(SpBatch *batch, SpPoint distance, bool contrary)
{
    bool with_resets = (batch->placements->len > 1) != contrary;
    for (guint i = 0; i < batch->placements->len; i++) {
        SpReshape reshape = sp_batch_reshape(batch, i);
        SpPlacement *version = reshape.version;
        SpElement *left_behind = with_resets ? NULL : g_steal_pointer(&version->reset);
        sp_reshape_move_by(&reshape, distance);
        if (left_behind != NULL)
            version->reset = left_behind;
    }
}

void sp_batch_turn(SpBatch *batch, SpPoint centre, double degrees)
{
    const SpPose turn = { .centre = centre, .rotation = degrees };
    for (guint i = 0; i < batch->placements->len; i++) {
        SpReshape reshape = sp_batch_reshape(batch, i);
        SpPoint own = sp_reshape_pose(&reshape).centre;
        sp_reshape_turn(&reshape, degrees);
        sp_reshape_centre_on(
            &reshape, sp_pose_to_level(&turn, (SpPoint){ own.x - centre.x, own.y - centre.y }));
    }
}

static SpEdit *take_edit(SpBatch *batch)
{
    make_versions(batch);
    return sp_edit_set_states(sp_toolbox_file(batch->toolbox), batch->placements,
                              g_steal_pointer(&batch->versions));
}

void sp_batch_apply(SpBatch *batch, const char *one, const char *many)
{
    const char *name = batch->placements->len == 1 ? one : many;
    /* Only a gesture starts from them again, so a command never pays for this copy. */
    if (batch->originals == NULL)
        batch->originals = sp_placements_copy(batch->placements);
    sp_toolbox_name_step(batch->toolbox, name);
    sp_toolbox_apply(batch->toolbox, take_edit(batch));
}

void sp_batch_do(SpBatch *batch, const char *one, const char *many)
{
    const char *name = batch->placements->len == 1 ? one : many;
    sp_document_do(sp_level_view_document(sp_toolbox_view(batch->toolbox)), name, take_edit(batch));
    sp_clashes_mention(batch->toolbox);
}
