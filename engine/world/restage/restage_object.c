/* Moving one object, with its reset state and its threads, on to the new stage. */
#include "world/objects/animation.h"
#include "world/objects/family.h"
#include "world/objects/object_state.h"
#include "world/objects/presence.h"
#include "world/objects/reset.h"
#include "world/objects/threads.h"
#include "world/objects/values.h"
#include "world/restage/restaging.h"
#include "world/world.h"

#include <string.h>

/* The type of this id in the new catalog, or NULL. */
static const SpType *successor(const SpRestaging *restaging, const SpType *type)
{
    const SpCatalog *catalog = restaging->after.stage->catalog;
    if (catalog == restaging->before.stage->catalog)
        return type;
    return sp_catalog_find_type(catalog, type->id);
}

static bool are_alike(SpRestaging *restaging, const SpType *old, const SpType *type)
{
    void *known = NULL;

    if (old == type || old->id != type->id)
        return old == type;
    if (!g_hash_table_lookup_extended(restaging->alike, old, NULL, &known)) {
        known = sp_types_are_alike(old, type) ? (void *)type : NULL;
        g_hash_table_insert(restaging->alike, (void *)old, known);
    }
    return known != NULL;
}

static bool may_link(const SpType *type, const SpPlacement *placement)
{
    for (guint i = 0; i < type->variables->len; i++) {
        if (((const SpProperty *)type->variables->pdata[i])->type == SP_VALUE_OBJECT)
            return true;
    }
    return type->defaults.parent.id[0] != '\0' ||
           (placement != NULL &&
            (placement->reset != NULL || sp_attributes_get(&placement->values, "parent") != NULL));
}

/* One of an object's two states, and what it is to become. */
typedef struct {
    const SpType *old_type, *type;
    const SpPlacement *old_placement, *placement; /* either may be NULL */
} Change;

static bool changes_values(SpRestaging *restaging, Change change)
{
    bool same_placement = change.old_placement == change.placement ||
                          (change.old_placement != NULL && change.placement != NULL &&
                           sp_placement_same_state(change.old_placement, change.placement));
    return !same_placement || !are_alike(restaging, change.old_type, change.type) ||
           (restaging->ids_changed && may_link(change.type, change.placement));
}

static SpValue *merge_variables(SpWorld *world, SpValue *live, const SpBaseline *before,
                                const SpBaseline *after)
{
    return sp_merge_variables(
        world, live,
        (SpVariableSet){ before->state.type->variables, before->state.variables, before },
        (SpVariableSet){ after->state.type->variables, after->state.variables, after });
}

static bool has_moved(const SpBaseline *before, const SpBaseline *after, const SpProperties *live)
{
    const SpProperties *from = before->placement != NULL ? &before->state.properties : live;
    return after->placement != NULL &&
           (from->x != after->state.properties.x || from->y != after->state.properties.y);
}

static void merge_stored_reset(SpRestaging *restaging, SpObject *object, Change change)
{
    SpWorld *world = restaging->world;
    SpObjectState *state = object->stored_reset;
    g_auto(SpBaseline) before =
        sp_baseline_new(&restaging->before, change.old_type, change.old_placement, true);
    g_auto(SpBaseline) after =
        sp_baseline_new(&restaging->after, change.type, change.placement, true);
    SpTable table = sp_property_table();

    state->variables = merge_variables(world, state->variables, &before, &after);
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        if (sp_baseline_overrides(&before, &after, &state->properties, row))
            sp_state_set(world, state, row, sp_state_get(&after.state, row));
    }
    if (has_moved(&before, &after, &state->properties)) {
        state->properties.x = after.state.properties.x;
        state->properties.y = after.state.properties.y;
        object->reset_position = (SpPoint){ state->properties.x, state->properties.y };
    }
}

