#include "script/readers.h"

#include "script/objects.h"

/* Its address is the registry's key for the set of readers. */
static const char readers_key;

/* One that is missing here only makes a command count as a change. */
static const struct {
    const char *table, *names;
} functions[] = {
    { "_G", "find objects count_objects at top neighbour print type tostring tonumber select next "
            "rawget rawlen "
            "rawequal" },
    { "math", "abs ceil floor max min sqrt sin cos tan asin acos atan exp log deg rad fmod modf "
              "tointeger type" },
    { "string", "byte char find format len lower match rep reverse sub upper" },
    { "table", "concat pack unpack" },
    { "game", "camera player" },
    { "input", "held pressed released" },
    { "tiles", "get solid cell size" },
};

static const char *const methods[] = { "alive",    "is",      "handles", "children",
                                       "overlaps", "touches", "riders",  "can_affect" };

/* Takes a function, or nil, from the stack. */
static void add(lua_State *lua, int set)
{
    if (!lua_iscfunction(lua, -1)) {
        lua_pop(lua, 1);
        return;
    }
    lua_pushboolean(lua, true);
    lua_rawset(lua, set);
}

static void add_field(lua_State *lua, int set, const char *name)
{
    lua_pushstring(lua, name);
    lua_rawget(lua, -2);
    g_assert(lua_iscfunction(lua, -1));
    add(lua, set);
}

/* Adds what reads the fields of the value on top of the stack, and pops that. */
static void add_index(lua_State *lua, int set)
{
    if (luaL_getmetafield(lua, -1, "__index") != LUA_TNIL)
        add(lua, set);
    lua_pop(lua, 1);
}

void sp_open_readers(lua_State *lua)
{
    lua_newtable(lua);
    int set = lua_gettop(lua);

    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        g_auto(GStrv) names = g_strsplit(functions[i].names, " ", -1);

        lua_getglobal(lua, functions[i].table);
        for (char **name = names; *name != NULL; name++)
            add_field(lua, set, *name);
        add_index(lua, set);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        SpMember member = { 0 };

        sp_lua_find_method(methods[i], &member);
        g_assert(member.method != NULL);
        lua_pushcfunction(lua, member.method);
        add(lua, set);
    }

    lua_getglobal(lua, "game");
    lua_pushliteral(lua, "vars");
    lua_rawget(lua, -2);
    add_index(lua, set);

    lua_rawgeti(lua, LUA_REGISTRYINDEX, sp_host_of(lua)->object_metatable);
    add_field(lua, set, "__index");
    add_field(lua, set, "__tostring");
    lua_settop(lua, set);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &readers_key);
}

static void check_call(lua_State *lua, lua_Debug *frame)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &readers_key);
    lua_getinfo(lua, "f", frame);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        /* Or the error's own handler would be refused in turn. */
        lua_sethook(lua, NULL, 0, 0);
        luaL_error(lua, "this call may change the world");
    }
    lua_pop(lua, 2);
}

void sp_lua_allow_only_readers(lua_State *lua)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &readers_key);
    lua_pushvalue(lua, -2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
    lua_sethook(lua, check_call, LUA_MASKCALL, 0);
}
