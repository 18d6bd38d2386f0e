/* Stamps put aside under the digits 1 to 9, for as long as the project is open. Both of these say
 * through the toolbox what the user cannot see, and ignore any other digit. */
#pragma once

#include "tools/toolbox.h"

/* Stores the selected tiles, if there are any and the tool does not paint; or else the stamp. */
void sp_stamp_slot_store(SpToolbox *toolbox, int digit);
void sp_stamp_slot_recall(SpToolbox *toolbox, int digit);
