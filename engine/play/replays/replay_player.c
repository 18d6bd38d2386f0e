#include "play/replays/replay_player.h"

#include "play/session_levels.h"

struct SpReplayPlayer {
    const SpReplay *replay;
    SpReplay *take;
    SpSession *session; /* NULL if the first level cannot be played */
    guint key_run;
    int64_t frames_into_key_run;
};

static SpSessionOptions options_for(const SpReplay *replay)
{
    return (SpSessionOptions){ .seed = replay->seed,
                               .entry = &replay->entry,
                               .one_level = !sp_replay_spans_levels(replay) };
}

static SpReplayPlayer *new_player(const SpReplay *replay)
{
    SpReplayPlayer *player = g_new0(SpReplayPlayer, 1);

    player->replay = replay;
    player->take = sp_replay_new_take(replay);
    return player;
}

SpReplayPlayer *sp_replay_player_new(const SpReplay *replay, SpProject *project)
{
    SpReplayPlayer *player = new_player(replay);
    SpSessionOptions options = options_for(replay);

    player->session = sp_session_new(project, sp_project_find_level(project, replay->level),
                                     &options, &player->take->failure);
    return player;
}

void sp_replay_player_free(SpReplayPlayer *player)
{
    sp_session_free(player->session);
    sp_replay_free(player->take);
    g_free(player);
}

static bool has_keys(const SpReplayPlayer *player)
{
    return player->key_run < player->replay->keys->len;
}

static SpInput take_key(SpReplayPlayer *player)
{
    const SpKeyRun *run = &g_array_index(player->replay->keys, SpKeyRun, player->key_run);

    if (++player->frames_into_key_run == run->frames) {
        player->key_run++;
        player->frames_into_key_run = 0;
    }
    return run->input;
}

static void start_visit(SpReplayPlayer *player)
{
    SpReplay *take = player->take;

    if (take->outcome.result == SP_RESULT_PLAYING) {
        sp_session_start(player->session, &take->failure);
        sp_replay_record_start(take, player->session);
        return;
    }
    SpInput held = take_key(player);
    sp_session_start_holding(player->session, held, &take->failure);
    sp_replay_record_step(take, player->session, held);
    take->last_visit_frame = take->outcome.frame;
    sp_entry_clear(&take->last_entry);
    take->last_entry = sp_entry_copy(sp_session_entry(player->session));
}

void sp_replay_player_play_visit(SpReplayPlayer *player, GCancellable *cancellable)
{
    SpReplay *take = player->take;

    if (player->session == NULL)
        return;
    start_visit(player);
    while (has_keys(player) && take->outcome.result == SP_RESULT_PLAYING &&
           !g_cancellable_is_cancelled(cancellable)) {
        SpInput input = take_key(player);
        sp_session_step(player->session, input, &take->failure);
        sp_replay_record_step(take, player->session, input);
    }
}

bool sp_replay_player_move_on(SpReplayPlayer *player)
{
    if (player->session == NULL || !has_keys(player) || !sp_session_is_leaving(player->session))
        return false;
    if (sp_session_enter_next_level(player->session, &player->take->failure))
        return true;
    sp_replay_record_step(player->take, player->session, take_key(player));
    return false;
}

SpReplay *sp_replay_player_finish(SpReplayPlayer *player)
{
    if (player->session == NULL)
        player->take->outcome.result = SP_RESULT_ERROR;
    return g_steal_pointer(&player->take);
}

SpReplay *sp_replay_play(const SpReplay *replay, const SpStage *stage, GCancellable *cancellable)
{
    g_autoptr(SpReplayPlayer) player = new_player(replay);
    SpSessionOptions options = options_for(replay);

    player->session = sp_session_new_on_stage(stage, &options, &player->take->failure);
    sp_replay_player_play_visit(player, cancellable);
    return sp_replay_player_finish(player);
}

SpReplay *sp_replay_play_in_project(const SpReplay *replay, SpProject *project)
{
    g_autoptr(SpReplayPlayer) player = sp_replay_player_new(replay, project);

    do
        sp_replay_player_play_visit(player, NULL);
    while (sp_replay_player_move_on(player));
    return sp_replay_player_finish(player);
}
