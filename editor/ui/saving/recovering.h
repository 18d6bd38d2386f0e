/* A window's part in recovery: it brings back a project's edits, says so, and records new ones. */
#pragma once

#include "recovery/recorder.h"
#include "ui/window/window.h"

/* Before any view of the document is made. */
void sp_recovering_begin(SpWindow *window, SpDocument *document);

/* The user has saved the edits, or given them up. */
void sp_recovering_end(SpWindow *window);

/* Of the window that holds `widget`; NULL if there is none, or it has no project. */
SpRecorder *sp_recovering_recorder(GtkWidget *widget);

/* Whether opening the project would bring edits back. */
bool sp_recovering_is_waiting(const char *project_folder);
