#include "realtime/walk.h"

#include "realtime/carry.h"
#include "world/objects/presence.h"
#include "world/pause.h"

#include <math.h>

#define STEP_WORK 30

typedef struct {
    SpWorld *world;
    SpObject *mover;
    SpDirection direction;
    unsigned flags;
    double start;     /* its coordinate along the direction */
    double travelled; /* from there */
} Walker;

static double *coordinate_of(SpObject *object, SpDirection direction)
{
    return sp_direction_is_horizontal(direction) ? &object->properties.x : &object->properties.y;
}

static double speed_of(const SpObject *object, SpDirection direction)
{
    const SpProperties *properties = &object->properties;
    return sp_direction_is_horizontal(direction) ? properties->vx : properties->vy;
}

/* Worked out from the edge, so that no rounding from the way there is left in the position. */
static void put_against(SpObject *object, SpDirection direction, double edge)
{
    SpBox box = object->properties.box;
    double offset = direction == SP_LEFT    ? box.left
                    : direction == SP_RIGHT ? sp_box_right(box)
                    : direction == SP_UP    ? box.top
                                            : sp_box_bottom(box);
    *coordinate_of(object, direction) = edge - offset;
}

/* A touch handler that moves the mover must not be called again by that move, without end. */
static bool sends_touches(const SpObject *mover)
{
    return (mover->properties.player > 0 || mover->properties.projectile) &&
           sp_object_is_in_level(mover) && !mover->motion.touching;
}

static SpEvent touch_event(const SpObject *mover)
{
    return mover->properties.player > 0 ? SP_EVENT_TOUCH : SP_EVENT_PROJECTILE_TOUCH;
}

/* To what it overlaps, if it has `moved`, and to what stops it, if it is `blocked`. */
static void send_touches(SpWorld *world, SpObject *mover, SpDirection direction, bool moved,
                         bool blocked)
{
    SpBox box = sp_object_bounds(mover);
    SpEvent event = touch_event(mover);
    guint first = sp_index_find(world, &world->present, sp_box_grown(box, SP_CONTACT));
    guint end = world->found.count;

    sp_list_sort(&world->found, first, sp_compare_ages);
    mover->motion.touching = true;
    for (guint i = first; i < end && !mover->properties.killed; i++) {
        SpObject *other = sp_list_at(&world->found, i);
        if (other == mover || other->behaviour->handlers[event] == NULL ||
            !sp_object_is_active(other))
            continue;
        /* Less the contact distance, so that rounding never turns standing on into being inside. */
        bool overlaps = sp_box_overlaps(sp_box_grown(sp_object_bounds(mover), -SP_CONTACT),
                                        sp_object_bounds(other));
        if ((moved && overlaps) ||
            (blocked && sp_sweep_against(world, mover, other, direction, SP_CONTACT).blocked))
            sp_send_unless_paused(world, other, event, (SpMessage){ .from = mover });
    }
    mover->motion.touching = false;
    world->found.count = first;
}

void sp_touch_ground(SpWorld *world, SpObject *mover)
{
    if (sends_touches(mover))
        send_touches(world, mover, SP_DOWN, false, true);
}

/* Whether anything along the way needs to see the mover at each pixel. */
static bool needs_each_pixel(const Walker *walker, double distance)
{
    SpWorld *world = walker->world;
    const SpObject *mover = walker->mover;
    bool carries = sp_is_carrier(mover);
    if (distance <= 1 || (walker->flags & (SP_WALK_GROUNDED | SP_WALK_SLIDES)))
        return true;
    if (!carries && !sends_touches(mover))
        return false;

    SpBox region = sp_box_swept(sp_presence_extent(mover), walker->direction, distance);
    guint first = sp_index_find(world, &world->present, sp_box_grown(region, SP_CONTACT));
    bool needed = false;
    for (guint i = first; i < world->found.count && !needed; i++) {
        const SpObject *other = sp_list_at(&world->found, i);
        needed =
            other != mover && (carries || other->behaviour->handlers[touch_event(mover)] != NULL);
    }
    world->found.count = first;
    return needed;
}

/* Moves it a short way that is known to be open, until its side `facing` is at `edge`. Only what a
 * carrier pushes can prevent that. */
