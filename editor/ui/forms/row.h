/* One property in a form: its name, its editor, where its value comes from, a button that reverts
 * it, and why the last value was refused. */
#pragma once

#include "ui/forms/sources/source.h"

#include <adwaita.h>

typedef enum {
    SP_FORM_NARROW, /* for a side pane: help is in tooltips */
    SP_FORM_WIDE,   /* for a page: help is under each name */
} SpFormStyle;

#define SP_TYPE_FORM_ROW (sp_form_row_get_type())
G_DECLARE_FINAL_TYPE(SpFormRow, sp_form_row, SP, FORM_ROW, GtkBox)

/* Holds a reference to `catalog`, which keeps a variable's `property` alive. */
SpFormRow *sp_form_row_new(const SpProperty *property, const SpCatalog *catalog, SpFormStyle style);

/* Whether it would look and act the same for `property`, so that it need not be built again. */
bool sp_form_row_suits(SpFormRow *self, const SpProperty *property);

/* Shows the source's value, and sends it what is entered from now on. A different source, or NULL,
 * drops what was typed for the last one. The source is borrowed. */
void sp_form_row_bind(SpFormRow *self, SpFormSource *source);

/* Hands in what has been typed. */
void sp_form_row_finish(SpFormRow *self);
