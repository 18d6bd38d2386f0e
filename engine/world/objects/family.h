/* Parents and children. An object's `parent` property and its parent's list always agree. */
#pragma once

#include "world/state.h"

SpObject *sp_family_parent(const SpWorld *world, const SpObject *object);

/* NULL, or a destroyed object, means no parent. False, changing nothing, if it would be a cycle. */
bool sp_family_set_parent(SpWorld *world, SpObject *child, SpObject *parent);

/* Pushes its children onto the world's `found` list, oldest first, and returns where they start. */
guint sp_family_find_children(SpWorld *world, const SpObject *parent);
