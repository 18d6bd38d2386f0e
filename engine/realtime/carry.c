#include "realtime/carry.h"

#include "realtime/walk.h"
#include "world/objects/presence.h"
#include "world/pause.h"

/* Of a stack of things that each carry the next. */
#define MAX_PUSH_DEPTH 64

typedef struct {
    SpObject *object;
    SpPoint position;
    double slack; /* how far the carrier goes before it has to follow */
} Passenger;

bool sp_is_carrier(const SpObject *object)
{
    return object->properties.collision != SP_COLLISION_NONE && sp_object_is_in_level(object);
}

/* A solid that has no movement of its own, or follows a path, is part of the scenery. */
static bool can_be_moved(const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    bool scenery =
        properties->collision == SP_COLLISION_SOLID && properties->player == 0 &&
        (properties->movement == SP_MOVEMENT_NONE || properties->movement == SP_MOVEMENT_PATH);
    return sp_object_is_active(object) && sp_is_stoppable(object) && !scenery;
}

/* Seen from above, nothing stands on anything; and weightless solids only stop each other. */
static bool can_ride(const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    bool has_weight = sp_has_gravity(object) || properties->ay > 0;
    return can_be_moved(object) && properties->movement != SP_MOVEMENT_TOPDOWN &&
           (has_weight || properties->collision != SP_COLLISION_SOLID);
}

static bool is_busy(const SpObject *object)
{
    return object->motion.in_motion && !object->motion.touching;
}

static bool can_be_lifted(const SpObject *object)
{
    return object->properties.collision == SP_COLLISION_SOLID && can_ride(object) &&
           !is_busy(object);
}

SpSweep sp_carry_sweep(SpWorld *world, const SpObject *mover, SpBox box, SpDirection direction,
                       double distance)
{
    SpIgnored ignored = { 0 };
    if (direction == SP_UP && sp_is_carrier(mover))
        ignored.objects = can_be_lifted;
    return sp_sweep_ignoring(world, mover, box, direction, distance, ignored);
}

static guint find_near(SpWorld *world, const SpObject *carrier, SpDirection direction, double step)
{
    SpBox region = sp_box_swept(sp_presence_extent(carrier), direction, step + SP_CONTACT);
    guint first = sp_index_find(world, &world->present, region);
    sp_list_sort(&world->found, first, sp_compare_ages);
    return first;
}

static double shove(SpWorld *world, SpObject *object, SpDirection direction, double distance)
{
    if (is_busy(object) || world->push_depth == MAX_PUSH_DEPTH)
        return 0;
    world->push_depth++;
    SpWalk walk = sp_walk(world, object, direction, distance, SP_WALK_STOPPABLE | SP_WALK_PASSIVE);
    world->push_depth--;
    return walk.blocked ? walk.distance : distance;
}

static bool rides(SpWorld *world, const SpObject *object, SpObject *carrier)
{
    return can_ride(object) && object->properties.vy >= 0 &&
           sp_sweep_against(world, object, carrier, SP_DOWN, SP_CONTACT).blocked;
}

guint sp_carry_find_riders(SpWorld *world, SpObject *carrier)
{
    guint first = find_near(world, carrier, SP_UP, 0);
    guint kept = first;
    for (guint i = first; i < world->found.count; i++) {
        SpObject *other = sp_list_at(&world->found, i);
        if (rides(world, other, carrier))
            sp_vector_at(&world->found, SpObject *, kept++) = other;
    }
    world->found.count = kept;
    return first;
}

static void add_passenger(SpWorld *world, SpCarry *carry, SpObject *object, double slack)
{
    Passenger *passenger = sp_vector_push(world, &carry->passengers, sizeof *passenger);
    if (passenger != NULL)
        *passenger = (Passenger){ object, { object->properties.x, object->properties.y }, slack };
}

static int compare_lefts(const void *a, const void *b)
{
    double first = sp_object_bounds(*(SpObject *const *)a).left;
    double second = sp_object_bounds(*(SpObject *const *)b).left;
    if (first != second)
        return first < second ? -1 : 1;
    return sp_compare_ages(a, b);
}

