/* Moving along a timeline, and changing its course. */
#include "play/live_input.h"
#include "play/timeline/timeline_state.h"
#include "world/world.h"

static SpWorld *world_of(const SpTimeline *timeline)
{
    return sp_session_world(timeline->session);
}

static bool has_ended(const SpTimeline *timeline)
{
    return world_of(timeline)->result != SP_RESULT_PLAYING;
}

static void forget_before_stage(SpTimeline *timeline)
{
    g_clear_pointer(&timeline->before_stage, g_bytes_unref);
    g_clear_pointer(&timeline->stage_before, sp_stage_unref);
}

/* The world has just come to `position` for the first time. */
static void push_frontier(SpTimeline *timeline, bool player_died)
{
    SpResult result = world_of(timeline)->result;
    int64_t position = timeline->position;

    timeline->frontier = position;
    timeline->ends_at_frontier = result != SP_RESULT_PLAYING;
    if (result == SP_RESULT_WON || result == SP_RESULT_LEFT)
        sp_timeline_add_mark(timeline, position, SP_MOMENT_WIN);
    else if (player_died || result == SP_RESULT_LOST)
        sp_timeline_add_mark(timeline, position, SP_MOMENT_DEATH);
    sp_timeline_keep_frontier(timeline);
    if (timeline->listener.reached != NULL)
        timeline->listener.reached(position, world_of(timeline), timeline->listener.data);
}

SpTimeline *sp_timeline_new(SpSession *session, size_t memory, SpTimelineListener listener)
{
    SpTimeline *timeline = g_new(SpTimeline, 1);

    *timeline = (SpTimeline){
        .session = session,
        .listener = listener,
        .history = sp_history_new(),
        .actions = sp_action_bits_new(sp_session_game(session)),
        .keyframes = sp_keyframes_new(),
        .marks = g_array_new(FALSE, FALSE, sizeof(SpMoment)),
        .memory_limit = memory,
        .newest_stage = sp_stage_ref(sp_session_world(session)->stage),
    };
    push_frontier(timeline, false);
    return timeline;
}

void sp_timeline_free(SpTimeline *timeline)
{
    forget_before_stage(timeline);
    sp_history_clear(&timeline->history);
    sp_action_bits_clear(&timeline->actions);
    sp_keyframes_free(timeline->keyframes);
    g_array_unref(timeline->marks);
    sp_stage_unref(timeline->newest_stage);
    g_free(timeline);
}

int64_t sp_timeline_position(const SpTimeline *timeline)
{
    return timeline->position;
}

int64_t sp_timeline_length(const SpTimeline *timeline)
{
    return timeline->ends_at_frontier ? timeline->frontier : (int64_t)timeline->history.inputs->len;
}

int64_t sp_timeline_frontier(const SpTimeline *timeline)
{
    return timeline->frontier;
}

bool sp_timeline_is_edited(const SpTimeline *timeline)
{
    return timeline->provisional || sp_history_find(&timeline->history, timeline->position + 1) > 0;
}

const SpStage *sp_timeline_stage(const SpTimeline *timeline)
{
    return timeline->newest_stage;
}

guint64 sp_timeline_version(const SpTimeline *timeline)
{
    return timeline->version;
}

void sp_timeline_intervene(SpTimeline *timeline, int64_t position, bool with_stages)
{
    const SpHistory *history = &timeline->history;

    for (guint i = sp_history_find(history, position);
         i < history->interventions->len && sp_history_at(history, i)->position == position; i++) {
        const SpIntervention *intervention = sp_history_at(history, i);
        if (intervention->stage == NULL)
            sp_session_write(timeline->session, intervention->write, NULL);
        else if (with_stages)
            sp_session_restage(timeline->session, intervention->stage, NULL);
    }
}

bool sp_timeline_advance(SpTimeline *timeline, int64_t position, GError **error)
{
    SpInput input = sp_timeline_input_for(timeline, world_of(timeline)->stage, position);

    return sp_session_step(timeline->session, input, error);
}

/* The present state is about to lead somewhere new. */
static void cut_future(SpTimeline *timeline, bool with_input)
{
    int64_t position = timeline->position;
    bool had_future = timeline->frontier > position;

    for (guint i = timeline->marks->len; i > 0 && (had_future || timeline->ends_at_frontier); i--) {
        SpMoment mark = g_array_index(timeline->marks, SpMoment, i - 1);
        if (mark.position > position || mark.kind == SP_MOMENT_ERROR)
            g_array_remove_index(timeline->marks, i - 1);
    }
    sp_history_cut(&timeline->history, position, with_input);
    sp_keyframes_drop_after(timeline->keyframes, position);
    timeline->frontier = position;
    timeline->ends_at_frontier = has_ended(timeline);
    if (had_future && timeline->listener.cut != NULL)
        timeline->listener.cut(position, timeline->listener.data);
}

static void record_newest_stage(SpTimeline *timeline)
{
    SpIntervention edit = { timeline->position, sp_stage_ref(timeline->newest_stage) };
    sp_history_add(&timeline->history, edit);
    timeline->provisional = false;
}

static void make_present_history(SpTimeline *timeline)
{
    if (timeline->provisional) {
        cut_future(timeline, false);
        record_newest_stage(timeline);
    }
}

/* Gives the world a stage, and remembers what it was before. */
static bool put_on_stage(SpTimeline *timeline, const SpStage *stage, GError **error)
{
    if (timeline->before_stage == NULL) {
        timeline->before_stage = sp_world_snapshot(world_of(timeline));
        timeline->stage_before = sp_stage_ref(world_of(timeline)->stage);
    }
    return sp_session_restage_from(timeline->session, timeline->before_stage, stage, error);
}

