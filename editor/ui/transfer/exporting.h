/* Exports the shown level as it is in the document, saved or not, off the main thread. */
#pragma once

#include "ui/window/window.h"

/* Both ask where to. */
void sp_exporting_start_map(SpWindow *window);
void sp_exporting_start_picture(SpWindow *window);
