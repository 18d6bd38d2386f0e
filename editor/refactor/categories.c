/* Renaming a category. */
#include "base/words.h"
#include "refactor/refactor.h"
#include "refactor/walk.h"

#include <string.h>

static char *rename_category(const SpSite *site, const SpProperty *property, const char *text)
{
    bool lists_categories =
        g_str_equal(property->name, "category") || g_str_equal(property->name, "affects");

    return lists_categories && property->type == SP_VALUE_NAMES
               ? sp_names_replace(text, site->visitor->word, site->visitor->data)
               : NULL;
}

/* A built-in category has no element until it is renamed, and none once it has its name back. */
static void declare_category(SpPlan *plan, const char *category, const char *name)
{
    SpElement *root = sp_plan_root(plan, sp_project_game_file(plan->project));
    SpElement *element = sp_element_find(root, "category", "name", category);

    sp_plan_note(plan->changes, (SpSource){ SP_GAME_PATH, element != NULL ? element->line : 0 },
                 "the category “%s” becomes “%s”", category, name);
    if (element == NULL) {
        element = sp_element_add(root, "category");
        sp_element_set(element, "name", name);
        sp_element_set(element, "replaces", category);
    } else if (g_strcmp0(sp_element_get(element, "replaces"), name) == 0) {
        sp_element_remove(root, element);
    } else {
        sp_element_set(element, "name", name);
    }
}

SpPlan *sp_plan_rename_category(SpDocument *document, const char *category, const char *name,
                                GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename category"));
    const SpGame *game = sp_catalog_game(sp_project_catalog(plan->project, NULL));
    int index = sp_game_find_category(game, category, strlen(category));
    int taken = sp_game_find_category(game, name, strlen(name));

    if (index < 0 || !g_str_equal(game->categories[index], category))
        sp_plan_refuse(plan, "the game has no category “%s”", category);
    else if (taken >= 0 && taken != index)
        sp_plan_refuse(plan, "there is already a category “%s”", name);
    else if (g_str_equal(name, "none"))
        sp_plan_refuse(plan, "“none” means no category; use another name");
    if (plan->refusal == NULL && !g_str_equal(category, name) && sp_plan_check_word(plan, name)) {
        sp_walk_project(
            plan, &(SpVisitor){ .word = category, .data = (void *)name, .value = rename_category });
        declare_category(plan, category, name);
    }
    return sp_plan_finish(plan, error);
}