/* Of two supports, only the first to move sideways in a frame takes the rider along. */
static bool claim(const SpWorld *world, const SpCarry *carry, SpMotion *rider)
{
    if (!sp_direction_is_horizontal(carry->direction) || world->frame == 0)
        return true;
    if (rider->carried_in_frame != world->frame) {
        rider->carried_in_frame = world->frame;
        rider->carrier_age = carry->carrier->age;
    }
    return rider->carrier_age == carry->carrier->age;
}

/* The foremost goes first, so that riders in a row do not stop each other. */
static void add_riders(SpWorld *world, SpCarry *carry)
{
    guint first = sp_carry_find_riders(world, carry->carrier);
    guint end = world->found.count;

    sp_list_sort(&world->found, first, compare_lefts);
    for (guint i = 0; i < end - first; i++) {
        guint index = carry->direction == SP_RIGHT ? end - 1 - i : first + i;
        SpObject *rider = sp_list_at(&world->found, index);
        if (claim(world, carry, &rider->motion))
            add_passenger(world, carry, rider, 0);
    }
    world->found.count = first;
}

/* As in a cabin that it just fits: the wall ahead of it is about to move too. */
static bool is_held_only_by_carrier(SpWorld *world, const SpCarry *carry, const SpObject *object,
                                    double distance)
{
    SpIgnored ignored = { .object = carry->carrier };
    SpBox box = sp_object_bounds(object);
    return sp_sweep_against(world, object, carry->carrier, carry->direction, distance).blocked &&
           !sp_sweep_ignoring(world, object, box, carry->direction, distance, ignored).blocked;
}

/* Gets one object out of the way of a step. The result says how much of the step that allows. */
static SpSweep push(SpWorld *world, SpCarry *carry, SpObject *object, double step)
{
    SpObject *carrier = carry->carrier;
    SpDirection back = sp_direction_opposite(carry->direction);
    const SpSweep clear = { .room = step };

    SpSweep gap = sp_sweep_against(world, object, carrier, back, step);
    if (!gap.blocked)
        return clear;
    double missing = step - gap.room;
    missing -= shove(world, object, carry->direction, missing);

    /* A platform crushes nothing: it goes on through a rider that meets a ceiling. */
    if (missing < SP_CONTACT || carrier->properties.collision == SP_COLLISION_PLATFORM)
        return clear;
    if (is_held_only_by_carrier(world, carry, object, missing)) {
        add_passenger(world, carry, object, step - missing);
        return clear;
    }

    SpMessage message = { carrier, { { .text = sp_direction_name(carry->direction) } } };
    sp_send_unless_paused(world, object, SP_EVENT_CRUSHED, message);
    gap = sp_sweep_against(world, object, carrier, back, step);
    gap.object = object;
    return object->properties.killed ? clear : gap;
}

SpSweep sp_carry_begin(SpWorld *world, SpCarry *carry, double step)
{
    SpSweep result = { .room = step };

    add_riders(world, carry);
    guint first = find_near(world, carry->carrier, carry->direction, step);
    guint end = world->found.count;
    for (guint i = first; i < end; i++) {
        SpObject *other = sp_list_at(&world->found, i);
        if (other == carry->carrier || is_busy(other) || !can_be_moved(other))
            continue;
        SpSweep way = push(world, carry, other, result.room);
        if (way.blocked)
            result = way;
    }
    world->found.count = first;
    return result;
}

void sp_carry_end(SpWorld *world, SpCarry *carry, double distance)
{
    SpDirection direction = carry->direction;

    for (guint i = 0; i < carry->passengers.count; i++) {
        const Passenger *passenger = &sp_vector_at(&carry->passengers, Passenger, i);
        const SpProperties *properties = &passenger->object->properties;

        /* It may have been pushed part of the way already. */
        double change = sp_direction_is_horizontal(direction)
                            ? properties->x - passenger->position.x
                            : properties->y - passenger->position.y;
        double pushed = change * sp_direction_sign(direction);
        double missing = distance - passenger->slack - pushed;
        if (pushed > -SP_CONTACT && missing > SP_CONTACT / 2)
            shove(world, passenger->object, direction, missing);
    }
    sp_vector_release(world, &carry->passengers, sizeof(Passenger));
}
