/* One frame of the canvas. Everything goes onto one easel, and so into one cairo node: a second
 * would cost as much again under GL. */
#include "ui/canvas/canvas_private.h"

#include "playtest/live_view.h"
#include "tools/objects/selection_marks.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/pixels.h"
#include "world/view/cameras.h"
#include "zones/places.h"

#include <math.h>

#define MIN_GRID_SPACING 6 /* screen pixels; closer lines would hide the level */
#define SHADOW_WIDTH 6
#define EDGE_SLACK 2 /* screen pixels by which shrinking may round the level's edge inwards */

static void trace(cairo_t *cairo, SpBox box)
{
    cairo_rectangle(cairo, box.left, box.top, box.width, box.height);
}

/* An opaque background hides all that would be under it. */
static void draw_desk(SpCanvas *self, const SpEasel *easel, SpBox level)
{
    const SpViewport *viewport = &self->viewport;
    const SpFile *file = sp_level_view_file(self->view);
    SpBox screen = { 0, 0, viewport->size.x, viewport->size.y };
    cairo_t *cairo = easel->cairo;
    bool is_opaque = file->level->settings.background >> 24 == 0xff;

    if (is_opaque && level.left < 0 && level.top < 0 &&
        sp_box_right(level) > screen.width + EDGE_SLACK &&
        sp_box_bottom(level) > screen.height + EDGE_SLACK)
        return;
    sp_desk_fill(cairo, screen, sp_desk_color(1));
    if (!sp_toolbox_options(self->context->toolbox).hide_neighbours)
        sp_neighbours_draw(self->neighbours, cairo, viewport, file);
    cairo_set_line_width(cairo, 1);
    for (int distance = 0; distance < SHADOW_WIDTH; distance++) {
        cairo_set_source_rgba(cairo, 0, 0, 0, 0.22 / (1 + distance * distance));
        trace(cairo, sp_box_grown(level, distance + 0.5));
        cairo_stroke(cairo);
    }
    if (!is_opaque)
        sp_pixels_draw_checkers(cairo, level);
}

static void draw_grid(SpCanvas *self, const SpEasel *easel, SpBox level)
{
    const GdkRGBA grey = { 0.42F, 0.42F, 0.46F, 0.26F }; /* it shows on dark and light art */
    const SpViewport *viewport = &self->viewport;
    const SpLevelSettings *settings = &sp_level_view_file(self->view)->level->settings;
    SpPoint cell = { (double)settings->tile_width * viewport->zoom,
                     (double)settings->tile_height * viewport->zoom };

    if (MIN(cell.x, cell.y) < MIN_GRID_SPACING)
        return;

    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(double));
    for (int column = (int)((level.left + viewport->scroll.x) / cell.x) + 1;; column++) {
        double x = round(column * cell.x) - viewport->scroll.x;

        if (x >= sp_box_right(level))
            break;
        g_array_append_val(columns, x);
    }
    sp_easel_pause_cairo(easel);
    sp_easel_fill_columns(easel, columns, level, grey);
    for (int row = (int)((level.top + viewport->scroll.y) / cell.y) + 1;; row++) {
        double y = round(row * cell.y) - viewport->scroll.y;

        if (y >= sp_box_bottom(level))
            break;
        sp_easel_fill(easel, (SpBox){ level.left, y, level.width, 1 }, grey);
    }
    sp_easel_resume_cairo(easel);
}

/* On a clear surface that covers a box of the level. */
static SpPainter new_painter(SpCanvas *self, SpBox box)
{
    int shrink = sp_chunks_shrink(self->viewport.zoom);
    double step = ldexp(1, shrink);
    SpPainter painter =
        sp_painter_make(sp_surface_new((int)(box.width / step) + 2, (int)(box.height / step) + 2),
                        self->context->images);

    painter.shrink = shrink;
    painter.origin = (SpPoint){ floor(box.left / step) * step, floor(box.top / step) * step };
    return painter;
}

/* Where nothing needs scaling, it paints on the easel itself. */
SpPainter sp_canvas_begin_pixels(SpCanvas *canvas, const SpEasel *easel, SpBox box)
{
    const SpViewport *viewport = &canvas->viewport;
    int shrink = sp_chunks_shrink(viewport->zoom);

    if (easel->scale != 1 || ldexp(viewport->zoom, shrink) != 1)
        return new_painter(canvas, box);

    SpPainter painter = sp_painter_make((SpSurface *)&easel->surface, canvas->context->images);
    painter.shrink = shrink;
    painter.origin = sp_viewport_to_level(viewport, (SpPoint){ 0, 0 });
    sp_easel_pause_cairo(easel);
    return painter;
}

/* In screen pixels. */
static SpBox covered_by(SpCanvas *self, const SpPainter *painter)
{
    SpBox covered = { painter->origin.x, painter->origin.y,
                      ldexp(painter->surface->width, painter->shrink),
                      ldexp(painter->surface->height, painter->shrink) };

    return sp_viewport_to_screen(&self->viewport, covered);
}

void sp_canvas_end_pixels(SpCanvas *canvas, const SpEasel *easel, SpPainter *painter)
{
    if (painter->surface == &easel->surface) {
        sp_easel_resume_cairo(easel);
        return;
    }
    sp_pixels_draw(easel->cairo, painter->surface, sp_pixels_whole(painter->surface),
                   covered_by(canvas, painter));
    g_clear_pointer(&painter->surface, sp_surface_free);
}

