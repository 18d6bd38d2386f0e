#include "solver/search.h"

#include "base/words.h"
#include "sandbox/sandbox.h"
#include "turns/turn.h"
#include "world/saves/slots.h"
#include "world/world.h"

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 4)

/* How a state was first reached. The start is node 0. */
typedef struct {
    guint32 parent, action;
} Node;

typedef struct {
    SpSpace *space;
    const SpSolveOptions *options;
    SpSolution *solution;
    gint64 started, next_report;
    bool replays;

    SpSeen seen;
    GArray *nodes;
    GByteArray *layer, *next_layer; /* the states at this depth and the next, unless it replays */
    size_t layer_memory;            /* the most that either has held */

    bool over;
    SpPassEnd end;
} Search;

static void give_up_pass(Search *search, SpPassEnd end)
{
    search->over = true;
    search->end = end;
}

static void finish(Search *search, SpSolveEnd end)
{
    search->solution->end = end;
    give_up_pass(search, SP_PASS_ENDED);
}

static SpInput input_of(guint action)
{
    return (SpInput){ .held = { 1U << action } };
}

/* The actions that lead to `last`, latest first. */
static GArray *trace_back(const Search *search, Node last)
{
    GArray *actions = g_array_new(FALSE, FALSE, sizeof last.action);

    for (;; last = g_array_index(search->nodes, Node, last.parent)) {
        g_array_append_val(actions, last.action);
        if (last.parent == 0)
            return actions;
    }
}

static SpReplay *replay_of(const Search *search, Node last)
{
    SpReplay *replay =
        sp_replay_new(search->space->world->stage->name, search->options->seed, NULL);
    g_autoptr(GArray) actions = trace_back(search, last);

    for (guint i = actions->len; i > 0; i--)
        sp_keys_append(replay->keys, input_of(g_array_index(actions, guint32, i - 1)));
    replay->outcome = (SpOutcome){ SP_RESULT_WON, actions->len, true };
    return replay;
}

static void measure(Search *search, gint64 now)
{
    SpSolveProgress *effort = &search->solution->effort;

    search->layer_memory = MAX(search->layer_memory, search->next_layer->len);
    effort->states = search->seen.count;
    effort->seconds = (double)(now - search->started) / G_USEC_PER_SEC;
    effort->memory = sp_space_memory(search->space) + sp_seen_memory(&search->seen) +
                     search->nodes->len * sizeof(Node) + 2 * search->layer_memory;
}

static bool may_go_on(Search *search)
{
    const SpSolveOptions *options = search->options;
    const SpSolveProgress *effort = &search->solution->effort;
    gint64 now = g_get_monotonic_time();

    if (search->over)
        return false;
    measure(search, now);
    if (options->progress != NULL && now >= search->next_report) {
        search->next_report = now + PROGRESS_INTERVAL;
        options->progress(effort, options->data);
    }
    if (g_cancellable_is_cancelled(options->cancellable))
        finish(search, SP_SOLVE_CANCELLED);
    else if (effort->memory > options->memory)
        finish(search, SP_SOLVE_OUT_OF_MEMORY);
    else if (options->seconds > 0 && effort->seconds > options->seconds)
        finish(search, SP_SOLVE_OUT_OF_TIME);
    return !search->over;
}

static void play(SpWorld *world, guint action)
{
    sp_world_begin_work(world);
    sp_turns_step(world, input_of(action));
}

static void note_dead_end(Search *search, Node node)
{
    SpWorld *world = search->space->world;
    SpSolution *solution = search->solution;

    solution->exit_count += world->result == SP_RESULT_LEFT;
    if (sp_world_stopped(world) && solution->error_count++ == 0) {
        g_autoptr(SpReplay) replay = replay_of(search, node);
        sp_world_end_work(world, &solution->first_error);
        solution->first_error_keys = sp_keys_format(replay->keys, world->stage->game);
    }
    search->space->is_spoiled = true;
}

/* In whichever order the search met the two: another line of keys may put the change first. */
static bool slots_matter(const SpSpace *space)
{
    unsigned both = SP_USE_SLOT_READ | SP_USE_SLOT_CHANGE;
    return (space->uses.flags & both) == both;
}

/* Returns whether the world is still fit to have states written back into it. */
static bool check_kept(Search *search)
{
    SpSpace *space = search->space;
    SpKeptVerdict verdict = sp_kept_watch_check(space->kept, space->world);

    if (verdict == SP_KEPT_CHANGED)
        search->solution->doubt = _("scripts keep Lua state between turns");
    else if ((space->uses.flags & SP_USE_RESET_STATE) != 0)
        search->solution->doubt = _("objects are reset to states that a search does not hold");
    else if (slots_matter(space))
        search->solution->doubt = _("scripts read save slots that they have changed");
    if (search->solution->doubt != NULL)
        give_up_pass(search, SP_PASS_NEEDS_REPLAY);
    return verdict == SP_KEPT_UNTOUCHED;
}

static void add_state(Search *search, Node node)
{
    SpStateKey key;
    const SpState *state = sp_space_capture(search->space, &key);

    if (search->replays)
        key.low += sp_kept_hash(search->space->world);
    if (search->replays && slots_matter(search->space))
        key.low += sp_slots_hash(search->space->world);
    if (!sp_seen_add(&search->seen, key))
        return;
    g_array_append_val(search->nodes, node);
    if (!search->replays)
        g_byte_array_append(search->next_layer, (const guint8 *)state, (guint)sp_state_size(state));
}

