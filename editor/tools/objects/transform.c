#include "tools/objects/transform.h"

#include "base/words.h"
#include "tools/objects/batch.h"

void sp_selection_flip(SpToolbox *toolbox, bool horizontal)
{
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL)
        return;
    SpPoint middle = sp_pose_around(batch->placements, batch->around).centre;
    for (guint i = 0; i < batch->placements->len; i++) {
        SpReshape reshape = sp_batch_reshape(batch, i);
        SpPoint centre = sp_reshape_pose(&reshape).centre;
        if (horizontal)
            centre.x = 2 * middle.x - centre.x;
        else
            centre.y = 2 * middle.y - centre.y;
        sp_reshape_flip(&reshape, horizontal);
        sp_reshape_centre_on(&reshape, centre);
    }
    sp_batch_do(batch, _("Flip object"), _("Flip objects"));
}

void sp_selection_rotate(SpToolbox *toolbox, int quarter_turns)
{
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL)
        return;
    sp_batch_turn(batch, sp_pose_around(batch->placements, batch->around).centre,
                  90.0 * (quarter_turns % 4));
    sp_batch_do(batch, _("Rotate object"), _("Rotate objects"));
}
