/* Blocks come in size classes, each with a list of free ones, and are never split or joined. */
#include "world/arena.h"

#include "base/system.h"

#include <stdint.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define POISONING 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define POISONING 1
#endif
#endif

#ifdef POISONING
#include <sanitizer/asan_interface.h>
#else
#define POISONING 0
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

/* Classes step by GRAIN up to SMALL_LIMIT, and from there by four to each doubling. */
#define GRAIN 16
#define SMALL_SHIFT 10
#define SMALL_LIMIT ((size_t)1 << SMALL_SHIFT)
#define SMALL_CLASSES (SMALL_LIMIT / GRAIN)
#define CLASS_COUNT (SMALL_CLASSES + (size_t)4 * 32)

typedef struct FreeBlock {
    struct FreeBlock *next;
} FreeBlock;

struct SpArena {
    _Alignas(GRAIN) size_t capacity;
    size_t used;
    FreeBlock *free_blocks[CLASS_COUNT];
};

static size_t class_of(size_t size)
{
    if (size <= SMALL_LIMIT)
        return size == 0 ? 0 : (size - 1) / GRAIN;
    size_t shift = g_bit_storage(size - 1) - 1;
    return SMALL_CLASSES + 4 * (shift - SMALL_SHIFT) + (((size - 1) >> (shift - 2)) & 3);
}

static size_t size_of_class(size_t size_class)
{
    if (size_class < SMALL_CLASSES)
        return (size_class + 1) * GRAIN;
    size_t step = size_class - SMALL_CLASSES;
    return (5 + step % 4) << (SMALL_SHIFT + step / 4 - 2);
}

/* The link stays readable, so that the lists can be walked. */
static void poison_free_block(FreeBlock *block, size_t size_class)
{
    ASAN_POISON_MEMORY_REGION(block + 1, size_of_class(size_class) - sizeof *block);
}

static void poison_free_blocks(const SpArena *arena)
{
    if (!POISONING)
        return;
    for (size_t size_class = 0; size_class < CLASS_COUNT; size_class++) {
        for (FreeBlock *block = arena->free_blocks[size_class]; block != NULL; block = block->next)
            poison_free_block(block, size_class);
    }
}

SpArena *sp_arena_new(size_t capacity)
{
    SpArena *arena = sp_system_reserve(capacity);
    if (arena != NULL)
        *arena = (SpArena){ .capacity = capacity, .used = sizeof *arena };
    return arena;
}

void sp_arena_free(SpArena *arena)
{
    if (arena == NULL)
        return;
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
    sp_system_release(arena, arena->capacity);
}

void *sp_arena_allocate(SpArena *arena, size_t size)
{
    if (size > arena->capacity)
        return NULL;

    size_t size_class = class_of(size);
    size_t rounded = size_of_class(size_class);
    FreeBlock *block = arena->free_blocks[size_class];
    if (block != NULL) {
        arena->free_blocks[size_class] = block->next;
    } else if (rounded <= sp_arena_room(arena)) {
        block = (FreeBlock *)((char *)arena + arena->used);
        arena->used += rounded;
    } else {
        return NULL;
    }
    ASAN_POISON_MEMORY_REGION(block, rounded);
    ASAN_UNPOISON_MEMORY_REGION(block, size);
    return block;
}

void sp_arena_release(SpArena *arena, void *block, size_t size)
{
    if (block == NULL)
        return;
    size_t size_class = class_of(size);
    FreeBlock *freed = block;
    ASAN_UNPOISON_MEMORY_REGION(freed, sizeof *freed);
    freed->next = arena->free_blocks[size_class];
    arena->free_blocks[size_class] = freed;
    poison_free_block(freed, size_class);
}

void *sp_arena_resize(SpArena *arena, void *block, size_t old_size, size_t new_size)
{
    if (block != NULL && new_size <= arena->capacity && class_of(old_size) == class_of(new_size)) {
        ASAN_UNPOISON_MEMORY_REGION(block, new_size);
        return block;
    }
    void *resized = sp_arena_allocate(arena, new_size);
    if (resized != NULL && block != NULL) {
        memcpy(resized, block, MIN(old_size, new_size));
        sp_arena_release(arena, block, old_size);
    }
    return resized;
}

bool sp_arena_owns(const SpArena *arena, const void *pointer)
{
    return (uintptr_t)pointer - (uintptr_t)arena < arena->capacity;
}

size_t sp_arena_room(const SpArena *arena)
{
    return arena->capacity - arena->used;
}

GBytes *sp_arena_snapshot(SpArena *arena)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
    GBytes *snapshot = g_bytes_new(arena, arena->used);
    poison_free_blocks(arena);
    return snapshot;
}

void sp_arena_restore(SpArena *arena, GBytes *snapshot)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(snapshot, &size);
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
    memcpy(arena, data, size);
    poison_free_blocks(arena);
}
