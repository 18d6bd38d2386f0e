/* A recorded run, of one level or from level to level: all that it depends on besides the project,
 * and how it ended. Its frames count the steps taken, one for each key. Entering a later level is
 * one step, and lingering before that is none. */
#pragma once

#include "play/replays/keys.h"
#include "play/timeline/timeline.h"

#include <gio/gio.h>

#define SP_REPLAY_MAX_FRAMES SP_TIMELINE_MAX_LOADED

typedef struct {
    SpResult result;
    int64_t frame;
    bool on_board;     /* where a frame is a key; files do not hold this */
    const char *level; /* interned: where a run that spans levels has got to; else NULL */
} SpOutcome;

typedef struct {
    bool has_player;
    SpPoint position; /* of player 1, in whole pixels */
} SpCheckpoint;

typedef struct {
    char *level;
    uint64_t seed;
    SpEntry entry;
    GArray *keys; /* of SpKeyRun */
    SpOutcome outcome;
    GArray *checkpoints; /* of SpCheckpoint: at frame 0, and then every `interval` frames */
    int64_t interval;

    char *path; /* of the file that it was read from, or NULL */
    int line;
    GError *failure; /* why a run of sp_replay_play ended with SP_RESULT_ERROR */

    /* The frame at which such a run last entered a level, and how. Unset in its first visit. */
    int64_t last_visit_frame;
    SpEntry last_entry;
} SpReplay;

/* With no keys yet. `entry` may be NULL. */
SpReplay *sp_replay_new(const char *level, uint64_t seed, const SpEntry *entry);
void sp_replay_free(SpReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpReplay, sp_replay_free)

/* Makes an empty recording follow the game beyond its first level. */
void sp_replay_span_levels(SpReplay *replay);

static inline bool sp_replay_spans_levels(const SpReplay *replay)
{
    return replay->outcome.level != NULL;
}

/* An empty recording that starts as `replay` does, and can be compared with it. */
SpReplay *sp_replay_new_take(const SpReplay *replay);

/* Call the first once the level has started, and the second after each step. Steps after the
 * level's end are left out, unless it spans levels. */
void sp_replay_record_start(SpReplay *replay, const SpSession *session);
void sp_replay_record_step(SpReplay *replay, const SpSession *session, SpInput input);

/* Plays the keys of `replay` until they run out or the level ends, and returns what happened. Any
 * thread may call it. `cancellable` may be NULL. */
SpReplay *sp_replay_play(const SpReplay *replay, const SpStage *stage, GCancellable *cancellable);

/* The same from the replay's level in `project`, and on from there if it spans levels. */
SpReplay *sp_replay_play_in_project(const SpReplay *replay, SpProject *project);

/* The same in a worker thread; it takes `replay`. Unless it is cancelled first, `played` is called
 * from the main loop, and takes `take`: what happened. Until then, `project` must live. */
typedef void (*SpPlayedFunction)(const SpReplay *replay, SpReplay *take, void *data);
void sp_replay_play_in_background(SpReplay *replay, SpProject *project, GCancellable *cancellable,
                                  SpPlayedFunction played, void *data);

/* Whether `take` has the outcome of `replay`; a script error never has. If not, adds a problem with
 * the frame where it goes wrong. `problems` may be NULL. */
bool sp_replay_judge(const SpReplay *replay, const SpReplay *take, SpProblems *problems);

/* What a run does: "wins at frame 812", "wins in crypt at frame 812", or on a board "wins after 12
 * keys". */
char *sp_outcome_describe(SpOutcome outcome);
