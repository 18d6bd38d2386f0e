#include "play/assignment.h"

#include "base/words.h"
#include "format/project_files.h"
#include "model/hint.h"
#include "play/level_choice.h"

#include <string.h>

static bool refuse_name(const SpGame *game, const char *name, GError **error)
{
    SpSuggestion suggestion = { .wanted = name };
    g_autoptr(GString) advice = g_string_new(NULL);

    sp_hint_offer_variables(&suggestion, game->variables);
    for (guint i = 0; i < game->variables->len; i++) {
        const SpProperty *variable = game->variables->pdata[i];
        g_string_append_printf(advice, i == 0 ? _("; it has %s") : ", %s", variable->name);
    }
    if (advice->len == 0)
        g_string_assign(advice, _("; declare it in game.xml"));

    g_autofree char *hint = sp_hint_text(&suggestion);
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the game has no variable \"%s\"%s", name,
                   hint[0] != '\0' ? hint : advice->str);
}

/* A bare id is looked for in whichever level is running, so only "level#id" can be judged here. */
static bool check_link(SpProject *project, const char *link, GError **error)
{
    const char *mark = strrchr(link, '#');
    if (mark == NULL)
        return true;

    g_autofree char *name = g_strndup(link, (size_t)(mark - link));
    SpFile *file = sp_choose_level(project, name, error);
    const SpLevel *level = file != NULL ? sp_project_load_level(project, file, error) : NULL;
    if (level == NULL)
        return false;
    return sp_level_find(level, mark + 1) != NULL ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the level \"%s\" has no object \"%s\"", name,
                   mark + 1);
}

static bool check_target(SpProject *project, const SpProperty *variable, SpValue value,
                         GError **error)
{
    if (variable->type == SP_VALUE_OBJECT)
        return check_link(project, value.reference.id, error);
    return variable->type != SP_VALUE_LEVEL || value.text[0] == '\0' ||
           sp_choose_level(project, value.text, error) != NULL;
}

bool sp_entry_assign(SpEntry *entry, SpProject *project, const char *assignment, GError **error)
{
    const SpGame *game = sp_catalog_game(sp_project_catalog(project, NULL));
    const char *sign = strchr(assignment, '=');

    if (!g_utf8_validate(assignment, -1, NULL))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "it is not UTF-8");
    if (sign == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "write NAME=VALUE, as in score=10");

    g_autofree char *name = g_strstrip(g_strndup(assignment, (size_t)(sign - assignment)));
    const SpProperty *variable = sp_game_find_variable(game, name);
    SpValue value;

    if (variable == NULL)
        return refuse_name(game, name, error);
    if (!sp_value_parse(variable, sign + 1, &value, error) ||
        !check_target(project, variable, value, error))
        return false;

    g_autofree char *text = sp_value_format(variable, value);
    sp_attributes_set(&entry->variables, variable->name, text);
    return true;
}
