#include "ui/defs/art_picker.h"

#include "base/files.h"
#include "base/words.h"
#include "media/images.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define PREVIEW_HEIGHT 96

struct _SpArtPicker {
    GtkBox parent;
    GtkWidget *browse, *forget, *details, *preview;
    GtkSpinButton *width, *height;
    char *path;
    SpImages *images;         /* of the image's own folder */
    const SpSurface *surface; /* theirs */
};

G_DEFINE_FINAL_TYPE(SpArtPicker, sp_art_picker, GTK_TYPE_BOX)

/* As typed so far, so that the preview follows each key. */
static int typed_side(GtkSpinButton *spin, int most)
{
    gint64 typed = g_ascii_strtoll(gtk_editable_get_text(GTK_EDITABLE(spin)), NULL, 10);

    return (int)CLAMP(typed, 1, most);
}

SpDefArt sp_art_picker_art(SpArtPicker *self)
{
    const SpSurface *image = self->surface;

    if (!image)
        return (SpDefArt){ 0 };

    int width = typed_side(self->width, image->width);
    int height = typed_side(self->height, image->height);
    return (SpDefArt){ self->path, width, height,
                       sp_def_fit_box(image->pixels, image->width, image->height, width, height) };
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SpArtPicker *self = data;
    SpDefArt art = sp_art_picker_art(self);

    if (!art.path)
        return;

    double scale =
        MIN((double)width / self->surface->width, (double)height / self->surface->height);
    if (scale > 1)
        scale = floor(scale);
    SpBox whole = { 0, 0, self->surface->width * scale, self->surface->height * scale };
    sp_pixels_draw_checkers(cairo, whole);
    sp_pixels_draw(cairo, self->surface, sp_pixels_whole(self->surface), whole);
    sp_pixels_draw_mark(cairo, (SpBox){ 0, 0, art.frame_width * scale, art.frame_height * scale },
                        SP_MARK_BLUE, 0.1);
}

static void forget_image(SpArtPicker *self)
{
    self->surface = NULL;
    g_clear_pointer(&self->images, sp_images_free);
    g_clear_pointer(&self->path, g_free);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->browse))),
                       _("Choose an Image…"));
    gtk_widget_set_visible(self->forget, FALSE);
    gtk_widget_set_visible(self->details, FALSE);
}

bool sp_art_picker_set_image(SpArtPicker *self, const char *path, GError **error)
{
    g_autofree char *resolved = sp_path_resolve(path);
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_autofree char *name = g_path_get_basename(resolved);
    g_autofree char *shown = g_filename_display_basename(path);
    g_autoptr(SpImages) images = sp_images_new(folder);
    const SpSurface *surface = sp_images_get(images, name, error);

    if (!surface)
        return false;

    SpRectangle frame = sp_def_guess_frame(surface->pixels, surface->width, surface->height, name);
    forget_image(self);
    self->path = g_strdup(path);
    self->images = g_steal_pointer(&images);
    self->surface = surface;
    gtk_spin_button_set_range(self->width, 1, surface->width);
    gtk_spin_button_set_range(self->height, 1, surface->height);
    gtk_spin_button_set_value(self->width, frame.width);
    gtk_spin_button_set_value(self->height, frame.height);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->browse))), shown);
    gtk_widget_set_visible(self->forget, TRUE);
    gtk_widget_set_visible(self->details, TRUE);
    gtk_widget_queue_draw(self->preview);
    return true;
}

static void browse(SpArtPicker *self)
{
    g_signal_emit_by_name(self, "browse");
}

static GtkSpinButton *add_side(SpArtPicker *self, GtkWidget *box, const char *name)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(1, 1, 1);

    sp_control_name(spin, name);
    g_signal_connect_object(spin, "changed", G_CALLBACK(gtk_widget_queue_draw), self->preview,
                            G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(box), spin);
    return GTK_SPIN_BUTTON(spin);
}

static void build_details(SpArtPicker *self)
{
    GtkWidget *sides = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw, self, NULL);
    gtk_box_append(GTK_BOX(sides), sp_control_new_row_label(_("Frame size")));
    self->width = add_side(self, sides, _("Frame width"));
    gtk_box_append(GTK_BOX(sides), gtk_label_new("×"));
    self->height = add_side(self, sides, _("Frame height"));
    self->details = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(self->details), self->preview);
    gtk_box_append(GTK_BOX(self->details), sides);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SP_ART_PICKER(object)->images, sp_images_free);
    g_free(SP_ART_PICKER(object)->path);
    G_OBJECT_CLASS(sp_art_picker_parent_class)->finalize(object);
}

static void sp_art_picker_class_init(SpArtPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("browse", SP_TYPE_ART_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void sp_art_picker_init(SpArtPicker *self)
{
    GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->browse =
        g_object_new(GTK_TYPE_BUTTON, "hexpand", TRUE, "child",
                     g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL), NULL);
    self->forget = sp_control_dress(gtk_button_new(), "window-close-symbolic", _("Use no image"));
    sp_control_name(self->browse, _("Choose an image"));
    g_signal_connect_swapped(self->browse, "clicked", G_CALLBACK(browse), self);
    g_signal_connect_swapped(self->forget, "clicked", G_CALLBACK(forget_image), self);
    build_details(self);
    gtk_box_append(GTK_BOX(head), self->browse);
    gtk_box_append(GTK_BOX(head), self->forget);
    gtk_box_append(GTK_BOX(self), head);
    gtk_box_append(GTK_BOX(self), self->details);
    forget_image(self);
}

SpArtPicker *sp_art_picker_new(void)
{
    return g_object_new(SP_TYPE_ART_PICKER, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                        NULL);
}
