/* The sprite sheet, on which frames are picked. */
#include "ui/animations/studio.h"

#include "aseprite/steps.h"
#include "base/words.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define PICKED ((GdkRGBA){ 1, 0.82F, 0.2F, 1 })
#define SMALLEST_NUMBERED 24 /* pixels on the screen; a number would hide a smaller frame */

static SpFrameGrid grid_of(SpStudio *self)
{
    const SpSurface *image = sp_studio_image(self, NULL);

    return sp_frame_grid_of(self->place,
                            image ? (SpPoint){ image->width, image->height } : (SpPoint){ 0 });
}

static bool press(void *data, SpPointer pointer)
{
    SpStudio *self = data;

    self->picking = self->editable && sp_frame_pick_begin(&self->pick, grid_of(self), pointer);
    return self->picking;
}

static void move(void *data, SpPointer pointer)
{
    SpStudio *self = data;

    self->hovered_cell = sp_frame_grid_cell_at(grid_of(self), pointer.position, false);
    if (self->picking)
        sp_frame_pick_move(&self->pick, pointer);
}

static void finish(void *data, bool kept)
{
    SpStudio *self = data;

    if (self->picking && kept)
        sp_frame_pick_finish(&self->pick, self->context->document, self->place);
    self->picking = false;
    sp_sheet_view_redraw(self->sheet);
}

static bool key(void *data, guint key, int dx, int dy, bool shift)
{
    SpStudio *self = data;
    SpFrameGrid grid = grid_of(self);
    int last = grid.columns * grid.rows - 1;

    if (last < 0 || (dx == 0 && dy == 0 && key != GDK_KEY_Return && key != GDK_KEY_Delete))
        return false;
    self->hovered_cell = CLAMP(self->hovered_cell + dx + dy * grid.columns, 0, last);
    self->pick = (SpFramePick){ grid, self->hovered_cell, self->hovered_cell,
                                .removing = key == GDK_KEY_Delete };
    self->picking = self->editable && dx == 0 && dy == 0;
    finish(self, true);
    return true;
}

static void mark(SpStudio *self, cairo_t *cairo, SpBox cell, int number, GdkRGBA color)
{
    SpBox box = sp_sheet_view_to_screen(self->sheet, cell);
    char text[16];

    if (!sp_box_overlaps(cell, sp_sheet_view_in_sight(self->sheet)))
        return;
    g_snprintf(text, sizeof text, "%d", number);
    sp_pixels_draw_mark(cairo, box, color, 0.12);
    if (number > 0 && MAX(box.width, box.height) >= SMALLEST_NUMBERED)
        sp_draw_badge(cairo, text, box);
}

static void draw(void *data, cairo_t *cairo)
{
    SpStudio *self = data;
    const SpAnimation *animation = sp_animation_place_find(self->place);
    const SpSurface *image = sp_studio_image(self, NULL);
    SpFrameGrid grid = grid_of(self);
    int run = self->picking ? self->pick.last - self->pick.first : 0;

    if (!image)
        return;
    sp_sheet_view_draw_part(self->sheet, cairo, image, sp_pixels_whole(image), (SpPoint){ 0 });
    sp_sheet_view_draw_grid(self->sheet, cairo,
                            (SpBox){ grid.corner.x, grid.corner.y, grid.size.x, grid.size.y },
                            grid.step.x - grid.size.x, grid.columns, grid.rows);
    for (guint i = 0; (run == 0 || self->pick.adding) && i < animation->frame_count; i++) {
        SpRectangle source = animation->frames[i].source;

        mark(self, cairo, (SpBox){ source.x, source.y, source.width, source.height }, (int)i + 1,
             SP_MARK_BLUE);
    }
    for (int i = 0; run != 0 && i <= ABS(run); i++)
        mark(self, cairo, sp_frame_grid_box(self->pick.grid, self->pick.first + (run < 0 ? -i : i)),
             i + 1, PICKED);
    if (run == 0 && self->hovered_cell >= 0 && self->hovered_cell < grid.columns * grid.rows &&
        (sp_sheet_view_has_pointer(self->sheet) ||
         gtk_widget_has_visible_focus(sp_sheet_view_area(self->sheet))))
        mark(self, cairo, sp_frame_grid_box(grid, self->hovered_cell), 0, PICKED);
}

void sp_studio_update_sheet(SpStudio *self)
{
    const SpAnimation *animation = sp_animation_place_find(self->place);
    g_autoptr(GError) error = NULL;
    const SpSurface *image = sp_studio_image(self, &error);
    SpFrameGrid grid = grid_of(self);
    g_autofree char *fault = error ? g_utf8_make_valid(error->message, -1) : NULL;
    const char *status = _("Drag or click frames");

    if (!image)
        status = fault ? fault : _("Choose an image");
    else if (grid.columns == 0 || grid.rows == 0)
        status = _("No whole frame fits");

    const char *link =
        sp_aseprite_link_of(sp_animation_place_element(self->place, SP_ANIMATION_SHARED));
    const char *name = animation && animation->image[0] ? animation->image : _("No image");
    /* Translators: an image, and the Aseprite file that it is kept up to date with. */
    g_autofree char *label =
        link ? g_strdup_printf(_("%s · follows %s"), name, link) : g_strdup(name);
    gtk_label_set_text(GTK_LABEL(self->image_label), label);
    gtk_widget_set_tooltip_text(self->image_label, fault ? fault : label);
    sp_sheet_view_set_status(self->sheet, status);
    sp_sheet_view_show_picture(self->sheet,
                               image ? (SpBox){ 0, 0, image->width, image->height } : (SpBox){ 0 });
}

GtkWidget *sp_studio_build_sheet(SpStudio *self)
{
    static const SpPictureClient client = { press, move, finish, draw, key };
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    self->hovered_cell = -1;
    self->image_label = sp_control_new_row_label("");
    self->sheet = sp_sheet_view_new_picture(_("Sprite sheet"), &client, self);
    gtk_box_append(bar, self->image_label);
    gtk_box_append(bar, g_object_new(GTK_TYPE_BUTTON, "label", _("Choose Image…"), "action-name",
                                     "animation.choose-image", "tooltip-text",
                                     _("An image from outside the project is copied into images/"),
                                     NULL));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "studio-bar");
    gtk_box_append(box, GTK_WIDGET(bar));
    gtk_box_append(box, GTK_WIDGET(self->sheet));
    return GTK_WIDGET(box);
}
