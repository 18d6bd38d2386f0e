/* Which placements lie over which: within a layer by `order`, and from layer to layer. Each command
 * is one step. */
#pragma once

#include "tools/toolbox.h"

typedef enum {
    SP_RESTACK_RAISE, /* over the next one that overlaps the selection */
    SP_RESTACK_LOWER,
    SP_RESTACK_TO_TOP,
    SP_RESTACK_TO_BOTTOM,
} SpRestack;

void sp_selection_restack(SpToolbox *toolbox, SpRestack how);

/* `layer` is an object layer of the level. Ids, and so links, stay as they are. */
void sp_selection_move_to_layer(SpToolbox *toolbox, SpLayer *layer);
