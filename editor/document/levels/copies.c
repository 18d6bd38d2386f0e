#include "document/levels/copies.h"

#include "base/text.h"
#include "document/rounding.h"

#include <string.h>

/* NULL for a name that neither the Def, which may be missing, nor the engine knows. */
static const SpProperty *find_property(const SpType *type, const char *name)
{
    return type != NULL ? sp_type_find_property(type, name)
                        : sp_table_find(sp_property_table(), name);
}

static char *linked_id(const SpAttribute *attribute)
{
    return g_strstrip(g_strdup(attribute->text));
}

static void follow_values(const SpType *type, SpAttributes *values, GHashTable *new_ids)
{
    for (guint i = 0; i < values->count; i++) {
        const SpProperty *property = find_property(type, values->items[i].name);
        if (property != NULL && property->type != SP_VALUE_OBJECT)
            continue;

        g_autofree char *old_id = linked_id(&values->items[i]);
        const char *new_id = g_hash_table_lookup(new_ids, old_id);
        if (new_id != NULL)
            sp_attributes_set(values, values->items[i].name, new_id);
    }
}

/* A Def's default may name a placement too, and then the copy needs a value of its own. */
static void follow_default(const SpType *type, const SpProperty *property, SpAttributes *values,
                           GHashTable *new_ids)
{
    if (property->type != SP_VALUE_OBJECT || sp_attributes_get(values, property->name) != NULL)
        return;
    sp_attributes_set(values, property->name,
                      g_hash_table_lookup(new_ids, sp_type_default(type, property).reference.id));
}

static void follow_links(const SpCatalog *catalog, SpPlacement *copy, GHashTable *new_ids)
{
    const SpType *type = sp_catalog_find_type(catalog, copy->type);

    follow_values(type, &copy->values, new_ids);
    if (copy->reset != NULL)
        follow_values(type, &copy->reset->attributes, new_ids);
    if (type == NULL)
        return;
    follow_default(type, sp_type_find_property(type, "parent"), &copy->values, new_ids);
    for (guint i = 0; i < type->variables->len; i++)
        follow_default(type, type->variables->pdata[i], &copy->values, new_ids);
}

/* `copies` still have the ids of their originals. */
static void renew_ids(const SpCatalog *catalog, const SpLevel *target, const GPtrArray *copies)
{
    g_autoptr(GHashTable) new_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);

    /* Backwards, as an id that is used twice means the first. */
    for (guint i = copies->len; i-- > 0;) {
        SpPlacement *copy = copies->pdata[i];
        char *id = sp_level_new_id(target);

        while (g_hash_table_contains(taken, id)) {
            g_free(id);
            id = sp_level_new_id(target);
        }
        g_hash_table_add(taken, id);
        g_hash_table_replace(new_ids, copy->id, id);
        copy->id = id;
    }
    for (guint i = 0; i < copies->len; i++)
        follow_links(catalog, copies->pdata[i], new_ids);
}

/* `ranks` maps the target's ids to their turn in spawning, which settles ties. */
static int compare_spawning(const void *a, const void *b, void *ranks)
{
    const SpPlacement *left = *(SpPlacement *const *)a;
    const SpPlacement *right = *(SpPlacement *const *)b;

    if (left->order != right->order)
        return left->order < right->order ? -1 : 1;
    return GPOINTER_TO_INT(g_hash_table_lookup(ranks, left->id)) -
           GPOINTER_TO_INT(g_hash_table_lookup(ranks, right->id));
}

static void renew_orders(const SpLevel *target, GPtrArray *copies)
{
    g_autoptr(GPtrArray) present = sp_level_list_placements(target);
    g_autoptr(GHashTable) ranks = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) sorted = g_ptr_array_copy(copies, NULL, NULL);
    int64_t first = sp_level_next_order(target);

    for (guint i = 0; i < present->len; i++)
        g_hash_table_insert(ranks, ((SpPlacement *)present->pdata[i])->id, GUINT_TO_POINTER(i));
    g_ptr_array_sort_with_data(sorted, compare_spawning, ranks);
    for (guint i = 0; i < sorted->len; i++)
        ((SpPlacement *)sorted->pdata[i])->order = MIN(first + i, SP_MAX_ORDER);
}

