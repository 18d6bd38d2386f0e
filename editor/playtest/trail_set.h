/* The trails of one version of a run: a trail for each player, and one for a chosen object. */
#pragma once

#include "playtest/trail.h"
#include "world/objects/object_key.h"

#define SP_CHOSEN_TRAIL SP_MAX_PLAYERS
#define SP_TRAIL_COUNT (SP_MAX_PLAYERS + 1)

typedef struct {
    SpTrail *trails[SP_TRAIL_COUNT]; /* player 1's comes first */
} SpTrailSet;

SpTrailSet sp_trail_set_make(void);
void sp_trail_set_release(SpTrailSet *set);
void sp_trail_set_clear(SpTrailSet *set);

void sp_trail_set_record_players(SpTrailSet *set, int64_t position, const SpWorld *world);

/* A player has a trail already, and so gets no second one. */
void sp_trail_set_record_chosen(SpTrailSet *set, int64_t position, const SpWorld *world,
                                SpObjectKey chosen);
