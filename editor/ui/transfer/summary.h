/* What an import or an export did, and what it left out. */
#pragma once

#include "ui/window/window.h"

/* Tells `message`, with a Details button if there are notes, and prints those in the Console. An
 * error among them opens the details at once. */
void sp_summary_report(SpWindow *window, const char *heading, const char *message,
                       SpProblems *notes);

/* Likewise, for work whose warnings are no losses. It gives the details, for the caller to show. */
AdwMessageDialog *sp_summary_keep(SpWindow *window, const char *heading, const char *message,
                                  SpProblems *notes);

/* The details of the window's latest report. */
bool sp_summary_exists(SpWindow *window);
void sp_summary_present(SpWindow *window);
