#include "ui/zones/zone_private.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "ui/widgets/controls.h"

#include <math.h>

#define SLICE (12 * G_TIME_SPAN_MILLISECOND)
#define HELP                                                                                       \
    _("Drag levels to arrange them, with Ctrl for no snapping. Double-click opens one. "           \
      "Arrows move, and Ctrl+arrows choose.")

G_DEFINE_FINAL_TYPE(SpZoneView, sp_zone_view, ADW_TYPE_BIN)

SpPoint sp_zone_view_to_zone(const SpZoneView *self, SpPoint screen)
{
    SpPoint inside = sp_viewport_to_level(&self->viewport, screen);

    return (SpPoint){ self->corner.x + inside.x, self->corner.y + inside.y };
}

/* `format` has a %u for the count. */
static void append_count(GString *text, guint count, const char *format)
{
    if (count == 0)
        return;
    if (text->len > 0)
        g_string_append(text, " · ");
    g_string_append_printf(text, format, count);
}

static char *describe_levels(const SpZoneMap *map)
{
    const SpZoneLevel *first = sp_zone_first_selected(map);
    guint selected = sp_zone_count_selected(map);
    g_autoptr(GString) text = g_string_new(NULL);
    guint spare = 0;

    for (guint i = 0; i < map->levels->len; i++)
        spare += !sp_zone_map_level(map, i)->has_place;
    if (selected == 1 && (first->has_place || map->drag.held != NULL))
        g_string_printf(text, _("%s at %.0f,%.0f"), sp_levels_short_name(first->file->name),
                        first->box.left + 0.0, first->box.top + 0.0);
    else if (selected == 1)
        g_string_printf(text, _("%s has no place"), sp_levels_short_name(first->file->name));
    else if (selected > 1)
        append_count(text, selected, P_("%u selected", "%u selected", selected));
    else
        append_count(text, map->levels->len, P_("%u level", "%u levels", map->levels->len));
    append_count(text, selected == 0 ? spare : 0,
                 P_("%u without a place", "%u without a place", spare));
    append_count(text, map->overlaps->len, P_("%u overlap", "%u overlaps", map->overlaps->len));
    append_count(text, map->unreadable,
                 P_("%u cannot be read", "%u cannot be read", map->unreadable));
    append_count(text, map->unread, P_("%u still to read", "%u still to read", map->unread));
    return g_utf8_make_valid(text->str, -1);
}

static void describe_view(SpZoneView *self)
{
    SpPoint origin = sp_zone_view_to_zone(self, (SpPoint){ 0, 0 });
    char numbers[3][G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *text = g_strdup_printf(
        _("Zoom %s%%, origin %s,%s"),
        g_ascii_formatd(numbers[0], sizeof numbers[0], "%.4f", self->viewport.zoom * 100),
        g_ascii_formatd(numbers[1], sizeof numbers[1], "%.2f", origin.x),
        g_ascii_formatd(numbers[2], sizeof numbers[2], "%.2f", origin.y));

    sp_control_describe(self->area, text);
}

void sp_zone_view_changed(SpZoneView *self)
{
    g_autofree char *status = describe_levels(self->map);

    gtk_label_set_text(self->status, status);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "zone.open",
                                  sp_zone_count_selected(self->map) > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "zone.clear-places",
                                  sp_zone_count_selected(self->map) > 0);
    describe_view(self);
    gtk_widget_queue_draw(self->area);
}

/* What is on show stays where it is, unless all is to be shown. */
static void follow_bounds(SpZoneView *self)
{
    SpViewport *viewport = &self->viewport;
    SpBox bounds = self->map->bounds;
    SpPoint scroll = { viewport->scroll.x + (self->corner.x - bounds.left) * viewport->zoom,
                       viewport->scroll.y + (self->corner.y - bounds.top) * viewport->zoom };

    self->corner = (SpPoint){ bounds.left, bounds.top };
    viewport->level = (SpPoint){ bounds.width, bounds.height };
    if (self->is_fitted && viewport->size.x > 0)
        sp_viewport_fit(viewport);
    else
        sp_viewport_scroll_to(viewport, scroll);
}

