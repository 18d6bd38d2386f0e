#include "script/tracing.h"

#include "script/describe.h"
#include "script/objects.h"
#include "world/board/board.h"

#include <string.h>

#define MESSAGE_ARGUMENTS 3

/* In Lua, so that the inherited handler may wait, and a long family takes no C stack. */
#define PROTO_WRAPPER                                                                              \
    "local inherited, enter, leave = ... "                                                         \
    "return function(...) enter(...) return leave(inherited(...)) end"

typedef struct {
    lua_State *lua;
    int first, last; /* indices into its stack */
} Values;

static void append_values(GString *text, const void *data)
{
    const Values *values = data;
    SpDetail brief = { .levels = 1, .entries = 6, .text_length = 48 };

    for (int index = values->first; index <= values->last; index++) {
        if (index > values->first)
            g_string_append(text, ", ");
        sp_lua_describe(values->lua, index, brief, text);
    }
}

static bool is_zero(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER && lua_tonumber(lua, index) == 0;
}

void sp_lua_trace_begin(lua_State *lua, SpDeliveryKind kind, const char *event, SpSource source)
{
    const SpWorld *world = sp_host_world(lua);
    Values arguments = { lua, lua_gettop(lua) - MESSAGE_ARGUMENTS + 1, lua_gettop(lua) };
    SpObject *receiver = NULL;
    SpObject *from = NULL;

    if (lua_checkstack(lua, 1)) {
        sp_lua_peek_object(lua, arguments.first - 2, &receiver);
        sp_lua_peek_object(lua, arguments.first - 1, &from);
    }
    /* An argument that was not given is 0. */
    while (arguments.last >= arguments.first && is_zero(lua, arguments.last))
        arguments.last--;

    SpDelivery delivery = { kind, world->frame, receiver, from, event, source };
    delivery.arguments = (SpLazyText){ append_values, &arguments };
    delivery.turn = world->board != NULL ? world->board->turn : -1;
    world->tracer->begin(&delivery, world->tracer->data);
}

void sp_lua_trace_end(lua_State *lua, SpDeliveryKind kind, int result)
{
    const SpWorld *world = sp_host_world(lua);
    SpDeliveryEnd end = { kind, sp_world_stopped(world) && world->budget.stop != SP_STOP_ENDED };
    Values values = { lua };

    if (result != 0 && !lua_isnoneornil(lua, result)) {
        values.first = values.last = lua_absindex(lua, result);
        end.result = (SpLazyText){ append_values, &values };
    }
    world->tracer->end(&end, world->tracer->data);
}

static int enter_proto(lua_State *lua)
{
    if (sp_host_world(lua)->tracer != NULL) {
        SpSource source = { lua_tostring(lua, lua_upvalueindex(2)),
                            (int)lua_tointeger(lua, lua_upvalueindex(3)) };
        sp_lua_trace_begin(lua, SP_DELIVERY_PROTO, lua_tostring(lua, lua_upvalueindex(1)), source);
    }
    return 0;
}

static int leave_proto(lua_State *lua)
{
    if (sp_host_world(lua)->tracer != NULL)
        sp_lua_trace_end(lua, SP_DELIVERY_PROTO, 1);
    return lua_gettop(lua);
}

void sp_lua_trace_proto(lua_State *lua, const SpHandler *handler)
{
    const SpHandler *inherited = handler->inherited;

    if (inherited == NULL || strstr(handler->code, "proto") == NULL || !lua_checkstack(lua, 5))
        return;
    if (luaL_loadbufferx(lua, PROTO_WRAPPER, strlen(PROTO_WRAPPER), "=proto", "t") != LUA_OK) {
        lua_pop(lua, 1);
        return;
    }
    lua_pushvalue(lua, -2);

    /* Copies, since a script may keep `proto` for longer than the Def lasts. */
    lua_pushstring(lua, inherited->event);
    lua_pushstring(lua, inherited->source.path);
    lua_pushinteger(lua, inherited->source.line);
    lua_pushcclosure(lua, enter_proto, 3);
    lua_pushcfunction(lua, leave_proto);

    /* Only a budget that has run out makes this fail, and the run is then over. */
    lua_remove(lua, lua_pcall(lua, 3, 1, 0) == LUA_OK ? -2 : -1);
}
