/* Running other moments of a timeline in its own world, and putting the present back. */
#include "play/timeline/timeline_state.h"
#include "world/world.h"

struct SpExcursion {
    SpTimeline *timeline;
    guint64 version;
    bool ahead;
    int64_t first, last; /* the positions to visit */

    int64_t position;
    GBytes *snapshot; /* where the last slice ended; NULL before the first */
};

typedef struct {
    GBytes *snapshot;
    SpStage *stage;
    bool was_quiet;
} Loan;

static Loan borrow_world(SpSession *session)
{
    SpWorld *world = sp_session_world(session);
    return (Loan){ sp_world_snapshot(world), sp_stage_ref(world->stage),
                   sp_session_set_quiet(session, true) };
}

static void give_world_back(SpSession *session, Loan loan)
{
    sp_session_restore(session, loan.snapshot);
    sp_session_set_quiet(session, loan.was_quiet);
    g_bytes_unref(loan.snapshot);
    sp_stage_unref(loan.stage);
}

static SpExcursion *new_excursion(SpTimeline *timeline, bool ahead, int64_t first, int64_t last)
{
    SpExcursion *excursion = g_new(SpExcursion, 1);

    *excursion = (SpExcursion){ timeline, timeline->version, ahead, first, last };
    return excursion;
}

SpExcursion *sp_excursion_ahead(SpTimeline *timeline, int64_t steps)
{
    return new_excursion(timeline, true, timeline->position + 1, timeline->position + steps);
}

SpExcursion *sp_excursion_behind(SpTimeline *timeline, int64_t first)
{
    return new_excursion(timeline, false, CLAMP(first, 0, timeline->position), timeline->position);
}

SpExcursion *sp_excursion_to_present(SpTimeline *timeline)
{
    int64_t before = MAX(timeline->position - 1, 0);

    return sp_excursion_behind(timeline, sp_keyframes_find(timeline->keyframes, before));
}

void sp_excursion_free(SpExcursion *excursion)
{
    g_clear_pointer(&excursion->snapshot, g_bytes_unref);
    g_free(excursion);
}

static bool go_to_next(SpExcursion *excursion)
{
    SpTimeline *timeline = excursion->timeline;

    if (excursion->position >= excursion->last ||
        sp_session_world(timeline->session)->result != SP_RESULT_PLAYING ||
        !sp_timeline_advance(timeline, excursion->position, NULL))
        return false;
    sp_timeline_intervene(timeline, ++excursion->position, !excursion->ahead);
    return true;
}

/* To the first position that this slice visits. */
static bool set_out(SpExcursion *excursion)
{
    SpTimeline *timeline = excursion->timeline;

    if (excursion->snapshot != NULL) {
        sp_session_restore(timeline->session, excursion->snapshot);
        return go_to_next(excursion);
    }
    excursion->position = timeline->position;
    if (!excursion->ahead) {
        excursion->position = sp_timeline_restore(timeline, excursion->first);
        sp_timeline_intervene(timeline, excursion->position, true);
    }
    while (excursion->position < excursion->first) {
        if (!go_to_next(excursion))
            return false;
    }
    return true;
}

bool sp_excursion_run(SpExcursion *excursion, SpVisit visit, void *data)
{
    g_return_val_if_fail(excursion->version == excursion->timeline->version, false);
    SpSession *session = excursion->timeline->session;
    SpWorld *world = sp_session_world(session);
    Loan loan = borrow_world(session);

    bool going = set_out(excursion);
    while (going && visit(excursion->position, world, data))
        going = go_to_next(excursion);

    g_clear_pointer(&excursion->snapshot, g_bytes_unref);
    going = going && excursion->position < excursion->last;
    if (going)
        excursion->snapshot = sp_world_snapshot(world);
    give_world_back(session, loan);
    return going;
}
