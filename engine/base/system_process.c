#include "base/system.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#if SP_SYSTEM_IS_LINUX

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#define HUGE_PAGE ((size_t)2 << 20)

static void *map(size_t size, int protection)
{
    void *pages = mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages != MAP_FAILED ? pages : NULL;
}

void *sp_system_reserve(size_t size)
{
    char *pages = map(size, PROT_READ | PROT_WRITE);

    /* A large world then has fewer pages to fault in and look up, and a small one stays small. */
    if (pages != NULL && size > HUGE_PAGE)
        madvise(pages + HUGE_PAGE, size - HUGE_PAGE, MADV_HUGEPAGE);
    return pages;
}

void sp_system_release(void *pages, size_t size)
{
    munmap(pages, size);
}

void *sp_system_constant_zeros(size_t size)
{
    return map(size, PROT_READ);
}

guint64 sp_system_memory_limit(void)
{
    struct rlimit space = { RLIM_INFINITY, RLIM_INFINITY };
    struct rlimit data = space;

    (void)getrlimit(RLIMIT_AS, &space);
    (void)getrlimit(RLIMIT_DATA, &data);
    rlim_t limit = MIN(space.rlim_cur, data.rlim_cur);
    return limit != RLIM_INFINITY ? limit : G_MAXUINT64;
}

/* By itself, malloc gives memory back to the system only at the end of its heap. */
void sp_system_return_freed_memory(void)
{
#ifdef __GLIBC__
    (void)malloc_trim(0);
#endif
}

void *sp_system_enter_c_locale(void)
{
    /* The C library keeps this locale ready, so asking for it is cheap and cannot fail. */
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

void sp_system_leave_c_locale(void *entered)
{
    freelocale(uselocale(entered));
}

char *sp_system_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program != NULL ? g_path_get_dirname(program) : NULL;
}

const char *sp_system_find_bytes(const char *text, size_t size, const char *wanted, size_t length)
{
    return memmem(text, size, wanted, length);
}

const void *sp_system_find_last_byte(const void *bytes, int wanted, size_t size)
{
    return memrchr(bytes, wanted, size);
}

#else

void *sp_system_reserve(size_t size)
{
    return calloc(size, 1);
}

void sp_system_release(void *pages, size_t size)
{
    free(pages);
}

void *sp_system_constant_zeros(size_t size)
{
    return calloc(size, 1);
}

guint64 sp_system_memory_limit(void)
{
    return G_MAXUINT64;
}

void sp_system_return_freed_memory(void)
{
}

/* This changes the whole process, which suits the runtime: it runs Lua on one thread. */
void *sp_system_enter_c_locale(void)
{
    char *before = g_strdup(setlocale(LC_ALL, NULL));

    (void)setlocale(LC_ALL, "C");
    return before;
}

void sp_system_leave_c_locale(void *entered)
{
    (void)setlocale(LC_ALL, entered);
    g_free(entered);
}

char *sp_system_program_folder(void)
{
    return NULL;
}

const char *sp_system_find_bytes(const char *text, size_t size, const char *wanted, size_t length)
{
    for (size_t at = 0; length <= size - at; at++) {
        if (memcmp(text + at, wanted, length) == 0)
            return text + at;
    }
    return NULL;
}

const void *sp_system_find_last_byte(const void *bytes, int wanted, size_t size)
{
    for (const guint8 *start = bytes; size > 0; size--) {
        if (start[size - 1] == wanted)
            return start + size - 1;
    }
    return NULL;
}

#endif
