#include "world/objects/lifecycle.h"

#include "world/board/board.h"
#include "world/objects/family.h"
#include "world/objects/object_state.h"
#include "world/objects/presence.h"
#include "world/objects/reset.h"
#include "world/objects/threads.h"
#include "world/uses.h"
#include "world/world.h"

#include <string.h>

static bool take_slot(SpWorld *world, SpObject *object)
{
    if (world->first_free_slot == 0) {
        SpSlot *fresh = sp_vector_push(world, &world->slots, sizeof *fresh);
        if (fresh == NULL)
            return false;
        *fresh = (SpSlot){ .generation = 1 };
        world->first_free_slot = world->slots.count;
    }
    uint32_t number = world->first_free_slot - 1;
    SpSlot *slot = &sp_vector_at(&world->slots, SpSlot, number);
    world->first_free_slot = slot->next_free;
    slot->object = object;
    object->handle = (SpHandle){ number, slot->generation };
    return true;
}

/* An object with a handle and an age, but no state yet. */
static SpObject *add_object(SpWorld *world)
{
    SpObject *object = sp_world_allocate(world, sizeof *object);
    if (object == NULL || !take_slot(world, object))
        return NULL;

    object->age = world->next_age++;
    object->older = world->youngest;
    if (object->older != NULL)
        object->older->younger = object;
    else
        world->oldest = object;
    world->youngest = object;
    world->living_count++;
    return object;
}

static bool begin_life(SpWorld *world, SpObject *object, SpObjectState *state)
{
    bool linked = sp_state_adopt(world, object, state);
    sp_reset_begin_afresh(world, object);
    return linked;
}

SpObject *sp_reserve_placement(SpWorld *world, guint index)
{
    SpObject *object = add_object(world);
    if (object != NULL) {
        object->placed = &world->stage->placements[index];
        object->layer = object->placed->layer;
        world->placed[index] = object->handle;
    }
    return object;
}

void sp_spawn_reserved(SpWorld *world, SpObject *object)
{
    const SpPlacement *placement = object->placed->placement;
    SpObjectState state;
    if (!sp_state_from_placement(world, &state, object->placed, false))
        return;
    if (!begin_life(world, object, &state)) {
        sp_world_fail(world, (SpSource){ world->stage->path, placement->line }, object,
                      "its parents form a cycle; an object cannot be its own ancestor");
    }

    object->reset_position = placement->position;
    if (placement->reset != NULL && sp_state_from_placement(world, &state, object->placed, true)) {
        object->reset_position = (SpPoint){ state.properties.x, state.properties.y };
        sp_state_release(world, &state);
    }
}

void sp_spawn_placements(SpWorld *world)
{
    const SpStage *stage = world->stage;
    if (stage->placement_count > stage->game->max_objects) {
        const SpPlacement *extra = stage->placements[stage->game->max_objects].placement;
        sp_world_fail(world, (SpSource){ stage->path, extra->line }, NULL,
                      "the level has %u objects; raise max_objects in game.xml above that",
                      stage->placement_count);
        return;
    }

    /* All get their handles first, since any may link to any other. */
    world->placed = sp_world_allocate(world, stage->placement_count * sizeof(SpHandle));
    for (guint i = 0; i < stage->placement_count && !sp_world_stopped(world); i++)
        sp_reserve_placement(world, i);
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        sp_spawn_reserved(world, object);
        /* One that memory did not stretch to must not be looked at. */
        object->properties.killed = object->type == NULL;
    }
}

static guint layer_for_spawn(const SpWorld *world, const SpObject *spawner)
{
    const SpStage *stage = world->stage;
    bool taken_in = spawner != NULL && spawner->layer < stage->layer_count &&
                    stage->layers[spawner->layer].settings.sort == SP_SORT_Y;
    return taken_in ? spawner->layer : stage->layer_count;
}

