/* Starting and stopping runs, and telling about them. */
#include "base/words.h"
#include "play/replays/keys.h"
#include "play/session_levels.h"
#include "playtest/layout_edit.h"
#include "playtest/run_state.h"

SpPlaytest *sp_playtest_new(SpDocument *document)
{
    SpPlaytest *playtest = g_new0(SpPlaytest, 1);

    playtest->document = sp_document_ref(document);
    sp_document_watch(document, sp_playtest_note_edit, playtest);
    return playtest;
}

void sp_playtest_watch(SpPlaytest *playtest, SpPlayFunction function, void *data)
{
    sp_watchers_add(&playtest->watchers, (SpWatcherFunction)function, data);
}

void sp_playtest_unwatch(SpPlaytest *playtest, SpPlayFunction function, void *data)
{
    sp_watchers_remove(&playtest->watchers, (SpWatcherFunction)function, data);
}

static void call_watcher(SpWatcher watcher, void *change)
{
    ((SpPlayFunction)watcher.function)(change, watcher.data);
}

void sp_playtest_announce(SpPlaytest *playtest, SpPlayChange change)
{
    if (change.kind == SP_PLAY_WORLD) {
        g_clear_pointer(&playtest->opening_picture, sp_opening_free);
        playtest->opening_picture = sp_opening_new(playtest->session);
    }
    sp_watchers_notify(&playtest->watchers, call_watcher, &change);
}

static void end_run(SpPlaytest *playtest)
{
    sp_playtest_cancel_seek(playtest);
    g_clear_handle_id(&playtest->catch_up_source, g_source_remove);
    g_clear_pointer(&playtest->controls, sp_controls_free);
    g_clear_pointer(&playtest->inherited, sp_controls_free);
    g_clear_pointer(&playtest->show, sp_board_show_free);
    g_clear_pointer(&playtest->opening_picture, sp_opening_free);
    g_clear_pointer(&playtest->timeline, sp_timeline_free);
    g_clear_pointer(&playtest->loaded_keys, g_array_unref);
    g_clear_pointer(&playtest->earlier, sp_replay_free);
    g_cancellable_cancel(playtest->loading);
    g_clear_object(&playtest->loading);
    g_clear_pointer(&playtest->level_path, g_free);
    g_clear_error(&playtest->error);
    sp_entry_clear(&playtest->entry);
    playtest->watched = (SpObjectKey){ 0 };
    playtest->has_live_values = false;
    playtest->stale = false;
    playtest->pace = SP_PACE_PAUSED;
}

void sp_playtest_free(SpPlaytest *playtest)
{
    end_run(playtest);
    sp_session_free(playtest->session);
    sp_entry_clear(&playtest->left_behind);
    sp_document_unwatch(playtest->document, sp_playtest_note_edit, playtest);
    sp_document_unref(playtest->document);
    sp_watchers_clear(&playtest->watchers);
    g_free(playtest);
}

static void print_line(const char *line, void *data)
{
    sp_playtest_announce(data, (SpPlayChange){ SP_PLAY_PRINTED, .line = line });
}

static bool save_layout(SpFile *file, const SpLevel *level, void *data, GError **error)
{
    sp_document_take_layout(((SpPlaytest *)data)->document, _("Save Layout"), file, level);
    return true;
}

static void announce_reached(int64_t position, const SpWorld *world, void *data)
{
    sp_playtest_announce(data,
                         (SpPlayChange){ SP_PLAY_REACHED, .position = position, .world = world });
}

static void announce_cut(int64_t position, void *data)
{
    sp_playtest_announce(data, (SpPlayChange){ SP_PLAY_CUT, .position = position });
}

void sp_playtest_fail(SpPlaytest *playtest, GError *error)
{
    bool repeated =
        playtest->error != NULL && g_str_equal(playtest->error->message, error->message);

    g_clear_error(&playtest->error);
    playtest->error = error;
    playtest->pace = SP_PACE_PAUSED;
    sp_playtest_cancel_seek(playtest);
    if (!repeated)
        print_line(error->message, playtest);
    sp_playtest_announce(playtest, (SpPlayChange){ SP_PLAY_STATE });
}

