#include "ui/play/run_bar.h"

#include "base/words.h"
#include "playtest/key_hint.h"
#include "playtest/ruler.h"
#include "ui/play/timeline_view.h"
#include "ui/widgets/controls.h"

/* Microseconds between updates of the figures during play. Each goes to assistive tools too. */
#define FIGURES_INTERVAL 100000

struct _SpRunBar {
    GtkBox parent;
    const SpPlaytest *playtest;
    int64_t figures_time;
    const char *key_hint; /* NULL until this run has had a player; it outlasts a death */
    SpTimelineView *timeline;
    GtkInscription *state, *time, *frame, *hash, *keys;
    GtkMenuButton *speed, *overlays;
    GtkWidget *unit, *mute, *details;
};

G_DEFINE_FINAL_TYPE(SpRunBar, sp_run_bar, GTK_TYPE_BOX)

static void show_named(GtkInscription *inscription, const char *name, const char *text)
{
    if (g_strcmp0(gtk_inscription_get_text(inscription), text) == 0)
        return;
    gtk_inscription_set_text(inscription, text);
    sp_control_name(GTK_WIDGET(inscription), name);
}

/* A hash reads the whole world, so it is made only while it can be seen. */
static void show_details(SpRunBar *self)
{
    if (!self->playtest || !gtk_widget_get_visible(self->details))
        return;

    g_autofree char *hash = sp_playtest_hash(self->playtest);
    g_autofree char *keys = sp_playtest_keys(self->playtest);
    show_named(self->hash, _("State hash"), hash);
    show_named(self->keys, _("Keys"), keys);
}

static void show_figures(SpRunBar *self)
{
    int64_t position = sp_playtest_frame(self->playtest);
    SpRuler ruler = { 0 };

    sp_ruler_measure(&ruler, self->playtest);
    g_autofree char *time = sp_ruler_time(&ruler, position);
    g_autofree char *frame = g_strdup_printf("%" G_GINT64_FORMAT, sp_ruler_count(self->playtest));
    show_details(self);
    show_named(self->time, _("Time"), time);
    gtk_widget_set_visible(GTK_WIDGET(self->time), !ruler.counts_turns);
    show_named(self->frame, sp_ruler_unit(&ruler), frame);
    if (!g_str_equal(gtk_label_get_label(GTK_LABEL(self->unit)), sp_ruler_unit(&ruler))) {
        gtk_label_set_label(GTK_LABEL(self->unit), sp_ruler_unit(&ruler));
        sp_control_name(GTK_WIDGET(self->frame), sp_ruler_unit(&ruler));
    }
    sp_timeline_view_publish(self->timeline);
    self->figures_time = g_get_monotonic_time();
}

static const char *describe_play(SpRunBar *self)
{
    if (self->key_hint == NULL)
        self->key_hint = sp_playtest_key_hint(self->playtest);
    if (self->key_hint == NULL)
        return _("Playing with no player");
    return *self->key_hint != '\0' ? self->key_hint : _("Playing");
}

static const char *describe_state(SpRunBar *self, bool focused)
{
    const SpPlaytest *playtest = self->playtest;

    switch (sp_playtest_result(playtest)) {
    case SP_RESULT_WON:
        return _("Won");
    case SP_RESULT_LOST:
        return _("Lost");
    case SP_RESULT_LEFT:
        return _("Left the level");
    case SP_RESULT_ERROR:
        return _("Stopped by an error");
    default:
        if (sp_playtest_pace(playtest) == SP_PACE_PAUSED)
            return _("Paused · F10 steps");
        if (sp_playtest_pace(playtest) == SP_PACE_RECORDED)
            return _("Playing the recording");
        if (focused && sp_playtest_takes_turns(playtest))
            return _("Backspace undoes · R restarts");
        return focused ? describe_play(self) : _("Click the game to play");
    }
}