/* The world has just run the step from the present position, and had so many `deaths` before. */
static bool follow_step(SpTimeline *timeline, bool succeeded, uint64_t deaths)
{
    forget_before_stage(timeline);
    if (!succeeded) {
        if (timeline->position == timeline->frontier && !timeline->ends_at_frontier) {
            sp_timeline_add_mark(timeline, timeline->position, SP_MOMENT_ERROR);
            timeline->ends_at_frontier = true;
        }
        return false;
    }
    if (++timeline->position > timeline->frontier)
        push_frontier(timeline, world_of(timeline)->player_deaths != deaths);

    bool was_quiet = sp_session_set_quiet(timeline->session, true);
    sp_timeline_intervene(timeline, timeline->position, true);
    sp_session_set_quiet(timeline->session, was_quiet);
    return true;
}

/* One step of the recording. After a failure the world is unusable. */
static bool go_forward(SpTimeline *timeline, GError **error)
{
    uint64_t deaths = world_of(timeline)->player_deaths;

    return follow_step(timeline, sp_timeline_advance(timeline, timeline->position, error), deaths);
}

/* `afresh`: the world's present state is of no use for getting there. */
static bool travel(SpTimeline *timeline, int64_t target, bool afresh, GError **error)
{
    bool was_quiet = sp_session_set_quiet(timeline->session, true);
    bool arrived = true;

    if (afresh || timeline->provisional || target < timeline->position ||
        sp_keyframes_find(timeline->keyframes, target) > timeline->position) {
        timeline->position = sp_timeline_restore(timeline, target);
        timeline->provisional = false;
        forget_before_stage(timeline);
        sp_timeline_intervene(timeline, timeline->position, true);
    }
    while (arrived && timeline->position < target && !has_ended(timeline))
        arrived = go_forward(timeline, error);

    if (!arrived) {
        travel(timeline, timeline->position, true, NULL);
    } else if (world_of(timeline)->stage != timeline->newest_stage) {
        timeline->provisional = true;
        arrived = put_on_stage(timeline, timeline->newest_stage, error);
    }
    sp_session_set_quiet(timeline->session, was_quiet);
    return arrived;
}

bool sp_timeline_seek(SpTimeline *timeline, int64_t position, GError **error)
{
    int64_t target = CLAMP(position, 0, sp_timeline_length(timeline));

    if (target == timeline->position)
        return true;
    timeline->version++;
    return travel(timeline, target, false, error);
}

/* The newest stage may fail at an earlier moment than that of its edit, and nothing runs then. */
static bool has_newest_stage(SpTimeline *timeline, GError **error)
{
    return world_of(timeline)->stage == timeline->newest_stage ||
           put_on_stage(timeline, timeline->newest_stage, error);
}

static bool finish_step(SpTimeline *timeline, bool succeeded)
{
    timeline->version++;
    if (!succeeded)
        travel(timeline, timeline->position, true, NULL);
    return succeeded;
}

bool sp_timeline_step(SpTimeline *timeline, SpInput input, GError **error)
{
    if (has_ended(timeline))
        return true;
    if (!has_newest_stage(timeline, error))
        return false;

    /* Only the step itself can tell whether a turn level ignores the key. */
    const SpWorld *world = world_of(timeline);
    int64_t frame = world->frame;
    uint64_t deaths = world->player_deaths;
    bool succeeded = sp_session_step(timeline->session, input, error);
    if (succeeded && world->frame == frame)
        return true;

    make_present_history(timeline);
    cut_future(timeline, true);
    timeline->ends_at_frontier = false;
    SpInput recorded = sp_action_bits_record(&timeline->actions, world->stage->game,
                                             sp_input_to_record(timeline->session, input));
    g_array_append_val(timeline->history.inputs, recorded);
    return finish_step(timeline, follow_step(timeline, succeeded, deaths));
}

bool sp_timeline_step_recorded(SpTimeline *timeline, GError **error)
{
    if (!sp_timeline_has_recorded_step(timeline))
        return true;
    if (!has_newest_stage(timeline, error))
        return false;
    make_present_history(timeline);
    return finish_step(timeline, go_forward(timeline, error));
}

bool sp_timeline_has_recorded_step(const SpTimeline *timeline)
{
    return !has_ended(timeline) && timeline->position < (int64_t)timeline->history.inputs->len;
}

/* Takes back a stage that was the last thing done here, so that a new one can stand in for it. */
static void take_back_stage(SpTimeline *timeline)
{
    if (timeline->before_stage != NULL)
        sp_session_restore(timeline->session, timeline->before_stage);
}

bool sp_timeline_restage(SpTimeline *timeline, const SpStage *stage, GError **error)
{
    bool replaces_record = timeline->before_stage != NULL && !timeline->provisional;

    timeline->version++;
    take_back_stage(timeline);
    if (!put_on_stage(timeline, stage, error)) {
        travel(timeline, timeline->position, true, NULL);
        return false;
    }
    if (replaces_record) {
        SpHistory *history = &timeline->history;
        sp_history_remove(history, sp_history_find(history, timeline->position + 1) - 1);
    }
    sp_action_bits_follow(&timeline->actions, timeline->newest_stage->game, stage->game);
    sp_stage_unref(timeline->newest_stage);
    timeline->newest_stage = sp_stage_ref(stage);
    cut_future(timeline, false);
    record_newest_stage(timeline);
    return true;
}

bool sp_timeline_write(SpTimeline *timeline, SpWrite write, GError **error)
{
    if (!has_newest_stage(timeline, error) || !sp_session_write(timeline->session, write, error)) {
        sp_write_clear(&write);
        return false;
    }
    timeline->version++;
    make_present_history(timeline);
    cut_future(timeline, false);
    forget_before_stage(timeline);
    sp_history_add(&timeline->history, (SpIntervention){ timeline->position, .write = write });
    return true;
}
