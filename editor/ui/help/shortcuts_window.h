/* The window that lists every key and mouse gesture, and searches them by meaning or by key. */
#pragma once

#include <gtk/gtk.h>

void sp_shortcuts_window_present(GtkWindow *parent);
