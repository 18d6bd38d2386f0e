/* wait, o:start and the threads that it returns. */
#include "script/objects.h"
#include "world/objects/threads.h"

#include <math.h>

#define THREAD_METATABLE "thread of an object"
#define START_WORK 100

typedef struct {
    SpHandle owner;
    uint64_t id;
} ThreadValue;

static int wait_frames(lua_State *lua)
{
    SpHost *host = sp_host_of(lua);
    double frames = lua_isnoneornil(lua, 1) ? 1 : sp_lua_check_coordinate(lua, 1, "wait's frames");

    if (lua != host->thread && host->world->board != NULL)
        return luaL_error(lua, "in a turn level only draw may wait(); use end_turn or lastimage");
    if (lua != host->thread || !lua_isyieldable(lua)) {
        return luaL_error(lua, "wait() works only in a thread (move, draw, out_of_range or "
                               "o:start), and not inside a message or a coroutine; use "
                               "self:start(function() ... end)");
    }
    if (frames < 0)
        return luaL_error(lua, "wait's frames must not be negative");
    if (frames == 0)
        return 0;
    host->wait_frames = (int64_t)ceil(frames);
    return lua_yield(lua, 0);
}

int sp_lua_start(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpObject *object = sp_lua_check_object(lua, 1);

    luaL_checktype(lua, 2, LUA_TFUNCTION);
    if (world->board != NULL)
        return luaL_error(lua, "a turn level runs no threads; count turns in begin_turn, or use "
                               "animate and lastimage");
    sp_sandbox_spend(lua, START_WORK);
    ThreadValue *value = lua_newuserdatauv(lua, sizeof *value, 0);
    luaL_setmetatable(lua, THREAD_METATABLE);

    SpThread *thread = sp_thread_add(world, object, SP_THREAD_STARTED, NULL);
    if (thread != NULL) {
        *value = (ThreadValue){ object->handle, thread->id };
        lua_pushvalue(lua, 2);
        thread->script_value = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    return sp_host_return(lua, 1);
}

/* NULL if it has ended, or its object has. */
static SpThread *check_thread(lua_State *lua, SpObject **owner)
{
    SpWorld *world = sp_host_world(lua);
    const ThreadValue *value = luaL_checkudata(lua, 1, THREAD_METATABLE);

    *owner = sp_world_object(world, value->owner);
    if (*owner == NULL || (*owner)->properties.killed)
        return NULL;
    return sp_thread_find(world, *owner, value->id);
}

static int stop_thread(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    SpObject *owner = NULL;
    SpThread *thread = check_thread(lua, &owner);
    if (thread != NULL)
        sp_thread_stop(world, owner, thread);
    return 0;
}

static int set_paused(lua_State *lua, bool paused)
{
    SpObject *owner = NULL;
    sp_host_writable_world(lua);
    SpThread *thread = check_thread(lua, &owner);
    if (thread != NULL)
        thread->paused = paused;
    return 0;
}

static int pause_thread(lua_State *lua)
{
    return set_paused(lua, true);
}

static int resume_thread(lua_State *lua)
{
    return set_paused(lua, false);
}

static int thread_is_alive(lua_State *lua)
{
    SpObject *owner = NULL;
    lua_pushboolean(lua, check_thread(lua, &owner) != NULL);
    return 1;
}

void sp_open_threads(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        { "stop", stop_thread },
        { "pause", pause_thread },
        { "resume", resume_thread },
        { "alive", thread_is_alive },
        { NULL, NULL },
    };

    lua_register(lua, "wait", wait_frames);
    luaL_newmetatable(lua, THREAD_METATABLE);
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}
