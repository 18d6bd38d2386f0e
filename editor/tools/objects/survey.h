/* The placements on a level's shown layers, looked over once after each change, so that a frame or
 * a move of the pointer need not. Lists are of SpPlacement, in the file's order. */
#pragma once

#include "document/level_view.h"
#include "scene/buckets.h"

/* Each list holds all such placements, and perhaps others. */
typedef enum {
    SP_TRAIT_ROOM,
    SP_TRAIT_PLAYER,
    SP_TRAIT_DRAWS_BY_SCRIPT,
    SP_TRAIT_HAS_PATH, /* or any other list of points */
    SP_TRAIT_HAS_LINK,
    SP_TRAIT_HAS_RESET,
    SP_TRAIT_COUNT,
} SpTrait;

/* Borrowed until the next change. */
const GPtrArray *sp_survey_with(const SpLevelView *view, SpTrait trait);

/* A new list of those whose sp_pick_outline meets or touches the box. */
GPtrArray *sp_survey_near(const SpLevelView *view, SpBox box);

/* The same for the selection. */
typedef struct {
    SpBox around;       /* the bounds of sp_pose_around */
    GArray *upright;    /* of SpBox: the outlines of those that are turned by no or right angles */
    SpBuckets *buckets; /* of those */
    GPtrArray *turned;  /* the others */
    bool has_pieces;
    bool has_refused; /* one is on a layer that cannot be edited */
} SpSelectionSurvey;

/* Borrowed until the next change of the level or the selection. */
const SpSelectionSurvey *sp_survey_selection(const SpLevelView *view);
