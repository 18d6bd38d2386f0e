#include "ui/canvas/easel.h"

#include "media/raster/pixel_rows.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define EDGE_OPACITY 0.45F
#define SELECTED_WASH 0.16
#define FAR_OFF 1e6 /* screen pixels */

/* Marks in sight, and screen pixels */
#define MOST_SMALL_MARKS 1200
#define MOST_LARGE_DOTS 20000
#define SMALL_MARK 6
#define SELECTED_REACH 3

#define DOT_PIXEL 0xff8ac8ffU

/* In screen pixels; `right` and `bottom` lie just outside. */
typedef struct {
    int left, top, right, bottom;
} Edges;

/* Premultiplied. */
typedef struct {
    uint32_t line, edge, wash;
} Pen;

SpEasel sp_easel_begin(int width, int height, int scale)
{
    SpSurface surface = { width * scale, height * scale };

    surface.pixels = g_new(uint32_t, (size_t)surface.width * (size_t)surface.height);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)surface.pixels, CAIRO_FORMAT_RGB24, surface.width, surface.height,
        surface.width * (int)sizeof *surface.pixels);

    cairo_surface_set_device_scale(image, scale, scale);
    SpEasel easel = { surface, scale, cairo_create(image) };
    cairo_surface_destroy(image);
    return easel;
}

/* Not as a texture, which GTK 4.8 without a GPU converts by way of floating point. */
void sp_easel_end(SpEasel *easel, GtkSnapshot *snapshot)
{
    int width = easel->surface.width / easel->scale;
    int height = easel->surface.height / easel->scale;
    cairo_t *node =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));

    cairo_set_source_surface(node, cairo_get_target(easel->cairo), 0, 0);
    cairo_paint(node);
    cairo_destroy(node);
    sp_pixels_take_back(cairo_surface_reference(cairo_get_target(easel->cairo)));
    cairo_destroy(easel->cairo);
    g_free(easel->surface.pixels);
}

void sp_easel_pause_cairo(const SpEasel *easel)
{
    cairo_surface_flush(cairo_get_target(easel->cairo));
}

void sp_easel_resume_cairo(const SpEasel *easel)
{
    cairo_surface_mark_dirty(cairo_get_target(easel->cairo));
}

static uint32_t pixel_of(GdkRGBA color)
{
    const float channels[] = { color.alpha, color.red, color.green, color.blue };
    SpColor packed = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(channels); i++)
        packed = packed << 8 | (SpColor)lroundf(channels[i] * 255);
    return sp_pixel_of_color(packed);
}

/* Rounds. Going by way of a positive number spares a call for each of 100,000 boxes. */
static inline int whole(double coordinate)
{
    double near = coordinate > -FAR_OFF ? MIN(coordinate, FAR_OFF) : -FAR_OFF;

    return (int)(near + (FAR_OFF + 0.5)) - (int)FAR_OFF;
}

static inline Edges edges_of(SpBox box)
{
    return (Edges){ whole(box.left), whole(box.top), whole(sp_box_right(box)),
                    whole(sp_box_bottom(box)) };
}

static Edges grown(Edges edges, int margin)
{
    return (Edges){ edges.left - margin, edges.top - margin, edges.right + margin,
                    edges.bottom + margin };
}

static inline void fill(const SpEasel *easel, Edges edges, uint32_t pixel)
{
    SpSurface surface = easel->surface;
    int left = MAX(edges.left * easel->scale, 0);
    int count = MIN(edges.right * easel->scale, surface.width) - left;
    int bottom = MIN(edges.bottom * easel->scale, surface.height);

    for (int y = MAX(edges.top * easel->scale, 0); y < bottom && count > 0; y++)
        sp_pixel_row_fill(sp_surface_row(&surface, y) + left, count, pixel);
}

/* A band just inside the edges. No pixel is blended twice. */
static void fill_frame(const SpEasel *easel, Edges outer, int width, uint32_t pixel)
{
    Edges inner = grown(outer, -width);

    if (inner.left >= inner.right || inner.top >= inner.bottom) {
        fill(easel, outer, pixel);
        return;
    }
    fill(easel, (Edges){ outer.left, outer.top, outer.right, inner.top }, pixel);
    fill(easel, (Edges){ outer.left, inner.top, inner.left, inner.bottom }, pixel);
    fill(easel, (Edges){ inner.right, inner.top, outer.right, inner.bottom }, pixel);
    fill(easel, (Edges){ outer.left, inner.bottom, outer.right, outer.bottom }, pixel);
}

void sp_easel_fill(const SpEasel *easel, SpBox box, GdkRGBA color)
{
    fill(easel, edges_of(box), pixel_of(color));
}

/* Row by row, as the pixels lie in memory. */
void sp_easel_fill_columns(const SpEasel *easel, const GArray *columns, SpBox box, GdkRGBA color)
{
    const SpSurface surface = easel->surface;
    const int scale = easel->scale;
    Edges edges = edges_of(box);
    uint32_t pixel = pixel_of(color);
    int bottom = MIN(edges.bottom * scale, surface.height);
    g_autofree int *places = g_new(int, (gsize)columns->len *(gsize)scale);
    int count = 0;

    for (guint i = 0; i < columns->len; i++) {
        int left = whole(g_array_index(columns, double, i)) * scale;

        for (int x = MAX(left, 0); x < MIN(left + scale, surface.width); x++)
            places[count++] = x;
    }
    for (int y = MAX(edges.top * scale, 0); y < bottom; y++) {
        uint32_t *row = sp_surface_row(&surface, y);

        for (int i = 0; i < count; i++)
            sp_pixel_blend(&row[places[i]], pixel, SP_WHITE);
    }
}