void sp_zone_view_pin(SpZoneView *self, double zoom, SpPoint position, SpPoint screen)
{
    self->is_fitted = false;
    sp_viewport_pin(&self->viewport, zoom,
                    (SpPoint){ position.x - self->corner.x, position.y - self->corner.y }, screen);
    sp_zone_view_changed(self);
}

void sp_zone_view_scroll(SpZoneView *self, SpPoint pixels)
{
    sp_zone_view_pin(self, self->viewport.zoom, sp_zone_view_to_zone(self, pixels), (SpPoint){ 0 });
}

void sp_zone_view_set_zoom(SpZoneView *view, double zoom)
{
    SpPoint anchor = view->hovered ? view->pointer : sp_viewport_middle(&view->viewport);

    sp_zone_view_pin(view, zoom, sp_zone_view_to_zone(view, anchor), anchor);
}

void sp_zone_view_step_zoom(SpZoneView *view, int direction)
{
    sp_zone_view_set_zoom(view, sp_viewport_next_zoom(&view->viewport, direction));
}

void sp_zone_view_fit(SpZoneView *view)
{
    view->is_fitted = true;
    follow_bounds(view);
    sp_zone_view_changed(view);
}

void sp_zone_view_reveal_selection(SpZoneView *self)
{
    const SpZoneLevel *level = sp_zone_first_selected(self->map);
    SpBox visible =
        sp_box_moved(sp_viewport_visible(&self->viewport), self->corner.x, self->corner.y);

    if (level != NULL && !self->is_fitted) {
        SpPoint middle = { level->box.left + level->box.width / 2,
                           level->box.top + level->box.height / 2 };

        if (!sp_box_contains(visible, middle))
            sp_zone_view_pin(self, self->viewport.zoom, middle,
                             sp_viewport_middle(&self->viewport));
    }
    sp_zone_view_changed(self);
}

void sp_zone_view_show_level(SpZoneView *view, const SpFile *file)
{
    sp_zone_view_cancel_gesture(view);
    sp_zone_select_only(view->map, sp_zone_map_find(view->map, file));
    sp_zone_view_reveal_selection(view);
}

static gboolean work(void *data)
{
    SpZoneView *self = data;
    bool has_more = sp_zone_map_advance(self->map, g_get_monotonic_time() + SLICE);

    follow_bounds(self);
    sp_zone_view_changed(self);
    if (!has_more)
        self->working = 0;
    return has_more;
}

void sp_zone_view_resume(SpZoneView *self)
{
    if (self->working == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->working = g_idle_add_full(SP_GLIMPSE_PRIORITY, work, self, NULL);
}

/* The map has heard of it first. */
static void document_changed(const SpChange *change, void *data)
{
    SpZoneView *self = data;

    if (change->kind != SP_CHANGE_HISTORY)
        return;
    follow_bounds(self);
    sp_zone_view_changed(self);
    sp_zone_view_resume(self);
}

static void resized(SpZoneView *self, int width, int height)
{
    sp_viewport_resize(&self->viewport, (SpPoint){ width, height });
    follow_bounds(self);
    describe_view(self);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sp_zone_view_parent_class)->map(widget);
    sp_zone_view_resume(SP_ZONE_VIEW(widget));
}

/* A tab in the background gives its memory back. */
static void unmap(GtkWidget *widget)
{
    SpZoneView *self = SP_ZONE_VIEW(widget);

    g_clear_handle_id(&self->working, g_source_remove);
    if (self->map != NULL) {
        sp_zone_view_cancel_gesture(self);
        sp_glimpses_clear(self->glimpses);
    }
    GTK_WIDGET_CLASS(sp_zone_view_parent_class)->unmap(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SP_ZONE_VIEW(widget)->area);
}

