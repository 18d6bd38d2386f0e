/* setpiece-run: plays a saved project. */
#include "base/terminal.h"
#include "base/words.h"
#include "play/replays/keys.h"
#include "runtime/headless.h"
#include "runtime/replaying.h"
#include "runtime/windowed.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define EXIT_USAGE 2

/* Prints and frees the error, and returns `status`. */
static int report(GError **error, int status)
{
    fflush(stdout); /* so that a script's last words come before its error */
    sp_error_print(*error);
    g_clear_error(error);
    return status;
}

static int report_usage(GError **error)
{
    g_autofree char *line = g_strconcat("setpiece-run: error: ", sp_error_cause(*error), NULL);

    sp_print_line(stderr, line);
    fprintf(stderr, _("Try \"%s --help\".\n"), "setpiece-run");
    g_clear_error(error);
    return EXIT_USAGE;
}

static int play(const SpRunOptions *options)
{
    GError *error = NULL;
    g_autoptr(SpRun) run = sp_run_new(options, &error);
    int status = EXIT_SUCCESS;

    if (run == NULL && error->domain == G_OPTION_ERROR)
        return report_usage(&error);
    if (run == NULL)
        return report(&error, EXIT_FAILURE);
    if (!sp_run_load_keys(run, &error))
        return report(&error, sp_keys_names_file(options->keys) ? EXIT_FAILURE : EXIT_USAGE);

    if (!(options->headless ? sp_play_headless(run, &error) : sp_play_windowed(run, &error)) ||
        (options->record == NULL && !sp_replaying_check(run, &error)))
        status = report(&error, EXIT_FAILURE);
    /* These matter most after a script error. */
    if (!sp_replaying_write(run, &error))
        status = report(&error, EXIT_FAILURE);
    if (!sp_run_write_dump(run, &error))
        status = report(&error, EXIT_FAILURE);
    if (!sp_run_write_screenshot(run, &error))
        status = report(&error, EXIT_FAILURE);
    return status;
}

int main(int argc, char **argv)
{
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_auto(SpRunOptions) options = { 0 };
    g_autoptr(GError) error = NULL;

    /* Only the character set and the language are taken from the locale: numbers never depend on
     * it. */
    setlocale(LC_CTYPE, "");
    sp_words_start();
    g_set_prgname("setpiece-run");
    if (!sp_run_options_parse(&options, &arguments, &error))
        return report_usage(&error);
    if (options.version) {
        puts("setpiece-run " SP_VERSION);
        return EXIT_SUCCESS;
    }
    return play(&options);
}
