#include "ui/transfer/background.h"

static void work(GTask *task, void *window, void *data, GCancellable *cancellable)
{
    const SpBackground *background = data;
    GError *error = NULL;

    if (background->work(background->job, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void worked(GObject *window, GAsyncResult *result, void *application)
{
    SpBackground *background = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;

    g_task_propagate_boolean(G_TASK(result), &error);
    g_clear_pointer(&background->progress, sp_progress_free);
    if (sp_window_is_open(SP_WINDOW(window))) {
        sp_window_show_busy(SP_WINDOW(window), NULL);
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

    g_task_set_task_data(task, g_memdup2(&background, sizeof background), g_free);
    g_application_hold(application);
    sp_window_show_busy(window, what);
    g_task_run_in_thread(task, work);
}
