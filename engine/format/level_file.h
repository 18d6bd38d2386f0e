/* A level to and from the text of its file. Neither builds a tree for its rows or placements. */
#pragma once

#include "model/levels/level.h"

/* `path` is only for errors. */
SpLevel *sp_level_parse(GBytes *bytes, const char *path, GError **error);

/* The canonical form. It depends on nothing but the level's present contents. */
GBytes *sp_level_serialize(const SpLevel *level);

/* Frees each layer once it is written, so a large level and all its text never coexist. */
GBytes *sp_level_serialize_and_free(SpLevel *level);
