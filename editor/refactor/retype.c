/* Removing a variable or a choice, or changing a type, with an account of every value. */
#include "base/words.h"
#include "model/variable.h"
#include "refactor/family.h"

#include <math.h>
#include <string.h>

typedef struct {
    SpElement *holder, *declaration;
    bool keeps_default;
} Removal;

typedef struct {
    SpFamily family;
    bool drop_values;
    GArray *removals;       /* of Removal */
    SpValueType type;       /* the new one */
    GPtrArray *choices;     /* the values in use, if it gets its choices from them; else NULL */
    SpElement *declaration; /* the first one, changeable */
    const SpProperty *inherited; /* what holds again once a redeclaration is removed */
    const char *choice;          /* the one that is removed */
} Change;

static bool is_root(const Change *change, const SpSite *site)
{
    return change->family.root == NULL || site->type->element == change->family.root->element;
}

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

/* A value that no longer fits would be an error under the same name, so it gets another. */
static void set_aside(const SpSite *site, SpAttributes *values, const char *attribute)
{
    const Change *change = site->visitor->data;
    const char *text = sp_attributes_get(values, attribute);
    g_autoptr(GString) aside = g_string_new(attribute);

    if (change->drop_values) {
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

    if (text != NULL && is_root(change, site))
        sp_site_change(&inner, "the variable “%s” is removed, with its default “%s”", name, text);
    else
        sp_site_change(&inner, "the variable “%s” is removed", name);
    if (text != NULL && !is_root(change, site)) {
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
        set_aside(site, values, name);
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

SpPlan *sp_plan_remove_variable_in(SpVariableHome home, const char *variable, bool drop_values,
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

static bool is_numeric(SpValueType type)
{
    return type == SP_VALUE_INT || type == SP_VALUE_NUMBER;
}

static bool has_choices(SpValueType type)
{
    return type == SP_VALUE_ENUM || type == SP_VALUE_FLAGS;
}

/* False if the text cannot be made of choices. */
static bool gather_choices(Change *change, const char *text)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    const char *word;
    size_t length;

    while (sp_names_next(&text, &word, &length)) {
        g_autofree char *choice = g_strndup(word, length);
        g_ptr_array_add(words, (void *)g_intern_string(choice));
    }
    if (change->type == SP_VALUE_ENUM && words->len != 1)
        return false;
    for (guint i = 0; i < words->len; i++) {
        if (g_ptr_array_find(change->choices, words->pdata[i], NULL))
            continue;
        if (change->type == SP_VALUE_FLAGS && change->choices->len == SP_MAX_FLAGS)
            return false;
        g_ptr_array_add(change->choices, words->pdata[i]);
    }
    return true;
}

/* The text that means the same under the new type, or NULL. */
static char *convert(Change *change, const SpProperty *old, const char *text)
{
    SpProperty target = *old;
    SpValue value;

    if (change->choices != NULL)
        return gather_choices(change, text) ? g_strdup(text) : NULL;
    target.type = change->type;
    if (!is_numeric(old->type)) {
        target.minimum = -INFINITY;
        target.maximum = INFINITY;
    }
    if (has_choices(target.type) && target.choices == NULL)
        return NULL;
    if (sp_value_parse(&target, text, &value, NULL))
        return target.type == SP_VALUE_BOOL ? sp_value_format(&target, value) : g_strdup(text);
    if (!sp_value_parse(old, text, &value, NULL))
        return NULL;
    if (old->type == SP_VALUE_BOOL && is_numeric(target.type))
        return g_strdup(value.flag ? "1" : "0");

    g_autofree char *canonical = sp_value_format(old, value);
    return sp_value_parse(&target, canonical, &value, NULL) ? g_steal_pointer(&canonical) : NULL;
}

static void convert_attribute(const SpSite *site, SpAttributes *values, const char *attribute)
{
    Change *change = site->visitor->data;
    const char *name = change->family.variable->name;
    const char *text = sp_attributes_get(values, attribute);

    if (text == NULL)
        return;
    g_autofree char *converted = convert(change, sp_site_find_property(site, name), text);
    if (converted != NULL && g_str_equal(converted, text)) {
        sp_site_change(site, "%s=\"%s\" fits the new type", attribute, text);
    } else if (converted != NULL) {
        sp_site_change(site, "%s=\"%s\" becomes \"%s\"", attribute, text, converted);
        sp_attributes_set(values, attribute, converted);
    } else {
        set_aside(site, values, attribute);
    }
}

static void convert_values(const SpSite *site, SpAttributes *values)
{
    const Change *change = site->visitor->data;

    if (sp_family_has(&change->family, site))
        convert_attribute(site, values, change->family.variable->name);
}

static void drop_setting(const SpSite *site, SpElement *declaration, const char *attribute)
{
    const char *text = sp_element_get(declaration, attribute);

    if (text != NULL)
        sp_site_change(site, "%s=\"%s\" no longer applies, and is removed", attribute, text);
    sp_element_set(declaration, attribute, NULL);
}

static void retype_declaration(const SpSite *site, SpElement *holder)
{
    Change *change = site->visitor->data;
    SpElement *declaration = sp_family_declaration(&change->family, site, holder);

    if (declaration == NULL)
        return;
    SpSite inner = sp_site_at(site, declaration);
    if (is_root(change, site))
        change->declaration = declaration;
    if (is_root(change, site) || sp_element_get(declaration, "type") != NULL) {
        sp_site_change(&inner, "the type of “%s” becomes %s", change->family.variable->name,
                       sp_value_type_name(change->type));
        sp_element_set(declaration, "type", sp_value_type_name(change->type));
    }
    if (!is_numeric(change->type)) {
        drop_setting(&inner, declaration, "min");
        drop_setting(&inner, declaration, "max");
    }
    if (!has_choices(change->type) || change->choices != NULL)
        drop_setting(&inner, declaration, "choices");
    if (g_strcmp0(sp_element_get(declaration, "default"), "") != 0)
        convert_attribute(&inner, &declaration->attributes, "default");
}

static void declare_choices(SpPlan *plan, const Change *change)
{
    const SpType *root = change->family.root;
    const char *path = plan->tileset != NULL ? plan->tileset->path : SP_GAME_PATH;

    if (change->choices->len == 0)
        g_ptr_array_add(change->choices, "first");
    g_ptr_array_add(change->choices, NULL);
    g_autofree char *list = g_strjoinv(" ", (char **)change->choices->pdata);
    sp_element_set(change->declaration, "choices", list);
    sp_plan_note(plan->changes,
                 (SpSource){ root != NULL ? root->path : path, change->declaration->line },
                 "its choices are “%s”", list);
}

SpPlan *sp_plan_retype_variable_in(SpVariableHome home, const char *variable, SpValueType new_type,
                                   bool drop_values, GError **error)
{
    SpPlan *plan = sp_family_plan_new(home, _("Change variable's type"));
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    Change change = { .drop_values = drop_values, .type = new_type };

    if (!sp_family_find(plan, home.type, variable, &change.family) ||
        change.family.variable->type == new_type)
        return sp_plan_finish(plan, error);
    if (has_choices(new_type) && !has_choices(change.family.variable->type))
        change.choices = choices;
    sp_walk_project(plan, &(SpVisitor){ .word = variable,
                                        .is_field = true,
                                        .data = &change,
                                        .holder = retype_declaration,
                                        .values = convert_values,
                                        .field = list_field });
    if (change.choices != NULL && change.declaration != NULL)
        declare_choices(plan, &change);
    return sp_plan_finish(plan, error);
}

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
        set_aside(site, values, attribute);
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
        is_root(change, site) ? all : sp_element_get(declaration, "choices"), change->choice);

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
    if (!has_choices(variable->type) || !g_strv_contains(variable->choices, choice))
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

SpPlan *sp_plan_remove_choice_in(SpVariableHome home, const char *variable, const char *choice,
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
