/* Makes the state: the stock libraries, cut down to a list of what is safe, then the replacements.
 */
#include "base/system.h"
#include "sandbox/state.h"

#include <lualib.h>

typedef struct {
    const char *name;
    lua_CFunction open;
    const char *const *kept;
} Library;

/* Lists of what stays, since builds of Lua differ in what else they offer. */
static const char *const base_names[] = {
    "_VERSION", "assert", "error",  "getmetatable", "ipairs",   "rawequal", "rawget",
    "rawlen",   "rawset", "select", "setmetatable", "tonumber", "type",     NULL,
};
static const char *const string_names[] = {
    "byte", "char",    "format", "len",    "lower", "pack", "packsize",
    "rep",  "reverse", "sub",    "unpack", "upper", NULL,
};
static const char *const table_names[] = { "move", "pack", NULL };
static const char *const math_names[] = {
    "abs",        "ceil", "deg", "floor", "fmod", "huge",      "max",  "maxinteger", "min",
    "mininteger", "modf", "pi",  "rad",   "sqrt", "tointeger", "type", "ult",        NULL,
};
static const char *const utf8_names[] = {
    "char", "charpattern", "codepoint", "codes", "len", "offset", NULL,
};
static const char *const coroutine_names[] = {
    "create", "isyieldable", "running", "status", "yield", NULL,
};

static const Library libraries[] = {
    { "_G", luaopen_base, base_names },      { "string", luaopen_string, string_names },
    { "table", luaopen_table, table_names }, { "math", luaopen_math, math_names },
    { "utf8", luaopen_utf8, utf8_names },    { "coroutine", luaopen_coroutine, coroutine_names },
};

static void open_stock_libraries(lua_State *lua)
{
    lua_newtable(lua);
    int globals = lua_gettop(lua);
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        lua_pushcfunction(lua, libraries[i].open);
        lua_call(lua, 0, 1);
        if (libraries[i].open == luaopen_base)
            lua_pushvalue(lua, globals);
        else
            lua_newtable(lua);
        for (const char *const *name = libraries[i].kept; *name != NULL; name++) {
            lua_getfield(lua, -2, *name);
            lua_setfield(lua, -2, *name);
        }
        lua_setfield(lua, globals, libraries[i].name);
        lua_pop(lua, 1);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

static void lock_string_metatable(lua_State *lua)
{
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_getglobal(lua, "string");
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

void sp_library_replace(lua_State *lua, const char *library, const luaL_Reg *functions)
{
    lua_getglobal(lua, library);
    for (const luaL_Reg *function = functions; function->name != NULL; function++) {
        lua_getfield(lua, -1, function->name);
        lua_pushcclosure(lua, function->func, 1);
        lua_setfield(lua, -2, function->name);
    }
    lua_pop(lua, 1);
}

lua_State *sp_sandbox_new(const SpSandboxOptions *options)
{
    SpSandbox *sandbox = sp_arena_allocate(options->arena, sizeof *sandbox);
    g_assert(sandbox != NULL);

    /* Setting up is not the scripts' work. */
    SpBudget setup = { .work_left = SP_WORK_PER_STEP };
    *sandbox = (SpSandbox){ .options = *options };
    sandbox->options.budget = &setup;

    lua_State *lua = lua_newstate(sp_heap_allocate, sandbox);
    g_assert(lua != NULL);
    sandbox->main = lua;
    *(void **)lua_getextraspace(lua) = NULL;

    lua_gc(lua, LUA_GCSTOP);
    open_stock_libraries(lua);
    lock_string_metatable(lua);
    sp_open_priced(lua);
    sp_open_protected_calls(lua);
    sp_open_coroutines(lua);
    sp_open_metatables(lua);
    sp_open_traversal(lua);
    sp_open_tables(lua);
    sp_open_text(lua);
    sp_open_searches(lua);
    sp_open_maths(lua);
    sp_open_require(lua);
    lua_gc(lua, LUA_GCRESTART);

    sandbox->options.budget = options->budget;
    sp_work_start_counting(lua);
    return lua;
}

void *sp_sandbox_enter_locale(void)
{
    return sp_system_enter_c_locale();
}

void sp_sandbox_leave_locale(void *entered)
{
    sp_system_leave_c_locale(entered);
}
