/* The main window: the welcome page, or the workspace of one open project. */
#pragma once

#include "ui/application.h"
#include "ui/play/setup_button.h"
#include "ui/window/workspace.h"

#define SP_TYPE_WINDOW (sp_window_get_type())
G_DECLARE_FINAL_TYPE(SpWindow, sp_window, SP, WINDOW, AdwApplicationWindow)

SpWindow *sp_window_new(SpApplication *application);

/* The window must have no project. `level`, unless NULL, is shown first. */
void sp_window_show_document(SpWindow *window, SpDocument *document, SpFile *level);

/* Opens a project: here if this window has none, else in the window that has it or in a new one.
 * Returns that window, or tells the user why not and returns NULL. */
SpWindow *sp_window_open_path(SpWindow *window, const char *path);

/* Back to the welcome page, without asking. */
void sp_window_drop_project(SpWindow *window);

/* False once it has been closed, for what finishes later and holds a reference. */
bool sp_window_is_open(SpWindow *window);

/* These are NULL on the welcome page, and the last two also while the tab is not a level's. */
SpWorkspace *sp_window_workspace(SpWindow *window);
SpContext *sp_window_context(SpWindow *window);
SpCanvas *sp_window_canvas(SpWindow *window);
SpLevelView *sp_window_level_view(SpWindow *window);

SpRecall *sp_window_recall(SpWindow *window);
SpPreferences *sp_window_preferences(SpWindow *window);
SpSetupButton *sp_window_setup_button(SpWindow *window);

void sp_window_show_main_menu(SpWindow *window);
void sp_window_clear_recent_projects(SpWindow *window);

/* A passing note, in plain text, that replaces the one before. The result is borrowed. */
AdwToast *sp_window_tell(SpWindow *window, const char *message);
AdwToast *sp_window_tell_for(SpWindow *window, const char *message, guint seconds);
AdwToast *sp_window_tell_until_closed(SpWindow *window, const char *message);

/* An SpCreatedFunction: opens a new Def or tileset, and turns the palettes to it. */
void sp_window_show_created(SpFile *file, void *window);

/* Shows a spinner with `what` in the header bar; NULL hides it. */
void sp_window_show_busy(SpWindow *window, const char *what);
