#include "ui/problems/event_row.h"

#include "base/words.h"
#include "ui/forms/labels.h"

#define INDENT 12
#define DEEPEST_INDENT 6

static const struct {
    const char *heading;
    int share; /* of the width */
} columns[] = {
    { N_("Event"), 4 },     { N_("To"), 4 },     { N_("From"), 4 },
    { N_("Arguments"), 4 }, { N_("Result"), 2 }, { N_("Handler"), 4 },
};

static GtkWidget *new_row(const char *const *texts)
{
    GtkWidget *row = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE, NULL);
    int left = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        GtkWidget *label =
            sp_line_label_new(texts != NULL ? texts[i] : _(columns[i].heading), NULL);

        gtk_widget_set_margin_end(label, 6);
        gtk_grid_attach(GTK_GRID(row), label, left, 0, columns[i].share, 1);
        left += columns[i].share;
    }
    return row;
}

GtkWidget *sp_event_headings_new(void)
{
    GtkWidget *row = new_row(NULL);

    gtk_widget_add_css_class(row, "headings");
    gtk_widget_add_css_class(row, "dim-label");
    return row;
}

GtkWidget *sp_event_row_new(const SpLoggedEvent *event)
{
    g_autofree char *file = g_path_get_basename(event->path);
    g_autofree char *place = g_strdup_printf("%s:%d", file, event->line);
    const char *texts[] = {
        event->kind == SP_DELIVERY_PROTO ? "proto()" : event->event,
        event->receiver,
        event->from,
        event->arguments,
        event->failed ? _("failed") : event->result,
        place,
    };
    GtkWidget *row = new_row(texts);
    GtkWidget *handler = gtk_widget_get_last_child(row);

    gtk_widget_set_margin_start(gtk_widget_get_first_child(row),
                                INDENT * MIN(event->depth, DEEPEST_INDENT));
    gtk_label_set_ellipsize(GTK_LABEL(handler), PANGO_ELLIPSIZE_MIDDLE);
    sp_widget_set_style(row, "error", event->failed);
    sp_widget_set_style(row, "dim-label", !event->wanted && !event->failed);
    return row;
}
