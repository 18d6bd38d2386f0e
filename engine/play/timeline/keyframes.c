#include "play/timeline/keyframes.h"

#include <string.h>
#include <zstd.h>

#define PAGE_SIZE ((size_t)8192)
#define COMPRESSION_LEVEL 1
#define PACKING_STEPS 50

/* What the allocator spends on a block, roughly. */
#define BLOCK_OVERHEAD 24

typedef struct {
    guint users;
    guint size;
    char compressed[];
} Page;

typedef struct {
    int64_t position;
    SpStage *stage;
    size_t size;
    Page **pages;
} Keyframe;

struct SpKeyframes {
    GArray *list; /* of Keyframe, by position */
    size_t memory;

    /* The last in the list as it was given, to compare the next with; or NULL. */
    GBytes *last_snapshot;
    size_t unpacked; /* pages at the end of the first keyframe, which is then the only one */
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
};

static size_t page_count(size_t size)
{
    return (size + PAGE_SIZE - 1) / PAGE_SIZE;
}

static size_t size_of_page(size_t total, size_t index)
{
    return MIN(PAGE_SIZE, total - index * PAGE_SIZE);
}

static Keyframe *keyframe_at(const SpKeyframes *keyframes, guint index)
{
    return &g_array_index(keyframes->list, Keyframe, index);
}

static size_t keyframe_memory(const Keyframe *keyframe)
{
    return sizeof *keyframe + page_count(keyframe->size) * sizeof(Page *) + BLOCK_OVERHEAD;
}

static size_t page_memory(const Page *page)
{
    return sizeof *page + page->size + BLOCK_OVERHEAD;
}

static void drop(SpKeyframes *keyframes, guint index)
{
    Keyframe *keyframe = keyframe_at(keyframes, index);

    for (size_t i = 0; i < page_count(keyframe->size) - keyframes->unpacked; i++) {
        Page *page = keyframe->pages[i];
        if (--page->users == 0) {
            keyframes->memory -= page_memory(page);
            g_free(page);
        }
    }
    keyframes->unpacked = 0;
    keyframes->memory -= keyframe_memory(keyframe);
    g_free(keyframe->pages);
    sp_stage_unref(keyframe->stage);
    if (index + 1 == keyframes->list->len)
        g_clear_pointer(&keyframes->last_snapshot, g_bytes_unref);
    g_array_remove_index(keyframes->list, index);
}

SpKeyframes *sp_keyframes_new(void)
{
    SpKeyframes *keyframes = g_new0(SpKeyframes, 1);

    keyframes->list = g_array_new(FALSE, FALSE, sizeof(Keyframe));
    keyframes->compressor = ZSTD_createCCtx();
    keyframes->decompressor = ZSTD_createDCtx();
    return keyframes;
}

void sp_keyframes_free(SpKeyframes *keyframes)
{
    sp_keyframes_drop_after(keyframes, -1);
    g_array_unref(keyframes->list);
    ZSTD_freeCCtx(keyframes->compressor);
    ZSTD_freeDCtx(keyframes->decompressor);
    g_free(keyframes);
}

static Page *compress_page(SpKeyframes *keyframes, const char *data, size_t size)
{
    char compressed[ZSTD_COMPRESSBOUND(PAGE_SIZE)];
    size_t length = ZSTD_compressCCtx(keyframes->compressor, compressed, sizeof compressed, data,
                                      size, COMPRESSION_LEVEL);
    g_assert(!ZSTD_isError(length));

    Page *page = g_malloc(sizeof *page + length);
    *page = (Page){ .size = length };
    memcpy(page->compressed, compressed, length);
    keyframes->memory += page_memory(page);
    return page;
}

/* The last keyframe's page of that index, if it holds the same; else NULL. */
static Page *unchanged_page(const SpKeyframes *keyframes, size_t index, const char *data,
                            size_t size)
{
    if (keyframes->last_snapshot == NULL)
        return NULL;

    const Keyframe *last = keyframe_at(keyframes, keyframes->list->len - 1);
    const char *old = g_bytes_get_data(keyframes->last_snapshot, NULL);
    bool same = index < page_count(last->size) && size_of_page(last->size, index) == size &&
                memcmp(old + index * PAGE_SIZE, data, size) == 0;
    return same ? last->pages[index] : NULL;
}

