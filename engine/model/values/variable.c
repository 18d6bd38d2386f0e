#include "model/values/variable.h"

#include "base/words.h"
#include "model/defs/properties.h"
#include "model/values/table_rows.h"

#include <string.h>

typedef struct {
    const char *name;
    SpValueType type;
    const char *default_text;
    double minimum, maximum;
    const char *choices, *help, *source_name;
} Declaration;

#define SP_RECORD Declaration
static const SpProperty rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Variable"),
           .help = N_("Its name in files, forms and scripts: lower-case letters, digits and _.")),
    SP_ROW(type, ENUM, "number",
           SP_CHOICES("int", "number", "bool", "string", "text", "enum", "flags", "color", "point",
                      "points", "object", "type", "level", "file"),
           .group = N_("Variable"), .help = N_("The kind of value that it holds.")),
    SP_NAMED_ROW("default", default_text, TEXT, "", .group = N_("Variable"),
                 .help = N_("Its value wherever nothing sets another.")),
    SP_NAMED_ROW("min", minimum, NUMBER, "", SP_RANGE(-INFINITY, INFINITY), .group = N_("Variable"),
                 .help = N_("The least value of an int or a number; no limit if unset.")),
    SP_NAMED_ROW("max", maximum, NUMBER, "", SP_RANGE(-INFINITY, INFINITY), .group = N_("Variable"),
                 .help = N_("The greatest value of an int or a number; no limit if unset.")),
    SP_ROW(choices, NAMES, "", .group = N_("Variable"),
           .help = N_("The names that an enum or flags can take, separated by spaces.")),
    SP_ROW(help, TEXT, "", .group = N_("Variable"), .help = N_("What forms say about it.")),
    SP_ROW(source_name, STRING, "", .flags = SP_PROPERTY_ADVANCED, .group = N_("Variable"),
           .help = N_("Its name in the file that it was imported from.")),
};

SpTable sp_variable_table(void)
{
    return SP_TABLE_OF(rows);
}

static bool has(const SpElement *element, const char *attribute)
{
    return sp_element_get(element, attribute) != NULL;
}

/* NULL if there are none. */
static const char *const *read_choices(const SpReader *reader, const SpElement *element)
{
    const char *cursor = sp_element_get(element, "choices");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *choices = g_ptr_array_new();
    const char *name;
    size_t length;

    while (sp_names_next(&cursor, &name, &length)) {
        char *choice = sp_reader_keep(reader, g_strndup(name, length));
        if (g_hash_table_add(seen, choice))
            g_ptr_array_add(choices, choice);
        else
            sp_reader_warn(reader, element, "the choice \"%s\" is listed twice", choice);
    }
    g_ptr_array_add(choices, NULL);

    const char *const *list = sp_reader_keep(reader, g_ptr_array_free(choices, FALSE));
    return list[0] != NULL ? list : NULL;
}

static bool check_choices(const SpReader *reader, const SpElement *element,
                          const SpProperty *variable)
{
    if (variable->type != SP_VALUE_ENUM && variable->type != SP_VALUE_FLAGS)
        return true;
    if (variable->choices == NULL) {
        sp_reader_error(reader, element,
                        "the variable \"%s\" needs choices, as in choices=\"red green\"",
                        variable->name);
        return false;
    }
    if (variable->type == SP_VALUE_FLAGS &&
        g_strv_length((char **)variable->choices) > SP_MAX_FLAGS) {
        sp_reader_error(reader, element, "the variable \"%s\" has too many flags; the most is %d",
                        variable->name, SP_MAX_FLAGS);
        return false;
    }
    return true;
}

/* The empty value, or the nearest to it that the range allows. */
static SpValue natural_default(const SpProperty *variable)
{
    SpValue value = sp_value_empty(variable->type);

    if (variable->type == SP_VALUE_NUMBER) {
        value.number = CLAMP(0, variable->minimum, variable->maximum);
    } else if (variable->type == SP_VALUE_INT) {
        double nearest = CLAMP(0, ceil(variable->minimum), floor(variable->maximum));
        value.integer = (int64_t)CLAMP(nearest, -0x1p62, 0x1p62);
    }
    return value;
}

