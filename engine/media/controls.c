#include "media/controls.h"

#include "model/defs/events.h"
#include "model/input_mask.h"

#include <string.h>

/* One key, or one button of one player's pad. */
typedef struct {
    SpInput actions;
    SpTurnKey turn_key; /* what it does in a turn level */
    bool down;
} Switch;

struct SpControls {
    GHashTable *keys; /* name to Switch, as is each of `buttons` */
    GHashTable *buttons[SP_MAX_PLAYERS];
    SpInput tapped; /* pressed since the last frame */
    SpInput held_back;
    SpPointerInput pointer;
    SpBox picture;
    Switch *spare_jump; /* Z, where it is jump's only by default; else NULL */
    bool takes_turns;
    SpTurnKeys turn_keys;
};

static GHashTable *new_switches(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static Switch *switch_named(GHashTable *switches, const char *name)
{
    if (!g_hash_table_contains(switches, name))
        g_hash_table_insert(switches, g_strdup(name), g_new0(Switch, 1));
    return g_hash_table_lookup(switches, name);
}

static void bind_names(GHashTable *switches, const char *names, int player, guint action)
{
    const char *name = NULL;
    size_t length = 0;

    while (names != NULL && sp_names_next(&names, &name, &length)) {
        g_autofree char *lower = g_ascii_strdown(name, (gssize)length);
        Switch *bound = switch_named(switches, lower);
        bound->actions.held[player] |= 1U << action;
        bound->turn_key.input = bound->actions;
    }
}

/* Unless the game has a use for it. */
static void offer(GHashTable *switches, const char *name, SpTurnKeyKind kind)
{
    if (!g_hash_table_contains(switches, name))
        switch_named(switches, name)->turn_key.kind = kind;
}

static void offer_undo_and_restart(SpControls *controls, const SpGame *game)
{
    const SpElement *jump = sp_element_find(game->root, "action", "name", "jump");
    Switch *z = g_hash_table_lookup(controls->keys, "z");
    SpInput only_jump = { { 1U << SP_ACTION_JUMP } };

    /* Z is jump's spare key in every game that does not say otherwise, which is no use of it. */
    if (z != NULL && (jump == NULL || sp_element_get(jump, "keys") == NULL) &&
        memcmp(&z->actions, &only_jump, sizeof only_jump) == 0) {
        z->turn_key.kind = SP_TURN_KEY_UNDO;
        controls->spare_jump = z;
    }
    offer(controls->keys, "z", SP_TURN_KEY_UNDO);
    offer(controls->keys, "u", SP_TURN_KEY_UNDO);
    offer(controls->keys, "backspace", SP_TURN_KEY_UNDO);
    offer(controls->keys, "r", SP_TURN_KEY_RESTART);
    for (int player = 0; player < SP_MAX_PLAYERS; player++) {
        offer(controls->buttons[player], "b", SP_TURN_KEY_UNDO);
        offer(controls->buttons[player], "y", SP_TURN_KEY_RESTART);
    }
}

SpControls *sp_controls_new(const SpGame *game)
{
    SpControls *controls = g_new0(SpControls, 1);

    controls->keys = new_switches();
    controls->picture = (SpBox){ 0, 0, (double)game->screen_width, (double)game->screen_height };
    for (int player = 0; player < SP_MAX_PLAYERS; player++) {
        controls->buttons[player] = new_switches();
        for (guint action = 0; action < game->action_count; action++) {
            bind_names(controls->keys, game->actions[action].keys[player], player, action);
            bind_names(controls->buttons[player], game->actions[action].buttons, player, action);
        }
    }
    offer_undo_and_restart(controls, game);
    return controls;
}

void sp_controls_free(SpControls *controls)
{
    if (controls == NULL)
        return;
    for (int player = 0; player < SP_MAX_PLAYERS; player++)
        g_hash_table_unref(controls->buttons[player]);
    sp_turn_keys_clear(&controls->turn_keys);
    g_hash_table_unref(controls->keys);
    g_free(controls);
}

static void add_input(SpInput *sum, SpInput more)
{
    for (int player = 0; player < SP_MAX_PLAYERS; player++)
        sum->held[player] |= more.held[player];
}

static bool set_switch(SpControls *controls, Switch *bound, bool down)
{
    if (bound == NULL)
        return false;
    if (controls->takes_turns && down != bound->down)
        sp_turn_keys_set(&controls->turn_keys, &bound->turn_key, down);
    else if (down && !bound->down)
        add_input(&controls->tapped, bound->actions);
    bound->down = down;
    return controls->takes_turns || memcmp(&bound->actions, &(SpInput){ 0 }, sizeof(SpInput)) != 0;
}

bool sp_controls_set_key(SpControls *controls, const char *key, bool down)
{
    return set_switch(controls, g_hash_table_lookup(controls->keys, key), down);
}

bool sp_controls_set_button(SpControls *controls, int player, const char *button, bool down)
{
    g_assert(player >= 0 && player < SP_MAX_PLAYERS);
    return set_switch(controls, g_hash_table_lookup(controls->buttons[player], button), down);
}

void sp_controls_set_pointer(SpControls *controls, const SpPoint *position)
{
    uint16_t down = controls->pointer.down;

    if (position != NULL && sp_box_contains(controls->picture, *position))
        controls->pointer = (SpPointerInput){ (int16_t)position->x, (int16_t)position->y, 1, down };
    else
        controls->pointer = (SpPointerInput){ .down = down };
}

void sp_controls_set_pointer_button(SpControls *controls, bool down)
{
    controls->tapped.pointer.down |= down && !controls->pointer.down && !controls->takes_turns;
    controls->pointer.down = down;
}

void sp_controls_hold_back(SpControls *controls, SpInput keys)
{
    add_input(&controls->held_back, keys);
    controls->held_back.pointer.down |= keys.pointer.down;
}

static void visit_switches(SpControls *controls, GHFunc visit, gpointer data)
{
    g_hash_table_foreach(controls->keys, visit, data);
    for (int player = 0; player < SP_MAX_PLAYERS; player++)
        g_hash_table_foreach(controls->buttons[player], visit, data);
}

static void release(gpointer name, gpointer value, gpointer unused)
{
    ((Switch *)value)->down = false;
}

void sp_controls_release_all(SpControls *controls)
{
    visit_switches(controls, release, NULL);
    sp_turn_keys_clear(&controls->turn_keys);
    controls->tapped = (SpInput){ 0 };
    controls->pointer.down = 0;
}

static void add_if_down(gpointer name, gpointer value, gpointer input)
{
    const Switch *bound = value;

    if (bound->down)
        add_input(input, bound->actions);
}

SpInput sp_controls_take(SpControls *controls)
{
    SpInput input = controls->tapped;

    input.pointer = controls->pointer;
    input.pointer.down |= controls->tapped.pointer.down;
    controls->tapped = (SpInput){ 0 };
    visit_switches(controls, add_if_down, &input);
    sp_input_leave_out(&input, &controls->held_back);
    return input;
}

void sp_controls_set_turns(SpControls *controls, bool takes_turns)
{
    if (!takes_turns)
        sp_turn_keys_clear(&controls->turn_keys);
    controls->takes_turns = takes_turns;
}

static bool asks_for_jump_in_turns(const SpHandler *handler)
{
    if (strstr(handler->code, "\"jump\"") == NULL && strstr(handler->code, "'jump'") == NULL)
        return false;
    for (SpEvent event = SP_FIRST_TURN_EVENT; event < SP_EVENT_COUNT; event++) {
        if (g_str_equal(handler->event, sp_event_info(event)->name))
            return true;
    }
    return false;
}

void sp_controls_follow_defs(SpControls *controls, const SpCatalog *catalog)
{
    const GPtrArray *types = sp_catalog_types(catalog);
    bool jumps = false;

    for (guint i = 0; i < types->len; i++) {
        const GPtrArray *handlers = ((const SpType *)types->pdata[i])->handlers;
        for (guint j = 0; j < handlers->len; j++)
            jumps = jumps || asks_for_jump_in_turns(handlers->pdata[j]);
    }
    if (controls->spare_jump != NULL)
        controls->spare_jump->turn_key.kind = jumps ? SP_TURN_KEY_PLAY : SP_TURN_KEY_UNDO;
}

SpTurnKeys *sp_controls_turn_keys(SpControls *controls)
{
    return &controls->turn_keys;
}
