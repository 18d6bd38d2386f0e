#include "play/replays/replay.h"

#include "base/words.h"
#include "play/live_input.h"
#include "world/objects/lifecycle.h"
#include "world/world.h"

#include <inttypes.h>
#include <math.h>

#define FIRST_INTERVAL 5
#define MAX_CHECKPOINTS 720

/* In pixels, so that a difference in rounding is not taken for another path. */
#define TOLERANCE 1

SpReplay *sp_replay_new(const char *level, uint64_t seed, const SpEntry *entry)
{
    SpReplay *replay = g_new0(SpReplay, 1);

    replay->level = g_strdup(level);
    replay->seed = seed;
    if (entry != NULL)
        replay->entry = sp_entry_copy(entry);
    replay->keys = g_array_new(FALSE, FALSE, sizeof(SpKeyRun));
    replay->checkpoints = g_array_new(FALSE, FALSE, sizeof(SpCheckpoint));
    replay->interval = FIRST_INTERVAL;
    return replay;
}

void sp_replay_span_levels(SpReplay *replay)
{
    replay->outcome.level = g_intern_string(replay->level);
}

SpReplay *sp_replay_new_take(const SpReplay *replay)
{
    SpReplay *take = sp_replay_new(replay->level, replay->seed, &replay->entry);

    take->interval = replay->interval;
    if (sp_replay_spans_levels(replay))
        sp_replay_span_levels(take);
    return take;
}

void sp_replay_free(SpReplay *replay)
{
    if (replay == NULL)
        return;
    g_clear_error(&replay->failure);
    g_array_unref(replay->checkpoints);
    g_array_unref(replay->keys);
    sp_entry_clear(&replay->last_entry);
    sp_entry_clear(&replay->entry);
    g_free(replay->path);
    g_free(replay->level);
    g_free(replay);
}

static SpCheckpoint find_player(SpWorld *world)
{
    /* Looking on is not the game's work. */
    SpBudget budget = world->budget;
    const SpObject *player = sp_find_player(world, 1);

    world->budget = budget;
    if (player == NULL)
        return (SpCheckpoint){ false };
    /* Adding zero turns a negative zero into a plain one. */
    return (SpCheckpoint){
        true, { round(player->properties.x) + 0.0, round(player->properties.y) + 0.0 }
    };
}

static void drop_every_other_checkpoint(SpReplay *replay)
{
    SpCheckpoint *checkpoints = &g_array_index(replay->checkpoints, SpCheckpoint, 0);
    guint kept = 0;

    for (guint i = 0; i < replay->checkpoints->len; i += 2)
        checkpoints[kept++] = checkpoints[i];
    g_array_set_size(replay->checkpoints, kept);
    replay->interval *= 2;
}

static void record_state(SpReplay *replay, const SpSession *session)
{
    SpWorld *world = sp_session_world(session);

    /* The level's result, since the session counts as playing while another level is to come. */
    replay->outcome.result =
        sp_session_is_leaving(session) ? world->result : sp_session_result(session);
    if (sp_replay_spans_levels(replay))
        replay->outcome.level = g_intern_string(sp_session_level_name(session));
    else
        replay->outcome.on_board = world->board != NULL;
    if (replay->outcome.result == SP_RESULT_ERROR || replay->outcome.frame % replay->interval != 0)
        return;

    SpCheckpoint checkpoint = find_player(world);
    g_array_append_val(replay->checkpoints, checkpoint);
    if (replay->checkpoints->len > MAX_CHECKPOINTS)
        drop_every_other_checkpoint(replay);
}

void sp_replay_record_start(SpReplay *replay, const SpSession *session)
{
    record_state(replay, session);
}

void sp_replay_record_step(SpReplay *replay, const SpSession *session, SpInput input)
{
    if ((replay->outcome.result != SP_RESULT_PLAYING && !sp_replay_spans_levels(replay)) ||
        replay->outcome.frame == SP_REPLAY_MAX_FRAMES)
        return;
    sp_keys_append(replay->keys, sp_input_to_record(session, input));
    replay->outcome.frame++;
    record_state(replay, session);
}

