#include "script/handlers.h"

#include "base/files.h"
#include "script/compile.h"
#include "script/objects.h"
#include "script/tracing.h"
#include "world/objects/threads.h"

#include <string.h>

#define STACK_ROOM 16
#define NEW_THREAD_WORK 200

/* The innermost running Lua function whose path is what a message gives, or any if `path` is NULL.
 */
static bool find_frame(lua_State *lua, const char *path, SpSource *source)
{
    lua_Debug frame;
    for (int level = 0; level < 200 && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && frame.source[0] == '@' &&
            (path == NULL || strcmp(frame.short_src, path) == 0)) {
            *source = (SpSource){ frame.source + 1, frame.currentline };
            return true;
        }
    }
    return false;
}

/* Fails the world with the error on top of the stack of `lua`. */
static void report_error(SpWorld *world, lua_State *lua, SpSource source)
{
    const char *message = lua_type(lua, -1) == LUA_TSTRING || lua_type(lua, -1) == LUA_TNUMBER
                              ? lua_tostring(lua, -1)
                              : "error() was called without a message";
    SpStop stop = world->budget.stop;
    bool spent = stop == SP_STOP_WORK || stop == SP_STOP_MEMORY;
    if (spent)
        message = sp_sandbox_stop_message(lua);
    find_frame(lua, NULL, &source);

    /* A message that names a place knows better: it may have come through a pcall. */
    size_t length = 0;
    int line = 0;
    const char *cause = sp_lua_split_message(message, &length, &line);
    char path[LUA_IDSIZE] = "";
    if (cause != NULL && length < sizeof path)
        memcpy(path, message, length);
    if (cause != NULL && (sp_path_has_ending(path, ".xml") || sp_path_has_ending(path, ".lua"))) {
        if (!find_frame(lua, path, &source) && !g_str_has_prefix(path, "..."))
            source.path = path;
        source.line = line;
        message = cause;
    }

    if (spent)
        message = sp_stop_cause(stop);
    else if (strstr(message, "stack overflow") != NULL)
        message = "stack overflow; look for a function or a message that calls itself without end";
    sp_world_fail(world, source, world->running, "%s", message);
}

/* Lua calls this where the error arose, before it unwinds the stack. */
static int handle_error(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    SpSource source = { 0 };
    if (find_frame(lua, NULL, &source))
        report_error(world, lua, source);
    return 1;
}

/* Takes the inherited function, or nil, from the stack. */
static bool compile(lua_State *lua, const SpHandler *handler)
{
    if (!sp_host_of(lua)->options.untraced)
        sp_lua_trace_proto(lua, handler);
    int status = sp_lua_load_handler(lua, handler);
    lua_insert(lua, -2);
    if (status == LUA_OK)
        status = lua_pcall(lua, 1, 1, 0);
    else
        lua_pop(lua, 1);

    if (status != LUA_OK) {
        report_error(sp_host_world(lua), lua, handler->source);
        lua_pop(lua, 1);
        return false;
    }
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, handler);
    return true;
}

static bool push_compiled(lua_State *lua, const SpHandler *handler)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, handler) == LUA_TFUNCTION)
        return true;
    lua_pop(lua, 1);
    return false;
}

bool sp_handler_push(lua_State *lua, const SpHandler *handler)
{
    /* From the furthest prototype down, in a loop, since inheritance has no limit of depth. */
    while (!push_compiled(lua, handler)) {
        const SpHandler *next = handler;
        while (next->inherited != NULL && !push_compiled(lua, next->inherited))
            next = next->inherited;
        if (next->inherited == NULL)
            lua_pushnil(lua);
        if (!compile(lua, next))
            return false;
        lua_pop(lua, 1);
    }
    return true;
}

void sp_handlers_forget_recent(SpHost *host)
{
    /* All references are taken at once, so that the heap does not depend on any address. */
    for (size_t i = 0; i < G_N_ELEMENTS(host->recent_handlers); i++) {
        SpRecentHandler *recent = &host->recent_handlers[i];

        recent->handler = NULL;
        lua_pushboolean(host->main, false);
        if (recent->function == 0)
            recent->function = luaL_ref(host->main, LUA_REGISTRYINDEX);
        else
            lua_rawseti(host->main, LUA_REGISTRYINDEX, recent->function);
    }
}

