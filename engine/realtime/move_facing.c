/* Which of four ways a `topdown` mover faces, and the animation that shows it. */
#include "realtime/movement.h"

#include "world/objects/values.h"

#include <string.h>

/* In the order of builtin.player's `facing`. */
enum {
    DOWN,
    UP,
    LEFT,
    RIGHT,
    WAY_COUNT
};

static const char *const ways[WAY_COUNT] = { "down", "up", "left", "right" };

static const char *const standing[WAY_COUNT][4] = {
    [DOWN] = { "idle_down", "idle" },
    [UP] = { "idle_up", "idle" },
    [LEFT] = { "idle_left", "idle_side", "idle" },
    [RIGHT] = { "idle_right", "idle_side", "idle" },
};

static const char *const walking[WAY_COUNT][7] = {
    [DOWN] = { "run_down", "walk_down", "run", "walk" },
    [UP] = { "run_up", "walk_up", "run", "walk" },
    [LEFT] = { "run_left", "walk_left", "run_side", "walk_side", "run", "walk" },
    [RIGHT] = { "run_right", "walk_right", "run_side", "walk_side", "run", "walk" },
};

bool sp_is_facing_animation(const char *name)
{
    for (int way = 0; way < WAY_COUNT; way++) {
        if (g_strv_contains(standing[way], name) || g_strv_contains(walking[way], name))
            return true;
    }
    return false;
}

/* NULL if the Def has no such variable, or one of its own with another meaning. */
static const SpProperty *find_facing(const SpType *type)
{
    const SpProperty *variable = sp_type_find_property(type, "facing");
    if (variable == NULL || variable->type != SP_VALUE_ENUM)
        return NULL;
    for (int way = 0; way < WAY_COUNT; way++) {
        if (g_strcmp0(variable->choices[way], ways[way]) != 0)
            return NULL;
    }
    return variable->choices[WAY_COUNT] == NULL ? variable : NULL;
}

/* On a diagonal it goes on facing as it did, if that is one of the two ways. */
static int turn(int facing, SpPoint steering)
{
    int across = steering.x < 0 ? LEFT : RIGHT;
    int upright = steering.y < 0 ? UP : DOWN;

    if (steering.y != 0 && (steering.x == 0 || facing == upright))
        return upright;
    return steering.x != 0 ? across : facing;
}

/* A side view is mirrored for the left, and one drawn for its own way is never mirrored. */
static void mirror(SpWorld *world, SpObject *object, int facing)
{
    const char *name = object->properties.animation;
    if (strchr(name, '_') != NULL && sp_is_facing_animation(name))
        sp_face(world, object, facing == LEFT && g_str_has_suffix(name, "_side") ? -1 : 1);
}

void sp_animate_topdown(SpWorld *world, SpObject *object, SpPoint steering)
{
    static const char *const plain_standing[] = { "idle", NULL };
    static const char *const plain_walking[] = { "run", "walk", NULL };
    const SpProperty *variable = find_facing(object->type);
    bool moves = object->properties.vx != 0 || object->properties.vy != 0;

    if (variable == NULL) {
        sp_animate_as(world, object, moves ? plain_walking : plain_standing);
        return;
    }

    int facing = turn(sp_object_get(object, variable).choice, steering);
    sp_object_set(world, object, variable, (SpValue){ .choice = facing });
    sp_animate_as(world, object, moves ? walking[facing] : standing[facing]);
    if (object->properties.auto_animate)
        mirror(world, object, facing);
}
