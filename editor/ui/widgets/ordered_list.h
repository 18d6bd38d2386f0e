/* A boxed list with a row for each name, which the user may put in another order. A row stays for
 * as long as its name does, so what is being edited in it is left alone. */
#pragma once

#include <gtk/gtk.h>

/* Names are interned. */
typedef struct {
    GtkWidget *(*create)(const char *name, void *data);             /* a GtkListBoxRow */
    void (*update)(GtkWidget *row, const char *name, void *data);   /* may be NULL */
    void (*move)(const char *name, const char *target, void *data); /* to where `target` is */
} SpOrderedRows;

GtkListBox *sp_ordered_list_new(const char *label, const SpOrderedRows *rows, void *data);
void sp_ordered_list_show(GtkListBox *list, const GPtrArray *names);

/* The name of the row of `list` that holds this widget. */
const char *sp_ordered_list_name_at(GtkListBox *list, GtkWidget *inner);

/* For `create`: a grip to drag the row by, and buttons that move it up and down. */
GtkWidget *sp_ordered_list_new_grip(GtkWidget *row, const char *name);
void sp_ordered_list_add_arrows(GtkWidget *row, const char *name, GtkBox *box);

/* A flat button named by `format`, which has a %s for `name`, and added to `box`. */
GtkWidget *sp_ordered_list_add_button(GtkBox *box, const char *icon, const char *format,
                                      const char *name);
