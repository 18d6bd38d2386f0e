#include "turns/turn.h"

#include "turns/draw_threads.h"
#include "turns/placing.h"
#include "turns/prefetch.h"
#include "turns/sequences.h"
#include "turns/triggers.h"
#include "world/objects/lifecycle.h"
#include "world/view/output.h"
#include "world/world.h"

/* Goes through those on a roster, newest first. One that is made meanwhile is missed. */
typedef struct {
    SpWorld *world;
    SpRoster roster;
    const SpObjectList *list; /* NULL once a handler has made it stale */
    guint index;
    SpObject *last;
} Round;

static Round begin_round(SpWorld *world, SpRoster roster)
{
    return (Round){ world, roster, sp_board_roster(world, roster) };
}

G_ALWAYS_INLINE static inline void prefetch_ahead(const Round *round)
{
    if (round->index + SP_PREFETCH_AHEAD >= round->list->count)
        return;
    const SpObject *later = sp_list_at(round->list, round->index + SP_PREFETCH_AHEAD);
    sp_prefetch_receiver(later);
    if (round->roster == SP_ROSTER_BEGIN_TURN) {
        sp_prefetch_mover(later);
        sp_prefetch_floors(round->world->board, sp_list_at(round->list, round->index + 1));
    }
}

static SpObject *next_in_round(Round *round)
{
    if (sp_world_stopped(round->world))
        return NULL;
    if (round->world->board->rosters_stale)
        round->list = NULL;
    if (round->list != NULL) {
        prefetch_ahead(round);
        bool any_left = round->index < round->list->count;
        return round->last = any_left ? sp_list_at(round->list, round->index++) : NULL;
    }

    do {
        round->last = round->last->older;
        round->world->budget.work_left--;
    } while (round->last != NULL && !sp_roster_takes(round->roster, round->last));
    return round->last;
}

static void send_to_roster(SpWorld *world, SpRoster roster, SpEvent event, SpMessage message)
{
    Round round = begin_round(world, roster);

    for (SpObject *object = next_in_round(&round); object != NULL; object = next_in_round(&round))
        sp_send(world, object, event, message);
}

/* `ignored_at` is set to the handler that first ignores the key. */
static void give_key(SpWorld *world, SpObject *object, SpMessage message, SpSource *ignored_at)
{
    const SpHandler *handler = object->behaviour->handlers[SP_EVENT_KEY];

    sp_send(world, object, SP_EVENT_KEY, message);
    if (world->board->key_ignored && ignored_at->path == NULL)
        *ignored_at = handler->source;
}

/* Each gets what the one before returned. Returns where the key was ignored, if it was. */
static SpSource send_key(SpWorld *world, SpObject *quizzed)
{
    SpSource ignored_at = SP_NOWHERE;
    SpMessage message = { .arguments[0].text =
                              world->stage->game->actions[world->board->key].name };

    if (quizzed != NULL) {
        give_key(world, quizzed, message, &ignored_at);
        return ignored_at;
    }
    Round round = begin_round(world, SP_ROSTER_KEY);
    for (SpObject *object = next_in_round(&round); object != NULL; object = next_in_round(&round)) {
        SpArgument result = { 0 };
        message.result = &result;
        give_key(world, object, message, &ignored_at);
        sp_argument_release(world, &message.arguments[1]);
        message.arguments[1] = result;
    }
    sp_argument_release(world, &message.arguments[1]);
    return ignored_at;
}

static SpObject *oldest_player(SpWorld *world)
{
    const SpObjectList *players = sp_board_roster(world, SP_ROSTER_PLAYERS);
    return players->count > 0 ? sp_list_at(players, players->count - 1) : NULL;
}

static void run_begin_phase(SpWorld *world, SpObject *player)
{
    SpSpot spot = player != NULL ? sp_object_spot(player) : (SpSpot){ 0 };

    world->board->phase = SP_TURN_BEGIN;
    send_to_roster(world, SP_ROSTER_BEGIN_TURN, SP_EVENT_BEGIN_TURN,
                   sp_message_at(player, spot, 0));
}

/* Returns whether any object asks for another. */
static bool run_end_phase(SpWorld *world, int earlier_phases)
{
    Round round = begin_round(world, SP_ROSTER_END_TURN);
    int64_t results = 0;

    world->board->phase = SP_TURN_END;
    for (SpObject *object = next_in_round(&round); object != NULL; object = next_in_round(&round)) {
        SpMessage message = {
            .arguments = { { .number = earlier_phases }, [2] = { .number = (double)results } }
        };
        guint marked = world->board->marked_count;
        int64_t result = sp_send(world, object, SP_EVENT_END_TURN, message);

        if (result != 0 || world->board->marked_count > marked)
            sp_triggers_blame(world, object, SP_EVENT_END_TURN);
        results |= result;
    }
    return results != 0;
}

