/* Written straight to text: a JSON tree of a large level would take gigabytes. */
#include "play/dump.h"

#include "base/text.h"
#include "world/board/board.h"
#include "world/objects/links.h"
#include "world/objects/values.h"

bool sp_dump_lists(const SpWorld *world, const SpObject *object)
{
    /* A board is shown whole, so its default camera plays no part. */
    return !object->properties.killed &&
           !(world->board != NULL && object->is_camera && object->placed == NULL);
}

const char *sp_dump_link_target(const SpWorld *world, SpReference link)
{
    const SpObject *target = sp_world_object(world, link.handle);
    return target != NULL ? sp_object_id(target) : sp_reference_far(link);
}

static void add_string(GString *json, const char *text)
{
    if (text == NULL) {
        g_string_append(json, "null");
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(json, '"');
    for (const char *character = valid; *character != '\0'; character++) {
        if ((guchar)*character < ' ')
            g_string_append_printf(json, "\\u%04x", *character);
        else if (*character == '"' || *character == '\\')
            g_string_append_printf(json, "\\%c", *character);
        else
            g_string_append_c(json, *character);
    }
    g_string_append_c(json, '"');
}

static void add_member(GString *json, const SpWorld *world, const SpProperty *property,
                       SpValue value)
{
    if (json->str[json->len - 1] != '{')
        g_string_append(json, ", ");
    add_string(json, property->name);
    g_string_append(json, ": ");

    if (property->type == SP_VALUE_OBJECT) {
        add_string(json, sp_dump_link_target(world, value.reference));
        return;
    }
    g_autofree char *text = sp_value_format(property, value);
    if (property->type == SP_VALUE_NUMBER || property->type == SP_VALUE_INT ||
        property->type == SP_VALUE_BOOL ||
        (property->type == SP_VALUE_SIDES && sp_sides_are_alike(value.integer)))
        g_string_append(json, text);
    else
        add_string(json, text);
}

static void add_object(GString *json, const SpWorld *world, const SpObject *object)
{
    char x[SP_NUMBER_TEXT_SIZE];
    char y[SP_NUMBER_TEXT_SIZE];
    SpTable table = sp_property_table();

    g_string_append(json, "{\"id\": ");
    add_string(json, sp_object_id(object));
    g_string_append(json, ", \"type\": ");
    add_string(json, object->type->id);
    g_string_append_printf(json, ", \"x\": %s, \"y\": %s, \"activity\": \"%s\", \"properties\": {",
                           sp_number_format(object->properties.x, x),
                           sp_number_format(object->properties.y, y),
                           sp_activity_name(object->activity));

    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        if (sp_type_find_property(object->type, row->name) == row)
            add_member(json, world, row, sp_object_get(object, row));
    }
    for (guint i = 0; i < object->type->variables->len; i++)
        add_member(json, world, g_ptr_array_index(object->type->variables, i),
                   object->variables[i]);
    g_string_append(json, "}}");
}

char *sp_dump_world(const SpWorld *world, SpResult result, const char *hash)
{
    const GPtrArray *variables = world->stage->game->variables;
    GString *json = g_string_new(NULL);

    g_string_append_printf(
        json,
        "{\n  \"frame\": %" G_GINT64_FORMAT ",\n  \"turn\": %" G_GINT64_FORMAT ",\n"
        "  \"result\": \"%s\",\n  \"hash\": \"%s\",\n  \"vars\": {",
        world->frame, world->board != NULL ? world->board->turn : 0, sp_result_name(result), hash);
    for (guint i = 0; i < variables->len; i++)
        add_member(json, world, g_ptr_array_index(variables, i), world->variables[i]);

    g_string_append(json, "},\n  \"objects\": [");
    const char *separator = "\n    ";
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (!sp_dump_lists(world, object))
            continue;
        g_string_append(json, separator);
        add_object(json, world, object);
        separator = ",\n    ";
    }
    g_string_append(json, "\n  ]\n}\n");
    return g_string_free(json, FALSE);
}
