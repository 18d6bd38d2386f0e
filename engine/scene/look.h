/* How objects and layers look, as draw commands. */
#pragma once

#include "model/levels/measure.h"
#include "scene/command.h"

typedef struct {
    const SpCatalog *catalog;
    const SpType *type;
    const SpProperties *properties;
    const SpAnimation *animation; /* NULL if it has none */
    guint animation_frame;
    int64_t game_frame;
} SpLook;

/* How a placement looks before the game starts. The look points to `properties`, which this fills,
 * with x and y in pixels. Its `type` is NULL if the Def is missing, and then it draws nothing. */
SpLook sp_look_of_placement(const SpPlacement *placement, SpSurroundings around,
                            SpProperties *properties);

/* A first test, which costs next to nothing: if it is false, so is sp_look_command. */
static inline bool sp_look_may_show(const SpProperties *properties, const SpAnimation *animation)
{
    if (!properties->visible || !properties->spatial || properties->drawing == SP_DRAWING_NONE)
        return false;
    return properties->drawing != SP_DRAWING_SPRITE || animation != NULL ||
           properties->tile[0] != '\0';
}

/* The object's built-in drawing. False if it draws nothing. */
bool sp_look_command(const SpLook *look, SpDrawCommand *command);

/* What a tile or image layer draws, before sp_look_apply_layer. False for other layers, and for an
 * image layer without an image. The command borrows `sheets`. */
bool sp_look_layer_command(const SpLevel *level, const SpLayer *layer,
                           const SpTileset *const *sheets, SpDrawCommand *command);

/* Its Def's placeholder at the top left of its box, for an editor. False if it has none. */
bool sp_look_icon_command(const SpLook *look, SpDrawCommand *command);

/* Gives a command its layer's tint, opacity, offset and parallax, for a screen whose top left
 * shows `origin`. */
void sp_look_apply_layer(SpDrawCommand *command, const SpLayerSettings *layer, SpPoint origin);

/* Reads a `tile` property, "TILESET NUMBER". NULL if it names no tileset. */
const SpTileset *sp_look_find_tile(const SpCatalog *catalog, const char *tile, guint *number);

SpColor sp_color_multiply(SpColor a, SpColor b);
SpColor sp_color_fade(SpColor color, double opacity);

/* The cosine and sine of a sprite's rotation, exact at right angles. For drawing only: between
 * those, the last digits depend on the C library. */
SpPoint sp_rotation_vector(double degrees);