static void draw_ghosts(SpCanvas *self, const SpEasel *easel, const GArray *ghosts)
{
    if (ghosts->len == 0)
        return;

    SpPainter painter = sp_canvas_begin_pixels(self, easel, sp_viewport_visible(&self->viewport));
    for (guint i = 0; i < ghosts->len; i++)
        sp_paint_command(&painter, &g_array_index(ghosts, SpDrawCommand, i));
    sp_canvas_end_pixels(self, easel, &painter);
}

/* Where scripts have changed tiles, a patch stands in for the chunks, which stay as they are. */
static void draw_level(SpCanvas *self, const SpEasel *easel, const SpWorld *world)
{
    cairo_t *cairo = easel->cairo;
    SpBox visible = sp_viewport_visible(&self->viewport);
    SpBox changed;

    sp_chunks_set_bare(self->chunks, world != NULL);
    if (world == NULL || !sp_live_changed_tiles(world, visible, &changed)) {
        sp_chunks_draw(self->chunks, cairo, &self->viewport);
        return;
    }

    g_autoptr(GArray) tiles = sp_live_tiles(world);
    SpPainter patch = new_painter(self, sp_box_intersection(changed, visible));
    cairo_save(cairo);
    trace(cairo, (SpBox){ 0, 0, self->viewport.size.x, self->viewport.size.y });
    trace(cairo, covered_by(self, &patch));
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cairo);
    sp_chunks_draw(self->chunks, cairo, &self->viewport);
    cairo_restore(cairo);
    sp_chunks_paint_with(self->chunks, &patch, tiles);
    sp_canvas_end_pixels(self, easel, &patch);
}

static void hand_over_screens(SpToolbox *toolbox, const SpWorld *world)
{
    SpLiveScreens screens = { .count = world != NULL && world->board == NULL
                                           ? sp_screen_count(world)
                                           : 0 };

    for (guint i = 0; i < screens.count; i++)
        screens.views[i] = sp_screen_view(world, i);
    sp_toolbox_set_screens(toolbox, screens);
}

static void draw_mark(SpCanvas *self, const SpEasel *easel, const SpMark *mark)
{
    SpBox box = sp_desk_on_screen(&self->viewport, mark->box);

    switch (mark->kind) {
    case SP_MARK_SELECTED:
        sp_easel_mark_selected(easel, box);
        break;
    case SP_MARK_HOVERED:
        sp_easel_mark(easel, sp_box_grown(box, 1), (GdkRGBA){ 1, 1, 1, 0.7F }, 0.1);
        break;
    case SP_MARK_RUBBER_BAND:
        sp_easel_mark(easel, box, SP_MARK_BLUE, 0.2);
        break;
    case SP_MARK_CELLS:
        sp_easel_mark(easel, box, (GdkRGBA){ 1, 1, 1, 0.9F }, 0.06);
        break;
    case SP_MARK_ERASE:
        sp_easel_mark(easel, box, (GdkRGBA){ 1, 0.42F, 0.38F, 1 }, 0.3);
        break;
    case SP_MARK_SOLID:
        sp_easel_fill(easel, box, sp_collision_color(SP_TILE_SOLID));
        break;
    case SP_MARK_ONE_WAY:
        sp_easel_fill(easel, box, sp_collision_color(SP_TILE_PLATFORM));
        break;
    case SP_MARK_SLOPE:
        sp_easel_fill(easel, box, sp_collision_color(SP_TILE_SLOPE));
        break;
    case SP_MARK_REFUSED:
        sp_easel_mark(easel, box, (GdkRGBA){ 0.7F, 0.7F, 0.7F, 0.8F }, 0.3);
        break;
    }
}

static void draw_tools(SpCanvas *canvas, const SpEasel *easel)
{
    const SpViewport *viewport = &canvas->viewport;

    hand_over_screens(canvas->context->toolbox, sp_canvas_live_world(canvas));
    sp_toolbox_set_zoom(canvas->context->toolbox, viewport->zoom);
    const SpOverlay *overlay =
        sp_toolbox_overlay(canvas->context->toolbox, sp_viewport_visible(viewport));
    const SpSelectionSurvey *crowd = sp_selection_crowd(canvas->view);

    draw_ghosts(canvas, easel, overlay->ghosts);
    sp_easel_pause_cairo(easel);
    if (crowd != NULL)
        sp_easel_mark_crowd(easel, viewport, crowd->upright, crowd->buckets);
    for (guint i = 0; i < overlay->marks->len; i++)
        draw_mark(canvas, easel, &g_array_index(overlay->marks, SpMark, i));
    sp_easel_resume_cairo(easel);
    for (guint i = 0; i < overlay->figures->len; i++)
        sp_canvas_draw_figure(canvas, easel->cairo, &g_array_index(overlay->figures, SpFigure, i));
}

void sp_canvas_draw(SpCanvas *canvas, const SpEasel *easel)
{
    const SpViewport *viewport = &canvas->viewport;
    SpBox level =
        sp_desk_on_screen(viewport, (SpBox){ 0, 0, viewport->level.x, viewport->level.y });

    draw_desk(canvas, easel, level);
    sp_chunks_set_preview(canvas->chunks,
                          sp_layer_preview_make(canvas->view,
                                                sp_toolbox_options(canvas->context->toolbox),
                                                canvas->center));
    draw_level(canvas, easel, sp_canvas_live_world(canvas));
    sp_chunks_look_ahead(canvas->chunks, viewport, sp_canvas_zoom_anchor(canvas));
    if (canvas->grid_shown)
        draw_grid(canvas, easel, level);
    sp_canvas_draw_run(canvas, easel);
    if (sp_canvas_has_tools(canvas))
        draw_tools(canvas, easel);
    sp_canvas_draw_fate(canvas, easel->cairo);
}
