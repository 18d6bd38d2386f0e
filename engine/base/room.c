#include "base/room.h"

#include <inttypes.h>
#include <sys/mman.h>
#include <sys/resource.h>

#define SPARE ((size_t)64 << 20)

static rlim_t find_cap(void)
{
    struct rlimit space = { RLIM_INFINITY, RLIM_INFINITY };
    struct rlimit data = space;

    (void)getrlimit(RLIMIT_AS, &space);
    (void)getrlimit(RLIMIT_DATA, &data);
    return MIN(space.rlim_cur, data.rlim_cur);
}

bool sp_memory_is_capped(void)
{
    return find_cap() != RLIM_INFINITY;
}

bool sp_has_room(size_t size)
{
    if (!sp_memory_is_capped())
        return true;

    void *trial = mmap(NULL, size + SPARE, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && munmap(trial, size + SPARE) == 0;
}

bool sp_require_room(size_t size, const char *what, SpSource source, GError **error)
{
    return sp_has_room(size) ||
           sp_fail(error, SP_ERROR_SYSTEM, source,
                   "there is not enough memory for %s; the program is limited to %" PRIu64 " MiB",
                   what, (guint64)find_cap() >> 20);
}
