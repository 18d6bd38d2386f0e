#include "turns/triggers.h"

#include "turns/age_order.h"
#include "turns/prefetch.h"
#include "turns/sequences.h"
#include "world/objects/lifecycle.h"
#include "world/uses.h"
#include "world/world.h"

#define MOST_ROUNDS 32767
#define WORD_BITS 64

void sp_triggers_blame(SpWorld *world, const SpObject *object, SpEvent event)
{
    world->board->restless = object->handle;
    world->board->restless_event = event;
}

static void send_trigger(SpWorld *world, SpObject *object, SpEvent event, uint32_t cells)
{
    guint marked = world->board->marked_count;

    sp_send(world, object, event, (SpMessage){ .arguments[0].number = cells });
    if (world->board->marked_count > marked)
        sp_triggers_blame(world, object, event);
}

static void send_cells(SpWorld *world, SpObject *object, SpEvent event, uint32_t cells)
{
    if (cells != 0)
        send_trigger(world, object, event, cells);
}

/* Whether it has yet to get that message in this round; from now on it has had it. */
static bool claim(SpWorld *world, SpObject *object, SpEvent event)
{
    SpPiece *piece = &object->piece;
    guint8 bit = 1 << (event - SP_EVENT_MOVED);

    if (piece->served_in_round != world->board->rounds)
        piece->served = 0;
    if ((piece->served & bit) != 0)
        return false;
    piece->served_in_round = world->board->rounds;
    piece->served |= bit;
    return true;
}

/* A compatible object hears of its marks as soon as the sweep reaches it. */
static void serve_on_the_spot(SpWorld *world, SpObject *object)
{
    const SpMarks *marks = &object->piece.marks;

    if (marks->moved && claim(world, object, SP_EVENT_MOVED)) {
        sp_board_set_marks(world, object, (SpMarks){ false, marks->arrived, marks->departed });
        send_trigger(world, object, SP_EVENT_MOVED, 0);
    }
    if (marks->departed != 0 && claim(world, object, SP_EVENT_DEPARTED)) {
        send_cells(world, object, SP_EVENT_DEPARTED, marks->departed);
        sp_board_set_marks(world, object, (SpMarks){ marks->moved, marks->arrived, 0 });
    }
    if (marks->arrived != 0 && claim(world, object, SP_EVENT_ARRIVED)) {
        send_cells(world, object, SP_EVENT_ARRIVED, marks->arrived);
        sp_board_set_marks(world, object, (SpMarks){ marks->moved, 0, marks->departed });
    }
}

static void set_marks_aside(SpWorld *world, SpObject *object)
{
    SpPiece *piece = &object->piece;

    if (!sp_marks_any(piece->set_aside))
        sp_list_push(world, &world->board->waiting, object);
    piece->set_aside = sp_marks_joined(piece->set_aside, piece->marks);
    sp_board_set_marks(world, object, (SpMarks){ 0 });
}

/* Up to the first compatible object no handler runs, so the stack needs no copy. Returns that one.
 */
static SpObject *sweep_quietly(SpWorld *world, SpObject *object)
{
    for (; object != NULL && !object->piece.compatible; object = object->piece.above) {
        world->budget.work_left--;
        if (sp_marks_any(object->piece.marks))
            set_marks_aside(world, object);
    }
    return object;
}

/* Returns whether it took a destroyed object off the board. */
static bool sweep_cell(SpWorld *world, int cell)
{
    const SpObject *compatible = sweep_quietly(world, world->board->bottoms[cell]);
    if (!sp_budget_spend(&world->budget, 1) || compatible == NULL)
        return false;

    SpSpot spot = compatible->piece.spot;
    guint first = sp_board_find(world, spot);
    guint end = world->found.count;
    bool any_removed = false;

    for (guint i = first; i < end; i++) {
        SpObject *object = sp_list_at(&world->found, i);
        const SpProperties *properties = &object->properties;
        if (!object->piece.stacked || !sp_spot_equal(object->piece.spot, spot))
            continue;

        if (properties->killed && properties->compatible) {
            sp_board_remove(world, object);
            any_removed = true;
        } else if (sp_marks_any(object->piece.marks) && properties->compatible) {
            serve_on_the_spot(world, object);
        } else if (sp_marks_any(object->piece.marks)) {
            set_marks_aside(world, object);
        }
        /* What is left is for the next round. */
        sp_board_set_marks(world, object, object->piece.marks);
    }
    world->found.count = first;
    return any_removed;
}

