/* Renaming variables and their choices. */
#include "refactor/family.h"

#include "base/words.h"

typedef struct {
    SpFamily family;
    const char *old_name, *name;
} Rename;

static void rename_declaration(const SpSite *site, SpElement *holder)
{
    const Rename *rename = site->visitor->data;
    SpElement *declaration = sp_family_declaration(&rename->family, site, holder);
    const SpProperty *taken = sp_site_find_property(site, rename->name);

    if (sp_family_has(&rename->family, site) && taken != NULL &&
        (taken->flags & SP_PROPERTY_VARIABLE) != 0)
        sp_plan_refuse(site->plan, "%s already has a variable “%s”", site->owner, rename->name);
    if (declaration == NULL)
        return;
    SpSite inner = sp_site_at(site, declaration);
    sp_site_change(&inner, "the variable “%s” becomes “%s”", rename->old_name, rename->name);
    sp_element_set(declaration, "name", rename->name);
}

static void rename_values(const SpSite *site, SpAttributes *values)
{
    const Rename *rename = site->visitor->data;
    const char *text = sp_attributes_get(values, rename->old_name);

    if (!sp_family_has(&rename->family, site))
        return;
    if (sp_attributes_get(values, rename->name) != NULL &&
        (text != NULL || sp_site_find_property(site, rename->name) != NULL))
        sp_plan_refuse(site->plan, "%s already has a value for “%s”, in %s", site->owner,
                       rename->name, site->file->path);
    if (text == NULL)
        return;
    sp_site_change(site, "%s=\"%s\" becomes %s=\"%s\"", rename->old_name, text, rename->name, text);
    sp_attributes_rename(values, rename->old_name, rename->name);
}

static const char *rename_field(const SpSite *site)
{
    const Rename *rename = site->visitor->data;

    return sp_family_has(&rename->family, site) ? rename->name : NULL;
}

SpPlan *sp_plan_rename_variable(SpVariableHome home, const char *variable, const char *name,
                                GError **error)
{
    SpPlan *plan = sp_family_plan_new(home, _("Rename variable"));
    Rename rename = { .old_name = variable, .name = name };

    if (home.tileset != NULL && sp_table_find(sp_tile_table(), name) != NULL)
        sp_plan_refuse(plan, "every tile already has “%s”", name);
    if (sp_family_find(plan, home.type, variable, &rename.family) && !g_str_equal(variable, name) &&
        sp_variable_name_check(name, &plan->refusal)) {
        sp_walk_project(plan, &(SpVisitor){ .word = variable,
                                            .is_field = true,
                                            .data = &rename,
                                            .holder = rename_declaration,
                                            .values = rename_values,
                                            .field = rename_field });
        if (home.tileset == NULL)
            sp_family_rename_in_text(plan, &rename.family, name);
    }
    return sp_plan_finish(plan, error);
}

static bool has_choice(const SpProperty *property, const char *choice)
{
    return property != NULL && property->choices != NULL &&
           sp_value_type_has_choices(property->type) && g_strv_contains(property->choices, choice);
}

static char *rename_chosen(const SpSite *site, const SpProperty *property, const char *text)
{
    const Rename *rename = site->visitor->data;

    if (!sp_family_has(&rename->family, site) || !has_choice(property, rename->old_name) ||
        !g_str_equal(property->name, rename->family.variable->name))
        return NULL;
    return sp_names_replace(text, rename->old_name, rename->name);
}

static void rename_listed(const SpSite *site, SpElement *holder)
{
    const Rename *rename = site->visitor->data;
    const char *variable = rename->family.variable->name;
    SpElement *declaration = sp_family_declaration(&rename->family, site, holder);
    const char *list = declaration != NULL ? sp_element_get(declaration, "choices") : NULL;
    g_autofree char *changed =
        list != NULL ? sp_names_replace(list, rename->old_name, rename->name) : NULL;

    if (changed == NULL)
        return;
    if (has_choice(sp_site_find_property(site, variable), rename->name))
        sp_plan_refuse(site->plan, "“%s” of %s already has the choice “%s”", variable, site->owner,
                       rename->name);
    SpSite inner = sp_site_at(site, declaration);
    sp_site_change(&inner, "the choices of “%s” become “%s”", variable, changed);
    sp_element_set(declaration, "choices", changed);
}

SpPlan *sp_plan_rename_choice(SpVariableHome home, const char *variable, const char *choice,
                              const char *name, GError **error)
{
    SpPlan *plan = sp_family_plan_new(home, _("Rename choice"));
    Rename rename = { .old_name = choice, .name = name };

    if (!sp_family_find(plan, home.type, variable, &rename.family))
        return sp_plan_finish(plan, error);
    if (!has_choice(home.type != NULL ? sp_type_find_property(home.type, variable)
                                      : rename.family.variable,
                    choice))
        sp_plan_refuse(plan, "“%s” has no choice “%s”", variable, choice);
    else if (!g_str_equal(choice, name) && sp_plan_check_word(plan, name))
        sp_walk_project(plan, &(SpVisitor){ .word = choice,
                                            .data = &rename,
                                            .value = rename_chosen,
                                            .holder = rename_listed });
    return sp_plan_finish(plan, error);
}
