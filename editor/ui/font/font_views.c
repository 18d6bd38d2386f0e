#include "ui/font/font_views.h"

#include "base/words.h"
#include "media/paint.h"
#include "ui/widgets/pixels.h"

#define BACKGROUND 0xff5a6780U /* both black and white show on it */
#define SAMPLE_MARGIN 4
#define SAMPLE_LINES 3
#define LARGEST_SAMPLE_ZOOM 4
#define LABEL_HEIGHT 11
#define SMALLEST_LABELLED 32 /* screen pixels */

void sp_font_draw_sample(cairo_t *cairo, SpImages *images, const SpFont *font, const char *text,
                         int width, int height)
{
    int needed = SAMPLE_LINES * (int)font->line_height + 2 * SAMPLE_MARGIN;
    int zoom = CLAMP(height / needed, 1, LARGEST_SAMPLE_ZOOM);
    g_autoptr(SpSurface) surface = sp_surface_new(width / zoom + 1, height / zoom + 1);
    SpPainter painter = sp_painter_make(surface, images);
    SpDrawCommand command = {
        .kind = SP_DRAW_TEXT,
        .color = SP_WHITE,
        .position = { SAMPLE_MARGIN, SAMPLE_MARGIN },
        .text = { text, .font = font, .wrap_width = surface->width - 2 * SAMPLE_MARGIN },
    };

    sp_surface_clear(surface, BACKGROUND);
    sp_paint_command(&painter, &command);
    sp_pixels_draw(cairo, surface, sp_pixels_whole(surface),
                   (SpBox){ 0, 0, surface->width * zoom, surface->height * zoom });
}

static SpBox box_of(SpRectangle rectangle)
{
    return (SpBox){ rectangle.x, rectangle.y, rectangle.width, rectangle.height };
}

/* In the cell's top right corner, which glyphs most often leave free. */
static void draw_label(cairo_t *cairo, PangoLayout *layout, gunichar character, SpBox box)
{
    char text[6];
    int width = 0;
    int height = 0;

    pango_layout_set_text(layout, text, g_unichar_to_utf8(character, text));
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_set_source_rgba(cairo, 0.08, 0.08, 0.1, 0.75);
    cairo_rectangle(cairo, sp_box_right(box) - width - 2, box.top, width + 2, LABEL_HEIGHT + 1);
    cairo_fill(cairo);
    cairo_set_source_rgb(cairo, 0.6, 0.85, 1);
    cairo_move_to(cairo, sp_box_right(box) - width - 1, box.top + (LABEL_HEIGHT - height) / 2.0);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

static void draw_width(cairo_t *cairo, SpSheetView *view, const SpFontGlyph *glyph)
{
    SpBox source = box_of(glyph->source);
    SpBox bar = sp_sheet_view_to_screen(
        view, (SpBox){ source.left - glyph->offset.x, sp_box_bottom(source), glyph->width, 0 });

    gdk_cairo_set_source_rgba(cairo, &SP_MARK_BLUE);
    cairo_rectangle(cairo, bar.left + 1, bar.top - 3, MAX(bar.width - 2, 0), 2);
    cairo_fill(cairo);
}

static PangoLayout *new_label_layout(SpSheetView *view)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(view), NULL);
    g_autoptr(PangoFontDescription) description = pango_font_description_new();

    pango_font_description_set_absolute_size(description, (LABEL_HEIGHT - 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    return layout;
}

/* Letters are mostly white, and would be lost on checkers. Only what is in sight is copied. */
static void draw_image(cairo_t *cairo, SpSheetView *view, const SpSurface *image)
{
    SpBox sight = sp_sheet_view_in_sight(view);
    int left = (int)CLAMP(sight.left, 0, image->width);
    int top = (int)CLAMP(sight.top, 0, image->height);
    SpRectangle part = { left, top, (int)MIN(sp_box_right(sight) + 1, image->width) - left,
                         (int)MIN(sp_box_bottom(sight) + 1, image->height) - top };
    SpBox target = sp_sheet_view_to_screen(view, box_of(part));

    if (part.width <= 0 || part.height <= 0)
        return;
    cairo_set_source_rgb(cairo, (BACKGROUND >> 16 & 0xff) / 255.0, (BACKGROUND >> 8 & 0xff) / 255.0,
                         (BACKGROUND & 0xff) / 255.0);
    cairo_rectangle(cairo, target.left, target.top, target.width, target.height);
    cairo_fill(cairo);
    sp_pixels_draw(cairo, image, part, target);
}

void sp_font_draw_sheet(cairo_t *cairo, SpSheetView *view, const SpSurface *image,
                        const SpFont *font)
{
    g_autoptr(PangoLayout) layout = new_label_layout(view);
    SpBox sight = sp_sheet_view_in_sight(view);
    GHashTableIter glyphs;
    void *character = NULL;
    void *value = NULL;

    if (image == NULL)
        return;
    draw_image(cairo, view, image);
    g_hash_table_iter_init(&glyphs, font->glyphs);
    while (g_hash_table_iter_next(&glyphs, &character, &value)) {
        const SpFontGlyph *glyph = value;
        if (glyph->source.width == 0 || !sp_box_overlaps(box_of(glyph->source), sight))
            continue;

        SpBox box = sp_sheet_view_to_screen(view, box_of(glyph->source));
        sp_sheet_view_draw_grid(view, cairo, box_of(glyph->source), 0, 1, 1);
        if (glyph->width != glyph->source.width)
            draw_width(cairo, view, glyph);
        if (MIN(box.width, box.height) >= SMALLEST_LABELLED)
            draw_label(cairo, layout, GPOINTER_TO_UINT(character), box);
    }
}

char *sp_font_describe_place(const SpFont *font, SpPoint pixel)
{
    GHashTableIter glyphs;
    void *key = NULL;
    void *value = NULL;

    g_hash_table_iter_init(&glyphs, font->glyphs);
    while (g_hash_table_iter_next(&glyphs, &key, &value)) {
        const SpFontGlyph *glyph = value;
        SpBox box = box_of(glyph->source);
        char text[7] = "";

        if (pixel.x < box.left || pixel.x >= sp_box_right(box) || pixel.y < box.top ||
            pixel.y >= sp_box_bottom(box))
            continue;
        g_unichar_to_utf8(GPOINTER_TO_UINT(key), text);
        return g_strdup_printf(_("%s (U+%04X), %d wide"), text, GPOINTER_TO_UINT(key),
                               glyph->width);
    }
    return NULL;
}
