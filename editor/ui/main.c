#include "base/words.h"
#include "format/read_ahead.h"
#include "ui/graphics.h"
#include "ui/saving/save_warnings.h"
#include "ui/window/window.h"

#include <locale.h>

enum {
    EXIT_USAGE = 2,
};

/* What the command line named. */
typedef struct {
    SpDocument *document;
    SpFile *level;
} Launch;

static void activate(SpApplication *application, Launch *launch)
{
    SpWindow *window = sp_window_new(application);
    g_autoptr(SpDocument) document = g_steal_pointer(&launch->document);

    gtk_window_present(GTK_WINDOW(window));
    if (document != NULL)
        sp_window_show_document(window, document, launch->level);
}

/* Large ones are read while GTK starts. */
static void read_first_levels(const Launch *launch, SpRecall *recall)
{
    SpProject *project = sp_document_project(launch->document);

    if (launch->level != NULL)
        sp_project_read_ahead(project, launch->level);
    sp_tabs_read_ahead(project, recall);
}

/* File managers may give a URI. A file that really has such a name comes first. */
static char *path_of(const char *argument, GError **error)
{
    const char *scheme = g_uri_peek_scheme(argument);

    if (scheme == NULL || g_file_test(argument, G_FILE_TEST_EXISTS))
        return g_strdup(argument);
    if (g_str_equal(scheme, "file"))
        return g_filename_from_uri(argument, NULL, error);
    if (!g_str_has_prefix(argument + strlen(scheme), "://"))
        return g_strdup(argument);
    sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
            "%s is not a local file; copy its project here first", argument);
    return NULL;
}

/* The path comes first, so that a wrong one is reported even without a display. */
static int run(const char *argument)
{
    g_autoptr(GError) error = NULL;
    Launch launch = { NULL };

    sp_graphics_avoid_emulation();
    sp_save_warnings_show_in_dialogs();
    if (argument != NULL) {
        g_autofree char *path = path_of(argument, &error);

        launch.document = path != NULL ? sp_document_open(path, &launch.level, &error) : NULL;
        if (launch.document == NULL) {
            sp_error_print(error);
            return EXIT_FAILURE;
        }
    }

    g_autoptr(SpApplication) application = sp_application_new();
    if (launch.document != NULL)
        read_first_levels(&launch, sp_application_recall(application));
    if (!gtk_init_check()) {
        g_printerr("setpiece: error: %s\n",
                   _("cannot open a display; setpiece-cli works without one"));
        g_clear_pointer(&launch.document, sp_document_unref);
        return EXIT_FAILURE;
    }
    g_signal_connect(application, "activate", G_CALLBACK(activate), &launch);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}

static int refuse_usage(const char *cause)
{
    g_autofree char *advice = g_strdup_printf(_("%s; see setpiece --help"), cause);

    g_printerr("setpiece: error: %s\n", advice);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    (void)setlocale(LC_ALL, "");
    sp_words_start();

    gboolean version = FALSE;
    g_auto(GStrv) paths = NULL;
    const GOptionEntry options[] = {
        { "version", 0, 0, G_OPTION_ARG_NONE, &version, _("Show the version and exit"), NULL },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "[PATH]" },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;

    g_set_application_name("Setpiece");
    g_option_context_set_summary(context,
                                 _("Design 2D game levels and play them as you work.\n"
                                   "PATH is a project's folder, its game.xml or a level."));
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        return refuse_usage(error->message);
    }
    if (version) {
        g_print("setpiece %s\n", SP_VERSION);
        return EXIT_SUCCESS;
    }
    if (paths != NULL && g_strv_length(paths) > 1) {
        return refuse_usage(_("give at most one PATH"));
    }
    return run(paths != NULL ? paths[0] : NULL);
}