void sp_run_bar_show(SpRunBar *self, bool focused)
{
    const SpPlaytest *playtest = self->playtest;

    if (!playtest)
        return;

    g_autofree char *state =
        sp_playtest_is_seeking(playtest)
            ? g_strdup_printf(_("Seeking… %d%%"), (int)(100 * sp_playtest_frame(playtest) /
                                                        MAX(sp_playtest_goal(playtest), 1)))
            : g_strdup(describe_state(self, focused));
    sp_timeline_view_update(self->timeline);
    if (!sp_playtest_wants_time(playtest) || sp_playtest_takes_turns(playtest) ||
        g_get_monotonic_time() - self->figures_time >= FIGURES_INTERVAL)
        show_figures(self);
    show_named(self->state, state, state);
}

static char *describe_speed(int power)
{
    return g_strdup_printf(power < 0 ? "1/%d×" : "%d×", 1 << ABS(power));
}

void sp_run_bar_show_settings(SpRunBar *self, bool muted)
{
    const char *icon = muted ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic";
    g_autofree char *speed = describe_speed(self->playtest ? sp_playtest_speed(self->playtest) : 0);

    if (!g_str_equal(gtk_button_get_icon_name(GTK_BUTTON(self->mute)), icon))
        gtk_button_set_icon_name(GTK_BUTTON(self->mute), icon);
    if (!g_str_equal(gtk_menu_button_get_label(self->speed), speed))
        gtk_menu_button_set_label(self->speed, speed);
}

void sp_run_bar_set_run(SpRunBar *self, SpPlaytest *playtest)
{
    self->playtest = playtest;
    self->figures_time = 0;
    self->key_hint = NULL;
    sp_timeline_view_set_run(self->timeline, playtest);
}

static void copy_text(GtkInscription *inscription)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(inscription)),
                           gtk_inscription_get_text(inscription));
}

static void on_scrubbed(SpRunBar *self)
{
    g_signal_emit_by_name(self, "scrubbed");
}

static void on_menu_closed(SpRunBar *self)
{
    g_signal_emit_by_name(self, "menu-closed");
}

static void sp_run_bar_class_init(SpRunBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    g_signal_new("scrubbed", SP_TYPE_RUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("menu-closed", SP_TYPE_RUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(SP_TYPE_TIMELINE_VIEW);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/play/run_bar.ui");
    gtk_widget_class_bind_template_child(widget, SpRunBar, state);
    gtk_widget_class_bind_template_child(widget, SpRunBar, time);
    gtk_widget_class_bind_template_child(widget, SpRunBar, unit);
    gtk_widget_class_bind_template_child(widget, SpRunBar, frame);
    gtk_widget_class_bind_template_child(widget, SpRunBar, timeline);
    gtk_widget_class_bind_template_child(widget, SpRunBar, speed);
    gtk_widget_class_bind_template_child(widget, SpRunBar, overlays);
    gtk_widget_class_bind_template_child(widget, SpRunBar, mute);
    gtk_widget_class_bind_template_child(widget, SpRunBar, details);
    gtk_widget_class_bind_template_child(widget, SpRunBar, hash);
    gtk_widget_class_bind_template_child(widget, SpRunBar, keys);
    gtk_widget_class_bind_template_callback(widget, show_details);
    gtk_widget_class_bind_template_callback(widget, copy_text);
    gtk_widget_class_bind_template_callback(widget, on_scrubbed);
}

static void sp_run_bar_init(SpRunBar *self)
{
    g_autoptr(GMenu) speeds = g_menu_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    for (int power = SP_MAX_SPEED_POWER; power >= -SP_MAX_SPEED_POWER; power--) {
        g_autofree char *label = describe_speed(power);
        g_autofree char *action = g_strdup_printf("win.speed(%d)", power);

        g_menu_append(speeds, label, action);
    }
    gtk_menu_button_set_menu_model(self->speed, G_MENU_MODEL(speeds));
    g_signal_connect_swapped(gtk_menu_button_get_popover(self->speed), "closed",
                             G_CALLBACK(on_menu_closed), self);
    g_signal_connect_swapped(gtk_menu_button_get_popover(self->overlays), "closed",
                             G_CALLBACK(on_menu_closed), self);
}
