#include "turns/collision.h"

#include "turns/placing.h"
#include "turns/results.h"
#include "world/objects/lifecycle.h"
#include "world/objects/presence.h"

#define LAYER_COUNT 8

typedef struct {
    SpWorld *world;
    SpObject *mover;                /* NULL for a spawn */
    const SpProperties *properties; /* the mover's, or those of what is to be spawned */
    const SpType *type;
    SpSpot spot;
} Newcomer;

static int64_t shared_layers(const SpObject *object, int64_t layers, bool bizarro)
{
    const SpProperties *properties = &object->properties;
    return !properties->killed && properties->bizarro == bizarro
               ? properties->collision_layers & layers
               : 0;
}

static int64_t clash_with(const Newcomer *newcomer, const SpObject *object)
{
    bool is_there = object->piece.stacked && sp_spot_equal(object->piece.spot, newcomer->spot);

    if (object == newcomer->mover || !is_there)
        return 0;
    return shared_layers(object, newcomer->properties->collision_layers,
                         newcomer->properties->bizarro);
}

/* The layers on which the newcomer clashes with anything. */
static int64_t clashing_layers(const Newcomer *newcomer)
{
    int64_t layers = 0;

    for (const SpObject *object = sp_board_bottom(newcomer->world->board, newcomer->spot);
         object != NULL; object = object->piece.above) {
        layers |= clash_with(newcomer, object);
        newcomer->world->budget.work_left--;
    }
    return layers;
}

/* Whether `object` would fit into that cell of that world, once `leaver` has left it. */
static bool would_fit(SpWorld *world, const SpObject *object, SpSpot spot, bool bizarro,
                      const SpObject *leaver)
{
    for (const SpObject *other = sp_board_bottom(world->board, spot); other != NULL;
         other = other->piece.above) {
        if (!sp_budget_spend(&world->budget, 1) ||
            (other != object && other != leaver &&
             shared_layers(other, object->properties.collision_layers, bizarro) != 0))
            return false;
    }
    return true;
}

/* An object in the way, and what it allows to be done with it. */
typedef struct {
    SpObject *object;
    int64_t allows;
} Obstacle;

/* By ascending layer, and within one from the bottom. */
static GArray *list_obstacles(const Newcomer *newcomer)
{
    GArray *obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));

    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (SpObject *object = sp_board_bottom(newcomer->world->board, newcomer->spot);
             object != NULL; object = object->piece.above) {
            int64_t layers = clash_with(newcomer, object);
            if ((layers & -layers) == 1 << layer)
                g_array_append_val(obstacles, ((Obstacle){ object }));
            newcomer->world->budget.work_left--;
        }
    }
    return obstacles;
}

static int64_t send_collideby(const Newcomer *newcomer, GArray *obstacles)
{
    int64_t results = 0;

    for (guint i = 0; i < obstacles->len && (results & SP_COLLIDE_NO_COLLIDEBY) == 0; i++) {
        Obstacle *obstacle = &g_array_index(obstacles, Obstacle, i);
        SpObject *mover = newcomer->mover;
        SpMessage message = sp_message_at(mover, mover ? sp_object_spot(mover) : (SpSpot){ 0 }, 0);

        message.arguments[2].text = newcomer->type->id;
        if (clash_with(newcomer, obstacle->object) != 0)
            obstacle->allows =
                sp_send(newcomer->world, obstacle->object, SP_EVENT_COLLIDEBY, message);
        results |= obstacle->allows;
    }
    return results;
}

/* The one way in which room will be made, or 0 if there is none. */
static int64_t choose_way(const Newcomer *newcomer, Obstacle obstacle)
{
    SpWorld *world = newcomer->world;
    const SpObject *mover = newcomer->mover;
    const SpProperties *properties = &obstacle.object->properties;

    if (clash_with(newcomer, obstacle.object) == 0 || sp_world_stopped(world))
        return 0;
    if ((obstacle.allows & SP_COLLIDE_DESTROY) != 0)
        return SP_COLLIDE_DESTROY;
    if ((obstacle.allows & SP_COLLIDE_EXCHANGE) != 0 && mover != NULL && mover->piece.stacked &&
        !sp_spot_equal(mover->piece.spot, newcomer->spot) &&
        !sp_board_refuses(world, mover->piece.spot, properties->solid_plane) &&
        would_fit(world, obstacle.object, mover->piece.spot, properties->bizarro, mover))
        return SP_COLLIDE_EXCHANGE;
    if ((obstacle.allows & SP_COLLIDE_BIZARRO) != 0 &&
        would_fit(world, obstacle.object, newcomer->spot, !properties->bizarro, NULL))
        return SP_COLLIDE_BIZARRO;
    return 0;
}

