#include "ui/layers/layers_pane.h"

#include "base/words.h"
#include "ui/layers/layer_drag.h"
#include "ui/layers/layer_row.h"
#include "ui/layers/layer_settings.h"
#include "ui/layers/opacity_slider.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/controls.h"

struct _SpLayersPane {
    AdwBin parent;
    GtkScrolledWindow *scroller;
    GtkListBox *list;
    SpOpacitySlider *opacity;
    GtkMenuButton *settings_button;
    SpLayerSettingsPopover *settings;
    GMenuModel *layer_menu;

    SpLevelView *view;
    SpLayerDrag *drag;
    GHashTable *folded;      /* groups of any level; the addresses are only compared */
    const SpLayer *revealed; /* the current layer, as last brought into sight; likewise */
    guint scroll_tick;
    bool updating;
};

G_DEFINE_FINAL_TYPE(SpLayersPane, sp_layers_pane, ADW_TYPE_BIN)

static SpLayerRow *row_at(SpLayersPane *self, guint index)
{
    return SP_LAYER_ROW(gtk_list_box_get_row_at_index(self->list, (int)index));
}

/* Topmost first, each group ahead of its members. */
static void collect_layers(SpLayersPane *self, const GPtrArray *siblings, GPtrArray *layers)
{
    for (guint i = siblings->len; i > 0; i--) {
        SpLayer *layer = siblings->pdata[i - 1];

        g_ptr_array_add(layers, layer);
        if (layer->kind == SP_LAYER_GROUP && !g_hash_table_contains(self->folded, layer))
            collect_layers(self, layer->children, layers);
    }
}

static void stop_renaming(SpLayersPane *self, bool keep)
{
    for (guint i = 0; row_at(self, i) != NULL; i++)
        sp_layer_row_stop_renaming(row_at(self, i), keep);
}

/* A tick comes before its frame's layout, so new rows have their places only in the second. */
static gboolean scroll_to_current(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    SpLayersPane *self = SP_LAYERS_PANE(widget);
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->list));
    graphene_rect_t box;

    if (row != NULL && gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    if (row != NULL && gtk_widget_compute_bounds(row, GTK_WIDGET(self->list), &box))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), box.origin.y,
                                  box.origin.y + box.size.height);
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
}

static void fold(SpLayersPane *self, SpLayerRow *row);

/* The rows that are right at the start of the list stay, and so the focus does. */
static void list_layers(SpLayersPane *self, const GPtrArray *layers)
{
    guint kept = 0;

    while (kept < layers->len && row_at(self, kept) != NULL &&
           sp_layer_row_layer(row_at(self, kept)) == layers->pdata[kept])
        kept++;
    for (SpLayerRow *row; (row = row_at(self, kept)) != NULL;) {
        sp_layer_drag_cancel(self->drag);
        sp_layer_row_stop_renaming(row, false);
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    for (guint i = kept; i < layers->len; i++) {
        GtkWidget *row = sp_layer_row_new(self->view, layers->pdata[i]);

        g_signal_connect_swapped(row, "fold", G_CALLBACK(fold), self);
        gtk_list_box_append(self->list, row);
    }
}

static void refresh(SpLayersPane *self)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    const SpLayer *current = self->view != NULL ? sp_level_view_layer(self->view) : NULL;

    for (const SpLayer *layer = current; layer != NULL; layer = layer->parent)
        g_hash_table_remove(self->folded, layer->parent);
    if (self->view != NULL)
        collect_layers(self, sp_level_view_file(self->view)->level->layers, layers);

    self->updating = true;
    list_layers(self, layers);
    for (guint i = 0; i < layers->len; i++) {
        sp_layer_row_refresh(row_at(self, i),
                             g_hash_table_contains(self->folded, layers->pdata[i]));
        if (layers->pdata[i] == current)
            gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row_at(self, i)));
    }
    self->updating = false;

    gtk_widget_set_sensitive(GTK_WIDGET(self->settings_button), current != NULL);
    if (current != self->revealed && self->scroll_tick == 0)
        self->scroll_tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_current, NULL, NULL);
    self->revealed = current;
}

