#include "script/api_saves.h"

#include "script/api_levels.h"
#include "script/convert.h"
#include "script/objects.h"
#include "world/objects/lifecycle.h"
#include "world/objects/links.h"
#include "world/saves/slots.h"

#include <string.h>

#define WORK_PER_BYTE 4

static const char *check_slot(lua_State *lua)
{
    int whole = 0;
    lua_Integer number = lua_type(lua, 1) == LUA_TNUMBER ? lua_tointegerx(lua, 1, &whole) : 0;

    /* So that 1.0, as a division gives it, is slot 1. */
    if (whole) {
        lua_pushinteger(lua, number);
        lua_replace(lua, 1);
    }

    const char *name = sp_lua_check_text(lua, 1, "a slot");
    if (!sp_slot_name_is_valid(name)) {
        luaL_error(lua,
                   "\"%s\" cannot name a slot; use a whole number, or 1 to %d letters, digits, "
                   "\"-\", \"_\" and inner spaces",
                   name, SP_MAX_SLOT_NAME);
    }
    return name;
}

/* True; or else false and a sentence. */
static int answer(lua_State *lua, const char *name, const char *refusal)
{
    lua_pushboolean(lua, refusal == NULL);
    if (refusal != NULL)
        lua_pushfstring(lua, "The save \"%s\" %s.", name, refusal);
    return sp_host_return(lua, refusal == NULL ? 1 : 2);
}

static int save(lua_State *lua)
{
    const char *name = check_slot(lua);
    return answer(lua, name, sp_slots_save(sp_host_writable_world(lua), name));
}

static int load(lua_State *lua)
{
    const char *name = check_slot(lua);
    return answer(lua, name, sp_slots_load(sp_host_writable_world(lua), name));
}

static int load_vars(lua_State *lua)
{
    const char *name = check_slot(lua);
    return answer(lua, name, sp_slots_load_variables(sp_host_writable_world(lua), name));
}

/* An empty slot needs no explanation, so a second result tells an unusable one from it. */
static int has_save(lua_State *lua)
{
    const char *name = check_slot(lua);
    const SpSaveSlot *slot = sp_slots_consult(sp_host_world(lua), name);

    if (slot != NULL)
        return answer(lua, name, slot->problem);
    lua_pushboolean(lua, false);
    return 1;
}

static int erase_save(lua_State *lua)
{
    const char *name = check_slot(lua);

    sp_slots_erase(sp_host_writable_world(lua), name);
    return 0;
}

static int new_game(lua_State *lua)
{
    const char *level = lua_isnoneornil(lua, 1) ? NULL : sp_lua_check_text(lua, 1, "a level");

    if (level != NULL)
        sp_lua_require_level(lua, level);
    sp_begin_new_game(sp_host_writable_world(lua), level);
    return sp_host_return(lua, 0);
}

/* Called in protected mode, since the tree that it is given must be freed. */
static int push_summary(lua_State *lua)
{
    const SpElement *save = lua_touserdata(lua, 1);
    const SpElement *saved = sp_element_find(save, "vars", NULL, NULL);
    const SpGame *game = sp_host_world(lua)->stage->game;

    lua_newtable(lua);
    lua_pushstring(lua, sp_element_get(save, "level"));
    lua_setfield(lua, -2, "level");
    lua_newtable(lua);
    for (guint i = 0; i < game->variables->len; i++) {
        const SpProperty *variable = game->variables->pdata[i];
        const char *text = saved != NULL ? sp_element_get(saved, variable->name) : NULL;
        SpValue value;

        if (variable->type == SP_VALUE_OBJECT)
            continue;
        if (text == NULL || !sp_progress_parse(variable, text, &value))
            value = game->variable_defaults[i];
        sp_lua_push_value(lua, variable, value);
        lua_setfield(lua, -2, variable->name);
    }
    lua_setfield(lua, -2, "vars");
    return 1;
}

static int peek_save(lua_State *lua)
{
    const SpSaveSlot *slot = sp_slots_consult(sp_host_world(lua), check_slot(lua));

    if (sp_slot_refusal(slot) != NULL) {
        lua_pushnil(lua);
        return 1;
    }
    sp_sandbox_spend(lua, WORK_PER_BYTE * (int64_t)slot->save.size);

    SpElement *save = sp_unpack(&slot->save);
    lua_pushcfunction(lua, push_summary);
    lua_pushlightuserdata(lua, save);
    int status = lua_pcall(lua, 1, 1, 0);
    sp_element_unref(save);
    return status == LUA_OK ? 1 : lua_error(lua);
}

static int post(lua_State *lua, const char *level, const char *id)
{
    SpWorld *world = sp_host_writable_world(lua);
    const char *event = sp_lua_check_as(lua, 2, SP_VALUE_STRING, "a message").text;
    SpArgument argument = { 0 };

    if (event[0] != '#')
        luaL_error(lua, "a script's own messages start with \"#\"; write \"#%s\"", event);
    if (lua_type(lua, 3) == LUA_TSTRING)
        argument.text = sp_lua_check_as(lua, 3, SP_VALUE_TEXT, "a message's value").text;
    else if (lua_type(lua, 3) == LUA_TNUMBER)
        argument.number = sp_lua_check_as(lua, 3, SP_VALUE_NUMBER, "a message's value").number;
    else if (!lua_isnil(lua, 3))
        luaL_error(lua, "a message to another level can carry a number or a string, not a %s",
                   luaL_typename(lua, 3));
    if (!sp_progress_post(world, level, id, event, argument) && !sp_world_stopped(world))
        luaL_error(lua, "too many messages wait in other levels");
    return sp_host_return(lua, 0);
}

static int send(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);

    if (lua_isnoneornil(lua, 1))
        return 0;
    if (lua_type(lua, 1) != LUA_TSTRING)
        return sp_lua_send(lua);

    lua_settop(lua, 3);
    const char *link = sp_lua_check_as(lua, 1, SP_VALUE_STRING, "a link").text;
    const char *id = "";
    const char *level = sp_link_split(world, link, &id);
    if (level == NULL || id[0] == '\0')
        return luaL_error(lua, "\"%s\" is not \"level#id\" with the name of a level", link);
    if (strcmp(level, world->stage->name) != 0)
        return post(lua, level, id);

    sp_lua_push_object(lua, sp_find_object(world, id));
    lua_replace(lua, 1);
    lua_settop(lua, lua_isnil(lua, 3) ? 2 : 3);
    return send(lua);
}

void sp_lua_add_saves(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "save", save },           { "load", load },           { "has_save", has_save },
        { "load_vars", load_vars }, { "peek_save", peek_save }, { "erase_save", erase_save },
        { "new_game", new_game },   { "send", send },           { NULL, NULL },
    };

    luaL_setfuncs(lua, functions, 0);
}
