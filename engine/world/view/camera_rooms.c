#include "world/view/camera_rooms.h"

static double area_of(const SpObject *room)
{
    return room->properties.box.width * room->properties.box.height;
}

static bool holds(const SpObject *room, SpPoint point)
{
    return sp_object_is_reachable(room) && sp_box_contains(sp_object_bounds(room), point);
}

static bool lies_inside(const SpObject *inner, const SpObject *outer)
{
    SpBox own = sp_object_bounds(inner);
    SpBox around = sp_object_bounds(outer);
    return area_of(inner) < area_of(outer) && own.left >= around.left && own.top >= around.top &&
           sp_box_right(own) <= sp_box_right(around) && sp_box_bottom(own) <= sp_box_bottom(around);
}

static bool comes_before(const SpObject *room, const SpObject *other)
{
    return area_of(room) != area_of(other) ? area_of(room) < area_of(other)
                                           : room->age < other->age;
}

SpObject *sp_room_at(SpWorld *world, SpPoint point, SpObject *current)
{
    SpObject *kept = current != NULL && holds(current, point) ? current : NULL;
    SpObject *best = NULL;

    /* Rooms stay active, so the sleepers need not be searched. */
    for (guint i = 0; i < world->awake.count; i++) {
        SpObject *room = sp_list_at(&world->awake, i);
        if (holds(room, point) && sp_type_is(room->type, "builtin.room") &&
            (kept == NULL || lies_inside(room, kept)) && (best == NULL || comes_before(room, best)))
            best = room;
    }
    sp_budget_spend(&world->budget, world->awake.count / 2);
    return best != NULL ? best : kept;
}
