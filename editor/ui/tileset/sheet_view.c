#include "ui/tileset/sheet_private.h"

#include "base/text.h"
#include "base/words.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define PADDING 12       /* screen pixels around the sheet */
#define SMALLEST_CELL 4  /* screen pixels; smaller tiles get no grid and no marks */
#define LARGEST_FITTED 8 /* zoom */
#define LARGEST_FITTED_PICTURE 24

static const double zooms[] = { 0.0625, 0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32 };

G_DEFINE_FINAL_TYPE(SpSheetView, sp_sheet_view, GTK_TYPE_GRID)

static SpPoint room(SpSheetView *self)
{
    return (SpPoint){ gtk_widget_get_width(self->area), gtk_widget_get_height(self->area) };
}

static double origin_along(GtkAdjustment *adjustment, double room, double length)
{
    return floor(fmax((room - length) / 2, PADDING) - gtk_adjustment_get_value(adjustment));
}

SpPoint sp_sheet_view_origin(SpSheetView *view)
{
    double x = origin_along(view->adjustments[0], room(view).x, view->size.x * view->zoom);
    double y = origin_along(view->adjustments[1], room(view).y, view->size.y * view->zoom);

    return (SpPoint){ x - view->corner.x * view->zoom, y - view->corner.y * view->zoom };
}

SpBox sp_sheet_view_to_screen(SpSheetView *view, SpBox box)
{
    SpPoint origin = sp_sheet_view_origin(view);

    return (SpBox){ origin.x + box.left * view->zoom, origin.y + box.top * view->zoom,
                    box.width * view->zoom, box.height * view->zoom };
}

void sp_sheet_view_scroll_by(SpSheetView *view, double dx, double dy)
{
    gtk_adjustment_set_value(view->adjustments[0],
                             gtk_adjustment_get_value(view->adjustments[0]) + dx);
    gtk_adjustment_set_value(view->adjustments[1],
                             gtk_adjustment_get_value(view->adjustments[1]) + dy);
}

static void configure_bar(SpSheetView *self, GtkOrientation way, double room, double side)
{
    GtkAdjustment *adjustment = self->adjustments[way];
    double length = side * self->zoom + 2 * PADDING;

    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0,
                             fmax(length, room), 32, room, room);
    gtk_widget_set_opacity(self->bars[way], length > room ? 1 : 0);
}

static void describe(SpSheetView *self)
{
    SpBox sight = sp_sheet_view_in_sight(self);
    char zoom[SP_NUMBER_TEXT_SIZE], x[SP_NUMBER_TEXT_SIZE], y[SP_NUMBER_TEXT_SIZE];
    /* Adding zero turns -0 into 0. */
    g_autofree char *text =
        self->picture != NULL
            ? g_strdup_printf(_("Zoom %s%%, origin %s,%s"),
                              sp_number_format(self->zoom * 100, zoom),
                              sp_number_format(round(sight.left * 100) / 100 + 0.0, x),
                              sp_number_format(round(sight.top * 100) / 100 + 0.0, y))
            : g_strdup_printf(_("%d by %d tiles at %.0f%%"), self->extent.width,
                              self->extent.height, self->zoom * 100);

    sp_control_describe(self->area, text);
}

static void lay_out(SpSheetView *self)
{
    SpPoint space = room(self);
    double filling = fmin((space.x - 2 * PADDING) / fmax(self->size.x, 1),
                          (space.y - 2 * PADDING) / fmax(self->size.y, 1));

    for (guint i = 0; self->fitted && i < G_N_ELEMENTS(zooms); i++) {
        if (i == 0 ||
            zooms[i] <= fmin(filling, self->picture ? LARGEST_FITTED_PICTURE : LARGEST_FITTED))
            self->zoom = zooms[i];
    }
    configure_bar(self, GTK_ORIENTATION_HORIZONTAL, space.x, self->size.x);
    configure_bar(self, GTK_ORIENTATION_VERTICAL, space.y, self->size.y);

    g_autofree char *percent = g_strdup_printf("%.0f%%", self->zoom * 100);
    gtk_label_set_text(self->zoom_label, percent);
    describe(self);
    gtk_widget_queue_draw(self->area);
}