static void run_cleanup_phase(SpWorld *world)
{
    SpBoard *board = world->board;

    board->phase = SP_TURN_CLEANUP;
    send_to_roster(world, SP_ROSTER_CLEANUP, SP_EVENT_CLEANUP, (SpMessage){ 0 });
    sp_remove_killed(world);
    for (guint i = 0; i < board->to_tidy.count; i++) {
        SpObject *object = sp_world_object(world, sp_vector_at(&board->to_tidy, SpHandle, i));
        if (object == NULL)
            continue;
        object->properties.distance = 0;
        object->properties.done = false;
        object->properties.key_cleared = false;
        object->piece.untidy = false;
    }
    board->to_tidy.count = 0;
}

static void run_later_phases(SpWorld *world)
{
    int end_phases = 0;

    do {
        sp_run_trigger_phase(world);
    } while ((run_end_phase(world, end_phases++) || sp_triggers_are_pending(world)) &&
             !sp_world_stopped(world));

    world->board->phase = SP_TURN_ANIMATION;
    sp_run_animation_phases(world);
    run_cleanup_phase(world);
}

/* What an ignored key must leave as it was. */
typedef struct {
    uint64_t changes, random;
    const char *popup;
    SpHandle quiz;
} Before;

/* A popup that it opened is an effect; a quiz that it did not answer stays. */
static bool take_back_turn(SpWorld *world, Before before, SpSource ignored_at)
{
    SpBoard *board = world->board;

    if (board->changes != before.changes || world->random.state != before.random) {
        sp_world_fail(
            world, ignored_at, NULL,
            "game.ignore_key() was called, but something was changed as well; test first, "
            "and ignore the key before anything is moved or set");
    }
    board->turn--;
    if (board->popup != NULL)
        return true;
    board->popup = before.popup != NULL ? sp_world_copy_text(world, before.popup) : NULL;
    board->quiz = before.quiz;
    return false;
}

/* Returns whether the key had any effect. */
static bool play_key(SpWorld *world, int action)
{
    SpBoard *board = world->board;
    Before before = { board->changes, world->random.state, g_steal_pointer(&board->popup),
                      board->quiz };
    SpObject *quizzed = sp_world_object(world, before.quiz);
    bool effective = true;

    board->quiz = SP_NO_HANDLE;
    if (quizzed != NULL && quizzed->properties.killed)
        quizzed = NULL;
    if (before.popup == NULL || quizzed != NULL) {
        SpObject *player = oldest_player(world);

        board->turn++;
        board->key = action;
        board->key_ignored = false;
        board->rounds_before_turn = board->rounds;
        board->phase = SP_TURN_INPUT;
        SpSource ignored_at = send_key(world, quizzed);
        if (board->key_ignored && !sp_world_stopped(world)) {
            effective = take_back_turn(world, before, ignored_at);
        } else {
            if (quizzed == NULL || !quizzed->properties.compatible)
                run_begin_phase(world, player);
            run_later_phases(world);
        }
    }
    if (before.popup != NULL)
        sp_world_release_text(world, before.popup);
    return effective;
}

/* A win or a loss has stopped everything where it stood, and the world can now be used again. */
static void come_to_rest(SpWorld *world)
{
    world->board->phase = SP_TURN_AT_REST;
    world->board->key = -1;
    if (world->budget.stop == SP_STOP_ENDED) {
        world->budget.stop = SP_STOP_NONE;
        sp_remove_killed(world);
    }
}

void sp_turns_start(SpWorld *world)
{
    sp_world_send_inits(world);
    sp_run_trigger_phase(world);
    come_to_rest(world);
    sp_turns_run_draw_threads(world);
}

void sp_turns_step(SpWorld *world, SpInput input)
{
    uint32_t keys = 0;
    bool effective = false;

    for (int player = 0; player < SP_MAX_PLAYERS; player++)
        keys |= input.held[player];
    sp_output_clear_sounds(world);
    world->previous_input = (SpInput){ 0 };
    world->input = input;
    world->frame++;
    for (int action = 0; keys != 0 && !sp_world_stopped(world); action++, keys >>= 1) {
        if ((keys & 1) != 0 && (guint)action < world->stage->game->action_count)
            effective |= play_key(world, action);
    }
    if (!effective && !sp_world_stopped(world))
        world->frame--;
    come_to_rest(world);
    if (effective)
        sp_turns_run_draw_threads(world);
}

void sp_turns_refresh(SpWorld *world)
{
    come_to_rest(world);
    sp_remove_killed(world);
    sp_turns_run_draw_threads(world);
}
