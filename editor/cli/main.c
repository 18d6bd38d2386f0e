/* setpiece-cli: works on projects without a display. */
#include "base/text.h"
#include "base/words.h"
#include "cli/command.h"
#include "model/hint.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#define PROGRAM "setpiece-cli"

static const SpCommand *const commands[] = {
    &sp_new_command,    &sp_check_command,  &sp_format_command,   &sp_info_command,
    &sp_render_command, &sp_import_command, &sp_reimport_command, &sp_export_command,
    &sp_rename_command, &sp_test_command,   &sp_solve_command,    &sp_merge_command,
    &sp_pack_command,
};

static SpExitStatus print_version(void)
{
    puts(PROGRAM " " SP_VERSION);
    return SP_EXIT_SUCCESS;
}

static void print_overview(FILE *stream)
{
    fputs(_("Usage: setpiece-cli COMMAND ...\n\n"
            "Works on Setpiece projects without a display.\n\n"
            "Commands:\n"),
          stream);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *usage = g_strjoin(" ", commands[i]->name, commands[i]->operands, NULL);
        fprintf(stream, "  %-22s %s\n", usage, _(commands[i]->summary));
    }
    fputs(_("\nOptions:\n"
            "  -h, --help             Show this help, or after a command, that command's\n"
            "  --version              Show the version\n\n"
            "PATH is a project's folder, its game.xml or one of its levels.\n"
            "Exit status: 0 on success, 1 if the input or a check failed, 2 for wrong usage.\n"),
          stream);
}

/* `command` may be NULL. */
static SpExitStatus refuse_usage(const SpCommand *command, const char *cause)
{
    g_autofree char *call = g_strjoin(" ", PROGRAM, command != NULL ? command->name : NULL, NULL);

    fprintf(stderr, PROGRAM ": error: %s\n", cause);
    fprintf(stderr, _("Try \"%s --help\".\n"), call);
    return SP_EXIT_USAGE;
}

static bool check_operands(const SpCommand *command, GStrv operands, GError **error)
{
    g_auto(GStrv) wanted = g_strsplit(command->operands, " ", -1);
    guint given = operands != NULL ? g_strv_length(operands) : 0;
    guint count = g_strv_length(wanted);
    if (given > count)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "%s takes only %s, but was also given \"%s\"", command->name,
                       command->operands, operands[count]);
    for (guint i = 0; i < count; i++) {
        if (i >= given || operands[i][0] == '\0')
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s is missing; write \"%s %s\"",
                           wanted[i], command->name, command->operands);
    }
    return true;
}

/* `argv` starts with the command's name. */
static SpExitStatus run_command(const SpCommand *command, char **argv)
{
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_auto(GStrv) operands = NULL;
    gboolean version = false;
    const GOptionEntry entries[] = {
        { "version", 0, 0, G_OPTION_ARG_NONE, &version, _("Show the version"), NULL },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&operands, NULL,
          command->operands },
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *program = g_strconcat(PROGRAM " ", command->name, NULL);
    g_set_prgname(program);

    SpCommandOptions options = { 0 };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(command->details));
    g_option_context_add_main_entries(context, entries, NULL);
    if (command->add_options != NULL)
        command->add_options(context, &options);

    g_autoptr(GError) error = NULL;
    bool parsed = g_option_context_parse_strv(context, &arguments, &error);
    G_GNUC_UNUSED g_autofree char *name = options.name;
    if (!parsed)
        return refuse_usage(command, error->message);
    if (version)
        return print_version();
    if (!check_operands(command, operands, &error))
        return refuse_usage(command, sp_error_cause(error));

    SpExitStatus status = command->run(operands, &options, &error);
    if (status == SP_EXIT_USAGE)
        return refuse_usage(command, sp_error_cause(error));
    if (error != NULL)
        sp_error_print(error);
    return status;
}

static SpExitStatus dispatch(char **argv)
{
    const char *word = argv[0];
    if (word == NULL) {
        print_overview(stderr);
        return SP_EXIT_USAGE;
    }
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h")) {
        print_overview(stdout);
        return SP_EXIT_SUCCESS;
    }
    if (g_str_equal(word, "--version"))
        return print_version();

    SpSuggestion suggestion = { .wanted = word };
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(word, commands[i]->name))
            return run_command(commands[i], argv);
        sp_suggestion_offer(&suggestion, commands[i]->name);
    }
    g_autofree char *hint = sp_hint_text(&suggestion);
    g_autofree char *cause = g_strdup_printf(_("there is no command called \"%s\"%s"), word, hint);
    return refuse_usage(NULL, cause);
}

int main(int argc, char **argv)
{
    /* Only the character set and the language are taken from the locale: numbers never depend on
     * it. */
    setlocale(LC_CTYPE, "");
    sp_words_start();
    /* Passing a limit on file size is then an error to report and clean up after. */
    signal(SIGXFSZ, SIG_IGN);

    SpExitStatus status = dispatch(argv + 1);
    if (fflush(stdout) != 0) {
        const char *reason = g_strerror(errno);
        g_autofree char *cause = g_strdup_printf(_("cannot write the output: %s"), reason);

        fprintf(stderr, PROGRAM ": error: %s\n", cause);
        return SP_EXIT_FAILURE;
    }
    return (int)status;
}
