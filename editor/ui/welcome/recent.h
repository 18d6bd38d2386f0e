/* The projects that were open lately, as the welcome page, the menu and the palette show them. */
#pragma once

#include "ui/preferences/recall.h"

#include <gio/gio.h>

typedef struct {
    char *folder;
    char *name;   /* for showing */
    char *place;  /* likewise */
    bool missing; /* perhaps only for now, as on a drive that is not plugged in */
} SpRecentProject;

/* Of SpRecentProject: the latest first, but the missing ones after all others. */
GPtrArray *sp_recent_projects_list(SpRecall *recall);

/* Replaces the menu's items with those that open the projects that are there. */
void sp_recent_projects_fill_menu(SpRecall *recall, GMenu *menu);
