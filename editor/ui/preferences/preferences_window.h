/* The window in which the preferences are set. */
#pragma once

#include "ui/preferences/preferences.h"

#include <gtk/gtk.h>

void sp_preferences_window_present(GtkWindow *parent, SpPreferences *preferences);
