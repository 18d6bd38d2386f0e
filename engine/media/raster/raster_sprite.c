/* Sprites and backdrops. Each pixel of the surface asks which pixel of the source lies under its
 * centre, so there are neither gaps nor blends. */
#include "media/raster/raster.h"

#include "media/raster/pixel.h"
#include "scene/bounds.h"
#include "scene/look.h"

#include <math.h>

#define STRIP_WIDTH 256
#define MISSING_BACKDROP_SIDE 64

/* How one axis of the source is fitted to the target. */
typedef struct {
    double start, length; /* of the target, from the anchor and before scaling */
    double scale;
    double source_length; /* in the full-size image, after flipping */
    int texture_length;
    SpFill fill;
} Axis;

typedef struct {
    SpTexture texture;
    Axis x, y;
    SpPoint anchor; /* where the command's position lies, from the painter's origin */
    uint32_t tint;
} Mapping;

/* The outer thirds keep their size, and the middle one repeats between them. */
static double slice(const Axis *axis, double along)
{
    double third = floor(axis->source_length / 3);
    double edge = fmin(third, axis->length / 2);

    if (along < edge)
        return along;
    if (along >= axis->length - edge)
        return axis->source_length - (axis->length - along);
    return third + fmod(along - edge, axis->source_length - 2 * third);
}

/* The texture's column or row at this distance from the anchor, or -1 outside the target. */
static int sample(const Axis *axis, double distance)
{
    double along = distance / axis->scale - axis->start;
    double length = axis->source_length;

    if (!(along >= 0 && along < axis->length))
        return -1;
    if (axis->fill == SP_FILL_REPEAT)
        along = fmod(along, length);
    else if (axis->fill == SP_FILL_NINE_SLICE)
        along = slice(axis, along);
    else
        length = axis->length;

    double place = along * axis->texture_length / length;
    return place < axis->texture_length ? (int)place : axis->texture_length - 1;
}

static void paint_upright(const SpPainter *painter, const Mapping *mapping, SpRectangle area)
{
    double size = sp_raster_pixel_size(painter);
    int columns[STRIP_WIDTH];

    for (int left = area.x; left < area.x + area.width; left += STRIP_WIDTH) {
        int count = MIN(STRIP_WIDTH, area.x + area.width - left);
        for (int i = 0; i < count; i++)
            columns[i] = sample(&mapping->x, (left + i + 0.5) * size - mapping->anchor.x);

        for (int y = area.y; y < area.y + area.height; y++) {
            int row = sample(&mapping->y, (y + 0.5) * size - mapping->anchor.y);
            uint32_t *target = sp_surface_row(painter->surface, y) + left;
            for (int i = 0; row >= 0 && i < count; i++) {
                if (columns[i] >= 0)
                    sp_pixel_blend(&target[i], sp_texture_pixel(&mapping->texture, columns[i], row),
                                   mapping->tint);
            }
        }
    }
}

static void paint_turned(const SpPainter *painter, const Mapping *mapping, SpRectangle area,
                         SpPoint turn)
{
    double size = sp_raster_pixel_size(painter);

    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *target = sp_surface_row(painter->surface, y);
        double down = (y + 0.5) * size - mapping->anchor.y;
        for (int x = area.x; x < area.x + area.width; x++) {
            double across = (x + 0.5) * size - mapping->anchor.x;
            int column = sample(&mapping->x, across * turn.x + down * turn.y);
            int row = sample(&mapping->y, down * turn.x - across * turn.y);
            if (column >= 0 && row >= 0)
                sp_pixel_blend(&target[x], sp_texture_pixel(&mapping->texture, column, row),
                               mapping->tint);
        }
    }
}

static double magnification(const Axis *axis)
{
    bool stretched = axis->fill == SP_FILL_NONE || axis->fill == SP_FILL_STRETCH;

    return fabs(axis->scale) * (stretched ? axis->length / axis->source_length : 1);
}

/* Sets the mapping's texture and the source's lengths. False if the image or that part is missing.
 */
