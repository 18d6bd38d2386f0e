/* Reads and writes the structs that tables describe. */
#include "model/values/value.h"

#include <string.h>

SpValue sp_field_get(const SpProperty *property, const void *record)
{
    const char *field = (const char *)record + property->offset;
    size_t size = sp_value_size(property->type);
    SpValue value = { .box = { 0, 0, 0, 0 } }; /* the largest member, so that no byte is unset */

    /* Most have this size, and a copy whose size the compiler knows is a single move. */
    if (size == sizeof value.integer)
        memcpy(&value, field, sizeof value.integer);
    else
        memcpy(&value, field, size);
    return value;
}

void sp_field_set(const SpProperty *property, void *record, SpValue value)
{
    memcpy((char *)record + property->offset, &value, sp_value_size(property->type));
}

const SpProperty *sp_table_find(SpTable table, const char *name)
{
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        if (row->name[0] == name[0] && strcmp(row->name, name) == 0)
            return row;
    }
    return NULL;
}

SpValue sp_property_default(const SpProperty *property)
{
    SpValue value = sp_value_empty(property->type);

    if (property->default_text != NULL)
        sp_value_parse(property, property->default_text, &value, NULL);
    return value;
}

void sp_table_fill_defaults(SpTable table, void *record)
{
    for (guint i = 0; i < table.count; i++)
        sp_field_set(&table.rows[i], record, sp_property_default(&table.rows[i]));
}

bool sp_value_parse_setting(const SpProperty *property, const char *text, SpValue *value,
                            GError **error)
{
    if ((property->flags & SP_PROPERTY_READ_ONLY) != 0)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "%s is set by the engine alone; remove it", property->name);
    return sp_value_parse(property, text, value, error);
}

bool sp_table_apply(SpTable table, const SpAttributes *attributes, void *record, GError **error)
{
    bool all_right = true;

    for (guint i = 0; i < attributes->count; i++) {
        const SpAttribute *attribute = &attributes->items[i];
        const SpProperty *row = sp_table_find(table, attribute->name);
        SpValue value;

        if (row == NULL)
            continue;
        if (sp_value_parse_setting(row, attribute->text, &value, all_right ? error : NULL))
            sp_field_set(row, record, value);
        else
            all_right = false;
    }
    return all_right;
}
