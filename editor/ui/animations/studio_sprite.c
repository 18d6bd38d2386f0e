/* The enlarged frame, with its origin, box and areas. */
#include "ui/animations/studio.h"

#include "base/words.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/pixels.h"

#define HANDLE_SIZE 7
#define ORIGIN_RADIUS 5
#define AREA_COLOR ((GdkRGBA){ 1, 0.38F, 0.42F, 1 })

/* Where it is shown, which in a drag is not yet where the Def has it. */
static bool locate(SpStudio *self, SpSpritePart shape, SpBox *box)
{
    const SpSpriteDrag *drag = &self->drag;

    if (!sp_sprite_part_locate(self->place, shape, box))
        return false;
    if (drag->shape.kind == SP_SPRITE_ORIGIN)
        *box =
            sp_box_moved(*box, drag->box.left - drag->start.left, drag->box.top - drag->start.top);
    else if (drag->shape.kind == shape.kind && drag->shape.area == shape.area)
        *box = drag->box;
    return true;
}

static void show_status(SpStudio *self)
{
    g_autofree char *text = NULL;
    SpBox box;

    if (!locate(self, self->shape, &box))
        text = g_strdup(_("Drag a shape"));
    else if (self->shape.kind == SP_SPRITE_ORIGIN)
        text = g_strdup_printf(_("Origin %.0f,%.0f"), box.left, box.top);
    else
        text = g_strdup_printf("%s %.0f × %.0f", self->shape.area ? self->shape.area : _("Box"),
                               box.width, box.height);
    sp_sheet_view_set_status(self->sprite, text);
}

static bool press(void *data, SpPointer pointer)
{
    SpStudio *self = data;

    if (!self->editable || pointer.button != SP_BUTTON_PRIMARY)
        return false;
    self->drag = sp_sprite_drag_begin(self->place, self->shape, pointer);
    if (self->drag.shape.kind == SP_SPRITE_NONE)
        return false;
    self->shape = self->drag.shape;
    show_status(self);
    return true;
}

static void move(void *data, SpPointer pointer)
{
    static const char *const cursors[3][3] = { { "nw-resize", "n-resize", "ne-resize" },
                                               { "w-resize", "move", "e-resize" },
                                               { "sw-resize", "s-resize", "se-resize" } };
    SpStudio *self = data;

    if (self->drag.shape.kind != SP_SPRITE_NONE) {
        sp_sprite_drag_move(&self->drag, pointer.position);
        show_status(self);
    } else if (self->editable) {
        SpSpriteDrag under = sp_sprite_drag_begin(self->place, self->shape, pointer);

        gtk_widget_set_cursor_from_name(sp_sheet_view_area(self->sprite),
                                        under.shape.kind != SP_SPRITE_NONE
                                            ? cursors[under.side_y + 1][under.side_x + 1]
                                            : NULL);
    }
}

static void finish(void *data, bool kept)
{
    SpStudio *self = data;
    SpSpriteDrag drag = self->drag;

    self->drag = (SpSpriteDrag){ 0 };
    if (kept)
        sp_sprite_drag_finish(&drag, self->context->document, self->place,
                              gtk_check_button_get_active(self->frame_only));
    sp_studio_refresh(self);
}

/* Arrows move the chosen shape, or with Shift its bottom right corner. */
static bool key(void *data, guint key, int dx, int dy, bool shift)
{
    SpStudio *self = data;
    bool resize = shift && self->shape.kind != SP_SPRITE_ORIGIN;
    SpSpriteDrag drag = { self->shape, resize, resize };

    if (key == GDK_KEY_Delete) {
        gtk_widget_activate_action(GTK_WIDGET(self), "animation.remove-area", NULL);
        return true;
    }
    if (!self->editable || (dx == 0 && dy == 0) ||
        !sp_sprite_part_locate(self->place, self->shape, &drag.start))
        return false;
    sp_sprite_drag_move(&drag, (SpPoint){ dx, dy });
    self->drag = drag;
    finish(self, true);
    return true;
}

