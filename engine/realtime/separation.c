#include "realtime/phases.h"

#include "realtime/sweep.h"
#include "world/objects/presence.h"
#include "world/pause.h"

static bool is_solid(const SpObject *object)
{
    return object->properties.collision == SP_COLLISION_SOLID && object->solid_entry.index != NULL;
}

static bool can_be_parted(const SpObject *object)
{
    return object->properties.ticked != SP_TICKED_NEVER;
}

static bool clash(const SpWorld *world, const SpObject *a, const SpObject *b)
{
    if (sp_pause_holds(world, b))
        return false;
    return a != b && is_solid(a) && is_solid(b) && (a->dimension_bits & b->dimension_bits) != 0 &&
           (can_be_parted(a) || can_be_parted(b)) &&
           sp_box_overlaps(sp_box_grown(sp_object_bounds(a), -SP_CONTACT), sp_object_bounds(b));
}

/* Takes the shortest way out of `other` that is open. */
static bool move_clear(SpWorld *world, SpObject *object, const SpObject *other)
{
    SpBox box = sp_object_bounds(object);
    SpBox obstacle = sp_object_bounds(other);
    const double distances[] = {
        [SP_LEFT] = sp_box_right(box) - obstacle.left,
        [SP_RIGHT] = sp_box_right(obstacle) - box.left,
        [SP_UP] = sp_box_bottom(box) - obstacle.top,
        [SP_DOWN] = sp_box_bottom(obstacle) - box.top,
    };
    /* On a tie, up is best: it suits games with gravity, and does no harm in others. */
    static const SpDirection preferred[] = { SP_UP, SP_LEFT, SP_RIGHT, SP_DOWN };

    const SpDirection *best = NULL;
    for (const SpDirection *way = preferred; way < preferred + G_N_ELEMENTS(preferred); way++) {
        if ((best == NULL || distances[*way] < distances[*best]) &&
            !sp_sweep(world, object, box, *way, distances[*way] - SP_CONTACT).blocked)
            best = way;
    }
    if (best == NULL || !can_be_parted(object))
        return false;

    SpBox shift = sp_box_advanced((SpBox){ 0 }, *best, distances[*best]);
    object->properties.x += shift.left;
    object->properties.y += shift.top;
    sp_presence_update(world, object);
    return true;
}

static void part(SpWorld *world, SpObject *a, SpObject *b)
{
    SpObject *older = a->age < b->age ? a : b;
    SpObject *younger = a->age < b->age ? b : a;

    /* One that moves anyway gives way to one that does not, and else the younger does. */
    bool older_yields = older->properties.movement != SP_MOVEMENT_NONE &&
                        younger->properties.movement == SP_MOVEMENT_NONE;
    SpObject *first = older_yields ? older : younger;
    SpObject *second = older_yields ? younger : older;

    bool parted = move_clear(world, first, second) || move_clear(world, second, first);
    if (!parted)
        older->motion.stuck = true;
    SpEvent event = parted ? SP_EVENT_SEPARATED : SP_EVENT_STUCK;
    sp_send_from(world, older, event, younger);
    sp_send_from(world, younger, event, older);
}

static void settle(SpWorld *world, SpObject *object)
{
    guint first = sp_index_find(world, &world->solids, sp_object_bounds(object));
    guint end = world->found.count;

    sp_list_sort(&world->found, first, sp_compare_ages);
    for (guint i = first; i < end && sp_budget_spend(&world->budget, 10); i++) {
        SpObject *other = sp_list_at(&world->found, i);
        /* A pair is looked at once a frame. */
        if (other->settled_in_frame != world->frame && clash(world, object, other))
            part(world, object, other);
    }
    world->found.count = first;
}

void sp_run_separation(SpWorld *world)
{
    if (world->solids.count == 0)
        return;
    sp_presence_sort_awake(world);
    for (guint i = 0; i < world->awake.count && !sp_world_stopped(world); i++) {
        SpObject *object = sp_list_at(&world->awake, i);
        if (!is_solid(object) || sp_pause_holds(world, object) ||
            !(object->motion.unsettled || object->motion.stuck))
            continue;
        object->motion.unsettled = false;
        object->motion.stuck = false;
        object->settled_in_frame = world->frame;
        settle(world, object);
    }
}
