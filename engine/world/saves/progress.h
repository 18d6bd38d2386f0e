/* What outlasts a level: persistent placements, and messages left for other levels. Outside a world
 * it is a tree in the form of a save slot (docs/saving.md), and whatever in that tree means nothing
 * to this game is carried along unchanged. Nothing here points into the stage. */
#pragma once

#include "world/saves/packed.h"
#include "world/state.h"

/* Bytes of one packed tree that a script can make. */
#define SP_MAX_PROGRESS_SIZE ((size_t)4 << 20)

struct SpProgress {
    SpPacked record; /* as this level was entered, with the messages that it has left since */
    const char *entrance;
    bool delivered; /* this level's messages have been */

    /* After game.load or game.new_game: the next level starts from this, not from the present. */
    SpPacked replacement;

    SpVector slots;        /* of SpSaveSlot, in order of name */
    bool has_all_slots;    /* that it was entered with */
    uint64_t slot_changes; /* counts saves and erasures */
    char complaint[256];   /* for the player: why a slot last refused something */
    uint64_t complaints;
};

void sp_progress_init(SpWorld *world);

/* Between populating a world and its `init`. Both may be NULL. A `record` that names this level is
 * a loaded game, and the players then stand at its checkpoint or entrance. */
void sp_progress_restore(SpWorld *world, const SpElement *record, const char *entrance);

/* After `postinit`: sends the messages that were left for this level. */
void sp_progress_deliver(SpWorld *world);

/* Leaves a message for a placement of another level. It has a `number` or a `text`, or neither.
 * False if there is no more room. */
bool sp_progress_post(SpWorld *world, const char *level, const char *id, const char *event,
                      SpArgument argument);

/* The record as it stands now, for the next level; NULL if it says nothing. */
SpElement *sp_progress_capture(const SpWorld *world);

/* The same as a <save>, with the game's variables and the place to go on from. */
SpElement *sp_progress_capture_save(const SpWorld *world);

/* Takes the variables that the game has out of `save`, and gives those whose values fit. */
SpAttributes sp_progress_take_variables(SpElement *save, const SpGame *game);

/* As a saved text is read: a range does not bind it, and a number that has become an int is
 * rounded. */
bool sp_progress_parse(const SpProperty *variable, const char *text, SpValue *value);

/* By its Def and its own values, whatever scripts have done since. */
bool sp_placement_is_persistent(const SpStagePlacement *placed);

/* The level that a win leads to, or NULL. */
const char *sp_level_after(const SpStage *stage);

/* The child with that value of `attribute` (any, if that is NULL), added last if there is none. */
SpElement *sp_record_child(SpElement *parent, const char *name, const char *attribute,
                           const char *text);
