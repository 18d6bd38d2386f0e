#include "ui/forms/fields/number_drag.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"

#include <adwaita.h>
#include <math.h>

#define PIXELS_PER_STEP 3 /* of a drag of the name */
#define KNOB_REACH 7      /* pixels from its middle within which a press takes hold of it */

/* The scale only shows the value. Left to take events, it would change with the wheel, and would
 * tell neither when a drag begins nor when it ends. */
struct _SpNumberDrag {
    GObject parent;
    const SpProperty *property;
    SpNumberRange range;
    GtkWidget *name;
    GtkWidget *slider; /* holds the scale; both may be NULL */
    GtkRange *scale;
    double value;
    bool known, editable;

    GtkEventController *escape; /* on the window, for as long as a drag lasts */
    double start, per_pixel, low, high;
    char *last_text; /* that the drag has come to; NULL until it moves */
};

G_DEFINE_FINAL_TYPE(SpNumberDrag, sp_number_drag, G_TYPE_OBJECT)

void sp_number_drag_end(SpNumberDrag *self, bool keep)
{
    GtkEventController *escape = g_steal_pointer(&self->escape);

    if (!escape)
        return;
    if (gtk_event_controller_get_widget(escape))
        gtk_widget_remove_controller(gtk_event_controller_get_widget(escape), escape);
    g_object_unref(escape);
    g_clear_pointer(&self->last_text, g_free);
    g_signal_emit_by_name(self, "ended", keep);
}

static gboolean on_key(SpNumberDrag *self, guint key)
{
    if (key == GDK_KEY_Escape)
        sp_number_drag_end(self, false);
    return key == GDK_KEY_Escape;
}

/* The focus stays where it is, so that a running game keeps its keys. */
static void begin(SpNumberDrag *self, GtkGesture *gesture)
{
    GtkWidget *widget = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture));

    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->escape = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->escape, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->escape, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), g_object_ref(self->escape));
    g_signal_emit_by_name(self, "began");
}

static void move_to(SpNumberDrag *self, double number)
{
    g_autofree char *text =
        sp_number_snap(self->property, CLAMP(number, self->low, self->high), self->range.step);

    if (g_strcmp0(text, self->last_text) == 0)
        return;
    g_free(self->last_text);
    self->last_text = g_strdup(text);
    g_signal_emit_by_name(self, "moved", text);
}

static void on_name_pressed(SpNumberDrag *self, double x, double y, GtkGesture *gesture)
{
    if (!self->editable || !self->known)
        return;
    begin(self, gesture);
    self->start = self->value;
    self->per_pixel = self->range.step / PIXELS_PER_STEP;
    self->low = self->property->minimum;
    self->high = self->property->maximum;
}

static void on_slider_pressed(SpNumberDrag *self, double x, double y, GtkGesture *gesture)
{
    GtkAdjustment *adjustment = gtk_range_get_adjustment(self->scale);
    GdkRectangle trough;
    double along = 0;

    if (!self->editable)
        return;
    begin(self, gesture);
    gtk_range_get_range_rect(self->scale, &trough);
    gtk_widget_translate_coordinates(self->slider, GTK_WIDGET(self->scale), x, y, &along, NULL);
    self->low = gtk_adjustment_get_lower(adjustment);
    self->high = gtk_adjustment_get_upper(adjustment);
    self->per_pixel = (self->high - self->low) / MAX(trough.width, 1);

    double pressed = self->low + (along - trough.x) * self->per_pixel;
    bool on_knob = self->known && fabs(pressed - self->value) <= KNOB_REACH * self->per_pixel;
    self->start = on_knob ? self->value : pressed;
    if (!on_knob && self->escape)
        move_to(self, pressed);
}

static void on_dragged(SpNumberDrag *self, double offset)
{
    /* A click that slips by a pixel changes nothing. */
    if (self->escape && (self->last_text || fabs(offset) >= 2))
        move_to(self, self->start + offset * self->per_pixel);
}

static void on_released(SpNumberDrag *self)
{
    sp_number_drag_end(self, true);
}

static void add_gesture(SpNumberDrag *self, GtkWidget *widget, GCallback pressed)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    g_signal_connect_object(drag, "drag-begin", pressed, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(drag, "drag-update", G_CALLBACK(on_dragged), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(drag, "drag-end", G_CALLBACK(on_released), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

/* Only an assistive tool sets the scale itself. */
static void on_scale_set(SpNumberDrag *self)
{
    g_autofree char *text =
        sp_number_snap(self->property, gtk_range_get_value(self->scale), self->range.step);

    g_signal_emit_by_name(self, "began");
    g_signal_emit_by_name(self, "moved", text);
    g_signal_emit_by_name(self, "ended", TRUE);
}

static void add_slider(SpNumberDrag *self)
{
    g_autofree char *label = g_strdup_printf(_("%s slider"), self->property->name);

    self->scale = g_object_new(GTK_TYPE_SCALE, "can-target", FALSE, "can-focus", FALSE, NULL);
    self->slider = g_object_ref_sink(g_object_new(ADW_TYPE_BIN, "child", self->scale, NULL));
    sp_control_name(GTK_WIDGET(self->scale), label);
    gtk_widget_add_css_class(self->slider, "number-slider");
    g_signal_connect_object(self->scale, "value-changed", G_CALLBACK(on_scale_set), self,
                            G_CONNECT_SWAPPED);
    add_gesture(self, self->slider, G_CALLBACK(on_slider_pressed));
}

SpNumberDrag *sp_number_drag_new(const SpProperty *property, GtkWidget *name)
{
    SpNumberDrag *self = g_object_new(SP_TYPE_NUMBER_DRAG, NULL);

    self->property = property;
    self->range = sp_number_range(property);
    self->name = name;
    add_gesture(self, name, G_CALLBACK(on_name_pressed));
    if (self->range.bounded)
        add_slider(self);
    return self;
}

GtkWidget *sp_number_drag_slider(SpNumberDrag *self)
{
    return self->slider;
}

void sp_number_drag_show(SpNumberDrag *self, const char *text, bool editable)
{
    self->known = sp_number_read(self->property, text, &self->value);
    if (editable != self->editable)
        gtk_widget_set_cursor_from_name(self->name, editable ? "ew-resize" : NULL);
    self->editable = editable;
    if (!self->slider)
        return;

    /* The range stretches to take in a typed value, but holds still under the pointer. */
    double shown = self->known ? self->value : self->range.low;
    g_signal_handlers_block_by_func(self->scale, on_scale_set, self);
    if (!self->escape)
        gtk_range_set_range(self->scale, MIN(self->range.low, shown), MAX(self->range.high, shown));
    gtk_range_set_value(self->scale, shown);
    g_signal_handlers_unblock_by_func(self->scale, on_scale_set, self);
    gtk_widget_set_sensitive(self->slider, editable);
    sp_widget_set_style(self->slider, "mixed", !self->known);
}

static void dispose(GObject *object)
{
    SpNumberDrag *self = SP_NUMBER_DRAG(object);

    sp_number_drag_end(self, false);
    g_clear_object(&self->slider);
    G_OBJECT_CLASS(sp_number_drag_parent_class)->dispose(object);
}

static void sp_number_drag_class_init(SpNumberDragClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("began", SP_TYPE_NUMBER_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("moved", SP_TYPE_NUMBER_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    g_signal_new("ended", SP_TYPE_NUMBER_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_BOOLEAN);
}

static void sp_number_drag_init(SpNumberDrag *self)
{
}
