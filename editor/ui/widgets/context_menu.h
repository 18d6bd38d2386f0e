/* Menus for the rows of lists, opened by a right click or the Menu key. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Returns a new reference, or NULL for no menu. */
typedef GMenuModel *(*SpContextMenuFunction)(GtkListBoxRow *row, void *data);

/* Serves every row anywhere in `box`. The menu belongs to the box, so its commands may remove the
 * row. */
void sp_context_menu_attach(GtkBox *box, SpContextMenuFunction function, void *data);

/* For a widget whose menu would have one item: the click or the key does that at once. */
void sp_context_menu_attach_deed(GtkWidget *widget, void (*function)(void *data), void *data);

/* What the Menu key does. Returns false if the focus is in nothing that has a menu. */
bool sp_context_menu_open_at_focus(GtkWindow *window);