/* A label cannot change while sizes are being given out, so this waits for the next frame. */
static gboolean lay_out_on_tick(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    lay_out(SP_SHEET_VIEW(widget));
    return G_SOURCE_REMOVE;
}

static void resized(SpSheetView *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), lay_out_on_tick, NULL, NULL);
}

void sp_sheet_view_step_zoom(SpSheetView *view, int direction, SpPoint anchor)
{
    SpPoint origin = sp_sheet_view_origin(view);
    SpBox held = { (anchor.x - origin.x) / view->zoom, (anchor.y - origin.y) / view->zoom };
    int index = 0;

    while (zooms[index] < view->zoom)
        index++;
    view->zoom = zooms[CLAMP(index + direction, 0, (int)G_N_ELEMENTS(zooms) - 1)];
    view->fitted = false;
    lay_out(view);
    held = sp_sheet_view_to_screen(view, held);
    sp_sheet_view_scroll_by(view, held.left - anchor.x, held.top - anchor.y);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *unused)
{
    SpSheetView *self = SP_SHEET_VIEW(widget);

    if (g_str_equal(action, "sheet.fit")) {
        self->fitted = true;
        lay_out(self);
    } else {
        sp_sheet_view_step_zoom(self, g_str_equal(action, "sheet.zoom-in") ? 1 : -1,
                                (SpPoint){ room(self).x / 2, room(self).y / 2 });
    }
}

/* The part of a run of `count` things, each `step` long from `start`, that meets 0 to `room`. */
static void span_in_sight(double start, double step, int count, double room, int *first, int *end)
{
    *first = (int)CLAMP(floor(-start / step), 0, count);
    *end = (int)CLAMP(ceil((room - start) / step), 0, count);
}

SpBox sp_sheet_view_in_sight(SpSheetView *view)
{
    SpPoint origin = sp_sheet_view_origin(view);

    return (SpBox){ -origin.x / view->zoom, -origin.y / view->zoom, room(view).x / view->zoom,
                    room(view).y / view->zoom };
}

void sp_sheet_view_draw_part(SpSheetView *view, cairo_t *cairo, const SpSurface *image,
                             SpRectangle source, SpPoint corner)
{
    SpPoint origin = sp_sheet_view_origin(view);
    int left, right, top, bottom;

    origin.x += corner.x * view->zoom;
    origin.y += corner.y * view->zoom;
    span_in_sight(origin.x, view->zoom, source.width, room(view).x, &left, &right);
    span_in_sight(origin.y, view->zoom, source.height, room(view).y, &top, &bottom);
    sp_pixels_draw_checkers(cairo,
                            sp_sheet_view_to_screen(view, (SpBox){ corner.x + left, corner.y + top,
                                                                   right - left, bottom - top }));
    if (image == NULL)
        return;
    left = MAX(left, -source.x);
    top = MAX(top, -source.y);
    right = MIN(right, image->width - source.x);
    bottom = MIN(bottom, image->height - source.y);
    if (left < right && top < bottom)
        sp_pixels_draw(cairo, image,
                       (SpRectangle){ source.x + left, source.y + top, right - left, bottom - top },
                       sp_sheet_view_to_screen(view, (SpBox){ corner.x + left, corner.y + top,
                                                              right - left, bottom - top }));
}

static void draw_cell_lines(cairo_t *cairo, SpBox box, bool apart)
{
    cairo_set_line_width(cairo, 1);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.45);
    cairo_rectangle(cairo, box.left - 0.5, box.top - 0.5, box.width + apart, box.height + apart);
    cairo_stroke(cairo);
    cairo_set_source_rgba(cairo, 1, 1, 1, 0.3);
    cairo_rectangle(cairo, box.left + 0.5, box.top + 0.5, box.width - 2, box.height - 2);
    cairo_stroke(cairo);
}

