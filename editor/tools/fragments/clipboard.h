/* Copying, cutting, pasting and duplicating in the level under the tools. What travels is the text
 * of a fragment. Each of these says through the toolbox why it did nothing. */
#pragma once

#include "tools/fragments/fragment.h"
#include "tools/toolbox.h"

/* The text for the clipboard, or NULL. */
char *sp_clipboard_copy(SpToolbox *toolbox, SpReach reach);
char *sp_clipboard_cut(SpToolbox *toolbox, SpReach reach);

/* Hands it to the paste tool, which waits for a click. `text` may be NULL. */
void sp_clipboard_paste(SpToolbox *toolbox, const char *text);

/* Puts it down at once, where it was copied from. */
void sp_clipboard_paste_in_place(SpToolbox *toolbox, const char *text);

/* Copies the selection within its layers, and selects the copy. Objects alone go one cell aside,
 * and anything with tiles goes beside the original. */
void sp_duplicate_selection(SpToolbox *toolbox);
