/* Text, in a bitmap font or in the dots of the built-in one. */
#include "media/raster/raster.h"

#include "media/raster/pixel.h"
#include "scene/bounds.h"
#include "scene/text_layout.h"

#include <math.h>

static void paint_dots(const SpPainter *painter, const SpGlyph *glyph, SpPoint corner, double scale,
                       SpColor color)
{
    /* Dots that share a pixel each add their share of ink to it. */
    double side = fmin(scale / sp_raster_pixel_size(painter), 1);
    uint32_t share = (uint32_t)ceil(255 * fmin(1, 2 * side * side));
    uint32_t pixel = sp_pixel_scale(sp_pixel_of_color(color), share);

    for (int row = 0; row < SP_FONT_LINE_HEIGHT; row++) {
        for (int column = 0; glyph->rows[row] >> column != 0; column++) {
            SpBox dot = { corner.x + column * scale, corner.y + row * scale, scale, scale };
            if (glyph->rows[row] >> column & 1)
                sp_raster_fill(painter, sp_raster_cover(painter, dot), pixel);
        }
    }
}

/* Shrinking would blend the background into the letters, so this reads the full-size image. */
static void paint_without_background(const SpPainter *painter, const SpTexture *texture,
                                     SpBox target, uint32_t background, uint32_t tint)
{
    SpBox cover = sp_raster_cover(painter, target);
    SpRectangle area = sp_raster_clip(painter, cover);

    for (int y = area.y; y < area.y + area.height; y++) {
        int row = (int)((y + 0.5 - cover.top) * texture->height / cover.height);
        for (int x = area.x; x < area.x + area.width; x++) {
            int column = (int)((x + 0.5 - cover.left) * texture->width / cover.width);
            uint32_t pixel = sp_texture_pixel(texture, CLAMP(column, 0, texture->width - 1),
                                              CLAMP(row, 0, texture->height - 1));
            if (pixel != background)
                sp_pixel_blend(&sp_surface_row(painter->surface, y)[x], pixel, tint);
        }
    }
}

static void paint_picture(const SpPainter *painter, const SpFont *font, SpRectangle source,
                          SpBox target, SpColor color)
{
    const SpSurface *image =
        font->transparent >> 24 != 0 ? sp_images_get(painter->images, font->image, NULL) : NULL;
    SpTexture texture;

    if (image != NULL && sp_images_get_part(painter->images, image, source, 0, &texture)) {
        paint_without_background(painter, &texture, target, sp_pixel_of_color(font->transparent),
                                 sp_pixel_of_color(color));
        return;
    }
    SpDrawCommand sprite = {
        .kind = SP_DRAW_SPRITE,
        .color = color,
        .sprite = { font->image, source, target, .scale_x = 1, .scale_y = 1 },
    };
    sp_raster_sprite(painter, &sprite);
}

static void paint_line(const SpPainter *painter, const SpDrawCommand *command, SpTextLine line,
                       SpPoint pen)
{
    const SpFont *font = command->text.font;
    double scale = MAX(command->text.scale, 1);
    SpBox view = sp_raster_view(painter);
    SpLetter letter;

    while (line.start < line.end && sp_text_next_letter(font, &line.start, &letter)) {
        SpBox box = { pen.x + letter.box.left * scale, pen.y + letter.box.top * scale,
                      letter.box.width * scale, letter.box.height * scale };

        pen.x += letter.advance * scale;
        if (box.width == 0 || box.height == 0 || !sp_box_overlaps(box, view))
            continue;
        if (letter.picture != NULL)
            paint_picture(painter, font, letter.picture->source, box, command->color);
        else
            paint_dots(painter, &letter.dots, (SpPoint){ box.left, box.top }, scale,
                       command->color);
    }
}

static void paint_text(const SpPainter *painter, const SpDrawCommand *command)
{
    const SpDrawText *text = &command->text;
    double scale = MAX(text->scale, 1);
    double overhang = text->font != NULL ? SP_LARGEST_GLYPH * scale : 0;
    double bottom = sp_box_bottom(sp_raster_view(painter)) + overhang;
    SpPoint pen = { 0, sp_snap(command->position.y) };
    const char *rest = text->text;
    SpTextLine line;

    while (pen.y < bottom && sp_text_next_line(text->font, text->wrap_width, &rest, &line)) {
        pen.x = sp_snap(command->position.x) + sp_font_line_start(line.width, text->align) * scale;
        paint_line(painter, command, line, pen);
        pen.y += sp_text_line_height(text->font) * scale;
    }
}

void sp_raster_text(const SpPainter *painter, const SpDrawCommand *command)
{
    if (command->text.shadow >> 24 != 0) {
        SpDrawCommand shadow = *command;
        shadow.color = command->text.shadow;
        shadow.position.x += MAX(command->text.scale, 1);
        shadow.position.y += MAX(command->text.scale, 1);
        paint_text(painter, &shadow);
    }
    paint_text(painter, command);
}
