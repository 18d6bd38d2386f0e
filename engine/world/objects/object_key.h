/* Names a live object across rewinds and edits, which a handle does not: after history has changed,
 * the same handle may be another object's. */
#pragma once

#include "world/state.h"

/* Plain data, with interned texts. All zero: no object. */
typedef struct {
    const char *id;   /* its placement's; NULL if it was spawned */
    const char *type; /* for a spawned one: what it was when the key was made */
    uint64_t age;
} SpObjectKey;

SpObjectKey sp_object_key(const SpObject *object);
SpObjectKey sp_object_key_of_placement(const char *id);
bool sp_object_key_equal(SpObjectKey a, SpObjectKey b);

static inline bool sp_object_key_is_set(SpObjectKey key)
{
    return key.id != NULL || key.type != NULL;
}

/* NULL if it is not in the world at present. A suspended one is. */
SpObject *sp_object_key_find(const SpWorld *world, SpObjectKey key);

/* Appends `ant "k3f9a2qd"`; for a spawned one its age, as in `ant #12`; and `nil` for NULL. */
void sp_object_append_name(const SpObject *object, GString *text);
