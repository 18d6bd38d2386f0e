/* The `input` table. */
#include "script/convert.h"
#include "world/pause.h"
#include "world/view/cameras.h"

static int check_action(lua_State *lua, const SpGame *game)
{
    const char *name = sp_lua_check_text(lua, 1, "an action");
    int action = sp_game_find_action(game, name);
    if (action >= 0)
        return action;

    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < game->action_count; i++)
        g_ptr_array_add(names, (void *)game->actions[i].name);
    return sp_host_raise_unknown(lua, "the game has no action", name, names,
                                 "declare it in game.xml");
}

/* With no player given, a player's own scripts mean that player, and others mean player 1. */
static int ask(lua_State *lua, bool (*test)(const SpWorld *world, int64_t player, int action))
{
    const SpWorld *world = sp_host_world(lua);
    int action = check_action(lua, world->stage->game);
    int64_t own = world->running != NULL ? world->running->properties.player : 0;
    lua_Integer player = luaL_optinteger(lua, 2, MAX(own, 1));

    luaL_argcheck(lua, player >= 0 && player <= SP_MAX_PLAYERS, 2, "players are 1 to 4");
    lua_pushboolean(lua, test(world, player, action));
    return 1;
}

static int held(lua_State *lua)
{
    return ask(lua, sp_world_held);
}

static int pressed(lua_State *lua)
{
    return ask(lua, sp_world_pressed);
}

static int released(lua_State *lua)
{
    return ask(lua, sp_world_released);
}

static int consume(lua_State *lua)
{
    SpWorld *world = sp_host_writable_world(lua);

    if (world->board == NULL)
        sp_consume_presses(world);
    return 0;
}

static void set_number(lua_State *lua, const char *name, double number)
{
    sp_lua_push_number(lua, number);
    lua_setfield(lua, -2, name);
}

static void set_flag(lua_State *lua, const char *name, bool flag)
{
    lua_pushboolean(lua, flag);
    lua_setfield(lua, -2, name);
}

/* That of the picture which the player pointed into, though the camera may have moved since. */
static SpPoint shown_origin(const SpWorld *world, guint screen)
{
    const SpScene *scene = &world->output.scene;
    SpBox view = sp_screen_view(world, screen);

    return screen < scene->screen_count ? scene->screens[screen].origin
                                        : (SpPoint){ view.left, view.top };
}

static void push_pointer(lua_State *lua, const SpWorld *world, guint screen)
{
    SpPointerInput now = world->input.pointer;
    bool was_down = world->previous_input.pointer.down;
    SpPoint origin = shown_origin(world, screen);
    int y = now.y - sp_screen_area(world, screen).y;

    lua_newtable(lua);
    set_number(lua, "x", now.x);
    set_number(lua, "y", y);
    set_number(lua, "screen", screen + 1);
    set_number(lua, "level_x", origin.x + now.x);
    set_number(lua, "level_y", origin.y + y);
    set_flag(lua, "held", now.down);
    set_flag(lua, "pressed", now.down && !was_down);
    set_flag(lua, "released", !now.down && was_down);
}

static int pointer(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    SpPointerInput now = world->input.pointer;

    /* A board is played with keys alone, and its picture is as large as the window. */
    if (world->board == NULL) {
        world->pointer_read = true;
        for (guint screen = 0; now.present && screen < sp_screen_count(world); screen++) {
            SpRectangle area = sp_screen_area(world, screen);
            if (now.x < area.width && now.y >= area.y && now.y < area.y + area.height) {
                push_pointer(lua, world, screen);
                return 1;
            }
        }
    }
    lua_pushnil(lua);
    return 1;
}

void sp_open_input(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "held", held },       { "pressed", pressed }, { "released", released },
        { "consume", consume }, { "pointer", pointer }, { NULL, NULL },
    };
    sp_host_add_module(lua, "input", functions);
}
