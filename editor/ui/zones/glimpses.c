#include "ui/zones/glimpses.h"

#include "document/levels/level_steps.h"
#include "media/paint_level.h"
#include "ui/canvas/chunks.h"
#include "ui/canvas/desk.h"
#include "ui/widgets/pixels.h"
#include "zones/places.h"

#include <math.h>

#define SLICE (12 * G_TIME_SPAN_MILLISECOND)
#define SHOWING (150 * G_TIME_SPAN_MILLISECOND) /* between frames that show progress */
#define MARGIN 128 /* pixels of a picture beyond what is in sight, for scrolling */
#define MOST_PIXELS                                                                                \
    12e6               /* in one frame; only a heap of levels has more, and the rest is coarse     \
                        */
#define COARSENESS 4   /* more halvings */
#define NAME_PADDING 4 /* screen pixels */
#define NARROWEST_NAME 30.0 /* screen pixels */
#define SMALLEST_NAMED 48.0 /* screen pixels of a level's width, and twice its height */

typedef struct {
    SpBox part; /* of the level */
    int shrink; /* as in SpPainter */
} Cut;

typedef struct {
    SpSurface *surface; /* NULL until it is painted */
    Cut painted, wanted;
    bool is_stale, is_due, is_drawn;
} Glimpse;

struct SpGlimpses {
    SpContext *context;
    GtkWidget *widget;
    GHashTable *by_file;
    double pixels; /* that this frame has asked for */
    guint painting;
    gint64 drawn_at;
    gulong images_handler;
};

static void free_glimpse(void *data)
{
    Glimpse *glimpse = data;

    g_clear_pointer(&glimpse->surface, sp_surface_free);
    g_free(glimpse);
}

static void paint(SpContext *context, const SpFile *file, Glimpse *glimpse)
{
    double step = ldexp(1, glimpse->wanted.shrink);
    SpBox part = glimpse->wanted.part;
    SpPoint corner = { floor(part.left / step) * step, floor(part.top / step) * step };
    int width = (int)ceil((sp_box_right(part) - corner.x) / step);
    int height = (int)ceil((sp_box_bottom(part) - corner.y) / step);

    g_clear_pointer(&glimpse->surface, sp_surface_free);
    glimpse->surface = sp_surface_new(width, height);
    glimpse->painted =
        (Cut){ { corner.x, corner.y, width * step, height * step }, glimpse->wanted.shrink };
    glimpse->is_due = glimpse->is_stale = false;

    SpPainter painter = sp_painter_make(glimpse->surface, context->images);
    painter.shrink = glimpse->wanted.shrink;
    painter.origin = corner;
    sp_paint_level(&painter, file->level,
                   sp_project_catalog(sp_context_project(context), file->name),
                   (SpLevelPaintOptions){ .editing = true });
}

static gboolean paint_some(void *data)
{
    SpGlimpses *self = data;
    gint64 deadline = g_get_monotonic_time() + SLICE;
    GHashTableIter glimpses;
    void *file;
    void *glimpse;

    /* A frame of many levels costs more than a slice. */
    if (deadline - self->drawn_at > SHOWING)
        gtk_widget_queue_draw(self->widget);
    g_hash_table_iter_init(&glimpses, self->by_file);
    while (g_hash_table_iter_next(&glimpses, &file, &glimpse)) {
        if (!((Glimpse *)glimpse)->is_due)
            continue;
        paint(self->context, file, glimpse);
        if (g_get_monotonic_time() >= deadline)
            return G_SOURCE_CONTINUE;
    }
    self->painting = 0;
    gtk_widget_queue_draw(self->widget);
    return G_SOURCE_REMOVE;
}

static gboolean is_forgotten(void *file, void *data, void *unused)
{
    Glimpse *glimpse = data;
    bool was_drawn = glimpse->is_drawn;

    glimpse->is_drawn = false;
    return !was_drawn;
}

void sp_glimpses_begin(SpGlimpses *glimpses)
{
    glimpses->pixels = 0;
    glimpses->drawn_at = g_get_monotonic_time();
    g_hash_table_foreach_remove(glimpses->by_file, is_forgotten, NULL);
}

static bool holds(SpBox outer, SpBox inner)
{
    return outer.left <= inner.left && outer.top <= inner.top &&
           sp_box_right(outer) >= sp_box_right(inner) &&
           sp_box_bottom(outer) >= sp_box_bottom(inner);
}

static void want(SpGlimpses *self, Glimpse *glimpse, SpBox whole, Cut needed)
{
    if (self->pixels > MOST_PIXELS)
        needed.shrink += COARSENESS;
    self->pixels += ldexp(needed.part.width * needed.part.height, -2 * needed.shrink);
    glimpse->is_drawn = true;
    glimpse->is_due = glimpse->surface == NULL || glimpse->is_stale ||
                      glimpse->painted.shrink != needed.shrink ||
                      !holds(glimpse->painted.part, needed.part);
    glimpse->wanted = (Cut){
        sp_box_intersection(whole, sp_box_grown(needed.part, ldexp(MARGIN, needed.shrink))),
        needed.shrink,
    };
    if (glimpse->is_due && self->painting == 0)
        self->painting = g_idle_add_full(SP_GLIMPSE_PRIORITY, paint_some, self, NULL);
}

