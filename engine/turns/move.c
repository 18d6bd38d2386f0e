#include "turns/move.h"

#include "turns/placing.h"
#include "turns/results.h"
#include "world/objects/lifecycle.h"
#include "world/world.h"

#define MOST_ATTEMPTS 1000
#define LONGEST_CHAIN 1000
#define ROOM_TO_PASS 10000
#define ATTEMPT_WORK 30

#define SKIP_BITS (SP_HIT_SKIP_HITBY | SP_HIT_SKIP_SHARPNESS | SP_HIT_SKIP_SHOVE)

typedef struct {
    SpWorld *world;
    SpObject *mover, *cause;
    SpHeading heading;
    SpMoveReason reason;
    uint32_t flags;
    const SpHandler *steered_by; /* the last hit or hitby with a result, to blame for no end */
} Move;

typedef enum {
    FAILED,
    SUCCEEDED,
    TRY_AGAIN,
} Outcome;

/* The greatest height and volume among a cell's live objects, and the topmost of them. */
typedef struct {
    int64_t height, volume;
    const SpObject *top;
} Survey;

/* A diagonal cell that the mover may slide into. */
typedef struct {
    SpSpot spot;
    bool open, climbable;
} Side;

static bool run_move(Move *move);

static Survey survey(SpWorld *world, SpSpot spot)
{
    Survey found = { 0 };

    for (const SpObject *object = sp_board_bottom(world->board, spot); object != NULL;
         object = object->piece.above) {
        world->budget.work_left--;
        if (!sp_object_is_live(object))
            continue;
        found.height = MAX(found.height, object->properties.height);
        found.volume = MAX(found.volume, object->properties.volume);
        found.top = object;
    }
    return found;
}

/* Whether the cell has nothing to climb, to hit or to shove. */
static bool is_bare(SpWorld *world, SpSpot spot)
{
    for (const SpObject *object = sp_board_bottom(world->board, spot); object != NULL;
         object = object->piece.above) {
        world->budget.work_left--;
        if (object->piece.obstacle)
            return false;
    }
    return true;
}

static bool is_refused(const Move *move, SpSpot spot)
{
    return sp_board_refuses(move->world, spot, move->mover->properties.solid_plane);
}

static bool has(const Move *move, uint32_t bits)
{
    return (move->flags & bits) != 0;
}

static bool is_shovable(const SpObject *object, SpHeading heading)
{
    return (object->properties.shovable >> heading & 1) != 0;
}

static uint32_t send_hit(Move *move, SpObject *receiver, SpEvent event, SpObject *other,
                         uint32_t flags)
{
    const SpHandler *handler = receiver->behaviour->handlers[event];
    if (handler == NULL)
        return 0;

    SpMessage message = sp_message_at(other, sp_object_spot(other), flags);
    uint32_t result = (uint32_t)sp_deliver(move->world, receiver, handler, message);
    if (result != 0)
        move->steered_by = handler;
    return receiver->properties.compatible ? result & ~(uint32_t)SP_HIT_INCOMPATIBLE : result;
}

static void test_sharpness(Move *move, SpObject *target)
{
    SpObject *mover = move->mover;
    SpHeading front = move->heading;
    SpHeading back = sp_heading_turned(front, 4);

    if (sp_side_facing(mover->properties.sharpness, front) >
            sp_side_facing(target->properties.hardness, back) &&
        sp_destroy_because(move->world, target, mover, SP_DESTROYED_BY_SHARP_MOVER))
        move->flags |= SP_HIT_SKIP_SHOVE | SP_HIT_RETRY;
    if (sp_side_facing(target->properties.sharpness, back) >
            sp_side_facing(mover->properties.hardness, front) &&
        sp_destroy_because(move->world, mover, target, SP_DESTROYED_ON_SHARP_TARGET))
        move->flags |= SP_HIT_SKIP_SHOVE | SP_HIT_ABORT | SP_HIT_NO_SHOVE;
}

/* This and the next two return false if the move fails. */
static bool hit(Move *move, SpObject *target)
{
    move->flags &= ~(uint32_t)SKIP_BITS;
    move->flags |= send_hit(move, move->mover, SP_EVENT_HIT, target, move->flags);
    if (has(move, SP_HIT_ABORT))
        return false;
    if (!has(move, SP_HIT_SKIP_HITBY | SP_HIT_NO_HITBY))
        move->flags |= send_hit(move, target, SP_EVENT_HITBY, move->mover, move->flags);
    if (has(move, SP_HIT_ABORT | SP_HIT_ABORT_AFTER_HITBY) || sp_world_stopped(move->world))
        return false;
    if (!has(move, SP_HIT_SKIP_SHARPNESS | SP_HIT_NO_SHARPNESS) &&
        !sp_heading_is_diagonal(move->heading))
        test_sharpness(move, target);
    return !has(move, SP_HIT_ABORT_AFTER_SHARPNESS) && !sp_world_stopped(move->world);
}

