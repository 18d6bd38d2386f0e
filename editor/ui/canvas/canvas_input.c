/* Turns GTK's events into moves of the view, or into the toolbox's plain events. */
#include "ui/canvas/canvas_private.h"

#include "ui/widgets/controls.h"
#include "zones/places.h"

#include <math.h>

static unsigned plain_modifiers(GdkModifierType state)
{
    return ((state & GDK_SHIFT_MASK) != 0 ? SP_MODIFIER_SHIFT : 0) |
           ((state & GDK_CONTROL_MASK) != 0 ? SP_MODIFIER_CONTROL : 0) |
           ((state & GDK_ALT_MASK) != 0 ? SP_MODIFIER_ALT : 0);
}

static unsigned modifiers_of(void *controller)
{
    return plain_modifiers(gtk_event_controller_get_current_event_state(controller));
}

static SpPointer plain_pointer(SpCanvas *self)
{
    return (SpPointer){
        .position = sp_viewport_to_level(&self->viewport, self->pointer),
        .button = self->button == GDK_BUTTON_SECONDARY ? SP_BUTTON_SECONDARY : SP_BUTTON_PRIMARY,
        .modifiers = self->modifiers,
        .zoom = self->viewport.zoom,
    };
}

static const char *cursor_name(SpCanvas *self)
{
    static const char *const names[] = {
        [SP_CURSOR_DEFAULT] = "default",
        [SP_CURSOR_CROSSHAIR] = "crosshair",
        [SP_CURSOR_MOVE] = "move",
        [SP_CURSOR_NOT_ALLOWED] = "not-allowed",
        [SP_CURSOR_GRAB] = "grab",
        [SP_CURSOR_RESIZE_ACROSS] = "ew-resize",
        [SP_CURSOR_RESIZE_UPRIGHT] = "ns-resize",
        [SP_CURSOR_RESIZE_FALLING] = "nwse-resize",
        [SP_CURSOR_RESIZE_RISING] = "nesw-resize",
    };

    if (self->drag == SP_DRAG_PAN)
        return "grabbing";
    if (self->space_held && self->drag == SP_DRAG_NONE)
        return "grab";
    if (!sp_canvas_has_tools(self))
        return "default";
    return names[sp_toolbox_overlay(self->context->toolbox, (SpBox){ 0 })->cursor];
}

void sp_canvas_update_cursor(SpCanvas *canvas)
{
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(canvas));
    const char *name = cursor_name(canvas);

    if (cursor == NULL || !g_str_equal(gdk_cursor_get_name(cursor), name))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(canvas), name);
}

void sp_canvas_send_pointer(SpCanvas *canvas)
{
    if (sp_canvas_has_tools(canvas)) {
        bool pointing = canvas->hovered && !canvas->space_held && canvas->drag == SP_DRAG_NONE;

        if (pointing || canvas->drag == SP_DRAG_TOOL)
            sp_toolbox_move(canvas->context->toolbox, plain_pointer(canvas));
        else
            sp_toolbox_leave(canvas->context->toolbox);
    }
    sp_canvas_update_cursor(canvas);
    sp_canvas_announce_move(canvas);
}

static void pointer_moved(GtkEventController *motion, double x, double y, SpCanvas *self)
{
    self->hovered = true;
    if (self->drag != SP_DRAG_NONE)
        return;
    self->pointer = (SpPoint){ x, y };
    if (gtk_event_controller_get_current_event(motion) != NULL)
        self->modifiers = modifiers_of(motion);
    sp_canvas_send_pointer(self);
}

static void pointer_left(SpCanvas *self)
{
    self->hovered = false;
    if (self->drag == SP_DRAG_NONE)
        self->space_held = false;
    sp_canvas_send_pointer(self);
}

static void cancel_drag(SpCanvas *self)
{
    if (self->drag == SP_DRAG_TOOL && sp_canvas_has_tools(self))
        sp_toolbox_cancel(self->context->toolbox);
    self->drag = SP_DRAG_NONE;
}

static void follow_event(SpCanvas *self, GdkEvent *event)
{
    sp_desk_locate_event(GTK_WIDGET(self), event, &self->pointer);
    self->modifiers = plain_modifiers(gdk_event_get_modifier_state(event));
}