static void pack_pages(SpKeyframes *keyframes, size_t count)
{
    for (; count > 0 && keyframes->unpacked > 0; count--) {
        const Keyframe *first = keyframe_at(keyframes, 0);
        const char *data = g_bytes_get_data(keyframes->last_snapshot, NULL);
        size_t i = page_count(first->size) - keyframes->unpacked--;

        first->pages[i] =
            compress_page(keyframes, data + i * PAGE_SIZE, size_of_page(first->size, i));
        first->pages[i]->users++;
    }
}

void sp_keyframes_pack_some(SpKeyframes *keyframes)
{
    if (keyframes->unpacked > 0)
        pack_pages(keyframes, page_count(keyframe_at(keyframes, 0)->size) / PACKING_STEPS + 1);
}

void sp_keyframes_add(SpKeyframes *keyframes, int64_t position, GBytes *snapshot,
                      const SpStage *stage)
{
    pack_pages(keyframes, G_MAXSIZE);
    if (keyframes->last_snapshot == NULL && keyframes->list->len > 0) {
        keyframes->last_snapshot = sp_keyframes_snapshot(
            keyframes, keyframe_at(keyframes, keyframes->list->len - 1)->position);
    }

    Keyframe keyframe = { position, sp_stage_ref(stage) };
    const char *data = g_bytes_get_data(snapshot, &keyframe.size);
    keyframe.pages = g_new(Page *, page_count(keyframe.size));
    keyframes->unpacked = keyframes->list->len == 0 ? page_count(keyframe.size) : 0;
    for (size_t i = 0; i < page_count(keyframe.size) - keyframes->unpacked; i++) {
        const char *start = data + i * PAGE_SIZE;
        size_t size = size_of_page(keyframe.size, i);
        Page *page = unchanged_page(keyframes, i, start, size);

        keyframe.pages[i] = page != NULL ? page : compress_page(keyframes, start, size);
        keyframe.pages[i]->users++;
    }
    keyframes->memory += keyframe_memory(&keyframe);
    g_array_append_val(keyframes->list, keyframe);
    g_clear_pointer(&keyframes->last_snapshot, g_bytes_unref);
    keyframes->last_snapshot = g_bytes_ref(snapshot);
}

static const Keyframe *find(const SpKeyframes *keyframes, int64_t position)
{
    guint low = 0;
    for (guint high = keyframes->list->len; low + 1 < high;) {
        guint middle = (low + high) / 2;
        if (keyframe_at(keyframes, middle)->position <= position)
            low = middle;
        else
            high = middle;
    }
    return keyframe_at(keyframes, low);
}

int64_t sp_keyframes_find(const SpKeyframes *keyframes, int64_t position)
{
    return find(keyframes, position)->position;
}

GBytes *sp_keyframes_snapshot(SpKeyframes *keyframes, int64_t position)
{
    const Keyframe *keyframe = find(keyframes, position);
    if (keyframes->last_snapshot != NULL &&
        keyframe == keyframe_at(keyframes, keyframes->list->len - 1))
        return g_bytes_ref(keyframes->last_snapshot);

    char *data = g_malloc(keyframe->size);
    for (size_t i = 0; i < page_count(keyframe->size); i++) {
        const Page *page = keyframe->pages[i];
        size_t size = size_of_page(keyframe->size, i);
        size_t written = ZSTD_decompressDCtx(keyframes->decompressor, data + i * PAGE_SIZE, size,
                                             page->compressed, page->size);
        g_assert(written == size);
    }
    return g_bytes_new_take(data, keyframe->size);
}

void sp_keyframes_drop_after(SpKeyframes *keyframes, int64_t position)
{
    GArray *list = keyframes->list;
    while (list->len > 0 && keyframe_at(keyframes, list->len - 1)->position > position)
        drop(keyframes, list->len - 1);
}

bool sp_keyframes_thin(SpKeyframes *keyframes)
{
    guint count = keyframes->list->len;
    if (count <= 2)
        return false;

    /* A gap at the very start may be twice as long as one at the end. */
    double end = (double)keyframe_at(keyframes, count - 1)->position;
    guint best = 1;
    double lowest_cost = G_MAXDOUBLE;
    for (guint i = 1; i + 1 < count; i++) {
        int64_t gap =
            keyframe_at(keyframes, i + 1)->position - keyframe_at(keyframes, i - 1)->position;
        double cost = (double)gap * (end + (double)keyframe_at(keyframes, i)->position);
        if (cost < lowest_cost) {
            lowest_cost = cost;
            best = i;
        }
    }
    drop(keyframes, best);
    return true;
}

size_t sp_keyframes_memory(const SpKeyframes *keyframes)
{
    GBytes *last = keyframes->last_snapshot;
    return keyframes->memory + (last != NULL ? g_bytes_get_size(last) : 0);
}
