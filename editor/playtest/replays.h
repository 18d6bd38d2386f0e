/* Between the run of a playtest and the project's replays. A replay's name is its path under
 * replays/, without the ending. */
#pragma once

#include "play/replays/replay.h"
#include "playtest/playtest.h"

/* The run up to the present frame, with the outcome that it has here, and no checkpoints. Edits may
 * have shaped that outcome, so play it before storing it. The playtest must have a world. */
SpReplay *sp_playtest_replay(const SpPlaytest *playtest);

/* The same from level to level: with the runs that led to this one by sp_playtest_go_on, if any. */
SpReplay *sp_playtest_journey(const SpPlaytest *playtest);
bool sp_playtest_has_travelled(const SpPlaytest *playtest);

/* Starts a run with the replay's keys, paused at `frame`. One that spans levels starts at frame 0,
 * and gets to that frame's level once the keys have been played in the background. */
void sp_playtest_open_replay(SpPlaytest *playtest, const SpReplay *replay, int64_t frame);

SpFile *sp_replays_find(const SpProject *project, const char *name);

/* One that is not taken, such as "forest-1-won". */
char *sp_replays_suggest_name(const SpProject *project, const SpReplay *replay);

/* The name of a replay that can be read is accepted: storing replaces that one. */
bool sp_replays_check_name(SpDocument *document, const char *name, GError **error);

/* One step of the document. `game` names the actions. */
bool sp_replays_store(SpDocument *document, const char *name, const SpReplay *replay,
                      const SpGame *game, GError **error);
