#include "interchange/writer/variables.h"

#include "model/values/variable.h"

#include <math.h>

static bool can_hold(SpValueType holder, SpValueType type)
{
    return holder == type || (holder == SP_VALUE_NUMBER && type == SP_VALUE_INT) ||
           (holder == SP_VALUE_TEXT && type == SP_VALUE_STRING);
}

static bool has_choices(SpValueType type)
{
    return type == SP_VALUE_ENUM || type == SP_VALUE_FLAGS;
}

static bool is_namesake(const SpWriterVariable *variable, const SpDraftValue *value)
{
    return variable->first->is_readers_own == value->is_readers_own &&
           g_str_equal(variable->first->name, value->name);
}

/* Values of one name but unrelated types get a variable each. */
static bool is_related(const SpWriterVariable *variable, const SpDraftValue *value)
{
    const SpDraftValue *first = variable->first;
    return is_namesake(variable, value) &&
           (can_hold(first->type, value->type) || can_hold(value->type, first->type)) &&
           (value->choices == NULL || g_strcmp0(first->choices, value->choices) == 0);
}

static SpWriterVariable *find_own(const SpWriterVariables *variables, const SpDraftValue *value)
{
    for (guint i = 0; i < variables->own->len; i++) {
        if (is_related(variables->own->pdata[i], value))
            return variables->own->pdata[i];
    }
    return NULL;
}

/* Only what a prototype declares counts: the rest depends on which map is imported. */
static SpWriterVariable *find_inherited(const SpWriterVariables *variables,
                                        const SpDraftValue *value)
{
    while ((variables = variables->inherited) != NULL) {
        SpWriterVariable *variable = find_own(variables, value);
        if (variable != NULL && variable->declared != NULL)
            return variable;
    }
    return NULL;
}

static double read_bound(const char *text, double fallback)
{
    const SpProperty number = { "bound", SP_VALUE_NUMBER, "", -INFINITY, INFINITY };
    SpValue value = { .number = fallback };
    if (text != NULL)
        sp_value_parse(&number, text, &value, NULL);
    return value.number;
}

/* Each word once. NULL if the engine cannot take them. */
static const char *const *read_choices(SpWriter *writer, const SpDraftValue *value)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *choices = sp_draft_list(writer->draft);
    const char *cursor = value->choices != NULL ? sp_writer_clean(writer, value->choices) : "";
    const char *start;
    size_t length;

    while (sp_names_next(&cursor, &start, &length)) {
        char *choice = sp_draft_keep(writer->draft, g_strndup(start, length), g_free);
        if (g_hash_table_add(seen, choice))
            g_ptr_array_add(choices, choice);
    }
    if (choices->len == 0 || (value->type == SP_VALUE_FLAGS && choices->len > SP_MAX_FLAGS))
        return NULL;
    g_ptr_array_add(choices, NULL);
    return (const char *const *)choices->pdata;
}

static SpProperty describe(SpWriter *writer, const SpDraftValue *value)
{
    SpProperty property = { .type = value->type,
                            .minimum = read_bound(value->minimum, -INFINITY),
                            .maximum = read_bound(value->maximum, INFINITY) };
    if (property.minimum > property.maximum) {
        property.minimum = -INFINITY;
        property.maximum = INFINITY;
    }
    if (has_choices(value->type)) {
        property.choices = read_choices(writer, value);
        if (property.choices == NULL)
            property.type = SP_VALUE_STRING;
    }
    return property;
}

static bool needs_widening(const SpWriterVariable *variable, const SpDraftValue *value)
{
    return variable->property.type != value->type && can_hold(value->type, variable->property.type);
}

static SpWriterVariable *hold(SpWriter *writer, SpWriterVariables *variables,
                              const SpDraftValue *value, bool declares)
{
    SpWriterVariable *variable = find_own(variables, value);
    SpWriterVariable *inherited = variable == NULL ? find_inherited(variables, value) : NULL;
    if (inherited != NULL && !declares && !needs_widening(inherited, value))
        return inherited;

    if (variable == NULL) {
        variable = sp_draft_make(writer->draft, SpWriterVariable);
        *variable =
            inherited != NULL ? *inherited : (SpWriterVariable){ describe(writer, value), value };
        variable->is_inherited = inherited != NULL;
        g_ptr_array_add(variables->own, variable);
    }
    if (needs_widening(variable, value)) {
        variable->property.type = value->type;
        variable->is_inherited = false;
    }
    if (declares)
        variable->declared = value;
    return variable;
}

void sp_writer_declare_all(SpWriter *writer, SpWriterVariables *variables, const GPtrArray *values)
{
    for (guint i = 0; values != NULL && i < values->len; i++)
        hold(writer, variables, values->pdata[i], true);
}

