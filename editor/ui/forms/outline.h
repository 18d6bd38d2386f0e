/* The order of a form, with what matters most first: a Def's own variables, then what its movement
 * or a board uses, then the other groups, and last the rarities and what only the other mode uses.
 * No GTK. */
#pragma once

#include "ui/forms/sources/source.h"

typedef struct {
    const SpProperty *property;
    const char *group; /* interned; "" for none */
    bool advanced;
} SpOutlineEntry;

/* Of SpOutlineEntry, with each group's entries together. Good until the document changes. */
GArray *sp_form_outline(SpFormSource *source);
