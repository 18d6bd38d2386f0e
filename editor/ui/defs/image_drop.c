#include "ui/defs/image_drop.h"

#include "aseprite/sheet.h"
#include "ui/transfer/dropping.h"

/* Its image may well be dropped along with it. */
static bool holds_sheet(const GSList *files)
{
    for (; files != NULL; files = files->next) {
        const char *path = g_file_peek_path(files->data);

        if (path != NULL && sp_aseprite_is_sheet(path))
            return true;
    }
    return false;
}

static gboolean dropped(GtkWidget *widget, const GValue *value)
{
    const GSList *files = g_value_get_boxed(value);
    const char *path = files != NULL ? g_file_peek_path(files->data) : NULL;

    if (holds_sheet(files))
        return sp_dropping_take(SP_WINDOW(gtk_widget_get_root(widget)), value);
    return path != NULL &&
           gtk_widget_activate_action(widget, "win.new-def-from-image", "^ay", path);
}

void sp_def_image_drop_attach(GtkWidget *widget)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
