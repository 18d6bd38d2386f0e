/* Changing a number with the pointer: along its slider, or by dragging its name.
 *
 * Signal "began": a drag has started.
 * Signal "moved" (const char *text): it has come to another value.
 * Signal "ended" (gboolean keep): the button is up, or else Escape was pressed. */
#pragma once

#include "ui/forms/fields/number_range.h"

#include <gtk/gtk.h>

#define SP_TYPE_NUMBER_DRAG (sp_number_drag_get_type())
G_DECLARE_FINAL_TYPE(SpNumberDrag, sp_number_drag, SP, NUMBER_DRAG, GObject)

/* `property` must outlive it. */
SpNumberDrag *sp_number_drag_new(const SpProperty *property, GtkWidget *name);

/* For the caller to give a parent. NULL if the property has no useful range. */
GtkWidget *sp_number_drag_slider(SpNumberDrag *self);

/* The value in force; NULL if mixed. */
void sp_number_drag_show(SpNumberDrag *self, const char *text, bool editable);

/* Ends the drag, if there is one. */
void sp_number_drag_end(SpNumberDrag *self, bool keep);
