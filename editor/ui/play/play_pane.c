#include "ui/play/follow.h"
#include "ui/play/pane_private.h"

G_DEFINE_FINAL_TYPE(SpPlayPane, sp_play_pane, ADW_TYPE_BIN)

#define GAMEPAD_MILLISECONDS 16

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SpPlayPane *self = SP_PLAY_PANE(widget);
    int64_t now = gdk_frame_clock_get_frame_time(clock);
    int64_t elapsed = self->tick_time ? now - self->tick_time : 0;

    /* The first picture does not wait for gamepads to be found. No time passes before it anyway. */
    if (self->tick_time != 0 || self->gamepads != NULL)
        sp_play_pane_read_gamepads(self);
    self->tick_time = now;
    sp_play_pane_read_mouse(self);
    sp_playtest_advance(self->playtest, elapsed);
    sp_play_pane_keep_time(self);
    return G_SOURCE_CONTINUE;
}

static void set_ticking(SpPlayPane *self, bool ticking)
{
    if (ticking && !self->tick) {
        self->tick_time = 0;
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    } else if (!ticking && self->tick) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
        self->tick = 0;
    }
}

static gboolean listen_to_gamepads(void *self)
{
    sp_play_pane_read_gamepads(self);
    sp_play_pane_keep_time(self);
    return G_SOURCE_CONTINUE;
}

/* A gamepad sends no event, so an idle turn level has to ask it. */
void sp_play_pane_keep_time(SpPlayPane *self)
{
    bool ticking = self->playtest && sp_playtest_wants_ticks(self->playtest);
    bool listening = !ticking && self->playtest && sp_playtest_takes_turns(self->playtest) &&
                     self->gamepads && sp_gamepads_any(self->gamepads);

    set_ticking(self, ticking);
    if (!listening)
        g_clear_handle_id(&self->gamepad_source, g_source_remove);
    else if (self->gamepad_source == 0)
        self->gamepad_source = g_timeout_add(GAMEPAD_MILLISECONDS, listen_to_gamepads, self);
}

static void show_run(SpPlayPane *self)
{
    sp_outcome_banner_show(self->outcome, self->playtest);
    sp_run_bar_show(self->bar, self->focused);
}

static void show_state(SpPlayPane *self)
{
    if (self->playtest && sp_playtest_takes_turns(self->playtest))
        sp_play_pane_read_gamepads(self);
    sp_play_pane_keep_time(self);
    show_run(self);
    sp_run_bar_show_settings(self->bar, self->muted);
    g_signal_emit_by_name(self, "state-changed");
}

/* From an idle, since the listener may add watchers to a playtest that is in the middle of
 * starting. */
static gboolean announce_level(void *data)
{
    SpPlayPane *self = data;
    SpFile *level = sp_playtest_level(self->playtest);
    GtkRoot *root = gtk_widget_get_root(data);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    self->entering = 0;
    if (level && focus && (focus == data || gtk_widget_is_ancestor(focus, data)))
        g_signal_emit_by_name(self, "entered", level);
    return G_SOURCE_REMOVE;
}

/* `playtest` is NULL for none. */
static void set_run(SpPlayPane *self, SpPlaytest *playtest)
{
    set_ticking(self, false);
    g_clear_handle_id(&self->gamepad_source, g_source_remove);
    g_clear_handle_id(&self->entering, g_source_remove);
    if (playtest)
        self->entering = g_idle_add_full(G_PRIORITY_HIGH_IDLE, announce_level, self, NULL);
    self->playtest = playtest;
    sp_outcome_banner_show(self->outcome, NULL);
    sp_run_bar_set_run(self->bar, playtest);
    if (!playtest) {
        g_clear_pointer(&self->speaker, sp_speaker_free);
        g_clear_pointer(&self->gamepads, sp_gamepads_free);
        g_hash_table_remove_all(self->held);
    }
}

