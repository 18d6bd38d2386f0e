#include "ui/layers/opacity_slider.h"

#include "base/text.h"
#include "base/words.h"
#include "document/edits.h"
#include "ui/widgets/controls.h"

#include <math.h>

struct _SpOpacitySlider {
    AdwBin parent;
    GtkRange *scale; /* in percent */
    SpLevelView *view;
    bool held;  /* by a pointer */
    guint step; /* of the drag, or 0 */
};

G_DEFINE_FINAL_TYPE(SpOpacitySlider, sp_opacity_slider, ADW_TYPE_BIN)

static void show(SpLevelView *view, void *data)
{
    SpOpacitySlider *self = data;
    const SpLayer *layer = view != NULL ? sp_level_view_layer(view) : NULL;
    double percent = layer != NULL ? layer->settings.opacity * 100 : 100;
    g_autofree char *tooltip = g_strdup_printf(_("Opacity %.0f%%"), percent);

    gtk_widget_set_sensitive(GTK_WIDGET(self), layer != NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip);
    gtk_range_set_value(self->scale, percent);
}

static void end_step(SpOpacitySlider *self)
{
    if (self->step != 0 && sp_document_is_open(sp_level_view_document(self->view), self->step))
        sp_document_commit(sp_level_view_document(self->view));
    self->step = 0;
}

static gboolean change_value(SpOpacitySlider *self, GtkScrollType scroll, double percent)
{
    SpDocument *document = sp_level_view_document(self->view);
    double opacity = round(CLAMP(percent, 0, 100)) / 100;
    char text[SP_NUMBER_TEXT_SIZE];

    if (self->step == 0) {
        sp_document_finish_input(document);
        self->step = sp_document_begin(document, _("Set layer opacity"));
    }
    /* An undo in the middle of a drag ends it. */
    if (sp_document_is_open(document, self->step) && sp_level_view_layer(self->view) != NULL)
        sp_document_apply(document,
                          sp_edit_set_layer_setting(
                              sp_level_view_file(self->view), sp_level_view_layer(self->view),
                              "opacity", opacity < 1 ? sp_number_format(opacity, text) : NULL));
    if (!self->held)
        end_step(self);
    return GDK_EVENT_STOP;
}

/* The scale's own gestures claim the pointer, so only raw events tell when it is let go. */
static gboolean watch_pointer(SpOpacitySlider *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        self->held = true;
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
               type == GDK_GRAB_BROKEN) {
        self->held = false;
        end_step(self);
    }
    return GDK_EVENT_PROPAGATE;
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_LAYERS || change->kind == SP_CHANGE_LEVEL)
        show(SP_OPACITY_SLIDER(data)->view, data);
}

void sp_opacity_slider_set_view(SpOpacitySlider *slider, SpLevelView *view)
{
    if (slider->view != NULL) {
        end_step(slider);
        sp_document_unwatch(sp_level_view_document(slider->view), document_changed, slider);
        sp_level_view_unwatch(slider->view, show, slider);
    }
    slider->view = view;
    slider->held = false;
    if (view != NULL) {
        sp_document_watch(sp_level_view_document(view), document_changed, slider);
        sp_level_view_watch(view, show, slider);
    }
    show(view, slider);
}

static void sp_opacity_slider_class_init(SpOpacitySliderClass *class)
{
}

static void sp_opacity_slider_init(SpOpacitySlider *self)
{
    GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);
    GtkEventController *events = gtk_event_controller_legacy_new();

    self->scale = GTK_RANGE(scale);
    gtk_range_set_round_digits(self->scale, 0);
    gtk_widget_set_hexpand(scale, TRUE);
    sp_control_name(scale, _("Layer opacity"));
    g_signal_connect_swapped(scale, "change-value", G_CALLBACK(change_value), self);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(watch_pointer), self);
    gtk_widget_add_controller(GTK_WIDGET(self), events);
    adw_bin_set_child(ADW_BIN(self), scale);
    show(NULL, self);
}
