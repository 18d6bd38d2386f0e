/* One running level. It reads no clock, file or global: the same stage, seed and inputs always give
 * the same state. What happens in a step is up to the rules of the level's mode. */
#pragma once

#include "world/state.h"

/* Bytes that the world's scripts may use. */
size_t sp_world_script_memory(const SpStage *stage);

/* With no objects yet. `stage` must outlive it. */
SpWorld *sp_world_new(const SpStage *stage, uint64_t seed, GError **error);
void sp_world_free(SpWorld *world);

/* Only between steps, and a snapshot restores only into the world that it came from. */
GBytes *sp_world_snapshot(SpWorld *world);
void sp_world_restore(SpWorld *world, GBytes *snapshot);

/* Whatever may run scripts goes between these. `end` is false if the world has failed. */
void sp_world_begin_work(SpWorld *world);
bool sp_world_end_work(SpWorld *world, GError **error);

/* Spawns the placements and the cameras. With an `entrance`, a placement's id, the players stand
 * there instead of where they were placed. */
void sp_world_populate(SpWorld *world, const char *entrance);

/* Stands the players on the bottom of `place`, in its middle, and makes that their reset state. */
void sp_world_stand_players_at(SpWorld *world, SpBox place);
/* The same at an object: on its box, or on a board in its cell. */
void sp_world_stand_players_on(SpWorld *world, const SpObject *object);

/* Sends init, then postinit. */
void sp_world_send_inits(SpWorld *world);

/* The first result of a level stands. */
void sp_world_finish(SpWorld *world, SpResult result);

/* Stops the run. The first failure stands; its message names `object`, if any, and the frame. */
void sp_world_fail(SpWorld *world, SpSource source, const SpObject *object, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Players count from 1. */
bool sp_world_held(const SpWorld *world, int64_t player, int action);
bool sp_world_pressed(const SpWorld *world, int64_t player, int action);
bool sp_world_released(const SpWorld *world, int64_t player, int action);
