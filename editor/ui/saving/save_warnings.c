#include "ui/saving/save_warnings.h"

#include "base/warnings.h"
#include "base/words.h"
#include "ui/saving/notes.h"
#include "ui/widgets/controls.h"

/* Empties the queue, and gives each of its texts once. */
static GPtrArray *take_distinct(GAsyncQueue *waiting)
{
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);

    for (char *warning; (warning = g_async_queue_try_pop(waiting)) != NULL;) {
        if (g_ptr_array_find_with_equal_func(warnings, warning, g_str_equal, NULL))
            g_free(warning);
        else
            g_ptr_array_add(warnings, warning);
    }
    return warnings;
}

/* Of warnings that come together, the first one's call shows them all. */
static void show_waiting(void *waiting)
{
    g_autoptr(GPtrArray) warnings = take_distinct(waiting);
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    if (window == NULL || warnings->len == 0)
        return;

    g_autoptr(GString) body = sp_notes_join(warnings);
    g_autoptr(GError) error = g_error_new_literal(SP_ERROR, SP_ERROR_SYSTEM, body->str);
    sp_control_show_error(GTK_WIDGET(window), _("A Save Was Cut Off"), error);
}

/* On any thread, and often before the project's window is on the screen. */
static void note_warning(const char *domain, GLogLevelFlags level, const char *warning,
                         void *waiting)
{
    g_async_queue_push(waiting, g_strdup(warning));
    g_idle_add_once(show_waiting, waiting);
}

void sp_save_warnings_show_in_dialogs(void)
{
    g_log_set_handler_full(SP_WARNINGS_DOMAIN, SP_WARNINGS_LEVEL, note_warning,
                           g_async_queue_new_full(g_free), (GDestroyNotify)g_async_queue_unref);
}
