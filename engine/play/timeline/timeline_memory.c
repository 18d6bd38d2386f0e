/* Which moments a timeline keeps as keyframes, and what it gives up to stay within its memory. */
#include "play/timeline/timeline_state.h"
#include "world/world.h"

#define KEYFRAME_SPACING 60

static size_t stage_memory(const SpTimeline *timeline)
{
    size_t total = 0;
    for (guint i = 0; i < timeline->history.interventions->len; i++) {
        const SpStage *stage = sp_history_at(&timeline->history, i)->stage;
        total += stage != NULL ? stage->own_memory : 0;
    }
    return total;
}

size_t sp_timeline_memory(const SpTimeline *timeline)
{
    return sp_keyframes_memory(timeline->keyframes) + stage_memory(timeline) +
           timeline->history.inputs->len * sizeof(SpInput);
}

/* Forgets the oldest stages that were replaced before the next keyframe. A seek into such a stretch
 * then gets its edits a little later than they were made. That state is provisional, like any
 * before the last edit, so no keyframe is ever held against it. Returns the bytes freed. */
static size_t drop_passing_stages(SpTimeline *timeline, size_t wanted)
{
    SpHistory *history = &timeline->history;
    size_t freed = 0;
    guint earlier = G_MAXUINT;

    for (guint i = 0; i < history->interventions->len && freed < wanted; i++) {
        const SpIntervention *later = sp_history_at(history, i);
        if (later->stage == NULL)
            continue;
        if (earlier != G_MAXUINT && sp_keyframes_find(timeline->keyframes, later->position) <=
                                        sp_history_at(history, earlier)->position) {
            /* Nor may the run be replayed through that stretch for good. */
            if (sp_keyframes_find(timeline->keyframes, timeline->position) <= later->position)
                break;
            freed += sp_history_at(history, earlier)->stage->own_memory;
            sp_timeline_add_mark(timeline, sp_history_at(history, earlier)->position,
                                 SP_MOMENT_EDIT);
            sp_history_remove(history, earlier);
            i--;
        }
        earlier = i;
    }
    return freed;
}

static void keep_within_memory(SpTimeline *timeline)
{
    size_t limit = timeline->memory_limit;

    /* With room for the input that comes before the next keyframe. */
    while (sp_timeline_memory(timeline) + KEYFRAME_SPACING * sizeof(SpInput) > limit) {
        size_t stages = stage_memory(timeline);
        if (stages > limit / 4 && drop_passing_stages(timeline, stages - limit / 4) > 0)
            continue;
        if (!sp_keyframes_thin(timeline->keyframes))
            return;
    }
}

void sp_timeline_keep_frontier(SpTimeline *timeline)
{
    if (timeline->frontier % KEYFRAME_SPACING != 0) {
        sp_keyframes_pack_some(timeline->keyframes);
        return;
    }

    SpWorld *world = sp_session_world(timeline->session);
    g_autoptr(GBytes) snapshot = sp_world_snapshot(world);

    sp_keyframes_add(timeline->keyframes, timeline->frontier, snapshot, world->stage);
    keep_within_memory(timeline);
}

int64_t sp_timeline_restore(SpTimeline *timeline, int64_t position)
{
    int64_t found = sp_keyframes_find(timeline->keyframes, position);
    g_autoptr(GBytes) snapshot = sp_keyframes_snapshot(timeline->keyframes, found);

    sp_session_restore(timeline->session, snapshot);
    return found;
}
