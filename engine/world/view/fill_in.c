#include "world/view/fill_in.h"

#include "world/board/board.h"
#include "world/objects/lifecycle.h"
#include "world/objects/values.h"
#include "world/uses.h"

#include <string.h>

#define LONGEST_NAME 64
#define LEVEL_PREFIX "level:"

static char *look_up(SpWorld *world, const char *name)
{
    const SpProperty *variable = sp_game_find_variable(world->stage->game, name);
    if (variable != NULL)
        return sp_value_format(variable, world->variables[variable->offset]);

    if (strcmp(name, "game:turn") == 0) {
        sp_uses_note(world, SP_USE_TURN);
        return g_strdup_printf("%" G_GINT64_FORMAT, world->board != NULL ? world->board->turn : 0);
    }
    if (g_str_has_prefix(name, LEVEL_PREFIX)) {
        const SpProperty *setting = sp_table_find(sp_level_table(), name + strlen(LEVEL_PREFIX));
        const SpLevelSettings *settings = &world->stage->level->settings;
        return setting != NULL ? sp_value_format(setting, sp_field_get(setting, settings)) : NULL;
    }

    bool numbered = name[0] >= '1' && name[0] <= '0' + SP_MAX_PLAYERS && name[1] == ':';
    const SpObject *player = sp_find_player(world, numbered ? name[0] - '0' : 1);
    name += numbered ? 2 : 0;
    if (player == NULL)
        return numbered || sp_table_find(sp_property_table(), name) != NULL ? g_strdup("-") : NULL;

    const SpProperty *property = sp_type_find_property(player->type, name);
    return property != NULL ? sp_value_format(property, sp_object_get(player, property)) : NULL;
}

char *sp_fill_in_text(SpWorld *world, const char *text)
{
    GString *filled = g_string_new(NULL);

    while (*text != '\0' && sp_budget_spend(&world->budget, 1)) {
        size_t length = *text == '{' ? strcspn(text + 1, "{}") : 0;
        g_autofree char *value = NULL;
        if (length > 0 && length <= LONGEST_NAME && text[length + 1] == '}') {
            g_autofree char *name = g_strndup(text + 1, length);
            value = look_up(world, name);
        }
        if (value != NULL) {
            sp_budget_spend(&world->budget, (int64_t)strlen(value) + LONGEST_NAME);
            g_string_append(filled, value);
            text += length + 2;
        } else {
            g_string_append_c(filled, *text++);
        }
    }
    return g_string_free(filled, FALSE);
}
