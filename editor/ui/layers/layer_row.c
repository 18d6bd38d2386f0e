#include "ui/layers/layer_row.h"

#include "base/words.h"
#include "document/levels/layer_steps.h"
#include "ui/widgets/controls.h"

#define INDENT 14

struct _SpLayerRow {
    GtkListBoxRow parent;
    SpLevelView *view;
    SpLayer *layer;
    GtkWidget *icon; /* of a group, the button that folds it */
    GtkWidget *name;
    GtkWidget *entry; /* NULL until it is first renamed */
    GtkWidget *eye;
    GtkWidget *lock;
    bool renaming;
};

G_DEFINE_FINAL_TYPE(SpLayerRow, sp_layer_row, GTK_TYPE_LIST_BOX_ROW)

static void switch_clicked(SpLayerRow *self, GtkWidget *button)
{
    sp_layers_toggle(self->view, self->layer, button == self->eye ? "hidden" : "locked");
}

static void fold_clicked(SpLayerRow *self)
{
    g_signal_emit_by_name(self, "fold");
}

static void name_pressed(SpLayerRow *self, int presses)
{
    if (presses == 2)
        sp_layer_row_start_renaming(self);
}

static bool take_name(SpLayerRow *self, GError **error)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));

    return sp_layers_rename(self->view, self->layer, text, error);
}

void sp_layer_row_stop_renaming(SpLayerRow *row, bool keep)
{
    if (!row->renaming)
        return;
    row->renaming = false;
    if (keep)
        take_name(row, NULL);
    gtk_widget_set_visible(row->entry, FALSE);
    gtk_widget_set_visible(row->name, TRUE);
}

static gboolean leave_entry(GtkWidget *entry, GVariant *unused, void *row)
{
    sp_layer_row_stop_renaming(row, false);
    gtk_widget_grab_focus(row);
    return GDK_EVENT_STOP;
}

static void entry_activated(SpLayerRow *self)
{
    g_autoptr(GError) error = NULL;

    if (take_name(self, &error)) {
        leave_entry(self->entry, NULL, self);
        return;
    }
    gtk_widget_add_css_class(self->entry, "error");
    gtk_widget_set_tooltip_text(self->entry, sp_error_cause(error));
}

static void entry_left(SpLayerRow *self)
{
    sp_layer_row_stop_renaming(self, true);
}

static void add_entry(SpLayerRow *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_shortcut_controller_new();

    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 4, NULL);
    sp_control_name(self->entry, _("Layer name"));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(leave_entry, self, NULL)));
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(entry_left), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(entry_activated), self);
    gtk_widget_add_controller(self->entry, focus);
    gtk_widget_add_controller(self->entry, keys);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->name)), self->entry, self->name);
}

void sp_layer_row_start_renaming(SpLayerRow *row)
{
    if (row->entry == NULL)
        add_entry(row);
    gtk_editable_set_text(GTK_EDITABLE(row->entry), row->layer->settings.name);
    gtk_widget_remove_css_class(row->entry, "error");
    gtk_widget_set_tooltip_text(row->entry, NULL);
    gtk_widget_set_visible(row->name, FALSE);
    gtk_widget_set_visible(row->entry, TRUE);
    gtk_widget_grab_focus(row->entry);
    row->renaming = true;
}

static void sp_layer_row_class_init(SpLayerRowClass *class)
{
    g_signal_new("fold", SP_TYPE_LAYER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sp_layer_row_init(SpLayerRow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkGesture *click = gtk_gesture_click_new();

    self->name = sp_control_new_row_label("");
    self->lock = gtk_button_new();
    self->eye = gtk_button_new();
    gtk_box_append(GTK_BOX(box), self->name);
    gtk_box_append(GTK_BOX(box), self->lock);
    gtk_box_append(GTK_BOX(box), self->eye);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
    g_signal_connect_swapped(self->eye, "clicked", G_CALLBACK(switch_clicked), self);
    g_signal_connect_swapped(self->lock, "clicked", G_CALLBACK(switch_clicked), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(name_pressed), self);
    gtk_widget_add_controller(self->name, GTK_EVENT_CONTROLLER(click));
}

GtkWidget *sp_layer_row_new(SpLevelView *view, SpLayer *layer)
{
    static const char *const icons[] = {
        [SP_LAYER_TILES] = "sp-tiles-symbolic",
        [SP_LAYER_OBJECTS] = "sp-object-symbolic",
        [SP_LAYER_IMAGE] = "sp-level-symbolic",
    };
    SpLayerRow *self = g_object_new(SP_TYPE_LAYER_ROW, NULL);

    self->view = view;
    self->layer = layer;
    if (layer->kind == SP_LAYER_GROUP) {
        self->icon = gtk_button_new();
        gtk_widget_add_css_class(self->icon, "small");
        g_signal_connect_swapped(self->icon, "clicked", G_CALLBACK(fold_clicked), self);
        gtk_widget_add_css_class(self->name, "group-name");
    } else {
        self->icon = gtk_image_new_from_icon_name(icons[layer->kind]);
        gtk_widget_add_css_class(self->icon, "dim-label");
        gtk_widget_add_css_class(self->icon, "layer-kind");
    }
    gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(self->name)), self->icon);
    return GTK_WIDGET(self);
}

SpLayer *sp_layer_row_layer(SpLayerRow *row)
{
    return row->layer;
}

static void dress_switch(SpLayerRow *self, GtkWidget *button, const char *icon, const char *format,
                         bool on)
{
    g_autofree char *name = g_strdup_printf(format, self->layer->settings.name);

    sp_control_dress(button, icon, name);
    gtk_widget_add_css_class(button, "small");
    if (on)
        gtk_widget_remove_css_class(button, "resting");
    else
        gtk_widget_add_css_class(button, "resting");
}

void sp_layer_row_refresh(SpLayerRow *row, bool folded)
{
    const SpLayerSettings *settings = &row->layer->settings;
    const char *name = *settings->name != '\0' ? settings->name : _("(unnamed)");
    int depth = 0;

    for (const SpLayer *group = row->layer->parent; group != NULL; group = group->parent)
        depth++;
    gtk_widget_set_margin_start(row->icon, depth * INDENT);
    if (row->layer->kind == SP_LAYER_GROUP) {
        g_autofree char *title = g_strdup_printf(folded ? _("Expand %s") : _("Collapse %s"), name);
        sp_control_dress(row->icon, folded ? "pan-end-symbolic" : "pan-down-symbolic", title);
    }
    gtk_label_set_text(GTK_LABEL(row->name), name);
    gtk_widget_set_opacity(row->name, sp_layer_effective_settings(row->layer).hidden ? 0.5 : 1);
    sp_control_name(GTK_WIDGET(row), name);
    dress_switch(row, row->eye, settings->hidden ? "sp-hidden-symbolic" : "sp-shown-symbolic",
                 settings->hidden ? _("Show %s") : _("Hide %s"), settings->hidden);
    dress_switch(row, row->lock, settings->locked ? "sp-locked-symbolic" : "sp-unlocked-symbolic",
                 settings->locked ? _("Unlock %s") : _("Lock %s"), settings->locked);
}
