#include "ui/widgets/ordered_list.h"

#include "base/words.h"
#include "ui/widgets/controls.h"

#define LIST "sp-ordered-list"
#define NAME "sp-name" /* these are on a row */
#define PLACE "sp-place"
#define UP "sp-up"
#define DOWN "sp-down"

typedef struct {
    const SpOrderedRows *rows;
    void *data;
} List;

static const char *name_of(void *row)
{
    return g_object_get_data(row, NAME);
}

static GtkListBox *list_of(GtkListBoxRow *row)
{
    return GTK_LIST_BOX(gtk_widget_get_parent(GTK_WIDGET(row)));
}

static int compare_places(GtkListBoxRow *a, GtkListBoxRow *b, void *unused)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(a), PLACE)) -
           GPOINTER_TO_INT(g_object_get_data(G_OBJECT(b), PLACE));
}

GtkListBox *sp_ordered_list_new(const char *label, const SpOrderedRows *rows, void *data)
{
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    g_object_set_data_full(G_OBJECT(list), LIST, g_memdup2(&(List){ rows, data }, sizeof(List)),
                           g_free);
    gtk_list_box_set_sort_func(list, compare_places, NULL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    gtk_widget_add_css_class(GTK_WIDGET(list), "ordered-list");
    sp_control_name(GTK_WIDGET(list), label);
    return list;
}

static void enable_arrow(GtkWidget *row, const char *which, bool enabled)
{
    GtkWidget *button = g_object_get_data(G_OBJECT(row), which);

    if (button != NULL)
        gtk_widget_set_sensitive(button, enabled);
}

/* GTK complains of an entry that goes away without having lost the focus. */
static void remove_row(GtkListBox *list, GtkWidget *row)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(list)) == row && gtk_widget_get_root(row) != NULL)
        gtk_root_set_focus(gtk_widget_get_root(row), NULL);
    gtk_list_box_remove(list, row);
}

void sp_ordered_list_show(GtkListBox *list, const GPtrArray *names)
{
    const List *self = g_object_get_data(G_OBJECT(list), LIST);
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    GtkListBoxRow *old;

    for (int i = 0; (old = gtk_list_box_get_row_at_index(list, i)) != NULL;) {
        if (g_ptr_array_find((GPtrArray *)names, name_of(old), NULL)) {
            g_hash_table_insert(kept, (void *)name_of(old), old);
            i++;
        } else {
            remove_row(list, GTK_WIDGET(old));
        }
    }
    for (guint i = 0; i < names->len; i++) {
        GtkWidget *row = g_hash_table_lookup(kept, names->pdata[i]);

        if (row == NULL) {
            row = self->rows->create(names->pdata[i], self->data);
            g_object_set_data(G_OBJECT(row), NAME, names->pdata[i]);
            gtk_list_box_append(list, row);
        }
        g_object_set_data(G_OBJECT(row), PLACE, GUINT_TO_POINTER(i));
        enable_arrow(row, UP, i > 0);
        enable_arrow(row, DOWN, i + 1 < names->len);
        if (self->rows->update != NULL)
            self->rows->update(row, names->pdata[i], self->data);
    }
    gtk_list_box_invalidate_sort(list);
}

const char *sp_ordered_list_name_at(GtkListBox *list, GtkWidget *inner)
{
    while (gtk_widget_get_parent(inner) != GTK_WIDGET(list))
        inner = gtk_widget_get_parent(inner);
    return name_of(inner);
}

static void move(GtkListBoxRow *row, GtkListBoxRow *target)
{
    const List *self = g_object_get_data(G_OBJECT(list_of(row)), LIST);

    if (target != NULL && target != row)
        self->rows->move(name_of(row), name_of(target), self->data);
}

static void arrow_clicked(GtkListBoxRow *row, GtkWidget *button)
{
    int step = button == g_object_get_data(G_OBJECT(row), UP) ? -1 : 1;

    move(row, gtk_list_box_get_row_at_index(list_of(row), gtk_list_box_row_get_index(row) + step));
}

GtkWidget *sp_ordered_list_add_button(GtkBox *box, const char *icon, const char *format,
                                      const char *name)
{
    g_autofree char *label = g_strdup_printf(format, name);
    GtkWidget *button = sp_control_dress(gtk_button_new(), icon, label);

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_box_append(box, button);
    return button;
}

void sp_ordered_list_add_arrows(GtkWidget *row, const char *name, GtkBox *box)
{
    GtkWidget *up = sp_ordered_list_add_button(box, "go-up-symbolic", _("Move up %s"), name);
    GtkWidget *down = sp_ordered_list_add_button(box, "go-down-symbolic", _("Move down %s"), name);

    g_object_set_data(G_OBJECT(row), UP, up);
    g_object_set_data(G_OBJECT(row), DOWN, down);
    g_signal_connect_swapped(up, "clicked", G_CALLBACK(arrow_clicked), row);
    g_signal_connect_swapped(down, "clicked", G_CALLBACK(arrow_clicked), row);
}

/* The row under the pointer; beyond either end of the list, the row at that end. */
static GtkListBoxRow *aimed_at(GtkListBoxRow *row, GtkGestureDrag *drag, double dy)
{
    GtkWidget *grip = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag));
    GtkListBoxRow *target = NULL;
    GtkListBoxRow *next;
    graphene_rect_t box;
    double y = 0;

    gtk_gesture_drag_get_start_point(drag, NULL, &y);
    for (int i = 0; (next = gtk_list_box_get_row_at_index(list_of(row), i)) != NULL; i++) {
        if (gtk_widget_compute_bounds(GTK_WIDGET(next), grip, &box) &&
            (i == 0 || box.origin.y <= y + dy))
            target = next;
    }
    return target;
}

static void mark_target(GtkListBoxRow *row, GtkListBoxRow *target)
{
    GtkListBoxRow *other;

    for (int i = 0; (other = gtk_list_box_get_row_at_index(list_of(row), i)) != NULL; i++) {
        gtk_widget_remove_css_class(GTK_WIDGET(other), "drop-above");
        gtk_widget_remove_css_class(GTK_WIDGET(other), "drop-below");
        if (other == target && other != row)
            gtk_widget_add_css_class(GTK_WIDGET(other), i < gtk_list_box_row_get_index(row)
                                                            ? "drop-above"
                                                            : "drop-below");
    }
}

static void drag_began(GtkGesture *drag)
{
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void dragged(GtkListBoxRow *row, double dx, double dy, GtkGestureDrag *drag)
{
    mark_target(row, aimed_at(row, drag, dy));
}

static void drag_ended(GtkListBoxRow *row, double dx, double dy, GtkGestureDrag *drag)
{
    if (list_of(row) == NULL)
        return;
    mark_target(row, NULL);
    move(row, aimed_at(row, drag, dy));
}

GtkWidget *sp_ordered_list_new_grip(GtkWidget *row, const char *name)
{
    g_autofree char *label = g_strdup_printf(_("Drag %s"), name);
    GtkWidget *grip = gtk_image_new_from_icon_name("list-drag-handle-symbolic");
    GtkGesture *drag = gtk_gesture_drag_new();

    sp_control_name(grip, label);
    gtk_widget_add_css_class(grip, "dim-label");
    gtk_widget_set_cursor_from_name(grip, "grab");
    g_signal_connect(drag, "drag-begin", G_CALLBACK(drag_began), NULL);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(dragged), row);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), row);
    gtk_widget_add_controller(grip, GTK_EVENT_CONTROLLER(drag));
    return grip;
}
