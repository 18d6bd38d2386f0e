/* Playing a replay, and noting what happens. All that needs the project is done between the visits
 * to levels, so that a worker thread can play the visits themselves. */
#pragma once

#include "play/replays/replay.h"

typedef struct SpReplayPlayer SpReplayPlayer;

/* `replay` must outlive it. Its level must be in the project. */
SpReplayPlayer *sp_replay_player_new(const SpReplay *replay, SpProject *project);
void sp_replay_player_free(SpReplayPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpReplayPlayer, sp_replay_player_free)

/* Until the keys run out or the level ends. Any thread may call it. `cancellable` may be NULL. */
void sp_replay_player_play_visit(SpReplayPlayer *player, GCancellable *cancellable);

/* Loads the level that follows from the project. False if there is nothing more to play. */
bool sp_replay_player_move_on(SpReplayPlayer *player);

/* What happened; the caller frees it. The player is then only good for freeing. */
SpReplay *sp_replay_player_finish(SpReplayPlayer *player);