/* What tells whether a turn did anything but leave the level. */
typedef struct {
    uint64_t changes;
    int64_t rounds, frame;
} Before;

/* Nobody takes a key that opens the game's menu for a way to win, so it is no dead end to report.
 * It leaves from every state, and letting the world go on spares restoring the whole of it each
 * time. Returns whether it was such a key. */
static bool take_back_menu_key(SpWorld *world, guint action, Before before)
{
    bool only_called_go = world->board->changes == before.changes + 1 &&
                          world->board->rounds == before.rounds &&
                          world->progress->replacement.bytes == NULL;

    if (action != SP_ACTION_START || world->result != SP_RESULT_LEFT || !only_called_go)
        return false;
    sp_world_release_text(world, world->next_level);
    sp_world_release_text(world, world->next_entrance);
    world->next_level = world->next_entrance = "";
    world->result = SP_RESULT_PLAYING;
    return true;
}

/* Returns whether the world may have changed. */
static bool try_key(Search *search, Node node)
{
    SpSpace *space = search->space;
    SpWorld *world = space->world;
    Before before = { world->board->changes, world->board->rounds, world->frame };
    bool changed = true;

    play(world, node.action);
    bool opened_menu = take_back_menu_key(world, node.action, before);
    if (!search->replays && space->uses.scripts->len > 0) {
        give_up_pass(search, SP_PASS_LOADS_SCRIPT);
    } else if (world->result != SP_RESULT_PLAYING || sp_world_stopped(world)) {
        note_dead_end(search, node);
    } else {
        bool fit = search->replays || check_kept(search);
        changed = search->replays || !fit || world->frame != before.frame;
        if (changed && !opened_menu && !search->over)
            add_state(search, node);
        space->is_spoiled = !fit;
    }

    if (search->over)
        return true;
    if (space->uses.grew) {
        give_up_pass(search, SP_PASS_USES_GREW);
    } else if (world->result == SP_RESULT_WON) {
        search->solution->replay = replay_of(search, node);
        finish(search, SP_SOLVE_FOUND);
    }
    return changed;
}

static GBytes *snapshot_node(Search *search, guint32 node)
{
    SpWorld *world = search->space->world;
    g_autoptr(GArray) actions =
        node != 0 ? trace_back(search, g_array_index(search->nodes, Node, node)) : NULL;

    sp_world_restore(world, search->space->start);
    for (guint i = actions != NULL ? actions->len : 0; i > 0 && may_go_on(search); i--)
        play(world, g_array_index(actions, guint32, i - 1));
    return sp_world_snapshot(world);
}

/* `state` is NULL if the search replays. */
static void expand(Search *search, guint32 node, const SpState *state)
{
    SpWorld *world = search->space->world;
    g_autoptr(GBytes) snapshot = state == NULL ? snapshot_node(search, node) : NULL;
    bool elsewhere = state != NULL;

    for (guint action = 0; action < world->stage->game->action_count && may_go_on(search);
         action++) {
        if (elsewhere && state != NULL)
            sp_space_write_back(search->space, state);
        else if (elsewhere)
            sp_world_restore(world, snapshot);
        elsewhere = try_key(search, (Node){ node, action });
    }
}

/* Expands the nodes from `first` on, and returns where their children start. */
static guint32 expand_layer(Search *search, guint32 first)
{
    GByteArray *layer = search->next_layer;
    guint32 end = search->nodes->len;
    size_t offset = 0;

    search->next_layer = g_byte_array_set_size(search->layer, 0);
    search->layer = layer;
    search->solution->effort.depth++;
    for (guint32 node = first; node < end && !search->over; node++) {
        const SpState *state = search->replays ? NULL : (const SpState *)(layer->data + offset);

        expand(search, node, state);
        offset += state != NULL ? sp_state_size(state) : 0;
    }
    return end;
}

static void begin(Search *search)
{
    SpSpace *space = search->space;
    SpSolution *solution = search->solution;

    g_clear_error(&solution->first_error);
    g_clear_pointer(&solution->first_error_keys, g_free);
    *solution = (SpSolution){ .end = SP_SOLVE_EXHAUSTED, .doubt = solution->doubt };

    sp_space_go_to_start(space);
    sp_space_mark_start(space);
    space->uses.grew = false;
    add_state(search, (Node){ 0 });
    if (space->world->result == SP_RESULT_WON) {
        solution->replay = sp_replay_new(space->world->stage->name, search->options->seed, NULL);
        solution->replay->outcome.result = SP_RESULT_WON;
        finish(search, SP_SOLVE_FOUND);
    } else if (space->world->result != SP_RESULT_PLAYING) {
        finish(search, SP_SOLVE_EXHAUSTED);
    }
}

SpPassEnd sp_search(SpSpace *space, const SpSolveOptions *options, gint64 started,
                    SpSolution *solution)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GByteArray) one_layer = g_byte_array_new();
    g_autoptr(GByteArray) other_layer = g_byte_array_new();
    Search search = {
        space,          options,   solution,   started, .replays = solution->doubt != NULL,
        .nodes = nodes, one_layer, other_layer
    };
    void *locale = sp_sandbox_enter_locale();

    begin(&search);
    for (guint32 first = 0; first < nodes->len && !search.over;)
        first = expand_layer(&search, first);
    sp_sandbox_leave_locale(locale);
    measure(&search, g_get_monotonic_time());
    sp_seen_clear(&search.seen);
    return search.end;
}
