/* Changing a variable's type, with an account of every value. */
#include "refactor/family.h"

#include "base/words.h"
#include "model/values/variable.h"

#include <math.h>

typedef struct {
    SpFamily family;
    bool drop_values;
    SpValueType type;       /* the new one */
    GPtrArray *choices;     /* the values in use, if it gets its choices from them; else NULL */
    SpElement *declaration; /* the first one, changeable */
} Change;

static const char *list_field(const SpSite *site)
{
    const Change *change = site->visitor->data;

    if (sp_family_has(&change->family, site))
        sp_site_mention(site, "in Lua");
    return NULL;
}

static bool is_numeric(SpValueType type)
{
    return type == SP_VALUE_INT || type == SP_VALUE_NUMBER;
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
    if (sp_value_type_has_choices(target.type) && target.choices == NULL)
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
        sp_site_set_aside(site, values, attribute, change->drop_values);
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
    if (sp_family_starts_at(&change->family, site))
        change->declaration = declaration;
    if (sp_family_starts_at(&change->family, site) || sp_element_get(declaration, "type") != NULL) {
        sp_site_change(&inner, "the type of “%s” becomes %s", change->family.variable->name,
                       sp_value_type_name(change->type));
        sp_element_set(declaration, "type", sp_value_type_name(change->type));
    }
    if (!is_numeric(change->type)) {
        drop_setting(&inner, declaration, "min");
        drop_setting(&inner, declaration, "max");
    }
    if (!sp_value_type_has_choices(change->type) || change->choices != NULL)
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

SpPlan *sp_plan_retype_variable(SpVariableHome home, const char *variable, SpValueType new_type,
                                bool drop_values, GError **error)
{
    SpPlan *plan = sp_family_plan_new(home, _("Change variable's type"));
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    Change change = { .drop_values = drop_values, .type = new_type };

    if (!sp_family_find(plan, home.type, variable, &change.family) ||
        change.family.variable->type == new_type)
        return sp_plan_finish(plan, error);
    if (sp_value_type_has_choices(new_type) &&
        !sp_value_type_has_choices(change.family.variable->type))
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
