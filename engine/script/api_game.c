/* The `game` table, and its variables. */
#include "script/api_levels.h"
#include "script/api_saves.h"
#include "script/api_turns.h"
#include "script/describe.h"
#include "script/objects.h"
#include "world/board/board.h"
#include "world/objects/lifecycle.h"
#include "world/objects/links.h"
#include "world/objects/values.h"
#include "world/pause.h"
#include "world/uses.h"
#include "world/view/cameras.h"
#include "world/view/fill_in.h"

#include <string.h>

/* On a board, ending the level again would keep `won` from those who are yet to get it. */
static void end_level(SpWorld *world, SpResult result)
{
    if (!world->announcing_win)
        sp_world_finish(world, result);
}

static int win(lua_State *lua)
{
    end_level(sp_host_writable_world(lua), SP_RESULT_WON);
    return sp_host_return(lua, 0);
}

static int finish(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);

    if (world->result == SP_RESULT_PLAYING || world->announcing_win)
        world->ends_game = true;
    return win(lua);
}

static int lose(lua_State *lua)
{
    end_level(sp_host_writable_world(lua), SP_RESULT_LOST);
    return sp_host_return(lua, 0);
}

static int restart(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);

    /* A board has no checkpoints, and a loss starts it again. */
    if (world->board != NULL)
        return lose(lua);
    world->restart_wanted = true;
    return 0;
}

/* The level that the arguments lead to: a name and perhaps an id, a "level#id", or a placed object.
 */
static const char *check_destination(lua_State *lua, const SpWorld *world, const char **entrance)
{
    if (lua_type(lua, 1) == LUA_TUSERDATA) {
        *entrance = sp_object_id(sp_lua_check_object(lua, 1));
        luaL_argcheck(lua, *entrance != NULL, 1, "a spawned object is not there on arrival");
        return world->stage->name;
    }

    const char *text = sp_lua_check_text(lua, 1, "a level");
    *entrance = lua_isnoneornil(lua, 2) ? "" : sp_lua_check_text(lua, 2, "an id");
    if (**entrance != '\0' || g_strv_contains(sp_catalog_level_names(world->stage->catalog), text))
        return text;

    const char *level = sp_link_split(world, text, entrance);
    return level != NULL ? level : text;
}

static int go(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    const char *entrance = "";
    const char *level = check_destination(lua, world, &entrance);

    sp_lua_require_level(lua, level);
    if (world->result == SP_RESULT_PLAYING || world->announcing_win) {
        world->next_level = sp_world_copy_text(world, level);
        world->next_entrance = sp_world_copy_text(world, entrance);
        end_level(world, SP_RESULT_LEFT);
    }
    return sp_host_return(lua, 0);
}

/* The value that game.link asks for, of game.vars or of an object. */
static SpReference check_link_value(lua_State *lua, const SpWorld *world)
{
    const SpObject *owner = sp_lua_is_game_variables(lua, 1) ? NULL : sp_lua_check_object(lua, 1);
    const char *name = sp_lua_check_text(lua, 2, "a variable's name");
    const SpProperty *variable = owner != NULL ? sp_type_find_property(owner->type, name)
                                               : sp_game_find_variable(world->stage->game, name);

    if (variable == NULL || variable->type != SP_VALUE_OBJECT) {
        luaL_error(lua, "%s has no object variable \"%s\"",
                   owner != NULL ? owner->type->id : "the game", name);
        return (SpReference){ "", SP_NO_HANDLE };
    }
    return owner != NULL ? sp_object_get(owner, variable).reference
                         : world->variables[variable->offset].reference;
}

static int read_link(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    SpReference link = check_link_value(lua, world);

    if (sp_reference_far(link) != NULL)
        lua_pushstring(lua, link.id);
    else
        sp_lua_push_object(lua, sp_world_object(world, link.handle));
    return 1;
}

