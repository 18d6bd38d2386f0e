/* A game numbers its actions by their order, which a live edit may change. A recording therefore
 * gives each action a bit of its own, for the whole run. */
#pragma once

#include "model/game.h"

typedef struct {
    GHashTable *by_name;
    guint used;
} SpActionBits;

SpActionBits sp_action_bits_new(const SpGame *game);
void sp_action_bits_clear(SpActionBits *bits);

/* Learns the actions of `game`, which follows `old`. One that takes the place of a vanished action
 * has been renamed, and shares its bit. */
void sp_action_bits_follow(SpActionBits *bits, const SpGame *old, const SpGame *game);

/* From the numbering of a game that has been learnt, and back. */
SpInput sp_action_bits_record(const SpActionBits *bits, const SpGame *game, SpInput input);
SpInput sp_action_bits_play(const SpActionBits *bits, const SpGame *game, SpInput recorded);
