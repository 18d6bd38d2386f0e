#include "world/layout.h"

#include "world/layout_values.h"
#include "world/objects/object_state.h"
#include "world/objects/reset.h"
#include "world/view/cameras.h"

struct SpLayoutRecord {
    const SpLevel *whole;
    GHashTable *added;    /* the age of each object that a save added, to its id */
    GHashTable *changed;  /* each id, to its set for sp_layout_write_object */
    GPtrArray *withdrawn; /* ids */
};

SpLayoutRecord *sp_layout_record_new(const SpLevel *whole)
{
    SpLayoutRecord *record = g_new(SpLayoutRecord, 1);

    record->whole = whole;
    record->added = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    record->changed =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    record->withdrawn = g_ptr_array_new_with_free_func(g_free);
    return record;
}

void sp_layout_record_free(SpLayoutRecord *record)
{
    g_hash_table_unref(record->added);
    g_hash_table_unref(record->changed);
    g_ptr_array_unref(record->withdrawn);
    g_free(record);
}

const char *sp_layout_record_id(const SpLayoutRecord *record, uint64_t age)
{
    return g_hash_table_lookup(record->added, &age);
}

void sp_layout_withdraw(SpLayoutRecord *record, uint64_t age)
{
    const char *id = sp_layout_record_id(record, age);
    if (id != NULL)
        g_ptr_array_add(record->withdrawn, g_strdup(id));
}

static GHashTable *changes_of(SpLayoutRecord *record, const char *id)
{
    if (!g_hash_table_contains(record->changed, id))
        g_hash_table_insert(record->changed, g_strdup(id), g_hash_table_new(NULL, NULL));
    return g_hash_table_lookup(record->changed, id);
}

static void remove_withdrawn(const SpLayoutRecord *record, SpLevel *level)
{
    for (guint i = 0; i < record->withdrawn->len; i++) {
        SpPlacement *placement = sp_level_find(level, record->withdrawn->pdata[i]);
        if (placement != NULL) {
            sp_level_remove_placement(level, placement);
            sp_placement_free(placement);
        }
    }
}

/* The topmost object layer that is shown, open to edits and moves with the level; or a new one. */
static SpLayer *layer_for_additions(SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    for (guint i = layers->len; i-- > 0;) {
        SpLayer *layer = layers->pdata[i];
        SpLayerSettings settings = sp_layer_effective_settings(layer);
        if (layer->kind == SP_LAYER_OBJECTS && settings.visible && !settings.locked &&
            settings.parallax.x == 1 && settings.parallax.y == 1)
            return layer;
    }
    SpLayer *layer = sp_layer_new(level, SP_LAYER_OBJECTS, "placed");
    sp_level_insert_layer(level, NULL, -1, layer);
    return layer;
}

/* After a rewind another object can have the age that a save has recorded. The placement which
 * that save added is then in the stage, with an object of its own. */
static const char *recorded_id(const SpWorld *world, const SpLayoutRecord *record,
                               const SpObject *object)
{
    const char *id = sp_layout_record_id(record, object->age);
    return id != NULL && sp_stage_find_placement(world->stage, id) == NULL ? id : NULL;
}

static const char *id_for_addition(const SpWorld *world, SpLayoutRecord *record,
                                   const SpObject *object, const SpLevel *level)
{
    while (recorded_id(world, record, object) == NULL) {
        g_autofree char *id = sp_level_new_id(level);
        if (record->whole == NULL || sp_level_find(record->whole, id) == NULL)
            g_hash_table_insert(record->added, g_memdup2(&object->age, sizeof object->age),
                                g_steal_pointer(&id));
    }
    return recorded_id(world, record, object);
}

/* Where the placements that one save adds go. */
typedef struct {
    SpLevel *level;
    int64_t order;
    SpLayer *layer; /* NULL until the first */
} Additions;

/* The placement of an object that the stage lacks. A new one has no values yet. */
static SpPlacement *add_placement(const SpWorld *world, SpLayoutRecord *record,
                                  const SpObject *object, Additions *additions)
{
    SpLevel *level = additions->level;
    const char *id = id_for_addition(world, record, object, level);
    SpPlacement *placement = sp_level_find(level, id);
    if (placement != NULL)
        return placement;

    placement = sp_placement_new(id, object->type->id, (SpPoint){ 0, 0 });
    placement->order = MIN(additions->order, SP_MAX_ORDER);
    additions->order++;
    if (additions->layer == NULL)
        additions->layer = layer_for_additions(level);
    sp_level_insert_placement(level, additions->layer, sp_layer_index_for_id(additions->layer, id),
                              placement);
    return placement;
}

static void add_debug_placements(const SpWorld *world, SpLayoutRecord *record, SpLevel *level)
{
    Additions additions = { level, sp_level_next_order(level) };

    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->debug_placed && object->placed == NULL && !object->properties.killed &&
            object->properties.saved)
            add_placement(world, record, object, &additions);
    }
}

