#pragma once

#include <glib.h>

/* The body of a dialog: the first few of some texts as paragraphs, and a count of the rest. */
GString *sp_notes_join(const GPtrArray *notes);
