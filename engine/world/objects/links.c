#include "world/objects/links.h"

/* A level's name may hold a # too, so the longest name that fits is meant. */
const char *sp_link_split(const SpWorld *world, const char *link, const char **id)
{
    const char *found = NULL;
    size_t longest = 0;

    for (const char *const *name = sp_catalog_level_names(world->stage->catalog); *name; name++) {
        size_t length = strlen(*name);
        if (length > longest && strncmp(link, *name, length) == 0 && link[length] == '#') {
            found = *name;
            longest = length;
            *id = link + length + 1;
        }
    }
    return found;
}
