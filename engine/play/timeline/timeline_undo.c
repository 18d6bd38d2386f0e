#include "play/timeline/timeline_state.h"
#include "world/board/board.h"

static int64_t present_turn(const SpTimeline *timeline)
{
    const SpBoard *board = sp_session_world(timeline->session)->board;
    return board != NULL ? board->turn : timeline->position;
}

bool sp_timeline_undo(SpTimeline *timeline, GError **error)
{
    bool after_restart =
        timeline->restarted_from > 0 && timeline->restart_version == timeline->version;

    if (after_restart)
        return sp_timeline_seek(timeline, timeline->restarted_from, error);

    /* A key that only closed a popup goes with the turn that opened it. */
    int64_t turn = present_turn(timeline);
    do {
        if (!sp_timeline_seek(timeline, timeline->position - 1, error))
            return false;
    } while (timeline->position > 0 && present_turn(timeline) == turn);
    return true;
}

bool sp_timeline_restart(SpTimeline *timeline, GError **error)
{
    if (timeline->position == 0)
        return true;
    timeline->restarted_from = timeline->position;

    bool arrived = sp_timeline_seek(timeline, 0, error);
    timeline->restart_version = timeline->version;
    return arrived;
}
