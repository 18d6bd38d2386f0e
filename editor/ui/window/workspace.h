/* One open project in its panes. It keeps them all on the level in the current tab.
 * Signals: "changed", when any command's state may have; "message" (const char *), for the user. */
#pragma once

#include "ui/layers/layers_pane.h"
#include "ui/play/play_pane.h"
#include "ui/preferences/preferences.h"
#include "ui/window/tabs.h"

#define SP_TYPE_WORKSPACE (sp_workspace_get_type())
G_DECLARE_FINAL_TYPE(SpWorkspace, sp_workspace, SP, WORKSPACE, GtkWidget)

SpWorkspace *sp_workspace_new(SpDocument *document, SpRecall *recall, SpPreferences *preferences);

/* Once it is in a window: opens the tabs of last time, and then `level` unless that is NULL. */
void sp_workspace_restore(SpWorkspace *workspace, SpFile *level);

/* Before it leaves its window: stops the game, and remembers sizes, tabs and views. */
void sp_workspace_close(SpWorkspace *workspace);

SpContext *sp_workspace_context(SpWorkspace *workspace);
SpTabs *sp_workspace_tabs(SpWorkspace *workspace);
SpPlayPane *sp_workspace_play_pane(SpWorkspace *workspace);

/* Shows a file, and selects and scrolls to the placement of that `id` unless it is NULL. */
void sp_workspace_open_place(SpWorkspace *workspace, const char *path, const char *id);

/* Shows a Def of the file at `path`, whether or not the present level sees it. */
void sp_workspace_open_def(SpWorkspace *workspace, const char *path, const char *id);

void sp_workspace_show_created(SpWorkspace *workspace, const SpFile *file);
void sp_workspace_show_bottom_page(SpWorkspace *workspace, const char *name);

/* `direction` is 1 or -1. Panes that are hidden, or have nothing to focus, are passed over. */
void sp_workspace_focus_next_pane(SpWorkspace *workspace, int direction);

void sp_workspace_print(SpWorkspace *workspace, const char *line); /* to the Console */

/* Brings the Layers page to the front. */
SpLayersPane *sp_workspace_show_layers(SpWorkspace *workspace);
