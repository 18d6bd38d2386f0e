/* Making a run, and changing its state: steps and snapshots. */
#include "library/handles.h"

#include "play/level_choice.h"
#include "play/replays/keys.h"
#include "play/session_levels.h"
#include "world/world.h"

struct SetpieceSnapshot {
    GBytes *state;
    void *visit;
};

static void begin_visit(SetpieceRun *run)
{
    g_clear_pointer(&run->visit, g_atomic_rc_box_release);
    run->visit = g_atomic_rc_box_alloc(1);
}

static SpFile *choose_level(const SetpieceProject *project, const char *name, GError **error)
{
    if (name != NULL)
        return sp_choose_level(project->project, name, error);
    return project->opened_by != NULL ? project->opened_by
                                      : sp_choose_start_level(project->project, error);
}

static SpSession *start_session(const SetpieceProject *project, const char *name, uint64_t seed,
                                uint32_t flags, GError **error)
{
    SpSessionOptions options = { .seed = seed,
                                 .one_level = !(flags & SETPIECE_WHOLE_GAME),
                                 .untraced = true,
                                 .print = project->print,
                                 .data = project->print_data };

    if (flags & ~SETPIECE_WHOLE_GAME) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "Setpiece %s does not know the flags %#x",
                SP_VERSION, flags & ~SETPIECE_WHOLE_GAME);
        return NULL;
    }
    SpFile *level = choose_level(project, name, error);
    g_autoptr(SpSession) session =
        level != NULL ? sp_session_new(project->project, level, &options, error) : NULL;
    return session != NULL && sp_session_start(session, error) ? g_steal_pointer(&session) : NULL;
}

SetpieceRun *setpiece_run_new(SetpieceProject *project, const char *level, uint64_t seed,
                              uint32_t flags, SetpieceError **error)
{
    GError *fault = NULL;
    SpSession *session = start_session(project, level, seed, flags, &fault);

    if (session == NULL) {
        sp_error_hand_over(error, fault);
        return NULL;
    }
    SetpieceRun *run = g_new0(SetpieceRun, 1);
    run->project = g_rc_box_acquire(project);
    run->session = session;
    run->texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    begin_visit(run);
    return run;
}

void setpiece_run_free(SetpieceRun *run)
{
    if (run == NULL)
        return;
    sp_session_free(run->session);
    setpiece_project_free(run->project);
    g_hash_table_unref(run->texts);
    g_atomic_rc_box_release(run->visit);
    g_free(run);
}

static bool play_word(SetpieceRun *run, SpInput input, GError **error)
{
    /* The pause after a win or a loss is for a watching player, and takes no word. */
    while (sp_session_is_lingering(run->session))
        sp_session_step(run->session, input, NULL);
    if (sp_session_is_leaving(run->session))
        begin_visit(run);
    return sp_session_step(run->session, input, error);
}

static bool play_keys(SetpieceRun *run, const char *text, GError **error)
{
    g_autoptr(GArray) keys = sp_keys_parse(text, sp_session_game(run->session), NULL, error);

    if (keys == NULL)
        return false;
    /* Not sooner, for `text` may be one of them. */
    g_hash_table_remove_all(run->texts);
    for (guint i = 0; i < keys->len; i++) {
        const SpKeyRun *word = &g_array_index(keys, SpKeyRun, i);

        for (int64_t frame = 0; frame < word->frames; frame++) {
            if (sp_session_result(run->session) != SP_RESULT_PLAYING)
                return true;
            if (!play_word(run, word->input, error))
                return false;
        }
    }
    return true;
}

bool setpiece_run_step(SetpieceRun *run, const char *keys, SetpieceError **error)
{
    GError *fault = NULL;
    return play_keys(run, keys, &fault) || sp_error_hand_over(error, fault);
}

SetpieceSnapshot *setpiece_snapshot_new(SetpieceRun *run)
{
    SetpieceSnapshot *snapshot = g_new(SetpieceSnapshot, 1);

    snapshot->state = sp_world_snapshot(sp_session_world(run->session));
    snapshot->visit = g_atomic_rc_box_acquire(run->visit);
    return snapshot;
}

void setpiece_snapshot_free(SetpieceSnapshot *snapshot)
{
    if (snapshot == NULL)
        return;
    g_bytes_unref(snapshot->state);
    g_atomic_rc_box_release(snapshot->visit);
    g_free(snapshot);
}

bool setpiece_run_restore(SetpieceRun *run, const SetpieceSnapshot *snapshot, SetpieceError **error)
{
    /* A snapshot is full of pointers into the world that it was taken of. */
    if (snapshot->visit != run->visit) {
        GError *fault = NULL;

        sp_fail(&fault, SP_ERROR_INPUT, SP_NOWHERE,
                "the snapshot is of another run, or of a level that this run has left");
        return sp_error_hand_over(error, fault);
    }
    g_hash_table_remove_all(run->texts);
    sp_session_restore(run->session, snapshot->state);
    return true;
}
