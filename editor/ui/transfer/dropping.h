/* Files that are dropped on a window. Each kind of file is one row in a table of routes. A widget
 * with a drop target of its own gets its drops first. */
#pragma once

#include "ui/window/window.h"

void sp_dropping_install(SpWindow *window);

/* Acts on a GdkFileList that was dropped on some part of the window. */
gboolean sp_dropping_take(SpWindow *window, const GValue *value);
