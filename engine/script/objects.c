#include "script/objects.h"

#include "sandbox/arguments.h"
#include "script/api_turns.h"
#include "world/objects/values.h"
#include "world/uses.h"

#include <string.h>

/* Lua keeps one copy of each string up to this length, so its address stands for it. */
#define LONGEST_SHARED_STRING 40

#define SET_WORK 12

typedef struct {
    SpHandle handle;
    uint64_t age;
    const char *type, *id; /* interned; as last seen, for naming it after its removal */
} ObjectValue;

void sp_lua_push_object(lua_State *lua, SpObject *object)
{
    if (object == NULL) {
        lua_pushnil(lua);
        return;
    }
    if (object->script_value != 0) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, object->script_value);
        return;
    }
    ObjectValue *value = lua_newuserdatauv(lua, sizeof *value, 0);
    *value = (ObjectValue){ object->handle, object->age, object->type->id,
                            g_intern_string(sp_object_id(object)) };
    lua_rawgeti(lua, LUA_REGISTRYINDEX, (*(SpHost **)lua_getextraspace(lua))->object_metatable);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    object->script_value = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static ObjectValue *to_value(lua_State *lua, int index)
{
    ObjectValue *value = lua_touserdata(lua, index);
    if (value == NULL || !lua_getmetatable(lua, index))
        return NULL;
    bool is_object = lua_topointer(lua, -1) == sp_host_of(lua)->object_metatable_address;
    lua_pop(lua, 1);
    return is_object ? value : NULL;
}

static SpObject *resolve(const SpWorld *world, ObjectValue *value)
{
    SpObject *object = sp_world_object(world, value->handle);
    if (object != NULL)
        value->type = object->type->id;
    return object;
}

static const char *push_description(lua_State *lua, const ObjectValue *value)
{
    char name[160];
    sp_uses_note_identity(sp_host_world(lua), value->age);
    sp_object_describe(value->type, value->id, name, sizeof name);
    return lua_pushstring(lua, name);
}

static inline SpObject *require_living(lua_State *lua, ObjectValue *value)
{
    SpObject *object = resolve(sp_host_world(lua), value);
    if (object == NULL) {
        luaL_error(lua, "%s has been destroyed and removed; ask :alive() before using it",
                   push_description(lua, value));
    }
    return object;
}

static ObjectValue *check_value(lua_State *lua, int index)
{
    ObjectValue *value = to_value(lua, index);
    if (value == NULL && index == 1)
        luaL_error(lua,
                   "this needs an object first; call a method with a colon, as in o:destroy()");
    if (value == NULL)
        luaL_typeerror(lua, index, "object");
    return value;
}

SpObject *sp_lua_check_object(lua_State *lua, int index)
{
    return require_living(lua, check_value(lua, index));
}

SpObject *sp_lua_check_object_or_gone(lua_State *lua, int index)
{
    return resolve(sp_host_world(lua), check_value(lua, index));
}

bool sp_lua_peek_object(lua_State *lua, int index, SpObject **object)
{
    const ObjectValue *value = to_value(lua, index);
    if (value != NULL)
        *object = sp_world_object(sp_host_world(lua), value->handle);
    return value != NULL;
}

bool sp_lua_rank_object(lua_State *lua, int index, uint64_t *rank)
{
    const ObjectValue *value = to_value(lua, index);
    if (value == NULL)
        return false;
    sp_uses_note_identity(sp_host_world(lua), value->age);
    *rank = value->age;
    return true;
}