static void follow_play(const SpPlayChange *change, void *data)
{
    SpPlayPane *self = data;
    g_autoptr(GError) error = NULL;

    if (self->speaker && !sp_speaker_follow(self->speaker, change, &error))
        g_signal_emit_by_name(self, "printed", error->message);
    switch (change->kind) {
    case SP_PLAY_STARTED:
        /* A door's sound and the music go on into the next level, as in the runtime. */
        if (!change->by_itself || !self->speaker) {
            g_clear_pointer(&self->speaker, sp_speaker_free);
            self->speaker = sp_speaker_new(self->context->playtest, self->muted);
        }
        set_run(self, self->context->playtest);
        show_state(self);
        if (!change->by_itself)
            sp_play_pane_take_focus(self);
        break;
    case SP_PLAY_STOPPED:
        set_run(self, NULL);
        show_state(self);
        break;
    case SP_PLAY_STATE:
        sp_play_pane_press_again(self);
        show_state(self);
        break;
    case SP_PLAY_WORLD:
        sp_play_pane_press_again(self);
        sp_play_pane_keep_time(self);
        show_run(self);
        break;
    case SP_PLAY_PRINTED:
        g_signal_emit_by_name(self, "printed", change->line);
        break;
    case SP_PLAY_LACKING:
        g_signal_emit_by_name(self, "message", change->line);
        break;
    default:
        break;
    }
}

static void set_pace(SpPlayPane *self, SpPace pace)
{
    sp_playtest_set_pace(self->playtest, pace);
    if (sp_playtest_pace(self->playtest) != SP_PACE_PAUSED &&
        sp_playtest_result(self->playtest) == SP_RESULT_PLAYING)
        sp_play_pane_take_focus(self);
}

void sp_play_pane_toggle_pause(SpPlayPane *self)
{
    set_pace(self, sp_play_pane_is_paused(self) ? SP_PACE_LIVE : SP_PACE_PAUSED);
}

/* Here and in a seek: the game may use the shortcut's Shift, which must not count as new input and
 * replace the recording. */
void sp_play_pane_play_recording(SpPlayPane *self)
{
    sp_play_pane_release_keys(self);
    set_pace(self, SP_PACE_RECORDED);
}

void sp_play_pane_seek(SpPlayPane *self, int64_t position)
{
    sp_play_pane_release_keys(self);
    sp_playtest_seek(self->playtest, position);
}

void sp_play_pane_step(SpPlayPane *self)
{
    sp_play_pane_read_gamepads(self);
    sp_playtest_step(self->playtest);
}

void sp_play_pane_stop(SpPlayPane *self)
{
    sp_playtest_stop(self->context->playtest);
}

bool sp_play_pane_is_running(SpPlayPane *self)
{
    return self->playtest != NULL;
}

bool sp_play_pane_is_paused(SpPlayPane *self)
{
    return self->playtest && sp_playtest_pace(self->playtest) == SP_PACE_PAUSED;
}

void sp_play_pane_set_muted(SpPlayPane *self, bool muted)
{
    self->muted = muted;
    if (self->speaker)
        sp_speaker_set_muted(self->speaker, muted);
    show_state(self);
}

SpGameOverlays sp_play_pane_overlays(SpPlayPane *self)
{
    return sp_game_view_overlays(self->screen);
}

void sp_play_pane_set_overlays(SpPlayPane *self, SpGameOverlays overlays)
{
    sp_game_view_set_overlays(self->screen, overlays);
    show_state(self);
}

GtkWidget *sp_play_pane_new(SpContext *context)
{
    SpPlayPane *self = g_object_new(SP_TYPE_PLAY_PANE, NULL);

    self->context = sp_context_ref(context);
    sp_context_follow_play(context, follow_play, self);
    sp_game_view_follow(self->screen, context);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    if (SP_PLAY_PANE(object)->playtest)
        set_run(SP_PLAY_PANE(object), NULL);
    G_OBJECT_CLASS(sp_play_pane_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(SP_PLAY_PANE(object)->held);
    sp_context_unref(SP_PLAY_PANE(object)->context);
    G_OBJECT_CLASS(sp_play_pane_parent_class)->finalize(object);
}

static void sp_play_pane_class_init(SpPlayPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("state-changed", SP_TYPE_PLAY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    /* With the SpFile of each level that starts while the pane has the focus. */
    g_signal_new("entered", SP_TYPE_PLAY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_POINTER);
    g_signal_new("message", SP_TYPE_PLAY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    g_signal_new("printed", SP_TYPE_PLAY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);

    g_type_ensure(SP_TYPE_GAME_VIEW);
    g_type_ensure(SP_TYPE_OUTCOME_BANNER);
    g_type_ensure(SP_TYPE_RUN_BAR);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/play/play_pane.ui");
    gtk_widget_class_bind_template_child(widget, SpPlayPane, screen);
    gtk_widget_class_bind_template_child(widget, SpPlayPane, bar);
    gtk_widget_class_bind_template_child(widget, SpPlayPane, outcome);
    sp_play_pane_bind_input(widget);
}

static void sp_play_pane_init(SpPlayPane *self)
{
    self->held = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