static int camera(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    lua_Integer screen = luaL_optinteger(lua, 1, MAX(world->output.screen, 1));
    if (screen < 1 || screen > sp_screen_count(world))
        return luaL_error(lua, "this game has no screen %I; see screens in game.xml", screen);
    sp_lua_push_object(lua, world->cameras[screen - 1]);
    return 1;
}

static int player(lua_State *lua)
{
    lua_Integer number = luaL_optinteger(lua, 1, 1);
    luaL_argcheck(lua, number >= 1 && number <= SP_MAX_PLAYERS, 1, "players are 1 to 4");
    sp_lua_push_object(lua, sp_find_player(sp_host_world(lua), number));
    return 1;
}

static int fill_in(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    const char *text = sp_lua_check_text(lua, 1, "the text");

    /* Braces may name any property of a player. */
    for (int number = 1; world->uses != NULL && number <= SP_MAX_PLAYERS; number++) {
        const SpObject *named = sp_find_player(world, number);
        if (named != NULL && strchr(text, '{') != NULL)
            sp_uses_note_traces(world, named->type,
                                SP_TRACE_DIR | SP_TRACE_INERTIA | SP_TRACE_LOOK);
    }

    /* By way of the arena, since pushing may raise an error. */
    char *filled = sp_fill_in_text(world, text);
    const char *held = sp_world_copy_text(world, filled);
    g_free(filled);
    lua_pushstring(lua, held);
    sp_world_release_text(world, held);
    return sp_host_return(lua, 1);
}

static const char *key_of(lua_State *lua)
{
    return lua_type(lua, 2) == LUA_TSTRING ? sp_lua_check_text(lua, 2, "a name") : "";
}

static void note_read(const SpWorld *world, const char *key)
{
    if (strcmp(key, "frame") == 0)
        sp_uses_note(world, SP_USE_FRAME);
    else if (strcmp(key, "turn") == 0)
        sp_uses_note(world, SP_USE_TURN);
    else if (strcmp(key, "last_spawned") == 0)
        sp_uses_note(world, SP_USE_LAST_SPAWNED);
}

static int get_field(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    const char *key = key_of(lua);

    if (world->uses != NULL)
        note_read(world, key);
    if (strcmp(key, "frame") == 0)
        lua_pushinteger(lua, sp_game_frame(world));
    else if (strcmp(key, "paused") == 0)
        lua_pushboolean(lua, world->paused);
    else if (strcmp(key, "turn") == 0)
        lua_pushinteger(lua, world->board != NULL ? world->board->turn : 0);
    else if (strcmp(key, "key") == 0 && world->board != NULL && world->board->key >= 0)
        lua_pushstring(lua, world->stage->game->actions[world->board->key].name);
    else if (strcmp(key, "last_spawned") == 0)
        sp_lua_push_object(lua, sp_world_object(world, world->last_spawned));
    else if (strcmp(key, "checkpoint") == 0)
        sp_lua_push_object(lua, sp_world_object(world, world->checkpoint));
    else if (strcmp(key, "level") == 0)
        lua_pushstring(lua, world->stage->name);
    else if (strcmp(key, "mode") == 0)
        lua_pushstring(lua, world->board != NULL ? "turns" : "realtime");
    else if (strcmp(key, "width") == 0)
        sp_lua_push_number(lua, world->board != NULL ? world->board->width
                                                     : sp_stage_size(world->stage).x);
    else if (strcmp(key, "height") == 0)
        sp_lua_push_number(lua, world->board != NULL ? world->board->height
                                                     : sp_stage_size(world->stage).y);
    else if (strcmp(key, "screens") == 0)
        lua_pushinteger(lua, sp_screen_count(world));
    else if (strcmp(key, "screen_width") == 0)
        lua_pushinteger(lua, sp_screen_area(world, 0).width);
    else if (strcmp(key, "screen_height") == 0)
        lua_pushinteger(lua, sp_screen_area(world, 0).height);
    else
        lua_pushnil(lua);
    return 1;
}

