#include "ui/save_warnings.h"

#include "base/warnings.h"
#include "base/words.h"
#include "ui/widgets/controls.h"

#define MAX_SHOWN 4

static GMutex lock;
static GPtrArray *waiting; /* of text; NULL unless a dialog is due */

static void show_waiting(void *unused)
{
    g_mutex_lock(&lock);
    g_autoptr(GPtrArray) warnings = g_steal_pointer(&waiting);
    g_mutex_unlock(&lock);

    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    if (window == NULL)
        return;

    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < MIN(warnings->len, MAX_SHOWN); i++)
        g_string_append_printf(body, "%s\n\n", (const char *)warnings->pdata[i]);
    if (warnings->len > MAX_SHOWN)
        g_string_append_printf(body, P_("And %u more.", "And %u more.", warnings->len - MAX_SHOWN),
                               warnings->len - MAX_SHOWN);

    g_autoptr(GError) error = g_error_new_literal(SP_ERROR, SP_ERROR_SYSTEM, g_strchomp(body->str));
    sp_control_show_error(GTK_WIDGET(window), _("A Save Was Cut Off"), error);
}

/* On any thread, and often before the project's window is on the screen. */
static void note_warning(const char *path, const char *cause)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autofree char *warning = g_strconcat(path, ": ", cause, NULL);

    if (waiting == NULL) {
        waiting = g_ptr_array_new_with_free_func(g_free);
        g_idle_add_once(show_waiting, NULL);
    }
    if (!g_ptr_array_find_with_equal_func(waiting, warning, g_str_equal, NULL))
        g_ptr_array_add(waiting, g_steal_pointer(&warning));
}

void sp_save_warnings_show_in_dialogs(void)
{
    sp_warnings_set_listener(note_warning);
}
