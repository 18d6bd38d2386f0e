/* The widgets of the project tree's single rows. */
#pragma once

#include "document/document.h"
#include "ui/project/tree_items.h"

#include <gtk/gtk.h>

typedef struct {
    const SpFile *file;
    GtkWidget *widget;
    GtkWidget *unsaved_mark;
    GtkWidget *error_mark;
    const char *id; /* of a Def, interned */
} SpTreeRow;

/* For an item that has a file. The widget is floating. */
SpTreeRow sp_tree_row_new(const SpTreeItem *item);
void sp_tree_row_update_marks(const SpTreeRow *row, const SpDocument *document,
                              const char *current_path);

/* The heading of a zone of levels, or of a folder of other files. */
GtkWidget *sp_tree_zone_row_new(const char *zone, bool is_of_levels);
bool sp_tree_is_zone_row(GtkListBoxRow *row);
void sp_tree_zone_row_show_folded(GtkListBoxRow *row, bool folded);
