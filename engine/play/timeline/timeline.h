/* The whole run of one level: its input, what was written into it from outside, and keyframes from
 * which any moment can be made again. A position counts the steps taken.
 *
 * Going back reproduces the run as it was, and then applies the newest stage, so edits stay in
 * force. The run's future is given up only when something is done that changes it. Even then the
 * input is kept, unless new input replaces it.
 *
 * A call that fails leaves the world whole: before the step or write that failed. */
#pragma once

#include "play/session.h"

typedef struct SpTimeline SpTimeline;

#define SP_TIMELINE_MEMORY ((size_t)224 << 20)

typedef enum {
    SP_MOMENT_DEATH, /* of a player, or a loss */
    SP_MOMENT_WIN,   /* or game.go */
    SP_MOMENT_EDIT,  /* a new stage, or a write */
    SP_MOMENT_ERROR, /* the step after this position fails */
} SpMomentKind;

typedef struct {
    int64_t position;
    SpMomentKind kind;
} SpMoment;

/* Either function may be NULL, and neither may call the timeline. */
typedef struct {
    /* The run has come to a position for the first time, or again after it was cut. */
    void (*reached)(int64_t position, const SpWorld *world, void *data);
    /* What came after `position` no longer holds. */
    void (*cut)(int64_t position, void *data);
    void *data;
} SpTimelineListener;

/* `session` has started but not stepped, and outlives the timeline, which alone may step it until
 * the level has ended. Keyframes grow sparse as they near `memory` bytes. */
SpTimeline *sp_timeline_new(SpSession *session, size_t memory, SpTimelineListener listener);
void sp_timeline_free(SpTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpTimeline, sp_timeline_free)

/* Gives a new timeline a recording, from an array of SpKeyRun. */
#define SP_TIMELINE_MAX_LOADED ((int64_t)1 << 22)
void sp_timeline_load(SpTimeline *timeline, const GArray *keys);

int64_t sp_timeline_position(const SpTimeline *timeline);

/* The last position that the recorded input leads to, as far as is known. */
int64_t sp_timeline_length(const SpTimeline *timeline);

/* Seeking up to here is quick. Beyond, every step has yet to be run. */
int64_t sp_timeline_frontier(const SpTimeline *timeline);

/* The input of the first `count` steps, as an array of SpKeyRun. */
GArray *sp_timeline_keys(const SpTimeline *timeline, int64_t count);

/* Of SpMoment, by position. The caller frees it. */
GArray *sp_timeline_marks(const SpTimeline *timeline);

/* Whether anything but input has shaped the present state. */
bool sp_timeline_is_edited(const SpTimeline *timeline);

size_t sp_timeline_memory(const SpTimeline *timeline);

/* One step with new input, which becomes the recording's end. Neither does anything once the level
 * has ended, and a key that a turn level ignores is not recorded. */
bool sp_timeline_step(SpTimeline *timeline, SpInput input, GError **error);
bool sp_timeline_step_recorded(SpTimeline *timeline, GError **error);
bool sp_timeline_has_recorded_step(const SpTimeline *timeline);

/* Prints and saves nothing. It stops early where the level ends, or before a step that fails. */
bool sp_timeline_seek(SpTimeline *timeline, int64_t position, GError **error);

/* Seeks for a player of turns: back by one, and to the start. An undo that comes straight after a
 * restart takes back the restart. */
bool sp_timeline_undo(SpTimeline *timeline, GError **error);
bool sp_timeline_restart(SpTimeline *timeline, GError **error);

/* A live edit. Several in a row at one position count as the last alone. */
bool sp_timeline_restage(SpTimeline *timeline, const SpStage *stage, GError **error);

/* The stage of the newest edit. */
const SpStage *sp_timeline_stage(const SpTimeline *timeline);

/* A change that belongs to this moment of the run, such as a console command. It is made again
 * whenever the run passes here, unless it then fails. The timeline takes `write.data`. */
bool sp_timeline_write(SpTimeline *timeline, SpWrite write, GError **error);

/* Rises whenever the present state or the run's future changes. */
guint64 sp_timeline_version(const SpTimeline *timeline);

/* A look at other moments that leaves no trace. It borrows the world for a slice at a time, and
 * must not be run once the timeline's version has changed. */
typedef struct SpExcursion SpExcursion;

/* The next `steps` positions, as the recorded input would make them with the newest stage. */
SpExcursion *sp_excursion_ahead(SpTimeline *timeline, int64_t steps);

/* The positions from `first` to the present one, as they were. */
SpExcursion *sp_excursion_behind(SpTimeline *timeline, int64_t first);

/* The same from the nearest keyframe before the present, so that no slice has far to go first. */
SpExcursion *sp_excursion_to_present(SpTimeline *timeline);
void sp_excursion_free(SpExcursion *excursion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpExcursion, sp_excursion_free)

/* Visits one position after another until `visit` returns false. Returns whether any are left: the
 * level's end and a failing step end it too. */
typedef bool (*SpVisit)(int64_t position, const SpWorld *world, void *data);
bool sp_excursion_run(SpExcursion *excursion, SpVisit visit, void *data);