static void fold(SpLayersPane *self, SpLayerRow *row)
{
    SpLayer *group = sp_layer_row_layer(row);

    if (!g_hash_table_remove(self->folded, group)) {
        /* The current layer is always in sight. */
        if (sp_layer_is_within(sp_level_view_layer(self->view), group))
            sp_level_view_set_layer(self->view, group);
        g_hash_table_add(self->folded, group);
    }
    refresh(self);
}

static void row_selected(SpLayersPane *self, SpLayerRow *row)
{
    if (self->updating || row == NULL)
        return;
    sp_document_finish_input(sp_level_view_document(self->view));
    sp_level_view_set_layer(self->view, sp_layer_row_layer(row));
}

static void dropped(SpLayer *layer, SpLayerDrop drop, SpLayer *target, void *data)
{
    sp_layers_drop(SP_LAYERS_PANE(data)->view, layer, drop, target);
}

static GMenuModel *menu_for_row(GtkListBoxRow *row, void *data)
{
    SpLayersPane *self = data;

    gtk_list_box_select_row(self->list, row);
    return g_object_ref(self->layer_menu);
}

static void view_changed(SpLevelView *view, void *data)
{
    if (sp_level_view_layer(view) != SP_LAYERS_PANE(data)->revealed)
        refresh(data);
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_LAYERS || change->kind == SP_CHANGE_LEVEL)
        refresh(data);
    else if (change->kind == SP_CHANGE_FINISHING)
        stop_renaming(data, true);
}

void sp_layers_pane_set_view(SpLayersPane *pane, SpLevelView *view)
{
    if (view == pane->view)
        return;
    if (pane->view != NULL) {
        stop_renaming(pane, false);
        sp_document_unwatch(sp_level_view_document(pane->view), document_changed, pane);
        sp_level_view_unwatch(pane->view, view_changed, pane);
        g_clear_pointer(&pane->view, sp_level_view_unref);
    }
    if (view != NULL) {
        pane->view = sp_level_view_ref(view);
        sp_document_watch(sp_level_view_document(view), document_changed, pane);
        sp_level_view_watch(view, view_changed, pane);
    }
    sp_opacity_slider_set_view(pane->opacity, view);
    sp_layer_settings_popover_set_view(pane->settings, view);
    refresh(pane);
}

void sp_layers_pane_start_renaming(SpLayersPane *pane)
{
    sp_layer_row_start_renaming(SP_LAYER_ROW(gtk_list_box_get_selected_row(pane->list)));
}

void sp_layers_pane_show_settings(SpLayersPane *pane)
{
    gtk_menu_button_popup(pane->settings_button);
}

static void dispose(GObject *object)
{
    sp_layers_pane_set_view(SP_LAYERS_PANE(object), NULL);
    G_OBJECT_CLASS(sp_layers_pane_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(SP_LAYERS_PANE(object)->folded);
    G_OBJECT_CLASS(sp_layers_pane_parent_class)->finalize(object);
}

static void sp_layers_pane_class_init(SpLayersPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(SP_TYPE_OPACITY_SLIDER);
    g_type_ensure(SP_TYPE_LAYER_SETTINGS_POPOVER);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/layers/layers_pane.ui");
    gtk_widget_class_bind_template_child(widget, SpLayersPane, scroller);
    gtk_widget_class_bind_template_child(widget, SpLayersPane, list);
    gtk_widget_class_bind_template_child(widget, SpLayersPane, opacity);
    gtk_widget_class_bind_template_child(widget, SpLayersPane, settings_button);
    gtk_widget_class_bind_template_child(widget, SpLayersPane, settings);
    gtk_widget_class_bind_template_child(widget, SpLayersPane, layer_menu);
    gtk_widget_class_bind_template_callback(widget, row_selected);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sp_layers_pane_init(SpLayersPane *self)
{
    self->folded = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_placeholder(self->list, sp_control_new_hint(_("Press + to add a layer.")));
    self->drag = sp_layer_drag_attach(self->list, dropped, self);
    sp_context_menu_attach(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), menu_for_row, self);
}
