#include "ui/help/about.h"

#include "base/words.h"
#include "media/versions.h"
#include "ui/application.h"

#include <gtksourceview/gtksource.h>
#include <libxml/xmlversion.h>
#include <locale.h>
#include <lua.h>

static void add_libraries(GString *text)
{
    g_autofree char *media = sp_media_versions();

    g_string_append_printf(text, "GTK %u.%u.%u\n", gtk_get_major_version(), gtk_get_minor_version(),
                           gtk_get_micro_version());
    g_string_append_printf(text, "libadwaita %u.%u.%u\n", adw_get_major_version(),
                           adw_get_minor_version(), adw_get_micro_version());
    g_string_append_printf(text, "GtkSourceView %u.%u.%u\n", gtk_source_get_major_version(),
                           gtk_source_get_minor_version(), gtk_source_get_micro_version());
    g_string_append_printf(text, "GLib %u.%u.%u\n", glib_major_version, glib_minor_version,
                           glib_micro_version);
    g_string_append(text, media);
    g_string_append(text, "Built with libxml2 " LIBXML_DOTTED_VERSION " and " LUA_RELEASE "\n");
}

static void add_desktop(GString *text, GtkWindow *window)
{
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    const char *desktop = g_getenv("XDG_CURRENT_DESKTOP");

    g_string_append_printf(text, "System: %s\n", system != NULL ? system : "unknown");
    g_string_append_printf(text, "Desktop: %s\n", desktop != NULL ? desktop : "unknown");
    g_string_append_printf(text, "Display: %s\n",
                           G_OBJECT_TYPE_NAME(gtk_widget_get_display(GTK_WIDGET(window))));
    g_string_append_printf(text, "Renderer: %s\n",
                           G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))));
    g_string_append_printf(text, "Scale: %d\n", gtk_widget_get_scale_factor(GTK_WIDGET(window)));
    g_string_append_printf(text, "Language: %s\n", setlocale(LC_MESSAGES, NULL));
}

/* It is meant to be passed on, so it is in English and names no person or path. */
static char *describe_installation(GtkWindow *window)
{
    g_autoptr(GString) text = g_string_new("Setpiece " SP_VERSION "\n\n");

    add_desktop(text, window);
    g_string_append_c(text, '\n');
    add_libraries(text);
    return g_utf8_make_valid(text->str, -1);
}

void sp_about_present(GtkWindow *parent)
{
    g_autofree char *installation = describe_installation(parent);

    adw_show_about_window(parent, "application-name", "Setpiece", "application-icon",
                          SP_APPLICATION_ID, "version", SP_VERSION, "developer-name",
                          _("Design 2D game levels and play them as you work"), "license-type",
                          GTK_LICENSE_MIT_X11, "debug-info", installation, "debug-info-filename",
                          "setpiece-debug-info.txt",
                          /* Translators: Your names, one on a line. */
                          "translator-credits", _("translator-credits"), NULL);
}