/* Values may be shared by objects of several Defs, so each list has its own row of variables. */
void sp_writer_hold_all(SpWriter *writer, SpWriterVariables *variables, const GPtrArray *values)
{
    if (values == NULL || values->len == 0)
        return;
    void **holders = sp_draft_keep(writer->draft, g_new(void *, values->len), g_free);
    for (guint i = 0; i < values->len; i++)
        holders[i] = hold(writer, variables, values->pdata[i], false);
    g_hash_table_insert(writer->variables, (void *)values, holders);
}

static GHashTable *list_taken_names(const SpWriterVariables *variables)
{
    GHashTable *taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (; variables != NULL; variables = variables->inherited) {
        for (guint i = 0; i < variables->own->len; i++) {
            const SpWriterVariable *variable = variables->own->pdata[i];
            if (variable->declared != NULL && variable->property.name != NULL)
                g_hash_table_add(taken, (char *)variable->property.name);
        }
    }
    return taken;
}

/* A user's name that fits as it stands has the first claim to it. */
void sp_writer_name_variables(SpWriter *writer, const SpWriterVariables *variables,
                              GHashTable *forbidden)
{
    g_autoptr(GHashTable) taken = list_taken_names(variables);
    for (int round = 0; round < 2; round++) {
        for (guint i = 0; i < variables->own->len; i++) {
            SpWriterVariable *variable = variables->own->pdata[i];
            const char *wanted = sp_writer_variable_name(writer, variable->first->name);
            bool fits =
                !variable->first->is_readers_own && g_str_equal(wanted, variable->first->name);
            for (guint attempt = 1; variable->property.name == NULL && (fits || round > 0);
                 attempt++) {
                const char *name = sp_writer_numbered(writer, wanted, attempt);
                if (!g_hash_table_contains(forbidden, name) &&
                    g_hash_table_add(taken, (char *)name))
                    variable->property.name = name;
            }
        }
    }
}

static const char *checked_text(SpWriter *writer, const SpPlannedLevel *level,
                                const SpWriterVariable *variable, const SpDraftValue *value)
{
    const char *text = sp_writer_value_text(writer, level, value);
    return text != NULL && sp_writer_accepts(writer, &variable->property, text, value->source)
               ? text
               : NULL;
}

const char *sp_writer_default_text(SpWriter *writer, const SpWriterVariable *variable)
{
    return variable->declared != NULL ? checked_text(writer, NULL, variable, variable->declared)
                                      : NULL;
}

bool sp_writer_variable_fits(SpWriter *writer, const SpWriterVariable *variable,
                             const SpProperty *present, SpValue present_default)
{
    const SpProperty *wanted = &variable->property;
    if (!can_hold(present->type, wanted->type) || present->minimum > wanted->minimum ||
        present->maximum < wanted->maximum ||
        (has_choices(wanted->type) && !g_strv_equal(present->choices, wanted->choices)))
        return false;

    const char *text = sp_writer_default_text(writer, variable);
    SpValue value = sp_value_empty(present->type);
    if (variable->declared == NULL ||
        (text == NULL && (present->minimum > 0 || present->maximum < 0)))
        return true;
    return (text == NULL || sp_value_parse(present, text, &value, NULL)) &&
           sp_value_equal(present->type, value, present_default);
}

static const char *bound_text(SpWriter *writer, double bound)
{
    return isfinite(bound)
               ? sp_draft_format(writer->draft, SP_VALUE_NUMBER, (SpValue){ .number = bound })
               : NULL;
}

void sp_writer_add_variable(SpWriter *writer, SpElement *parent, const SpWriterVariable *variable)
{
    const SpProperty *property = &variable->property;
    const char *text = sp_writer_default_text(writer, variable);
    g_autofree char *choices =
        property->choices != NULL ? g_strjoinv(" ", (char **)property->choices) : NULL;
    SpElement *element = sp_element_add(parent, "var");

    sp_element_set(element, "name", property->name);
    sp_element_set(element, "type", sp_value_type_name(property->type));
    sp_element_set(element, "default", text != NULL && text[0] != '\0' ? text : NULL);
    sp_element_set(element, "min", bound_text(writer, property->minimum));
    sp_element_set(element, "max", bound_text(writer, property->maximum));
    sp_element_set(element, "choices", choices);
    sp_element_set(element, "help", variable->first->help);
    if (!variable->first->is_readers_own && !g_str_equal(property->name, variable->first->name))
        sp_element_set(element, "source_name", variable->first->name);
}

void sp_writer_set_values(SpWriter *writer, const SpPlannedLevel *level, SpAttributes *attributes,
                          const GPtrArray *values)
{
    const SpWriterVariable **holders = g_hash_table_lookup(writer->variables, values);
    for (guint i = 0; holders != NULL && i < values->len; i++)
        sp_attributes_set(attributes, holders[i]->property.name,
                          checked_text(writer, level, holders[i], values->pdata[i]));
}
