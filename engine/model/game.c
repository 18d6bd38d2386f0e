#include "model/game.h"

#include "base/words.h"
#include "model/values/table_rows.h"
#include "model/values/variable.h"

#include <string.h>

#define SP_RECORD SpGame
static const SpProperty game_rows[] = {
    SP_ROW(title, STRING, "", .group = N_("Game"),
           .help = N_("The game's name, shown on its window.")),
    SP_ROW(start, LEVEL, "", .group = N_("Game"),
           .help = N_("The level that the game starts in. If unset, the first by name.")),
    SP_ROW(screen_width, INT, "320", SP_RANGE(1, 8192), .unit = N_("pixels"), .group = N_("Screen"),
           .help = N_("How much of a level shows from side to side, before any scaling.")),
    SP_ROW(screen_height, INT, "224", SP_RANGE(2, 8192), .unit = N_("pixels"),
           .group = N_("Screen"),
           .help = N_("How much of a level shows from top to bottom, before any scaling.")),
    SP_ROW(screens, INT, "1", SP_RANGE(1, 2), .group = N_("Screen"),
           .help =
               N_("With 2, the picture is split in two halves, each following its own player.")),
    SP_ROW(frame_rate, INT, "60", SP_RANGE(1, 1000), .unit = N_("frames/second"),
           .group = N_("Engine"),
           .help =
               N_("How often the game steps. Speeds count per frame, so this changes its pace.")),
    SP_ROW(max_objects, INT, "4096", SP_RANGE(1, 524288), .group = N_("Engine"),
           .help = N_("The most objects that can exist at once, cameras included.")),
};
#undef SP_RECORD

#define SP_RECORD SpAction
static const SpProperty action_rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Action"),
           .help = N_("What scripts call it. Naming a built-in action changes its keys.")),
    SP_NAMED_ROW("keys", keys[0], NAMES, "", .group = N_("Action"),
                 .help = N_("Player 1's keys, such as z, space or left_shift.")),
    SP_NAMED_ROW("keys2", keys[1], NAMES, "", .group = N_("Action"),
                 .help = N_("Player 2's keys.")),
    SP_NAMED_ROW("keys3", keys[2], NAMES, "", .group = N_("Action"),
                 .help = N_("Player 3's keys.")),
    SP_NAMED_ROW("keys4", keys[3], NAMES, "", .group = N_("Action"),
                 .help = N_("Player 4's keys.")),
    SP_ROW(buttons, NAMES, "", .group = N_("Action"),
           .help = N_("Buttons on each player's controller, such as a, x or leftshoulder.")),
};
#undef SP_RECORD

typedef struct {
    const char *name, *replaces;
} Category;

#define SP_RECORD Category
static const SpProperty category_rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Category"),
           .help = N_("The word that objects list in category and affects.")),
    SP_ROW(replaces, STRING, "", .group = N_("Category"),
           .help = N_("The built-in category that it renames. The old name still works.")),
};

static const SpAction builtin_actions[SP_BUILTIN_ACTIONS] = {
    { "left", { "left", "a", "j", "keypad_4" }, "dpleft" },
    { "right", { "right", "d", "l", "keypad_6" }, "dpright" },
    { "up", { "up", "w", "i", "keypad_8" }, "dpup" },
    { "down", { "down", "s", "k", "keypad_5 keypad_2" }, "dpdown" },
    { "jump", { "space z", "f", "o", "keypad_0" }, "a" },
    { "fire", { "x", "g", "p", "keypad_enter" }, "x" },
    { "start", { "return", "", "", "" }, "start" },
};

static const char *const builtin_categories[] = {
    "player", "bullet", "powerup", "nme", "nmebullet", "nmeavoid",
};

SpTable sp_game_table(void)
{
    return SP_TABLE_OF(game_rows);
}

SpTable sp_action_table(void)
{
    return SP_TABLE_OF(action_rows);
}

SpTable sp_category_table(void)
{
    return SP_TABLE_OF(category_rows);
}

/* Lists of keys and of categories give other characters a meaning. */
static bool check_word(const SpReader *reader, const SpElement *element, const char *name)
{
    if (strpbrk(name, " \t\n\r+*:") == NULL && strcmp(name, "-") != 0 && strcmp(name, "none") != 0)
        return true;
    sp_reader_error(reader, element,
                    "<%s> cannot be called \"%s\"; use one word of letters, digits and _, other "
                    "than \"none\"",
                    element->name, name);
    return false;
}

