#include "world/objects/index.h"

#include "world/state.h"

#define FEWEST_BUCKETS 256

/* Positions are bounded, but a box can reach further than an int counts cells. */
#define FURTHEST_CELL 1e9

static int cell_of(double position, double size)
{
    double exact = MAX(MIN(position / size, FURTHEST_CELL), -FURTHEST_CELL);
    int whole = (int)exact;
    return whole - (exact < whole ? 1 : 0);
}

static SpIndexEntry **bucket_of(const SpIndex *index, int level, int column, int row)
{
    uint32_t hash = (uint32_t)column + (uint32_t)row * 0x9e3779b1U + (uint32_t)level * 0x85ebca6bU;
    return &index->buckets[hash & (index->bucket_count - 1)];
}

void sp_index_init(SpWorld *world, SpIndex *index, guint expected_count, int cell_span)
{
    guint count = 1U << g_bit_storage(MAX(expected_count, FEWEST_BUCKETS) - 1);
    index->buckets = sp_world_allocate(world, count * sizeof(SpIndexEntry *));
    index->bucket_count = count;
    index->cell_span = cell_span;
}

static void link_at(SpIndexEntry **link, SpIndexEntry *entry)
{
    entry->next = *link;
    entry->link = link;
    if (entry->next != NULL)
        entry->next->link = &entry->next;
    *link = entry;
}

/* Each bucket splits in two, and its entries keep their order. */
static void double_buckets(SpWorld *world, SpIndex *index)
{
    SpIndexEntry **old = index->buckets;
    size_t old_count = index->bucket_count;
    SpIndexEntry **buckets = sp_world_allocate(world, 2 * old_count * sizeof(SpIndexEntry *));
    if (buckets == NULL)
        return;

    index->buckets = buckets;
    index->bucket_count *= 2;
    for (size_t i = 0; i < old_count; i++) {
        SpIndexEntry **ends[] = { &buckets[i], &buckets[i + old_count] };
        for (SpIndexEntry *entry = old[i], *next = NULL; entry != NULL; entry = next) {
            int half = bucket_of(index, entry->level, entry->column, entry->row) != &buckets[i];
            next = entry->next;
            link_at(ends[half], entry);
            ends[half] = &entry->next;
        }
    }
    sp_world_release(world, (void *)old, old_count * sizeof(SpIndexEntry *));
}

void sp_index_remove(SpIndexEntry *entry)
{
    SpIndex *index = entry->index;
    if (index == NULL)
        return;
    *entry->link = entry->next;
    if (entry->next != NULL)
        entry->next->link = entry->link;
    index->count--;
    if (--index->counts[entry->level] == 0)
        index->used_levels &= ~(1U << entry->level);
    entry->index = NULL;
}

G_GNUC_NO_INLINE static void add(SpWorld *world, SpIndex *index, SpIndexEntry *entry)
{
    if (index->count >= index->bucket_count)
        double_buckets(world, index);
    link_at(bucket_of(index, entry->level, entry->column, entry->row), entry);
    entry->index = index;
    index->count++;
    index->counts[entry->level]++;
    index->used_levels |= 1U << entry->level;
}

void sp_index_put(SpWorld *world, SpIndex *index, SpIndexEntry *entry, SpObject *object, SpBox box)
{
    int level = 0;
    while (level < SP_INDEX_LEVELS - 1 && sp_index_largest_box(level) < MAX(box.width, box.height))
        level++;
    int column = cell_of(box.left, sp_index_largest_box(level) * index->cell_span);
    int row = cell_of(box.top, sp_index_largest_box(level) * index->cell_span);

    entry->box = box;
    if (entry->index == index && entry->level == level && entry->column == column &&
        entry->row == row)
        return;

    sp_index_remove(entry);
    entry->object = object;
    entry->level = level;
    entry->column = column;
    entry->row = row;
    add(world, index, entry);
}

/* Each comparison alone is a toss-up, so making all four costs less than branching on them. */
static bool meets(const SpBox *a, const SpBox *b)
{
    int sides = (a->left <= sp_box_right(*b)) + (b->left <= sp_box_right(*a)) +
                (a->top <= sp_box_bottom(*b)) + (b->top <= sp_box_bottom(*a));
    return sides == 4;
}

/* For a box of more cells than there are buckets. This and the next return the work done. */
static int64_t search_buckets(SpWorld *world, const SpIndex *index, int level, SpBox box)
{
    for (guint i = 0; i < index->bucket_count; i++) {
        for (const SpIndexEntry *entry = index->buckets[i]; entry != NULL; entry = entry->next) {
            if (entry->level == level && meets(&entry->box, &box))
                sp_list_push(world, &world->found, entry->object);
        }
    }
    return (int64_t)index->bucket_count + index->count;
}

static int64_t search_level(SpWorld *world, const SpIndex *index, int level, SpBox box)
{
    double reach = sp_index_largest_box(level);
    double size = reach * index->cell_span;
    int left = cell_of(box.left - reach, size), right = cell_of(sp_box_right(box), size);
    int top = cell_of(box.top - reach, size), bottom = cell_of(sp_box_bottom(box), size);
    int64_t work = ((int64_t)right - left + 1) * ((int64_t)bottom - top + 1);

    if (work > index->bucket_count)
        return search_buckets(world, index, level, box);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const SpIndexEntry *entry = *bucket_of(index, level, column, row);
            for (; entry != NULL; entry = entry->next, work++) {
                if (meets(&entry->box, &box) && entry->level == level && entry->column == column &&
                    entry->row == row)
                    sp_list_push(world, &world->found, entry->object);
            }
        }
    }
    return work;
}

guint sp_index_find(SpWorld *world, const SpIndex *index, SpBox box)
{
    guint first = world->found.count;
    for (int level = 0; index->used_levels >> level != 0; level++) {
        if (index->counts[level] > 0 && !sp_world_stopped(world))
            sp_budget_spend(&world->budget, search_level(world, index, level, box));
    }
    return first;
}