/* Only the pixels in sight, since cairo's coordinates overflow far outside the screen. */
static void draw_part(const Glimpse *glimpse, cairo_t *cairo, const SpViewport *viewport, SpBox box,
                      SpBox in_sight)
{
    double step = ldexp(1, glimpse->painted.shrink);
    SpBox painted = glimpse->painted.part;
    SpBox part = sp_box_moved(sp_box_intersection(painted, in_sight), -painted.left, -painted.top);
    SpRectangle source = { (int)(part.left / step), (int)(part.top / step) };

    source.width = (int)ceil(sp_box_right(part) / step) - source.x;
    source.height = (int)ceil(sp_box_bottom(part) / step) - source.y;

    SpBox target = { box.left + painted.left + source.x * step,
                     box.top + painted.top + source.y * step, source.width * step,
                     source.height * step };
    sp_pixels_draw(cairo, glimpse->surface, source,
                   sp_viewport_to_screen(viewport, sp_box_intersection(target, box)));
}

void sp_glimpses_draw(SpGlimpses *glimpses, cairo_t *cairo, const SpViewport *viewport,
                      const SpFile *file, SpBox box)
{
    SpBox whole = { 0, 0, box.width, box.height };
    SpBox in_sight = sp_box_intersection(
        whole, sp_box_moved(sp_viewport_visible(viewport), -box.left, -box.top));
    Glimpse *glimpse = g_hash_table_lookup(glimpses->by_file, file);

    if (in_sight.width <= 0 || in_sight.height <= 0)
        return;
    if (glimpse == NULL) {
        glimpse = g_new0(Glimpse, 1);
        g_hash_table_insert(glimpses->by_file, (void *)file, glimpse);
    }
    want(glimpses, glimpse, whole, (Cut){ in_sight, sp_chunks_shrink(viewport->zoom) });
    if (glimpse->surface != NULL && sp_box_overlaps(glimpse->painted.part, in_sight))
        draw_part(glimpse, cairo, viewport, box, in_sight);
}

void sp_glimpse_draw_name(GtkWidget *widget, cairo_t *cairo, const char *name, SpBox room)
{
    if (room.width < NARROWEST_NAME || room.height < NARROWEST_NAME * 0.7)
        return;

    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *markup = g_markup_printf_escaped("<small>%s</small>", valid);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    int width;
    int height;

    pango_layout_set_markup(layout, markup, -1);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_width(layout, (int)(room.width - 2 * NAME_PADDING) * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.68);
    cairo_rectangle(cairo, room.left, room.top, width + 2 * NAME_PADDING, height + 2);
    cairo_fill(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_move_to(cairo, room.left + NAME_PADDING, room.top + 1);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

void sp_glimpses_name(SpGlimpses *glimpses, cairo_t *cairo, const SpViewport *viewport,
                      const SpFile *file, SpBox box)
{
    SpBox screen = { 0, 0, viewport->size.x, viewport->size.y };
    SpBox inside = sp_box_grown(sp_desk_on_screen(viewport, box), -1);

    /* By the size before rounding, so that levels of one size are named alike. */
    if (fmin(box.width, 2 * box.height) * viewport->zoom >= SMALLEST_NAMED)
        sp_glimpse_draw_name(glimpses->widget, cairo, sp_levels_short_name(file->name),
                             sp_box_intersection(inside, screen));
}

static void make_stale(void *file, void *glimpse, void *unused)
{
    ((Glimpse *)glimpse)->is_stale = true;
}

static void make_all_stale(SpGlimpses *self)
{
    g_hash_table_foreach(self->by_file, make_stale, NULL);
    gtk_widget_queue_draw(self->widget);
}

static void document_changed(const SpChange *change, void *data)
{
    SpGlimpses *self = data;
    Glimpse *glimpse = g_hash_table_lookup(self->by_file, change->file);

    if (change->kind == SP_CHANGE_FILES)
        g_hash_table_remove(self->by_file, change->file);
    else if (glimpse != NULL)
        glimpse->is_stale = true;
    if (sp_change_stales_catalog(change))
        make_all_stale(self);
    else if (glimpse != NULL || change->kind == SP_CHANGE_LEVEL)
        gtk_widget_queue_draw(self->widget);
}

void sp_glimpses_clear(SpGlimpses *glimpses)
{
    g_clear_handle_id(&glimpses->painting, g_source_remove);
    g_hash_table_remove_all(glimpses->by_file);
}

SpGlimpses *sp_glimpses_new(SpContext *context, GtkWidget *widget)
{
    SpGlimpses *self = g_new0(SpGlimpses, 1);

    self->context = sp_context_ref(context);
    self->widget = widget;
    self->by_file = g_hash_table_new_full(NULL, NULL, NULL, free_glimpse);
    self->images_handler =
        g_signal_connect_swapped(context->image_watch, "changed", G_CALLBACK(make_all_stale), self);
    sp_document_watch(context->document, document_changed, self);
    return self;
}

void sp_glimpses_free(SpGlimpses *glimpses)
{
    sp_glimpses_clear(glimpses);
    g_signal_handler_disconnect(glimpses->context->image_watch, glimpses->images_handler);
    sp_document_unwatch(glimpses->context->document, document_changed, glimpses);
    sp_context_unref(glimpses->context);
    g_hash_table_unref(glimpses->by_file);
    g_free(glimpses);
}