/* Most handlers use only `self`, and a script has no way to reach a local but by its name. */
static int count_arguments(const char *code)
{
    bool reads_more = strstr(code, "from") != NULL || strstr(code, "arg") != NULL ||
                      strstr(code, "proto") != NULL;
    return reads_more ? SP_HANDLER_ARGUMENTS : 1;
}

/* As sp_handler_push, but returns how many arguments the function needs, or 0. */
static int push_recent(SpHost *host, lua_State *lua, const SpHandler *handler)
{
    uint64_t hash = (uintptr_t)handler * UINT64_C(0x9e3779b97f4a7c15);
    SpRecentHandler *recent = &host->recent_handlers[hash >> (64 - SP_RECENT_HANDLER_BITS)];

    if (recent->handler != handler) {
        if (!sp_handler_push(lua, handler))
            return 0;
        lua_rawseti(lua, LUA_REGISTRYINDEX, recent->function);
        recent->handler = handler;
        recent->argument_count = count_arguments(handler->code);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, recent->function);
    return recent->argument_count;
}

/* A script may reach the end of its budget and then return, with no error raised. */
static void notice_stop(SpWorld *world, SpSource source)
{
    if (sp_world_stopped(world))
        sp_world_fail(world, source, world->running, "%s", sp_stop_cause(world->budget.stop));
}

/* The stack has handle_error at `base`, then the function and its arguments. Leaves the first, and
 * the result above it. A tracer needs all arguments, even if the function gets fewer. */
static inline void run_guarded(lua_State *lua, const SpHandler *handler, int base,
                               int argument_count)
{
    SpWorld *world = sp_host_world(lua);

    if (world->tracer != NULL) {
        sp_lua_trace_begin(lua, SP_DELIVERY_HANDLER, handler->event, handler->source);
        lua_settop(lua, base + 1 + argument_count);
    }
    if (lua_pcall(lua, argument_count, 1, base) != LUA_OK) {
        report_error(world, lua, handler->source);
        lua_pop(lua, 1);
        lua_pushnil(lua);
    }
    sp_host_of(lua);
    notice_stop(world, handler->source);
    if (world->tracer != NULL)
        sp_lua_trace_end(lua, SP_DELIVERY_HANDLER, -1);
}

void sp_handler_run(lua_State *lua, const SpHandler *handler)
{
    int base = lua_gettop(lua) - SP_HANDLER_ARGUMENTS;

    lua_pushcfunction(lua, handle_error);
    lua_insert(lua, base);
    run_guarded(lua, handler, base, SP_HANDLER_ARGUMENTS);
    lua_remove(lua, base);
}

static void push_arguments(lua_State *lua, SpObject *self, const SpMessage *message)
{
    sp_lua_push_object(lua, self);
    sp_lua_push_object(lua, message->from);
    for (size_t i = 0; i < G_N_ELEMENTS(message->arguments); i++) {
        if (message->arguments[i].script_value != 0)
            lua_rawgeti(lua, LUA_REGISTRYINDEX, message->arguments[i].script_value);
        else if (message->arguments[i].text != NULL)
            lua_pushstring(lua, message->arguments[i].text);
        else if (message->arguments[i].number == 0)
            lua_pushinteger(lua, 0);
        else
            sp_lua_push_number(lua, message->arguments[i].number);
    }
}

static int64_t read_result(lua_State *lua)
{
    int type = lua_type(lua, -1);
    if (type == LUA_TBOOLEAN)
        return lua_toboolean(lua, -1);
    if (type != LUA_TNUMBER)
        return 0;

    int whole = 0;
    lua_Integer integer = lua_tointegerx(lua, -1, &whole);
    return whole ? integer : 1;
}

