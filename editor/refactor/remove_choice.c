/* Removing one choice of an enum or flags variable, with an account of every value. */
#include "refactor/family.h"

#include "base/words.h"

typedef struct {
    SpFamily family;
    bool drop_values;
    const char *choice;
} Change;

/* The list without the choice, or NULL if it lacks it. `list` may be NULL. */
static char *without_choice(const char *list, const char *choice)
{
    g_autofree char *gapped = list != NULL ? sp_names_replace(list, choice, "") : NULL;
    const char *cursor = gapped;
    const char *word;
    size_t length;

    if (gapped == NULL)
        return NULL;
    GString *rest = g_string_new(NULL);
    while (sp_names_next(&cursor, &word, &length))
        g_string_append_printf(rest, "%s%.*s", rest->len > 0 ? " " : "", (int)length, word);
    return g_string_free(rest, FALSE);
}

static void unchoose(const SpSite *site, SpAttributes *values, const char *attribute)
{
    const Change *change = site->visitor->data;
    const char *text = sp_attributes_get(values, attribute);
    g_autofree char *rest = without_choice(text, change->choice);

    if (rest == NULL)
        return;
    if (change->family.variable->type == SP_VALUE_ENUM) {
        sp_site_set_aside(site, values, attribute, change->drop_values);
        return;
    }
    sp_site_change(site, "%s=\"%s\" becomes \"%s\"", attribute, text, rest);
    sp_attributes_set(values, attribute, rest);
}

static void unchoose_values(const SpSite *site, SpAttributes *values)
{
    const Change *change = site->visitor->data;

    if (sp_family_has(&change->family, site))
        unchoose(site, values, change->family.variable->name);
}

static char *list_chosen_in_lua(const SpSite *site, const SpProperty *property, const char *text)
{
    const Change *change = site->visitor->data;
    g_autofree char *rest = without_choice(text, change->choice);

    if (site->code != NULL && rest != NULL && sp_family_has(&change->family, site) &&
        g_str_equal(property->name, change->family.variable->name))
        sp_site_mention(site, "in Lua");
    return NULL;
}

static void unlist_choice(const SpSite *site, SpElement *holder)
{
    const Change *change = site->visitor->data;
    const SpProperty *variable = change->family.variable;
    SpElement *declaration = sp_family_declaration(&change->family, site, holder);

    if (declaration == NULL)
        return;
    SpSite inner = sp_site_at(site, declaration);
    g_autofree char *all = g_strjoinv(" ", (char **)variable->choices);
    g_autofree char *rest = without_choice(
        sp_family_starts_at(&change->family, site) ? all : sp_element_get(declaration, "choices"),
        change->choice);

    unchoose(&inner, &declaration->attributes, "default");
    if (rest == NULL)
        return;
    if (*rest == '\0')
        sp_plan_refuse(site->plan, "“%s” of %s needs at least one choice", variable->name,
                       site->owner);
    sp_site_change(&inner, "the choices of “%s” become “%s”", variable->name, rest);
    sp_element_set(declaration, "choices", rest);
}

static bool check_removable(SpPlan *plan, const SpType *type, const SpProperty *variable,
                            const char *choice)
{
    if (!sp_value_type_has_choices(variable->type) || !g_strv_contains(variable->choices, choice))
        return sp_plan_refuse(plan, "“%s” has no choice “%s”", variable->name, choice);
    if (type != NULL && sp_element_find(type->element, "var", "name", variable->name) == NULL)
        return sp_plan_refuse(plan, "%s does not declare “%s”", type->id, variable->name);
    if (variable->type != SP_VALUE_ENUM || variable->choices[1] == NULL)
        return true;

    SpValue value = type != NULL ? sp_type_default(type, variable) : sp_property_default(variable);
    if (g_str_equal(variable->choices[value.choice], choice))
        return sp_plan_refuse(plan, "the default is “%s”; change that first", choice);
    return true;
}

SpPlan *sp_plan_remove_choice(SpVariableHome home, const char *variable, const char *choice,
                              bool drop_values, GError **error)
{
    SpPlan *plan = sp_family_plan_new(home, _("Remove choice"));
    Change change = { .drop_values = drop_values, .choice = choice };

    if (!sp_family_find(plan, home.type, variable, &change.family))
        return sp_plan_finish(plan, error);
    if (home.type != NULL)
        change.family = (SpFamily){ home.type, sp_type_find_property(home.type, variable) };
    if (check_removable(plan, home.type, change.family.variable, choice))
        sp_walk_project(plan, &(SpVisitor){ .word = choice,
                                            .data = &change,
                                            .value = list_chosen_in_lua,
                                            .holder = unlist_choice,
                                            .values = unchoose_values });
    return sp_plan_finish(plan, error);
}
