#include "script/host.h"

#include "model/hint.h"
#include "script/handlers.h"
#include "script/objects.h"
#include "script/readers.h"
#include "script/restage.h"
#include "world/board/board.h"
#include "world/objects/threads.h"
#include "world/uses.h"

#include <string.h>

SpWorld *sp_host_world_for_output(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    if (world->output.screen != 0)
        luaL_error(lua, "drawing may not change the world; do this in move or process instead");
    return world;
}

SpWorld *sp_host_writable_world(lua_State *lua)
{
    SpWorld *world = sp_host_world_for_output(lua);
    if (world->board != NULL)
        world->board->changes++;
    return world;
}

int sp_host_raise_unknown(lua_State *lua, const char *problem, const char *wanted, GPtrArray *names,
                          const char *advice)
{
    char shortened[64];
    g_strlcpy(shortened, wanted, sizeof shortened);

    SpSuggestion suggestion = { .wanted = shortened };
    int64_t work = (int64_t)names->len * (100 + 30 * (int64_t)strlen(shortened));
    for (guint i = 0; i < names->len; i++)
        sp_suggestion_offer(&suggestion, g_ptr_array_index(names, i));
    g_ptr_array_unref(names);

    sp_sandbox_spend(lua, work);
    if (suggestion.best != NULL)
        return luaL_error(lua, "%s \"%s\"; did you mean \"%s\"?", problem, shortened,
                          suggestion.best);
    return luaL_error(lua, "%s \"%s\"; %s", problem, shortened, advice);
}

void sp_host_add_module(lua_State *lua, const char *name, const luaL_Reg *functions)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, name);
}

void sp_host_set_metamethods(lua_State *lua, const luaL_Reg *metamethods)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, metamethods, 0);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}

static SpRandom *choose_random(void *data)
{
    SpWorld *world = ((SpHost *)data)->world;
    return world->output.screen != 0 ? &world->output.random : &world->random;
}

static void print_line(void *data, const char *line)
{
    const SpScriptOptions *options = &((SpHost *)data)->options;
    if (options->print != NULL)
        options->print(line, options->data);
}

static const char *find_script(void *data, const char *name, const char **path)
{
    const SpStage *stage = ((SpHost *)data)->world->stage;

    /* Lua's own way to name scripts/enemies/boss.lua is "enemies.boss". */
    g_autofree char *slashed = g_strdelimit(g_strdup(name), ".", '/');
    const char *found = sp_catalog_find_script(stage->catalog, name) != NULL ? name : slashed;
    const char *text = sp_catalog_find_script(stage->catalog, found);
    if (text != NULL) {
        g_autofree char *file = g_strdup_printf("scripts/%s.lua", found);
        *path = g_intern_string(file);
        sp_uses_note_script(((SpHost *)data)->world, name);
    }
    return text;
}

static void release_reference(void *data, int *reference)
{
    SpHost *host = data;

    if (*reference != 0 && lua_checkstack(host->main, 2))
        luaL_unref(host->main, LUA_REGISTRYINDEX, *reference);
    *reference = 0;
}

static void release_thread(void *host, SpThread *thread)
{
    release_reference(host, &thread->script_value);
}

static void clear_data(void *host, SpObject *object)
{
    release_reference(host, &object->script_data);
}

static void release_object(void *host, SpObject *object)
{
    release_reference(host, &object->script_data);
    release_reference(host, &object->script_value);
}

void sp_script_attach(SpWorld *world, const SpScriptOptions *options)
{
    SpHost *host = sp_world_allocate(world, sizeof *host);
    SpSandboxOptions sandbox = {
        .arena = world->arena,
        .budget = &world->budget,
        .memory_limit = sp_world_script_memory(world->stage),
        .data = host,
        .random = choose_random,
        .print = print_line,
        .find_script = find_script,
        .rank_key = sp_lua_rank_object,
    };
    host->world = world;
    host->options = *options;

    lua_State *lua = sp_sandbox_new(&sandbox);
    *(SpHost **)lua_getextraspace(lua) = host;
    host->main = lua;
    host->calling = lua;
    world->scripts =
        (SpScriptEngine){ host,       sp_handler_call, sp_handler_resume, release_thread,
                          clear_data, release_object,  release_reference, sp_script_restage };

    sp_handlers_forget_recent(host);
    sp_open_objects(lua);
    sp_open_world(lua);
    sp_open_threads(lua);
    sp_open_game(lua);
    sp_open_input(lua);
    sp_open_tiles(lua);
    sp_open_draw(lua);
    sp_open_sound(lua);
    sp_open_debug(lua);
    sp_open_turns(lua);
    sp_open_readers(lua); /* last, since it looks up the functions of the others */
    lua_settop(lua, 0);
    sp_compile_placed_types(host);
}