/* `inherited` is the default that the variable had as text, or NULL. */
static SpValue read_default(const SpReader *reader, const SpElement *element, SpProperty *variable,
                            const char *inherited)
{
    const char *text = sp_element_get(element, "default");
    SpValue value = natural_default(variable);

    if (text == NULL) {
        if (inherited != NULL)
            sp_value_parse(variable, inherited, &value, NULL);
    } else if (text[0] != '\0') {
        sp_reader_value(reader, element, variable, text, &value);
    }
    variable->default_text = sp_reader_keep(reader, sp_value_format(variable, value));
    return value;
}

/* `base` is what the declaration starts from, or NULL. */
static SpProperty *declare(const SpReader *reader, const SpElement *element,
                           const Declaration *declaration, const SpProperty *base)
{
    SpProperty *variable = sp_reader_allocate(reader, 1, sizeof(SpProperty));

    if (base != NULL)
        *variable = *base;
    else
        *variable = (SpProperty){ .name = g_intern_string(declaration->name),
                                  .type = declaration->type,
                                  SP_RANGE(-INFINITY, INFINITY),
                                  .group = N_("Variables"),
                                  .help = "",
                                  .flags = SP_PROPERTY_VARIABLE };
    if (isfinite(declaration->minimum))
        variable->minimum = declaration->minimum;
    if (isfinite(declaration->maximum))
        variable->maximum = declaration->maximum;
    if (has(element, "help"))
        variable->help = declaration->help;
    if (has(element, "choices"))
        variable->choices = read_choices(reader, element);

    if (variable->minimum > variable->maximum) {
        sp_reader_error(reader, element, "the variable \"%s\" has a min above its max",
                        variable->name);
        variable->maximum = INFINITY;
    }
    return check_choices(reader, element, variable) ? variable : NULL;
}

static bool read_declaration(const SpReader *reader, const SpElement *element,
                             Declaration *declaration)
{
    g_autoptr(GError) error = NULL;

    *declaration = (Declaration){
        .type = SP_VALUE_NUMBER, .minimum = -INFINITY, .maximum = INFINITY, .help = ""
    };
    if (!sp_reader_apply(reader, element, sp_variable_table(), declaration))
        return false;
    if (!sp_variable_name_check(declaration->name, &error)) {
        sp_problems_add_error(reader->problems, error, sp_reader_source(reader, element));
        return false;
    }
    return true;
}

SpValue *sp_variables_read(const SpReader *reader, const SpElement *parent, GPtrArray *variables,
                           GHashTable *by_name, const SpValue *inherited)
{
    guint most = variables->len + sp_children_count(parent, "var");
    SpValue *defaults = sp_reader_allocate(reader, most + 1, sizeof(SpValue));
    g_autoptr(GHashTable) declared = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < variables->len; i++)
        defaults[i] = inherited[i];

    SP_FOR_CHILDREN (element, parent, "var") {
        Declaration declaration;
        if (!read_declaration(reader, element, &declaration))
            continue;

        const SpElement *first = g_hash_table_lookup(declared, declaration.name);
        if (first != NULL) {
            sp_reader_doubled(reader, element, declaration.name, first);
            continue;
        }
        g_hash_table_insert(declared, (char *)declaration.name, (void *)element);

        const SpProperty *old = g_hash_table_lookup(by_name, declaration.name);
        bool refines = old != NULL && (!has(element, "type") || declaration.type == old->type);
        SpProperty *variable = declare(reader, element, &declaration, refines ? old : NULL);
        if (variable == NULL)
            continue;

        const char *old_default =
            refines ? sp_reader_keep(reader, sp_value_format(old, defaults[old->offset])) : NULL;
        variable->offset = old != NULL ? old->offset : variables->len;
        defaults[variable->offset] = read_default(reader, element, variable, old_default);
        if (old != NULL)
            variables->pdata[variable->offset] = variable;
        else
            g_ptr_array_add(variables, variable);
        g_hash_table_insert(by_name, (char *)variable->name, variable);
    }
    return defaults;
}
