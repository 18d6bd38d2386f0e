#include "model/defs/type.h"

#include "model/reader.h"

#include <string.h>

const SpProperty *sp_type_find_property(const SpType *type, const char *name)
{
    const SpProperty *variable = g_hash_table_lookup(type->variables_by_name, name);
    return variable != NULL ? variable : sp_table_find(sp_property_table(), name);
}

SpValue sp_type_default(const SpType *type, const SpProperty *property)
{
    if ((property->flags & SP_PROPERTY_VARIABLE) != 0)
        return type->variable_defaults[property->offset];
    return sp_field_get(property, &type->defaults);
}

static bool sets_default(const SpType *type, const char *name)
{
    SP_FOR_CHILDREN (defaults, type->element, "defaults") {
        if (sp_element_get(defaults, name) != NULL)
            return true;
    }
    return false;
}

/* Declaring an inherited variable again, with its type and no default, keeps its default. */
static bool declares_default(const SpType *type, const SpProperty *variable)
{
    const SpElement *element = sp_element_find(type->element, "var", "name", variable->name);
    if (element == NULL)
        return false;
    if (type->prototype == NULL || sp_element_get(element, "default") != NULL)
        return true;

    const SpProperty *old = g_hash_table_lookup(type->prototype->variables_by_name, variable->name);
    return old == NULL || old->type != variable->type;
}

const SpType *sp_type_default_owner(const SpType *type, const SpProperty *property)
{
    bool is_variable = (property->flags & SP_PROPERTY_VARIABLE) != 0;

    if (!is_variable && g_hash_table_contains(type->variables_by_name, property->name))
        return NULL;
    for (; type != NULL; type = type->prototype) {
        if (sets_default(type, property->name) || (is_variable && declares_default(type, property)))
            return type;
    }
    return NULL;
}

const SpAnimation *sp_type_find_animation(const SpType *type, const char *name)
{
    return g_hash_table_lookup(type->animations_by_name, name);
}

const SpHandler *sp_type_find_handler(const SpType *type, const char *event)
{
    return g_hash_table_lookup(type->handlers_by_event, event);
}

bool sp_type_is(const SpType *type, const char *id)
{
    for (; type != NULL; type = type->prototype) {
        if (type->id == id || strcmp(type->id, id) == 0)
            return true;
    }
    return false;
}

bool sp_type_apply(const SpType *type, const SpAttributes *values, SpProperties *properties,
                   SpValue *variables, GError **error)
{
    bool all_right = true;

    for (guint i = 0; i < values->count; i++) {
        const SpAttribute *attribute = &values->items[i];
        const SpProperty *property = sp_type_find_property(type, attribute->name);
        SpValue value;

        if (property == NULL)
            continue;
        if (!sp_value_parse_setting(property, attribute->text, &value, all_right ? error : NULL))
            all_right = false;
        else if ((property->flags & SP_PROPERTY_VARIABLE) == 0)
            sp_field_set(property, properties, value);
        else if (variables != NULL)
            variables[property->offset] = value;
    }
    return all_right;
}
