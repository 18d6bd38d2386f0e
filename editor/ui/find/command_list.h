/* The window's commands and tools, as the command palette lists them. */
#pragma once

#include "ui/window/window.h"

/* Of SpDestination: all that need no argument, or have a fixed choice of them. */
GPtrArray *sp_command_list_all(void);

/* Those that can run just now, and the recent projects. */
GPtrArray *sp_command_list_new(SpWindow *window);

void sp_command_list_run(SpWindow *window, const char *detailed_action);
