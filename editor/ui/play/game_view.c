#include "ui/play/game_view.h"

#include "media/paint_board.h"
#include "play/board/likeness.h"
#include "tools/details/boxes.h"
#include "tools/tool.h"
#include "ui/canvas/figures.h"
#include "ui/play/follow.h"
#include "ui/widgets/pixels.h"
#include "world/objects/animation.h"

#include <math.h>

#define RANGE_PADDING 0.14 /* of the picture's width, around the range: room for its label */
#define ACTIVE_COLOR 0xff8ff0a4U
#define INACTIVE_COLOR 0xff9a9996U

struct _SpGameView {
    GtkWidget parent;
    SpContext *context; /* kept alive by following it */
    SpGameOverlays overlays;
    SpSurface *surface;
    bool painted; /* the surface shows the present world */
};

G_DEFINE_FINAL_TYPE(SpGameView, sp_game_view, GTK_TYPE_WIDGET)

/* Where things lie in the widget. */
typedef struct {
    const SpScene *scene;
    const SpWorld *world;
    const SpObject *watched; /* or NULL */
    double range_margin;     /* the watched object's, or else the usual one */
    double border;           /* around the picture, in its pixels */
    double scale;
    SpBox picture;
    SpGameOverlays overlays;
    SpScene board; /* for a turn level: a scene that has the whole board as its one screen */
} Layout;

static void lay_out_board(Layout *layout, const SpBoardShow *show, SpBox frame)
{
    SpPlane place = sp_board_show_place(show, (int)frame.width, (int)frame.height);
    SpPoint size = sp_stage_size(layout->world->stage);

    layout->board = (SpScene){ (int)size.x, (int)size.y, .screen_count = 1 };
    layout->board.screens[0].area = (SpRectangle){ 0, 0, (int)size.x, (int)size.y };
    layout->scene = &layout->board;
    layout->overlays &= ~SP_SHOW_RANGE;
    layout->scale = place.zoom;
    layout->picture =
        (SpBox){ place.corner.x, place.corner.y, size.x * place.zoom, size.y * place.zoom };
}

static bool lay_out(SpGameView *self, Layout *layout)
{
    const SpPlaytest *playtest = self->context->playtest;
    const SpScene *scene = sp_playtest_scene(playtest);
    SpBox frame = { 0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                    gtk_widget_get_height(GTK_WIDGET(self)) };
    SpProperties usual;

    if (scene == NULL || scene->width <= 0 || scene->height <= 0 || frame.width <= 0 ||
        frame.height <= 0)
        return false;
    *layout = (Layout){ scene, sp_playtest_world(playtest), .overlays = self->overlays };
    if (sp_object_key_is_set(sp_playtest_watched(playtest)))
        layout->watched = sp_object_key_find(layout->world, sp_playtest_watched(playtest));
    if (sp_playtest_takes_turns(playtest)) {
        lay_out_board(layout, sp_playtest_show(playtest), frame);
        return true;
    }
    if (self->overlays & SP_SHOW_RANGE) {
        sp_table_fill_defaults(sp_property_table(), &usual);
        layout->range_margin =
            (layout->watched ? &layout->watched->properties : &usual)->range_margin;
        layout->border =
            CLAMP(layout->range_margin, 0, 2.0 * scene->width) + RANGE_PADDING * scene->width;
    }

    SpPoint size = { scene->width + 2 * layout->border, scene->height + 2 * layout->border };
    SpBox whole = sp_pixels_fit(size, frame);
    layout->scale = whole.width / size.x;
    layout->picture = sp_box_grown(whole, -round(layout->border * layout->scale));
    return true;
}

static SpViewport viewport_of(SpGameView *self, const Layout *layout, const SpScreen *screen)
{
    return (SpViewport){
        .zoom = layout->scale,
        .scroll = { (screen->origin.x - screen->area.x) * layout->scale - layout->picture.left,
                    (screen->origin.y - screen->area.y) * layout->scale - layout->picture.top },
        .size = { gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)) },
    };
}

static SpBox view_of(const SpScreen *screen)
{
    return (SpBox){ screen->origin.x, screen->origin.y, screen->area.width, screen->area.height };
}

/* The part of the level that belongs to a screen: its view, and the border where no other is. */
static SpBox reach_of(const Layout *layout, guint index)
{
    SpBox reach = sp_box_grown(view_of(&layout->scene->screens[index]), layout->border);

    if (index > 0) {
        reach.top += layout->border;
        reach.height -= layout->border;
    }
    if (index + 1 < layout->scene->screen_count)
        reach.height -= layout->border;
    return reach;
}

bool sp_game_view_to_picture(SpGameView *self, SpPoint point, SpPoint *position)
{
    Layout layout;

    if (!lay_out(self, &layout))
        return false;
    *position = (SpPoint){ (point.x - layout.picture.left) / layout.scale,
                           (point.y - layout.picture.top) / layout.scale };
    return true;
}

bool sp_game_view_locate(SpGameView *self, SpPoint point, SpPoint *position)
{
    Layout layout;

    if (!lay_out(self, &layout))
        return false;
    for (guint i = 0; i < layout.scene->screen_count; i++) {
        SpViewport viewport = viewport_of(self, &layout, &layout.scene->screens[i]);

        *position = sp_viewport_to_level(&viewport, point);
        if (sp_box_contains(reach_of(&layout, i), *position))
            return true;
    }
    return false;
}

