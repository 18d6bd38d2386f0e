/* bench-timeline LEVEL MINUTES KEYS: plays a long run, writes its keys to the file KEYS, and times
 * seeks and predictions all over it. */
#include "playing.h"

#include "play/replays/keys.h"
#include "playtest/prediction.h"
#include "world/hash.h"

#include <stdio.h>
#include <stdlib.h>

#define SEEKS 500
#define PREDICTIONS 200
#define LEG_SECONDS 30 /* for so long the player keeps to one way, by and large */

typedef struct {
    SpSession *session;
    SpTimeline *timeline;
    SpRandom random;
    int64_t frame_rate, length;
} Run;

static int64_t random_below(Run *run, int64_t end)
{
    return (int64_t)(sp_random_next(&run->random) % (uint64_t)end);
}

static void seek(const Run *run, int64_t position)
{
    GError *error = NULL;
    bench_require(sp_timeline_seek(run->timeline, position, &error), &error);
}

static SpInput choose_keys(Run *run)
{
    int64_t leg = sp_timeline_position(run->timeline) / (LEG_SECONDS * run->frame_rate);
    bool turns_back = random_below(run, 4) == 0;
    bool goes_right = (leg % 3 != 2) != turns_back;
    const char *actions[] = {
        goes_right ? "right" : "left",
        random_below(run, 2) == 0 ? "jump" : NULL,
        random_below(run, 3) == 0 ? "up" : NULL,
        random_below(run, 5) == 0 ? "dash" : NULL,
    };

    SpInput input = { 0 };
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (actions[i] != NULL)
            input.held[0] |= 1U << sp_game_find_action(sp_session_game(run->session), actions[i]);
    }
    return input;
}

static bool is_playing(const Run *run)
{
    return sp_session_result(run->session) == SP_RESULT_PLAYING;
}

/* Runs, jumps and dashes about. Where that ends the level, it rewinds and tries something else. */
static void play(Run *run)
{
    while (sp_timeline_position(run->timeline) < run->length) {
        SpInput input = choose_keys(run);
        int64_t start = sp_timeline_position(run->timeline);
        int64_t end = start + 10 + random_below(run, 40);

        while (sp_timeline_position(run->timeline) < MIN(end, run->length) && is_playing(run)) {
            GError *error = NULL;
            bench_require(sp_timeline_step(run->timeline, input, &error), &error);
        }
        if (!is_playing(run))
            seek(run, start - random_below(run, run->frame_rate));
    }
}

static void write_keys(const Run *run, const char *path)
{
    g_autoptr(GArray) keys = sp_timeline_keys(run->timeline, run->length);
    g_autofree char *text = sp_keys_format(keys, sp_session_game(run->session));
    GError *error = NULL;

    bench_require(g_file_set_contents(path, text, -1, &error), &error);
}

/* Each seek is checked against the state that playing on to its frame gives. */
static void time_seeks(Run *run)
{
    double times[SEEKS];
    int64_t wrong = 0;

    for (size_t i = 0; i < SEEKS; i++) {
        int64_t target = 1 + random_below(run, run->length);
        double start = bench_seconds();
        seek(run, target);
        times[i] = bench_seconds() - start;

        uint64_t hash = sp_world_hash(sp_session_world(run->session));
        seek(run, target - MIN(target, run->frame_rate));
        while (sp_timeline_position(run->timeline) < target)
            sp_timeline_step_recorded(run->timeline, NULL);
        wrong += sp_session_frame(run->session) != target ||
                 sp_world_hash(sp_session_world(run->session)) != hash;
    }
    bench_report_spread("seek", times, SEEKS);
    bench_report("wrong_seeks", (double)wrong);
}

/* In slices of the editor's length, each of which borrows the world and gives it back. */
static void time_predictions(Run *run)
{
    int64_t span = SP_PREDICTED_SECONDS * run->frame_rate;
    double times[PREDICTIONS];

    /* One that a death cuts short would flatter the figure. */
    for (size_t done = 0; done < PREDICTIONS;) {
        seek(run, random_below(run, run->length - span));
        double start = bench_seconds();
        SpPrediction *prediction =
            sp_prediction_new(run->timeline, sp_session_world(run->session), (SpObjectKey){ 0 });
        while (prediction->fate == SP_FATE_UNKNOWN)
            sp_prediction_work(prediction, SP_TRAIL_SLICE);
        times[done] = bench_seconds() - start;
        done += prediction->end - prediction->start == span;
        sp_prediction_free(prediction);
    }
    bench_report_spread("prediction", times, PREDICTIONS);
}

int main(int count, char **arguments)
{
    int64_t minutes = count == 4 ? strtol(arguments[2], NULL, 10) : 0;
    if (minutes <= 0) {
        fputs("Usage: bench-timeline LEVEL MINUTES KEYS\n", stderr);
        return 2;
    }
    Run run = { bench_start_level(arguments[1]) };
    run.timeline = sp_timeline_new(run.session, SP_TIMELINE_MEMORY, (SpTimelineListener){ 0 });
    run.frame_rate = sp_session_game(run.session)->frame_rate;
    run.length = minutes * 60 * run.frame_rate;

    play(&run);
    write_keys(&run, arguments[3]);
    time_seeks(&run);
    time_predictions(&run);
    bench_report("frames", (double)sp_timeline_length(run.timeline));
    bench_report("frame_rate", (double)run.frame_rate);
    sp_timeline_free(run.timeline);
    return 0;
}