SpObject *sp_spawn_silently(SpWorld *world, SpObjectState *state, const SpObject *spawner)
{
    bool has_room = world->living_count < world->stage->game->max_objects;
    SpObject *object = has_room && !sp_world_stopped(world) ? add_object(world) : NULL;
    if (object == NULL) {
        sp_state_release(world, state);
        return NULL;
    }

    object->layer = layer_for_spawn(world, spawner);
    object->debug_placed = world->placing;
    begin_life(world, object, state);
    object->in_range = true;
    object->been_in_range = true;
    sp_reset_store(world, object);
    return object;
}

SpObject *sp_spawn(SpWorld *world, SpObjectState *state, SpObject *spawner)
{
    SpObject *object = sp_spawn_silently(world, state, spawner);
    if (object != NULL) {
        world->last_spawned = object->handle;
        sp_send_from(world, object, SP_EVENT_CREATE, spawner);
    }
    return object;
}

static void mark_killed(SpWorld *world, SpObject *object)
{
    sp_family_set_parent(world, object, NULL);
    object->properties.killed = true;
    world->living_count--;
    sp_list_push(world, &world->killed, object);
    sp_presence_update(world, object);
}

void sp_vanish(SpWorld *world, SpObject *object)
{
    while (object->first_child != NULL)
        sp_family_set_parent(world, object->first_child, NULL);
    mark_killed(world, object);
}

/* Destroys this object alone. */
static bool destroy_one(SpWorld *world, SpObject *object, SpObject *cause, bool refusable,
                        SpDestruction reason)
{
    SpMessage message = { cause, .arguments[2].number = reason };

    if (object->properties.killed || object->is_camera)
        return false;
    object->doomed |= !refusable;
    if (object->dying)
        return false;

    /* Even a suspended object hears of its end. */
    SpActivity activity = object->activity;
    if (activity == SP_ACTIVITY_SUSPENDED)
        object->activity = SP_ACTIVITY_FROZEN;
    object->dying = true;
    bool refused = sp_send(world, object, SP_EVENT_DESTROY, message) != 0 && !object->doomed;
    object->dying = false;
    if (refused || world->budget.stop == SP_STOP_ENDED) {
        /* Unless the handler has reset it. */
        if (activity == SP_ACTIVITY_SUSPENDED && object->been_in_range)
            object->activity = activity;
        return false;
    }

    mark_killed(world, object);
    if (object->piece.stacked) {
        SpSpot spot = object->piece.spot;
        message.from = object;
        message.arguments[0].number = spot.x;
        message.arguments[1].number = spot.y;
        sp_board_tell_watchers(world, spot, false, SP_EVENT_DESTROYED, message);
    }
    return true;
}

/* Pushes the children that must go with `parent`, oldest on top. The others lose a dead parent. */
static void push_children(SpWorld *world, SpObject *parent)
{
    SpObjectList *found = &world->found;
    guint first = sp_family_find_children(world, parent);
    if (parent->properties.destroy_children) {
        for (guint low = first, high = found->count; low + 1 < high; low++, high--) {
            SpObject *swapped = sp_list_at(found, low);
            sp_vector_at(found, SpObject *, low) = sp_list_at(found, high - 1);
            sp_vector_at(found, SpObject *, high - 1) = swapped;
        }
        return;
    }
    for (guint i = first; i < found->count && parent->properties.killed; i++)
        sp_family_set_parent(world, sp_list_at(found, i), NULL);
    found->count = first;
}

void sp_destroy_children(SpWorld *world, SpObject *parent)
{
    /* Depth first, on a stack of our own, since a family can be as deep as the world is large. */
    guint bottom = world->found.count;
    push_children(world, parent);
    while (world->found.count > bottom) {
        SpObject *child = sp_list_at(&world->found, --world->found.count);
        if (destroy_one(world, child, sp_family_parent(world, child), false,
                        SP_DESTROYED_BY_SCRIPT))
            push_children(world, child);
        else
            sp_family_set_parent(world, child, NULL);
    }
}

static bool destroy_family(SpWorld *world, SpObject *object, SpObject *cause, bool refusable,
                           SpDestruction reason)
{
    if (!destroy_one(world, object, cause, refusable, reason))
        return false;
    sp_destroy_children(world, object);
    return true;
}

