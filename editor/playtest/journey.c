/* Runs that follow one another from level to level, as a replay that spans levels has them. */
#include "play/session_levels.h"
#include "playtest/replays.h"
#include "playtest/run_state.h"

#include <string.h>

/* The keys from frame `first` to before frame `end`. */
static GArray *slice_keys(const GArray *keys, int64_t first, int64_t end)
{
    GArray *slice = g_array_new(FALSE, FALSE, sizeof(SpKeyRun));
    int64_t start = 0;

    for (guint i = 0; i < keys->len; i++) {
        SpKeyRun run = g_array_index(keys, SpKeyRun, i);
        int64_t next = start + run.frames;

        run.frames = MIN(next, end) - MAX(start, first);
        if (run.frames > 0)
            g_array_append_val(slice, run);
        start = next;
    }
    return slice;
}

/* A replay that spans levels, with the first `frames` of the keys of `replay`. */
static SpReplay *beginning_of(const SpReplay *replay, int64_t frames)
{
    SpReplay *beginning = sp_replay_new_take(replay);

    sp_replay_span_levels(beginning);
    g_array_unref(beginning->keys);
    beginning->keys = slice_keys(replay->keys, 0, frames);
    beginning->outcome.frame = frames;
    return beginning;
}

SpReplay *sp_playtest_journey(const SpPlaytest *playtest)
{
    g_autoptr(SpReplay) visit = sp_playtest_replay(playtest);
    const SpReplay *first = playtest->earlier != NULL ? playtest->earlier : visit;
    SpReplay *journey = beginning_of(first, first->outcome.frame);

    if (first != visit) {
        g_array_append_vals(journey->keys, visit->keys->data, visit->keys->len);
        journey->outcome.frame += visit->outcome.frame;
    }
    journey->outcome.result = visit->outcome.result;
    journey->outcome.level = g_intern_string(visit->level);
    return journey;
}

bool sp_playtest_has_travelled(const SpPlaytest *playtest)
{
    return playtest->earlier != NULL &&
           sp_project_find_level(sp_document_project(playtest->document),
                                 playtest->earlier->level) != NULL;
}

/* The loaded keys that come after this run; NULL if there are none, or it has left them. */
static GArray *keys_to_come(const SpPlaytest *playtest)
{
    int64_t frame = sp_playtest_frame(playtest);

    if (!playtest->keys_span_levels)
        return NULL;

    g_autoptr(GArray) loaded = slice_keys(playtest->loaded_keys, 0, frame);
    g_autoptr(GArray) rest = slice_keys(playtest->loaded_keys, frame, G_MAXINT64);
    g_autofree char *wanted = sp_keys_format(loaded, sp_session_game(playtest->session));
    g_autofree char *played = sp_playtest_keys(playtest);
    return rest->len > 0 && strcmp(wanted, played) == 0 ? g_steal_pointer(&rest) : NULL;
}

/* As in the runtime, a key that is down stays down, and is no new press in the next level. One that
 * a menu has consumed counts as up. */
static void hand_over_controls(SpPlaytest *playtest, SpPlayStart *start)
{
    start->controls = g_steal_pointer(&playtest->controls);
    sp_controls_hold_back(start->controls, sp_playtest_world(playtest)->consumed);
    start->held = sp_controls_take(start->controls);
    sp_turn_keys_clear(sp_controls_turn_keys(start->controls));
}

static void travel(SpPlaytest *playtest, bool by_itself)
{
    g_auto(SpEntry) entry = { 0 };
    GError *error = NULL;
    SpFile *level = sp_session_next_level(playtest->session, &entry, &error);

    if (level == NULL) {
        sp_playtest_fail(playtest, error);
        return;
    }

    SpReplay *earlier = sp_playtest_journey(playtest);
    g_autoptr(GArray) rest = keys_to_come(playtest);
    g_autoptr(GArray) keys = rest != NULL ? slice_keys(rest, 1, G_MAXINT64) : NULL;
    SpPlayStart start = { playtest->seed, &entry, keys, .keys_span_levels = keys != NULL };

    if (by_itself)
        hand_over_controls(playtest, &start);
    if (rest != NULL)
        start.held = g_array_index(rest, SpKeyRun, 0).input;
    sp_keys_append(earlier->keys, start.held);
    earlier->outcome.frame++;
    sp_playtest_start(playtest, level, &start);
    playtest->earlier = earlier;
    if (keys != NULL && playtest->timeline != NULL && playtest->error == NULL)
        sp_playtest_set_pace(playtest, SP_PACE_RECORDED);
}

bool sp_playtest_can_go_on(const SpPlaytest *playtest)
{
    return playtest->error == NULL && playtest->session != NULL &&
           sp_session_is_leaving(playtest->session);
}

void sp_playtest_go_on(SpPlaytest *playtest)
{
    g_return_if_fail(sp_playtest_can_go_on(playtest));
    sp_document_finish_input(playtest->document);
    travel(playtest, false);
}

bool sp_playtest_carries_on(const SpPlaytest *playtest)
{
    if (playtest->pace == SP_PACE_PAUSED || playtest->has_live_values ||
        sp_playtest_result(playtest) != SP_RESULT_LEFT || !sp_playtest_can_go_on(playtest) ||
        sp_playtest_is_showing_turn(playtest))
        return false;

    g_autoptr(GArray) rest = keys_to_come(playtest);
    return playtest->pace == SP_PACE_LIVE || rest != NULL;
}

void sp_playtest_carry_on(SpPlaytest *playtest)
{
    sp_playtest_catch_up(playtest);
    if (sp_playtest_carries_on(playtest))
        travel(playtest, true);
}

static void open_last_visit(const SpReplay *beginning, SpReplay *played, void *data)
{
    g_autoptr(SpReplay) take = played;
    SpPlaytest *playtest = data;
    int64_t entered = take->last_visit_frame;
    SpFile *level =
        sp_project_find_level(sp_document_project(playtest->document), take->outcome.level);

    if (entered == 0 || level == NULL) {
        if (playtest->timeline != NULL)
            sp_playtest_seek(playtest, beginning->outcome.frame);
        return;
    }

    g_autoptr(GArray) held = slice_keys(playtest->loaded_keys, entered - 1, entered);
    g_autoptr(GArray) keys = slice_keys(playtest->loaded_keys, entered, G_MAXINT64);
    sp_playtest_start(playtest, level,
                      &(SpPlayStart){ take->seed, &take->last_entry, keys,
                                      take->outcome.frame - entered, .keys_span_levels = true,
                                      .held = g_array_index(held, SpKeyRun, 0).input });
    playtest->earlier = beginning_of(take, entered);
}

void sp_playtest_open_replay(SpPlaytest *playtest, const SpReplay *replay, int64_t frame)
{
    SpProject *project = sp_document_project(playtest->document);
    bool spans_levels = sp_replay_spans_levels(replay);

    sp_playtest_start(playtest, sp_project_find_level(project, replay->level),
                      &(SpPlayStart){ replay->seed, &replay->entry, replay->keys,
                                      spans_levels ? 0 : frame, spans_levels });
    if (!spans_levels || frame == 0)
        return;
    playtest->loading = g_cancellable_new();
    sp_replay_play_in_background(beginning_of(replay, frame), project, playtest->loading,
                                 open_last_visit, playtest);
}
