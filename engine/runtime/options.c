#include "runtime/options.h"

#include "base/words.h"

#include <inttypes.h>

#define MAX_SCALE 16

/* Leaves `number` alone if the option was not given. */
static bool parse_number(const char *option, const char *text, guint64 least, guint64 most,
                         guint64 *number, GError **error)
{
    if (text == NULL || g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
        return true;
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                   "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", option,
                   least, most, text);
}

static bool take_path(SpRunOptions *options, GStrv arguments, GError **error)
{
    char **rest = arguments + 1;

    if (g_strcmp0(*rest, "--") == 0)
        rest++;
    if (*rest == NULL && options->replay != NULL)
        return true;
    if (g_strv_length(rest) != 1)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "give one PATH: a project's folder, its game.xml or one of its levels");
    options->path = g_strdup(*rest);
    return true;
}

bool sp_run_options_parse(SpRunOptions *options, GStrv *arguments, GError **error)
{
    g_autofree char *frames_text = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *scale_text = NULL;
    /* Texts are read as file names, which no locale changes. */
    const GOptionEntry entries[] = {
        { "headless", 0, 0, G_OPTION_ARG_NONE, &options->headless,
          _("Run one level with no window, sound or waiting") },
        { "whole-game", 0, 0, G_OPTION_ARG_NONE, &options->whole_game,
          _("Follow the game from level to level, also when headless or recording") },
        { "var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->variables,
          _("Start a game variable at this value; may be repeated"), "NAME=VALUE" },
        { "frames", 0, 0, G_OPTION_ARG_FILENAME, &frames_text, _("End after N frames"), "N" },
        { "keys", 0, 0, G_OPTION_ARG_FILENAME, &options->keys,
          _("Play these keys, one word a frame"), "TEXT|@FILE" },
        { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, _("Seed the random numbers (default 0)"),
          "N" },
        { "replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay,
          _("Play a replay, and fail if it ends differently"), "FILE" },
        { "record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
          _("At the end, write the run of the first level, or of the whole game, as a replay"),
          "FILE" },
        { "dump", 0, 0, G_OPTION_ARG_FILENAME, &options->dump,
          _("At the end, write the state as JSON"), "FILE" },
        { "screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options->screenshot,
          _("At the end, write the screen as PNG"), "FILE" },
        { "fullscreen", 0, 0, G_OPTION_ARG_NONE, &options->fullscreen, _("Start in full screen") },
        { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text,
          _("Open the window at N times the game's size"), "N" },
        { "mute", 0, 0, G_OPTION_ARG_NONE, &options->mute, _("Play no sound") },
        { "debug", 0, 0, G_OPTION_ARG_NONE, &options->debug,
          _("Allow placing objects (F2) and saving the layout") },
        { "trace", 0, 0, G_OPTION_ARG_NONE, &options->trace,
          _("List every delivered event on stderr") },
        { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, _("Show the version") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("PATH");
    guint64 frames = 0;
    guint64 seed = 0;
    guint64 scale = 0;

    g_option_context_set_summary(
        context, _("Plays a Setpiece game. PATH is a project's folder, its game.xml or a level."));
    g_option_context_set_description(
        context,
        _("Keys are written as in \"right*30 right+jump*10 -*5 2:left\", where - is no key\n"
          "and 2: is player 2. In the window, F11 switches full screen and Esc quits.\n"
          "The exit status is 0 for success, 1 if the game failed, and 2 for wrong usage."));
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse_strv(context, arguments, error) ||
        !parse_number("--frames", frames_text, 0, G_MAXINT64, &frames, error) ||
        !parse_number("--seed", seed_text, 0, G_MAXUINT64, &seed, error) ||
        !parse_number("--scale", scale_text, 1, MAX_SCALE, &scale, error))
        return false;

    if (options->replay != NULL && (options->keys != NULL || seed_text != NULL))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a replay has its own keys and seed; leave out --keys and --seed");
    if (options->replay != NULL && (options->variables != NULL || options->whole_game))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a replay says how it starts and how far it goes; leave out --var and "
                       "--whole-game");
    if (options->record != NULL && options->debug)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a replay cannot hold what --debug changes; leave out that or --record");

    options->frames = frames_text != NULL ? (int64_t)frames : SP_NO_FRAME_LIMIT;
    options->seed = seed;
    options->scale = (int)scale;
    return options->version || take_path(options, *arguments, error);
}

void sp_run_options_clear(SpRunOptions *options)
{
    g_free(options->path);
    g_strfreev(options->variables);
    g_free(options->keys);
    g_free(options->replay);
    g_free(options->record);
    g_free(options->dump);
    g_free(options->screenshot);
}
