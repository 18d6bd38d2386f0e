/* The About window, with what a report of a fault should say about this machine. */
#pragma once

#include <gtk/gtk.h>

void sp_about_present(GtkWindow *parent);