/* The first frame at which both have a checkpoint and these differ, or -1. */
static int64_t find_departure(const SpReplay *replay, const SpReplay *take)
{
    for (guint i = 0; i < replay->checkpoints->len; i++) {
        int64_t frame = i * replay->interval;
        if (frame / take->interval >= take->checkpoints->len)
            break;
        if (frame % take->interval != 0)
            continue;

        SpCheckpoint then = g_array_index(replay->checkpoints, SpCheckpoint, i);
        SpCheckpoint now = g_array_index(take->checkpoints, SpCheckpoint, frame / take->interval);
        if (then.has_player != now.has_player ||
            fabs(then.position.x - now.position.x) > TOLERANCE ||
            fabs(then.position.y - now.position.y) > TOLERANCE)
            return frame;
    }
    return -1;
}

/* Translators: each %s is a moment, such as "at frame 90" or "after 12 keys". */
static const struct {
    const char *does, *should;
} verbs[] = {
    [SP_RESULT_PLAYING] = { N_("is still playing %s"), N_("should be playing %s") },
    [SP_RESULT_WON] = { N_("wins %s"), N_("should win %s") },
    [SP_RESULT_LOST] = { N_("loses %s"), N_("should lose %s") },
    [SP_RESULT_LEFT] = { N_("leaves the level %s"), N_("should leave the level %s") },
    [SP_RESULT_ERROR] = { N_("stops with an error %s"), N_("should stop with an error %s") },
};

static char *describe_moment(SpOutcome outcome)
{
    if (outcome.level != NULL)
        return g_strdup_printf(_("in \"%s\" at frame %" PRId64), outcome.level, outcome.frame);
    if (!outcome.on_board)
        return g_strdup_printf(_("at frame %" PRId64), outcome.frame);
    return g_strdup_printf(P_("after %" PRId64 " key", "after %" PRId64 " keys", outcome.frame),
                           outcome.frame);
}

char *sp_outcome_describe(SpOutcome outcome)
{
    g_autofree char *moment = describe_moment(outcome);

    return g_strdup_printf(_(verbs[outcome.result].does), moment);
}

static void append_failure(GString *text, const GError *failure)
{
    SpSource source = sp_error_source(failure);

    if (source.path != NULL)
        g_string_append_printf(text, " (%s:%d)", source.path, source.line);
    g_string_append_printf(text, ": %s", sp_error_cause(failure));
}

bool sp_replay_judge(const SpReplay *replay, const SpReplay *take, SpProblems *problems)
{
    SpOutcome wanted = replay->outcome;
    bool has_failed = take->outcome.result == SP_RESULT_ERROR;

    if (!has_failed && take->outcome.result == wanted.result &&
        take->outcome.frame == wanted.frame && take->outcome.level == wanted.level)
        return true;

    int64_t departure = has_failed ? -1 : find_departure(replay, take);
    g_autofree char *happened = sp_outcome_describe(take->outcome);
    g_autoptr(GString) text = g_string_new(NULL);

    wanted.on_board = take->outcome.on_board;
    g_autofree char *moment = describe_moment(wanted);
    g_autofree char *should = g_strdup_printf(_(verbs[wanted.result].should), moment);
    /* Translators: as in "the replay should win at frame 90, but loses at frame 80". */
    if (has_failed)
        g_string_printf(text, _("the replay %s"), happened);
    else if (departure < 0)
        g_string_printf(text, _("the replay %s, but %s"), should, happened);
    else
        g_string_printf(text,
                        wanted.on_board
                            ? _("the replay leaves its path by key %" PRId64 ": it %s, but %s")
                            : _("the replay leaves its path by frame %" PRId64 ": it %s, but %s"),
                        departure, should, happened);
    if (take->failure != NULL)
        append_failure(text, take->failure);

    SpProblem *problem = sp_problems_add(problems, SP_SEVERITY_ERROR,
                                         (SpSource){ replay->path, replay->line }, "%s", text->str);
    if (problem != NULL)
        problem->frame = departure >= 0 ? departure : MIN(take->outcome.frame, wanted.frame);
    return false;
}
