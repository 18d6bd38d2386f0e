/* The keys that move the player, in a few words. */
#pragma once

#include "playtest/playtest.h"

/* Translated. NULL without a player, and "" if it is moved by scripts or by other keys than usual.
 */
const char *sp_playtest_key_hint(const SpPlaytest *playtest);
