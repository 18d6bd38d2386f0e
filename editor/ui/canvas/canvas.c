#include "ui/canvas/canvas_private.h"

#include "base/text.h"
#include "base/words.h"
#include "playtest/trails.h"
#include "ui/widgets/controls.h"

#include <math.h>

#define SCROLL_BAR_STEP 32

G_DEFINE_FINAL_TYPE(SpCanvas, sp_canvas, GTK_TYPE_WIDGET)

static const SpLevel *level_of(SpCanvas *self)
{
    return sp_level_view_file(self->view)->level;
}

static void measure_level(SpCanvas *self)
{
    const SpLevelSettings *settings = &level_of(self)->settings;

    self->viewport.level = (SpPoint){ (double)(settings->width * settings->tile_width),
                                      (double)(settings->height * settings->tile_height) };
}

void sp_canvas_describe(SpCanvas *canvas)
{
    const SpTrails *trails = sp_canvas_trails(canvas);
    const SpPrediction *prediction = trails != NULL ? sp_trails_prediction(trails) : NULL;
    g_autofree char *ahead = prediction != NULL ? sp_prediction_describe(prediction) : NULL;
    SpBox visible = sp_viewport_visible(&canvas->viewport);
    char zoom[SP_NUMBER_TEXT_SIZE];
    char x[SP_NUMBER_TEXT_SIZE];
    char y[SP_NUMBER_TEXT_SIZE];
    /* Adding zero turns -0 into 0. */
    g_autofree char *text =
        g_strdup_printf(_("Zoom %s%%, origin %s,%s"),
                        sp_number_format(round(canvas->viewport.zoom * 1e4) / 100, zoom),
                        sp_number_format(round(visible.left * 100) / 100 + 0.0, x),
                        sp_number_format(round(visible.top * 100) / 100 + 0.0, y));
    g_autofree char *whole = g_strjoin("; ", text, ahead, NULL);

    sp_control_describe(GTK_WIDGET(canvas), whole);
}

static void publish_viewport(SpCanvas *self)
{
    const SpViewport *viewport = &self->viewport;
    SpBox range = sp_viewport_range(viewport);

    self->setting_adjustments = true;
    gtk_adjustment_configure(self->adjustments[GTK_ORIENTATION_HORIZONTAL], viewport->scroll.x,
                             range.left, sp_box_right(range), SCROLL_BAR_STEP, viewport->size.x,
                             viewport->size.x);
    gtk_adjustment_configure(self->adjustments[GTK_ORIENTATION_VERTICAL], viewport->scroll.y,
                             range.top, sp_box_bottom(range), SCROLL_BAR_STEP, viewport->size.y,
                             viewport->size.y);
    self->setting_adjustments = false;
    sp_canvas_describe(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void announce_later(void *data)
{
    g_autoptr(SpCanvas) self = data;

    if (self->context != NULL)
        g_signal_emit_by_name(self, "moved");
}

/* Listeners change labels, which must wait until any layout is done. The pointer can enter during
 * one, when a pane under it goes away. */
void sp_canvas_announce_move(SpCanvas *canvas)
{
    g_idle_add_once(announce_later, g_object_ref(canvas));
}

void sp_canvas_viewport_changed(SpCanvas *canvas)
{
    canvas->center = sp_viewport_to_level(&canvas->viewport, sp_viewport_middle(&canvas->viewport));
    publish_viewport(canvas);
    sp_canvas_send_pointer(canvas);
}

void sp_canvas_panned(SpCanvas *canvas)
{
    canvas->panned = true;
    sp_canvas_viewport_changed(canvas);
}

bool sp_canvas_has_tools(SpCanvas *canvas)
{
    return canvas->context != NULL && sp_toolbox_view(canvas->context->toolbox) == canvas->view;
}

static void scroll_bar_moved(SpCanvas *self)
{
    if (self->setting_adjustments)
        return;
    sp_viewport_scroll_to(
        &self->viewport,
        (SpPoint){ gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
                   gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL]) });
    sp_canvas_panned(self);
}