void sp_playtest_make_controls(SpPlaytest *playtest)
{
    sp_controls_free(playtest->controls);
    playtest->controls = playtest->inherited != NULL
                             ? g_steal_pointer(&playtest->inherited)
                             : sp_controls_new(sp_session_game(playtest->session));
    playtest->controls_stale = false;
    sp_controls_set_turns(playtest->controls, sp_playtest_takes_turns(playtest));
    sp_controls_follow_defs(playtest->controls, sp_playtest_world(playtest)->stage->catalog);
}

/* For a session that has started its level. */
static void begin_timeline(SpPlaytest *playtest)
{
    SpTimelineListener listener = { announce_reached, announce_cut, playtest };

    sp_playtest_make_controls(playtest);
    playtest->show = sp_board_show_new(playtest->session);
    playtest->timeline = sp_timeline_new(playtest->session, SP_TIMELINE_MEMORY, listener);
    if (playtest->loaded_keys != NULL)
        sp_timeline_load(playtest->timeline, playtest->loaded_keys);
    sp_playtest_announce(
        playtest, (SpPlayChange){ SP_PLAY_SOUNDS, .sounds = sp_session_sounds(playtest->session) });
    sp_playtest_announce(playtest, (SpPlayChange){ SP_PLAY_WORLD });
    sp_playtest_set_pace(playtest, playtest->pace);
}

static void tell_of_damage(SpPlaytest *playtest)
{
    const GPtrArray *damage = sp_playtest_world(playtest)->stage->damage;

    for (guint i = 0; i < damage->len; i++) {
        const SpProblem *problem = damage->pdata[i];
        g_autofree char *line =
            g_strdup_printf(_("Playing without %s, which cannot be read."), problem->path);

        print_line(line, playtest);
        sp_playtest_announce(playtest, (SpPlayChange){ SP_PLAY_LACKING, .line = line });
    }
}

void sp_playtest_open_level(SpPlaytest *playtest)
{
    SpSessionOptions options = {
        .seed = playtest->seed,
        .entry = &playtest->entry,
        .damage = SP_DAMAGE_LEFT_OUT,
        .print = print_line,
        .data = playtest,
        .debug = true,
        .save_layout = save_layout,
    };
    SpFile *level = sp_playtest_level(playtest);
    GError *error = NULL;

    if (level == NULL)
        return;
    playtest->stale = false;
    g_autoptr(SpSession) session =
        sp_session_new(sp_document_project(playtest->document), level, &options, &error);
    if (session == NULL || !sp_session_start_holding(session, playtest->held, &error)) {
        sp_playtest_fail(playtest, error);
        return;
    }
    playtest->session = g_steal_pointer(&session);
    playtest->has_played = true;
    g_clear_error(&playtest->error);
    begin_timeline(playtest);
    tell_of_damage(playtest);
}

void sp_playtest_start(SpPlaytest *playtest, SpFile *level, const SpPlayStart *start)
{
    SpPlayStart wanted = start != NULL ? *start : (SpPlayStart){ 0 };
    SpEntry entry = wanted.entry != NULL ? sp_entry_copy(wanted.entry) : (SpEntry){ 0 };
    bool by_itself = wanted.controls != NULL;

    if (!by_itself)
        sp_document_finish_input(playtest->document);
    end_run(playtest);
    g_clear_pointer(&playtest->session, sp_session_free);
    playtest->level_path = g_strdup(level->path);
    playtest->seed = wanted.seed;
    playtest->entry = entry;
    playtest->loaded_keys = wanted.keys != NULL ? g_array_copy((GArray *)wanted.keys) : NULL;
    playtest->keys_span_levels = wanted.keys_span_levels;
    playtest->held = wanted.held;
    playtest->inherited = wanted.controls;
    playtest->pace = wanted.keys != NULL ? SP_PACE_PAUSED : SP_PACE_LIVE;

    sp_playtest_announce(playtest, (SpPlayChange){ SP_PLAY_STARTED, .by_itself = by_itself });
    sp_playtest_open_level(playtest);
    g_clear_pointer(&playtest->inherited, sp_controls_free);
    if (wanted.position > 0)
        sp_playtest_seek(playtest, wanted.position);
}