/* Whether every layer that clashes is held by obstacles that will go. Each one's `allows` becomes
 * the way in which it does. */
static bool plan_room(const Newcomer *newcomer, GArray *obstacles)
{
    guint leaving = 0;

    for (guint i = 0; i < obstacles->len; i++) {
        Obstacle *obstacle = &g_array_index(obstacles, Obstacle, i);
        obstacle->allows = choose_way(newcomer, *obstacle);
        leaving += obstacle->allows != 0;
    }
    g_autoptr(GArray) present = list_obstacles(newcomer);
    return leaving == present->len;
}

static bool make_room(const Newcomer *newcomer, GArray *obstacles)
{
    SpWorld *world = newcomer->world;

    if (newcomer->properties->killed || !plan_room(newcomer, obstacles))
        return false;
    for (guint i = 0; i < obstacles->len; i++) {
        Obstacle *obstacle = &g_array_index(obstacles, Obstacle, i);

        /* An earlier obstacle's `destroy` may have changed anything. */
        int64_t way = choose_way(newcomer, *obstacle);
        if (way == SP_COLLIDE_DESTROY) {
            sp_destroy_because(world, obstacle->object, newcomer->mover, SP_DESTROYED_FOR_ROOM);
        } else if (way == SP_COLLIDE_BIZARRO) {
            obstacle->object->properties.bizarro = !newcomer->properties->bizarro;
            sp_presence_update(world, obstacle->object);
        }
        obstacle->allows &= SP_COLLIDE_EXCHANGE;
    }

    /* An exchange is half of the move, so it is made only when the other half is sure. */
    if (!plan_room(newcomer, obstacles) || newcomer->properties->killed)
        return false;
    for (guint i = 0; i < obstacles->len; i++) {
        Obstacle obstacle = g_array_index(obstacles, Obstacle, i);
        if (obstacle.allows == SP_COLLIDE_EXCHANGE) {
            sp_turns_relocate(world, obstacle.object, newcomer->mover->piece.spot);
            sp_board_cue(world, SP_CUE_SHOVE, obstacle.object);
            sp_board_add_marks(world, obstacle.object, (SpMarks){ .moved = true });
        }
    }
    return true;
}

/* `results` are the mover's own. */
static SpClearance clear_cell(const Newcomer *newcomer, int64_t results)
{
    g_autoptr(GArray) obstacles = list_obstacles(newcomer);

    if ((results & SP_COLLIDE_NO_COLLIDEBY) == 0)
        results |= send_collideby(newcomer, obstacles);
    return (SpClearance){
        .clear = (results & SP_COLLIDE_REFUSE) == 0 && make_room(newcomer, obstacles),
        .pretend = (results & SP_COLLIDE_PRETEND) != 0,
    };
}

SpClearance sp_collision_clear_for_move(SpWorld *world, SpObject *mover, SpSpot spot,
                                        SpObject *cause)
{
    Newcomer newcomer = { world, mover, &mover->properties, mover->type, spot };
    int64_t layers = mover->properties.collision_layers != 0 ? clashing_layers(&newcomer) : 0;

    if (layers == 0)
        return (SpClearance){ .clear = true };
    SpMessage message = sp_message_at(cause, spot, (double)layers);
    return clear_cell(&newcomer, sp_send(world, mover, SP_EVENT_COLLIDE, message));
}

bool sp_collision_clear_for_spawn(SpWorld *world, const SpObjectState *state, SpSpot spot)
{
    Newcomer newcomer = { world, NULL, &state->properties, state->type, spot };
    return clashing_layers(&newcomer) == 0 || clear_cell(&newcomer, 0).clear;
}
