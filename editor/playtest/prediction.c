#include "playtest/prediction.h"

#include "base/words.h"

#include <inttypes.h>
#include <math.h>

static void find_place(SpPrediction *prediction)
{
    for (guint i = SP_MAX_PLAYERS; i > 0; i--) {
        const SpTrail *trail = prediction->paths.trails[i - 1];
        bool died = sp_trail_died(trail, prediction->end);

        prediction->has_place |=
            sp_trail_place(trail, prediction->end - (died ? 1 : 0), &prediction->place);
        if (died)
            return;
    }
}

static void record(SpPrediction *prediction, int64_t position, const SpWorld *world)
{
    sp_trail_set_record_players(&prediction->paths, position, world);
    sp_trail_set_record_chosen(&prediction->paths, position, world, prediction->chosen);
    prediction->end = position;
    find_place(prediction);
}

SpPrediction *sp_prediction_new(SpTimeline *timeline, const SpWorld *world, SpObjectKey chosen)
{
    SpPrediction *prediction = g_new(SpPrediction, 1);
    int64_t start = sp_timeline_position(timeline);

    /* Turns are foreseen only as far as they are recorded. */
    int64_t steps = world->board != NULL ? sp_timeline_length(timeline) - start
                                         : SP_PREDICTED_SECONDS * world->stage->game->frame_rate;

    *prediction = (SpPrediction){
        .paths = sp_trail_set_make(),
        .start = start,
        .counts_turns = world->board != NULL,
        .excursion = sp_excursion_ahead(timeline, steps),
        .chosen = chosen,
        .horizon = start + steps,
        .deaths = world->player_deaths,
    };
    record(prediction, start, world);
    return prediction;
}

void sp_prediction_free(SpPrediction *prediction)
{
    g_clear_pointer(&prediction->excursion, sp_excursion_free);
    sp_trail_set_release(&prediction->paths);
    g_free(prediction);
}

static SpFate judge(const SpPrediction *prediction, const SpWorld *world)
{
    if (world->result == SP_RESULT_WON)
        return SP_FATE_WINS;
    if (world->result == SP_RESULT_LEFT)
        return SP_FATE_LEAVES;
    if (world->player_deaths != prediction->deaths)
        return SP_FATE_DIES;
    if (world->result == SP_RESULT_LOST)
        return SP_FATE_LOSES;
    return prediction->end == prediction->horizon ? SP_FATE_PLAYS_ON : SP_FATE_UNKNOWN;
}

static bool visit(int64_t position, const SpWorld *world, void *data)
{
    SpPrediction *prediction = data;

    record(prediction, position, world);
    prediction->fate = judge(prediction, world);
    return prediction->fate == SP_FATE_UNKNOWN && g_get_monotonic_time() < prediction->deadline;
}

void sp_prediction_work(SpPrediction *prediction, int64_t microseconds)
{
    prediction->deadline = g_get_monotonic_time() + microseconds;
    if (!sp_excursion_run(prediction->excursion, visit, prediction) &&
        prediction->fate == SP_FATE_UNKNOWN)
        prediction->fate = SP_FATE_FAILS;
    if (prediction->fate != SP_FATE_UNKNOWN)
        g_clear_pointer(&prediction->excursion, sp_excursion_free);
}

const char *sp_fate_name(SpFate fate)
{
    /* Translators: what the player will do, as in "dies in 1.5 s". */
    const char *const names[] = {
        [SP_FATE_UNKNOWN] = _("so far"), [SP_FATE_PLAYS_ON] = _("plays on"),
        [SP_FATE_WINS] = _("wins"),      [SP_FATE_LEAVES] = _("leaves"),
        [SP_FATE_DIES] = _("dies"),      [SP_FATE_LOSES] = _("loses"),
        [SP_FATE_FAILS] = _("fails"),
    };

    return names[fate];
}

char *sp_prediction_describe(const SpPrediction *prediction)
{
    const char *fate = sp_fate_name(prediction->fate);

    if (prediction->counts_turns)
        return g_strdup_printf(_("Prediction: %s in turn %" PRId64), fate, prediction->end);
    if (!prediction->has_place)
        return g_strdup_printf(_("Prediction: %s in frame %" PRId64), fate, prediction->end);
    /* Adding zero turns -0 into 0. */
    return g_strdup_printf(_("Prediction: %s at %.0f,%.0f in frame %" PRId64), fate,
                           round(prediction->place.x) + 0.0, round(prediction->place.y) + 0.0,
                           prediction->end);
}