static bool shove(Move *move, SpObject *target)
{
    SpProperties *properties = &move->mover->properties;

    if (!has(move, SP_HIT_SKIP_SHOVE | SP_HIT_NO_SHOVE) && is_shovable(target, move->heading) &&
        properties->inertia >= target->properties.weight) {
        Move shoved = { move->world, target, move->mover, move->heading, SP_REASON_SHOVE };

        target->properties.inertia = properties->inertia;
        if (run_move(&shoved)) {
            if (!target->properties.killed)
                properties->inertia = target->properties.inertia;
            move->flags |= SP_HIT_RETRY;
            if (shoved.steered_by != NULL)
                move->steered_by = shoved.steered_by;
        }
    }
    return !has(move, SP_HIT_ABORT_AFTER_SHOVE);
}

static bool is_live_in(const SpObject *object, SpSpot spot)
{
    return sp_object_is_live(object) && object->piece.stacked &&
           sp_spot_equal(object->piece.spot, spot);
}

static bool can_hit(const Move *move)
{
    return is_live_in(move->mover, move->mover->piece.spot) && !sp_world_stopped(move->world);
}

static bool meet_cell(Move *move, SpSpot spot, bool may_shove)
{
    SpWorld *world = move->world;
    guint first = sp_board_find(world, spot);
    bool going = true;

    for (guint i = world->found.count; going && i > first && can_hit(move); i--) {
        SpObject *target = sp_list_at(&world->found, i - 1);
        if (target == move->mover || !is_live_in(target, spot))
            continue;
        going = target->properties.height <= 0 || hit(move, target);
        if (going)
            going = may_shove ? shove(move, target) : !has(move, SP_HIT_ABORT_AFTER_SHOVE);
    }
    world->found.count = first;
    return going;
}

static bool go_in(Move *move, SpSpot spot, SpMoveReason reason)
{
    return has(move, SP_HIT_STAY) ||
           sp_turns_place(move->world, move->mover, spot, move->cause, reason);
}

/* `turn` is -1 for the right and 1 for the left. */
static Side look_aside(const Move *move, Survey ahead, int turn)
{
    const SpProperties *mover = &move->mover->properties;
    SpSpot from = sp_object_spot(move->mover);
    SpHeading sideways = sp_heading_turned(move->heading, 2 * turn);
    SpSideShape shape = turn < 0 ? SP_SIDE_RIGHT : SP_SIDE_LEFT;
    Side side = { sp_spot_towards(from, sp_heading_turned(move->heading, turn)) };

    if (ahead.top == NULL || (sp_side_facing(mover->shape, move->heading) & shape) == 0 ||
        (sp_side_facing(ahead.top->properties.shape, sp_heading_turned(move->heading, 4)) &
         shape) == 0 ||
        !is_shovable(move->mover, sideways) || is_refused(move, side.spot))
        return side;

    Survey beside = survey(move->world, sp_spot_towards(from, sideways));
    side.open = beside.height <= mover->climb ||
                mover->volume + ahead.volume + beside.volume <= ROOM_TO_PASS;
    side.climbable = survey(move->world, side.spot).height <= mover->climb;
    return side;
}

static Outcome slide(Move *move, Side side)
{
    if (!side.open)
        return FAILED;
    move->flags = SP_HIT_SLIDING;
    if (!meet_cell(move, side.spot, false))
        return FAILED;
    if (has(move, SP_HIT_RETRY))
        return TRY_AGAIN;
    if (has(move, SP_HIT_NO_SLIDE | SP_HIT_ABORT_BEFORE_MOVING) || !side.climbable)
        return FAILED;
    return go_in(move, side.spot, SP_REASON_SLIDE) ? SUCCEEDED : FAILED;
}

