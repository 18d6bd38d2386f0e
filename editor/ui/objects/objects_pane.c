#include "ui/objects/objects_pane.h"

#include "base/words.h"
#include "tools/objects/picking.h"
#include "ui/objects/object_model.h"
#include "ui/widgets/controls.h"

struct _SpObjectsPane {
    AdwBin parent;
    GtkEditable *filter;
    GtkOverlay *body;
    GtkListView *rows;
    GtkWidget *hint;
    SpObjectModel *model;
    GHashTable *bound; /* the GtkListItems on show */
    SpCanvas *canvas;
    bool stale; /* the level has changed since the last refresh */
    guint idle;
};

G_DEFINE_FINAL_TYPE(SpObjectsPane, sp_objects_pane, ADW_TYPE_BIN)

static SpLevelView *view_of(const SpObjectsPane *self)
{
    return self->canvas != NULL ? sp_canvas_view(self->canvas) : NULL;
}

static void set_up_row(SpObjectsPane *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *detail = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);

    gtk_widget_add_css_class(detail, "dim-label");
    gtk_widget_add_css_class(detail, "caption");
    gtk_box_append(GTK_BOX(row), sp_control_new_row_label(""));
    gtk_box_append(GTK_BOX(row), detail);
    gtk_list_item_set_child(item, row);
}

static void fill_row(const SpObjectsPane *self, GtkListItem *item)
{
    const char *id = gtk_string_object_get_string(gtk_list_item_get_item(item));
    const SpLevelView *view = view_of(self);
    const SpPlacement *placement =
        view != NULL ? sp_level_find(sp_level_view_file(view)->level, id) : NULL;
    GtkWidget *row = gtk_list_item_get_child(item);

    if (placement == NULL)
        return;
    const char *label = sp_attributes_get(&placement->values, "label");
    g_autofree char *title = label != NULL && *label != '\0'
                                 ? g_strdup_printf("%s (%s)", label, placement->type)
                                 : g_strdup(placement->type);
    g_autofree char *detail = g_strdup_printf("%s · %.0f, %.0f", placement->layer->settings.name,
                                              placement->position.x, placement->position.y);

    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), title);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), detail);
}

static void bind_row(SpObjectsPane *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    fill_row(self, item);
}

static void unbind_row(SpObjectsPane *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

static void refresh(SpObjectsPane *self)
{
    const char *filter = gtk_editable_get_text(self->filter);
    GHashTableIter items;
    void *item;

    self->stale = false;
    sp_object_model_refresh(self->model, view_of(self), filter);
    g_hash_table_iter_init(&items, self->bound);
    while (g_hash_table_iter_next(&items, &item, NULL))
        fill_row(self, item);
    gtk_label_set_text(GTK_LABEL(self->hint),
                       *filter != '\0'
                           ? _("No object matches.")
                           : _("No objects yet. Choose one in the palette to place it."));
    gtk_widget_set_visible(self->hint, g_list_model_get_n_items(G_LIST_MODEL(self->model)) == 0);
}

static gboolean catch_up(void *data)
{
    SpObjectsPane *self = data;

    self->idle = 0;
    if (self->stale)
        refresh(self);

    /* A selection that was made elsewhere scrolls into view. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) == NULL) {
        guint first = sp_object_model_first_selected(self->model);

        if (first != GTK_INVALID_LIST_POSITION)
            gtk_widget_activate_action(GTK_WIDGET(self->rows), "list.scroll-to-item", "u", first);
    }
    return G_SOURCE_REMOVE;
}

static void catch_up_soon(SpLevelView *view, void *data)
{
    SpObjectsPane *self = data;

    if (self->idle == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->idle = g_idle_add(catch_up, self);
}

/* The rows wait for the end of the step, so that a drag does not pay for them at each move. */
static void document_changed(const SpChange *change, void *data)
{
    SpObjectsPane *self = data;

    if (change->kind == SP_CHANGE_PLACEMENTS || change->kind == SP_CHANGE_LAYERS ||
        change->kind == SP_CHANGE_LEVEL)
        self->stale = true;
    else if (change->kind == SP_CHANGE_HISTORY && self->stale)
        catch_up_soon(NULL, self);
}

static void show_row(SpObjectsPane *self, guint position)
{
    const SpPlacement *placement = sp_object_model_placement(self->model, position);

    if (placement != NULL)
        sp_canvas_look_at(self->canvas,
                          sp_pick_pose(placement, sp_level_view_surroundings(view_of(self))).centre,
                          MAX(sp_canvas_zoom(self->canvas), 1));
}

static void select_matches(SpObjectsPane *self)
{
    refresh(self);
    gtk_selection_model_select_all(GTK_SELECTION_MODEL(self->model));
    show_row(self, 0);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", NULL);
}

static void clear_filter(SpObjectsPane *self)
{
    gtk_editable_set_text(self->filter, "");
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", NULL);
}

static void follow_canvas(SpObjectsPane *self, SpCanvas *canvas)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    if (self->canvas != NULL) {
        sp_level_view_unwatch(view_of(self), catch_up_soon, self);
        sp_document_unwatch(sp_level_view_document(view_of(self)), document_changed, self);
    }
    g_set_object(&self->canvas, canvas);
    if (canvas != NULL) {
        sp_level_view_watch(view_of(self), catch_up_soon, self);
        sp_document_watch(sp_level_view_document(view_of(self)), document_changed, self);
    }
}

void sp_objects_pane_set_canvas(SpObjectsPane *pane, SpCanvas *canvas)
{
    follow_canvas(pane, canvas);
    sp_object_model_refresh(pane->model, NULL, "");
    pane->stale = true;
    if (canvas != NULL)
        catch_up_soon(NULL, pane);
}

static void dispose(GObject *object)
{
    SpObjectsPane *self = SP_OBJECTS_PANE(object);

    follow_canvas(self, NULL);
    if (self->model != NULL)
        gtk_list_view_set_model(self->rows, NULL);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(sp_objects_pane_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(SP_OBJECTS_PANE(object)->bound);
    G_OBJECT_CLASS(sp_objects_pane_parent_class)->finalize(object);
}

static void sp_objects_pane_class_init(SpObjectsPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/objects/objects_pane.ui");
    gtk_widget_class_bind_template_child(widget, SpObjectsPane, filter);
    gtk_widget_class_bind_template_child(widget, SpObjectsPane, body);
    gtk_widget_class_bind_template_child(widget, SpObjectsPane, rows);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, select_matches);
    gtk_widget_class_bind_template_callback(widget, clear_filter);
    gtk_widget_class_bind_template_callback(widget, show_row);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sp_objects_pane_init(SpObjectsPane *self)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->bound = g_hash_table_new(NULL, NULL);
    self->model = g_object_new(SP_TYPE_OBJECT_MODEL, NULL);
    self->hint = sp_control_new_hint("");
    gtk_overlay_add_overlay(self->body, self->hint);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_row), self);
    gtk_list_view_set_factory(self->rows, factory);
    gtk_list_view_set_model(self->rows, GTK_SELECTION_MODEL(self->model));
}
