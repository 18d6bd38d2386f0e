#include "base/room.h"

#include "base/system.h"

#include <inttypes.h>

#define SPARE ((size_t)64 << 20)

bool sp_memory_is_capped(void)
{
    return sp_system_memory_limit() != G_MAXUINT64;
}

bool sp_has_room(size_t size)
{
    if (!sp_memory_is_capped())
        return true;

    void *trial = sp_system_reserve(size + SPARE);
    if (trial != NULL)
        sp_system_release(trial, size + SPARE);
    return trial != NULL;
}

bool sp_require_room(size_t size, const char *what, SpSource source, GError **error)
{
    return sp_has_room(size) ||
           sp_fail(error, SP_ERROR_SYSTEM, source,
                   /* Translators: %s is "this file", "this image" or the like. */
                   "there is not enough memory for %s; the program is limited to %" PRIu64 " MiB",
                   what, sp_system_memory_limit() >> 20);
}
