/* A timeline's recorded input, and the moments that are marked along it. */
#include "play/replays/keys.h"
#include "play/timeline/timeline_state.h"

void sp_timeline_load(SpTimeline *timeline, const GArray *keys)
{
    GArray *inputs = timeline->history.inputs;

    for (guint i = 0; i < keys->len; i++) {
        SpKeyRun run = g_array_index(keys, SpKeyRun, i);
        for (int64_t step = 0; step < run.frames && inputs->len < SP_TIMELINE_MAX_LOADED; step++)
            g_array_append_val(inputs, run.input);
    }
}

SpInput sp_timeline_input_for(const SpTimeline *timeline, const SpStage *stage, int64_t position)
{
    const GArray *inputs = timeline->history.inputs;

    if (inputs->len == 0)
        return (SpInput){ 0 };

    SpInput recorded = g_array_index(inputs, SpInput, MIN(position, (int64_t)inputs->len - 1));
    return sp_action_bits_play(&timeline->actions, stage->game, recorded);
}

GArray *sp_timeline_keys(const SpTimeline *timeline, int64_t count)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(SpKeyRun));

    for (int64_t position = 0; position < count; position++)
        sp_keys_append(runs, sp_timeline_input_for(timeline, timeline->newest_stage, position));
    return runs;
}

void sp_timeline_add_mark(SpTimeline *timeline, int64_t position, SpMomentKind kind)
{
    SpMoment mark = { position, kind };
    g_array_append_val(timeline->marks, mark);
}

static int compare_marks(const void *a, const void *b)
{
    int64_t first = ((const SpMoment *)a)->position, second = ((const SpMoment *)b)->position;
    return (first > second) - (first < second);
}

GArray *sp_timeline_marks(const SpTimeline *timeline)
{
    GArray *marks = g_array_copy(timeline->marks);

    for (guint i = 0; i < timeline->history.interventions->len; i++) {
        SpMoment mark = { sp_history_at(&timeline->history, i)->position, SP_MOMENT_EDIT };
        g_array_append_val(marks, mark);
    }
    g_array_sort(marks, compare_marks);
    return marks;
}
