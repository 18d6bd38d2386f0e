/* Paints many copies of a few sprites as sp_paint_command would, but finds each picture once. */
#pragma once

#include "media/paint.h"

#define SP_SPRITE_RUN_SLOTS 128

typedef struct {
    const SpDrawCommand *command;
    bool is_plain; /* it is copied pixel for pixel, and the rest is set */
    SpTexture texture;
    uint32_t tint;
} SpKnownSprite;

/* Starts as all zero but for the painter. */
typedef struct {
    const SpPainter *painter;
    guint trimmings; /* of the images, when the textures were found */
    SpKnownSprite known[SP_SPRITE_RUN_SLOTS];
} SpSpriteRun;

/* Paints any command, moved by `offset`. Commands are told apart by their addresses. */
void sp_sprite_run_paint(SpSpriteRun *run, const SpDrawCommand *command, SpPoint offset);

/* How often the images have dropped the copies that textures point into. */
guint sp_images_count_trimmings(const SpImages *images);