static double shifted(double coordinate, double distance)
{
    if (distance == 0)
        return coordinate;
    double moved = sp_round_off(coordinate + distance);
    return CLAMP(moved, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
}

static void shift_reset(SpElement *reset, const char *axis, double distance)
{
    const char *text = sp_element_get(reset, axis);
    char moved[SP_NUMBER_TEXT_SIZE];
    SpValue value;

    if (distance != 0 && text != NULL &&
        sp_value_parse(sp_table_find(sp_property_table(), axis), text, &value, NULL))
        sp_element_set(reset, axis, sp_number_format(shifted(value.number, distance), moved));
}

SpPlacement *sp_copy_one(const SpPlacement *original, SpSurroundings around, SpPoint distance)
{
    SpPlacement *copy = sp_placement_copy(original);

    distance = sp_placement_distance(original, around, distance);

    /* A comment ahead of the original is about that place in its file. */
    g_clear_pointer(&copy->kept.before, g_ptr_array_unref);
    sp_attributes_clear(&copy->spelling);
    copy->position.x = shifted(copy->position.x, distance.x);
    copy->position.y = shifted(copy->position.y, distance.y);
    if (copy->reset != NULL) {
        shift_reset(copy->reset, "x", distance.x);
        shift_reset(copy->reset, "y", distance.y);
    }
    return copy;
}

GPtrArray *sp_copy_placements(const SpCatalog *catalog, const SpLevel *target,
                              const GPtrArray *originals, SpPoint distance)
{
    GPtrArray *copies = g_ptr_array_sized_new(originals->len);

    for (guint i = 0; i < originals->len; i++) {
        SpPlacement *copy =
            sp_copy_one(originals->pdata[i], (SpSurroundings){ target, catalog }, distance);
        copy->line = 0;
        g_ptr_array_add(copies, copy);
    }
    renew_orders(target, copies);
    renew_ids(catalog, target, copies);
    return copies;
}

static void collect_placements(const SpLayer *layer, GPtrArray *found)
{
    if (layer->placements != NULL)
        g_ptr_array_extend(found, layer->placements, NULL, NULL);
    for (guint i = 0; layer->children != NULL && i < layer->children->len; i++)
        collect_placements(layer->children->pdata[i], found);
}

void sp_copy_renew_layer(const SpCatalog *catalog, const SpLevel *target, SpLayer *layer)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new();

    collect_placements(layer, copies);
    renew_orders(target, copies);
    renew_ids(catalog, target, copies);
}

SpLevel *sp_copy_level(const SpCatalog *catalog, const SpLevel *level)
{
    SpLevel *copy = sp_level_copy(level);
    g_autoptr(GPtrArray) copies = g_ptr_array_new();

    for (guint i = 0; i < copy->layers->len; i++)
        collect_placements(copy->layers->pdata[i], copies);
    renew_ids(catalog, level, copies);
    sp_level_index_ids(copy);
    return copy;
}

/* "none" and a "level#id" mean the same in any level. */
static bool names_neighbour(const char *id)
{
    return id[0] != '\0' && !g_str_equal(id, "none") && strchr(id, '#') == NULL;
}

static guint drop_values(const SpType *type, SpAttributes *values, const SpLevel *target,
                         GHashTable *members)
{
    guint dropped = 0;

    for (guint i = values->count; i-- > 0;) {
        const SpProperty *property = find_property(type, values->items[i].name);
        if (property == NULL || property->type != SP_VALUE_OBJECT)
            continue;

        g_autofree char *id = linked_id(&values->items[i]);
        if (!names_neighbour(id) || g_hash_table_contains(members, id) ||
            sp_level_find(target, id) != NULL)
            continue;
        sp_attributes_set(values, values->items[i].name, NULL);
        dropped++;
    }
    return dropped;
}

guint sp_copy_drop_loose_links(const SpCatalog *catalog, const SpLevel *target,
                               const GPtrArray *copies)
{
    g_autoptr(GHashTable) members = g_hash_table_new(g_str_hash, g_str_equal);
    guint dropped = 0;

    for (guint i = 0; i < copies->len; i++)
        g_hash_table_add(members, ((SpPlacement *)copies->pdata[i])->id);
    for (guint i = 0; i < copies->len; i++) {
        SpPlacement *copy = copies->pdata[i];
        const SpType *type = sp_catalog_find_type(catalog, copy->type);

        dropped += drop_values(type, &copy->values, target, members);
        if (copy->reset != NULL)
            dropped += drop_values(type, &copy->reset->attributes, target, members);
    }
    return dropped;
}
