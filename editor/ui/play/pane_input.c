/* The play pane's keys, gamepads, clicks and focus. */
#include "playtest/live_pick.h"
#include "ui/play/key_names.h"
#include "ui/play/pane_private.h"

void sp_play_pane_take_focus(SpPlayPane *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void sp_play_pane_release_keys(SpPlayPane *self)
{
    g_hash_table_remove_all(self->held);
    if (self->playtest)
        sp_playtest_release_keys(self->playtest);
}

static void press(gpointer code, gpointer name, gpointer playtest)
{
    sp_playtest_set_key(playtest, name, true);
}

void sp_play_pane_press_again(SpPlayPane *self)
{
    g_hash_table_foreach(self->held, press, self->playtest);
}

/* They need only the window's focus, so one hand can play while the other edits. */
void sp_play_pane_read_gamepads(SpPlayPane *self)
{
    SpControls *controls = sp_playtest_controls(self->playtest);

    if (controls == NULL ||
        !gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))))
        return;
    if (self->gamepads == NULL)
        self->gamepads = sp_gamepads_new();
    sp_gamepads_poll(self->gamepads, controls);
}

static gboolean on_key_pressed(SpPlayPane *self, guint key, guint code, GdkModifierType modifiers,
                               GtkEventController *controller)
{
    if (!self->playtest)
        return FALSE;
    if (g_hash_table_contains(self->held, GUINT_TO_POINTER(code)))
        return TRUE;
    if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
        gtk_widget_get_visible(GTK_WIDGET(self->outcome))) {
        sp_outcome_banner_go_on(self->outcome);
        return TRUE;
    }

    const char *name = sp_key_name(gtk_widget_get_display(GTK_WIDGET(self)), code,
                                   gtk_event_controller_key_get_group((gpointer)controller));
    if (name && sp_playtest_set_key(self->playtest, name, true)) {
        g_hash_table_insert(self->held, GUINT_TO_POINTER(code), (gpointer)name);
        sp_play_pane_keep_time(self);
        return TRUE;
    }
    if (key == GDK_KEY_Escape)
        sp_play_pane_stop(self);

    /* An arrow that the game does not use must not move the focus out of it. */
    return key == GDK_KEY_Escape || (key >= GDK_KEY_Left && key <= GDK_KEY_Down);
}

static void on_key_released(SpPlayPane *self, guint key, guint code)
{
    const char *name = g_hash_table_lookup(self->held, GUINT_TO_POINTER(code));

    if (name)
        sp_playtest_set_key(self->playtest, name, false);
    g_hash_table_remove(self->held, GUINT_TO_POINTER(code));
}

void sp_play_pane_read_mouse(SpPlayPane *self)
{
    SpControls *controls = sp_playtest_controls(self->playtest);
    SpPoint position;
    bool present = self->hovered && sp_game_view_to_picture(self->screen, self->mouse, &position);

    if (controls != NULL)
        sp_controls_set_pointer(controls, present ? &position : NULL);
}

static void on_screen_motion(SpPlayPane *self, double x, double y)
{
    self->hovered = true;
    self->mouse = (SpPoint){ x, y };
}

static void on_screen_left(SpPlayPane *self)
{
    self->hovered = false;
}

static void set_mouse_button(SpPlayPane *self, bool down)
{
    if (self->playtest && sp_playtest_controls(self->playtest) != NULL)
        sp_controls_set_pointer_button(sp_playtest_controls(self->playtest), down);
}

static void on_screen_released(SpPlayPane *self)
{
    set_mouse_button(self, false);
}

/* A plain click belongs to a running game; any other picks an object to watch. */
static void on_screen_pressed(SpPlayPane *self, int count, double x, double y,
                              GtkEventController *click)
{
    bool with_control = gtk_event_controller_get_current_event_state(click) & GDK_CONTROL_MASK;
    SpPoint position;

    sp_play_pane_take_focus(self);
    on_screen_motion(self, x, y);
    if (!self->playtest)
        return;
    if (sp_playtest_wants_time(self->playtest) && !with_control) {
        set_mouse_button(self, true);
        return;
    }
    if (!sp_game_view_locate(self->screen, (SpPoint){ x, y }, &position))
        return;

    const SpObject *object = sp_live_pick(sp_playtest_world(self->playtest), position);
    sp_playtest_set_watched(self->playtest, object ? sp_object_key(object) : (SpObjectKey){ 0 });
}

static void on_focus_entered(SpPlayPane *self)
{
    self->focused = true;
    if (self->playtest)
        sp_run_bar_show(self->bar, true);
}

/* The keys' releases will go elsewhere. */
static void on_focus_left(SpPlayPane *self)
{
    self->focused = false;
    sp_play_pane_release_keys(self);
    if (self->playtest)
        sp_run_bar_show(self->bar, false);
}

static void on_window_activity(SpPlayPane *self, GParamSpec *unused, GtkWindow *window)
{
    if (!gtk_window_is_active(window))
        sp_play_pane_release_keys(self);
}

static void on_realized(GtkWidget *pane)
{
    g_signal_connect_object(gtk_widget_get_root(pane), "notify::is-active",
                            G_CALLBACK(on_window_activity), pane, G_CONNECT_SWAPPED);
}

void sp_play_pane_bind_input(GtkWidgetClass *class)
{
    gtk_widget_class_bind_template_callback(class, on_key_pressed);
    gtk_widget_class_bind_template_callback(class, on_key_released);
    gtk_widget_class_bind_template_callback(class, on_screen_pressed);
    gtk_widget_class_bind_template_callback(class, on_screen_released);
    gtk_widget_class_bind_template_callback(class, on_screen_motion);
    gtk_widget_class_bind_template_callback(class, on_screen_left);
    gtk_widget_class_bind_template_callback(class, on_focus_entered);
    gtk_widget_class_bind_template_callback(class, on_focus_left);
    gtk_widget_class_bind_template_callback(class, on_realized);
    gtk_widget_class_bind_template_callback(class, sp_play_pane_take_focus);
    gtk_widget_class_bind_template_callback(class, sp_play_pane_release_keys);
}
