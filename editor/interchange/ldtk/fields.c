#include "interchange/ldtk/fields.h"

#include "base/words.h"
#include "interchange/ldtk/tilesets.h"

#include <string.h>

#define NO_CHOICE "none"

typedef struct {
    SpLdtk *ldtk;
    JsonObject *object; /* a definition or an instance */
    const char *name;
    SpValueType type; /* of one item */
    bool is_array, is_tile;
    const char *enum_name;
    SpLdtkPointFrame frame;
} Field;

SpDraftValue *sp_ldtk_add_value(SpLdtk *ldtk, GPtrArray *values, const char *name, SpValueType type,
                                const char *text)
{
    SpDraftValue *value = sp_draft_make(ldtk->draft, SpDraftValue);
    *value = (SpDraftValue){ .name = name, .type = type, .text = text };
    g_ptr_array_add(values, value);
    return value;
}

const char *sp_ldtk_join(SpLdtk *ldtk, const char *first, const char *between, const char *second)
{
    return first != NULL ? sp_draft_text(ldtk->draft, "%s%s%s", first, between, second) : second;
}

static Field describe(SpLdtk *ldtk, JsonObject *object, const char *name_member)
{
    static const struct {
        const char *name;
        SpValueType type;
    } types[] = {
        { "Int", SP_VALUE_INT },       { "Float", SP_VALUE_NUMBER },
        { "Bool", SP_VALUE_BOOL },     { "String", SP_VALUE_STRING },
        { "Color", SP_VALUE_COLOR },   { "Multilines", SP_VALUE_TEXT },
        { "Point", SP_VALUE_POINT },   { "EntityRef", SP_VALUE_OBJECT },
        { "FilePath", SP_VALUE_FILE }, { "Tile", SP_VALUE_STRING },
    };
    Field field = { ldtk, object, sp_ldtk_text(ldtk, object, name_member, "field"), SP_VALUE_TEXT };
    const char *type = sp_ldtk_text(ldtk, object, "__type", "String");
    field.is_array = g_str_has_prefix(type, "Array<");
    type += field.is_array ? strlen("Array<") : 0;
    type = sp_draft_text(ldtk->draft, "%.*s", (int)strcspn(type, ">)"), type);
    field.is_tile = g_str_equal(type, "Tile");
    for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_str_equal(type, types[i].name))
            field.type = types[i].type;
    }

    const char *mark = strpbrk(type, ".("); /* LocalEnum.Item, ExternEnum.Item or Enum(Item) */
    if (mark != NULL) {
        field.type = SP_VALUE_ENUM;
        field.enum_name = mark + 1;
    }
    /* Unless an option is on, only the definition tells several lines from one. */
    if (field.type == SP_VALUE_STRING && sp_ldtk_is(ldtk, object, "type", "F_Text"))
        field.type = SP_VALUE_TEXT;
    return field;
}

static const char *list_choices(const Field *field, bool can_be_null)
{
    static const char *const lists[] = { "enums", "externalEnums" };
    SpLdtk *ldtk = field->ldtk;
    const char *choices = can_be_null ? NO_CHOICE : NULL;
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        JsonObject *definition;
        SP_LDTK_FOR_EACH (definition, ldtk, ldtk->definitions, lists[i]) {
            if (!g_str_equal(sp_ldtk_text(ldtk, definition, "identifier", ""), field->enum_name))
                continue;
            JsonObject *value;
            SP_LDTK_FOR_EACH (value, ldtk, definition, "values")
                choices =
                    sp_ldtk_join(ldtk, choices, " ",
                                 sp_draft_word(ldtk->draft, sp_ldtk_text(ldtk, value, "id", "")));
        }
    }
    return choices;
}

