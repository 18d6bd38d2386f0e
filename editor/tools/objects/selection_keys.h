/* What keys do to the selection, whichever tool is chosen. */
#pragma once

#include "tools/toolbox.h"

/* False if the key had nothing to act on. There is no gesture in progress. */
bool sp_selection_handle_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers);

/* The selected placements that may be edited. Says so if it leaves any out. */
GPtrArray *sp_selection_editable(SpToolbox *toolbox);
