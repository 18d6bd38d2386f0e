#include "model/checks/check_layout.h"

#include "base/words.h"

#include <string.h>

void sp_check_position(SpChecker *checker, const SpWalls *walls, const SpPlacement *placement,
                       const SpProperties *properties, const char *path)
{
    SpBox box = sp_properties_bounds(properties);
    SpBox extent = sp_walls_extent(walls);
    bool outside = sp_box_right(box) < 0 || sp_box_bottom(box) < 0 || box.left > extent.width ||
                   box.top > extent.height;

    if (!properties->spatial || properties->screen_space ||
        (!outside && !sp_walls_hold(walls, properties)))
        return;

    SpProblem *problem = sp_problems_add(
        checker->problems, SP_SEVERITY_WARNING, (SpSource){ path, placement->line },
        outside ? N_("the %s \"%s\" is outside the level") : N_("the %s \"%s\" is inside a wall"),
        placement->type, properties->label[0] != '\0' ? properties->label : placement->id);
    sp_checker_classify(problem, outside ? SP_PROBLEM_OUTSIDE_LEVEL : SP_PROBLEM_INSIDE_WALL, NULL);
}

static bool names_player(const SpCatalog *catalog, const char *id)
{
    const SpType *type = sp_catalog_find_type(catalog, id);

    return type != NULL && type->defaults.player > 0;
}

/* Code that spawns, and quotes a player's Def or sets `player`. */
static bool code_spawns_player(const SpCatalog *catalog, const char *code)
{
    if (strstr(code, "spawn") == NULL)
        return false;

    g_auto(GStrv) pieces = g_strsplit_set(code, "\"'", -1);
    for (char **piece = pieces; *piece != NULL; piece++) {
        if (names_player(catalog, *piece))
            return true;
    }
    return g_regex_match_simple("[{,.]\\s*player\\s*=[^=]", code, G_REGEX_RAW, 0);
}

/* A menu of the game's own stands on the screen, and leads to a level when a key is pressed. */
static bool code_is_menu(const SpType *type, const char *code)
{
    return type->defaults.screen_space && strstr(code, "input.") != NULL &&
           strstr(code, "game.go") != NULL;
}

static bool type_provides_player(const SpCatalog *catalog, const SpType *type)
{
    for (guint i = 0; i < type->handlers->len; i++) {
        for (const SpHandler *at = type->handlers->pdata[i]; at != NULL; at = at->inherited) {
            if (!at->owner->builtin &&
                (code_spawns_player(catalog, at->code) || code_is_menu(type, at->code)))
                return true;
        }
    }
    return sp_type_is(type, "builtin.menu") && !sp_type_is(type, "builtin.pause_menu");
}

/* As a spawner's `what` may. */
static bool variable_names_player(const SpCatalog *catalog, const SpType *type,
                                  const SpPlacement *placement)
{
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *variable = type->variables->pdata[i];
        if (variable->type != SP_VALUE_TYPE)
            continue;

        const char *text = sp_attributes_get(&placement->values, variable->name);
        if (names_player(catalog, text != NULL ? text : sp_type_default(type, variable).text))
            return true;
    }
    return false;
}

void sp_player_search_add(SpPlayerSearch *search, const SpCatalog *catalog,
                          const SpPlacement *placement, const SpProperties *properties)
{
    const SpType *type = sp_catalog_find_type(catalog, placement->type);

    /* A missing Def may be the player's, and is reported already. */
    search->provided |= type == NULL || properties->player > 0;
    if (search->provided)
        return;
    if (search->types == NULL)
        search->types = g_hash_table_new(NULL, NULL);
    if (g_hash_table_add(search->types, (void *)type)) {
        const SpHandler *touch = sp_type_find_handler(type, "touch");

        search->provided = type_provides_player(catalog, type);
        search->awaited |= touch != NULL && touch->owner->builtin;
    }
    search->provided |= variable_names_player(catalog, type, placement);
    search->awaited |= strstr(properties->affects, "player") != NULL;
}

const SpType *sp_catalog_find_player(const SpCatalog *catalog)
{
    const GPtrArray *types = sp_catalog_types(catalog);

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];

        if (!type->builtin && type->defaults.player > 0)
            return type;
    }
    return NULL;
}

void sp_check_player(SpChecker *checker, const SpPlayerSearch *search, const char *path)
{
    if (search->provided || (!search->awaited && sp_catalog_find_player(checker->catalog) == NULL))
        return;
    sp_checker_classify(sp_problems_add(checker->problems, SP_SEVERITY_WARNING,
                                        (SpSource){ path, checker->level->line },
                                        "the level has no player; place one"),
                        SP_PROBLEM_NO_PLAYER, NULL);
}
