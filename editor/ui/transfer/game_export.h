/* Export Game: saves the project, and packs it off the main thread. */
#pragma once

#include "ui/window/window.h"

/* Asks where to. */
void sp_game_export_start(SpWindow *window);
