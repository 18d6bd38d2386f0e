/* Replays, from and to the trees of their files. */
#pragma once

#include "play/replays/replay.h"

/* `file` need not belong to the project. NULL if it is broken or its level is missing. All that is
 * wrong goes to `problems`, which may be NULL. */
SpReplay *sp_replay_read(SpProject *project, const SpFile *file, SpProblems *problems);

/* `game` names the actions. Whatever else the tree `old` holds is kept; it may be NULL. */
SpElement *sp_replay_write(const SpReplay *replay, const SpGame *game, const SpElement *old);
