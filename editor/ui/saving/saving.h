/* Saving, and making sure that no work is left behind unasked. */
#pragma once

#include "ui/window/window.h"

/* Tells the user of a failure. If outside changes need an answer, it saves after that instead. */
bool sp_saving_save(SpWindow *window);

/* Calls `leave` at once if nothing is unsaved; else after the user has saved or discarded it. */
void sp_saving_confirm_leaving(SpWindow *window, void (*leave)(SpWindow *window));
