/* What the recorded input would make of the next seconds, worked out a slice at a time. */
#pragma once

#include "play/timeline/timeline.h"
#include "playtest/trail_set.h"

#define SP_PREDICTED_SECONDS 5

/* Microseconds for which the editor works on a trail before it lets the window go on. */
#define SP_TRAIL_SLICE 3000

typedef enum {
    SP_FATE_UNKNOWN, /* it has not been worked out to its end */
    SP_FATE_PLAYS_ON,
    SP_FATE_WINS,
    SP_FATE_LEAVES,
    SP_FATE_DIES, /* a player does, which ends the prediction */
    SP_FATE_LOSES,
    SP_FATE_FAILS, /* a script does, in the next step */
} SpFate;

typedef struct {
    SpTrailSet paths;
    SpFate fate;
    int64_t start, end; /* positions */
    bool counts_turns;
    bool has_place;
    SpPoint place; /* the middle of the player at the end; of the one who dies, if one does */

    SpExcursion *excursion; /* NULL once the fate is known */
    SpObjectKey chosen;
    int64_t horizon, deadline;
    uint64_t deaths; /* at the start */
} SpPrediction;

/* `world` is the timeline's, and is playing. */
SpPrediction *sp_prediction_new(SpTimeline *timeline, const SpWorld *world, SpObjectKey chosen);
void sp_prediction_free(SpPrediction *prediction);

/* At least one step. Not once the fate is known, or the timeline's version has changed. */
void sp_prediction_work(SpPrediction *prediction, int64_t microseconds);

/* "wins", "dies", "plays on" and so on. */
const char *sp_fate_name(SpFate fate);

/* As in "Prediction: dies at 352,230 in frame 187". */
char *sp_prediction_describe(const SpPrediction *prediction);
