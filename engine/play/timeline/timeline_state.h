/* For the timeline's own files. */
#pragma once

#include "play/timeline/action_bits.h"
#include "play/timeline/history.h"
#include "play/timeline/keyframes.h"
#include "play/timeline/timeline.h"

struct SpTimeline {
    SpSession *session;
    SpTimelineListener listener;
    SpHistory history;
    SpActionBits actions;   /* how the history's input is numbered */
    SpKeyframes *keyframes; /* each taken after its step, before that position's interventions */
    GArray *marks;          /* of SpMoment: those that steps gave */
    size_t memory_limit;
    SpStage *newest_stage;

    int64_t position, frontier;
    bool ends_at_frontier; /* the level ends there, or its next step fails */
    guint64 version;

    /* Where the last restart left from, and the version that it led to. */
    int64_t restarted_from;
    guint64 restart_version;

    /* The world has the newest stage only because it has gone back past that edit, so this state is
     * not yet part of the history. */
    bool provisional;

    /* The world just before the last thing done to it, if that was to give it a stage; else NULL.
     */
    GBytes *before_stage;
    SpStage *stage_before; /* which that snapshot points into */
};

void sp_timeline_add_mark(SpTimeline *timeline, int64_t position, SpMomentKind kind);

/* The input of the step that starts at `position`, numbered as that stage's game does. Beyond the
 * recording, its last. */
SpInput sp_timeline_input_for(const SpTimeline *timeline, const SpStage *stage, int64_t position);

/* The world is at a new frontier. Takes a keyframe if one is due. */
void sp_timeline_keep_frontier(SpTimeline *timeline);

/* The session must be quiet for these. */

/* Restores the last keyframe at or before `position`, and returns where that is. The interventions
 * of that position are still to be made. */
int64_t sp_timeline_restore(SpTimeline *timeline, int64_t position);

/* Makes the interventions of one position again: all, or only the writes. */
void sp_timeline_intervene(SpTimeline *timeline, int64_t position, bool with_stages);

/* Runs the step that starts at `position`, and nothing else. */
bool sp_timeline_advance(SpTimeline *timeline, int64_t position, GError **error);
