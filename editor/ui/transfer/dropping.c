#include "ui/transfer/dropping.h"

#include "base/words.h"
#include "interchange/import.h"
#include "ui/font/font_dialogs.h"
#include "ui/tileset/new_tileset.h"
#include "ui/transfer/importing.h"

typedef struct {
    const char *pattern; /* of the file's name, whatever the case */
    bool needs_project;
    void (*take)(SpWindow *window, const char *path);
} Route;

#define PROJECT_PATTERN "(/game\\.xml|\\.itm)$"
#define IMAGE "sp-image" /* on the dialog: its path */

static void use_image(GObject *dialog, const char *response, SpWindow *window)
{
    const char *path = g_object_get_data(dialog, IMAGE);

    if (g_str_equal(response, "tileset"))
        sp_new_tileset_present(GTK_WINDOW(window), sp_window_context(window), path,
                               sp_window_show_created);
    else if (g_str_equal(response, "font"))
        sp_font_create_from_image(GTK_WINDOW(window), sp_window_context(window), path);
    else if (g_str_equal(response, "object"))
        gtk_widget_activate_action(GTK_WIDGET(window), "win.new-def-from-image", "^ay", path);
}

static void take_image(SpWindow *window, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("What Is “%s” For?"), name);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(window), heading,
        _("A tileset is for painting levels. An object is placed in them, and can move and act. "
          "A font is a sheet of letters.")));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "font", _("_Font"), "object",
                                     _("_Object"), "tileset", _("_Tileset"), NULL);
    adw_message_dialog_set_default_response(dialog, "tileset");
    g_object_set_data_full(G_OBJECT(dialog), IMAGE, g_strdup(path), g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(use_image), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void open_project(SpWindow *window, const char *path)
{
    sp_window_open_path(window, path);
}

static const Route routes[] = {
    { "\\.(png|jpe?g)$", true, take_image },
    { PROJECT_PATTERN, false, open_project },
};

static bool route(SpWindow *window, const char *path)
{
    for (guint i = 0; i < G_N_ELEMENTS(routes); i++) {
        if (!g_regex_match_simple(routes[i].pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
            continue;
        if (routes[i].needs_project && sp_window_context(window) == NULL)
            sp_window_tell(window, _("Open or create a project first"));
        else
            routes[i].take(window, path);
        return true;
    }
    return false;
}

static bool is_map(const char *path)
{
    return sp_import_reads(path) &&
           !g_regex_match_simple(PROJECT_PATTERN, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool import_those(SpWindow *window, const GSList *files, bool (*is_wanted)(const char *path))
{
    g_autoptr(GStrvBuilder) wanted = g_strv_builder_new();

    for (; files != NULL; files = files->next) {
        const char *path = g_file_peek_path(files->data);

        if (path != NULL && is_wanted(path))
            g_strv_builder_add(wanted, path);
    }
    g_auto(GStrv) paths = g_strv_builder_end(wanted);
    if (paths[0] != NULL)
        sp_importing_take(window, paths);
    return paths[0] != NULL;
}

/* Maps bring their own images and tilesets, so what is dropped with them is passed over. Of other
 * files the first that has a route is taken, as most routes open a dialog. */
gboolean sp_dropping_take(SpWindow *window, const GValue *value)
{
    const GSList *files = g_value_get_boxed(value);

    if (import_those(window, files, is_map))
        return TRUE;
    for (const GSList *file = files; file != NULL; file = file->next) {
        const char *path = g_file_peek_path(file->data);

        if (path != NULL && route(window, path))
            return TRUE;
    }
    sp_window_tell(
        window,
        _("Drop Tiled maps, LDtk projects, Sokoban levels, Aseprite’s JSON data, or an image"));
    return FALSE;
}

void sp_dropping_install(SpWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_signal_connect_swapped(target, "drop", G_CALLBACK(sp_dropping_take), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
