/* The Game Def, parsed and immutable. */
#pragma once

#include "model/defs/properties.h"
#include "model/element.h"
#include "model/problem.h"

/* Every game has these actions, and its own follow them. */
typedef enum {
    SP_ACTION_LEFT,
    SP_ACTION_RIGHT,
    SP_ACTION_UP,
    SP_ACTION_DOWN,
    SP_ACTION_JUMP,
    SP_ACTION_FIRE,
    SP_ACTION_START,
    SP_BUILTIN_ACTIONS,
} SpBuiltinAction;

#define SP_GAME_PATH "game.xml"
#define SP_MAX_ACTIONS 32
#define SP_MAX_CATEGORIES 64

/* <action name="dash" keys="c" keys2="g" keys3="" keys4="" buttons="b"/>. Naming a built-in action
 * replaces the lists that it gives. Keys are SDL's key names in lower case with "_" for a space
 * ("left", "z", "space", "left_shift"), and buttons SDL's controller button names. */
typedef struct {
    const char *name;
    const char *keys[SP_MAX_PLAYERS]; /* lists of names */
    const char *buttons;
} SpAction;

/* The mouse, in pixels of the game's picture. All zero while it is elsewhere. */
typedef struct {
    int16_t x, y;
    uint16_t present, down; /* 0 or 1; this wide so that an input has no padding */
} SpPointerInput;

/* What the players hold during one frame: bit n is action n. */
typedef struct {
    uint32_t held[SP_MAX_PLAYERS];
    SpPointerInput pointer;
} SpInput;

typedef struct {
    const SpElement *root;
    const char *title;
    const char *start; /* a level's name; "" for the first */
    int64_t screen_width, screen_height, frame_rate, screens, max_objects;

    SpAction actions[SP_MAX_ACTIONS];
    guint action_count;

    /* The six usual ones, then each <category name="...">. With replaces="nme" it takes that
     * one's place, and the old name stays as an alias, which the builtin Defs rely on. */
    const char *categories[SP_MAX_CATEGORIES];
    guint category_count;

    GPtrArray *variables;       /* of SpProperty */
    SpValue *variable_defaults; /* by each variable's offset */

    GHashTable *variables_by_name;
    GPtrArray *memory; /* what the fields above point into */
} SpGame;

SpTable sp_game_table(void);
SpTable sp_action_table(void);
SpTable sp_category_table(void);

/* Never fails: what is wrong goes to `problems` and takes its default. `root` may be NULL. */
SpGame *sp_game_new(const SpElement *root, SpProblems *problems);
void sp_game_free(SpGame *game);

/* Indexes, or -1. */
int sp_game_find_action(const SpGame *game, const char *name);
int sp_game_find_category(const SpGame *game, const char *name, size_t length);
const SpProperty *sp_game_find_variable(const SpGame *game, const char *name);