/* Where the player starts, or else the top left. */
static SpPoint point_of_interest(SpCanvas *self)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(level_of(self));
    const SpCatalog *catalog = sp_level_view_catalog(self->view);
    const char *other = NULL; /* the last type that was no player's */

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const SpType *type =
            placement->type != other ? sp_catalog_find_type(catalog, placement->type) : NULL;

        if (type != NULL && (sp_type_is(type, "builtin.player") || type->defaults.input))
            return sp_placement_pixels(placement, sp_level_view_surroundings(self->view));
        other = placement->type;
    }
    return (SpPoint){ 0, 0 };
}

/* A board keeps its middle, or the play pane would hide the half of it that was on the right. */
static void resize_viewport(SpCanvas *self, int width, int height)
{
    SpViewport *viewport = &self->viewport;
    int shift = (int)viewport->size.x / 2 - width / 2;
    double scroll = viewport->scroll.x + shift;

    sp_viewport_resize(viewport, (SpPoint){ width, height });
    if (self->view != NULL && sp_level_is_board(sp_level_view_file(self->view)->level))
        sp_viewport_scroll_to(viewport, (SpPoint){ scroll, viewport->scroll.y });
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SpCanvas *self = SP_CANVAS(widget);
    SpViewport *viewport = &self->viewport;
    bool first = viewport->size.x == 0;

    resize_viewport(self, width, height);
    if (first && self->has_center) {
        sp_viewport_pin(viewport, viewport->zoom, self->center, sp_viewport_middle(viewport));
    } else if (first) {
        sp_viewport_frame(viewport, point_of_interest(self));
        if (self->starts_fitted)
            sp_viewport_fit(viewport);
        sp_canvas_announce_move(self);
    }
    self->center = sp_viewport_to_level(viewport, sp_viewport_middle(viewport));
    self->has_center = true;
    publish_viewport(self);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SpCanvas *self = SP_CANVAS(widget);
    SpPoint size = self->viewport.size;

    if (size.x < 1 || size.y < 1)
        return;
    SpEasel easel = sp_easel_begin((int)size.x, (int)size.y, gtk_widget_get_scale_factor(widget));
    sp_canvas_draw(self, &easel);
    sp_easel_end(&easel, snapshot);
}

