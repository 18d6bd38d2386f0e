/* A world's state as JSON, one object a line. */
#pragma once

#include "world/state.h"

char *sp_dump_world(const SpWorld *world, SpResult result, const char *hash);

bool sp_dump_lists(const SpWorld *world, const SpObject *object);

/* A placement's id or "level#id"; NULL for a link to nothing or to a spawned object. */
const char *sp_dump_link_target(const SpWorld *world, SpReference link);
