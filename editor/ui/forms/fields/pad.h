/* A small picture of a board's value, made of buttons: directions, watched cells, the sides of an
 * object, or collision layers. It is one stop for Tab, and the arrow keys move within it.
 *
 * Signal "picked" (const char *text): the value that a click asks for. */
#pragma once

#include "model/values/value.h"

#include <gtk/gtk.h>

#define SP_TYPE_PAD (sp_pad_get_type())
G_DECLARE_FINAL_TYPE(SpPad, sp_pad, SP, PAD, GtkWidget)

bool sp_pad_suits(const SpProperty *property);

/* The property must outlive it. */
SpPad *sp_pad_new(const SpProperty *property);
void sp_pad_show(SpPad *pad, const char *text); /* NULL: mixed */
