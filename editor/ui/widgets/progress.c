#include "ui/widgets/progress.h"

#include "base/words.h"
#include "ui/widgets/controls.h"

#define TICK 300 /* milliseconds */
#define STEPS 1000

struct SpProgress {
    GtkWindow *parent;
    char *heading;
    AdwMessageDialog *dialog; /* NULL until it shows, and once it is closed */
    GtkProgressBar *bar;
    guint timer;
    /* The other thread uses these, atomically. */
    const char *detail;
    int steps, is_cancelled;
};

static void cancel(SpProgress *progress)
{
    g_atomic_int_set(&progress->is_cancelled, true);
}

static void present(SpProgress *progress)
{
    GtkWidget *dialog = adw_message_dialog_new(progress->parent, progress->heading, NULL);

    g_set_weak_pointer(&progress->dialog, ADW_MESSAGE_DIALOG(dialog));
    progress->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    sp_control_name(GTK_WIDGET(progress->bar), _("Progress"));
    adw_message_dialog_set_extra_child(progress->dialog, GTK_WIDGET(progress->bar));
    adw_message_dialog_add_response(progress->dialog, "close", _("_Cancel"));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(cancel), progress);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean tick(void *data)
{
    SpProgress *progress = data;
    const char *detail = g_atomic_pointer_get(&progress->detail);
    int steps = g_atomic_int_get(&progress->steps);

    /* A window that was closed has left its application. */
    if (gtk_window_get_application(progress->parent) == NULL)
        cancel(progress);
    if (g_atomic_int_get(&progress->is_cancelled))
        return G_SOURCE_CONTINUE;

    if (progress->dialog == NULL)
        present(progress);
    if (g_strcmp0(adw_message_dialog_get_body(progress->dialog), detail) != 0)
        adw_message_dialog_set_body(progress->dialog, detail);
    if (steps > 0)
        gtk_progress_bar_set_fraction(progress->bar, (double)steps / STEPS);
    else
        gtk_progress_bar_pulse(progress->bar);
    return G_SOURCE_CONTINUE;
}

SpProgress *sp_progress_new(GtkWindow *parent, const char *heading)
{
    SpProgress *progress = g_new(SpProgress, 1);

    *progress = (SpProgress){ g_object_ref(parent), g_strdup(heading), .detail = "" };
    progress->timer = g_timeout_add(TICK, tick, progress);
    return progress;
}

void sp_progress_free(SpProgress *progress)
{
    AdwMessageDialog *dialog = progress->dialog;

    g_source_remove(progress->timer);
    g_clear_weak_pointer(&progress->dialog);
    if (dialog != NULL) {
        g_signal_handlers_disconnect_by_data(dialog, progress);
        gtk_window_destroy(GTK_WINDOW(dialog));
    }
    g_object_unref(progress->parent);
    g_free(progress->heading);
    g_free(progress);
}

bool sp_progress_report(SpProgress *progress, const char *detail, double fraction)
{
    g_atomic_pointer_set(&progress->detail, detail);
    g_atomic_int_set(&progress->steps, (int)(fraction * STEPS));
    return !g_atomic_int_get(&progress->is_cancelled);
}
