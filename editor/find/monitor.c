#include "find/monitor.h"

#include "find/replay_monitor.h"
#include "format/project_files.h"
#include "format/read_ahead.h"
#include "model/checks/check.h"
#include "play/project_check.h"

#define QUIET_MILLISECONDS 250
#define READING_MILLISECONDS 20 /* between looks at a level that another thread reads */
#define STEP_BUDGET 1000        /* placements, or chunks of cells */
#define SLICE_MICROSECONDS 2000

struct SpMonitor {
    SpDocument *document;
    SpProblems *shared;  /* of all files but levels; NULL while stale */
    GHashTable *results; /* the SpProblems of each level's SpFile that is up to date */
    guint next_file;     /* the levels before this index are */
    SpLevelCheck *check; /* of that file, if under way */
    SpProblems *partial; /* what it has found */
    SpReplayMonitor *replays;
    SpCheckedFunction checked;
    void *data;
    guint source;
};

static void gather(SpProblems *all, const SpProblems *some, SpSeverity severity)
{
    for (guint i = 0; some != NULL && i < some->len; i++) {
        const SpProblem *problem = some->pdata[i];

        if (problem->severity == severity)
            g_ptr_array_add(all, sp_problem_ref(problem));
    }
}

static void report(const SpMonitor *monitor, const GPtrArray *files)
{
    static const SpSeverity order[] = { SP_SEVERITY_ERROR, SP_SEVERITY_WARNING };
    g_autoptr(GPtrArray) all = sp_problems_new();

    for (guint pass = 0; pass < G_N_ELEMENTS(order); pass++) {
        gather(all, monitor->shared, order[pass]);
        for (guint i = 0; i < files->len; i++) {
            gather(all, g_hash_table_lookup(monitor->results, files->pdata[i]), order[pass]);
            gather(all, sp_replay_monitor_verdict(monitor->replays, files->pdata[i]), order[pass]);
        }
    }
    monitor->checked(all, monitor->data);
}

/* A check that is under way reports when it is done. */
static void on_replayed(void *data)
{
    const SpMonitor *monitor = data;

    if (monitor->source == 0)
        report(monitor, sp_project_files(sp_document_project(monitor->document)));
}

static void advance_level(SpMonitor *monitor, SpProject *project, SpFile *file)
{
    if (monitor->check == NULL) {
        g_autoptr(GError) error = NULL;

        monitor->partial = sp_problems_new();
        if (sp_project_load_level(project, file, &error) != NULL) {
            monitor->check = sp_level_check_new(project, file, monitor->partial);
            return;
        }
        sp_problems_add_error(monitor->partial, error, (SpSource){ file->path, 0 });
    } else if (!sp_level_check_advance(monitor->check, STEP_BUDGET)) {
        return;
    }
    g_clear_pointer(&monitor->check, sp_level_check_free);
    g_hash_table_insert(monitor->results, file, g_steal_pointer(&monitor->partial));
}

static void start_checking(gpointer data);

static gboolean check_slice(gpointer data)
{
    SpMonitor *monitor = data;
    SpProject *project = sp_document_project(monitor->document);
    const GPtrArray *files = sp_project_files(project);
    gint64 deadline = g_get_monotonic_time() + SLICE_MICROSECONDS;

    if (monitor->shared == NULL) {
        monitor->shared = sp_project_check_shared(project);
        return G_SOURCE_CONTINUE;
    }
    while (monitor->next_file < files->len) {
        SpFile *file = files->pdata[monitor->next_file];

        if (file->kind != SP_FILE_LEVEL || g_hash_table_contains(monitor->results, file)) {
            monitor->next_file++;
            continue;
        }
        if (!sp_project_read_ahead(project, file)) {
            monitor->source = g_timeout_add_once(READING_MILLISECONDS, start_checking, monitor);
            return G_SOURCE_REMOVE;
        }
        advance_level(monitor, project, file);
        if (g_get_monotonic_time() > deadline)
            return G_SOURCE_CONTINUE;
    }
    monitor->source = 0;
    report(monitor, files);
    return G_SOURCE_REMOVE;
}

static void start_checking(gpointer data)
{
    SpMonitor *monitor = data;

    monitor->next_file = 0;
    monitor->source = g_idle_add_full(G_PRIORITY_LOW, check_slice, monitor, NULL);
}

static void stop_checking(SpMonitor *monitor)
{
    g_clear_handle_id(&monitor->source, g_source_remove);
    g_clear_pointer(&monitor->check, sp_level_check_free);
    g_clear_pointer(&monitor->partial, g_ptr_array_unref);
}

static void on_change(const SpChange *change, void *data)
{
    SpMonitor *monitor = data;

    if (change->kind == SP_CHANGE_HISTORY || change->kind == SP_CHANGE_FINISHING)
        return;
    if (change->kind == SP_CHANGE_CATALOG || change->kind == SP_CHANGE_FILES) {
        sp_monitor_check_again(monitor);
        return;
    }
    stop_checking(monitor);
    if (change->file->kind != SP_FILE_LEVEL)
        g_clear_pointer(&monitor->shared, g_ptr_array_unref);
    g_hash_table_remove(monitor->results, change->file);
    monitor->source = g_timeout_add_once(QUIET_MILLISECONDS, start_checking, monitor);
}

void sp_monitor_check_again(SpMonitor *monitor)
{
    stop_checking(monitor);
    g_hash_table_remove_all(monitor->results);
    g_clear_pointer(&monitor->shared, g_ptr_array_unref);
    monitor->source = g_timeout_add_once(QUIET_MILLISECONDS, start_checking, monitor);
}

SpMonitor *sp_monitor_new(SpDocument *document, SpCheckedFunction checked, void *data)
{
    SpMonitor *monitor = g_new0(SpMonitor, 1);

    monitor->document = sp_document_ref(document);
    monitor->results = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    monitor->checked = checked;
    monitor->data = data;
    monitor->replays = sp_replay_monitor_new(document, on_replayed, monitor);
    sp_document_watch(document, on_change, monitor);
    start_checking(monitor);
    return monitor;
}

void sp_monitor_free(SpMonitor *monitor)
{
    stop_checking(monitor);
    sp_replay_monitor_free(monitor->replays);
    sp_document_unwatch(monitor->document, on_change, monitor);
    g_clear_pointer(&monitor->shared, g_ptr_array_unref);
    g_hash_table_unref(monitor->results);
    sp_document_unref(monitor->document);
    g_free(monitor);
}
