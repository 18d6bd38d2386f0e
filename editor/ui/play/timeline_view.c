/* GTK 4.8 gives assistive tools the value of none but its own widgets. So this is a GtkRange, with
 * that widget's own parts and gestures switched off. */
#include "ui/play/timeline_view.h"

#include "base/words.h"
#include "ui/play/timeline_drawing.h"

#include <math.h>

#define MARK_REACH 6 /* pixels */
#define ZOOM_STEP 2.0
#define TOUCHPAD_NOTCH 10.0 /* pixels of scrolling that count as one notch of a wheel */

struct _SpTimelineView {
    GtkRange parent;
    SpPlaytest *playtest; /* NULL while stopped */
    SpRuler ruler;
    int64_t wanted; /* where `seek_tick` will go */
    guint seek_tick;
    int64_t revealed; /* the goal that the ruler last scrolled to */
    double pointer_x; /* along the ruler */
    double notches;   /* scrolled, and short of a whole step */
    bool publishing;
};

G_DEFINE_FINAL_TYPE(SpTimelineView, sp_timeline_view, GTK_TYPE_RANGE)

static const SpTimeline *timeline_of(const SpTimelineView *self)
{
    return self->playtest != NULL ? sp_playtest_timeline(self->playtest) : NULL;
}

static int64_t goal_of(const SpTimelineView *self)
{
    if (self->playtest == NULL)
        return 0;
    return self->seek_tick != 0 ? self->wanted : sp_playtest_goal(self->playtest);
}

void sp_timeline_view_update(SpTimelineView *self)
{
    if (self->playtest != NULL)
        sp_ruler_measure(&self->ruler, self->playtest);
    if (self->revealed != goal_of(self)) {
        self->revealed = goal_of(self);
        sp_ruler_reveal(&self->ruler, self->revealed);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sp_timeline_view_publish(SpTimelineView *self)
{
    g_autofree char *text = sp_ruler_describe(&self->ruler, goal_of(self));

    self->publishing = true;
    gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self)), (double)goal_of(self), 0,
                             (double)self->ruler.length, 1, (double)self->ruler.rate, 0);
    self->publishing = false;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                   -1);
}

void sp_timeline_view_set_run(SpTimelineView *self, SpPlaytest *playtest)
{
    if (self->seek_tick != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->seek_tick);
    self->seek_tick = 0;
    self->playtest = playtest;
    self->ruler = (SpRuler){ .rate = 1, .width = self->ruler.width };
    sp_timeline_view_update(self);
}

static gboolean seek_now(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    SpTimelineView *self = SP_TIMELINE_VIEW(widget);

    g_signal_emit_by_name(self, "scrubbed");
    self->seek_tick = 0;
    sp_playtest_seek(self->playtest, self->wanted);
    return G_SOURCE_REMOVE;
}

/* A pointer reports far more often than the display shows, and only the last place counts. */
static void go_to(SpTimelineView *self, int64_t position)
{
    if (timeline_of(self) == NULL)
        return;
    self->wanted = CLAMP(position, 0, self->ruler.length);
    if (self->seek_tick == 0)
        self->seek_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), seek_now, NULL, NULL);
}

static void zoom(SpTimelineView *self, double notches, double x)
{
    sp_ruler_zoom(&self->ruler, pow(ZOOM_STEP, notches), x);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* `x` is along the ruler. */
static bool find_mark(const SpTimelineView *self, double x, double y, SpMoment *found)
{
    if (timeline_of(self) == NULL || y > SP_TIMELINE_MARKS_HEIGHT)
        return false;

    g_autoptr(GArray) marks = sp_timeline_marks(timeline_of(self));
    double nearest = MARK_REACH;
    for (guint i = 0; i < marks->len; i++) {
        SpMoment mark = g_array_index(marks, SpMoment, i);
        double distance = fabs(sp_ruler_x(&self->ruler, mark.position) - x);
        if (distance < nearest) {
            nearest = distance;
            *found = mark;
        }
    }
    return nearest < MARK_REACH;
}

static void on_drag_begun(SpTimelineView *self, double x, double y)
{
    SpMoment mark = { sp_ruler_position(&self->ruler, x - SP_TIMELINE_INSET) };

    find_mark(self, x - SP_TIMELINE_INSET, y, &mark);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    go_to(self, mark.position);
}

static void on_dragged(SpTimelineView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double start = 0;

    gtk_gesture_drag_get_start_point(drag, &start, NULL);
    go_to(self, sp_ruler_position(&self->ruler, start + dx - SP_TIMELINE_INSET));
}

static void on_moved(SpTimelineView *self, double x)
{
    self->pointer_x = x - SP_TIMELINE_INSET;
}

static gboolean on_scrolled(SpTimelineView *self, double dx, double dy, GtkEventController *wheel)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(wheel);
    double notches = dx + dy;

    if (gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(wheel)) ==
        GDK_SCROLL_UNIT_SURFACE)
        notches /= TOUCHPAD_NOTCH;
    if (modifiers & GDK_CONTROL_MASK) {
        zoom(self, -notches, self->pointer_x);
        return GDK_EVENT_STOP;
    }

    double steps = 0;
    self->notches = modf(self->notches + notches, &steps);
    go_to(self,
          goal_of(self) + (int64_t)steps * (modifiers & GDK_SHIFT_MASK ? self->ruler.rate : 1));
    return GDK_EVENT_STOP;
}