static void read_action(SpGame *game, const SpReader *reader, const SpElement *element)
{
    const char *name = sp_element_get(element, "name");
    int index = name != NULL ? sp_game_find_action(game, name) : -1;
    SpAction action;

    if (index >= 0)
        action = game->actions[index];
    else
        sp_table_fill_defaults(sp_action_table(), &action);
    if (!sp_reader_apply(reader, element, sp_action_table(), &action) ||
        !check_word(reader, element, action.name))
        return;

    if (index >= 0)
        game->actions[index] = action;
    else if (game->action_count < SP_MAX_ACTIONS)
        game->actions[game->action_count++] = action;
    else
        sp_reader_error(reader, element, "no room for the action \"%s\"; a game has at most %d",
                        action.name, SP_MAX_ACTIONS);
}

static int find_name(const char *const *names, guint count, const char *name, size_t length)
{
    for (guint i = 0; i < count; i++) {
        if (strncmp(names[i], name, length) == 0 && names[i][length] == '\0')
            return (int)i;
    }
    return -1;
}

static int find_builtin_category(const char *name, size_t length)
{
    return find_name(builtin_categories, G_N_ELEMENTS(builtin_categories), name, length);
}

static void read_category(SpGame *game, const SpReader *reader, const SpElement *element)
{
    Category category;

    if (!sp_reader_settings(reader, element, sp_category_table(), &category) ||
        !check_word(reader, element, category.name))
        return;

    int replaced = find_builtin_category(category.replaces, strlen(category.replaces));
    if (sp_game_find_category(game, category.name, strlen(category.name)) >= 0)
        sp_reader_warn(reader, element, "the game already has the category \"%s\"", category.name);
    else if (replaced >= 0 && game->categories[replaced] != builtin_categories[replaced])
        sp_reader_error(reader, element, "\"%s\" is already replaced by \"%s\"; keep only one",
                        category.replaces, game->categories[replaced]);
    else if (replaced >= 0)
        game->categories[replaced] = category.name;
    else if (category.replaces[0] != '\0')
        sp_reader_error(reader, element,
                        "replaces=\"%s\" is not one of: player, bullet, powerup, nme, nmebullet, "
                        "nmeavoid",
                        category.replaces);
    else if (game->category_count < SP_MAX_CATEGORIES)
        game->categories[game->category_count++] = category.name;
    else
        sp_reader_error(reader, element, "no room for the category \"%s\"; a game has at most %d",
                        category.name, SP_MAX_CATEGORIES);
}

SpGame *sp_game_new(const SpElement *root, SpProblems *problems)
{
    SpGame *game = g_new0(SpGame, 1);

    game->root = root != NULL ? sp_element_ref(root) : sp_element_new("game");
    game->memory = sp_memory_new();
    game->variables = g_ptr_array_new();
    game->variables_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    memcpy(game->actions, builtin_actions, sizeof builtin_actions);
    game->action_count = SP_BUILTIN_ACTIONS;
    for (size_t i = 0; i < G_N_ELEMENTS(builtin_categories); i++)
        game->categories[game->category_count++] = builtin_categories[i];

    SpReader reader = { SP_GAME_PATH, problems, game->memory };
    sp_reader_settings(&reader, game->root, sp_game_table(), game);
    SP_FOR_CHILDREN (element, game->root, "action")
        read_action(game, &reader, element);
    SP_FOR_CHILDREN (element, game->root, "category")
        read_category(game, &reader, element);
    game->variable_defaults =
        sp_variables_read(&reader, game->root, game->variables, game->variables_by_name, NULL);
    return game;
}

void sp_game_free(SpGame *game)
{
    if (game == NULL)
        return;
    g_hash_table_unref(game->variables_by_name);
    g_ptr_array_unref(game->variables);
    g_ptr_array_unref(game->memory);
    sp_element_unref((SpElement *)game->root);
    g_free(game);
}

int sp_game_find_action(const SpGame *game, const char *name)
{
    for (guint i = 0; i < game->action_count; i++) {
        if (strcmp(game->actions[i].name, name) == 0)
            return (int)i;
    }
    return -1;
}

int sp_game_find_category(const SpGame *game, const char *name, size_t length)
{
    int index = find_name(game->categories, game->category_count, name, length);
    return index >= 0 ? index : find_builtin_category(name, length);
}

const SpProperty *sp_game_find_variable(const SpGame *game, const char *name)
{
    return g_hash_table_lookup(game->variables_by_name, name);
}
