/* Taking the keyboard's focus from pane to pane. */
#include "ui/window/workspace_private.h"

#define LAST_FOCUS "sp-last-focus"

static void free_reference(void *reference)
{
    g_weak_ref_clear(reference);
    g_free(reference);
}

static void remember_focus(GtkWidget *pane, GtkWidget *focus)
{
    GWeakRef *reference = g_new0(GWeakRef, 1);

    g_weak_ref_init(reference, focus);
    g_object_set_data_full(G_OBJECT(pane), LAST_FOCUS, reference, free_reference);
}

static bool holds(GtkWidget *pane, GtkWidget *widget)
{
    return widget != NULL && (widget == pane || gtk_widget_is_ancestor(widget, pane));
}

/* The project tree's row for the open file. */
static GtkWidget *find_current_row(GtkWidget *widget)
{
    GtkWidget *row = NULL;

    if (GTK_IS_LIST_BOX_ROW(widget))
        return gtk_widget_has_css_class(widget, "current") ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && row == NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child))
            row = find_current_row(child);
    }
    return row;
}

/* At the current row; else where the focus last left by these keys; else at the first control. */
static bool enter(GtkWidget *pane)
{
    GWeakRef *reference = g_object_get_data(G_OBJECT(pane), LAST_FOCUS);
    g_autoptr(GtkWidget) last = reference != NULL ? g_weak_ref_get(reference) : NULL;
    GtkWidget *row = find_current_row(pane);

    if (!gtk_widget_get_mapped(pane))
        return false;
    if (row != NULL && gtk_widget_grab_focus(row))
        return true;
    if (holds(pane, last) && gtk_widget_get_mapped(last) && gtk_widget_grab_focus(last))
        return true;
    return gtk_widget_child_focus(pane, GTK_DIR_TAB_FORWARD);
}

void sp_workspace_focus_next_pane(SpWorkspace *workspace, int direction)
{
    GtkWidget *panes[] = {
        workspace->tree,
        workspace->palettes,
        GTK_WIDGET(workspace->tool_bar),
        GTK_WIDGET(workspace->tabs),
        workspace->play_pane,
        workspace->bottom_panel,
        workspace->inspector,
        GTK_WIDGET(workspace->level_pages),
    };
    const int count = G_N_ELEMENTS(panes);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(workspace)));
    GtkWidget *focus = gtk_window_get_focus(window);
    int index = direction > 0 ? -1 : count;

    for (int i = 0; i < count; i++) {
        if (holds(panes[i], focus)) {
            remember_focus(panes[i], focus);
            index = i;
        }
    }
    for (int tried = 0; tried < count; tried++) {
        index = (index + direction + count) % count;
        if (enter(panes[index]))
            break;
    }
    gtk_window_set_focus_visible(window, TRUE);
}
