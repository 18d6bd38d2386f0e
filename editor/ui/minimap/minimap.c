#include "ui/minimap/minimap.h"

#include "base/words.h"
#include "ui/minimap/overview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define SMALLEST_MARK 5 /* pixels */

struct _SpMinimap {
    GtkWidget parent;
    SpContext *context;
    SpCanvas *canvas;
    SpOverview overview;
    bool changed; /* the level, since the last step ended */
    SpPoint grip; /* from the view's middle to where a drag holds it, in level pixels */
};

G_DEFINE_FINAL_TYPE(SpMinimap, sp_minimap, GTK_TYPE_WIDGET)

static SpFile *file_of(SpMinimap *self)
{
    return sp_level_view_file(sp_canvas_view(self->canvas));
}

static SpOverviewFit fit_of(SpMinimap *self)
{
    return sp_overview_fit(sp_overview_level_box(file_of(self)),
                           gtk_widget_get_width(GTK_WIDGET(self)),
                           gtk_widget_get_height(GTK_WIDGET(self)));
}

/* In level pixels. */
static SpBox visible_box(SpMinimap *self)
{
    GtkAdjustment *across = sp_canvas_adjustment(self->canvas, GTK_ORIENTATION_HORIZONTAL);
    GtkAdjustment *down = sp_canvas_adjustment(self->canvas, GTK_ORIENTATION_VERTICAL);
    double zoom = sp_canvas_zoom(self->canvas);

    return (SpBox){ gtk_adjustment_get_value(across) / zoom, gtk_adjustment_get_value(down) / zoom,
                    gtk_adjustment_get_page_size(across) / zoom,
                    gtk_adjustment_get_page_size(down) / zoom };
}

/* The part of the view that is on the level, large enough to be seen. */
static SpBox view_mark(SpMinimap *self, SpOverviewFit fit)
{
    SpBox level = sp_overview_level_box(file_of(self));
    SpBox view = visible_box(self);
    double left = fmax(view.left, 0);
    double top = fmax(view.top, 0);
    SpBox mark =
        sp_overview_to_widget(fit, (SpBox){ left, top, fmin(sp_box_right(view), level.width) - left,
                                            fmin(sp_box_bottom(view), level.height) - top });

    return sp_box_grown(mark, ceil(fmax(SMALLEST_MARK - fmin(mark.width, mark.height), 0) / 2));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SpMinimap *self = SP_MINIMAP(widget);

    if (self->canvas == NULL)
        return;
    SpOverviewFit fit = fit_of(self);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);

    sp_overview_draw(&self->overview, self->context, file_of(self), cairo, fit);
    /* Two colours, as no single one shows on all art. */
    SpBox mark = view_mark(self, fit);
    sp_pixels_draw_mark(cairo, sp_box_grown(mark, 1), (GdkRGBA){ 1, 1, 1, 1 }, 0);
    sp_pixels_draw_mark(cairo, mark, (GdkRGBA){ 0.9F, 0.1F, 0.15F, 1 }, 0);
    cairo_destroy(cairo);
}

static SpPoint to_level(SpMinimap *self, double x, double y)
{
    SpOverviewFit fit = fit_of(self);

    return (SpPoint){ (x - fit.corner.x) / fit.scale, (y - fit.corner.y) / fit.scale };
}

static void drag_updated(SpMinimap *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;

    if (self->canvas == NULL || !gtk_gesture_drag_get_start_point(gesture, &x, &y))
        return;
    SpBox level = sp_overview_level_box(file_of(self));
    SpPoint point = to_level(self, x + dx, y + dy);
    SpPoint center = { CLAMP(point.x - self->grip.x, 0, level.width),
                       CLAMP(point.y - self->grip.y, 0, level.height) };
    sp_canvas_look_at(self->canvas, center, sp_canvas_zoom(self->canvas));
}

/* The view is taken where it is held; a press elsewhere brings it there first. */
static void drag_began(SpMinimap *self, double x, double y, GtkGestureDrag *gesture)
{
    if (self->canvas == NULL)
        return;
    SpBox view = visible_box(self);
    SpPoint point = to_level(self, x, y);

    self->grip = (SpPoint){ 0, 0 };
    if (sp_box_contains(view, point))
        self->grip =
            (SpPoint){ point.x - view.left - view.width / 2, point.y - view.top - view.height / 2 };
    else
        drag_updated(self, 0, 0, gesture);
}

static void repaint(SpMinimap *self)
{
    sp_overview_clear(&self->overview);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void document_changed(const SpChange *change, void *data)
{
    SpMinimap *self = data;

    if (self->overview.surface == NULL || change->kind == SP_CHANGE_FINISHING)
        return;
    if (change->kind != SP_CHANGE_HISTORY) {
        self->changed |= change->file == file_of(self) || sp_change_stales_catalog(change);
    } else if (self->changed) {
        self->changed = false;
        repaint(self);
    }
}

void sp_minimap_set_canvas(SpMinimap *minimap, SpCanvas *canvas)
{
    for (GtkOrientation way = 0; way <= GTK_ORIENTATION_VERTICAL; way++) {
        if (minimap->canvas != NULL)
            g_signal_handlers_disconnect_by_data(sp_canvas_adjustment(minimap->canvas, way),
                                                 minimap);
        if (canvas != NULL)
            g_object_connect(sp_canvas_adjustment(canvas, way), "swapped-signal::changed",
                             gtk_widget_queue_draw, minimap, "swapped-signal::value-changed",
                             gtk_widget_queue_draw, minimap, NULL);
    }
    g_set_object(&minimap->canvas, canvas);
    repaint(minimap);
}

static void unmap(GtkWidget *widget)
{
    sp_overview_clear(&SP_MINIMAP(widget)->overview);
    GTK_WIDGET_CLASS(sp_minimap_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    SpMinimap *self = SP_MINIMAP(object);

    sp_minimap_set_canvas(self, NULL);
    if (self->context != NULL)
        sp_document_unwatch(self->context->document, document_changed, self);
    g_clear_pointer(&self->context, sp_context_unref);
    G_OBJECT_CLASS(sp_minimap_parent_class)->dispose(object);
}

static void sp_minimap_class_init(SpMinimapClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = snapshot;
    widget->unmap = unmap;
    gtk_widget_class_set_css_name(widget, "minimap");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void sp_minimap_init(SpMinimap *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_updated), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "move");
    sp_control_name(GTK_WIDGET(self), _("Minimap"));
}

SpMinimap *sp_minimap_new(SpContext *context)
{
    SpMinimap *self = g_object_new(SP_TYPE_MINIMAP, NULL);

    self->context = sp_context_ref(context);
    sp_document_watch(context->document, document_changed, self);
    sp_context_follow_images(context, G_CALLBACK(repaint), self);
    return self;
}