static void brush_against(Move *move, SpSpot spot)
{
    SpWorld *world = move->world;
    guint first = sp_board_find(world, spot);

    for (guint i = world->found.count; i > first && can_hit(move); i--) {
        SpObject *target = sp_list_at(&world->found, i - 1);
        if (is_live_in(target, spot) && target->properties.height > 0 &&
            (send_hit(move, move->mover, SP_EVENT_HIT, target, SP_HIT_ABORT) & SP_HIT_SKIP_HITBY) ==
                0)
            send_hit(move, target, SP_EVENT_HITBY, move->mover, SP_HIT_ABORT);
    }
    world->found.count = first;
}

/* Between the two cells that a diagonal move passes. */
static bool squeeze_through(Move *move)
{
    SpSpot from = sp_object_spot(move->mover);
    SpSpot left = sp_spot_towards(from, sp_heading_turned(move->heading, 1));
    SpSpot right = sp_spot_towards(from, sp_heading_turned(move->heading, -1));
    int64_t volume = move->mover->properties.volume + survey(move->world, left).volume +
                     survey(move->world, right).volume;

    if (volume <= ROOM_TO_PASS)
        return true;
    brush_against(move, left);
    brush_against(move, right);
    return false;
}

static Outcome attempt(Move *move)
{
    const SpProperties *mover = &move->mover->properties;
    SpSpot target = sp_spot_towards(sp_object_spot(move->mover), move->heading);
    bool diagonal = sp_heading_is_diagonal(move->heading);

    if (!sp_budget_spend(&move->world->budget, ATTEMPT_WORK) || !move->mover->piece.stacked ||
        is_refused(move, target))
        return FAILED;
    if (!diagonal && mover->climb >= 0 && is_bare(move->world, target))
        return go_in(move, target, move->reason) ? SUCCEEDED : FAILED;

    Survey ahead = survey(move->world, target);
    bool climbable = ahead.height <= mover->climb;
    Side right = { 0 };
    Side left = { 0 };
    if (diagonal && !squeeze_through(move))
        return FAILED;
    if (!diagonal && !climbable && mover->shape != 0) {
        right = look_aside(move, ahead, -1);
        left = look_aside(move, ahead, 1);
    }

    if (!meet_cell(move, target, !(diagonal && mover->compatible)) ||
        has(move, SP_HIT_ABORT | SP_HIT_ABORT_BEFORE_MOVING))
        return FAILED;
    if (has(move, SP_HIT_RETRY))
        return TRY_AGAIN;
    if (climbable)
        return go_in(move, target, move->reason) ? SUCCEEDED : FAILED;
    if (has(move, SP_HIT_NO_SLIDE))
        return FAILED;

    Outcome outcome = slide(move, right);
    return outcome != FAILED ? outcome : slide(move, left);
}

static void fail_run(const Move *move, const char *cause)
{
    const SpType *type = move->mover->type;
    SpSource source = move->steered_by != NULL ? move->steered_by->source
                                               : (SpSource){ type->path, type->element->line };

    sp_world_fail(move->world, source, move->mover, "a move %s", cause);
}

static bool keep_trying(Move *move)
{
    for (int attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
        Outcome outcome = attempt(move);
        if (outcome != TRY_AGAIN)
            return outcome == SUCCEEDED;
        move->flags = SP_HIT_RETRYING;
    }
    fail_run(
        move,
        "needs more than " G_STRINGIFY(
            MOST_ATTEMPTS) " attempts; look for a hit or hitby "
                           "that always asks to retry, or a shoved object that succeeds and stays");
    return false;
}

static bool run_move(Move *move)
{
    SpProperties *properties = &move->mover->properties;
    SpBoard *board = move->world->board;
    bool success = false;

    properties->dir = move->heading;
    move->mover->piece.moved_in_turn = sp_board_turn_stamp(board);
    if (board->move_depth == LONGEST_CHAIN) {
        fail_run(move, "involves more than " G_STRINGIFY(
                           LONGEST_CHAIN) " objects in a row; give them a weight");
    } else if (properties->weight <= properties->inertia) {
        properties->inertia -= properties->weight;
        board->move_depth++;
        success = keep_trying(move) || has(move, SP_HIT_PRETEND);
        board->move_depth--;
    }

    if (!success)
        properties->inertia = 0;
    else if (!has(move, SP_HIT_NO_MOVED))
        sp_board_add_marks(move->world, move->mover, (SpMarks){ .moved = true });
    return success;
}

bool sp_turns_move(SpWorld *world, SpObject *mover, SpHeading heading, int64_t strength,
                   SpObject *cause)
{
    Move move = { world, mover, cause, heading, SP_REASON_MOVE };

    mover->properties.inertia = strength;
    return run_move(&move);
}
