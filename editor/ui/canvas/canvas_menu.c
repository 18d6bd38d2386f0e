/* The menu of what can be done with the selected objects. */
#include "ui/canvas/canvas_private.h"

#include "base/words.h"
#include "tools/target.h"
#include "ui/widgets/controls.h"

#define MENU_KEY "sp-canvas-menu"

/* The top one comes first, as in the Layers pane. */
static void list_layers(GMenu *menu, const SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];

        if (layer->kind != SP_LAYER_OBJECTS)
            continue;
        g_autoptr(GString) label = g_string_new(layer->settings.name);
        g_autofree char *action = g_strdup_printf("win.move-to-layer(%u)", i);

        g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */
        if (sp_target_is_refused(layer))
            g_string_append_printf(label, " (%s)", sp_layer_obstacle(layer));
        g_menu_prepend(menu, label->str, action);
    }
}

void sp_canvas_show_menu(SpCanvas *canvas)
{
    /* The canvas lays out no children, so the menu hangs from its parent, which fills it too. */
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(canvas));
    GtkWidget *previous = g_object_get_data(G_OBJECT(parent), MENU_KEY);
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/setpiece/ui/canvas/canvas_menu.ui");
    SpPoint at = canvas->hovered ? canvas->pointer : (SpPoint){ 0, 0 };

    list_layers(G_MENU(gtk_builder_get_object(builder, "layers")),
                sp_level_view_file(canvas->view)->level);
    GtkWidget *menu =
        gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));

    if (previous != NULL)
        gtk_widget_unparent(previous);
    g_object_set_data(G_OBJECT(parent), MENU_KEY, menu);
    sp_control_name(menu, _("Object menu"));
    gtk_widget_set_parent(menu, parent);
    gtk_widget_set_halign(menu, GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(menu), FALSE);
    gtk_popover_set_pointing_to(GTK_POPOVER(menu), &(GdkRectangle){ (int)at.x, (int)at.y, 1, 1 });
    g_signal_connect_object(menu, "closed", G_CALLBACK(gtk_widget_grab_focus), canvas,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(menu));
}