void sp_playtest_stop(SpPlaytest *playtest)
{
    if (!sp_playtest_is_running(playtest))
        return;

    SpEntry present = sp_playtest_present_entry(playtest);
    sp_entry_clear(&playtest->left_behind);
    playtest->left_behind = present;
    end_run(playtest);
    g_clear_pointer(&playtest->session, sp_session_free);
    sp_playtest_announce(playtest, (SpPlayChange){ SP_PLAY_STOPPED });
}

bool sp_playtest_is_running(const SpPlaytest *playtest)
{
    return playtest->level_path != NULL;
}

bool sp_playtest_has_live_values(const SpPlaytest *playtest)
{
    return playtest->has_live_values;
}

SpEntry sp_playtest_present_entry(const SpPlaytest *playtest)
{
    return playtest->session != NULL ? sp_session_present_entry(playtest->session)
                                     : sp_entry_copy(&playtest->left_behind);
}

bool sp_playtest_has_played(const SpPlaytest *playtest)
{
    return playtest->has_played;
}

bool sp_playtest_set_key(SpPlaytest *playtest, const char *key, bool down)
{
    return playtest->controls != NULL && sp_controls_set_key(playtest->controls, key, down);
}

void sp_playtest_release_keys(SpPlaytest *playtest)
{
    if (playtest->controls != NULL)
        sp_controls_release_all(playtest->controls);
}

SpControls *sp_playtest_controls(const SpPlaytest *playtest)
{
    return playtest->controls;
}

void sp_playtest_set_watched(SpPlaytest *playtest, SpObjectKey key)
{
    if (sp_object_key_equal(playtest->watched, key))
        return;
    playtest->watched = key;
    sp_playtest_announce(playtest, (SpPlayChange){ SP_PLAY_WATCHED });
}

SpObjectKey sp_playtest_watched(const SpPlaytest *playtest)
{
    return playtest->watched;
}

SpDocument *sp_playtest_document(const SpPlaytest *playtest)
{
    return playtest->document;
}

SpFile *sp_playtest_level(const SpPlaytest *playtest)
{
    if (playtest->level_path == NULL)
        return NULL;
    return sp_project_find_path(sp_document_project(playtest->document), playtest->level_path);
}

SpSession *sp_playtest_session(const SpPlaytest *playtest)
{
    return playtest->session;
}

SpTimeline *sp_playtest_timeline(const SpPlaytest *playtest)
{
    return playtest->timeline;
}

const SpWorld *sp_playtest_world(const SpPlaytest *playtest)
{
    return playtest->session != NULL ? sp_session_world(playtest->session) : NULL;
}

const SpScene *sp_playtest_scene(const SpPlaytest *playtest)
{
    if (playtest->opening_picture != NULL && sp_playtest_frame(playtest) == 0)
        return sp_opening_scene(playtest->opening_picture);
    return playtest->session != NULL ? sp_session_scene(playtest->session) : NULL;
}

const GError *sp_playtest_error(const SpPlaytest *playtest)
{
    return playtest->error;
}

SpResult sp_playtest_result(const SpPlaytest *playtest)
{
    if (playtest->error != NULL)
        return SP_RESULT_ERROR;
    /* The level's, since the session counts as playing while another level is to come. */
    return playtest->session != NULL ? sp_playtest_world(playtest)->result : SP_RESULT_PLAYING;
}

int64_t sp_playtest_frame(const SpPlaytest *playtest)
{
    return playtest->timeline != NULL ? sp_timeline_position(playtest->timeline) : 0;
}

char *sp_playtest_hash(const SpPlaytest *playtest)
{
    return playtest->session != NULL ? sp_session_hash(playtest->session) : g_strdup("");
}

char *sp_playtest_keys(const SpPlaytest *playtest)
{
    if (playtest->timeline == NULL)
        return g_strdup("");

    g_autoptr(GArray) runs = sp_timeline_keys(playtest->timeline, sp_playtest_frame(playtest));
    return sp_keys_format(runs, sp_session_game(playtest->session));
}