static void document_changed(const SpChange *change, void *data)
{
    SpCanvas *self = data;

    if (!sp_chunks_invalidate(self->chunks, change))
        return;
    if (change->kind == SP_CHANGE_LEVEL) {
        measure_level(self);
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void images_changed(SpCanvas *self)
{
    sp_chunks_clear(self->chunks);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void view_changed(SpLevelView *view, void *data)
{
    sp_canvas_notice_selection(data);
    gtk_widget_queue_draw(data);
}

static void toolbox_changed(SpToolboxNews news, const char *message, void *data)
{
    if (news != SP_TOOLBOX_MESSAGE)
        gtk_widget_queue_draw(data);
    if (news == SP_TOOLBOX_SETTINGS) {
        sp_canvas_update_cursor(data);
        sp_canvas_notice_options(data);
    }
}

/* A tab in the background gives its memory back. */
static void unmap(GtkWidget *widget)
{
    SpCanvas *self = SP_CANVAS(widget);

    if (self->chunks != NULL) {
        sp_chunks_clear(self->chunks);
        sp_neighbours_rest(self->neighbours);
    }
    GTK_WIDGET_CLASS(sp_canvas_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    SpCanvas *self = SP_CANVAS(object);

    if (self->context != NULL) {
        sp_document_unwatch(self->context->document, document_changed, self);
        sp_toolbox_unwatch(self->context->toolbox, toolbox_changed, self);
        sp_level_view_unwatch(self->view, view_changed, self);
        sp_canvas_leave_play(self);
    }
    g_clear_pointer(&self->chunks, sp_chunks_free);
    g_clear_pointer(&self->neighbours, sp_neighbours_free);
    g_clear_pointer(&self->view, sp_level_view_unref);
    g_clear_pointer(&self->context, sp_context_unref);
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++)
        g_clear_object(&self->adjustments[i]);
    G_OBJECT_CLASS(sp_canvas_parent_class)->dispose(object);
}

static void sp_canvas_class_init(SpCanvasClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->size_allocate = size_allocate;
    widget->snapshot = snapshot;
    widget->unmap = unmap;
    gtk_widget_class_set_css_name(widget, "levelcanvas");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("moved", SP_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sp_canvas_init(SpCanvas *self)
{
    self->viewport.zoom = 1;
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++) {
        self->adjustments[i] = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
        g_signal_connect_object(self->adjustments[i], "value-changed", G_CALLBACK(scroll_bar_moved),
                                self, G_CONNECT_SWAPPED);
    }
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    sp_control_name(GTK_WIDGET(self), _("Level canvas"));
    sp_canvas_add_controllers(self);
}

SpCanvas *sp_canvas_new(SpContext *context, SpLevelView *view)
{
    SpCanvas *self = g_object_new(SP_TYPE_CANVAS, "focusable", TRUE, "hexpand", TRUE, "vexpand",
                                  TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    self->context = sp_context_ref(context);
    self->view = sp_level_view_ref(view);
    self->chunks = sp_chunks_new(view, context->images);
    self->neighbours = sp_neighbours_new(context, GTK_WIDGET(self));
    measure_level(self);
    sp_document_watch(context->document, document_changed, self);
    sp_toolbox_watch(context->toolbox, toolbox_changed, self);
    sp_context_follow_images(context, G_CALLBACK(images_changed), self);
    sp_level_view_watch(view, view_changed, self);
    sp_canvas_join_play(self);
    return self;
}

SpLevelView *sp_canvas_view(SpCanvas *canvas)
{
    return canvas->view;
}

GtkAdjustment *sp_canvas_adjustment(SpCanvas *canvas, GtkOrientation orientation)
{
    return canvas->adjustments[orientation];
}

double sp_canvas_zoom(SpCanvas *canvas)
{
    return canvas->viewport.zoom;
}

bool sp_canvas_center(SpCanvas *canvas, SpPoint *center)
{
    *center = canvas->center;
    return canvas->has_center;
}

void sp_canvas_look_at(SpCanvas *canvas, SpPoint center, double zoom)
{
    if (!isfinite(center.x) || !isfinite(center.y) || !isfinite(zoom))
        return;
    sp_viewport_pin(&canvas->viewport, zoom, center, sp_viewport_middle(&canvas->viewport));
    sp_canvas_panned(canvas);
    canvas->center = center;
    canvas->has_center = true;
}

SpPoint sp_canvas_zoom_anchor(SpCanvas *canvas)
{
    return canvas->hovered ? canvas->pointer : sp_viewport_middle(&canvas->viewport);
}

void sp_canvas_set_zoom(SpCanvas *canvas, double zoom)
{
    SpViewport *viewport = &canvas->viewport;
    SpPoint anchor = sp_canvas_zoom_anchor(canvas);

    sp_viewport_pin(viewport, zoom, sp_viewport_to_level(viewport, anchor), anchor);
    sp_canvas_viewport_changed(canvas);
}

void sp_canvas_step_zoom(SpCanvas *canvas, int direction)
{
    sp_canvas_set_zoom(canvas, sp_viewport_next_zoom(&canvas->viewport, direction));
}

void sp_canvas_fit(SpCanvas *canvas)
{
    canvas->starts_fitted = canvas->viewport.size.x == 0;
    if (canvas->starts_fitted)
        return;
    sp_viewport_fit(&canvas->viewport);
    sp_canvas_viewport_changed(canvas);
}

void sp_canvas_show_grid(SpCanvas *canvas, bool shown)
{
    canvas->grid_shown = shown;
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

bool sp_canvas_pointer(SpCanvas *canvas, SpPoint *position)
{
    *position = sp_viewport_to_level(&canvas->viewport, canvas->pointer);
    return canvas->hovered;
}
