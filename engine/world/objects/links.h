/* Links into other levels. In a world, such a value is an SpReference with no handle, whose `id`
 * is still "level#id". One that names the world's own level is an ordinary link to its object. */
#pragma once

#include "world/state.h"

#include <string.h>

/* Its "level#id", or NULL if it is any other link. */
static inline const char *sp_reference_far(SpReference link)
{
    return strchr(link.id, '#') != NULL ? link.id : NULL;
}

/* The name of the level that "level#id" starts with, borrowed from the catalog; NULL if the game
 * has none such. `id` is set to point into `link`. */
const char *sp_link_split(const SpWorld *world, const char *link, const char **id);
