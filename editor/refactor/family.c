#include "refactor/family.h"

#include "base/words.h"

SpPlan *sp_family_plan_new(SpVariableHome home, const char *step)
{
    SpPlan *plan = sp_plan_new(home.document, step);

    plan->tileset = home.tileset;
    return plan;
}

static bool find_in_tileset(SpPlan *plan, const char *variable, SpFamily *family)
{
    SpSite site = { .plan = plan, .file = plan->tileset };

    *family = (SpFamily){ NULL, sp_site_find_property(&site, variable) };
    if (family->variable == NULL)
        return sp_plan_refuse(plan, "%s has no variable “%s”", plan->tileset->name, variable);
    return plan->refusal == NULL;
}

bool sp_family_find(SpPlan *plan, const SpType *type, const char *variable, SpFamily *family)
{
    const SpGame *game = sp_catalog_game(sp_project_catalog(plan->project, NULL));

    if (plan->tileset != NULL)
        return find_in_tileset(plan, variable, family);
    while (type != NULL && type->prototype != NULL &&
           g_hash_table_contains(type->prototype->variables_by_name, variable))
        type = type->prototype;
    family->root = type;
    family->variable = g_hash_table_lookup(
        type != NULL ? type->variables_by_name : game->variables_by_name, variable);
    if (family->variable == NULL)
        return sp_plan_refuse(plan, "%s has no variable “%s”",
                              type != NULL ? type->id : _("the game"), variable);
    if (type != NULL && type->builtin)
        return sp_plan_refuse(plan, "“%s” belongs to %s, which is built in", variable, type->id);
    return plan->refusal == NULL;
}

bool sp_family_has(const SpFamily *family, const SpSite *site)
{
    if (site->plan->tileset != NULL)
        return site->file == site->plan->tileset;
    return family->root == NULL ? site->is_game : sp_type_descends_from(site->type, family->root);
}

bool sp_family_starts_at(const SpFamily *family, const SpSite *site)
{
    return family->root == NULL || site->type->element == family->root->element;
}

SpElement *sp_family_declaration(const SpFamily *family, const SpSite *site,
                                 const SpElement *holder)
{
    return sp_family_has(family, site)
               ? sp_element_find(holder, "var", "name", family->variable->name)
               : NULL;
}

void sp_attributes_rename(SpAttributes *attributes, const char *name, const char *new_name)
{
    for (guint i = 0; i < attributes->count; i++) {
        if (g_str_equal(attributes->items[i].name, name))
            attributes->items[i].name = g_intern_string(new_name);
    }
}

void sp_site_set_aside(const SpSite *site, SpAttributes *values, const char *attribute, bool drop)
{
    const char *text = sp_attributes_get(values, attribute);
    g_autoptr(GString) aside = g_string_new(attribute);

    if (drop) {
        sp_site_change(site, "%s=\"%s\" no longer fits, and is dropped", attribute, text);
        sp_attributes_set(values, attribute, NULL);
        return;
    }
    do
        g_string_append(aside, "_old");
    while (sp_attributes_get(values, aside->str) != NULL ||
           sp_site_find_property(site, aside->str) != NULL);
    sp_site_mention(site, "%s=\"%s\" no longer fits; it stays as the unknown value %s", attribute,
                    text, aside->str);
    sp_attributes_rename(values, attribute, aside->str);
}