static Pen pen_of(GdkRGBA color, double wash)
{
    return (Pen){ pixel_of(color), pixel_of((GdkRGBA){ 0, 0, 0, EDGE_OPACITY * color.alpha }),
                  pixel_of((GdkRGBA){ color.red, color.green, color.blue, (float)wash }) };
}

static void mark(const SpEasel *easel, Edges edges, Pen pen)
{
    edges.right = MAX(edges.right, edges.left + 2);
    edges.bottom = MAX(edges.bottom, edges.top + 2);
    if (pen.wash != 0)
        fill(easel, grown(edges, -1), pen.wash);
    fill_frame(easel, grown(edges, 1), 3, pen.edge);
    fill_frame(easel, edges, 1, pen.line);
}

void sp_easel_mark(const SpEasel *easel, SpBox box, GdkRGBA color, double wash)
{
    mark(easel, edges_of(box), pen_of(color, wash));
}

static void mark_selected(const SpEasel *easel, const Edges *all, guint count)
{
    Pen outer = pen_of((GdkRGBA){ 1, 1, 1, 1 }, 0);
    Pen inner = pen_of(SP_MARK_BLUE, SELECTED_WASH);

    for (guint i = 0; i < count; i++) {
        mark(easel, grown(all[i], 2), outer);
        mark(easel, grown(all[i], 1), inner);
    }
}

void sp_easel_mark_selected(const SpEasel *easel, SpBox box)
{
    Edges edges = edges_of(box);

    mark_selected(easel, &edges, 1);
}

static inline Edges on_screen(const SpViewport *viewport, SpBox box)
{
    double zoom = viewport->zoom;

    return edges_of((SpBox){ box.left * zoom - viewport->scroll.x,
                             box.top * zoom - viewport->scroll.y, box.width * zoom,
                             box.height * zoom });
}

static bool is_in_sight(const SpViewport *viewport, Edges edges)
{
    return edges.right > -SELECTED_REACH && edges.left < viewport->size.x + SELECTED_REACH &&
           edges.bottom > -SELECTED_REACH && edges.top < viewport->size.y + SELECTED_REACH;
}

static inline void draw_dot(const SpEasel *easel, Edges edges, int least)
{
    SpSurface surface = easel->surface;
    int scale = easel->scale;
    int left = MAX(edges.left * scale, 0);
    int right = MIN(MAX(edges.right, edges.left + least) * scale, surface.width);
    int bottom = MIN(MAX(edges.bottom, edges.top + least) * scale, surface.height);

    for (int y = MAX(edges.top * scale, 0); y < bottom; y++) {
        for (int x = left; x < right; x++)
            sp_surface_row(&surface, y)[x] = DOT_PIXEL;
    }
}

/* The middle pixel alone. */
static inline void draw_speck(const SpEasel *easel, const SpViewport *viewport, SpBox box)
{
    double x = (box.left + box.width / 2) * viewport->zoom - viewport->scroll.x;
    double y = (box.top + box.height / 2) * viewport->zoom - viewport->scroll.y;

    if (x >= 0 && y >= 0 && x < easel->surface.width && y < easel->surface.height)
        sp_surface_row(&easel->surface, (int)y)[(int)x] = DOT_PIXEL;
}

void sp_easel_mark_crowd(const SpEasel *easel, const SpViewport *viewport, const GArray *boxes,
                         const SpBuckets *buckets)
{
    SpBox near = sp_box_grown(sp_viewport_visible(viewport), SELECTED_REACH / viewport->zoom);
    g_autoptr(GArray) found = sp_buckets_find(buckets, near);
    g_autoptr(GArray) marked = g_array_new(FALSE, FALSE, sizeof(Edges));
    double smallest_marked = found->len > MOST_SMALL_MARKS ? SMALL_MARK / viewport->zoom : 0;
    int least = found->len > MOST_LARGE_DOTS ? 1 : 2;
    double largest_speck = least == 1 && easel->scale == 1 ? 1 / viewport->zoom : -1;
    /* Copies, which writing a pixel cannot alter. */
    const SpEasel onto = *easel;
    const SpViewport view = *viewport;

    for (guint i = 0, count = found->len; i < count; i++) {
        SpBox box = g_array_index(boxes, SpBox, g_array_index(found, guint, i));
        double side = MAX(box.width, box.height);

        if (side <= largest_speck)
            draw_speck(&onto, &view, box);
        else if (side < smallest_marked)
            draw_dot(&onto, on_screen(&view, box), least);
        else if (is_in_sight(&view, on_screen(&view, box)))
            g_array_append_vals(marked, (Edges[]){ on_screen(&view, box) }, 1);
    }
    mark_selected(easel, (const void *)marked->data, marked->len);
}
