/* The walk is breadth first. Each table or function is labelled by the sum of its shortest paths,
 * and the hash is a sum over all entries, so Lua's own order of keys never shows. */
#include "script/kept_walk.h"

#include "script/objects.h"
#include "world/objects/threads.h"
#include "world/uses.h"

#include <string.h>

#define QUEUE 1 /* the stack index of all that has been met */

typedef enum {
    EDGE_GLOBALS = 1,
    EDGE_MODULES,
    EDGE_METATABLE,
    EDGE_KEY,
    EDGE_DATA,
    EDGE_HANDLER,
} Edge;

typedef struct {
    SpKeptWalk *walk;
    SpWorld *world;
    GHashTable *places; /* an address to its index in the queue, from 1 */
    GArray *labels;     /* of uint64_t, by that index */
    guint level_end;    /* those up to here have their final labels */
} Walker;

static uint64_t join(uint64_t a, uint64_t b)
{
    return sp_random_next(&(SpRandom){ sp_random_next(&(SpRandom){ a }) ^ b });
}

static uint64_t hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++)
        hash = join(hash, ((const guint8 *)bytes)[i]);
    return hash;
}

static uint64_t hash_function(lua_State *lua, int index)
{
    lua_Debug about;

    if (lua_iscfunction(lua, index))
        return (uintptr_t)lua_tocfunction(lua, index);
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &about);
    return join(g_str_hash(about.source), join(about.linedefined, about.lastlinedefined));
}

/* Of the value itself, without what it leads to. */
static uint64_t hash_value(lua_State *lua, int index)
{
    int type = lua_type(lua, index);
    uint64_t bits = 0;

    if (lua_isinteger(lua, index))
        bits = (uint64_t)lua_tointeger(lua, index);
    else if (type == LUA_TNUMBER)
        bits = hash_bytes(&(lua_Number){ lua_tonumber(lua, index) }, sizeof(lua_Number));
    else if (type == LUA_TSTRING)
        bits = hash_bytes(lua_tostring(lua, index), lua_rawlen(lua, index));
    else if (type == LUA_TBOOLEAN)
        bits = (uint64_t)lua_toboolean(lua, index);
    else if (type == LUA_TFUNCTION)
        bits = hash_function(lua, index);
    else if (type == LUA_TUSERDATA)
        sp_lua_rank_object(lua, index, &bits);
    return join(type, bits);
}

/* Takes the value from the stack. */
static void meet(lua_State *lua, Walker *walker, uint64_t edge)
{
    const void *address = lua_topointer(lua, -1);
    bool is_leaf = address == NULL || lua_type(lua, -1) == LUA_TSTRING;

    edge = join(edge, hash_value(lua, -1));
    if (address == NULL || (is_leaf && walker->walk->meet_table == NULL)) {
        walker->walk->hash += edge;
        lua_pop(lua, 1);
        return;
    }

    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(walker->places, address));
    if (place == 0) {
        place = walker->labels->len;
        g_array_set_size(walker->labels, place + 1);
        g_hash_table_insert(walker->places, (void *)address, GUINT_TO_POINTER(place));
    }
    lua_rawseti(lua, QUEUE, place);

    uint64_t *label = &g_array_index(walker->labels, uint64_t, place);
    if (place > walker->level_end)
        *label += edge;
    walker->walk->hash += place > walker->level_end || is_leaf ? edge : join(edge, *label);
}

/* These three look into the value on top of the stack. */
static void open_table(lua_State *lua, Walker *walker, uint64_t label)
{
    if (walker->walk->meet_table != NULL)
        walker->walk->meet_table(lua_topointer(lua, -1), walker->walk->data);
    if (lua_getmetatable(lua, -1))
        meet(lua, walker, join(label, EDGE_METATABLE));
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        meet(lua, walker, join(label, hash_value(lua, -2)));
        lua_pushvalue(lua, -1);
        meet(lua, walker, join(label, EDGE_KEY));
    }
}

static void open_function(lua_State *lua, Walker *walker, uint64_t label)
{
    bool in_c = lua_iscfunction(lua, -1);

    for (int i = 1; lua_getupvalue(lua, -1, i) != NULL; i++) {
        /* Those of require: the loaded scripts are a root of their own. */
        if (in_c && lua_istable(lua, -1)) {
            lua_pop(lua, 1);
            continue;
        }
        /* Only gmatch's iterator holds a string, and it moves along that. */
        walker->walk->opaque |= in_c && lua_type(lua, -1) == LUA_TSTRING;
        if (!in_c && walker->walk->meet_upvalue != NULL)
            walker->walk->meet_upvalue(lua_upvalueid(lua, -2, i), walker->walk->data);
        meet(lua, walker, join(label, i));
    }
}

