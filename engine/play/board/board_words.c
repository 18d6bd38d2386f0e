#include "play/board/board_words.h"

#include "scene/font.h"
#include "world/board/board.h"

#include <math.h>
#include <string.h>

#define PANEL_COLOR 0xf0101018
#define POPUP_EDGE_COLOR 0xffb8c0d0
#define QUIZ_EDGE_COLOR 0xffffe070
#define TITLE_COLOR 0xffffe9c2
#define KEYS_COLOR 0xffb8c0d0
#define SHADOW_COLOR 0xff000000
#define CAPTION_PADDING 3
#define PADDING 7
#define WIDEST_LINE 260
#define MOST_CHARACTERS 4000 /* more than any picture holds */

/* Returns the lines, and sets the size of a panel around them and `below` more pixels. */
static const char *fit_text(SpBoardWords *words, const char *text, double below, SpPoint *size)
{
    g_autofree char *start = g_strndup(text, MOST_CHARACTERS);

    for (double widest = WIDEST_LINE;;) {
        double room = words->view.x / words->zoom - 4 * PADDING;
        g_autofree char *lines = sp_font_wrap(start, " ", fmin(room, widest));

        *size = sp_font_measure(lines);
        *size = (SpPoint){ size->x + 2 * PADDING, size->y + 2 * PADDING + below };
        if (size->y * words->zoom <= words->view.y || (words->zoom == 1 && widest >= room)) {
            g_ptr_array_add(words->texts, lines);
            return g_steal_pointer(&lines);
        }
        if (widest < room)
            widest = INFINITY;
        else
            words->zoom--;
    }
}

static void add_panel(SpBoardWords *words, SpPoint size, double top, const char *lines,
                      SpColor edge)
{
    double middle = floor(words->view.x / words->zoom / 2);
    SpPoint corner = { middle - floor(size.x / 2), top };
    const SpDrawCommand commands[] = {
        { SP_DRAW_RECTANGLE, PANEL_COLOR, corner, .shape = { size, true } },
        { SP_DRAW_RECTANGLE, edge, corner, .shape = { size, false } },
        { SP_DRAW_TEXT,
          SP_WHITE,
          { middle, top + PADDING },
          .text = { lines, SP_ALIGN_CENTER, 1 } },
    };

    g_array_append_vals(words->commands, commands, G_N_ELEMENTS(commands));
}

void sp_board_words_add_popup(SpBoardWords *words, const char *text, bool is_quiz)
{
    const char *hint = is_quiz ? "Answer with a key" : "Press a key";
    SpColor edge = is_quiz ? QUIZ_EDGE_COLOR : POPUP_EDGE_COLOR;
    SpPoint size;
    const char *lines = fit_text(words, text, SP_FONT_LINE_HEIGHT + PADDING / 2.0, &size);
    double top = fmax(floor((words->view.y / words->zoom - size.y) / 2), 0);

    size = (SpPoint){ fmax(size.x, sp_font_line_width(hint) + 2 * PADDING), ceil(size.y) };
    add_panel(words, size, top, lines, edge);

    SpDrawCommand foot = { SP_DRAW_TEXT,
                           edge,
                           { floor(words->view.x / words->zoom / 2),
                             top + size.y - PADDING - SP_FONT_LINE_HEIGHT },
                           .text = { hint, SP_ALIGN_CENTER, 1 } };
    g_array_append_val(words->commands, foot);
}

void sp_board_words_add_notice(SpBoardWords *words, const char *text)
{
    SpPoint size;
    const char *lines = fit_text(words, text, 0, &size);

    add_panel(words, size, floor(words->view.y / words->zoom) - size.y - PADDING, lines,
              QUIZ_EDGE_COLOR);
}

int sp_board_caption_height(const SpWorld *world)
{
    if (world->stage->level->settings.title[0] == '\0')
        return 0;
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->properties.screen_space)
            return 0;
    }
    return SP_FONT_LINE_HEIGHT + 2 * CAPTION_PADDING;
}

/* Takes `text`, and shows as much of it as fits. */
static void add_line(SpBoardWords *words, char *text, double top, SpColor color)
{
    double width = words->view.x / words->zoom;
    char *line = sp_font_wrap(text, " ", width);

    line[strcspn(line, "\n")] = '\0';
    SpDrawCommand command = { SP_DRAW_TEXT,
                              color,
                              { floor(width / 2), top },
                              .text = { line, SP_ALIGN_CENTER, 1, SHADOW_COLOR } };
    g_array_append_val(words->commands, command);
    g_ptr_array_add(words->texts, line);
    g_free(text);
}

static bool game_uses_key(const SpGame *game, const char *key)
{
    for (guint i = 0; i < game->action_count * SP_MAX_PLAYERS; i++) {
        const char *names = game->actions[i / SP_MAX_PLAYERS].keys[i % SP_MAX_PLAYERS];
        const char *name = NULL;
        size_t length = 0;

        while (names != NULL && sp_names_next(&names, &name, &length)) {
            if (length == strlen(key) && g_ascii_strncasecmp(name, key, length) == 0)
                return true;
        }
    }
    return false;
}

void sp_board_words_add_caption(SpBoardWords *words, const SpWorld *world)
{
    const SpLevelSettings *level = &world->stage->level->settings;
    const SpGame *game = world->stage->game;
    int height = sp_board_caption_height(world);
    if (height == 0)
        return;

    add_line(words,
             g_strdup_printf("%s%s%s", level->title, level->author[0] != '\0' ? " · " : "",
                             level->author),
             CAPTION_PADDING, TITLE_COLOR);
    add_line(words,
             g_strdup_printf("Turn %" G_GINT64_FORMAT "%s%s", world->board->turn,
                             game_uses_key(game, "u") ? "" : " · U undoes",
                             game_uses_key(game, "r") ? "" : " · R restarts"),
             floor(words->view.y / words->zoom) - height + CAPTION_PADDING, KEYS_COLOR);
}

bool sp_board_announces_its_win(const SpWorld *world)
{
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->properties.screen_space && object->behaviour->handlers[SP_EVENT_WON] != NULL)
            return true;
    }
    return false;
}
