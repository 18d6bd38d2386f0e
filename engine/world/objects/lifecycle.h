/* How objects come and go. */
#pragma once

#include "world/state.h"

/* Every placement of the stage, with no event sent. */
void sp_spawn_placements(SpWorld *world);

/* One placement of the stage, in two steps, since any may link to any other. Between them the
 * object has a handle but no state. NULL if memory has run out. */
SpObject *sp_reserve_placement(SpWorld *world, guint index);
void sp_spawn_reserved(SpWorld *world, SpObject *object);

/* A new object with this state, which it takes, and no event sent. NULL at max_objects. */
SpObject *sp_spawn_silently(SpWorld *world, SpObjectState *state, const SpObject *spawner);

/* The same, and it gets `create`. */
SpObject *sp_spawn(SpWorld *world, SpObjectState *state, SpObject *spawner);

/* Sends `destroy`, then marks the object as killed and deals with its children. Returns whether
 * this call destroyed it. A screen's camera is never destroyed. */
bool sp_destroy(SpWorld *world, SpObject *object, SpObject *cause, bool refusable);

/* As `destroy` and `destroyed` get it. */
typedef enum {
    SP_DESTROYED_BY_SCRIPT,
    SP_DESTROYED_BY_SHARP_MOVER,
    SP_DESTROYED_ON_SHARP_TARGET,
    SP_DESTROYED_FOR_ROOM,
} SpDestruction;

/* The same, by a rule of turn levels. It can be refused. */
bool sp_destroy_because(SpWorld *world, SpObject *object, SpObject *cause, SpDestruction reason);

/* Marks a living object as killed, even a camera, and sends nothing. Its children lose their
 * parent. */
void sp_vanish(SpWorld *world, SpObject *object);

/* Destroys its children if it has `destroy_children`, and theirs likewise. */
void sp_destroy_children(SpWorld *world, SpObject *parent);

/* Frees the killed objects. No script may be running. */
void sp_remove_killed(SpWorld *world);
void sp_remove_killed_if(SpWorld *world, bool (*is_due)(const SpObject *object));

/* The object of this placement id, else the oldest with this label; only those that scripts can
 * reach. */
SpObject *sp_find_object(SpWorld *world, const char *id_or_label);

/* The oldest reachable object that is this player, or NULL. */
SpObject *sp_find_player(SpWorld *world, int64_t player);

/* The same for the lowest of these numbers that has one. */
SpObject *sp_find_first_player(SpWorld *world, int64_t lowest, int64_t highest);
