/* How an object of a board looks at one moment. A likeness may outlast its object. */
#pragma once

#include "scene/draw_order.h"
#include "world/state.h"

typedef struct {
    const SpType *type;
    SpProperties properties; /* of their texts, only `text`, `tile` and `font` may be read */
    const SpAnimation *animation;
    SpSequence sequence;
    bool holds_image;
    guint layer;
    int64_t rank; /* in its stack, from the bottom; off the board, its age */
} SpLikeness;

/* With `texts` it keeps copies there; without, it is good until the world changes. */
SpLikeness sp_likeness_of(const SpObject *object, GStringChunk *texts);

/* How many ticks one pass of its sequence takes. */
int64_t sp_likeness_pass(const SpLikeness *likeness);

/* Whether its frame goes on changing for ever. */
bool sp_likeness_loops(const SpLikeness *likeness);

/* The frame to draw, when loops have run for `clock` ticks and a one-shot for `elapsed`. */
guint sp_likeness_frame(const SpLikeness *likeness, int64_t clock, double elapsed);

/* Its built-in drawing in pixels, with its layer's look. False if it draws nothing. */
bool sp_likeness_command(const SpLikeness *likeness, const SpWorld *world, int64_t clock,
                         double elapsed, SpDrawCommand *command);

/* Pieces are drawn as if all lay in the topmost object layer, so that no layer upsets a stack. */
SpDrawOrder sp_likeness_order(const SpLikeness *likeness, const SpStage *stage);

/* NULL for one that lies above all layers. */
const SpLayerSettings *sp_likeness_layer(const SpLikeness *likeness, const SpStage *stage);

/* In the level's pixels, in any world. */
SpBox sp_object_pixel_bounds(const SpWorld *world, const SpObject *object);