static const char *structure_text(const Field *field, JsonNode *node)
{
    SpLdtk *ldtk = field->ldtk;
    JsonObject *value = json_node_get_object(node);
    if (field->type == SP_VALUE_OBJECT)
        return sp_ldtk_text(ldtk, value, "entityIid", NULL);
    if (field->type == SP_VALUE_POINT) {
        SpLdtkPointFrame frame = field->frame;
        SpPoint point = { sp_ldtk_number(ldtk, value, "cx", 0) * frame.grid + frame.shift.x,
                          sp_ldtk_number(ldtk, value, "cy", 0) * frame.grid + frame.shift.y };
        return sp_draft_format(ldtk->draft, SP_VALUE_POINT, (SpValue){ .point = point });
    }
    if (!field->is_tile)
        return sp_draft_keep(ldtk->draft, json_to_string(node, false), g_free);

    SpBox box;
    const SpLdtkTileset *tileset = sp_ldtk_read_rectangle(ldtk, value, &box);
    return sp_ldtk_join(ldtk, tileset != NULL ? tileset->name : NULL, " ",
                        sp_draft_format(ldtk->draft, SP_VALUE_BOX, (SpValue){ .box = box }));
}

/* NULL for null. */
static const char *item_text(const Field *field, JsonNode *node)
{
    if (node != NULL && JSON_NODE_HOLDS_OBJECT(node))
        return structure_text(field, node);
    const char *text = sp_ldtk_as_text(field->ldtk, field->object, field->name, node);
    return text != NULL && field->type == SP_VALUE_ENUM ? sp_draft_word(field->ldtk->draft, text)
                                                        : text;
}

/* Links and files only work as variables of their own, and texts cannot be parted by lines. */
static bool is_numbered(const Field *field)
{
    return field->is_array && (field->type == SP_VALUE_OBJECT || field->type == SP_VALUE_FILE ||
                               field->type == SP_VALUE_TEXT);
}

/* The value for the whole field, or for item `index` of a numbered one. */
static SpDraftValue *add(const Field *field, GPtrArray *values, guint index, const char *text)
{
    SpLdtk *ldtk = field->ldtk;
    SpDraftValue *value = sp_ldtk_add_value(ldtk, values, field->name, field->type, text);
    value->source = sp_ldtk_source(ldtk, field->object);
    if (is_numbered(field))
        value->name = sp_draft_text(ldtk->draft, "%s_%u", field->name, index + 1);
    else if (field->is_array)
        value->type = field->type == SP_VALUE_POINT ? SP_VALUE_POINTS : SP_VALUE_TEXT;
    if (value->type == SP_VALUE_STRING && text != NULL && strpbrk(text, "\r\n") != NULL)
        value->type = SP_VALUE_TEXT;

    if (value->type == SP_VALUE_FILE && text != NULL && text[0] != '\0') {
        value->file = sp_draft_file(ldtk->draft, sp_ldtk_path(ldtk, text), value->source);
        if (value->file == NULL)
            value->type = SP_VALUE_STRING; /* keeps the path, which would fail `check` as a file */
    }
    return value;
}

static const char *read_default(const Field *field)
{
    SpLdtk *ldtk = field->ldtk;
    JsonObject *wrapper = sp_ldtk_object(ldtk, field->object, "defaultOverride");
    JsonNode *node = sp_ldtk_node_at(ldtk, wrapper, "params", 0);
    if (node == NULL || field->is_array || field->is_tile || field->type == SP_VALUE_POINT ||
        field->type == SP_VALUE_OBJECT)
        return NULL;
    if (field->type != SP_VALUE_COLOR)
        return item_text(field, node);
    double color =
        sp_ldtk_as_number(ldtk, wrapper, "params", node, (SpLdtkRange){ 0, G_MININT, G_MAXUINT });
    return sp_draft_text(ldtk->draft, "#%06x", (guint)((int64_t)color & 0xffffff));
}

