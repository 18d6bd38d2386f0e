/* A world's save slots. They come in with the level's entry and lie in the arena, so they rewind;
 * whoever wants them on disk copies them out. */
#pragma once

#include "world/saves/progress.h"

#define SP_MAX_SLOTS 64
#define SP_MAX_SLOT_NAME 40
#define SP_MAX_SLOTS_SIZE ((size_t)16 << 20) /* bytes, packed, of all together */

typedef struct {
    char name[SP_MAX_SLOT_NAME + 1];
    const char *problem; /* why it cannot be used, such as "is damaged"; or NULL */
    SpPacked save;       /* none if there is a problem */
} SpSaveSlot;

/* ASCII letters, digits, "-", "_" and inner spaces, so that it is safe as a file's name. */
bool sp_slot_name_is_valid(const char *name);

/* <slots> holds each <slot name="...">, with a `problem` or a <save> inside. NULL stands for none.
 */
void sp_slots_restore(SpWorld *world, const SpElement *slots);
SpElement *sp_slots_capture(const SpWorld *world);

/* NULL if it is empty. Good until a slot changes. */
const SpSaveSlot *sp_slots_find(const SpWorld *world, const char *name);

/* The same, for a script. */
const SpSaveSlot *sp_slots_consult(SpWorld *world, const char *name);

/* Of their names and contents. */
uint64_t sp_slots_hash(const SpWorld *world);

/* These return NULL, or why not, in words that follow the slot's name. Unless the slot was merely
 * empty, that becomes the progress's complaint too. */
const char *sp_slots_save(SpWorld *world, const char *name);
const char *sp_slots_load(SpWorld *world, const char *name); /* ends the level */
const char *sp_slots_load_variables(SpWorld *world, const char *name);

/* Why a slot, which may be NULL, cannot be loaded; or NULL. */
const char *sp_slot_refusal(const SpSaveSlot *slot);

void sp_slots_erase(SpWorld *world, const char *name);

/* Ends the level. Nothing but the slots goes on to `level`, or with NULL to the game's first. */
void sp_begin_new_game(SpWorld *world, const char *level);
