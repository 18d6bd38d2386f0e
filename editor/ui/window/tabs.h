/* The open files, one tab each. Closing a tab loses nothing: its edits stay in the document.
 * Signal: "changed", when another tab is shown. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/preferences/recall.h"

#include <adwaita.h>

#define SP_TYPE_TABS (sp_tabs_get_type())
G_DECLARE_FINAL_TYPE(SpTabs, sp_tabs, SP, TABS, AdwBin)

SpTabs *sp_tabs_new(SpContext *context, SpRecall *recall);
void sp_tabs_show_in_bar(SpTabs *tabs, AdwTabBar *bar);

/* Shows the tab and focuses it, opening it if need be. A file that cannot be read is explained to
 * the user, and gives false. `path` is from the project's folder. */
bool sp_tabs_open_file(SpTabs *tabs, const char *path);
void sp_tabs_open_def(SpTabs *tabs, const char *id);
void sp_tabs_open_def_at(SpTabs *tabs, const char *path, const char *id); /* in any scope */
void sp_tabs_show_unfocused(SpTabs *tabs, const SpFile *level); /* leaves the focus where it is */
void sp_tabs_close_current(SpTabs *tabs);
void sp_tabs_show_next(SpTabs *tabs, int direction); /* 1 or -1, going round */

const char *sp_tabs_current_path(SpTabs *tabs); /* NULL with no tab */
GtkWidget *sp_tabs_current_page(SpTabs *tabs);  /* likewise; a damaged file has a plain one */
SpCanvas *sp_tabs_canvas(SpTabs *tabs);         /* NULL unless the current tab is a level */

/* The level last shown, or else the one that the game starts in. NULL if there is none. */
SpFile *sp_tabs_latest_level(SpTabs *tabs);

/* Opens the tabs of last time; with none, the project's opening level. */
void sp_tabs_restore(SpTabs *tabs);
void sp_tabs_remember(SpTabs *tabs);

/* Starts to read the large levels that sp_tabs_restore will open. It needs no display. */
void sp_tabs_read_ahead(SpProject *project, SpRecall *recall);
