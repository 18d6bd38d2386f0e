#include "interchange/ldtk/document.h"

#include "base/files.h"

#include <math.h>

bool sp_ldtk_open(SpLdtk *ldtk, const char *path, SpLdtkFile *file)
{
    g_autoptr(GBytes) bytes = sp_read_file(path, &ldtk->error);
    *file = (SpLdtkFile){ path, bytes != NULL ? sp_json_parse(bytes, path, &ldtk->error) : NULL };
    if (file->json == NULL)
        return false;
    if (!JSON_NODE_HOLDS_OBJECT(file->json->root))
        return sp_fail(&ldtk->error, SP_ERROR_INPUT, (SpSource){ path, 1 },
                       "this is not an LDtk file: it should start with {");
    file->root = json_node_get_object(file->json->root);
    return true;
}

void sp_ldtk_close(SpLdtkFile *file)
{
    g_clear_pointer(&file->json, sp_json_free);
    *file = (SpLdtkFile){ 0 };
}

const char *sp_ldtk_path(SpLdtk *ldtk, const char *written)
{
    return sp_draft_path(ldtk->draft, ldtk->project.path, written);
}

SpSource sp_ldtk_source(const SpLdtk *ldtk, const JsonObject *object)
{
    int line = ldtk->level.json != NULL ? sp_json_line(ldtk->level.json, object) : 0;
    if (line > 0)
        return (SpSource){ ldtk->level.path, line };
    return (SpSource){ ldtk->project.path, sp_json_line(ldtk->project.json, object) };
}

JsonObject *sp_ldtk_object(SpLdtk *ldtk, JsonObject *object, const char *name)
{
    JsonNode *node = sp_json_member(object, name);
    if (node != NULL && JSON_NODE_HOLDS_OBJECT(node))
        return json_node_get_object(node);
    if (node != NULL)
        sp_ldtk_fail(ldtk, object, "\"%s\" should be an object, in { }", name);
    return NULL;
}

JsonArray *sp_ldtk_array(SpLdtk *ldtk, JsonObject *object, const char *name)
{
    JsonNode *node = sp_json_member(object, name);
    if (node != NULL && JSON_NODE_HOLDS_ARRAY(node))
        return json_node_get_array(node);
    if (node != NULL)
        sp_ldtk_fail(ldtk, object, "\"%s\" should be a list, in [ ]", name);
    return NULL;
}

guint sp_ldtk_count(SpLdtk *ldtk, JsonObject *object, const char *name)
{
    JsonArray *array = sp_ldtk_array(ldtk, object, name);
    return array != NULL ? json_array_get_length(array) : 0;
}

JsonNode *sp_ldtk_node_at(SpLdtk *ldtk, JsonObject *object, const char *name, guint index)
{
    JsonArray *array = sp_ldtk_array(ldtk, object, name);
    bool is_there = array != NULL && index < json_array_get_length(array);
    return is_there ? json_array_get_element(array, index) : NULL;
}

JsonObject *sp_ldtk_object_at(SpLdtk *ldtk, JsonObject *object, const char *name, guint index)
{
    JsonNode *node = sp_ldtk_node_at(ldtk, object, name, index);
    if (node == NULL || ldtk->error != NULL)
        return NULL;
    if (JSON_NODE_HOLDS_OBJECT(node))
        return json_node_get_object(node);
    sp_ldtk_fail(ldtk, object, "item %u of \"%s\" should be an object, in { }", index + 1, name);
    return NULL;
}

JsonObject *sp_ldtk_find(SpLdtk *ldtk, JsonObject *object, const char *name, int uid)
{
    JsonObject *item;
    SP_LDTK_FOR_EACH (item, ldtk, object, name) {
        if (sp_ldtk_integer(ldtk, item, "uid", -1) == uid)
            break;
    }
    return item;
}

const char *sp_ldtk_as_text(SpLdtk *ldtk, JsonObject *owner, const char *name, JsonNode *node)
{
    if (node == NULL || JSON_NODE_HOLDS_NULL(node))
        return NULL;
    switch (json_node_get_value_type(node)) {
    case G_TYPE_STRING:
        return sp_draft_text(ldtk->draft, "%s", json_node_get_string(node));
    case G_TYPE_BOOLEAN:
        return json_node_get_boolean(node) ? "true" : "false";
    case G_TYPE_INT64:
        return sp_draft_text(ldtk->draft, "%" G_GINT64_FORMAT, json_node_get_int(node));
    case G_TYPE_DOUBLE:
        return sp_draft_format(ldtk->draft, SP_VALUE_NUMBER,
                               (SpValue){ .number = json_node_get_double(node) });
    default:
        sp_ldtk_fail(ldtk, owner, "\"%s\" should be a single value", name);
        return NULL;
    }
}

