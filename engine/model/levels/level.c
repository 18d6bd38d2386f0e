#include "model/levels/level.h"

#include "base/text.h"

#define ID_LENGTH 8
#define ID_LETTERS 26

static void set_number(SpAttributes *attributes, const char *name, int number)
{
    char text[SP_NUMBER_TEXT_SIZE];
    sp_attributes_set(attributes, name, sp_number_format(number, text));
}

SpLevel *sp_level_new(int width, int height)
{
    SpLevel *level = g_new0(SpLevel, 1);

    level->layers = g_ptr_array_new();
    level->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    set_number(&level->attributes, "format", SP_FORMAT_VERSION);
    set_number(&level->attributes, "width", width);
    set_number(&level->attributes, "height", height);
    sp_level_refresh(level, NULL);
    return level;
}

SpLevel *sp_level_copy(const SpLevel *level)
{
    SpLevel *copy = sp_level_new(1, 1);

    sp_attributes_clear(&copy->attributes);
    copy->attributes = sp_attributes_copy(&level->attributes);
    sp_level_refresh(copy, NULL);
    copy->sheets = level->sheets;
    copy->kept = sp_kept_copy(&level->kept);
    copy->after = sp_nodes_copy(level->after);
    copy->line = level->line;
    for (guint i = 0; i < level->layers->len; i++)
        g_ptr_array_add(copy->layers, sp_layer_copy(level->layers->pdata[i]));
    sp_level_index_ids(copy);
    return copy;
}

void sp_level_free(SpLevel *level)
{
    if (level == NULL)
        return;
    for (guint i = 0; i < level->layers->len; i++)
        sp_layer_free(level->layers->pdata[i]);
    g_ptr_array_unref(level->layers);
    g_hash_table_unref(level->by_id);
    sp_attributes_clear(&level->attributes);
    sp_kept_clear(&level->kept);
    g_clear_pointer(&level->after, g_ptr_array_unref);
    g_free(level);
}

static void collect_layers(const GPtrArray *layers, GPtrArray *found)
{
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        g_ptr_array_add(found, layer);
        if (layer->children != NULL)
            collect_layers(layer->children, found);
    }
}

GPtrArray *sp_level_list_layers(const SpLevel *level)
{
    GPtrArray *found = g_ptr_array_new();
    collect_layers(level->layers, found);
    return found;
}

static GPtrArray *list_in_file_order(const SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        if (layer->placements != NULL)
            g_ptr_array_extend(found, layer->placements, NULL, NULL);
    }
    return found;
}

void sp_level_index_ids(SpLevel *level)
{
    g_autoptr(GPtrArray) placements = list_in_file_order(level);

    g_hash_table_remove_all(level->by_id);
    level->placement_count = placements->len;
    for (guint i = placements->len; i-- > 0;) {
        SpPlacement *placement = placements->pdata[i];
        g_hash_table_replace(level->by_id, placement->id, placement);
    }
}

/* Looks from both ends, as a long selection is removed from the first or from the last. */
static int remove_member(GPtrArray *members, const void *member)
{
    guint index = 0;

    for (guint step = 0;; step++) {
        g_assert(step < members->len);
        index = step % 2 == 0 ? step / 2 : members->len - 1 - step / 2;
        if (members->pdata[index] == member)
            break;
    }
    g_ptr_array_remove_index(members, index);
    return (int)index;
}

static bool may_hold_placements(const SpLayer *layer)
{
    return layer->children != NULL || (layer->placements != NULL && layer->placements->len > 0);
}

void sp_level_insert_layer(SpLevel *level, SpLayer *parent, int index, SpLayer *layer)
{
    g_ptr_array_insert(parent != NULL ? parent->children : level->layers, index, layer);
    layer->parent = parent;
    if (may_hold_placements(layer))
        sp_level_index_ids(level);
}

int sp_level_remove_layer(SpLevel *level, SpLayer *layer)
{
    int index =
        remove_member(layer->parent != NULL ? layer->parent->children : level->layers, layer);

    layer->parent = NULL;
    if (may_hold_placements(layer))
        sp_level_index_ids(level);
    return index;
}

