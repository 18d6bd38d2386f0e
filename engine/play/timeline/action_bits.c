#include "play/timeline/action_bits.h"

static guint bit_of(const SpActionBits *bits, const SpGame *game, guint action)
{
    return *(guint *)g_hash_table_lookup(bits->by_name, game->actions[action].name);
}

/* Once all have been used, one that none of the game's actions has. */
static guint unused_bit(SpActionBits *bits, const SpGame *game)
{
    uint32_t taken = 0;

    if (bits->used < SP_MAX_ACTIONS)
        return bits->used++;
    for (guint i = 0; i < game->action_count; i++) {
        if (g_hash_table_contains(bits->by_name, game->actions[i].name))
            taken |= 1U << bit_of(bits, game, i);
    }
    return (guint)g_bit_nth_lsf(~taken, -1);
}

void sp_action_bits_follow(SpActionBits *bits, const SpGame *old, const SpGame *game)
{
    for (guint i = 0; i < game->action_count; i++) {
        if (g_hash_table_contains(bits->by_name, game->actions[i].name))
            continue;

        bool renamed = i < old->action_count && sp_game_find_action(game, old->actions[i].name) < 0;
        guint bit = renamed ? bit_of(bits, old, i) : unused_bit(bits, game);
        g_hash_table_insert(bits->by_name, g_strdup(game->actions[i].name),
                            g_memdup2(&bit, sizeof bit));
    }
}

SpActionBits sp_action_bits_new(const SpGame *game)
{
    SpActionBits bits = { g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free) };

    sp_action_bits_follow(&bits, game, game);
    return bits;
}

void sp_action_bits_clear(SpActionBits *bits)
{
    g_clear_pointer(&bits->by_name, g_hash_table_unref);
}

static void copy_bit(SpInput source, guint from, SpInput *target, guint to)
{
    for (int player = 0; player < SP_MAX_PLAYERS; player++)
        target->held[player] |= (source.held[player] >> from & 1) << to;
}

SpInput sp_action_bits_record(const SpActionBits *bits, const SpGame *game, SpInput input)
{
    SpInput recorded = { .pointer = input.pointer };

    for (guint i = 0; i < game->action_count; i++)
        copy_bit(input, i, &recorded, bit_of(bits, game, i));
    return recorded;
}

SpInput sp_action_bits_play(const SpActionBits *bits, const SpGame *game, SpInput recorded)
{
    SpInput input = { .pointer = recorded.pointer };

    for (guint i = 0; i < game->action_count; i++)
        copy_bit(recorded, bit_of(bits, game, i), &input, i);
    return input;
}