static gboolean on_key_pressed(SpTimelineView *self, guint key, guint code,
                               GdkModifierType modifiers)
{
    int64_t goal = goal_of(self);
    int64_t stride = modifiers & GDK_SHIFT_MASK ? self->ruler.rate : 1;

    if (key == GDK_KEY_Left || key == GDK_KEY_Down)
        go_to(self, goal - stride);
    else if (key == GDK_KEY_Right || key == GDK_KEY_Up)
        go_to(self, goal + stride);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        go_to(self, goal + (key == GDK_KEY_Page_Up ? -10 : 10) * self->ruler.rate);
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        go_to(self, key == GDK_KEY_Home ? 0 : self->ruler.length);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        zoom(self, 1, sp_ruler_x(&self->ruler, goal));
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        zoom(self, -1, sp_ruler_x(&self->ruler, goal));
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void value_changed(GtkRange *range)
{
    if (!SP_TIMELINE_VIEW(range)->publishing)
        go_to(SP_TIMELINE_VIEW(range), llround(gtk_range_get_value(range)));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
    SpTimelineView *self = SP_TIMELINE_VIEW(widget);
    SpMoment mark = { sp_ruler_position(&self->ruler, x - SP_TIMELINE_INSET) };
    bool marked = find_mark(self, x - SP_TIMELINE_INSET, y, &mark);
    g_autofree char *words = marked ? sp_ruler_describe_mark(&self->ruler, mark)
                                    : sp_ruler_describe(&self->ruler, mark.position);
    g_autofree char *text =
        g_strjoin("\n", words, marked ? NULL : _("Scroll to step, Ctrl+scroll to zoom"), NULL);

    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural =
        orientation == GTK_ORIENTATION_VERTICAL ? SP_TIMELINE_HEIGHT : 4 * SP_TIMELINE_INSET;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SP_TIMELINE_VIEW(widget)->ruler.width = width - 2 * SP_TIMELINE_INSET;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SpTimelineView *self = SP_TIMELINE_VIEW(widget);
    cairo_t *cairo = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), SP_TIMELINE_HEIGHT));

    cairo_translate(cairo, SP_TIMELINE_INSET, 0);
    sp_timeline_draw(widget, cairo, &self->ruler, timeline_of(self), goal_of(self));
    cairo_destroy(cairo);
}

static void sp_timeline_view_class_init(SpTimelineViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    GTK_RANGE_CLASS(class)->value_changed = value_changed;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    widget->snapshot = snapshot;
    widget->query_tooltip = query_tooltip;
    g_signal_new("scrubbed", SP_TYPE_TIMELINE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget, "timeline");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void switch_off_range(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    gtk_widget_set_visible(gtk_widget_get_first_child(widget), FALSE);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                   GTK_PHASE_NONE);
    }
}

static void add_input(SpTimelineView *self, void *controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void sp_timeline_view_init(SpTimelineView *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    self->ruler.rate = 1;
    switch_off_range(GTK_WIDGET(self));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    add_input(self, drag, "drag-begin", G_CALLBACK(on_drag_begun));
    add_input(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_moved));
    add_input(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_pressed));
    add_input(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
              "scroll", G_CALLBACK(on_scrolled));
}
