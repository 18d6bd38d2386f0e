#include "find/replay_monitor.h"

#include "play/replays/replay_file.h"
#include "script/script.h"

#define QUIET_MILLISECONDS 400

struct SpReplayMonitor {
    SpDocument *document;
    GHashTable *fresh;    /* the SpFile of each replay that is played or playing as things stand */
    GHashTable *verdicts; /* from the SpFile of each one that failed to its SpProblems */
    const SpFile *playing;
    GCancellable *cancellable; /* of that one */
    guint source;
    void (*changed)(void *data);
    void *data;
};

static void play_next(void *data);

static void set_verdict(SpReplayMonitor *monitor, const SpFile *file, SpProblems *problems)
{
    if (problems != NULL)
        g_hash_table_insert(monitor->verdicts, (void *)file, g_ptr_array_ref(problems));
    if (problems != NULL || g_hash_table_remove(monitor->verdicts, file))
        monitor->changed(monitor->data);
}

static void stop_playing(SpReplayMonitor *monitor)
{
    g_cancellable_cancel(monitor->cancellable);
    g_clear_object(&monitor->cancellable);
    monitor->playing = NULL;
}

/* A Def or a script that is reported as broken may be all that is wrong with a replay. */
static bool sees_broken_file(const SpReplayMonitor *monitor, const char *level)
{
    const GPtrArray *files = sp_project_files(sp_document_project(monitor->document));
    g_autoptr(GPtrArray) problems = sp_problems_new();

    for (guint i = 0; i < files->len && problems->len == 0; i++) {
        const SpFile *file = files->pdata[i];
        if (file->text != NULL)
            sp_script_check_syntax(file->text, (SpSource){ file->path, 1 }, problems);
        else if ((file->kind == SP_FILE_DEF || file->kind == SP_FILE_SCRIPT) &&
                 file->error != NULL && sp_file_is_seen_from(file, level))
            return true;
    }
    return problems->len > 0;
}

static void on_played(const SpReplay *replay, SpReplay *played, void *data)
{
    SpReplayMonitor *monitor = data;
    const SpFile *file = monitor->playing;
    g_autoptr(SpReplay) take = played;
    g_autoptr(GPtrArray) problems = sp_problems_new();

    stop_playing(monitor);
    if (monitor->source == 0)
        monitor->source = g_idle_add_once(play_next, monitor);
    bool is_excused =
        sp_replay_judge(replay, take, problems) || sees_broken_file(monitor, replay->level);
    set_verdict(monitor, file, is_excused ? NULL : problems);
}

static void play(SpReplayMonitor *monitor, SpProject *project, const SpFile *file)
{
    g_autoptr(SpReplay) replay = sp_replay_read(project, file, NULL);
    g_autoptr(SpStage) stage =
        replay != NULL
            ? sp_stage_of_level(project, sp_project_find_level(project, replay->level), NULL)
            : NULL;

    if (stage == NULL) {
        monitor->source = g_idle_add_once(play_next, monitor);
        set_verdict(monitor, file, NULL);
        return;
    }
    monitor->playing = file;
    monitor->cancellable = g_cancellable_new();
    sp_replay_play_in_background(g_steal_pointer(&replay), project, monitor->cancellable, on_played,
                                 monitor);
}

static const SpFile *find_stale(const SpReplayMonitor *monitor)
{
    const GPtrArray *files = sp_project_files(sp_document_project(monitor->document));

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (file->kind == SP_FILE_REPLAY && !g_hash_table_contains(monitor->fresh, file))
            return file;
    }
    return NULL;
}

static void play_next(void *data)
{
    SpReplayMonitor *monitor = data;
    const SpFile *file = find_stale(monitor);

    monitor->source = 0;
    if (file == NULL || monitor->playing != NULL)
        return;
    g_hash_table_add(monitor->fresh, (void *)file);
    play(monitor, sp_document_project(monitor->document), file);
}

static void wait_for_quiet(SpReplayMonitor *monitor)
{
    g_clear_handle_id(&monitor->source, g_source_remove);
    monitor->source = g_timeout_add_once(QUIET_MILLISECONDS, play_next, monitor);
}

static gboolean is_affected(void *key, void *unused, void *data)
{
    const SpFile *replay = key;
    const SpChange *change = data;
    const char *level = sp_file_replay_level(replay);

    if (change->file->kind == SP_FILE_REPLAY)
        return change->file == replay;
    /* A file that has moved may have been seen from elsewhere before. */
    if (change->kind == SP_CHANGE_FILES || level == NULL)
        return true;
    if (sp_element_get(replay->root, "last_level") != NULL)
        return change->file->kind != SP_FILE_PREFAB;
    if (change->file->kind == SP_FILE_LEVEL)
        return sp_file_is_replay_of(replay, change->file);
    return change->file->kind != SP_FILE_PREFAB && sp_file_is_seen_from(change->file, level);
}

static void on_change(const SpChange *change, void *data)
{
    SpReplayMonitor *monitor = data;

    if (change->kind == SP_CHANGE_HISTORY || change->kind == SP_CHANGE_FINISHING)
        return;
    g_hash_table_remove(monitor->verdicts, change->file);
    guint outdated = g_hash_table_foreach_remove(monitor->fresh, is_affected, (void *)change);
    if (!g_hash_table_contains(monitor->fresh, monitor->playing))
        stop_playing(monitor);
    /* A step may make thousands of changes, so this does not look through the files. */
    if (outdated > 0 || monitor->source != 0 || change->kind == SP_CHANGE_FILES ||
        change->file->kind == SP_FILE_REPLAY)
        wait_for_quiet(monitor);
}

SpReplayMonitor *sp_replay_monitor_new(SpDocument *document, void (*changed)(void *data),
                                       void *data)
{
    SpReplayMonitor *monitor = g_new0(SpReplayMonitor, 1);

    monitor->document = sp_document_ref(document);
    monitor->fresh = g_hash_table_new(NULL, NULL);
    monitor->verdicts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    monitor->changed = changed;
    monitor->data = data;
    sp_document_watch(document, on_change, monitor);
    if (find_stale(monitor) != NULL)
        wait_for_quiet(monitor);
    return monitor;
}

void sp_replay_monitor_free(SpReplayMonitor *monitor)
{
    stop_playing(monitor);
    g_clear_handle_id(&monitor->source, g_source_remove);
    sp_document_unwatch(monitor->document, on_change, monitor);
    g_hash_table_unref(monitor->verdicts);
    g_hash_table_unref(monitor->fresh);
    sp_document_unref(monitor->document);
    g_free(monitor);
}

const SpProblems *sp_replay_monitor_verdict(const SpReplayMonitor *monitor, const SpFile *file)
{
    return g_hash_table_lookup(monitor->verdicts, file);
}

bool sp_replay_monitor_is_idle(const SpReplayMonitor *monitor)
{
    return monitor->source == 0 && monitor->playing == NULL;
}