static bool shift(SpWorld *world, SpObject *mover, SpDirection direction, double distance,
                  SpDirection facing, double edge)
{
    unsigned flags = SP_WALK_STOPPABLE | SP_WALK_PASSIVE;
    if (sp_is_carrier(mover) &&
        sp_walk(world, mover, direction, distance, flags).distance < distance - SP_CONTACT)
        return false;

    double before = *coordinate_of(mover, facing);
    put_against(mover, facing, edge);
    if (*coordinate_of(mover, facing) != before)
        sp_presence_move(world, mover);
    return true;
}

/* Blocked if the box is in something, and the mover can get it clear by going at most `reach`
 * towards `side`. `room` is then that distance. */
static SpSweep find_way_out(SpWorld *world, const SpObject *mover, SpBox box, SpDirection side,
                            double reach)
{
    SpSweep way = sp_sweep_ignoring(world, mover, sp_box_advanced(box, side, reach),
                                    sp_direction_opposite(side), reach - SP_CONTACT,
                                    (SpIgnored){ .one_way = true });
    way.room = reach - way.room;
    if (way.blocked)
        way.blocked =
            !sp_carry_sweep(world, mover, sp_object_bounds(mover), side, way.room - SP_CONTACT)
                 .blocked;
    return way;
}

bool sp_lift_out_of_ground(SpWorld *world, SpObject *mover)
{
    SpBox box = sp_object_bounds(mover);
    SpSweep way = find_way_out(world, mover, box, SP_UP, box.height / 2);

    /* Two solids are parted later in the frame, with an event. */
    if (!way.blocked || (way.object != NULL && mover->properties.collision == SP_COLLISION_SOLID))
        return false;
    return shift(world, mover, SP_UP, way.room, SP_DOWN, way.edge);
}

/* Moves it towards `side` just enough to take the step, if no more than `reach` will do. */
static bool sidestep(const Walker *walker, double step, SpDirection side, double reach)
{
    SpWorld *world = walker->world;
    SpObject *mover = walker->mover;
    SpBox box = sp_object_bounds(mover);

    SpSweep way =
        find_way_out(world, mover, sp_box_advanced(box, walker->direction, step), side, reach);
    box = sp_box_advanced(box, side, way.room);
    return way.blocked && !sp_sweep(world, mover, box, walker->direction, step).blocked &&
           shift(world, mover, side, way.room, sp_direction_opposite(side), way.edge);
}

static bool get_round(const Walker *walker, double step, SpSweep obstacle)
{
    unsigned flags = walker->flags;
    if (flags & SP_WALK_GROUNDED)
        return sidestep(walker, step, SP_UP, SP_MAX_STEP);

    /* Rounding corners lets it into a doorway of its own width. Along a steep slope, the same reach
     * would fling it sideways. */
    bool from_above = walker->mover->properties.movement == SP_MOVEMENT_TOPDOWN;
    if (!obstacle.slope && (!from_above || obstacle.object != NULL))
        return false;
    double reach = from_above && obstacle.slope ? 1 : SP_MAX_STEP;
    SpDirection back = sp_direction_is_horizontal(walker->direction) ? SP_UP : SP_LEFT;
    return ((flags & SP_WALK_SLIDES_BACK) && sidestep(walker, step, back, reach)) ||
           ((flags & SP_WALK_SLIDES_ON) &&
            sidestep(walker, step, sp_direction_opposite(back), reach));
}

static void follow_ground_down(Walker *walker)
{
    SpObject *mover = walker->mover;
    SpSweep ground =
        sp_sweep(walker->world, mover, sp_object_bounds(mover), SP_DOWN, SP_MAX_STEP + SP_CONTACT);
    if (ground.blocked)
        shift(walker->world, mover, SP_DOWN, ground.room, SP_DOWN, ground.edge);
    else
        walker->flags &= ~(unsigned)SP_WALK_GROUNDED;
}

/* Rounding must not turn a step that ends flush with something into a collision. */
static bool stops(SpSweep way, double step)
{
    return way.blocked && step - way.room > SP_CONTACT;
}

