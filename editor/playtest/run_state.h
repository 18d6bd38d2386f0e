/* For the files that make up a playtest. */
#pragma once

#include "document/watchers.h"
#include "play/opening.h"
#include "play/replays/replay.h"
#include "playtest/playtest.h"

struct SpPlaytest {
    SpDocument *document;
    SpWatchers watchers;
    int speed_power;
    bool has_played;
    SpEntry left_behind; /* by the run that was last stopped */

    /* The run. Without a timeline it could not start, and there are no controls either. */
    char *level_path; /* NULL while stopped */
    uint64_t seed;
    SpEntry entry;
    GArray *loaded_keys; /* that it was started with, or NULL */
    bool keys_span_levels;
    SpInput held;
    SpControls *inherited; /* from the run before, until the level has started; or NULL */
    SpReplay *earlier;     /* the runs that led to this one, up to its start; or NULL */
    GCancellable *loading; /* while a replay is played up to the level that is to be shown */
    SpSession *session;
    SpTimeline *timeline;
    SpControls *controls;
    SpBoardShow *show;
    SpOpening *opening_picture; /* or NULL */
    SpObjectKey watched;
    bool has_live_values;
    GError *error;

    SpPace pace;
    int64_t time_owed;
    int64_t turn_wait; /* microseconds until a recording may play its next turn */
    int64_t seek_target;
    guint seek_source;

    bool stale;          /* the document has edits that the world lacks */
    bool controls_stale; /* of the Game Def */
    guint catch_up_source;
};

void sp_playtest_announce(SpPlaytest *playtest, SpPlayChange change);

/* Takes the error, and pauses. */
void sp_playtest_fail(SpPlaytest *playtest, GError *error);

/* For a run that could not start: tries again. */
void sp_playtest_open_level(SpPlaytest *playtest);

/* sp_playtest_advance, for a run that carries on. */
void sp_playtest_carry_on(SpPlaytest *playtest);

void sp_playtest_cancel_seek(SpPlaytest *playtest);

/* sp_playtest_advance, for a turn level. */
int sp_playtest_advance_turns(SpPlaytest *playtest, int64_t microseconds);

/* For a session that has started, or has a new Game Def. */
void sp_playtest_make_controls(SpPlaytest *playtest);

/* Watches the document, with the playtest as `data`. */
void sp_playtest_note_edit(const SpChange *change, void *data);