void sp_lua_push_found(lua_State *lua, guint first)
{
    SpWorld *world = sp_host_world(lua);
    guint count = world->found.count - first;

    /* Off the list first, in case memory runs out. Nothing below pushes onto it. */
    world->found.count = first;
    lua_createtable(lua, (int)count, 0);
    for (guint i = 0; i < count; i++) {
        sp_lua_push_object(lua, sp_list_at(&world->found, first + i));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    sp_sandbox_spend(lua, (int64_t)count * 3);
}

const SpProperty *sp_lua_check_property(lua_State *lua, const SpType *type, const char *name)
{
    const SpProperty *property = sp_type_find_property(type, name);
    if (property != NULL)
        return property;

    const char *problem = lua_pushfstring(lua, "%s has no property", type->id);
    SpTable table = sp_property_table();
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *variable = g_ptr_array_index(type->variables, i);
        g_ptr_array_add(names, (void *)variable->name);
    }
    for (guint i = 0; i < table.count; i++)
        g_ptr_array_add(names, (void *)table.rows[i].name);
    sp_host_raise_unknown(lua, problem, name, names,
                          "declare it as a variable, or keep it in the object's data");
    return NULL;
}

static int offset_of_number(const SpProperty *property)
{
    if (property->type != SP_VALUE_NUMBER || (property->flags & SP_PROPERTY_VARIABLE))
        return 0;
    return (int)(offsetof(SpObject, properties) + property->offset);
}

/* For a key that the cache lacks. The answer goes into `place` if it may be kept. */
G_GNUC_NO_INLINE static const SpMember *look_up_member(lua_State *lua, const SpType *type,
                                                       SpMember *place)
{
    SpHost *host = sp_host_of(lua);
    size_t length = 0;
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tolstring(lua, 2, &length) : NULL;
    if (name == NULL)
        luaL_error(lua, "an object's fields are named by strings; keep other keys in its data");

    SpMember member = { type, name, sp_type_find_property(type, name) };
    if (member.property == NULL)
        sp_lua_find_method(name, &member);
    else
        member.number_offset = offset_of_number(member.property);
    if (member.property == NULL && member.method == NULL && member.getter == NULL) {
        sp_sandbox_spend(lua, 30 + (int64_t)length / 8);
    } else if (length <= LONGEST_SHARED_STRING) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, host->member_names);
        lua_pushvalue(lua, 2);
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
        member.key = lua_topointer(lua, 2);
    }
    place = member.key != NULL ? place : &host->uncached_member;
    *place = member;
    return place;
}

/* What the key at stack index 2 means for this type, until the next call. */
static inline const SpMember *find_member(SpLuaArguments arguments, SpHost *host,
                                          const SpType *type)
{
    const void *key = sp_lua_pointer_argument(arguments, 2);
    size_t hash = (uintptr_t)key / 16 + (size_t)type->index * 61;
    SpMember *cached = &host->members[hash % SP_MEMBER_CACHE_SIZE];
    return cached->key == key && cached->type == type ? cached
                                                      : look_up_member(arguments.lua, type, cached);
}

G_GNUC_NO_INLINE static int get_field_of_removed(lua_State *lua, ObjectValue *value)
{
    SpMember alive = { 0 };

    if (lua_type(lua, 2) != LUA_TSTRING || strcmp(lua_tostring(lua, 2), "alive") != 0)
        require_living(lua, value);
    sp_lua_find_method("alive", &alive);
    lua_pushcfunction(lua, alive.method);
    return 1;
}

G_GNUC_NO_INLINE static int get_member(lua_State *lua, SpObject *object, const SpMember *member)
{
    const SpProperty *property = member->property;

    if (property != NULL && sp_host_world(lua)->uses != NULL)
        sp_uses_note_read(sp_host_world(lua), object, property);
    if (property != NULL && property->type == SP_VALUE_NUMBER)
        sp_lua_push_number(lua, sp_object_get_number(object, property));
    else if (property != NULL)
        sp_lua_push_value(lua, property, sp_object_get(object, property));
    else if (member->method != NULL)
        lua_pushcfunction(lua, member->method);
    else if (member->getter != NULL)
        return member->getter(lua, object, member->detail);
    else
        lua_pushnil(lua);
    return 1;
}

/* This and set_field are most of what scripts cost, and mostly for numbers. All else is kept out of
 * line, where it does not slow those. */