static SpSweep find_room(const Walker *walker, double step)
{
    SpObject *mover = walker->mover;
    if (!(walker->flags & SP_WALK_STOPPABLE))
        return (SpSweep){ .room = step };

    SpSweep way =
        sp_carry_sweep(walker->world, mover, sp_object_bounds(mover), walker->direction, step);
    return stops(way, step) && get_round(walker, step, way) ? (SpSweep){ .room = step } : way;
}

/* Goes on until it is `goal` from its start, or as near as it can. */
static SpSweep take_step(Walker *walker, double goal)
{
    SpWorld *world = walker->world;
    SpObject *mover = walker->mover;
    double step = goal - walker->travelled;
    SpSweep way = find_room(walker, step);
    SpCarry carry = { .carrier = mover, .direction = walker->direction };
    SpSweep push = sp_is_carrier(mover) ? sp_carry_begin(world, &carry, way.room) : (SpSweep){ 0 };

    bool meets_edge = way.blocked && !push.blocked;
    if (push.blocked)
        way = push;
    way.blocked = stops(way, step);
    walker->travelled = way.blocked ? walker->travelled + way.room : goal;
    double coordinate = walker->start + sp_direction_sign(walker->direction) * walker->travelled;
    *coordinate_of(mover, walker->direction) =
        CLAMP(coordinate, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
    if (meets_edge)
        put_against(mover, walker->direction, way.edge);

    sp_presence_move(world, mover);
    sp_carry_end(world, &carry, way.room);
    if (walker->flags & SP_WALK_GROUNDED)
        follow_ground_down(walker);
    return way;
}

static SpWalk walk(Walker *walker, double distance)
{
    SpWorld *world = walker->world;
    SpObject *mover = walker->mover;
    SpDirection direction = walker->direction;
    double speed = speed_of(mover, direction);
    bool each_pixel = needs_each_pixel(walker, distance);
    SpWalk result = { 0 };

    while (walker->travelled < distance && !result.blocked && !result.interrupted) {
        SpSweep way =
            take_step(walker, each_pixel ? MIN(walker->travelled + 1, distance) : distance);
        SpPoint reached = { mover->properties.x, mover->properties.y };
        result.blocked = way.blocked;

        if (each_pixel && sends_touches(mover))
            send_touches(world, mover, direction, way.room > 0, way.blocked);
        if (way.blocked && !(walker->flags & SP_WALK_PASSIVE)) {
            SpMessage message = { way.object, { { .text = sp_direction_name(direction) } } };
            sp_send_unless_paused(world, mover, SP_EVENT_BLOCKED, message);
        }

        double new_speed = speed_of(mover, direction);
        bool turned = new_speed != speed && new_speed * sp_direction_sign(direction) <= 0;
        bool moved = mover->properties.x != reached.x || mover->properties.y != reached.y;
        result.interrupted = turned || moved || mover->properties.killed ||
                             !sp_budget_spend(&world->budget, STEP_WORK);
    }
    result.distance = walker->travelled;
    return result;
}

SpWalk sp_walk(SpWorld *world, SpObject *mover, SpDirection direction, double distance,
               unsigned flags)
{
    if (distance <= 0 || mover->properties.killed)
        return (SpWalk){ 0 };

    Walker walker = { world, mover, direction, flags, *coordinate_of(mover, direction), 0 };
    bool was_in_motion = mover->motion.in_motion;
    mover->motion.in_motion = true;
    SpWalk result = walk(&walker, distance);
    mover->motion.in_motion = was_in_motion;
    return result;
}

bool sp_walk_by(SpWorld *world, SpObject *mover, SpPoint distance, unsigned flags)
{
    SpWalk across =
        sp_walk(world, mover, distance.x < 0 ? SP_LEFT : SP_RIGHT, fabs(distance.x), flags);
    SpWalk down = sp_walk(world, mover, distance.y < 0 ? SP_UP : SP_DOWN, fabs(distance.y), flags);
    return across.distance == fabs(distance.x) && down.distance == fabs(distance.y);
}

unsigned sp_walk_flags(const SpObject *mover)
{
    return sp_is_stoppable(mover) ? SP_WALK_STOPPABLE : 0;
}
