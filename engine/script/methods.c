/* What every object can do, and the fields that the engine works out for it. */
#include "script/objects.h"

#include "realtime/carry.h"
#include "realtime/walk.h"
#include "script/api_tiles.h"
#include "script/api_turns.h"
#include "world/objects/animation.h"
#include "world/objects/family.h"
#include "world/objects/lifecycle.h"
#include "world/objects/object_state.h"
#include "world/objects/reset.h"
#include "world/uses.h"

#include <math.h>
#include <string.h>

static int alive(lua_State *lua)
{
    const SpObject *object = sp_lua_check_object_or_gone(lua, 1);
    lua_pushboolean(lua, object != NULL && !object->properties.killed);
    return 1;
}

static int is(lua_State *lua)
{
    const SpObject *object = sp_lua_check_object(lua, 1);
    lua_pushboolean(lua, sp_type_is(object->type, sp_lua_check_text(lua, 2, "a type")));
    return 1;
}

static int handles(lua_State *lua)
{
    const SpObject *object = sp_lua_check_object(lua, 1);
    const char *event = sp_lua_check_text(lua, 2, "an event");
    lua_pushboolean(lua, sp_type_find_handler(object->type, event) != NULL);
    return 1;
}

static int destroy(lua_State *lua)
{
    SpWorld *world = sp_host_world_for_action(lua, "destroying");
    SpObject *object = sp_lua_check_object(lua, 1);
    if (object->is_camera)
        return luaL_error(lua, "a screen's camera cannot be destroyed");
    lua_pushboolean(lua, sp_destroy(world, object, world->running, true));
    return sp_host_return(lua, 1);
}

static int become(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpObject *object = sp_lua_check_object(lua, 1);
    sp_become(world, object, sp_lua_check_type(lua, 2));
    sp_lua_check_object(lua, 1); /* its value notes the new type, to name it after removal */
    return sp_host_return(lua, 0);
}

static int stop_all(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpObject *object = sp_lua_check_object(lua, 1);
    sp_stop_all(world, object, lua_isnoneornil(lua, 2) ? NULL : sp_lua_check_type(lua, 2));
    return sp_host_return(lua, 0);
}

static int reset(lua_State *lua)
{
    sp_reset(sp_host_world_for_moving(lua), sp_lua_check_object(lua, 1));
    return sp_host_return(lua, 0);
}

static int store_reset(lua_State *lua)
{
    sp_reset_store(sp_host_writable_world(lua), sp_lua_check_object(lua, 1));
    sp_uses_note(sp_host_world(lua), SP_USE_RESET_STATE);
    return sp_host_return(lua, 0);
}

static int reset_value(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    const SpObject *object = sp_lua_check_object(lua, 1);
    const char *name = sp_lua_check_text(lua, 2, "a property");
    SpObjectState state;

    sp_lua_check_property(lua, object->type, name);
    sp_uses_note_reset(world, object);
    if (!sp_reset_state(world, object, &state)) {
        lua_pushnil(lua);
        return sp_host_return(lua, 1);
    }
    /* A reset may turn it back into a type that has no such variable. */
    const SpProperty *property = sp_type_find_property(state.type, name);
    if (property != NULL)
        sp_lua_push_value(lua, property, sp_state_get(&state, property));
    else
        lua_pushnil(lua);
    sp_state_release(world, &state);
    return sp_host_return(lua, 1);
}

static int children(lua_State *lua)
{
    const SpObject *object = sp_lua_check_object(lua, 1);
    sp_lua_push_found(lua, sp_family_find_children(sp_host_world(lua), object));
    return 1;
}

static int play(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpObject *object = sp_lua_check_object(lua, 1);
    const char *name = sp_lua_check_text(lua, 2, "an animation");
    const SpAnimation *animation = sp_type_find_animation(object->type, name);

    if (animation != NULL && world->board != NULL)
        sp_lua_play_on_board(lua, object, animation);
    else if (animation != NULL)
        sp_animation_start(world, object, animation);
    lua_pushboolean(lua, animation != NULL);
    return 1;
}

static void require_pixels(lua_State *lua, const char *what, const char *instead)
{
    if (sp_host_world(lua)->board != NULL)
        luaL_error(lua, "a turn level has no %s by pixels; use %s", what, instead);
}

static SpPoint check_distance(lua_State *lua, int index)
{
    require_pixels(lua, "moves", "move, move_to or jump_to");

    SpPoint distance = { sp_lua_check_coordinate(lua, index, "dx"),
                         sp_lua_check_coordinate(lua, index + 1, "dy") };
    if (fabs(distance.x) > SP_MAX_SPEED || fabs(distance.y) > SP_MAX_SPEED)
        luaL_error(lua, "one move may cover at most %d pixels each way", SP_MAX_SPEED);
    return distance;
}

/* Also while a script has switched its movement off, to move it alone. */
static bool walks_on_ground(const SpObject *object)
{
    return sp_has_gravity(object) || (object->properties.movement == SP_MOVEMENT_NONE &&
                                      object->type->defaults.movement == SP_MOVEMENT_PLATFORMER);
}

static int move_by(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpObject *object = sp_lua_check_object(lua, 1);
    unsigned flags = sp_object_is_in_level(object) ? SP_WALK_STOPPABLE : 0;

    /* Platforms and tiled objects go through walls under their own movement, and so they do here.
     */
    if (sp_is_carrier(object))
        flags = sp_walk_flags(object);

    /* A level move, such as a dash, takes slopes as running does. */
    SpPoint distance = check_distance(lua, 2);
    if (distance.y == 0 && walks_on_ground(object) && flags != 0) {
        bool stands = object->properties.vy >= 0 && sp_probe(world, object, SP_DOWN).blocked;
        flags |= stands ? SP_WALK_GROUNDED : SP_WALK_SLIDES;
    }
    lua_pushboolean(lua, sp_walk_by(world, object, distance, flags));
    return sp_host_return(lua, 1);
}