/* Leaves `value` alone if there is no text, or it is wrong. */
static void parse(SpLdtk *ldtk, JsonObject *owner, const char *name, const char *text,
                  SpValueType type, SpValue *value)
{
    const SpProperty property = { name, type, "", -INFINITY, INFINITY };
    g_autoptr(GError) error = NULL;
    if (text != NULL && !sp_value_parse(&property, text, value, &error))
        sp_ldtk_fail(ldtk, owner, "%s", sp_error_cause(error));
}

double sp_ldtk_as_number(SpLdtk *ldtk, JsonObject *owner, const char *name, JsonNode *node,
                         SpLdtkRange range)
{
    SpValue value = { .number = range.fallback };
    GType type = node != NULL ? json_node_get_value_type(node) : G_TYPE_INVALID;
    if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
        value.number = json_node_get_double(node);
    else
        parse(ldtk, owner, name, sp_ldtk_as_text(ldtk, owner, name, node), SP_VALUE_NUMBER, &value);

    if (value.number >= range.minimum && value.number <= range.maximum)
        return value.number;
    if (isnan(value.number))
        sp_ldtk_fail(ldtk, owner, "\"%s\" is missing or incomplete", name);
    else
        sp_ldtk_fail(ldtk, owner, "\"%s\" is %.0f, but must be from %.0f to %.0f", name,
                     value.number, range.minimum, range.maximum);
    return range.minimum;
}

double sp_ldtk_number(SpLdtk *ldtk, JsonObject *object, const char *name, double fallback)
{
    return sp_ldtk_as_number(ldtk, object, name, sp_json_member(object, name),
                             (SpLdtkRange){ fallback, -SP_LDTK_FARTHEST, SP_LDTK_FARTHEST });
}

int sp_ldtk_integer(SpLdtk *ldtk, JsonObject *object, const char *name, int fallback)
{
    return (int)sp_ldtk_number(ldtk, object, name, fallback);
}

int sp_ldtk_bounded(SpLdtk *ldtk, JsonObject *object, const char *name, SpLdtkRange range)
{
    return (int)sp_ldtk_as_number(ldtk, object, name, sp_json_member(object, name), range);
}

SpPoint sp_ldtk_pair(SpLdtk *ldtk, JsonObject *object, const char *name, guint index)
{
    SpLdtkRange range = { NAN, -SP_LDTK_FARTHEST, SP_LDTK_FARTHEST };
    JsonNode *x = sp_ldtk_node_at(ldtk, object, name, index);
    JsonNode *y = sp_ldtk_node_at(ldtk, object, name, index + 1);
    return (SpPoint){ sp_ldtk_as_number(ldtk, object, name, x, range),
                      sp_ldtk_as_number(ldtk, object, name, y, range) };
}

const char *sp_ldtk_text(SpLdtk *ldtk, JsonObject *object, const char *name, const char *fallback)
{
    const char *text = sp_ldtk_as_text(ldtk, object, name, sp_json_member(object, name));
    return text != NULL && text[0] != '\0' ? text : fallback;
}

bool sp_ldtk_flag(SpLdtk *ldtk, JsonObject *object, const char *name, bool fallback)
{
    SpValue value = { .flag = fallback };
    parse(ldtk, object, name, sp_ldtk_text(ldtk, object, name, NULL), SP_VALUE_BOOL, &value);
    return value.flag;
}

SpColor sp_ldtk_color(SpLdtk *ldtk, JsonObject *object, const char *name, SpColor fallback)
{
    SpValue value = { .color = fallback };
    parse(ldtk, object, name, sp_ldtk_text(ldtk, object, name, NULL), SP_VALUE_COLOR, &value);
    return value.color | 0xff000000U;
}

bool sp_ldtk_is(SpLdtk *ldtk, JsonObject *object, const char *name, const char *word)
{
    return g_ascii_strcasecmp(sp_ldtk_text(ldtk, object, name, ""), word) == 0;
}

void sp_ldtk_set_number(SpLdtk *ldtk, SpAttributes *attributes, const char *name, double number,
                        double usual)
{
    if (number != usual)
        sp_attributes_set(
            attributes, name,
            sp_draft_format(ldtk->draft, SP_VALUE_NUMBER, (SpValue){ .number = number }));
}

void sp_ldtk_set_point(SpLdtk *ldtk, SpAttributes *attributes, const char *name, SpPoint point,
                       double usual)
{
    if (point.x != usual || point.y != usual)
        sp_attributes_set(
            attributes, name,
            sp_draft_format(ldtk->draft, SP_VALUE_POINT, (SpValue){ .point = point }));
}
