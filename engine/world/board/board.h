/* The cells of a turn level, each a stack of objects, and what the rules keep between turns. A
 * real-time world has no board. */
#pragma once

#include "world/board/onlooker.h"

#define SP_MAX_BOARD_CELLS (1 << 20)

/* Who gets the messages that go to all in each turn. Most objects handle none of them. */
typedef enum {
    SP_ROSTER_KEY, /* those with `input` */
    SP_ROSTER_BEGIN_TURN,
    SP_ROSTER_END_TURN,
    SP_ROSTER_CLEANUP,
    SP_ROSTER_DRAW,
    SP_ROSTER_PLAYERS,
    SP_ROSTER_COUNT,
} SpRoster;

typedef enum {
    SP_TURN_AT_REST,
    SP_TURN_INPUT,
    SP_TURN_BEGIN,
    SP_TURN_TRIGGER,
    SP_TURN_END,
    SP_TURN_ANIMATION,
    SP_TURN_CLEANUP,
} SpTurnPhase;

struct SpBoard {
    int width, height;
    SpObject **bottoms; /* of each cell's stack, row by row */

    /* A bit for each cell that may hold an object with marks, or a destroyed one. */
    uint64_t *due;
    guint marked_count;

    /* Every bit that any object has watched, so that the other cells need not be searched. */
    int64_t any_arrivals, any_departures;

    SpObjectList rosters[SP_ROSTER_COUNT]; /* newest first */
    bool rosters_stale;
    SpObjectList waiting; /* their marks are set aside in this trigger round */
    SpVector to_tidy;     /* of SpHandle: may have a distance, done or key_cleared */
    SpVector animating;   /* of SpHandle: may be owed a lastimage */

    int64_t turn;
    SpTurnPhase phase;
    int key; /* the action of this turn, or -1 */
    bool key_ignored;
    uint64_t changes; /* counts the calls by which scripts may have changed the world */
    int64_t rounds, rounds_before_turn; /* of the trigger phase */
    SpHandle restless; /* its handler of `restless_event` was the last to prolong the turn */
    SpEvent restless_event;
    int animation_phases;
    int move_depth;
    bool moves_banned;
    int64_t clock; /* in ticks of animation */

    const char *popup; /* NULL for none; it takes the next key */
    SpHandle quiz;     /* the object that gets that key, if any */

    const SpOnlooker *onlooker; /* NULL except during a turn that someone watches */
};

static inline void sp_board_cue(const SpWorld *world, SpCueKind kind, const SpObject *object)
{
    const SpOnlooker *onlooker = world->board->onlooker;

    if (onlooker != NULL)
        onlooker->cue(world, kind, object, onlooker->data);
}

/* For a world with no objects yet. */
void sp_board_init(SpWorld *world);

/* For a new stage, whose level may have another size. */
void sp_board_resize(SpWorld *world);

/* Differs for each turn that had any effect, and is never 0. */
static inline int64_t sp_board_turn_stamp(const SpBoard *board)
{
    return board->rounds_before_turn + 1;
}

static inline bool sp_board_has(const SpBoard *board, SpSpot spot)
{
    return spot.x >= 0 && spot.y >= 0 && spot.x < board->width && spot.y < board->height;
}

static inline int sp_board_cell(const SpBoard *board, SpSpot spot)
{
    return spot.y * board->width + spot.x;
}

/* NULL for an empty cell, and outside the board. */
static inline SpObject *sp_board_bottom(const SpBoard *board, SpSpot spot)
{
    return sp_board_has(board, spot) ? board->bottoms[sp_board_cell(board, spot)] : NULL;
}

/* Outside the board, or a solid tile on the mover's plane. */
bool sp_board_refuses(const SpWorld *world, SpSpot spot, int64_t plane);

/* Whether an object with these properties belongs in a cell. */
static inline bool sp_board_takes(const SpProperties *properties)
{
    return properties->spatial && !properties->screen_space;
}

static inline SpSpot sp_properties_spot(const SpProperties *properties)
{
    int x = (int)properties->x;
    int y = (int)properties->y;
    return (SpSpot){ x - (properties->x < x), y - (properties->y < y) };
}

static inline SpSpot sp_object_spot(const SpObject *object)
{
    return sp_properties_spot(&object->properties);
}

static inline bool sp_object_is_live(const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    return !properties->killed && !properties->visual_only && !properties->bizarro;
}

/* After any change to the object's type or properties. No message is sent. */
void sp_board_update(SpWorld *world, SpObject *object);

/* Makes it the newcomer of that cell, even if it is there already. */
void sp_board_put(SpWorld *world, SpObject *object, SpSpot spot);

/* For objects that are to be put back as they once were: takes one out of its stack, and puts one
 * in with `level` others below it. */
void sp_board_lift(SpWorld *world, SpObject *object);
void sp_board_insert(SpWorld *world, SpObject *object, SpSpot spot, guint level);

/* Takes it out of its stack for good. */
void sp_board_remove(SpWorld *world, SpObject *object);

/* Pushes a cell's objects onto the world's `found`, bottom first, and returns where they start. */
guint sp_board_find(SpWorld *world, SpSpot spot);

/* It has begun a one-shot, and may be owed a lastimage. */
void sp_board_note_animating(SpWorld *world, SpObject *object);

/* Marks are what the trigger phase has yet to tell an object. A destroyed one takes none. */
void sp_board_add_marks(SpWorld *world, SpObject *object, SpMarks marks);
void sp_board_set_marks(SpWorld *world, SpObject *object, SpMarks marks);

/* Marks those that watch `spot` through `arrivals`, or else through `departures`. */
void sp_board_mark_watchers(SpWorld *world, const SpObject *mover, SpSpot spot, bool arrival);

/* Sends them `event` instead, at once: cell by cell in rows, each stack from the bottom. */
void sp_board_tell_watchers(SpWorld *world, SpSpot spot, bool arrival, SpEvent event,
                            SpMessage message);

const SpObjectList *sp_board_roster(SpWorld *world, SpRoster roster);
bool sp_roster_takes(SpRoster roster, const SpObject *object);
