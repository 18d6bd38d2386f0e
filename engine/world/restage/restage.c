/* The order of the work, and which objects come and go. */
#include "world/restage/restage.h"

#include "world/board/board.h"
#include "world/objects/family.h"
#include "world/objects/lifecycle.h"
#include "world/objects/values.h"
#include "world/restage/restaging.h"
#include "world/view/cameras.h"
#include "world/view/output.h"
#include "world/world.h"

#include <string.h>

/* Which placement of the new stage carries on which of the old, or which debug-placed object. */
typedef struct {
    const SpStagePlacement **successors; /* by the old stage's placements; NULL for a deleted one */
    GHashTable *adopters;                /* from an object */
    GArray *fresh;                       /* the indexes of the rest */
} Matching;

static void clear_matching(Matching *matching)
{
    g_free(matching->successors);
    g_hash_table_unref(matching->adopters);
    g_array_unref(matching->fresh);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matching, clear_matching)

/* Placements that share an id are matched in their order. `guess` spares most of the look-ups. */
static guint find_predecessor(const SpStage *old, const Matching *matching, const char *id,
                              guint guess)
{
    guint index = guess;

    if (guess >= old->placement_count || matching->successors[guess] != NULL ||
        strcmp(old->placements[guess].placement->id, id) != 0) {
        const SpStagePlacement *first = sp_stage_find_placement(old, id);
        index = first != NULL ? (guint)(first - old->placements) : old->placement_count;
    }
    while (index < old->placement_count && (matching->successors[index] != NULL ||
                                            strcmp(old->placements[index].placement->id, id) != 0))
        index++;
    return index;
}

static GHashTable *list_saved_objects(const SpWorld *world, const SpLayoutRecord *record)
{
    GHashTable *by_id = g_hash_table_new(g_str_hash, g_str_equal);

    for (SpObject *object = world->youngest; record != NULL && object != NULL;
         object = object->older) {
        const char *id = object->placed == NULL ? sp_layout_record_id(record, object->age) : NULL;
        if (id != NULL)
            g_hash_table_insert(by_id, (void *)id, object);
    }
    return by_id;
}

static Matching match_placements(SpRestaging *restaging, const SpLayoutRecord *record)
{
    const SpStage *old = restaging->before.stage;
    const SpStage *stage = restaging->after.stage;
    g_autoptr(GHashTable) saved = NULL;
    Matching matching = {
        g_new0(const SpStagePlacement *, old->placement_count + 1),
        g_hash_table_new(NULL, NULL),
        g_array_new(FALSE, FALSE, sizeof(guint)),
    };

    restaging->ids_changed = old->placement_count != stage->placement_count;
    for (guint i = 0, guess = 0; i < stage->placement_count; i++) {
        const char *id = stage->placements[i].placement->id;
        guint index = find_predecessor(old, &matching, id, guess);
        if (index < old->placement_count) {
            matching.successors[index] = &stage->placements[i];
            restaging->after.placed[i] = restaging->before.placed[index];
            guess = index + 1;
            continue;
        }

        restaging->ids_changed = true;
        if (saved == NULL)
            saved = list_saved_objects(restaging->world, record);
        SpObject *object = g_hash_table_lookup(saved, id);
        /* After a rewind, the recorded age may be that of some other spawned object. */
        if (object != NULL &&
            (object->debug_placed || object->type->id == stage->placements[i].type->id)) {
            g_hash_table_remove(saved, id);
            g_hash_table_insert(matching.adopters, object, &stage->placements[i]);
            restaging->after.placed[i] = object->handle;
        } else {
            g_array_append_val(matching.fresh, i);
        }
    }
    return matching;
}

static const SpStagePlacement *new_placement(const SpRestaging *restaging, const Matching *matching,
                                             const SpObject *object)
{
    if (object->placed != NULL)
        return matching->successors[object->placed - restaging->before.stage->placements];
    return g_hash_table_lookup(matching->adopters, object);
}

static void remove_object(SpWorld *world, SpObject *object)
{
    /* An open panel gets no event in which to end its pause. Any other that is open renews it. */
    if (object->properties.visible && sp_type_is(object->type, "builtin.panel"))
        world->paused = false;
    sp_vanish(world, object);
}

/* Its spawned children go with it, if they would on its destruction. Placed ones are the level's.
 */
static void remove_family(SpRestaging *restaging, const Matching *matching, SpObject *root)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();

    g_ptr_array_add(pending, root);
    while (pending->len > 0) {
        SpObject *object = g_ptr_array_steal_index(pending, pending->len - 1);
        for (SpObject *child = object->first_child; child != NULL; child = child->next_sibling) {
            if (object->properties.destroy_children && !child->is_camera &&
                new_placement(restaging, matching, child) == NULL)
                g_ptr_array_add(pending, child);
        }
        restaging->cameras_changed |= object->is_camera;
        remove_object(restaging->world, object);
    }
}

