/* A large board's objects do not fit in the processor's cache, but a round knows who comes next.
 * These ask for their memory early, and change nothing. They are always inlined because a compiler
 * takes a function that only prefetches for one that does nothing. */
#pragma once

#include "world/board/board.h"

#define SP_PREFETCH_AHEAD 4 /* objects */

/* What a walk up a stack reads. The object may be NULL. */
G_ALWAYS_INLINE static inline void sp_prefetch_piece(const SpObject *object)
{
    if (object == NULL)
        return;
    __builtin_prefetch(&object->piece);
    __builtin_prefetch(&object->piece.marks.departed);
}

/* What any message reads. */
G_ALWAYS_INLINE static inline void sp_prefetch_receiver(const SpObject *object)
{
    __builtin_prefetch(&object->script_value);
    __builtin_prefetch(&object->behaviour);
    __builtin_prefetch(&object->properties.killed);
    __builtin_prefetch(&object->piece.set_aside);
}

/* What a move reads besides. */
G_ALWAYS_INLINE static inline void sp_prefetch_mover(const SpObject *object)
{
    __builtin_prefetch(&object->properties.x);
    __builtin_prefetch(&object->properties.solid_plane);
    __builtin_prefetch(&object->properties.climb);
    __builtin_prefetch(&object->properties.distance);
    __builtin_prefetch(&object->properties.dir);
    __builtin_prefetch(&object->piece);
    __builtin_prefetch(&object->piece.moved_in_turn);
}

/* What it stands on, and what it faces. This reads the object, so ask for that earlier. */
G_ALWAYS_INLINE static inline void sp_prefetch_floors(const SpBoard *board, const SpObject *object)
{
    const SpObject *ahead =
        sp_board_bottom(board, sp_spot_towards(object->piece.spot, object->properties.dir));

    sp_prefetch_piece(ahead);
    sp_prefetch_piece(object->piece.below);
}
