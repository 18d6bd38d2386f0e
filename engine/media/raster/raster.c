#include "media/raster/raster.h"

#include "media/raster/pixel_rows.h"
#include "scene/bounds.h"

#include <math.h>

SpPoint sp_raster_locate(const SpPainter *painter, SpPoint position)
{
    double size = sp_raster_pixel_size(painter);

    return (SpPoint){ floor((sp_snap(position.x) - painter->origin.x) / size),
                      floor((sp_snap(position.y) - painter->origin.y) / size) };
}

SpBox sp_raster_view(const SpPainter *painter)
{
    double size = sp_raster_pixel_size(painter);
    SpRectangle clip = painter->clip;

    return (SpBox){ painter->origin.x + clip.x * size, painter->origin.y + clip.y * size,
                    clip.width * size, clip.height * size };
}

SpBox sp_raster_cover(const SpPainter *painter, SpBox box)
{
    SpPoint start = { sp_snap(box.left), sp_snap(box.top) };
    SpPoint first = sp_raster_locate(painter, start);
    SpPoint end = sp_raster_locate(painter, (SpPoint){ start.x + box.width, start.y + box.height });

    if (!(box.width > 0 && box.height > 0))
        return (SpBox){ 0 };
    return (SpBox){ first.x, first.y, fmax(end.x - first.x, 1), fmax(end.y - first.y, 1) };
}

SpRectangle sp_raster_clip(const SpPainter *painter, SpBox box)
{
    SpRectangle clip = painter->clip;

    if (!sp_box_overlaps(box, (SpBox){ clip.x, clip.y, clip.width, clip.height }))
        return (SpRectangle){ 0 };

    int left = (int)fmax(floor(box.left), clip.x);
    int top = (int)fmax(floor(box.top), clip.y);
    int right = (int)fmin(ceil(sp_box_right(box)), (double)clip.x + clip.width);
    int bottom = (int)fmin(ceil(sp_box_bottom(box)), (double)clip.y + clip.height);
    return (SpRectangle){ left, top, right - left, bottom - top };
}

void sp_raster_fill(const SpPainter *painter, SpBox box, uint32_t pixel)
{
    SpRectangle area = sp_raster_clip(painter, box);

    for (int y = area.y; y < area.y + area.height; y++)
        sp_pixel_row_fill(sp_surface_row(painter->surface, y) + area.x, area.width, pixel);
}

void sp_raster_blit(const SpPainter *painter, const SpTexture *texture, int x, int y, uint32_t tint)
{
    SpRectangle clip = painter->clip;
    int first = MAX(clip.x - x, 0);
    int count = MIN(clip.x + clip.width - x, texture->width) - first;
    int first_row = MAX(clip.y - y, 0);
    int end_row = MIN(clip.y + clip.height - y, texture->height);
    SpTexture from = *texture; /* copies, which writing a pixel cannot alter */
    SpSurface onto = *painter->surface;

    for (int row = first_row; row < end_row && count > 0; row++) {
        const uint32_t *source = from.corner + row * from.down + first * from.across;
        uint32_t *target = sp_surface_row(&onto, y + row) + (x + first);

        if (tint == SP_WHITE && from.across == 1) {
            sp_pixel_row_blend(target, source, count);
        } else if (tint == SP_WHITE) {
            /* A loop of its own, from which the compiler drops the tinting. */
            for (int column = 0; column < count; column++)
                sp_pixel_blend(&target[column], source[column * from.across], SP_WHITE);
        } else {
            for (int column = 0; column < count; column++)
                sp_pixel_blend(&target[column], source[column * from.across], tint);
        }
    }
}

void sp_raster_placeholder(const SpPainter *painter, SpBox box, uint32_t tint)
{
    SpTexture chequer = sp_texture_placeholder();
    double columns[] = { box.left, box.left + ceil(box.width / 2), sp_box_right(box) };
    double rows[] = { box.top, box.top + ceil(box.height / 2), sp_box_bottom(box) };

    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 2; x++) {
            SpBox quarter = { columns[x], rows[y], columns[x + 1] - columns[x],
                              rows[y + 1] - rows[y] };
            sp_raster_fill(painter, quarter, sp_pixel_tint(sp_texture_pixel(&chequer, x, y), tint));
        }
    }
}