static int set_paused(lua_State *lua, SpWorld *world)
{
    bool paused = sp_lua_check_as(lua, 3, SP_VALUE_BOOL, "game.paused").flag;

    if (paused && world->board != NULL)
        return luaL_error(lua, "a turn level waits for keys anyway, and cannot be paused; use "
                               "game.popup or game.quiz");
    sp_pause_set(world, paused);
    return 0;
}

static int set_field(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    if (strcmp(key_of(lua), "paused") == 0)
        return set_paused(lua, world);
    if (strcmp(key_of(lua), "checkpoint") != 0) {
        return luaL_error(lua,
                          "game.%s cannot be set; use game.vars for the game's variables, or "
                          "game.data for anything else",
                          key_of(lua));
    }
    SpValue value = sp_lua_check_as(lua, 3, SP_VALUE_OBJECT, "game.checkpoint");
    world->checkpoint = value.reference.handle;
    return 0;
}

static int get_variable(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    const SpProperty *variable = sp_game_find_variable(world->stage->game, key_of(lua));
    if (variable != NULL)
        sp_lua_push_value(lua, variable, world->variables[variable->offset]);
    else
        lua_pushnil(lua);
    return 1;
}

static int set_variable(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);
    const SpGame *game = world->stage->game;
    const SpProperty *variable = sp_game_find_variable(game, key_of(lua));

    if (variable == NULL) {
        GPtrArray *names = g_ptr_array_new();
        for (guint i = 0; i < game->variables->len; i++) {
            const SpProperty *known = g_ptr_array_index(game->variables, i);
            g_ptr_array_add(names, (void *)known->name);
        }
        return sp_host_raise_unknown(lua, "the game has no variable", key_of(lua), names,
                                     "declare it in game.xml, or keep it in game.data");
    }
    sp_game_variable_set(world, variable, sp_lua_check_value(lua, 3, variable));
    return 0;
}

/* Goes through a copy of the values, in the order that pairs gives any table. */
static int list_variables(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    const GPtrArray *variables = world->stage->game->variables;

    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_newtable(lua);
    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = g_ptr_array_index(variables, i);
        sp_lua_push_value(lua, variable, world->variables[i]);
        lua_setfield(lua, -2, variable->name);
    }
    lua_call(lua, 1, 3);
    return 3;
}

bool sp_lua_is_game_variables(lua_State *lua, int index)
{
    if (luaL_getmetafield(lua, index, "__index") == LUA_TNIL)
        return false;

    bool is_theirs = lua_tocfunction(lua, -1) == get_variable;
    lua_pop(lua, 1);
    return is_theirs;
}

void sp_open_game(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "win", win },
        { "finish", finish },
        { "levels", sp_lua_levels },
        { "level_title", sp_lua_level_title },
        { "lose", lose },
        { "restart", restart },
        { "go", go },
        { "link", read_link },
        { "camera", camera },
        { "player", player },
        { "fill_in", fill_in },
        { "ignore_key", sp_lua_ignore_key },
        { "popup", sp_lua_popup },
        { "quiz", sp_lua_quiz },
        { NULL, NULL },
    };
    static const luaL_Reg fields[] = {
        { "__index", get_field },
        { "__newindex", set_field },
        { NULL, NULL },
    };
    static const luaL_Reg variables[] = {
        { "__index", get_variable },
        { "__newindex", set_variable },
        { NULL, NULL },
    };

    sp_host_add_module(lua, "game", functions);
    sp_lua_add_saves(lua);
    lua_newtable(lua);
    lua_setfield(lua, -2, "data");

    lua_newtable(lua);
    sp_host_set_metamethods(lua, variables);
    lua_getmetatable(lua, -1);
    lua_getglobal(lua, "pairs");
    lua_pushcclosure(lua, list_variables, 1);
    lua_setfield(lua, -2, "__pairs");
    lua_pop(lua, 1);
    lua_setfield(lua, -2, "vars");

    sp_host_set_metamethods(lua, fields);
}
