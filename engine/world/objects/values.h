/* Reading and writing the properties and variables of objects and of the game. */
#pragma once

#include "world/state.h"

void sp_values_init(SpWorld *world);

static inline SpValue sp_object_get(const SpObject *object, const SpProperty *property)
{
    if (property->flags & SP_PROPERTY_VARIABLE)
        return object->variables[property->offset];
    return sp_field_get(property, &object->properties);
}

/* The same for a property of the type SP_VALUE_NUMBER, without the cost of an SpValue. */
static inline double sp_object_get_number(const SpObject *object, const SpProperty *property)
{
    if (property->flags & SP_PROPERTY_VARIABLE)
        return object->variables[property->offset].number;
    return *(const double *)((const char *)&object->properties + property->offset);
}

/* Copies any text, and does all that follows from the change. The value has the right type and
 * range. Returns NULL, or why this object cannot take it. */
const char *sp_object_set(SpWorld *world, SpObject *object, const SpProperty *property,
                          SpValue value);
const char *sp_object_set_number(SpWorld *world, SpObject *object, const SpProperty *property,
                                 double number);

void sp_game_variable_set(SpWorld *world, const SpProperty *variable, SpValue value);

/* As sp_value_parse, but takes a number outside the variable's range, where scripts may put it. */
bool sp_variable_parse_unbounded(const SpProperty *variable, const char *text, SpValue *value);

/* A link by a placement's id as a link to its object; any other stays as it is. */
SpReference sp_reference_resolve(const SpWorld *world, SpReference link);

/* Teleports an object so that its box and `place` share the middle of their bottom edges. */
void sp_object_stand_at(SpWorld *world, SpObject *object, SpBox place);

/* Works out the bits that stand for its categories and solid dimensions. */
void sp_object_refresh_names(SpWorld *world, SpObject *object);

/* Writes `ant "k3f9a2qd"`, or `a spawned ant` if `id` is NULL. */
void sp_object_describe(const char *type, const char *id, char *buffer, size_t size);

/* Replaces the value at `stored`, which owns its text, with a copy of `value`. */
void sp_value_store(SpWorld *world, const SpProperty *property, SpValue *stored, SpValue value);

/* Where a value of this type keeps its text, or NULL if it has none. */
const char **sp_value_text(SpValueType type, SpValue *value);