GPtrArray *sp_ldtk_declare_fields(SpLdtk *ldtk, JsonObject *entity)
{
    GPtrArray *values = sp_draft_list(ldtk->draft);
    JsonObject *definition;
    SP_LDTK_FOR_EACH (definition, ldtk, entity, "fieldDefs") {
        Field field = describe(ldtk, definition, "identifier");
        SpDraftValue *value = add(&field, values, 0, read_default(&field));
        value->help = sp_ldtk_text(ldtk, definition, "doc", NULL);
        if (value->type == SP_VALUE_ENUM)
            value->choices = list_choices(
                &field, value->text == NULL || sp_ldtk_flag(ldtk, definition, "canBeNull", false));
        if (value->type == SP_VALUE_INT || value->type == SP_VALUE_NUMBER) {
            value->minimum = sp_ldtk_text(ldtk, definition, "min", NULL);
            value->maximum = sp_ldtk_text(ldtk, definition, "max", NULL);
        }
        if (field.is_array && field.type != SP_VALUE_POINT)
            sp_ldtk_remark(
                ldtk, definition, "%s",
                is_numbered(&field)
                    ? _("arrays of links, files and texts become NAME_1, NAME_2 and so on")
                    : _("arrays of simple values become texts with an item on each line"));
    }
    return values;
}

static const SpDraftValue *find_declared(const GPtrArray *declared, const char *name)
{
    for (guint i = 0; declared != NULL && i < declared->len; i++) {
        const SpDraftValue *value = declared->pdata[i];
        if (g_str_equal(value->name, name))
            return value;
    }
    return NULL;
}

static void read_array(const Field *field, GPtrArray *values)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    guint count = sp_ldtk_count(field->ldtk, field->object, "__value");
    for (guint i = 0; i < count; i++) {
        const char *text =
            item_text(field, sp_ldtk_node_at(field->ldtk, field->object, "__value", i));
        if (is_numbered(field))
            add(field, values, i, text);
        if (text == NULL && field->type == SP_VALUE_POINT) {
            sp_ldtk_note(field->ldtk, field->object, "null points are left out of their arrays");
            continue;
        }
        if (field->type == SP_VALUE_POINT ? joined->len > 0 : i > 0)
            g_string_append_c(joined, field->type == SP_VALUE_POINT ? ' ' : '\n');
        g_string_append(joined, text != NULL ? text : "");
    }
    if (count > 0 && !is_numbered(field))
        add(field, values, 0, sp_draft_text(field->ldtk->draft, "%s", joined->str));
}

static void read_single(const Field *field, const SpDraftValue *declared, GPtrArray *values)
{
    const char *text = item_text(field, sp_json_member(field->object, "__value"));
    if (text == NULL && (field->type == SP_VALUE_INT || field->type == SP_VALUE_NUMBER ||
                         field->type == SP_VALUE_POINT))
        sp_ldtk_note(field->ldtk, field->object,
                     "numbers and points cannot be null; they are left unset, at their default");
    if (text == NULL && declared != NULL && declared->text != NULL && field->type == SP_VALUE_ENUM)
        text = NO_CHOICE;
    if (declared != NULL && (text == NULL || g_strcmp0(text, declared->text) == 0))
        return;

    SpDraftValue *value = add(field, values, 0, text);
    if (field->type == SP_VALUE_ENUM)
        value->choices = declared != NULL ? declared->choices : list_choices(field, true);
}

GPtrArray *sp_ldtk_read_fields(SpLdtk *ldtk, JsonObject *owner, const GPtrArray *declared,
                               SpLdtkPointFrame frame)
{
    GPtrArray *values = sp_draft_list(ldtk->draft);
    JsonObject *instance;
    SP_LDTK_FOR_EACH (instance, ldtk, owner, "fieldInstances") {
        Field field = describe(ldtk, instance, "__identifier");
        field.frame = frame;
        if (!field.is_array) {
            read_single(&field, find_declared(declared, field.name), values);
            continue;
        }
        /* Its definition was numbered if it holds texts, which an instance may call strings. */
        g_autofree char *first = g_strconcat(field.name, "_1", NULL);
        if (field.type == SP_VALUE_STRING && find_declared(declared, field.name) == NULL &&
            find_declared(declared, first) != NULL)
            field.type = SP_VALUE_TEXT;
        read_array(&field, values);
    }
    return values;
}
