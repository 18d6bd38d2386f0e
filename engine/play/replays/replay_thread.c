/* Playing a replay in a worker thread, which shares nothing with the caller but stages. */
#include "play/replays/replay_player.h"

typedef struct {
    SpReplay *replay;
    SpReplayPlayer *player;
    SpPlayedFunction played;
    void *data;
} Job;

static void play_visit(Job *job, GCancellable *cancellable);

static void work(GTask *task, void *unused, void *data, GCancellable *cancellable)
{
    sp_replay_player_play_visit(data, cancellable);
    g_task_return_boolean(task, true);
}

/* A task gives no result once it is cancelled, even if its thread had finished. */
static void finish_visit(GObject *unused, GAsyncResult *result, void *data)
{
    Job *job = data;
    bool is_wanted = g_task_propagate_boolean(G_TASK(result), NULL);

    if (is_wanted && sp_replay_player_move_on(job->player)) {
        play_visit(job, g_task_get_cancellable(G_TASK(result)));
        return;
    }
    if (is_wanted)
        job->played(job->replay, sp_replay_player_finish(job->player), job->data);
    sp_replay_player_free(job->player);
    sp_replay_free(job->replay);
    g_free(job);
}

static void play_visit(Job *job, GCancellable *cancellable)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, finish_visit, job);

    g_task_set_task_data(task, job->player, NULL);
    g_task_run_in_thread(task, work);
}

void sp_replay_play_in_background(SpReplay *replay, SpProject *project, GCancellable *cancellable,
                                  SpPlayedFunction played, void *data)
{
    Job job = { replay, sp_replay_player_new(replay, project), played, data };

    play_visit(g_memdup2(&job, sizeof job), cancellable);
}