bool sp_destroy(SpWorld *world, SpObject *object, SpObject *cause, bool refusable)
{
    return destroy_family(world, object, cause, refusable, SP_DESTROYED_BY_SCRIPT);
}

bool sp_destroy_because(SpWorld *world, SpObject *object, SpObject *cause, SpDestruction reason)
{
    return destroy_family(world, object, cause, true, reason);
}

static void free_object(SpWorld *world, SpObject *object)
{
    if (world->board != NULL)
        sp_board_remove(world, object);
    sp_threads_stop_all(world, object);
    world->scripts.release_object(world->scripts.host, object);
    sp_reset_forget(world, object);
    sp_state_release_object(world, object);
    sp_vector_release(world, &object->contacts, sizeof(SpContact));

    *(object->older != NULL ? &object->older->younger : &world->oldest) = object->younger;
    *(object->younger != NULL ? &object->younger->older : &world->youngest) = object->older;

    SpSlot *slot = &sp_vector_at(&world->slots, SpSlot, object->handle.slot);
    *slot = (SpSlot){ NULL, MAX(slot->generation + 1, 1), world->first_free_slot };
    world->first_free_slot = object->handle.slot + 1;
    sp_world_release(world, object, sizeof *object);
}

void sp_remove_killed_if(SpWorld *world, bool (*is_due)(const SpObject *object))
{
    if (world->killed.count == 0 || sp_world_stopped(world))
        return;

    guint kept = 0;
    for (guint i = 0; i < world->awake.count; i++) {
        SpObject *object = sp_list_at(&world->awake, i);
        if (!object->properties.killed || !is_due(object))
            sp_vector_at(&world->awake, SpObject *, kept++) = object;
    }
    world->awake.count = kept;

    kept = 0;
    for (guint i = 0; i < world->killed.count; i++) {
        SpObject *object = sp_list_at(&world->killed, i);
        if (is_due(object))
            free_object(world, object);
        else
            sp_vector_at(&world->killed, SpObject *, kept++) = object;
    }
    world->killed.count = kept;
}

static bool always(const SpObject *object)
{
    return true;
}

void sp_remove_killed(SpWorld *world)
{
    sp_remove_killed_if(world, always);
}

SpObject *sp_find_object(SpWorld *world, const char *id_or_label)
{
    const SpStagePlacement *placed = sp_stage_find_placement(world->stage, id_or_label);
    if (placed != NULL) {
        sp_uses_note_identity(world, (uint64_t)(placed - world->stage->placements));
        SpObject *object = sp_world_placed_object(world, placed);
        return object != NULL && sp_object_is_reachable(object) ? object : NULL;
    }
    if (id_or_label[0] == '\0')
        return NULL;

    int64_t work = 2 + (int64_t)strlen(id_or_label) / 16;
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        sp_budget_spend(&world->budget, work);
        if (sp_object_is_reachable(object) && strcmp(object->properties.label, id_or_label) == 0)
            return object;
    }
    return NULL;
}

static bool comes_first(const SpObject *player, const SpObject *other)
{
    if (player->properties.player != other->properties.player)
        return player->properties.player < other->properties.player;
    return player->age < other->age;
}

SpObject *sp_find_first_player(SpWorld *world, int64_t lowest, int64_t highest)
{
    /* Players never sleep, so the sleepers need not be searched. */
    SpObject *first = NULL;
    for (guint i = 0; i < world->awake.count; i++) {
        SpObject *object = sp_list_at(&world->awake, i);
        if (object->properties.player >= lowest && object->properties.player <= highest &&
            sp_object_is_reachable(object) && (first == NULL || comes_first(object, first)))
            first = object;
    }
    sp_budget_spend(&world->budget, world->awake.count / 2);
    return first;
}

SpObject *sp_find_player(SpWorld *world, int64_t player)
{
    return sp_find_first_player(world, player, player);
}
