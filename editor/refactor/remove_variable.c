/* Removing a variable, with an account of every value. */
#include "refactor/family.h"

#include "base/words.h"

typedef struct {
    SpElement *holder, *declaration;
    bool keeps_default;
} Removal;

typedef struct {
    SpFamily family;
    bool drop_values;
    GArray *removals;            /* of Removal */
    const SpProperty *inherited; /* what holds again once a redeclaration is removed */
} Change;

static const char *list_field(const SpSite *site)
{
    const Change *change = site->visitor->data;

    if (sp_family_has(&change->family, site))
        sp_site_mention(site, "in Lua");
    return NULL;
}

static void account_for(const SpSite *site, const char *text)
{
    const Change *change = site->visitor->data;
    const char *name = change->family.variable->name;

    if (change->drop_values)
        sp_site_change(site, "%s=\"%s\" is dropped", name, text);
    else
        sp_site_mention(site, "%s=\"%s\" stays, as an unknown value", name, text);
}

static void remove_values(const SpSite *site, SpAttributes *values)
{
    const Change *change = site->visitor->data;
    const char *text = sp_attributes_get(values, change->family.variable->name);

    if (text == NULL || !sp_family_has(&change->family, site))
        return;
    account_for(site, text);
    if (change->drop_values)
        sp_attributes_set(values, change->family.variable->name, NULL);
}

static void list_declaration(const SpSite *site, SpElement *holder)
{
    Change *change = site->visitor->data;
    Removal removal = { holder, sp_family_declaration(&change->family, site, holder) };

    if (removal.declaration == NULL)
        return;
    SpSite inner = sp_site_at(site, removal.declaration);
    const char *name = change->family.variable->name;
    const char *text = sp_element_get(removal.declaration, "default");

    if (text != NULL && sp_family_starts_at(&change->family, site))
        sp_site_change(&inner, "the variable “%s” is removed, with its default “%s”", name, text);
    else
        sp_site_change(&inner, "the variable “%s” is removed", name);
    if (text != NULL && !sp_family_starts_at(&change->family, site)) {
        account_for(&inner, text);
        removal.keeps_default = !change->drop_values;
    }
    g_array_append_val(change->removals, removal);
}

static void remove_declaration(const Removal *removal, const char *name)
{
    if (removal->keeps_default) {
        SpElement *defaults = sp_def_ensure_defaults(removal->holder);
        if (sp_element_get(defaults, name) == NULL)
            sp_element_set(defaults, name, sp_element_get(removal->declaration, "default"));
    }
    sp_element_remove(removal->holder, removal->declaration);
}

static void fit_values(const SpSite *site, SpAttributes *values)
{
    const Change *change = site->visitor->data;
    const char *name = change->inherited->name;
    const char *text = sp_attributes_get(values, name);

    if (text != NULL && sp_family_has(&change->family, site) &&
        !sp_value_parse(change->inherited, text, &(SpValue){ 0 }, NULL))
        sp_site_set_aside(site, values, name, change->drop_values);
}

/* False if the Def does not declare an inherited variable again. */
static bool remove_redeclaration(SpPlan *plan, const SpType *type, const char *name, Change *change)
{
    if (type == NULL || type->builtin || type->prototype == NULL ||
        sp_element_find(type->element, "var", "name", name) == NULL)
        return false;
    change->inherited = g_hash_table_lookup(type->prototype->variables_by_name, name);
    if (change->inherited == NULL)
        return false;

    change->family = (SpFamily){ type, change->inherited };
    sp_walk_project(plan, &(SpVisitor){ .data = change, .values = fit_values });

    SpElement *def = sp_plan_def(plan, type);
    SpElement *declaration = sp_element_find(def, "var", "name", name);
    const char *text = sp_element_get(declaration, "default");
    SpSource source = { type->path, declaration->line };
    bool fits = text != NULL && sp_value_parse(change->inherited, text, &(SpValue){ 0 }, NULL);

    sp_plan_note(plan->changes, source, "%s: “%s” is again as %s declares it", type->id, name,
                 type->prototype->id);
    if (text != NULL)
        sp_plan_note(plan->changes, source,
                     fits ? N_("%s: its default “%s” is kept")
                          : N_("%s: its default “%s” no longer fits, and is removed"),
                     type->id, text);
    remove_declaration(&(Removal){ def, declaration, fits }, name);
    return true;
}

SpPlan *sp_plan_remove_variable(SpVariableHome home, const char *variable, bool drop_values,
                                GError **error)
{
    SpPlan *plan = sp_family_plan_new(home, _("Remove variable"));
    g_autoptr(GArray) removals = g_array_new(FALSE, FALSE, sizeof(Removal));
    Change change = { .drop_values = drop_values, .removals = removals };

    if (!remove_redeclaration(plan, home.type, variable, &change) &&
        sp_family_find(plan, home.type, variable, &change.family))
        sp_walk_project(plan, &(SpVisitor){ .word = variable,
                                            .is_field = true,
                                            .data = &change,
                                            .holder = list_declaration,
                                            .values = remove_values,
                                            .field = list_field });
    for (guint i = 0; i < removals->len; i++)
        remove_declaration(&g_array_index(removals, Removal, i), variable);
    return sp_plan_finish(plan, error);
}
