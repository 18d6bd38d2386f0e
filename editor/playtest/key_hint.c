#include "playtest/key_hint.h"

#include "base/words.h"
#include "world/objects/lifecycle.h"

static bool has_key(const SpGame *game, int action, const char *key)
{
    g_auto(GStrv) keys = g_strsplit(game->actions[action].keys[0], " ", -1);

    return g_strv_contains((const char *const *)keys, key);
}

const char *sp_playtest_key_hint(const SpPlaytest *playtest)
{
    SpWorld *world = (SpWorld *)sp_playtest_world(playtest); /* which the search only reads */
    const SpObject *player = world != NULL ? sp_find_first_player(world, 1, SP_MAX_PLAYERS) : NULL;

    if (player == NULL)
        return NULL;

    const SpGame *game = sp_session_game(sp_playtest_session(playtest));
    if (player->properties.player != 1 || !has_key(game, SP_ACTION_LEFT, "left") ||
        !has_key(game, SP_ACTION_RIGHT, "right"))
        return "";
    if (player->properties.movement == SP_MOVEMENT_PLATFORMER &&
        has_key(game, SP_ACTION_JUMP, "space"))
        return _("Arrows run · Space jumps");
    return player->properties.movement == SP_MOVEMENT_TOPDOWN ? _("Arrow keys move") : "";
}
