#include "media/raster/sprite_run.h"

#include "media/raster/pixel.h"
#include "media/raster/raster.h"

#include <math.h>
#include <string.h>

#define FARTHEST 1e9 /* pixels; whole numbers up to here are safe as integers */

static void learn(const SpPainter *painter, SpKnownSprite *known, const SpDrawCommand *command)
{
    const SpDrawSprite *sprite = &command->sprite;

    *known = (SpKnownSprite){ command, .tint = sp_pixel_of_color(command->color) };
    if (command->kind != SP_DRAW_SPRITE || sprite->rotation != 0 || sprite->scale_x != 1 ||
        sprite->scale_y != 1 || (sprite->flips & SP_CELL_FLIP_D) != 0 ||
        sprite->target.width != sprite->source.width ||
        sprite->target.height != sprite->source.height)
        return;

    const SpSurface *image = sp_images_get(painter->images, sprite->image, NULL);
    known->is_plain = image != NULL && sp_images_get_part(painter->images, image, sprite->source,
                                                          painter->shrink, &known->texture);
    if (known->is_plain)
        known->texture = sp_texture_flipped(known->texture, sprite->flips);
}

static const SpKnownSprite *find_known(SpSpriteRun *run, const SpDrawCommand *command)
{
    SpKnownSprite *known = &run->known[(uintptr_t)command / sizeof *command % SP_SPRITE_RUN_SLOTS];
    SpImages *images = run->painter->images;

    if (known->command != command)
        sp_images_trim(images);
    if (run->trimmings != sp_images_count_trimmings(images)) {
        run->trimmings = sp_images_count_trimmings(images);
        memset(run->known, 0, sizeof run->known);
    }
    if (known->command != command)
        learn(run->painter, known, command);
    return known;
}

/* floor(), which is a call on most processors that a distribution builds for. */
static int round_down(double number)
{
    int whole = (int)number;

    return whole - (number < whole);
}

void sp_sprite_run_paint(SpSpriteRun *run, const SpDrawCommand *command, SpPoint offset)
{
    const SpPainter *painter = run->painter;
    const SpKnownSprite *known = find_known(run, command);
    SpPoint position = { command->position.x + offset.x, command->position.y + offset.y };

    if (known->is_plain) {
        SpPoint corner = { position.x + command->sprite.target.left,
                           position.y + command->sprite.target.top };
        if (fabs(corner.x) + fabs(corner.y) + fabs(painter->origin.x) + fabs(painter->origin.y) <
            FARTHEST) {
            int x = round_down(round_down(corner.x + 0.5) - painter->origin.x);
            int y = round_down(round_down(corner.y + 0.5) - painter->origin.y);
            sp_raster_blit(painter, &known->texture, x >> painter->shrink, y >> painter->shrink,
                           known->tint);
            return;
        }
    }

    SpDrawCommand moved = *command;
    moved.position = position;
    sp_paint_command(painter, &moved);
}
