#include "play/replays/keys.h"

#include "base/text.h"

#include <string.h>

#define MAX_REPEATS 1000000000
#define CLICK "click" /* with an @ before it where the game has an action of that name */
#define SEPARATORS " \t\r\n"

static void append_run(GArray *runs, SpKeyRun run)
{
    SpKeyRun *last = runs->len > 0 ? &g_array_index(runs, SpKeyRun, runs->len - 1) : NULL;

    if (last != NULL && memcmp(&last->input, &run.input, sizeof run.input) == 0 &&
        last->frames + run.frames <= MAX_REPEATS)
        last->frames += run.frames;
    else if (run.frames > 0)
        g_array_append_val(runs, run);
}

void sp_keys_append(GArray *runs, SpInput input)
{
    append_run(runs, (SpKeyRun){ input, 1 });
}

static bool fail_on_action(const char *name, const SpGame *game, SpSource source, GError **error)
{
    SpSuggestion suggestion = { name };
    g_autoptr(GString) known = g_string_new(NULL);

    for (guint i = 0; i < game->action_count; i++) {
        sp_suggestion_offer(&suggestion, game->actions[i].name);
        g_string_append_printf(known, "%s, ", game->actions[i].name);
    }
    if (suggestion.best != NULL && name[0] != '\0')
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "\"%s\" is not an action; did you mean \"%s\"?", name, suggestion.best);
    return sp_fail(error, SP_ERROR_INPUT, source, "\"%s\" is not an action; use %sor - for no key",
                   name, known->str);
}

bool sp_keys_names_file(const char *option)
{
    return option[0] == '@' &&
           !g_regex_match_simple("^@(\\d+,\\d+|-|" CLICK ")($|[\\s+*])", option, G_REGEX_RAW, 0);
}

/* `word` starts with an @. */
static bool parse_pointer(const char *word, SpSource source, SpPointerInput *pointer,
                          GError **error)
{
    g_auto(GStrv) numbers = g_strsplit(word + 1, ",", -1);
    guint64 x = 0;
    guint64 y = 0;

    if (strcmp(word, "@" CLICK) == 0) {
        pointer->down = 1;
    } else if (strcmp(word, "@-") == 0) {
        *pointer = (SpPointerInput){ .down = pointer->down };
    } else if (g_strv_length(numbers) == 2 &&
               g_ascii_string_to_unsigned(numbers[0], 10, 0, INT16_MAX, &x, NULL) &&
               g_ascii_string_to_unsigned(numbers[1], 10, 0, INT16_MAX, &y, NULL)) {
        *pointer = (SpPointerInput){ (int16_t)x, (int16_t)y, 1, pointer->down };
    } else {
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "\"%s\" is no place for the mouse; give whole pixels of the picture, as in "
                       "@120,80, or @- for elsewhere",
                       word);
    }
    return true;
}

/* A player's number belongs to one action: in "2:left+jump", player 1 jumps. */
static bool parse_actions(const char *word, const SpGame *game, SpSource source, SpInput *input,
                          GError **error)
{
    g_auto(GStrv) parts = g_strsplit(word, "+", -1);

    if (parts[0] == NULL)
        return fail_on_action("", game, source, error);
    for (char **part = parts; *part != NULL; part++) {
        const char *name = *part;
        const char *colon = strchr(name, ':');
        int player = 0;
        if (strcmp(name, CLICK) == 0 && sp_game_find_action(game, CLICK) < 0)
            name = "@" CLICK;
        if (name[0] == '@') {
            if (!parse_pointer(name, source, &input->pointer, error))
                return false;
            continue;
        }
        if (colon != NULL) {
            player = name[0] - '1';
            if (colon != name + 1 || player < 0 || player >= SP_MAX_PLAYERS)
                return sp_fail(error, SP_ERROR_INPUT, source,
                               "\"%s\" names no player; use 1: to %d:", name, SP_MAX_PLAYERS);
            name = colon + 1;
        }
        if (strcmp(name, "-") == 0)
            continue;
        int action = sp_game_find_action(game, name);
        if (action < 0)
            return fail_on_action(name, game, source, error);
        input->held[player] |= 1U << action;
    }
    return true;
}

/* The `pointer` stays where a word has put it. */
static bool parse_word(char *word, const SpGame *game, SpSource source, GArray *runs,
                       SpPointerInput *pointer, GError **error)
{
    SpKeyRun run = { .input.pointer = *pointer, .frames = 1 };
    char *star = strchr(word, '*');

    if (star != NULL) {
        if (!g_ascii_string_to_signed(star + 1, 10, 0, MAX_REPEATS, &run.frames, NULL))
            return sp_fail(error, SP_ERROR_INPUT, source,
                           "\"%s\" needs a whole number of frames up to %d after its *, as in "
                           "right*30",
                           word, MAX_REPEATS);
        *star = '\0';
    }
    if (!parse_actions(word, game, source, &run.input, error))
        return false;
    append_run(runs, run);
    *pointer = run.input.pointer;
    pointer->down = 0;
    return true;
}

GArray *sp_keys_parse(const char *text, const SpGame *game, const char *path, GError **error)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(SpKeyRun));
    SpSource source = { path, 1 };
    SpPointerInput pointer = { 0 };

    if (g_str_has_prefix(text, byte_order_mark))
        text += strlen(byte_order_mark);
    while (*text != '\0') {
        size_t length = strcspn(text, SEPARATORS);
        if (length == 0) {
            source.line += *text++ == '\n';
            continue;
        }
        g_autofree char *word = g_utf8_make_valid(text, (gssize)length);
        if (!parse_word(word, game, source, runs, &pointer, error))
            return NULL;
        text += length;
    }
    return g_steal_pointer(&runs);
}

static void format_pointer(GString *text, SpPointerInput now, SpPointerInput before,
                           const SpGame *game)
{
    bool moved = now.present != before.present || now.x != before.x || now.y != before.y;

    if (moved && now.present)
        g_string_append_printf(text, "@%d,%d", now.x, now.y);
    else if (moved)
        g_string_append(text, "@-");
    if (now.down)
        g_string_append_printf(text, "%s%s" CLICK, moved ? "+" : "",
                               sp_game_find_action(game, CLICK) >= 0 ? "@" : "");
}

static void format_input(GString *text, SpInput input, SpPointerInput before, const SpGame *game)
{
    gsize start = text->len;

    format_pointer(text, input.pointer, before, game);
    for (int player = 0; player < SP_MAX_PLAYERS; player++) {
        for (guint action = 0; action < game->action_count; action++) {
            if ((input.held[player] >> action & 1) == 0)
                continue;
            if (text->len > start)
                g_string_append_c(text, '+');
            if (player > 0)
                g_string_append_printf(text, "%d:", player + 1);
            g_string_append(text, game->actions[action].name);
        }
    }
    if (text->len == start)
        g_string_append_c(text, '-');
}

char *sp_keys_format(const GArray *runs, const SpGame *game)
{
    GString *text = g_string_new(NULL);
    SpPointerInput pointer = { 0 };

    for (guint i = 0; i < runs->len; i++) {
        const SpKeyRun *run = &g_array_index(runs, SpKeyRun, i);
        if (i > 0)
            g_string_append_c(text, ' ');
        format_input(text, run->input, pointer, game);
        pointer = run->input.pointer;
        if (run->frames != 1)
            g_string_append_printf(text, "*%" G_GINT64_FORMAT, run->frames);
    }
    return g_string_free(text, FALSE);
}
