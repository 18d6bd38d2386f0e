#include "ui/tileset/shapes.h"

#include "model/tiles/tile_geometry.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define BADGE_HEIGHT 13

void sp_draw_tile(cairo_t *cairo, SpImages *images, const SpTileset *tileset, guint number,
                  SpBox box)
{
    const char *path;
    SpRectangle source;

    if (!sp_tileset_still_picture(tileset, number, &path, &source))
        return;
    const SpSurface *image = sp_images_get(images, path, NULL);
    if (image != NULL)
        sp_pixels_draw_fitted(cairo, image, source, box);
}

GdkRGBA sp_collision_color(SpTileCollision collision)
{
    if (collision == SP_TILE_SOLID)
        return (GdkRGBA){ 1, 0.25F, 0.3F, 0.5F };
    return collision == SP_TILE_PLATFORM ? (GdkRGBA){ 1, 0.82F, 0.1F, 0.75F }
                                         : (GdkRGBA){ 0.75F, 0.3F, 1, 0.55F };
}

static void trace_slope(cairo_t *cairo, const int *heights, int count, int top, SpBox box)
{
    cairo_move_to(cairo, box.left, sp_box_bottom(box));
    for (int column = 0; column < count; column++) {
        double y = sp_box_bottom(box) - round(box.height * heights[column] / top);

        cairo_line_to(cairo, box.left + round(box.width * column / count), y);
        cairo_line_to(cairo, box.left + round(box.width * (column + 1) / count), y);
    }
    cairo_line_to(cairo, sp_box_right(box), sp_box_bottom(box));
    cairo_close_path(cairo);
}

void sp_draw_collision(cairo_t *cairo, SpTileCollision collision, const int *heights, int count,
                       int top, SpBox box)
{
    GdkRGBA color = sp_collision_color(collision);

    if (collision == SP_TILE_OPEN)
        return;
    box = (SpBox){ box.left + 0.5, box.top + 0.5, box.width - 2, box.height - 2 };
    if (collision == SP_TILE_SLOPE)
        trace_slope(cairo, heights, count, top, box);
    else
        cairo_rectangle(cairo, box.left, box.top, box.width,
                        collision == SP_TILE_SOLID ? box.height : round(box.height / 4));
    gdk_cairo_set_source_rgba(cairo, &color);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgb(cairo, color.red, color.green, color.blue);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

/* In shares of the tile. Sides alone are wedges, corners alone are quarters, and both are ninths.
 */
static void trace_spot(cairo_t *cairo, SpTerrainKind kind, SpTerrainSpot spot)
{
    int dx;
    int dy;

    sp_terrain_spot_direction(spot, &dx, &dy);
    if (kind == SP_TERRAIN_CORNERS && spot != SP_SPOT_CENTER) {
        cairo_rectangle(cairo, (dx + 1) / 4.0, (dy + 1) / 4.0, 0.5, 0.5);
    } else if (kind == SP_TERRAIN_EDGES && spot != SP_SPOT_CENTER) {
        cairo_move_to(cairo, 0.5 + (dx + dy) / 2.0, 0.5 + (dy + dx) / 2.0);
        cairo_line_to(cairo, 0.5 + (dx - dy) / 2.0, 0.5 + (dy - dx) / 2.0);
        cairo_line_to(cairo, 0.5 + (dx - dy) / 6.0, 0.5 + (dy - dx) / 6.0);
        cairo_line_to(cairo, 0.5 + (dx + dy) / 6.0, 0.5 + (dy + dx) / 6.0);
        cairo_close_path(cairo);
    } else {
        cairo_rectangle(cairo, (dx + 1) / 3.0, (dy + 1) / 3.0, 1 / 3.0, 1 / 3.0);
    }
}

void sp_draw_spot(cairo_t *cairo, SpTerrainKind kind, SpTerrainSpot spot, SpColor color,
                  double opacity, SpBox box)
{
    cairo_save(cairo);
    cairo_translate(cairo, box.left, box.top);
    cairo_scale(cairo, box.width, box.height);
    trace_spot(cairo, kind, spot);
    cairo_restore(cairo);
    cairo_set_source_rgba(cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, opacity);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgba(cairo, 0, 0, 0, opacity / 2);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

void sp_draw_badge(cairo_t *cairo, const char *text, SpBox box)
{
    cairo_text_extents_t extents;

    cairo_set_font_size(cairo, BADGE_HEIGHT - 2);
    cairo_text_extents(cairo, text, &extents);
    if (extents.x_advance + 4 > box.width || BADGE_HEIGHT > box.height)
        return;
    cairo_set_source_rgba(cairo, 0.08, 0.08, 0.1, 0.8);
    cairo_rectangle(cairo, box.left, sp_box_bottom(box) - BADGE_HEIGHT, extents.x_advance + 4,
                    BADGE_HEIGHT);
    cairo_fill(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_move_to(cairo, box.left + 2, sp_box_bottom(box) - 3);
    cairo_show_text(cairo, text);
    cairo_new_path(cairo);
}