int64_t sp_handler_call(void *data, const SpHandler *handler, SpObject *self,
                        const SpMessage *message)
{
    SpHost *host = data;
    bool nested = host->world->message_depth > 1 || host->thread != NULL;
    lua_State *lua = nested ? host->calling : host->main;

    if (!lua_checkstack(lua, STACK_ROOM)) {
        sp_world_fail(host->world, handler->source, self, "stack overflow");
        return 0;
    }
    int top = lua_gettop(lua);
    lua_pushcfunction(lua, handle_error);
    int argument_count = push_recent(host, lua, handler);
    if (argument_count == 0) {
        lua_settop(lua, top);
        return 0;
    }
    if (argument_count == 1 && host->world->tracer == NULL)
        sp_lua_push_object(lua, self);
    else
        push_arguments(lua, self, message);
    run_guarded(lua, handler, top + 1, argument_count);

    int64_t result = read_result(lua);
    if (message->result != NULL && !lua_isnil(lua, -1))
        message->result->script_value = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_settop(lua, top);
    return result;
}

/* Makes the thread's coroutine, ready to start, and returns its number of arguments. */
static int prepare_thread(SpHost *host, SpObject *self, SpThread *thread)
{
    lua_State *lua = host->main;
    if (thread->handler == NULL)
        lua_rawgeti(lua, LUA_REGISTRYINDEX, thread->script_value);
    else if (!sp_handler_push(lua, thread->handler))
        return -1;

    lua_State *coroutine = lua_newthread(lua);
    thread->coroutine = coroutine;
    if (thread->script_value == 0)
        thread->script_value = luaL_ref(lua, LUA_REGISTRYINDEX);
    else
        lua_rawseti(lua, LUA_REGISTRYINDEX, thread->script_value);
    lua_xmove(lua, coroutine, 1);

    host->world->budget.work_left -= NEW_THREAD_WORK;
    if (thread->handler == NULL) {
        sp_lua_push_object(coroutine, self);
        return 1;
    }
    thread->first_line = thread->handler->source.line;
    push_arguments(coroutine, self, &(SpMessage){ 0 });
    if (host->world->tracer != NULL) {
        sp_lua_trace_begin(coroutine, SP_DELIVERY_THREAD, thread->handler->event,
                           thread->handler->source);
    }
    return SP_HANDLER_ARGUMENTS;
}

/* A thread goes on in the code that it began with, whose lines an edit may have moved since. */
static void correct_line(SpFailure *failure, const SpThread *thread)
{
    const SpHandler *handler = thread->handler;
    if (handler == NULL || strcmp(failure->path, handler->source.path) != 0)
        return;

    int last_line = thread->first_line;
    for (const char *at = handler->code; *at != '\0'; at++)
        last_line += *at == '\n';
    if (failure->line >= thread->first_line && failure->line <= last_line)
        failure->line += handler->source.line - thread->first_line;
}

int64_t sp_handler_resume(void *data, SpObject *self, SpThread *thread)
{
    SpHost *host = data;
    SpSource source = thread->handler != NULL
                          ? thread->handler->source
                          : (SpSource){ self->type->path, self->type->element->line };
    int argument_count = thread->coroutine == NULL ? prepare_thread(host, self, thread) : 0;
    if (argument_count < 0)
        return 0;

    lua_State *coroutine = thread->coroutine;
    int result_count = 0;
    host->thread = coroutine;
    host->wait_frames = 1;
    /* A script that kept coroutine.running() may have run or closed this one meanwhile. */
    bool resumable = argument_count > 0 || lua_status(coroutine) == LUA_YIELD;
    int status = resumable ? lua_resume(coroutine, NULL, argument_count, &result_count) : LUA_OK;
    host->thread = NULL;

    if (status == LUA_OK || status == LUA_YIELD) {
        lua_pop(coroutine, result_count);
    } else if (host->world->result != SP_RESULT_ERROR) {
        report_error(host->world, coroutine, source);
        correct_line(&host->world->failure, thread);
    }
    if (sp_world_stopped(host->world))
        find_frame(coroutine, NULL, &source);
    notice_stop(host->world, source);
    if (host->world->tracer != NULL)
        sp_lua_trace_end(host->main, SP_DELIVERY_THREAD, 0);
    return status == LUA_YIELD ? host->wait_frames : 0;
}