static void outline_object(SpOverlay *overlay, const Layout *layout, const SpObject *object,
                           SpBox view)
{
    const SpProperties *properties = &object->properties;
    SpGameOverlays shown = layout->overlays;
    SpPoint unit = sp_properties_unit(properties, layout->world->stage->level);
    SpBox bounds = sp_object_pixel_bounds(layout->world, object);

    if (shown & SP_SHOW_RANGE && !sp_box_overlaps(bounds, view)) {
        if (sp_box_overlaps(bounds, overlay->visible))
            sp_overlay_add_outline(overlay, SP_FIGURE_LINE,
                                   sp_object_is_active(object) ? ACTIVE_COLOR : INACTIVE_COLOR,
                                   bounds);
        return;
    }
    if (!sp_object_is_reachable(object))
        return;
    if (shown & SP_SHOW_BOXES)
        sp_outline_box(overlay, properties, bounds);
    if (shown & SP_SHOW_AREAS)
        sp_outline_areas(overlay, properties, sp_animation_frame(object),
                         (SpPoint){ properties->x * unit.x, properties->y * unit.y }, true);
}

static void draw_over_screen(SpGameView *self, cairo_t *cairo, const Layout *layout, guint index)
{
    const SpScreen *screen = &layout->scene->screens[index];
    SpViewport viewport = viewport_of(self, layout, screen);
    g_autoptr(GArray) figures = g_array_new(FALSE, FALSE, sizeof(SpFigure));
    SpOverlay overlay = { .figures = figures, .visible = reach_of(layout, index) };
    SpBox clip = sp_viewport_to_screen(&viewport, overlay.visible);

    for (const SpObject *object = layout->world->oldest; object != NULL && self->overlays != 0;
         object = object->younger) {
        if (sp_object_is_in_level(object) && !object->is_camera)
            outline_object(&overlay, layout, object, view_of(screen));
    }
    if (layout->overlays & SP_SHOW_RANGE)
        sp_outline_range(&overlay, view_of(screen), layout->range_margin);

    cairo_save(cairo);
    cairo_rectangle(cairo, clip.left, clip.top, clip.width, clip.height);
    cairo_clip(cairo);
    if (index > 0) {
        SpBox part = sp_viewport_to_screen(&viewport, view_of(screen));

        cairo_set_source_rgb(cairo, 0, 0, 0);
        cairo_rectangle(cairo, part.left, round(part.top), part.width, 1);
        cairo_fill(cairo);
    }
    for (guint i = 0; i < figures->len; i++)
        sp_figure_draw(GTK_WIDGET(self), &viewport, cairo, &g_array_index(figures, SpFigure, i));
    if (layout->watched != NULL && sp_object_is_in_level(layout->watched)) {
        SpBox box = sp_viewport_to_screen(&viewport,
                                          sp_object_pixel_bounds(layout->world, layout->watched));

        if (sp_box_overlaps(sp_box_grown(box, 2), clip))
            sp_pixels_draw_mark(cairo, sp_box_grown(box, 2), SP_MARK_BLUE, 0.12);
    }
    cairo_restore(cairo);
}

/* A turn level's picture is as large as the widget. */
static void paint(SpGameView *self, const SpScene *scene, SpBoardShow *show)
{
    int width = show ? gtk_widget_get_width(GTK_WIDGET(self)) : scene->width;
    int height = show ? gtk_widget_get_height(GTK_WIDGET(self)) : scene->height;

    if (!self->surface || self->surface->width != width || self->surface->height != height) {
        g_clear_pointer(&self->surface, sp_surface_free);
        self->surface = sp_surface_new(width, height);
    } else if (self->painted) {
        return;
    }
    if (show)
        sp_paint_board_scene(self->surface, self->context->images,
                             sp_board_show_scene(show, width, height, NULL));
    else
        sp_paint_scene(self->surface, self->context->images, scene);
    self->painted = true;
}

/* GTK 4.8 smooths a scaled texture, so this goes through cairo. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SpGameView *self = SP_GAME_VIEW(widget);
    Layout layout;

    if (!lay_out(self, &layout))
        return;

    SpBoardShow *show = sp_playtest_show(self->context->playtest);
    paint(self, layout.scene, show);

    SpBox picture =
        show ? (SpBox){ 0, 0, self->surface->width, self->surface->height } : layout.picture;
    SpBox drawn = sp_box_grown(picture, ceil(layout.border * layout.scale));
    cairo_t *cairo = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((float)drawn.left, (float)drawn.top, (float)drawn.width,
                                      (float)drawn.height));
    sp_pixels_draw(cairo, self->surface, sp_pixels_whole(self->surface), picture);
    for (guint i = 0; i < layout.scene->screen_count; i++)
        draw_over_screen(self, cairo, &layout, i);
    cairo_destroy(cairo);
}

static void repaint(SpGameView *self)
{
    self->painted = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_play(const SpPlayChange *change, void *self)
{
    if (change->kind == SP_PLAY_STARTED || change->kind == SP_PLAY_WORLD ||
        change->kind == SP_PLAY_PICTURE || change->kind == SP_PLAY_WATCHED)
        repaint(self);
}

void sp_game_view_follow(SpGameView *self, SpContext *context)
{
    self->context = context;
    sp_context_follow_play(context, follow_play, self);
    sp_context_follow_images(context, G_CALLBACK(repaint), self);
}

SpGameOverlays sp_game_view_overlays(SpGameView *self)
{
    return self->overlays;
}

void sp_game_view_set_overlays(SpGameView *self, SpGameOverlays overlays)
{
    self->overlays = overlays;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SP_GAME_VIEW(object)->surface, sp_surface_free);
    G_OBJECT_CLASS(sp_game_view_parent_class)->finalize(object);
}

static void sp_game_view_class_init(SpGameViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sp_game_view_init(SpGameView *self)
{
}
