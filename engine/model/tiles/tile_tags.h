/* What a tile's `tags` say. */
#pragma once

#include "model/tiles/tileset.h"

#include <string.h>

/* `tile` may be NULL, for one that has the defaults. */
static inline bool sp_tile_has_tag(const SpTile *tile, const char *tag)
{
    const char *cursor = tile != NULL ? tile->tags : "";
    const char *word;
    size_t length;

    while (sp_names_next(&cursor, &word, &length)) {
        if (strncmp(word, tag, length) == 0 && tag[length] == '\0')
            return true;
    }
    return false;
}
