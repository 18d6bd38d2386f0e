/* Values in drawn text, so that a score or a life count needs no script. */
#pragma once

#include "world/state.h"

/* Replaces each {name} with the game variable of that name, or else with that property of player 1;
 * {2:name} asks player 2. A player who is gone gives "-", and other braces stay as they are. */
char *sp_fill_in_text(SpWorld *world, const char *text);