static void fill_and_outline(cairo_t *cairo, GdkRGBA color)
{
    gdk_cairo_set_source_rgba(cairo, &color);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.8);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void draw_handles(cairo_t *cairo, SpBox box)
{
    for (int side_y = -1; side_y <= 1; side_y++) {
        for (int side_x = -1; side_x <= 1; side_x++) {
            SpPoint handle = sp_sprite_part_handle(box, side_x, side_y);

            if (side_x != 0 || side_y != 0)
                cairo_rectangle(cairo, handle.x - HANDLE_SIZE / 2.0, handle.y - HANDLE_SIZE / 2.0,
                                HANDLE_SIZE, HANDLE_SIZE);
        }
    }
    fill_and_outline(cairo, (GdkRGBA){ 1, 1, 1, 1 });
}

static void draw_origin(cairo_t *cairo, SpBox at)
{
    cairo_new_path(cairo);
    cairo_arc(cairo, at.left, at.top, ORIGIN_RADIUS + 1, 0, 2 * G_PI);
    cairo_move_to(cairo, at.left - ORIGIN_RADIUS, at.top);
    cairo_rel_line_to(cairo, 2 * ORIGIN_RADIUS, 0);
    cairo_move_to(cairo, at.left, at.top - ORIGIN_RADIUS);
    cairo_rel_line_to(cairo, 0, 2 * ORIGIN_RADIUS);
    fill_and_outline(cairo, (GdkRGBA){ 1, 0.82F, 0.2F, 1 });
}

static bool locate_on_screen(SpStudio *self, SpSpritePart shape, SpBox *box)
{
    if (!locate(self, shape, box))
        return false;
    *box = sp_sheet_view_to_screen(self->sprite, *box);
    return true;
}

static void draw(void *data, cairo_t *cairo)
{
    SpStudio *self = data;
    const SpFrame *frame = sp_animation_place_frame(self->place);
    SpBox box;

    if (!frame)
        return;
    sp_sheet_view_draw_part(self->sprite, cairo, sp_studio_image(self, NULL), frame->source,
                            frame->offset);
    if (locate_on_screen(self, (SpSpritePart){ SP_SPRITE_BOX }, &box))
        sp_pixels_draw_mark(cairo, box, SP_MARK_BLUE, 0.08);
    for (guint i = 0; i < frame->area_count; i++) {
        if (locate_on_screen(self, (SpSpritePart){ SP_SPRITE_AREA, frame->areas[i].name }, &box)) {
            sp_pixels_draw_mark(cairo, box, AREA_COLOR, 0.16);
            sp_draw_badge(cairo, frame->areas[i].name, box);
        }
    }
    if (self->editable && self->shape.kind != SP_SPRITE_ORIGIN &&
        locate_on_screen(self, self->shape, &box))
        draw_handles(cairo, box);
    if (locate_on_screen(self, (SpSpritePart){ SP_SPRITE_ORIGIN }, &box))
        draw_origin(cairo, box);
}

/* Takes in every frame's shapes, so that the picture holds still from one frame to the next. */
static SpBox measure(SpStudio *self, const SpAnimation *animation)
{
    SpPoint origin = animation->origin;
    SpBox bounds = sp_box_union(sp_animation_place_box(self->place), (SpBox){ 0 });

    for (guint i = 0; i < animation->frame_count; i++) {
        const SpFrame *frame = &animation->frames[i];

        bounds =
            sp_box_union(bounds, sp_box_moved(sp_studio_frame_box(frame), -origin.x, -origin.y));
        for (guint j = 0; j < frame->area_count; j++)
            bounds = sp_box_union(bounds, frame->areas[j].box);
    }
    return sp_box_moved(bounds, origin.x, origin.y);
}

void sp_studio_update_sprite(SpStudio *self)
{
    const SpAnimation *animation = sp_animation_place_find(self->place);

    sp_sheet_view_show_picture(self->sprite, animation ? measure(self, animation) : (SpBox){ 0 });
    show_status(self);
}

GtkWidget *sp_studio_build_sprite(SpStudio *self)
{
    static const SpPictureClient client = { press, move, finish, draw, key };

    self->sprite = sp_sheet_view_new_picture(_("Sprite"), &client, self);
    gtk_widget_set_size_request(GTK_WIDGET(self->sprite), -1, 180);
    return GTK_WIDGET(self->sprite);
}
