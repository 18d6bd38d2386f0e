/* Snapshots of one world along a run, kept small: each is cut into compressed pages, and shares
 * those that have not changed with the one stored before it. */
#pragma once

#include "world/stage/stage.h"

typedef struct SpKeyframes SpKeyframes;

SpKeyframes *sp_keyframes_new(void);
void sp_keyframes_free(SpKeyframes *keyframes);

/* `position` lies beyond all others. `stage` is the one that the snapshot points into, and is kept
 * alive with it. */
void sp_keyframes_add(SpKeyframes *keyframes, int64_t position, GBytes *snapshot,
                      const SpStage *stage);

/* The first one shares no page, and so takes longest to compress. That is put off so that a run
 * starts sooner, and done bit by bit here, or else when the second is added. */
void sp_keyframes_pack_some(SpKeyframes *keyframes);

/* The position of the last one at or before `position`. The first one is never dropped. */
int64_t sp_keyframes_find(const SpKeyframes *keyframes, int64_t position);

/* Of the one at exactly this position. */
GBytes *sp_keyframes_snapshot(SpKeyframes *keyframes, int64_t position);

void sp_keyframes_drop_after(SpKeyframes *keyframes, int64_t position);

/* Drops the one that is missed least: in a crowded stretch, and long ago. False if only the first
 * and the last are left. */
bool sp_keyframes_thin(SpKeyframes *keyframes);

/* In bytes, without the stages. */
size_t sp_keyframes_memory(const SpKeyframes *keyframes);