static SpPlacement *find_placement(const SpWorld *world, const SpLayoutRecord *record,
                                   const SpLevel *level, const SpObject *object)
{
    const char *id = sp_object_id(object);

    /* Of placements that share an id, only the one that the id leads to can be told apart. */
    if (id != NULL && sp_level_find(world->stage->level, id) != object->placed->placement)
        return NULL;
    if (id == NULL)
        id = recorded_id(world, record, object);
    return id != NULL && !object->properties.killed ? sp_level_find(level, id) : NULL;
}

static SpPlacement *parent_of(const SpLevel *level, const SpPlacement *placement)
{
    const char *id = sp_attributes_get(&placement->values, "parent");
    g_autofree char *stripped = id != NULL ? g_strstrip(g_strdup(id)) : NULL;
    return id != NULL ? sp_level_find(level, stripped) : NULL;
}

/* The living have no cycle of parents, but may close one with the placements of the dead. */
static void break_cycles(SpLevel *level, GHashTable *living)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(level);
    g_autoptr(GHashTable) reached_from = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *start = placements->pdata[i];
        SpPlacement *member = start;
        for (; member != NULL && !g_hash_table_contains(reached_from, member);
             member = parent_of(level, member))
            g_hash_table_insert(reached_from, member, start);
        if (member == NULL || g_hash_table_lookup(reached_from, member) != start)
            continue;

        /* For choice, the link that play has already broken: one to a parent that is gone. */
        SpPlacement *child = parent_of(level, member);
        while (child != member && g_hash_table_contains(living, parent_of(level, child)->id))
            child = parent_of(level, child);
        sp_attributes_set(&child->values, "parent", NULL);
    }
}

/* With `only` NULL, all that are `saved`. */
static void write_objects(SpWorld *world, SpLayoutRecord *record, SpLevel *level,
                          const SpObject *only, bool as_reset)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) living = g_hash_table_new(g_str_hash, g_str_equal);
    SpLayoutLinks links = { world, ids, living };

    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        SpPlacement *placement = find_placement(world, record, level, object);
        if (placement != NULL) {
            g_hash_table_insert(ids, object, placement->id);
            g_hash_table_add(living, placement->id);
        }
    }
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        SpPlacement *placement = find_placement(world, record, level, object);
        if (placement == NULL || !object->properties.saved || (only != NULL && object != only))
            continue;
        if (as_reset) {
            SpObjectState state = sp_state_view(object);
            sp_layout_write_reset(&links, &state, placement);
        } else {
            sp_layout_write_object(&links, object, placement, changes_of(record, placement->id));
        }
    }
    break_cycles(level, living);
}

static bool check_room(const SpWorld *world, const SpLevel *base, const SpLevel *level,
                       GError **error)
{
    if (level->placement_count <= base->placement_count ||
        level->placement_count + sp_screen_count(world) <= world->stage->game->max_objects)
        return true;
    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ world->stage->path, base->line },
                   "the saved level would have %u objects, too many to play; raise max_objects in "
                   "game.xml",
                   level->placement_count);
}

SpLevel *sp_layout_capture(SpWorld *world, SpLayoutRecord *record, const SpLevel *base,
                           SpLayoutMode mode, GError **error)
{
    SpSource source = { world->stage->path, base->line };

    if (mode == SP_LAYOUT_RESET_FIRST)
        sp_reset_all(world);
    if (sp_world_stopped(world)) {
        sp_fail(error, SP_ERROR_SCRIPT, source, "the layout is not saved after an error");
        return NULL;
    }

    g_autoptr(SpLevel) level = sp_level_copy(base);
    remove_withdrawn(record, level);
    add_debug_placements(world, record, level);
    if (!check_room(world, base, level, error))
        return NULL;
    write_objects(world, record, level, NULL, false);
    return g_steal_pointer(&level);
}

SpLevel *sp_layout_capture_object(SpWorld *world, SpLayoutRecord *record, const SpLevel *base,
                                  const SpObject *object, bool as_reset, const char **id,
                                  GError **error)
{
    SpSource source = { world->stage->path, base->line };

    if (!object->properties.saved) {
        sp_fail(error, SP_ERROR_INPUT, source, "this %s has \"saved\" turned off",
                object->type->id);
        return NULL;
    }

    g_autoptr(SpLevel) level = sp_level_copy(base);
    if (object->placed == NULL && !as_reset)
        add_placement(world, record, object, &(Additions){ level, sp_level_next_order(level) });
    const SpPlacement *placement = find_placement(world, record, level, object);
    if (placement == NULL) {
        sp_fail(error, SP_ERROR_INPUT, source, "this %s has no placement", object->type->id);
        return NULL;
    }
    if (!check_room(world, base, level, error))
        return NULL;
    write_objects(world, record, level, object, as_reset);
    *id = placement->id;
    return g_steal_pointer(&level);
}