static bool find_texture(const SpPainter *painter, const SpDrawSprite *sprite, Mapping *mapping)
{
    const SpSurface *image = sp_images_get(painter->images, sprite->image, NULL);
    SpRectangle part = sprite->source;
    bool swapped = (sprite->flips & SP_CELL_FLIP_D) != 0;

    if (image == NULL)
        return false;
    if (part.width <= 0 || part.height <= 0)
        part = (SpRectangle){ 0, 0, image->width, image->height };
    mapping->x.source_length = swapped ? part.height : part.width;
    mapping->y.source_length = swapped ? part.width : part.height;

    /* An enlarged sprite needs more of its detail than the painter's shrink would leave. */
    double enlarged = fmax(magnification(&mapping->x), magnification(&mapping->y));
    int shrink = painter->shrink;
    while (shrink > 0 && enlarged >= 2 << (painter->shrink - shrink))
        shrink--;
    if (!sp_images_get_part(painter->images, image, part, shrink, &mapping->texture))
        return false;
    mapping->texture = sp_texture_flipped(mapping->texture, sprite->flips);
    return true;
}

static bool is_one_to_one(const Axis *axis)
{
    return axis->scale == 1 && axis->length == axis->source_length;
}

void sp_raster_sprite(const SpPainter *painter, const SpDrawCommand *command)
{
    const SpDrawSprite *sprite = &command->sprite;
    SpBox extent = sp_command_extent(command);
    SpBox cover = sp_raster_cover(painter, extent);
    SpRectangle area = sp_raster_clip(painter, sp_box_grown(cover, 2));

    if (area.width == 0 || cover.width == 0)
        return;

    /* The corner of the target, rather than the position, is what lands on a whole pixel. */
    SpPoint corner = { sprite->target.left * sprite->scale_x,
                       sprite->target.top * sprite->scale_y };
    Mapping mapping = {
        .x = { sprite->target.left, sprite->target.width, sprite->scale_x, .fill = sprite->fill },
        .y = { sprite->target.top, sprite->target.height, sprite->scale_y, .fill = sprite->fill },
        .anchor = { sp_snap(command->position.x + corner.x) - corner.x - painter->origin.x,
                    sp_snap(command->position.y + corner.y) - corner.y - painter->origin.y },
        .tint = sp_pixel_of_color(command->color),
    };
    if (!find_texture(painter, sprite, &mapping)) {
        sp_raster_placeholder(painter, cover, mapping.tint);
        return;
    }
    mapping.x.texture_length = mapping.texture.width;
    mapping.y.texture_length = mapping.texture.height;

    if (sprite->rotation != 0)
        paint_turned(painter, &mapping, area, sp_rotation_vector(sprite->rotation));
    else if (is_one_to_one(&mapping.x) && is_one_to_one(&mapping.y))
        sp_raster_blit(painter, &mapping.texture, (int)cover.left, (int)cover.top, mapping.tint);
    else
        paint_upright(painter, &mapping, area);
}

/* Moves a repeating span by whole periods, and lengthens it, until it covers the view. */
static void spread(double *start, double *length, double view_start, double view_length)
{
    double period = *length;

    *start = view_start - period - fmod(view_start - *start, period);
    *length = view_length + 2 * period;
}

void sp_raster_backdrop(const SpPainter *painter, const SpDrawCommand *command)
{
    const SpDrawBackdrop *backdrop = &command->backdrop;
    const SpSurface *image = sp_images_get(painter->images, backdrop->image, NULL);
    SpBox view = sp_raster_view(painter);
    SpBox target = { sp_snap(command->position.x), sp_snap(command->position.y),
                     image != NULL ? image->width : MISSING_BACKDROP_SIDE,
                     image != NULL ? image->height : MISSING_BACKDROP_SIDE };

    if (image != NULL && backdrop->repeat_x)
        spread(&target.left, &target.width, view.left, view.width);
    if (image != NULL && backdrop->repeat_y)
        spread(&target.top, &target.height, view.top, view.height);

    SpDrawCommand whole = {
        .kind = SP_DRAW_SPRITE,
        .color = command->color,
        .sprite = { .image = backdrop->image,
                    .target = target,
                    .fill = SP_FILL_REPEAT,
                    .scale_x = 1,
                    .scale_y = 1 },
    };
    sp_raster_sprite(painter, &whole);
}
