#include "ui/transfer/background.h"

#define RUNNING "sp-running-jobs" /* on a window: its Jobs, oldest first */

typedef struct {
    SpBackground background;
    const char *what; /* interned */
} Job;

static GPtrArray *running_in(SpWindow *window)
{
    if (g_object_get_data(G_OBJECT(window), RUNNING) == NULL)
        g_object_set_data_full(G_OBJECT(window), RUNNING, g_ptr_array_new(),
                               (GDestroyNotify)g_ptr_array_unref);
    return g_object_get_data(G_OBJECT(window), RUNNING);
}

/* There is one spinner, which names the newest job. */
static void show_running(SpWindow *window)
{
    const GPtrArray *jobs = running_in(window);
    const Job *newest = jobs->len > 0 ? jobs->pdata[jobs->len - 1] : NULL;

    sp_window_show_busy(window, newest != NULL ? newest->what : NULL);
}

static void work(GTask *task, void *window, void *data, GCancellable *cancellable)
{
    const SpBackground *background = &((const Job *)data)->background;
    GError *error = NULL;

    if (background->work(background->job, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void worked(GObject *window, GAsyncResult *result, void *application)
{
    Job *job = g_task_get_task_data(G_TASK(result));
    SpBackground *background = &job->background;
    g_autoptr(GError) error = NULL;

    g_task_propagate_boolean(G_TASK(result), &error);
    g_clear_pointer(&background->progress, sp_progress_free);
    g_ptr_array_remove(running_in(SP_WINDOW(window)), job);
    if (sp_window_is_open(SP_WINDOW(window))) {
        show_running(SP_WINDOW(window));
        background->finish(SP_WINDOW(window), background->job, error);
    }
    /* Here, as the other thread may be the last to let go of the task. */
    background->free(background->job);
    g_application_release(application);
}

void sp_background_start(SpWindow *window, const char *what, SpBackground background)
{
    GApplication *application = G_APPLICATION(gtk_window_get_application(GTK_WINDOW(window)));
    g_autoptr(GTask) task = g_task_new(window, NULL, worked, application);
    Job *job = g_new(Job, 1);

    *job = (Job){ background, g_intern_string(what) };
    g_task_set_task_data(task, job, g_free);
    g_application_hold(application);
    g_ptr_array_add(running_in(window), job);
    show_running(window);
    g_task_run_in_thread(task, work);
}
