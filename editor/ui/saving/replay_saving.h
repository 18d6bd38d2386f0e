/* Putting a run into the project as a replay. It is always played from the start first, in the
 * background, and what is stored is what happened then. */
#pragma once

#include "play/replays/replay.h"
#include "ui/window/window.h"

/* Asks for a name, offering `name`. Both functions take `replay`, whose outcome is the one that the
 * user expects: if another comes of it, they decide. `journey`, which is taken too and may be NULL,
 * is offered in its place. */
void sp_replay_saving_ask(SpWindow *window, SpReplay *replay, SpReplay *journey, const char *name);
void sp_replay_saving_update(SpWindow *window, SpReplay *replay, const char *name);