static void open_coroutine(lua_State *lua, Walker *walker, uint64_t label)
{
    lua_State *coroutine = lua_tothread(lua, -1);
    lua_Debug frame;

    walker->walk->opaque = true;
    walker->walk->hash += join(label, lua_status(coroutine));
    if (lua_status(coroutine) != LUA_YIELD || !lua_checkstack(coroutine, 1))
        return;
    for (int level = 0; lua_getstack(coroutine, level, &frame); level++) {
        lua_getinfo(coroutine, "l", &frame);
        label = join(label, frame.currentline);
        walker->walk->hash += label;

        const char *name = NULL;
        for (int i = 1; (name = lua_getlocal(coroutine, &frame, i)) != NULL; i++) {
            lua_xmove(coroutine, lua, 1);
            if (strstr(name, "temporary") == NULL)
                meet(lua, walker, join(label, i));
            else
                lua_pop(lua, 1);
        }
    }
}

bool sp_kept_has_thread(const SpObject *object)
{
    for (const SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        if (thread->kind != SP_THREAD_MOVE)
            return true;
    }
    return false;
}

bool sp_kept_push_data(lua_State *lua, const SpObject *object)
{
    if (object->script_data == 0)
        return false;

    int top = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, object->script_data);
    lua_pushnil(lua);
    bool used = lua_next(lua, top + 1) != 0 || lua_getmetatable(lua, top + 1);
    lua_settop(lua, used ? top + 1 : top);
    return used;
}

static void meet_roots(lua_State *lua, Walker *walker)
{
    const SpWorld *world = walker->world;

    lua_pushglobaltable(lua);
    meet(lua, walker, EDGE_GLOBALS);
    if (!walker->walk->skips_modules) {
        sp_sandbox_push_loaded(lua);
        meet(lua, walker, EDGE_MODULES);
    }
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        walker->walk->opaque |= sp_kept_has_thread(object);
        if (sp_kept_push_data(lua, object)) {
            sp_uses_note_identity(world, object->age);
            meet(lua, walker, join(EDGE_DATA, object->age));
        }
    }
}

/* Handlers are compiled as they are needed, so one counts only if it has replaced its globals. */
static void meet_handlers(lua_State *lua, Walker *walker)
{
    lua_pushglobaltable(lua);
    int globals = lua_gettop(lua);

    for (lua_pushnil(lua); lua_next(lua, LUA_REGISTRYINDEX) != 0; lua_settop(lua, globals + 1)) {
        const char *name = NULL;
        if (!lua_islightuserdata(lua, -2))
            continue;
        for (int i = 1; (name = lua_getupvalue(lua, globals + 2, i)) != NULL; i++) {
            if (strcmp(name, "_ENV") != 0)
                continue;
            if (walker->walk->meet_upvalue != NULL)
                walker->walk->meet_upvalue(lua_upvalueid(lua, globals + 2, i), walker->walk->data);
            if (!lua_rawequal(lua, -1, globals))
                meet(lua, walker, join(EDGE_HANDLER, hash_function(lua, globals + 2)));
            break;
        }
    }
    lua_pop(lua, 1);
}

static int walk_protected(lua_State *lua)
{
    Walker *walker = lua_touserdata(lua, 1);
    SpObject *object = NULL;

    lua_newtable(lua);
    lua_replace(lua, QUEUE);
    meet_roots(lua, walker);
    meet_handlers(lua, walker);
    for (guint place = 1; place < walker->labels->len; place++) {
        uint64_t label = g_array_index(walker->labels, uint64_t, place);
        int type = lua_rawgeti(lua, QUEUE, place);

        if (place > walker->level_end)
            walker->level_end = walker->labels->len - 1;
        if (type == LUA_TTABLE)
            open_table(lua, walker, label);
        else if (type == LUA_TFUNCTION)
            open_function(lua, walker, label);
        else if (type == LUA_TTHREAD)
            open_coroutine(lua, walker, label);
        else if (type == LUA_TUSERDATA)
            walker->walk->opaque |= !sp_lua_peek_object(lua, -1, &object);
        lua_pop(lua, 1);
    }
    if (walker->walk->meet_table != NULL)
        luaL_ref(lua, LUA_REGISTRYINDEX);
    return 0;
}

void sp_kept_walk(SpWorld *world, SpKeptWalk *walk)
{
    lua_State *lua = ((SpHost *)world->scripts.host)->main;
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) labels = g_array_new(FALSE, TRUE, sizeof(uint64_t));
    Walker walker = { walk, world, places, g_array_set_size(labels, 1) };

    lua_pushcfunction(lua, walk_protected);
    lua_pushlightuserdata(lua, &walker);
    if (lua_pcall(lua, 1, 0, 0) != LUA_OK) {
        walk->opaque = true;
        lua_pop(lua, 1);
    }
}
