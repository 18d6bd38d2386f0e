/* Finding the objects whose `arrivals` or `departures` cover a cell. */
#include "world/board/board.h"

static SpSpot watcher_spot(SpSpot watched, int bit)
{
    SpSpot offset = sp_watch_offset(bit);
    return (SpSpot){ watched.x - offset.x, watched.y - offset.y };
}

static bool watches(const SpObject *object, int bit, bool arrival)
{
    return ((arrival ? object->properties.arrivals : object->properties.departures) >> bit & 1) !=
           0;
}

void sp_board_mark_watchers(SpWorld *world, const SpObject *mover, SpSpot spot, bool arrival)
{
    const SpBoard *board = world->board;
    int64_t bits = arrival ? board->any_arrivals : board->any_departures;

    for (; bits != 0; bits &= bits - 1) {
        int bit = __builtin_ctzll((uint64_t)bits);
        SpMarks marks = { .arrived = arrival ? 1U << bit : 0, .departed = arrival ? 0 : 1U << bit };
        for (SpObject *object = sp_board_bottom(board, watcher_spot(spot, bit)); object != NULL;
             object = object->piece.above) {
            if (object != mover && watches(object, bit, arrival))
                sp_board_add_marks(world, object, marks);
            world->budget.work_left--;
        }
    }
}

static void tell_cell(SpWorld *world, SpSpot cell, int bit, bool arrival, SpEvent event,
                      SpMessage message)
{
    guint first = sp_board_find(world, cell);
    guint end = world->found.count;

    for (guint i = first; i < end; i++) {
        SpObject *object = sp_list_at(&world->found, i);
        if (object != message.from && watches(object, bit, arrival))
            sp_send(world, object, event, message);
    }
    world->found.count = first;
}

void sp_board_tell_watchers(SpWorld *world, SpSpot spot, bool arrival, SpEvent event,
                            SpMessage message)
{
    const SpBoard *board = world->board;

    for (int y = -SP_WATCH_REACH; y <= SP_WATCH_REACH; y++) {
        for (int x = -SP_WATCH_REACH; x <= SP_WATCH_REACH; x++) {
            int bit = sp_watch_bit((SpSpot){ -x, -y });
            if (((arrival ? board->any_arrivals : board->any_departures) >> bit & 1) != 0)
                tell_cell(world, watcher_spot(spot, bit), bit, arrival, event, message);
        }
    }
}