/* Handlers may make further cells due meanwhile: those ahead are swept too. */
static bool sweep_board(SpWorld *world)
{
    SpBoard *board = world->board;
    int count = board->width * board->height;
    bool any_removed = false;

    for (int cell = 0; cell < count && !sp_world_stopped(world); cell++) {
        uint64_t *word = &board->due[cell / WORD_BITS];
        uint64_t ahead = *word >> (cell % WORD_BITS);
        if (ahead == 0) {
            cell |= WORD_BITS - 1;
            continue;
        }
        cell += __builtin_ctzll(ahead);
        *word &= ~((uint64_t)1 << (cell % WORD_BITS));
        any_removed |= sweep_cell(world, cell);
    }
    return any_removed;
}

static void serve_waiting(SpWorld *world)
{
    SpObjectList *waiting = &world->board->waiting;

    sp_uses_note_queue(world, waiting, 0, SP_EVENT_MOVED, SP_EVENT_ARRIVED);
    sp_sort_by_age(waiting);
    while (waiting->count > 0) {
        SpObject *object = sp_list_at(waiting, --waiting->count);
        SpMarks marks = object->piece.set_aside;

        if (waiting->count >= SP_PREFETCH_AHEAD)
            sp_prefetch_receiver(sp_list_at(waiting, waiting->count - SP_PREFETCH_AHEAD));
        object->piece.set_aside = (SpMarks){ 0 };
        if (marks.moved)
            send_trigger(world, object, SP_EVENT_MOVED, 0);
        send_cells(world, object, SP_EVENT_DEPARTED, marks.departed);
        send_cells(world, object, SP_EVENT_ARRIVED, marks.arrived);
    }
}

static bool has_been_swept_away(const SpObject *object)
{
    return object->properties.compatible && !object->piece.stacked;
}

static bool count_round(SpWorld *world)
{
    SpBoard *board = world->board;

    if (sp_world_stopped(world))
        return false;

    /* A large board runs out of work first, for the same cause. */
    int64_t finished = board->rounds++ - board->rounds_before_turn;
    if (finished == MOST_ROUNDS ||
        !sp_budget_spend(&world->budget, board->width * board->height / WORD_BITS)) {
        const SpObject *object = sp_world_object(world, board->restless);
        const SpHandler *handler =
            object != NULL ? object->behaviour->handlers[board->restless_event] : NULL;
        SpSource level = { world->stage->path, world->stage->level->line };

        sp_world_fail(world, handler != NULL ? handler->source : level, object,
                      "the turn does not end after %d rounds; look for objects that keep setting "
                      "each other off, or an end_turn that never returns 0",
                      (int)finished);
    }
    return !sp_world_stopped(world);
}

void sp_run_trigger_phase(SpWorld *world)
{
    world->board->phase = SP_TURN_TRIGGER;
    while (count_round(world)) {
        bool any_removed = sweep_board(world);
        serve_waiting(world);
        if (any_removed && sp_budget_spend(&world->budget, world->awake.count / 8))
            sp_remove_killed_if(world, has_been_swept_away);
        if (world->board->marked_count > 0)
            continue;

        SpObject *busy = sp_sequence_next_busy(world);
        if (busy == NULL || sp_world_stopped(world))
            return;
        sp_triggers_blame(world, busy, SP_EVENT_LASTIMAGE);
        sp_sequence_finish(world, busy);
    }
}

bool sp_triggers_are_pending(SpWorld *world)
{
    return world->board->marked_count > 0 || sp_sequence_next_busy(world) != NULL;
}
