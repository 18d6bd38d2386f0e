/* What an object has only in a turn level. */
#pragma once

#include "model/values/board_values.h"

typedef struct SpObject SpObject;

typedef struct {
    bool moved;
    uint32_t arrived, departed; /* the watched cells, as bits */
} SpMarks;

static inline bool sp_marks_any(SpMarks marks)
{
    return marks.moved || marks.arrived != 0 || marks.departed != 0;
}

static inline SpMarks sp_marks_joined(SpMarks a, SpMarks b)
{
    return (SpMarks){ a.moved || b.moved, a.arrived | b.arrived, a.departed | b.departed };
}

typedef enum {
    SP_SEQUENCE_STOP,
    SP_SEQUENCE_ONCE,
    SP_SEQUENCE_LOOP,
    SP_SEQUENCE_OSCILLATE,
} SpSequenceMode;

/* What `animate` has set going: the frames `first` to `last` of the object's animation. */
typedef struct {
    SpSequenceMode mode;
    int32_t first, last;
    int32_t ticks;      /* a frame; 0 for those that the Def gives */
    int64_t start, end; /* of a one-shot, on the board's clock */
    bool due;           /* the present animation phase will finish it */
} SpSequence;

typedef struct {
    SpObject *above, *below;
    SpSpot spot; /* and `density`: as they were when it was stacked */
    int64_t density;
    bool stacked;

    /* These follow its properties, so that passing over a floor fetches nothing else of it. */
    bool obstacle; /* it has a height, or is shovable */
    bool compatible;

    guint8 rosters; /* bit n: it belongs on SpRoster n */
    bool untidy;    /* on the board's `to_tidy` */
    bool listed;    /* on the board's `animating` */
    SpMarks marks;
    SpMarks set_aside; /* within one trigger round */
    guint8 served; /* bits for moved, departed and arrived: those that it has had in that round */
    int64_t served_in_round;
    int64_t moved_in_turn; /* the stamp of the last turn in which a move set its `dir` */
    SpSequence sequence;

    bool holds_image; /* a script has chosen `image`, so its animation does not loop by itself */
    guint first_drawn, drawn_count; /* its draw thread's commands, among the world's */
} SpPiece;
