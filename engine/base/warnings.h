/* What the user must hear of although nothing failed, from code that cannot know who is there. */
#pragma once

#include <glib.h>

/* Each warning is also logged through GLib, as "path: cause", on whichever thread warns. GLib is
 * silent at this level, so a program that wants to show them sets a handler for it. */
#define SP_WARNINGS_DOMAIN "setpiece-warnings"
#define SP_WARNINGS_LEVEL G_LOG_LEVEL_INFO

/* Prints "path: warning: cause" on stderr. */
void sp_warn(const char *path, const char *format, ...) G_GNUC_PRINTF(2, 3);
