#include "ui/problems/events_page.h"

#include "base/words.h"
#include "playtest/event_watch.h"
#include "ui/find/result_list.h"
#include "ui/forms/labels.h"
#include "ui/play/follow.h"
#include "ui/problems/event_row.h"
#include "ui/widgets/controls.h"

#include <inttypes.h>

#define MOST_EVENTS 10000

/* Making rows takes time from the game, and nobody reads more than these as they go by. */
#define MOST_ROWS_IN_PLAY 12

struct _SpEventsPage {
    GtkBox parent;
    SpPlaytest *playtest;
    SpEventWatch *watch; /* NULL while out of sight */
    SpEventLog *log;     /* or NULL */
    guint row_count;
    guint choosing; /* a tick callback, or 0 */
    bool laid_out;  /* since the rows were made */

    GtkWidget *search, *only_watched, *hide_process, *summary, *headings;
    SpResultList *list;
};

G_DEFINE_FINAL_TYPE(SpEventsPage, sp_events_page, GTK_TYPE_BOX)

static bool is_on(GtkWidget *toggle)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle));
}

static char *fill_row(void *data, guint index, GtkBox *row)
{
    const SpLoggedEvent *event = sp_event_log_at(SP_EVENTS_PAGE(data)->log, index);
    char *name = sp_logged_event_describe(event);

    gtk_box_append(row, sp_event_row_new(event));
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), name);
    return name;
}

static void activate_row(void *data, guint index)
{
    const SpLoggedEvent *event = sp_event_log_at(SP_EVENTS_PAGE(data)->log, index);

    gtk_widget_activate_action(data, "win.open-line", "(si)", event->path, event->line);
}

static bool start_alike(const SpEventLog *a, const SpEventLog *b, guint count)
{
    for (guint i = 0; i < count; i++) {
        const SpLoggedEvent *first = sp_event_log_at(a, i);
        const SpLoggedEvent *second = sp_event_log_at(b, i);
        g_autofree char *first_text = sp_logged_event_describe(first);
        g_autofree char *second_text = sp_logged_event_describe(second);

        if (first->depth != second->depth || first->wanted != second->wanted ||
            !g_str_equal(first_text, second_text))
            return false;
    }
    return true;
}

static const char *hint_for(const SpEventLog *log, bool turns)
{
    if (log == NULL)
        return _("Press F5 to play. The events of each frame appear here.");
    if (turns)
        return sp_event_log_heard(log) > 0 ? _("The filters above hide all of this turn’s events.")
                                           : _("No handler ran in this turn.");
    if (sp_event_log_heard(log) > 0)
        return _("The filters above hide all of this frame’s events.");
    return _("No handler ran in this frame. Pause with F9, then step with F10 to find one.");
}

static char *count_events(SpFrameEvents events, guint shown)
{
    guint heard = sp_event_log_heard(events.log);

    if (shown >= heard)
        return g_strdup_printf(P_("%u event", "%u events", heard), heard);
    if (sp_event_log_is_cut_short(events.log) && !events.failed)
        return g_strdup_printf(P_("first %u of %u event", "first %u of %u events", heard), shown,
                               heard);
    return g_strdup_printf(P_("%u of %u event", "%u of %u events", heard), shown, heard);
}

static char *summarize(SpFrameEvents events, guint shown, bool turns)
{
    g_autofree char *count = count_events(events, shown);
    g_autofree char *when =
        events.frame > 0
            ? g_strdup_printf(turns ? _("Turn %" PRId64) : _("Frame %" PRId64), events.frame)
            : g_strdup(C_("the time before the first frame", "Start"));

    /* Translators: as in "Frame 12 failed: 3 events". */
    return g_strdup_printf(events.failed ? _("%s failed: %s") : "%s: %s", when, count);
}

/* GTK 4.8 leaves a list blank if it is scrolled far before its rows have been laid out. */
static gboolean choose_failure(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    SpEventsPage *self = SP_EVENTS_PAGE(widget);
    guint end = self->row_count;

    if (!self->laid_out) {
        self->laid_out = true;
        return G_SOURCE_CONTINUE;
    }
    /* The innermost one comes last. */
    while (end > 0 && !sp_event_log_at(self->log, end - 1)->failed)
        end--;
    if (end > 0)
        sp_result_list_choose(self->list, end - 1);
    self->choosing = 0;
    return G_SOURCE_REMOVE;
}

