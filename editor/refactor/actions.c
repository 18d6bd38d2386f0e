/* Renaming an action of the game, in Lua, in panels and in the keys of replays. */
#include "base/words.h"
#include "refactor/refactor.h"
#include "refactor/walk.h"

static char *rename_argument(const SpSite *site, const SpProperty *property, const char *text)
{
    bool opens_panel = site->type != NULL && sp_type_is(site->type, "builtin.panel") &&
                       g_str_equal(property->name, "open_key");
    bool names_it =
        (property == &sp_action_property || opens_panel) && g_str_equal(text, site->visitor->word);

    return names_it ? g_strdup(site->visitor->data) : NULL;
}

/* What follows a * is a count, and what precedes a : is a player. */
static bool rename_in_keys(const SpElement *keys, const char *action, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(action, -1);
    g_autofree char *pattern = g_strdup_printf("(?<![^\\s+:])%s(?![^\\s+*])", escaped);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    bool found = false;

    for (guint i = 0; i < keys->children->len; i++) {
        SpElement *node = keys->children->pdata[i];
        if (node->kind != SP_NODE_TEXT || !g_regex_match(regex, node->text, 0, NULL))
            continue;
        g_autofree char *old = node->text;
        node->text = g_regex_replace_literal(regex, old, -1, 0, name, 0, NULL);
        found = true;
    }
    return found;
}

static void rename_in_replays(SpPlan *plan, const char *action, const char *name)
{
    const GPtrArray *files = sp_project_files(plan->project);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind != SP_FILE_REPLAY || file->root == NULL)
            continue;
        const SpElement *keys = sp_element_find(sp_plan_root(plan, file), "keys", NULL, NULL);
        if (keys != NULL && rename_in_keys(keys, action, name))
            sp_plan_note(plan->changes, (SpSource){ file->path, keys->line },
                         "the key “%s” becomes “%s”", action, name);
    }
}

static guint count_faults(const SpElement *root, SpProblems *problems)
{
    sp_game_free(sp_game_new(root, problems));
    return problems->len;
}

/* The engine decides which names an action may have. */
static void rename_declaration(SpPlan *plan, const char *action, const char *name)
{
    SpElement *root = sp_plan_root(plan, sp_project_game_file(plan->project));
    SpElement *element = sp_element_find(root, "action", "name", action);
    g_autoptr(GPtrArray) before = sp_problems_new();
    g_autoptr(GPtrArray) after = sp_problems_new();
    guint faults = count_faults(root, before);

    sp_plan_note(plan->changes, (SpSource){ SP_GAME_PATH, element->line },
                 "the action “%s” becomes “%s”", action, name);
    sp_element_set(element, "name", name);
    if (count_faults(root, after) > faults)
        sp_plan_refuse(plan, "an action cannot be called “%s”; use a name like “wall_jump”", name);
}

SpPlan *sp_plan_rename_action(SpDocument *document, const char *action, const char *name,
                              GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename action"));
    const SpGame *game = sp_catalog_game(sp_project_catalog(plan->project, NULL));
    int index = sp_game_find_action(game, action);
    int taken = sp_game_find_action(game, name);

    if (index < 0 || (index >= SP_BUILTIN_ACTIONS &&
                      sp_element_find(game->root, "action", "name", action) == NULL))
        sp_plan_refuse(plan, "the game has no action “%s”", action);
    else if (index < SP_BUILTIN_ACTIONS)
        sp_plan_refuse(plan, "“%s” is built in, and keeps its name", action);
    else if (taken >= 0 && taken != index)
        sp_plan_refuse(plan, "there is already an action “%s”", name);
    if (plan->refusal == NULL && taken != index && sp_plan_check_word(plan, name)) {
        sp_walk_project(
            plan, &(SpVisitor){ .word = action, .data = (void *)name, .value = rename_argument });
        rename_declaration(plan, action, name);
        rename_in_replays(plan, action, name);
    }
    return sp_plan_finish(plan, error);
}
