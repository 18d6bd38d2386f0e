/* Making and finding objects, and sending to them. */
#include "script/api_turns.h"
#include "script/handlers.h"
#include "script/objects.h"
#include "turns/placing.h"
#include "world/objects/lifecycle.h"
#include "world/objects/object_state.h"
#include "world/uses.h"

#include <string.h>

#define SPAWN_WORK 300

/* Checks each of spawn's values, and with a `state` stores it there too. The names are in order, so
 * that of two mistakes every run reports the same. */
static void read_values(lua_State *lua, const SpType *type, int names, SpObjectState *state)
{
    for (lua_Integer i = 1; lua_rawgeti(lua, names, i) != LUA_TNIL; i++) {
        const SpProperty *property = sp_lua_check_property(lua, type, lua_tostring(lua, -1));
        if (property->flags & SP_PROPERTY_READ_ONLY)
            luaL_error(lua, "only the engine sets %s", property->name);

        lua_rawget(lua, 2);
        SpValue value = sp_lua_check_value(lua, -1, property);
        if (property->type == SP_VALUE_ANIMATION && value.text[0] != '\0')
            sp_lua_check_animation(lua, type, value.text);
        if (state != NULL)
            sp_state_set(sp_host_world(lua), state, property, value);
        lua_settop(lua, names);
    }
    lua_settop(lua, names);
}

/* Pushes the keys of spawn's table as a sorted array. */
static void push_sorted_names(lua_State *lua)
{
    lua_Integer count = 0;

    lua_newtable(lua);
    int names = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, 2) != 0;) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            luaL_error(lua, "spawn's values need names, as in {x = 16, y = 32}");
        lua_pop(lua, 1);
        sp_lua_check_text(lua, -1, "a property's name");

        lua_Integer place = ++count;
        sp_sandbox_spend(lua, count * (4 + (int64_t)lua_rawlen(lua, -1) / 64));
        while (place > 1 && lua_rawgeti(lua, names, place - 1) == LUA_TSTRING &&
               strcmp(lua_tostring(lua, -1), lua_tostring(lua, -2)) > 0)
            lua_rawseti(lua, names, place--);
        lua_settop(lua, names + 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, names, place);
    }
}

static int spawn(lua_State *lua)
{
    SpWorld *world = sp_host_world_for_action(lua, "creating");
    const SpType *type = sp_lua_check_type(lua, 1);

    lua_settop(lua, 2);
    if (lua_isnil(lua, 2)) {
        lua_newtable(lua);
        lua_replace(lua, 2);
    }
    luaL_checktype(lua, 2, LUA_TTABLE);
    push_sorted_names(lua);
    read_values(lua, type, 3, NULL);
    sp_sandbox_spend(lua, SPAWN_WORK);

    SpObjectState state;
    SpObject *object = NULL;
    if (sp_state_from_type(world, &state, type)) {
        read_values(lua, type, 3, &state);
        object = world->board != NULL ? sp_turns_spawn(world, &state, world->running)
                                      : sp_spawn(world, &state, world->running);
    }
    sp_lua_push_object(lua, object);
    return sp_host_return(lua, 1);
}

static int find(lua_State *lua)
{
    const char *name = sp_lua_check_text(lua, 1, "an id or a label");
    sp_lua_push_object(lua, sp_find_object(sp_host_world(lua), name));
    return sp_host_return(lua, 1);
}

static bool descends_from(const SpType *type, const SpType *ancestor)
{
    while (type != NULL && type != ancestor)
        type = type->prototype;
    return type != NULL;
}

/* Pushes those that argument 1 asks for onto `found`, and returns where they start. */
static guint find_of_type(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    const SpType *type = lua_isnoneornil(lua, 1) ? NULL : sp_lua_check_type(lua, 1);
    guint first = world->found.count;

    sp_sandbox_spend(lua, (int64_t)world->living_count + world->killed.count);
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (sp_object_is_reachable(object) && (type == NULL || descends_from(object->type, type)))
            sp_list_push(world, &world->found, object);
    }
    return first;
}

static int objects(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    guint first = find_of_type(lua);

    for (guint i = first; world->uses != NULL && i < world->found.count; i++)
        sp_uses_note_identity(world, sp_list_at(&world->found, i)->age);
    sp_lua_push_found(lua, first);
    return 1;
}

static int count_objects(lua_State *lua)
{
    SpObjectList *found = &sp_host_world(lua)->found;
    guint first = find_of_type(lua);

    lua_pushinteger(lua, found->count - first);
    found->count = first;
    return 1;
}

/* Checks the name at `index`, and makes the three arguments after it whole. */
static const char *check_message(lua_State *lua, int index)
{
    const char *event = sp_lua_check_text(lua, index, "a message's name");
    if (event[0] != '#')
        luaL_error(lua, "a script's own messages start with \"#\"; write \"#%s\"", event);
    while (lua_gettop(lua) < index + 3)
        lua_pushinteger(lua, 0);
    lua_settop(lua, index + 3);
    return event;
}

/* Sends the message that starts at stack index `message`, and pushes the result. */
static void deliver(lua_State *lua, SpObject *receiver, int message)
{
    SpWorld *world = sp_host_world(lua);
    const SpHandler *handler = sp_type_find_handler(receiver->type, lua_tostring(lua, message));
    SpObject *sender = NULL;

    if (!sp_delivery_begin(world, receiver, handler, &sender)) {
        lua_pushnil(lua);
        return;
    }
    if (sp_handler_push(lua, handler)) {
        sp_lua_push_object(lua, receiver);
        sp_lua_push_object(lua, sender);
        for (int i = 1; i <= 3; i++)
            lua_pushvalue(lua, message + i);
        sp_handler_run(lua, handler);
    } else {
        lua_pushnil(lua);
    }
    sp_delivery_end(world, sender);
}

int sp_lua_send(lua_State *lua)
{
    SpObject *receiver = sp_lua_check_object(lua, 1);
    check_message(lua, 2);
    deliver(lua, receiver, 2);
    return sp_host_return(lua, 1);
}

static int broadcast(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    uint64_t end = world->next_age;

    /* Each receiver looks the name up. */
    int64_t work = 4 + (int64_t)strlen(check_message(lua, 1)) / 4;
    bool newest_first = world->board != NULL;
    for (SpObject *object = newest_first ? world->youngest : world->oldest;
         object != NULL && object->age < end;
         object = newest_first ? object->older : object->younger) {
        if (world->uses != NULL && sp_type_find_handler(object->type, lua_tostring(lua, 1)) != NULL)
            sp_uses_note_identity(world, object->age);
        deliver(lua, object, 1);
        lua_pop(lua, 1);
        sp_sandbox_spend(lua, work);
    }
    return 0;
}

void sp_open_world(lua_State *lua)
{
    lua_register(lua, "spawn", spawn);
    lua_register(lua, "find", find);
    lua_register(lua, "objects", objects);
    lua_register(lua, "count_objects", count_objects);
    lua_register(lua, "broadcast", broadcast);
}