static void remove_objects(SpRestaging *restaging, const Matching *matching)
{
    const SpCatalog *catalog = restaging->after.stage->catalog;
    bool same_catalog = catalog == restaging->before.stage->catalog;

    if (same_catalog && !restaging->ids_changed)
        return;
    for (SpObject *object = restaging->world->oldest; object != NULL; object = object->younger) {
        if (object->properties.killed || new_placement(restaging, matching, object) != NULL)
            continue;
        if (object->placed != NULL ||
            (!same_catalog && sp_catalog_find_type(catalog, object->type->id) == NULL))
            remove_family(restaging, matching, object);
    }
}

/* Returns the oldest of them, or NULL. */
static SpObject *reserve_objects(SpWorld *world, const GArray *fresh)
{
    const SpStage *stage = world->stage;
    int64_t count =
        MAX(stage->placement_count, fresh->len > 0 ? world->living_count + fresh->len : 0);
    SpObject *first = NULL;

    if (count > stage->game->max_objects) {
        sp_world_fail(world, (SpSource){ stage->path, stage->level->line }, NULL,
                      "this edit makes %" G_GINT64_FORMAT
                      " objects; raise max_objects in game.xml above that",
                      count);
    }
    for (guint i = 0; i < fresh->len && !sp_world_stopped(world); i++) {
        SpObject *object = sp_reserve_placement(world, g_array_index(fresh, guint, i));
        first = first != NULL ? first : object;
    }
    return first;
}

/* Whether the placements that may be cameras differ in what decides their screens. */
static bool changes_camera(const SpStagePlacement *old, const SpStagePlacement *placed,
                           const char *camera)
{
    if (placed == NULL)
        return false;
    if (old == NULL || old->type->id != placed->type->id)
        return sp_type_is(placed->type, camera) || (old != NULL && sp_type_is(old->type, camera));
    return old->placement->values.count + placed->placement->values.count > 0 &&
           g_strcmp0(sp_attributes_get(&old->placement->values, "screen"),
                     sp_attributes_get(&placed->placement->values, "screen")) != 0;
}

static void restage_objects(SpRestaging *restaging, const Matching *matching, SpObject *first_new)
{
    SpWorld *world = restaging->world;
    const char *camera = world->stage->camera_type->id;
    bool renamed = sp_restage_game(restaging);
    SpObject *object = world->oldest;

    for (; object != first_new && !sp_world_stopped(world); object = object->younger) {
        const SpStagePlacement *placed = new_placement(restaging, matching, object);
        restaging->cameras_changed |= changes_camera(object->placed, placed, camera);
        sp_restage_object(restaging, object, placed);
        if (renamed)
            sp_object_refresh_names(world, object);
    }
    for (guint i = 0; i < restaging->adoptions->len && !sp_world_stopped(world); i++) {
        SpAdoption adoption = g_array_index(restaging->adoptions, SpAdoption, i);
        sp_family_set_parent(world, adoption.child, sp_world_object(world, adoption.parent));
    }
    for (; object != NULL && !sp_world_stopped(world); object = object->younger) {
        restaging->cameras_changed |= changes_camera(NULL, object->placed, camera);
        sp_spawn_reserved(world, object);
    }
}

static void restage_cast(SpRestaging *restaging, const SpLayoutRecord *record)
{
    SpWorld *world = restaging->world;
    const SpStage *old = restaging->before.stage;

    world->placed = sp_world_allocate(world, world->stage->placement_count * sizeof(SpHandle));
    restaging->after.placed = world->placed;
    if (sp_world_stopped(world))
        return;

    g_auto(Matching) matching = match_placements(restaging, record);
    remove_objects(restaging, &matching);
    SpObject *first_new = reserve_objects(world, matching.fresh);
    if (!sp_world_stopped(world))
        restage_objects(restaging, &matching, first_new);
    sp_world_release(world, restaging->before.placed, old->placement_count * sizeof(SpHandle));

    if (restaging->cameras_changed)
        sp_cameras_choose_again(world);
    if (restaging->cameras_changed || restaging->view_changed)
        sp_cameras_follow(world, restaging->cameras_changed);
    if (!sp_world_stopped(world))
        world->scripts.restage(world->scripts.host, old);
    if (!sp_world_stopped(world))
        sp_send_inits_from(world, first_new);
}

void sp_world_restage(SpWorld *world, const SpStage *stage, const SpLayoutRecord *record)
{
    const SpStage *old = world->stage;
    g_autoptr(GHashTable) alike = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) adoptions = g_array_new(FALSE, FALSE, sizeof(SpAdoption));
    SpRestaging restaging = {
        .world = world,
        .before = { old, world->placed },
        .after = { stage, world->placed },
        .alike = alike,
        .adoptions = adoptions,
    };

    if (stage->level->settings.mode != old->level->settings.mode) {
        sp_world_fail(world, (SpSource){ stage->path, stage->level->line }, NULL,
                      "the level's mode has changed; start playing again");
        return;
    }
    world->stage = stage;
    sp_output_begin_scene(world);
    if (world->board != NULL)
        sp_board_resize(world);
    sp_restage_layers(&restaging);
    if (sp_stages_share_objects(old, stage))
        sp_restage_game(&restaging);
    else
        restage_cast(&restaging, record);
    g_free(restaging.layers);
}