static int get_field(lua_State *lua)
{
    SpHost *host = sp_host_of(lua);
    SpLuaArguments arguments = sp_lua_arguments(lua, host->arguments_are_readable);
    ObjectValue *value = sp_lua_userdata_argument(arguments, 1);
    SpObject *object = resolve(host->world, value);
    if (object == NULL)
        return get_field_of_removed(lua, value);

    const SpMember *member = find_member(arguments, host, object->type);
    if (member->number_offset == 0 || host->world->uses != NULL)
        return get_member(lua, object, member);
    sp_lua_push_number(lua, *(const double *)((const char *)object + member->number_offset));
    return 1;
}

static bool is_position(const SpProperty *property)
{
    return (property->flags & SP_PROPERTY_VARIABLE) == 0 &&
           (property->offset == offsetof(SpProperties, x) ||
            property->offset == offsetof(SpProperties, y));
}

/* These two take the value at stack index 3, and return what sp_object_set does. */
static const char *set_number(lua_State *lua, SpWorld *world, SpObject *object,
                              const SpProperty *property)
{
    SpLuaArguments arguments = sp_lua_arguments(lua, sp_host_of(lua)->arguments_are_readable);
    double number = 0;

    /* Strictly inside the range it is finite, and needs no further check. */
    if (!sp_lua_number_argument(arguments, 3, &number) ||
        !(number > property->minimum && number < property->maximum))
        number = sp_lua_check_number(lua, 3, property);
    if (world->board != NULL && object->piece.stacked && is_position(property))
        sp_host_world_for_moving(lua);
    return sp_object_set_number(world, object, property, number);
}

G_GNUC_NO_INLINE static const char *set_value(lua_State *lua, SpWorld *world, SpObject *object,
                                              const SpProperty *property)
{
    SpValue value = sp_lua_check_value(lua, 3, property);
    if (property->type == SP_VALUE_ANIMATION && value.text[0] != '\0')
        sp_lua_check_animation(lua, object->type, value.text);
    return sp_object_set(world, object, property, value);
}

static int set_field(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpHost *host = sp_host_of(lua);
    SpLuaArguments arguments = sp_lua_arguments(lua, host->arguments_are_readable);
    SpObject *object = require_living(lua, sp_lua_userdata_argument(arguments, 1));
    const SpMember *member = find_member(arguments, host, object->type);
    const SpProperty *property = member->property;

    if (property == NULL && (member->getter != NULL || member->method != NULL))
        return luaL_error(lua, "an object's %s cannot be set", member->name);
    if (property == NULL)
        property = sp_lua_check_property(lua, object->type, member->name);

    if (world->uses != NULL)
        sp_uses_note_write(world, object, property);
    const char *refusal = property->type == SP_VALUE_NUMBER
                              ? set_number(lua, world, object, property)
                              : set_value(lua, world, object, property);
    if (refusal != NULL) {
        return luaL_error(lua, "cannot set %s of %s to %s: %s", property->name, object->type->id,
                          sp_sandbox_to_text(lua, 3, NULL), refusal);
    }
    sp_sandbox_spend(lua, SET_WORK);
    return 0;
}

static int to_string(lua_State *lua)
{
    ObjectValue *value = lua_touserdata(lua, 1);
    resolve(sp_host_world(lua), value);
    push_description(lua, value);
    return 1;
}

void sp_open_objects(lua_State *lua)
{
    static const luaL_Reg metamethods[] = {
        { "__index", get_field },
        { "__newindex", set_field },
        { "__tostring", to_string },
        { NULL, NULL },
    };
    SpHost *host = sp_host_of(lua);

    host->arguments_are_readable = sp_lua_arguments_are_readable(lua);
    lua_newtable(lua);
    host->member_names = luaL_ref(lua, LUA_REGISTRYINDEX);

    lua_newtable(lua);
    sp_host_set_metamethods(lua, metamethods);
    lua_getmetatable(lua, -1);
    lua_pushliteral(lua, "object");
    lua_setfield(lua, -2, "__name");
    host->object_metatable_address = lua_topointer(lua, -1);
    host->object_metatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pop(lua, 1);
}
