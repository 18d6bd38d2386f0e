/* Imports other editors' maps and sprite sheets, off the main thread, and opens what came of it.
 * The open project keeps its unsaved work and its history. */
#pragma once

#include "ui/window/window.h"

/* Asks for the files, and with `as_new_project` for a folder too. */
void sp_importing_start(SpWindow *window, bool as_new_project);

/* Asks for an Aseprite sheet, whose animations go to the Def `id` of the file at `path`. */
void sp_importing_start_for_def(SpWindow *window, const char *path, const char *id);

/* Imports these files into the open project, or asks for a folder if there is none. */
void sp_importing_take(SpWindow *window, GStrv paths);
