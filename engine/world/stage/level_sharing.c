#include "world/stage/level_sharing.h"

#include "model/tiles/grid_table.h"

/* A placement's id, its entry in a table and the allocator's overheads; and a value's text. */
#define BYTES_PER_PLACEMENT (sizeof(SpPlacement) + 80)
#define BYTES_PER_VALUE (sizeof(SpAttribute) + 40)

static bool are_same_placements(const GPtrArray *first, const GPtrArray *second)
{
    if (first->len != second->len)
        return false;
    for (guint i = 0; i < first->len; i++) {
        const SpPlacement *a = first->pdata[i], *b = second->pdata[i];
        if (a->order != b->order || a->line != b->line || !g_str_equal(a->id, b->id) ||
            !sp_placement_same_state(a, b))
            return false;
    }
    return true;
}

static bool hold_same_objects(const GPtrArray *first, const GPtrArray *second)
{
    if (first->len != second->len)
        return false;
    for (guint i = 0; i < first->len; i++) {
        const SpLayer *a = first->pdata[i], *b = second->pdata[i];
        if (a->kind != b->kind)
            return false;
        if (a->children == NULL && a->placements == NULL)
            continue;
        if (!sp_attributes_equal(&a->attributes, &b->attributes) ||
            !(a->children != NULL ? hold_same_objects(a->children, b->children)
                                  : are_same_placements(a->placements, b->placements)))
            return false;
    }
    return true;
}

bool sp_levels_have_same_objects(const SpLevel *a, const SpLevel *b)
{
    return hold_same_objects(a->layers, b->layers);
}

/* A borrowed layer's `parent` stays the lender's group, whose settings are the same. */
static void copy_layers(GPtrArray *copies, SpLayer *parent, const GPtrArray *layers,
                        const GPtrArray *lent)
{
    for (guint i = 0; i < layers->len; i++) {
        SpLayer bare = *(const SpLayer *)layers->pdata[i];
        SpLayer *twin = lent->pdata[i];
        if (bare.placements != NULL) {
            g_ptr_array_add(copies, twin);
            continue;
        }

        const GPtrArray *children = g_steal_pointer(&bare.children);
        SpLayer *copy = sp_layer_copy(&bare);
        copy->parent = parent;
        g_ptr_array_add(copies, copy);
        if (children != NULL) {
            copy->children = g_ptr_array_new();
            copy_layers(copy->children, copy, children, twin->children);
        }
    }
}

SpLevel *sp_level_copy_borrowing(const SpLevel *level, const SpLevel *lender)
{
    g_autoptr(GPtrArray) no_layers = g_ptr_array_new();
    SpLevel bare = *level;

    bare.layers = no_layers;
    SpLevel *copy = sp_level_copy(&bare);
    copy_layers(copy->layers, NULL, level->layers, lender->layers);
    g_hash_table_unref(copy->by_id);
    copy->by_id = g_hash_table_ref(lender->by_id);
    copy->placement_count = lender->placement_count;
    return copy;
}

static void give_back(GPtrArray *layers)
{
    for (guint i = layers->len; i-- > 0;) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->placements != NULL)
            g_ptr_array_remove_index(layers, i);
        else if (layer->children != NULL)
            give_back(layer->children);
    }
}

void sp_level_free_borrowing(SpLevel *level)
{
    give_back(level->layers);
    sp_level_free(level);
}

size_t sp_level_placements_memory(const SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    size_t total = level->placement_count * BYTES_PER_PLACEMENT;

    for (guint i = 0; i < layers->len; i++) {
        const GPtrArray *placements = ((const SpLayer *)layers->pdata[i])->placements;
        for (guint j = 0; placements != NULL && j < placements->len; j++)
            total += ((const SpPlacement *)placements->pdata[j])->values.count * BYTES_PER_VALUE;
    }
    return total;
}

static size_t grid_memory(const SpGrid *grid, const SpGrid *other)
{
    size_t count = sp_grid_table_size(grid) / sizeof(SpChunk *);
    bool comparable = other != NULL && other->width == grid->width && other->height == grid->height;
    size_t total = sp_grid_table_size(grid);

    for (size_t i = 0; i < count; i++) {
        if (grid->chunks[i] != NULL && (!comparable || grid->chunks[i] != other->chunks[i]))
            total += sizeof(SpChunk);
    }
    return total;
}

size_t sp_level_tiles_memory(const SpLevel *level, const SpLevel *other)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    g_autoptr(GPtrArray) others = other != NULL ? sp_level_list_layers(other) : g_ptr_array_new();
    size_t total = sizeof *level + layers->len * sizeof(SpLayer);

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        const SpLayer *twin = i < others->len ? others->pdata[i] : NULL;
        if (layer->grid != NULL)
            total += grid_memory(layer->grid, twin != NULL ? twin->grid : NULL);
    }
    return total;
}