/* `change` is that of the live state. */
static void restage_reset(SpRestaging *restaging, SpObject *object, Change change,
                          const SpStagePlacement *old_placed)
{
    SpWorld *world = restaging->world;
    const SpStagePlacement *placed = object->placed;
    SpObjectState *stored = object->stored_reset;

    if (stored != NULL) {
        change.old_type = stored->type;
        change.type = successor(restaging, stored->type);
        if (placed != NULL && old_placed != NULL) {
            const SpType *given = sp_stage_reset_type(world->stage, placed);
            if (given->id != sp_stage_reset_type(restaging->before.stage, old_placed)->id)
                change.type = given;
        }
        if (change.type == NULL || change.type->fault != NULL)
            change.type = object->type;
        sp_state_own_texts(world, stored);
        if (changes_values(restaging, change))
            merge_stored_reset(restaging, object, change);
        stored->type = change.type;
    } else if (placed != NULL && placed->placement->reset != NULL) {
        g_auto(SpBaseline) after = sp_baseline_new(
            &restaging->after, sp_stage_reset_type(world->stage, placed), placed->placement, true);
        object->reset_position = (SpPoint){ after.state.properties.x, after.state.properties.y };
    } else if (placed != NULL) {
        object->reset_position = placed->placement->position;
    }
}

/* It arrives as if placed there, so that being out of range neither destroys nor hides it. */
static void teleport(SpRestaging *restaging, SpObject *object, SpPoint position)
{
    object->properties.x = position.x;
    object->properties.y = position.y;
    object->motion = (SpMotion){ .home = position, .unsettled = true };
    object->in_range = false;
    object->been_in_range = false;
    /* The dead stay so, or they would die a second time. */
    if (object->activity == SP_ACTIVITY_SUSPENDED && object->properties.hitpoints >= 1)
        object->activity = SP_ACTIVITY_FROZEN;
    restaging->view_changed |= object->properties.player > 0;
    sp_presence_update(restaging->world, object);
}

static void set_property(SpRestaging *restaging, SpObject *object, const SpProperty *row,
                         SpValue value)
{
    SpWorld *world = restaging->world;
    SpPoint home = object->motion.home;

    if (row->offset == SP_FIELD(parent)) {
        /* Only once all have left their old parents is it known what would make a cycle. */
        SpAdoption adoption = { object, value.reference.handle };
        sp_family_set_parent(world, object, NULL);
        g_array_append_val(restaging->adoptions, adoption);
    } else if (row->offset == SP_FIELD(box)) {
        object->properties.box = value.box;
        object->playback.replaces_box = false;
        object->motion.unsettled = true;
        sp_animation_replace(world, object, object->playback.animation);
    } else {
        sp_object_set(world, object, row, value);
        object->motion.home = home;
    }
}

static void merge_live_state(SpRestaging *restaging, SpObject *object, Change change,
                             const SpProperties *live)
{
    SpWorld *world = restaging->world;
    g_auto(SpBaseline) before =
        sp_baseline_new(&restaging->before, change.old_type, change.old_placement, false);
    g_auto(SpBaseline) after =
        sp_baseline_new(&restaging->after, change.type, change.placement, false);
    SpTable table = sp_property_table();

    object->variables = merge_variables(world, object->variables, &before, &after);
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        if (sp_baseline_overrides(&before, &after, live, row))
            set_property(restaging, object, row, sp_state_get(&after.state, row));
    }
    if (has_moved(&before, &after, live))
        teleport(restaging, object, change.placement->position);
}

static void restage_animation(SpWorld *world, SpObject *object)
{
    const SpType *type = object->type;
    const SpAnimation *old = object->playback.animation;
    const SpAnimation *animation = old != NULL ? sp_type_find_animation(type, old->name) : NULL;

    if (old != NULL && animation == NULL) {
        sp_animation_start(world, object, sp_type_find_animation(type, type->defaults.animation));
    } else if (old != NULL && (old->has_box != animation->has_box ||
                               !sp_value_equal(SP_VALUE_BOX, (SpValue){ .box = old->box },
                                               (SpValue){ .box = animation->box }))) {
        sp_animation_replace(world, object, animation);
    } else if (old != NULL) {
        object->playback.animation = animation;
        object->playback.frame = MIN(object->playback.frame, animation->frame_count - 1);
        object->playback.halted &= old->loop || !animation->loop;
    }
    /* Its areas and its tiles may reach further now. A sleeper is found by neither. */
    if (object->awake)
        sp_presence_update(world, object);
}

