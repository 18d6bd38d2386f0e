#include "ui/widgets/surface_view.h"

#include "ui/widgets/pixels.h"

struct _SpSurfaceView {
    GtkWidget parent;
    SpSurface *surface;
};

G_DEFINE_FINAL_TYPE(SpSurfaceView, sp_surface_view, GTK_TYPE_WIDGET)

SpSurfaceView *sp_surface_view_new(void)
{
    return g_object_new(SP_TYPE_SURFACE_VIEW, NULL);
}

void sp_surface_view_set_surface(SpSurfaceView *self, SpSurface *surface)
{
    g_clear_pointer(&self->surface, sp_surface_free);
    self->surface = surface;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* GTK 4.8 smooths a scaled texture, so this goes through cairo. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const SpSurface *surface = SP_SURFACE_VIEW(widget)->surface;
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);

    if (!surface || width <= 0 || height <= 0)
        return;

    cairo_t *cairo =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    sp_pixels_draw_fitted(cairo, surface, sp_pixels_whole(surface), (SpBox){ 0, 0, width, height });
    cairo_destroy(cairo);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SP_SURFACE_VIEW(object)->surface, sp_surface_free);
    G_OBJECT_CLASS(sp_surface_view_parent_class)->finalize(object);
}

static void sp_surface_view_class_init(SpSurfaceViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void sp_surface_view_init(SpSurfaceView *self)
{
}