static int shove(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    sp_lua_check_object(lua, 1);
    SpObject *other = sp_lua_check_object(lua, 2);
    unsigned flags = SP_WALK_STOPPABLE | SP_WALK_PASSIVE;
    lua_pushboolean(lua, sp_walk_by(world, other, check_distance(lua, 3), flags));
    return sp_host_return(lua, 1);
}

static int overlaps(lua_State *lua)
{
    const SpObject *own = sp_lua_check_object(lua, 1);
    const SpObject *other = sp_lua_check_object(lua, 2);

    if (sp_host_world(lua)->board != NULL) {
        lua_pushboolean(lua, own->piece.stacked && other->piece.stacked &&
                                 sp_spot_equal(own->piece.spot, other->piece.spot));
    } else {
        lua_pushboolean(lua, sp_box_overlaps(sp_object_bounds(own), sp_object_bounds(other)));
    }
    return 1;
}

static int touches(lua_State *lua)
{
    require_pixels(lua, "contact", "at or top");
    SpBox own = sp_box_grown(sp_object_bounds(sp_lua_check_object(lua, 1)), -SP_CONTACT);
    SpBox other = sp_object_bounds(sp_lua_check_object(lua, 2));

    for (SpDirection side = SP_LEFT; side <= SP_DOWN && !sp_box_overlaps(own, other); side++) {
        if (sp_box_overlaps(sp_box_advanced(own, side, 2 * SP_CONTACT), other)) {
            lua_pushstring(lua, sp_direction_name(side));
            return 1;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static int riders(lua_State *lua)
{
    require_pixels(lua, "contact", "at or top");
    SpObject *object = sp_lua_check_object(lua, 1);
    sp_lua_push_found(lua, sp_carry_find_riders(sp_host_world(lua), object));
    return 1;
}

static int can_affect(lua_State *lua)
{
    const SpObject *object = sp_lua_check_object(lua, 1);
    lua_pushboolean(lua, (object->affects_bits & sp_lua_check_object(lua, 2)->category_bits) != 0);
    return 1;
}

static int get_id(lua_State *lua, SpObject *object, int detail)
{
    sp_uses_note_identity(sp_host_world(lua), object->age);
    lua_pushstring(lua, sp_object_id(object));
    return 1;
}

static int get_type(lua_State *lua, SpObject *object, int detail)
{
    lua_pushstring(lua, object->type->id);
    return 1;
}

static int get_activity(lua_State *lua, SpObject *object, int detail)
{
    lua_pushstring(lua, sp_activity_name(object->activity));
    return 1;
}

static int get_animation_frame(lua_State *lua, SpObject *object, int detail)
{
    lua_pushinteger(lua, (lua_Integer)object->playback.frame + 1);
    return 1;
}

static int get_data(lua_State *lua, SpObject *object, int detail)
{
    if (object->script_data == 0) {
        lua_newtable(lua);
        object->script_data = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, object->script_data);
    return 1;
}

static int get_obstacle(lua_State *lua, SpObject *object, int direction)
{
    require_pixels(lua, "contact", "at or top");
    SpSweep way = sp_probe(sp_host_world(lua), object, (SpDirection)direction);
    if (way.blocked && way.object == NULL)
        lua_pushboolean(lua, true);
    else
        sp_lua_push_object(lua, way.object);
    sp_sandbox_spend(lua, 20);
    return 1;
}

static const SpMember members[] = {
    { .name = "id", .getter = get_id },
    { .name = "type", .getter = get_type },
    { .name = "data", .getter = get_data },
    { .name = "activity", .getter = get_activity },
    { .name = "animation_frame", .getter = get_animation_frame },
    { .name = "cant_go_left", .getter = get_obstacle, .detail = SP_LEFT },
    { .name = "cant_go_right", .getter = get_obstacle, .detail = SP_RIGHT },
    { .name = "cant_go_up", .getter = get_obstacle, .detail = SP_UP },
    { .name = "cant_go_down", .getter = get_obstacle, .detail = SP_DOWN },
    { .name = "alive", .method = alive },
    { .name = "is", .method = is },
    { .name = "handles", .method = handles },
    { .name = "send", .method = sp_lua_send },
    { .name = "start", .method = sp_lua_start },
    { .name = "stop_all", .method = stop_all },
    { .name = "destroy", .method = destroy },
    { .name = "become", .method = become },
    { .name = "reset", .method = reset },
    { .name = "store_reset", .method = store_reset },
    { .name = "reset_value", .method = reset_value },
    { .name = "children", .method = children },
    { .name = "play", .method = play },
    { .name = "move_by", .method = move_by },
    { .name = "shove", .method = shove },
    { .name = "overlaps", .method = overlaps },
    { .name = "touches", .method = touches },
    { .name = "touching", .method = sp_lua_touching },
    { .name = "riders", .method = riders },
    { .name = "can_affect", .method = can_affect },
    { .name = "move", .method = sp_lua_move },
    { .name = "move_to", .method = sp_lua_move_to },
    { .name = "jump_to", .method = sp_lua_jump_to },
    { .name = "animate", .method = sp_lua_animate },
};

void sp_lua_find_method(const char *name, SpMember *member)
{
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        if (strcmp(members[i].name, name) == 0) {
            member->method = members[i].method;
            member->getter = members[i].getter;
            member->detail = members[i].detail;
            return;
        }
    }
}