static void draw_over_tile(SpSheetView *self, cairo_t *cairo, guint number, SpBox box)
{
    const SpTile *tile = sp_tileset_tile(self->tileset, number);

    if (tile != NULL && *tile->image != '\0') {
        sp_pixels_draw_checkers(cairo, box);
        sp_draw_tile(cairo, self->images, self->tileset, number, box);
    }
    draw_cell_lines(cairo, box, self->cut.spacing > 0);
    if (self->client != NULL)
        self->client->draw(self->data, cairo, number, box, self->hovered ? &self->hover : NULL);
}

void sp_sheet_view_draw_grid(SpSheetView *view, cairo_t *cairo, SpBox first, double gap,
                             int columns, int rows)
{
    int left, right, top, bottom;

    first = sp_sheet_view_to_screen(view, first);
    gap *= view->zoom;
    if (fmin(first.width, first.height) < SMALLEST_CELL)
        return;
    span_in_sight(first.left, first.width + gap, columns, room(view).x, &left, &right);
    span_in_sight(first.top, first.height + gap, rows, room(view).y, &top, &bottom);
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            SpBox box =
                sp_box_moved(first, column * (first.width + gap), row * (first.height + gap));

            if (view->tileset != NULL)
                draw_over_tile(view, cairo, (guint)(row * SP_TILES_PER_ROW + column), box);
            else
                draw_cell_lines(cairo, box, gap > 0);
        }
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SpSheetView *self = data;

    if (self->picture != NULL)
        self->picture->draw(self->data, cairo);
    if (self->tileset == NULL)
        return;
    sp_sheet_view_draw_part(self, cairo, sp_images_get(self->images, self->tileset->image, NULL),
                            (SpRectangle){ 0, 0, (int)self->size.x, (int)self->size.y },
                            (SpPoint){ 0 });
    sp_sheet_view_draw_grid(self, cairo, sp_sheet_tile_box(self->cut, 0), self->cut.spacing,
                            self->extent.width, self->extent.height);
}

void sp_sheet_view_show_status(SpSheetView *view)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;

    if (view->tileset != NULL && *view->tileset->image != '\0')
        sp_images_get(view->images, view->tileset->image, &error);
    if (error != NULL)
        text = g_utf8_make_valid(error->message, -1);
    else if (view->extent.width == 0)
        text = g_strdup(_("No whole tile yet: it needs an image, and a tile size that fits in it"));
    else if (view->hovered)
        text = g_strdup_printf(_("%d × %d tiles  ·  Tile %u"), view->extent.width,
                               view->extent.height, view->hover.number);
    else
        text = g_strdup_printf(_("%d × %d tiles"), view->extent.width, view->extent.height);
    gtk_label_set_text(view->status, text);
}

void sp_sheet_view_show(SpSheetView *view, SpImages *images, const SpTileset *tileset)
{
    const SpSurface *image = sp_images_get(images, tileset->image, NULL);
    SpRectangle whole = image != NULL ? sp_pixels_whole(image) : (SpRectangle){ 0 };

    view->images = images;
    view->tileset = tileset;
    view->cut = sp_sheet_cut_of(tileset);
    view->extent = sp_sheet_extent(tileset, whole.width, whole.height);
    view->size = (SpPoint){ whole.width, whole.height };
    if (view->extent.width > 0) {
        SpBox last =
            sp_sheet_tile_box(view->cut, (guint)((view->extent.height - 1) * SP_TILES_PER_ROW +
                                                 view->extent.width - 1));

        view->size.x = fmax(view->size.x, sp_box_right(last));
        view->size.y = fmax(view->size.y, sp_box_bottom(last));
    }
    lay_out(view);
    sp_sheet_view_show_status(view);
}

void sp_sheet_view_redraw(SpSheetView *view)
{
    gtk_widget_queue_draw(view->area);
}

SpRectangle sp_sheet_view_extent(SpSheetView *view)
{
    return view->extent;
}

GtkWidget *sp_sheet_view_area(SpSheetView *view)
{
    return view->area;
}

