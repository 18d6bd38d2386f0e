/* The `sound` table. It only names files; whatever plays them keeps inside the project. */
#include "script/convert.h"
#include "world/view/output.h"

static const char *optional_path(lua_State *lua)
{
    return lua_isnoneornil(lua, 1) ? "" : sp_lua_check_text(lua, 1, "a sound's path");
}

static double optional_volume(lua_State *lua)
{
    double volume = lua_isnoneornil(lua, 2) ? 1 : sp_lua_check_coordinate(lua, 2, "the volume");
    return CLAMP(volume, 0, 1);
}

static int play(lua_State *lua)
{
    SpWorld *world = sp_host_world_for_output(lua);
    const char *path = optional_path(lua);
    if (path[0] != '\0')
        sp_output_play_sound(world, path, optional_volume(lua));
    return 0;
}

static int music(lua_State *lua)
{
    sp_output_play_music(sp_host_world_for_output(lua), optional_path(lua), optional_volume(lua));
    return 0;
}

void sp_open_sound(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "play", play },
        { "music", music },
        { NULL, NULL },
    };
    sp_host_add_module(lua, "sound", functions);
}
