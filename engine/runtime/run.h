/* What a run needs with or without a window: the game, the keys given for it, and its results. */
#pragma once

#include "media/images.h"
#include "play/board/board_show.h"
#include "play/event_log.h"
#include "play/replays/replay.h"
#include "runtime/options.h"
#include "runtime/saving.h"

typedef struct {
    const SpRunOptions *options;
    SpProject *project;
    SpSession *session;
    SpBoardShow *show;
    SpTimeline *timeline; /* for undoing; only while a player has a turn level in a window */
    SpEventLog *trace;    /* NULL without --trace */
    SpSaving *saving;     /* NULL while save slots stay in memory */
    SpImages *images;
    SpSurface *picture;
    int64_t frames; /* run so far, in all levels */

    GArray *keys; /* of SpKeyRun, or NULL */
    guint key_run;
    int64_t frames_into_key_run;

    SpReplay *replay; /* of --replay, or NULL */
    SpElement *replay_root;
    SpReplay *take;    /* what happens; NULL without --replay and --record */
    bool take_is_keys; /* it has had keys from a timeline, and must be played to get the rest */
    bool whole_game;   /* by that option, or by a replay that spans levels */
} SpRun;

/* Loads the game, without starting it. `options` must outlive the run. An error of
 * G_OPTION_ERROR is wrong usage. */
SpRun *sp_run_new(const SpRunOptions *options, GError **error);
void sp_run_free(SpRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpRun, sp_run_free)

bool sp_run_start(SpRun *run, GError **error);

bool sp_run_load_keys(SpRun *run, GError **error);
bool sp_run_has_keys(const SpRun *run); /* that are still to be played */

/* True once the game or the replay has ended, or --frames is reached. */
bool sp_run_is_over(const SpRun *run);

/* One frame, with the next of the given keys, or `live` once they have run out. */
bool sp_run_step(SpRun *run, SpInput live, GError **error);

/* Call once no more steps will come. */
void sp_run_finish(SpRun *run);

/* The current frame, with its last turn played out; borrowed until the next call. */
SpSurface *sp_run_paint(SpRun *run);

/* Each does nothing unless its option was given. */
bool sp_run_write_dump(const SpRun *run, GError **error);
bool sp_run_write_screenshot(SpRun *run, GError **error);
