/* Dragging the origin, the box and the areas of a frame, by whole pixels. Positions are pixels of
 * the frame. Nothing changes until the end, so a gesture is cancelled by forgetting it. */
#pragma once

#include "document/defs/animation_edits.h"
#include "tools/input.h"

typedef enum {
    SP_SPRITE_NONE,
    SP_SPRITE_ORIGIN,
    SP_SPRITE_BOX,
    SP_SPRITE_AREA,
} SpSpritePartKind;

typedef struct {
    SpSpritePartKind kind;
    const char *area; /* interned; NULL for the other kinds */
} SpSpritePart;

typedef struct {
    SpSpritePart shape;
    int side_x, side_y; /* the handle: -1 is left or top, 1 right or bottom; both 0 moves it all */
    SpPoint press;
    SpBox start, box; /* the origin's has no size */
} SpSpriteDrag;

/* False if the frame has no such shape. */
bool sp_sprite_part_locate(SpAnimationPlace place, SpSpritePart shape, SpBox *box);
SpPoint sp_sprite_part_handle(SpBox box, int side_x, int side_y);

/* What a press here takes: the origin, else a handle of `selected`, else the smallest shape under
 * the pointer. Its kind is SP_SPRITE_NONE if there is nothing. */
SpSpriteDrag sp_sprite_drag_begin(SpAnimationPlace place, SpSpritePart selected, SpPointer pointer);
void sp_sprite_drag_move(SpSpriteDrag *drag, SpPoint position);
void sp_sprite_drag_finish(const SpSpriteDrag *drag, SpDocument *document, SpAnimationPlace place,
                           bool frame_only);