/* A second button takes the first one's gesture back. */
static void begin_drag(SpCanvas *self, GdkEvent *event, guint button)
{
    bool interrupts = self->drag != SP_DRAG_NONE && button != self->button;

    cancel_drag(self);
    if (interrupts)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    follow_event(self, event);
    sp_desk_count_press(&self->clicks, GTK_WIDGET(self), event, button);
    self->button = button;
    if (button == GDK_BUTTON_MIDDLE || self->space_held) {
        self->drag = SP_DRAG_PAN;
        self->pan_grip = sp_viewport_to_level(&self->viewport, self->pointer);
    } else if (button <= GDK_BUTTON_SECONDARY && sp_canvas_has_tools(self)) {
        /* A field that is being typed in belongs to the selection that this press may change. */
        sp_document_finish_input(self->context->document);
        self->drag = SP_DRAG_TOOL;
        sp_canvas_press_live(self);
        sp_toolbox_press(self->context->toolbox, plain_pointer(self));
    }
    sp_canvas_update_cursor(self);
}

static void continue_drag(SpCanvas *self, GdkEvent *event)
{
    if (self->drag == SP_DRAG_NONE)
        return;
    follow_event(self, event);
    if (self->drag == SP_DRAG_PAN) {
        sp_viewport_pin(&self->viewport, self->viewport.zoom, self->pan_grip, self->pointer);
        sp_canvas_panned(self);
    } else {
        sp_canvas_send_pointer(self);
    }
}

/* An object of this level that lies over the neighbour comes first. */
static void open_neighbour(SpCanvas *self)
{
    const SpFile *neighbour =
        sp_level_neighbour_at(sp_context_project(self->context), sp_level_view_file(self->view),
                              sp_viewport_to_level(&self->viewport, self->clicks.position));

    if (neighbour != NULL && sp_level_view_selection(self->view)->len == 0)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.open-file", "s", neighbour->path);
}

static void end_drag(SpCanvas *self, GdkEvent *event, guint button)
{
    if (button != self->button)
        return;
    continue_drag(self, event);
    bool by_tool = self->drag == SP_DRAG_TOOL && sp_canvas_has_tools(self);
    bool selecting =
        by_tool && g_str_equal(sp_toolbox_tool(self->context->toolbox)->name, "select");
    if (by_tool)
        sp_toolbox_release(self->context->toolbox, plain_pointer(self));
    self->drag = SP_DRAG_NONE;
    sp_canvas_send_pointer(self);
    if (selecting && button == GDK_BUTTON_SECONDARY)
        sp_canvas_show_menu(self);
    else if (selecting)
        sp_canvas_release_live(self);
    if (selecting && self->clicks.count == 2 &&
        !sp_toolbox_options(self->context->toolbox).hide_neighbours)
        open_neighbour(self);
}

/* Not a GtkGesture. After a layout GTK makes up a motion from where the pointer is by then, ahead
 * of events that are still on their way. If the button is already up, as in a quick click, a
 * gesture would take that for a cancellation; here it is passed over. */
static gboolean handle_event(SpCanvas *self, GdkEvent *event)
{
    const GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_BUTTON_PRESS)
        begin_drag(self, event, gdk_button_event_get_button(event));
    else if (type == GDK_BUTTON_RELEASE)
        end_drag(self, event, gdk_button_event_get_button(event));
    else if (type == GDK_TOUCH_BEGIN && self->drag == SP_DRAG_NONE)
        begin_drag(self, event, GDK_BUTTON_PRIMARY);
    else if (type == GDK_TOUCH_END)
        end_drag(self, event, GDK_BUTTON_PRIMARY);
    else if (type == GDK_TOUCH_UPDATE ||
             (type == GDK_MOTION_NOTIFY && (gdk_event_get_modifier_state(event) & buttons) != 0))
        continue_drag(self, event);
    else if (type == GDK_TOUCH_BEGIN || type == GDK_TOUCH_CANCEL || type == GDK_GRAB_BROKEN)
        cancel_drag(self);
    return GDK_EVENT_PROPAGATE;
}

static gboolean wheel_turned(GtkEventControllerScroll *wheel, double dx, double dy, SpCanvas *self)
{
    SpWheelMove move = sp_desk_read_wheel(wheel, dx, dy, &self->wheel_turn);

    if (move.zoom != 0) {
        sp_canvas_step_zoom(self, move.zoom);
    } else if (move.scroll.x != 0 || move.scroll.y != 0) {
        sp_viewport_scroll_to(&self->viewport,
                              (SpPoint){ self->viewport.scroll.x + move.scroll.x,
                                         self->viewport.scroll.y + move.scroll.y });
        sp_canvas_panned(self);
    }
    return GDK_EVENT_STOP;
}

static void pinch_began(SpCanvas *self)
{
    cancel_drag(self);
    self->pinch_start = self->viewport.zoom;
}

static void pinch_changed(SpCanvas *self, double scale)
{
    double zoom = self->pinch_start * scale;

    /* Only whole zooms keep the art's pixels all the same size. */
    sp_canvas_set_zoom(self, zoom > 1 ? round(zoom) : zoom);
}

