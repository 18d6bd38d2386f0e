/* A popover that offers names, with a search when there are many. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef void (*SpPickedFunction)(const char *text, void *data);

/* Takes `offers`, of SpOffer. With `several`, `text` is a list of names: picking one adds it or
 * takes it out, and the popover stays open. */
GtkWidget *sp_picker_new(GPtrArray *offers, bool several, const char *text, SpPickedFunction picked,
                         void *data);

/* Needed if an offer leads on to others. It gets the picker's `data`, and returns those offers. */
typedef GPtrArray *(*SpOpenFunction)(const char *opens, void *data);
void sp_picker_set_opener(GtkWidget *picker, SpOpenFunction open);