static void sp_sheet_view_class_init(SpSheetViewClass *class)
{
    static const struct {
        guint key;
        const char *action;
    } keys[] = {
        { GDK_KEY_plus, "sheet.zoom-in" },
        { GDK_KEY_equal, "sheet.zoom-in" },
        { GDK_KEY_minus, "sheet.zoom-out" },
        { GDK_KEY_slash, "sheet.fit" },
    };
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_install_action(widget, "sheet.zoom-in", NULL, zoom);
    gtk_widget_class_install_action(widget, "sheet.zoom-out", NULL, zoom);
    gtk_widget_class_install_action(widget, "sheet.fit", NULL, zoom);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding_action(widget, keys[i].key, GDK_CONTROL_MASK, keys[i].action,
                                            NULL);
}

static GtkWidget *new_zoom_button(const char *icon, const char *name, const char *action)
{
    return sp_control_dress(g_object_new(GTK_TYPE_BUTTON, "action-name", action, NULL), icon, name);
}

static GtkWidget *new_footer(SpSheetView *self)
{
    GtkBox *footer = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));

    self->status = GTK_LABEL(sp_control_new_row_label(""));
    self->zoom_label = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, NULL);
    gtk_box_append(footer, GTK_WIDGET(self->status));
    gtk_box_append(footer, new_zoom_button("sp-minus-symbolic", _("Zoom out"), "sheet.zoom-out"));
    gtk_box_append(footer, GTK_WIDGET(self->zoom_label));
    gtk_box_append(footer, new_zoom_button("sp-plus-symbolic", _("Zoom in"), "sheet.zoom-in"));
    gtk_box_append(footer, new_zoom_button("sp-fit-symbolic", _("Fit the sheet"), "sheet.fit"));
    gtk_widget_add_css_class(GTK_WIDGET(footer), "sheet-footer");
    return GTK_WIDGET(footer);
}

static void sp_sheet_view_init(SpSheetView *self)
{
    self->zoom = 1;
    self->fitted = true;
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "focusable",
                              TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_swapped(self->area, "resize", G_CALLBACK(resized), self);
    sp_control_name(self->area, _("Tile sheet"));
    gtk_grid_attach(GTK_GRID(self), self->area, 0, 0, 1, 1);
    for (int way = 0; way < 2; way++) {
        self->adjustments[way] = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
        self->bars[way] = gtk_scrollbar_new((GtkOrientation)way, self->adjustments[way]);
        g_signal_connect_object(self->adjustments[way], "value-changed",
                                G_CALLBACK(gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
        gtk_grid_attach(GTK_GRID(self), self->bars[way], way, 1 - way, 1, 1);
    }
    gtk_grid_attach(GTK_GRID(self), new_footer(self), 0, 2, 2, 1);
    gtk_widget_add_css_class(GTK_WIDGET(self), "sheet-view");
    sp_sheet_view_add_controllers(self);
}

SpSheetView *sp_sheet_view_new(const SpSheetClient *client, void *data)
{
    SpSheetView *self = g_object_new(SP_TYPE_SHEET_VIEW, NULL);

    self->client = client;
    self->data = data;
    return self;
}

SpSheetView *sp_sheet_view_new_picture(const char *name, const SpPictureClient *client, void *data)
{
    SpSheetView *self = sp_sheet_view_new(NULL, data);

    self->picture = client;
    sp_control_name(self->area, name);
    sp_control_claim_keys(self->area);
    for (int way = 0; way < 2; way++)
        g_signal_connect_object(self->adjustments[way], "value-changed", G_CALLBACK(describe), self,
                                G_CONNECT_SWAPPED);
    return self;
}

void sp_sheet_view_show_picture(SpSheetView *view, SpBox bounds)
{
    view->corner = (SpPoint){ bounds.left, bounds.top };
    view->size = (SpPoint){ bounds.width, bounds.height };
    lay_out(view);
}

void sp_sheet_view_set_status(SpSheetView *view, const char *text)
{
    gtk_label_set_text(view->status, text);
}

bool sp_sheet_view_has_pointer(SpSheetView *view)
{
    return view->hovered;
}