static gboolean arrow_pressed(GtkEventController *keys, guint key, guint code,
                              GdkModifierType state, SpCanvas *self)
{
    static const struct {
        guint key;
        SpToolKey tool_key;
        SpPoint direction;
    } arrows[] = {
        { GDK_KEY_Left, SP_TOOL_KEY_LEFT, { -1, 0 } },
        { GDK_KEY_Right, SP_TOOL_KEY_RIGHT, { 1, 0 } },
        { GDK_KEY_Up, SP_TOOL_KEY_UP, { 0, -1 } },
        { GDK_KEY_Down, SP_TOOL_KEY_DOWN, { 0, 1 } },
    };

    for (guint i = 0; i < G_N_ELEMENTS(arrows); i++) {
        if (arrows[i].key != key)
            continue;
        /* With nothing to nudge, arrows scroll. */
        if (!sp_toolbox_key(self->context->toolbox, arrows[i].tool_key, plain_modifiers(state))) {
            SpPoint scroll = self->viewport.scroll;

            scroll.x += arrows[i].direction.x * SP_DESK_NOTCH;
            scroll.y += arrows[i].direction.y * SP_DESK_NOTCH;
            sp_viewport_scroll_to(&self->viewport, scroll);
            sp_canvas_panned(self);
        }
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static unsigned modifier_of_key(guint key)
{
    switch (key) {
    case GDK_KEY_Shift_L:
    case GDK_KEY_Shift_R:
        return SP_MODIFIER_SHIFT;
    case GDK_KEY_Control_L:
    case GDK_KEY_Control_R:
        return SP_MODIFIER_CONTROL;
    case GDK_KEY_Alt_L:
    case GDK_KEY_Alt_R:
        return SP_MODIFIER_ALT;
    default:
        return 0;
    }
}

static gboolean window_key_pressed(SpCanvas *self, guint key, guint code, GdkModifierType state)
{
    bool pans = key == GDK_KEY_space && self->hovered && sp_control_keys_are_free(GTK_WIDGET(self));

    if (pans || modifier_of_key(key) != 0) {
        self->space_held |= pans;
        self->modifiers = plain_modifiers(state) | modifier_of_key(key);
        sp_canvas_send_pointer(self);
    }
    return pans;
}

static void window_key_released(SpCanvas *self, guint key, guint code, GdkModifierType state)
{
    if (key == GDK_KEY_space)
        self->space_held = false;
    else if (modifier_of_key(key) == 0)
        return;
    self->modifiers = plain_modifiers(state) & ~modifier_of_key(key);
    sp_canvas_send_pointer(self);
}

/* Space and the modifiers matter where the pointer is, even while a palette has the focus. */
static void listen_to_window(SpCanvas *self)
{
    self->window_keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->window_keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->window_keys, "key-pressed", G_CALLBACK(window_key_pressed),
                             self);
    g_signal_connect_swapped(self->window_keys, "key-released", G_CALLBACK(window_key_released),
                             self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->window_keys);
}

static void stop_listening(SpCanvas *self)
{
    GtkEventController *keys = g_steal_pointer(&self->window_keys);

    gtk_widget_remove_controller(gtk_event_controller_get_widget(keys), keys);
    cancel_drag(self);
    self->hovered = false;
    self->space_held = false;
}

void sp_canvas_add_controllers(SpCanvas *canvas)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *buttons = gtk_event_controller_legacy_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkGesture *pinch = gtk_gesture_zoom_new();

    g_signal_connect(motion, "enter", G_CALLBACK(pointer_moved), canvas);
    g_signal_connect(motion, "motion", G_CALLBACK(pointer_moved), canvas);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), canvas);
    gtk_widget_add_controller(widget, motion);

    g_signal_connect_swapped(buttons, "event", G_CALLBACK(handle_event), canvas);
    gtk_widget_add_controller(widget, buttons);

    g_signal_connect_swapped(focus, "leave", G_CALLBACK(cancel_drag), canvas);
    gtk_widget_add_controller(widget, focus);

    g_signal_connect(wheel, "scroll", G_CALLBACK(wheel_turned), canvas);
    gtk_widget_add_controller(widget, wheel);

    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(pinch_began), canvas);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(pinch_changed), canvas);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));

    g_signal_connect(keys, "key-pressed", G_CALLBACK(arrow_pressed), canvas);
    gtk_widget_add_controller(widget, keys);

    sp_canvas_accept_defs(canvas);
    g_signal_connect(canvas, "map", G_CALLBACK(listen_to_window), NULL);
    g_signal_connect(canvas, "unmap", G_CALLBACK(stop_listening), NULL);
}