static void dispose(GObject *object)
{
    SpZoneView *self = SP_ZONE_VIEW(object);

    if (self->context != NULL)
        sp_document_unwatch(self->context->document, document_changed, self);
    G_OBJECT_CLASS(sp_zone_view_parent_class)->dispose(object);
    g_clear_handle_id(&self->working, g_source_remove);
    g_clear_pointer(&self->glimpses, sp_glimpses_free);
    g_clear_pointer(&self->map, sp_zone_map_free);
    g_clear_pointer(&self->context, sp_context_unref);
}

/* They go below the others, which may be out of sight. */
void sp_zone_view_clear_places(SpZoneView *self)
{
    if (sp_zone_count_selected(self->map) == 0)
        return;
    sp_zone_clear_places(self->map);
    sp_zone_view_fit(self);
}

static void open_selected(GtkWidget *widget, const char *name, GVariant *unused)
{
    sp_zone_view_open_selected(SP_ZONE_VIEW(widget));
}

static void clear_places(GtkWidget *widget, const char *name, GVariant *unused)
{
    sp_zone_view_clear_places(SP_ZONE_VIEW(widget));
}

static void sp_zone_view_class_init(SpZoneViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->map = map;
    widget->unmap = unmap;
    widget->grab_focus = grab_focus;
    widget->focus = sp_control_focus_in_child;
    gtk_widget_class_install_action(widget, "zone.open", NULL, open_selected);
    gtk_widget_class_install_action(widget, "zone.clear-places", NULL, clear_places);
}

static void add_button(GtkBox *bar, const char *icon, const char *name, const char *action)
{
    gtk_box_append(bar, sp_control_dress(g_object_new(GTK_TYPE_BUTTON, "action-name", action, NULL),
                                         icon, name));
}

static GtkWidget *build_bar(SpZoneView *self)
{
    GtkBox *bar =
        g_object_new(GTK_TYPE_BOX, "spacing", 2, "margin-start", 10, "margin-end", 4, NULL);

    self->status = GTK_LABEL(sp_control_new_row_label(""));
    gtk_widget_add_css_class(GTK_WIDGET(self->status), "numeric");
    gtk_box_append(bar, GTK_WIDGET(self->status));
    add_button(bar, "sp-level-symbolic", _("Open the selected level"), "zone.open");
    add_button(bar, "edit-clear-symbolic", _("Clear the selected levels’ places"),
               "zone.clear-places");
    add_button(bar, "sp-minus-symbolic", _("Zoom out of the zone"), "win.zoom-out");
    add_button(bar, "sp-plus-symbolic", _("Zoom in on the zone"), "win.zoom-in");
    add_button(bar, "sp-fit-symbolic", _("Fit the zone"), "win.zoom-fit");
    return GTK_WIDGET(bar);
}

static void sp_zone_view_init(SpZoneView *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    GtkWidget *help = sp_control_new_row_label(HELP);

    self->viewport.zoom = 1;
    self->is_fitted = true;
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "focusable", TRUE, "hexpand", TRUE, "vexpand",
                              TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    sp_control_name(self->area, _("Zone canvas"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), sp_zone_view_draw, self, NULL);
    g_signal_connect_swapped(self->area, "resize", G_CALLBACK(resized), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
    gtk_label_set_ellipsize(GTK_LABEL(help), PANGO_ELLIPSIZE_END);
    gtk_widget_set_css_classes(help,
                               (const char *[]){ "status-line", "caption", "dim-label", NULL });
    gtk_box_append(box, build_bar(self));
    gtk_box_append(box, self->area);
    gtk_box_append(box, help);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    sp_zone_view_add_controllers(self);
}

GtkWidget *sp_zone_view_new(SpContext *context, const char *zone)
{
    SpZoneView *self = g_object_new(SP_TYPE_ZONE_VIEW, NULL);

    self->context = sp_context_ref(context);
    self->map = sp_zone_map_new(context->document, zone);
    self->glimpses = sp_glimpses_new(context, self->area);
    sp_document_watch(context->document, document_changed, self);
    sp_zone_view_fit(self);
    return GTK_WIDGET(self);
}