void sp_level_insert_placement(SpLevel *level, SpLayer *layer, int index, SpPlacement *placement)
{
    g_ptr_array_insert(layer->placements, index, placement);
    placement->layer = layer;
    level->placement_count++;
    if (!g_hash_table_replace(level->by_id, placement->id, placement))
        sp_level_index_ids(level);
}

/* Only a level that uses some id twice needs the search. */
static void index_namesake(SpLevel *level, const char *id)
{
    if (g_hash_table_size(level->by_id) == level->placement_count)
        return;

    g_autoptr(GPtrArray) placements = list_in_file_order(level);
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *other = placements->pdata[i];
        if (g_str_equal(other->id, id)) {
            g_hash_table_replace(level->by_id, other->id, other);
            return;
        }
    }
}

int sp_level_remove_placement(SpLevel *level, SpPlacement *placement)
{
    int index = remove_member(placement->layer->placements, placement);

    placement->layer = NULL;
    level->placement_count--;
    g_hash_table_remove(level->by_id, placement->id);
    index_namesake(level, placement->id);
    return index;
}

SpPlacement *sp_level_find(const SpLevel *level, const char *id)
{
    return g_hash_table_lookup(level->by_id, id);
}

typedef struct {
    int64_t order;
    SpPlacement *placement;
} Ranked;

static guint8 order_byte(Ranked ranked, int64_t lowest, int shift)
{
    return (guint8)(((guint64)ranked.order - (guint64)lowest) >> shift);
}

/* Stable, so ties stay in file order. */
static void sort_by_byte(Ranked *sorted, const Ranked *all, guint count, int64_t lowest, int shift)
{
    guint starts[G_MAXUINT8 + 2] = { 0 };

    for (guint i = 0; i < count; i++)
        starts[order_byte(all[i], lowest, shift) + 1]++;
    for (guint byte = 1; byte <= G_MAXUINT8; byte++)
        starts[byte] += starts[byte - 1];
    for (guint i = 0; i < count; i++)
        sorted[starts[order_byte(all[i], lowest, shift)]++] = all[i];
}

/* A radix sort. Comparing 100,000 placements where they lie takes a whole frame, and Problems
 * asks for this list after every edit. */
GPtrArray *sp_level_list_placements(const SpLevel *level)
{
    GPtrArray *placements = list_in_file_order(level);
    guint count = placements->len;
    g_autofree Ranked *all = g_new(Ranked, count);
    g_autofree Ranked *spare = g_new(Ranked, count);
    int64_t lowest = INT64_MAX;
    int64_t highest = INT64_MIN;
    int shift = 0;

    for (guint i = 0; i < count; i++) {
        SpPlacement *placement = placements->pdata[i];

        all[i] = (Ranked){ placement->order, placement };
        lowest = MIN(lowest, placement->order);
        highest = MAX(highest, placement->order);
    }
    for (guint64 span = count > 0 ? (guint64)highest - (guint64)lowest : 0; span != 0; span >>= 8) {
        Ranked *sorted = spare;

        sort_by_byte(sorted, all, count, lowest, shift);
        spare = all;
        all = sorted;
        shift += 8;
    }
    for (guint i = 0; i < count; i++)
        placements->pdata[i] = all[i].placement;
    return placements;
}

char *sp_level_new_id(const SpLevel *level)
{
    static const char alphabet[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    char id[ID_LENGTH + 1] = { 0 };

    do {
        for (int i = 0; i < ID_LENGTH; i++)
            id[i] = alphabet[g_random_int_range(0, i == 0 ? ID_LETTERS : (int)sizeof alphabet - 1)];
    } while (sp_level_find(level, id) != NULL);
    return g_strdup(id);
}

int64_t sp_level_next_order(const SpLevel *level)
{
    g_autoptr(GPtrArray) placements = list_in_file_order(level);
    int64_t next = 0;

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        next = MAX(next, placement->order + 1);
    }
    return MIN(next, SP_MAX_ORDER);
}
