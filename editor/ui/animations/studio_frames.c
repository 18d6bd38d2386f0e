/* The frames in their order: as a strip to choose from, and playing. */
#include "ui/animations/studio.h"

#include "base/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define THUMBNAIL_SIZE 32
#define PREVIEW_HEIGHT 104
#define REPLAY_PAUSE 45 /* ticks, after an animation that plays once */

static guint index_of(void *button)
{
    return GPOINTER_TO_UINT(g_object_get_data(button, "index"));
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    sp_studio_draw_frame(data, cairo, index_of(gtk_widget_get_parent(GTK_WIDGET(area))),
                         (SpBox){ 0, 0, width, height });
}

static void on_frame_clicked(SpStudio *self, GtkButton *button)
{
    self->place.frame = index_of(button);
    sp_studio_refresh(self);
}

static GtkWidget *add_thumbnail(SpStudio *self, guint index)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE,
                                   "content-height", THUMBNAIL_SIZE, NULL);
    g_autofree char *name = g_strdup_printf(_("Frame %u"), index + 1);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE,
                                     "tooltip-text", name, NULL);

    g_object_set_data(G_OBJECT(button), "index", GUINT_TO_POINTER(index));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_thumbnail, self, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_frame_clicked), self);
    sp_control_name(button, name);
    gtk_box_append(self->strip, button);
    return button;
}

void sp_studio_update_strip(SpStudio *self)
{
    const SpAnimation *animation = sp_animation_place_find(self->place);
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->strip));

    for (guint i = 0; animation && i < animation->frame_count; i++) {
        button = button ? button : add_thumbnail(self, i);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), i == self->place.frame);
        gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(button)));
        button = gtk_widget_get_next_sibling(button);
    }
    while (button) {
        GtkWidget *next = gtk_widget_get_next_sibling(button);

        gtk_box_remove(self->strip, button);
        button = next;
    }
}

GtkWidget *sp_studio_build_strip(SpStudio *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

    self->strip = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    gtk_box_append(bar,
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                                "hexpand", TRUE, "child", self->strip, NULL));
    gtk_box_append(bar, sp_studio_button_new("go-previous-symbolic", _("Move frame earlier"),
                                             "animation.frame-earlier"));
    gtk_box_append(bar, sp_studio_button_new("go-next-symbolic", _("Move frame later"),
                                             "animation.frame-later"));
    gtk_box_append(bar, sp_studio_button_new("user-trash-symbolic", _("Remove frame"),
                                             "animation.remove-frame"));
    gtk_widget_add_css_class(GTK_WIDGET(self->strip), "strip");
    gtk_widget_add_css_class(GTK_WIDGET(bar), "studio-bar");
    return GTK_WIDGET(bar);
}

static bool is_paused(SpStudio *self)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->pause));
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SpStudio *self = data;

    sp_studio_draw_frame(self, cairo, is_paused(self) ? self->place.frame : self->preview_frame,
                         sp_box_grown((SpBox){ 0, 0, width, height }, -4));
}

static void advance(gpointer data)
{
    SpStudio *self = data;

    self->preview_timer = 0;
    self->preview_frame++;
    sp_studio_update_preview(self);
}

static void stop(SpStudio *self)
{
    g_clear_handle_id(&self->preview_timer, g_source_remove);
}

/* It wakes once for each frame, and not at all while hidden, paused or still. */
void sp_studio_update_preview(SpStudio *self)
{
    const SpAnimation *animation = sp_animation_place_find(self->place);

    stop(self);
    gtk_widget_queue_draw(self->preview);
    gtk_widget_set_visible(self->pause, animation && animation->frame_count > 1);
    if (!animation || self->preview_frame >= animation->frame_count)
        self->preview_frame = 0;
    if (!animation || animation->frame_count == 1 || is_paused(self) ||
        !gtk_widget_get_mapped(self->preview))
        return;

    int64_t rate = sp_catalog_game(sp_context_catalog(self->context))->frame_rate;
    int64_t ticks = animation->frames[self->preview_frame].ticks;
    if (!animation->loop && self->preview_frame + 1 == animation->frame_count)
        ticks += REPLAY_PAUSE;
    self->preview_timer =
        g_timeout_add_once((guint)MIN(ticks * 1000 / rate, G_MAXINT), advance, self);
}

GtkWidget *sp_studio_build_preview(SpStudio *self)
{
    GtkWidget *overlay = gtk_overlay_new();

    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    self->pause = sp_control_dress(gtk_toggle_button_new(), "media-playback-pause-symbolic",
                                   _("Pause the preview"));
    g_object_set(self->pause, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
    sp_control_name(self->preview, _("Preview"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    g_signal_connect_data(self->preview, "map", G_CALLBACK(sp_studio_update_preview), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(self->preview, "unmap", G_CALLBACK(stop), self);
    g_signal_connect_swapped(self->pause, "toggled", G_CALLBACK(sp_studio_update_preview), self);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), self->preview);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->pause);
    gtk_widget_add_css_class(overlay, "preview");
    return overlay;
}