static bool runs_same_code(const SpHandler *a, const SpHandler *b)
{
    for (; a != NULL && b != NULL; a = a->inherited, b = b->inherited) {
        if (strcmp(a->code, b->code) != 0)
            return false;
        if (strstr(a->code, "proto") == NULL)
            return true;
    }
    return a == b;
}

static void restage_threads(SpRestaging *restaging, SpObject *object, const SpBehaviour *old,
                            bool retyped)
{
    SpWorld *world = restaging->world;
    const SpHandler *const *handlers = object->behaviour->handlers;
    bool same_screens = restaging->before.stage->game->screens == world->stage->game->screens;

    if (retyped || !runs_same_code(old->handlers[SP_EVENT_MOVE], handlers[SP_EVENT_MOVE]))
        sp_threads_restart_kind(world, object, SP_THREAD_MOVE);
    if (retyped || !same_screens ||
        !runs_same_code(old->handlers[SP_EVENT_DRAW], handlers[SP_EVENT_DRAW]))
        sp_threads_restart_kind(world, object, SP_THREAD_DRAW);

    bool any_orphaned = false;
    for (SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        if (thread->handler == NULL)
            continue;
        thread->handler = sp_type_find_handler(object->type, thread->handler->event);
        any_orphaned |= thread->handler == NULL;
        thread->stopped |= thread->handler == NULL;
    }
    if (any_orphaned)
        sp_threads_sweep(world, object);
}

static const SpType *choose_type(const SpRestaging *restaging, const SpObject *object,
                                 const SpStagePlacement *placed)
{
    const SpType *type = successor(restaging, object->type);
    const SpType *old_given = object->placed != NULL ? object->placed->type : object->type;

    if (placed != NULL && (type == NULL || placed->type->id != old_given->id))
        return placed->type;
    /* One whose Def is gone is about to be removed, and any type will do until then. */
    return type != NULL ? type : restaging->after.stage->camera_type;
}

static void own_texts(SpWorld *world, SpObject *object)
{
    SpObjectState state = { object->type, object->properties, object->variables };

    state.properties.animation = "";
    sp_state_own_texts(world, &state);
    state.properties.animation = object->properties.animation;
    object->properties = state.properties;
}

void sp_restage_object(SpRestaging *restaging, SpObject *object, const SpStagePlacement *placed)
{
    SpWorld *world = restaging->world;
    const SpStagePlacement *old_placed = object->placed;
    const SpBehaviour *old_behaviour = object->behaviour;
    Change change = {
        .old_type = object->type,
        .type = choose_type(restaging, object, placed),
        .old_placement = old_placed != NULL && placed != NULL ? old_placed->placement : NULL,
        .placement = placed != NULL ? placed->placement : NULL,
    };
    const SpProblem *fault = change.type->fault;

    if (fault != NULL && !object->properties.killed) {
        sp_world_fail(world, (SpSource){ fault->path, fault->line }, NULL, "%s", fault->cause);
        return;
    }
    own_texts(world, object);
    if (old_placed == NULL && placed != NULL)
        sp_reset_forget(world, object);

    bool merges = changes_values(restaging, change);
    SpProperties live;
    if (merges)
        live = sp_state_view(object).properties;
    object->type = change.type;
    object->behaviour = &world->stage->behaviours[change.type->index];
    object->placed = placed;
    object->layer = placed != NULL ? placed->layer : restaging->layers[object->layer];
    if (change.type != change.old_type) {
        restage_animation(world, object);
        restage_threads(restaging, object, old_behaviour, change.type->id != change.old_type->id);
    }
    if (merges)
        merge_live_state(restaging, object, change, &live);
    restage_reset(restaging, object, change, old_placed);
}