static void show_events(SpFrameEvents events, void *data)
{
    SpEventsPage *self = data;
    bool turns = sp_playtest_takes_turns(self->playtest);
    g_autoptr(SpEventLog) before = self->log;
    guint count = events.log != NULL ? sp_event_log_count(events.log) : 0;

    if (sp_playtest_wants_time(self->playtest))
        count = MIN(count, MOST_ROWS_IN_PLAY);
    bool same = count > 0 && count == self->row_count && start_alike(before, events.log, count);
    g_autofree char *summary = events.log != NULL ? summarize(events, count, turns) : NULL;

    self->log = events.log;
    self->row_count = count;
    gtk_label_set_label(GTK_LABEL(self->summary), summary != NULL ? summary : "");
    gtk_widget_set_visible(self->headings, count > 0);
    if (same)
        return;
    sp_result_list_reset(self->list, count, hint_for(events.log, turns));
    self->laid_out = false;
    if (events.failed && self->choosing == 0)
        self->choosing = gtk_widget_add_tick_callback(data, choose_failure, NULL, NULL);
}

static void stop_watching(SpEventsPage *self)
{
    g_clear_pointer(&self->watch, sp_event_watch_free);
}

static void watch_anew(SpEventsPage *self)
{
    SpObjectKey watched = sp_playtest_watched(self->playtest);
    SpEventFilter filter = {
        .object = is_on(self->only_watched) ? watched : (SpObjectKey){ 0 },
        .text = gtk_editable_get_text(GTK_EDITABLE(self->search)),
        .hide_process = is_on(self->hide_process),
        .most = MOST_EVENTS,
    };

    stop_watching(self);
    gtk_widget_set_sensitive(self->only_watched, sp_object_key_is_set(watched));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->watch = sp_event_watch_new(self->playtest, &filter, show_events, self);
}

static void on_play(const SpPlayChange *change, void *data)
{
    if (change->kind == SP_PLAY_WATCHED || change->kind == SP_PLAY_STARTED ||
        change->kind == SP_PLAY_STOPPED)
        watch_anew(data);
}

static GtkWidget *add_toggle(SpEventsPage *self, GtkBox *bar, const char *label, const char *help)
{
    GtkWidget *toggle = gtk_toggle_button_new_with_label(label);

    gtk_widget_set_tooltip_text(toggle, help);
    sp_control_name(toggle, label);
    g_signal_connect_swapped(toggle, "toggled", G_CALLBACK(watch_anew), self);
    gtk_box_append(bar, toggle);
    return toggle;
}

static GtkWidget *new_controls(SpEventsPage *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    self->summary = sp_line_label_new("", "numeric");
    gtk_widget_set_hexpand(self->summary, TRUE);
    gtk_box_append(bar, self->summary);

    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Filter"),
                                "width-chars", 5, "max-width-chars", 10, NULL);
    sp_control_name(self->search, _("Filter events"));
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(watch_anew), self);
    gtk_box_append(bar, self->search);

    self->only_watched = add_toggle(
        self, bar, _("Watched"), _("Only events to or from the live object that you have clicked"));
    self->hide_process =
        add_toggle(self, bar, _("No process"), _("Hide the process events that send nothing"));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "controls");
    return GTK_WIDGET(bar);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SP_EVENTS_PAGE(object)->log, sp_event_log_free);
    G_OBJECT_CLASS(sp_events_page_parent_class)->finalize(object);
}

static void sp_events_page_class_init(SpEventsPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_events_page_init(SpEventsPage *self)
{
    self->headings = sp_event_headings_new();
    self->list = sp_result_list_new(_("Events"), fill_row, activate_row, self);
    gtk_widget_set_visible(self->headings, FALSE);
    gtk_box_append(GTK_BOX(self), new_controls(self));
    gtk_box_append(GTK_BOX(self), self->headings);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    gtk_widget_add_css_class(GTK_WIDGET(self), "events");
    g_signal_connect(self, "map", G_CALLBACK(watch_anew), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(stop_watching), NULL);
}

GtkWidget *sp_events_page_new(SpContext *context)
{
    SpEventsPage *self =
        g_object_new(SP_TYPE_EVENTS_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->playtest = context->playtest;
    sp_context_follow_play(context, on_play, self);
    return GTK_WIDGET(self);
}
