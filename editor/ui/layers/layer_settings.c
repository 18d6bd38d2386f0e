#include "ui/layers/layer_settings.h"

#include "base/words.h"
#include "ui/forms/form.h"
#include "ui/forms/sources/sources.h"
#include "ui/widgets/controls.h"

#define WIDTH 290
#define GREATEST_HEIGHT 540

struct _SpLayerSettingsPopover {
    GtkPopover parent;
    SpForm *form;
    SpLevelView *view;
};

G_DEFINE_FINAL_TYPE(SpLayerSettingsPopover, sp_layer_settings_popover, GTK_TYPE_POPOVER)

static void show(GtkWidget *widget)
{
    SpLayerSettingsPopover *self = SP_LAYER_SETTINGS_POPOVER(widget);
    SpLayer *layer = self->view != NULL ? sp_level_view_layer(self->view) : NULL;

    if (layer != NULL)
        sp_form_set_source(self->form, sp_layer_source_new(sp_level_view_document(self->view),
                                                           sp_level_view_file(self->view), layer));
    GTK_WIDGET_CLASS(sp_layer_settings_popover_parent_class)->show(widget);
}

static void closed(GtkPopover *popover)
{
    sp_form_set_source(SP_LAYER_SETTINGS_POPOVER(popover)->form, NULL);
}

void sp_layer_settings_popover_set_view(SpLayerSettingsPopover *popover, SpLevelView *view)
{
    gtk_popover_popdown(GTK_POPOVER(popover));
    popover->view = view;
}

static void sp_layer_settings_popover_class_init(SpLayerSettingsPopoverClass *class)
{
    GTK_WIDGET_CLASS(class)->show = show;
    GTK_POPOVER_CLASS(class)->closed = closed;
}

static void sp_layer_settings_popover_init(SpLayerSettingsPopover *self)
{
    self->form = sp_form_new(SP_FORM_NARROW);
    sp_control_name(GTK_WIDGET(self), _("Settings of the layer"));
    gtk_widget_add_css_class(GTK_WIDGET(self), "layer-settings");
    gtk_popover_set_child(GTK_POPOVER(self),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "width-request", WIDTH,
                                       "propagate-natural-height", TRUE, "max-content-height",
                                       GREATEST_HEIGHT, "child", self->form, NULL));
}
