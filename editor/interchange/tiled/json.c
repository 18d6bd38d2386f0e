#include "interchange/tiled/json.h"

#include "base/text.h"
#include "interchange/tiled/json_parts.h"
#include "model/values/value.h"

#include <math.h>

#define LARGEST_EXACT_INTEGER 9e15

/* Members that hold objects, and the elements that those become. */
static const struct {
    const char *member;
    const char *element; /* NULL for a layer, which its type names */
    const char *wrapper; /* or NULL */
} parts[] = {
    { "layers", NULL },
    { "tilesets", "tileset" },
    { "tileset", "tileset" },
    { "objects", "object" },
    { "object", "object" },
    { "objectgroup", "objectgroup" },
    { "tileoffset", "tileoffset" },
    { "transformations", "transformations" },
    { "animation", "frame", "animation" },
    { "terrains", "terrain", "terraintypes" },
    { "wangsets", "wangset", "wangsets" },
    { "colors", "wangcolor" },
    { "edgecolors", "wangedgecolor" },
    { "cornercolors", "wangcornercolor" },
    { "wangtiles", "wangtile" },
    { "text", "text" },
    { "maps", "map" },
    { "patterns", "pattern" },
    { "propertyTypes", "propertytype" },
};

SpElement *sp_tiled_json_add(const SpJson *json, SpElement *parent, const char *name,
                             JsonNode *source)
{
    SpElement *child = sp_element_new(name);
    bool is_object = source != NULL && JSON_NODE_HOLDS_OBJECT(source);
    child->line = is_object ? sp_json_line(json, json_node_get_object(source)) : parent->line;
    g_ptr_array_add(parent->children, child);
    return child;
}

/* A number, a flag or a string as an attribute would hold it; NULL for anything else. */
static char *text_of(JsonNode *node)
{
    if (node == NULL || !JSON_NODE_HOLDS_VALUE(node))
        return NULL;
    GType type = json_node_get_value_type(node);
    if (type == G_TYPE_STRING)
        return g_strdup(json_node_get_string(node));
    if (type == G_TYPE_BOOLEAN)
        return g_strdup(json_node_get_boolean(node) ? "true" : "false");
    if (type == G_TYPE_INT64)
        return g_strdup_printf("%" G_GINT64_FORMAT, json_node_get_int(node));

    /* Some programs write every number with a point or an exponent, tile ids too. */
    double number = json_node_get_double(node);
    char buffer[SP_NUMBER_TEXT_SIZE];
    if (number == floor(number) && fabs(number) < LARGEST_EXACT_INTEGER)
        return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)number);
    return g_strdup(sp_number_format(number, buffer));
}

void sp_tiled_json_set(SpElement *element, const char *attribute, JsonNode *node)
{
    g_autofree char *text = text_of(node);
    if (text != NULL)
        sp_element_set(element, attribute, text);
}

JsonNode *sp_tiled_json_member(JsonNode *node, const char *name)
{
    if (node == NULL || !JSON_NODE_HOLDS_OBJECT(node))
        return NULL;
    return sp_json_member(json_node_get_object(node), name);
}

/* 0 for all that is no array. */
static guint count_items(JsonNode *node)
{
    bool is_array = node != NULL && JSON_NODE_HOLDS_ARRAY(node);
    return is_array ? json_array_get_length(json_node_get_array(node)) : 0;
}

static JsonNode *item(JsonNode *array, guint index)
{
    return json_array_get_element(json_node_get_array(array), index);
}

/* What is no number stands as "?", for the reader to report. */
static void append_number(GString *text, JsonNode *node, const char *after)
{
    g_autofree char *word = text_of(node);
    g_string_append(g_string_append(text, word != NULL ? word : "?"), after);
}

/* An array with commas between its numbers, or a plain value as it is. */
static char *join(JsonNode *node)
{
    guint count = count_items(node);
    if (count == 0)
        return text_of(node);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        append_number(text, item(node, i), i + 1 < count ? "," : "");
    return g_string_free(text, false);
}

static void copy_members(SpElement *element, JsonNode *node)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return;
    g_autoptr(GList) names = json_object_get_members(json_node_get_object(node));
    for (const GList *name = names; name != NULL; name = name->next) {
        JsonNode *member = sp_tiled_json_member(node, name->data);
        bool is_list = g_str_equal(name->data, "wangid") || g_str_equal(name->data, "terrain");
        g_autofree char *text = is_list ? join(member) : text_of(member);
        if (text != NULL && !g_str_equal(name->data, "data"))
            sp_element_set(element, name->data, text);
    }
}

static void set_cells(SpElement *data, SpElement *holder, JsonNode *cells)
{
    g_autofree char *text = join(cells);
    sp_element_set_text(holder, text);
    sp_element_set(data, "encoding", count_items(cells) > 0 ? "csv" : "base64");
}

static void add_data(const SpJson *json, SpElement *layer, JsonNode *node)
{
    JsonNode *cells = sp_tiled_json_member(node, "data");
    JsonNode *chunks = sp_tiled_json_member(node, "chunks");
    if (cells == NULL && count_items(chunks) == 0)
        return;
    SpElement *data = sp_tiled_json_add(json, layer, "data", NULL);
    sp_element_set(data, "compression", sp_element_get(layer, "compression"));
    set_cells(data, data, cells);
    for (guint i = 0; i < count_items(chunks); i++) {
        SpElement *chunk = sp_tiled_json_add(json, data, "chunk", item(chunks, i));
        copy_members(chunk, item(chunks, i));
        set_cells(data, chunk, sp_tiled_json_member(item(chunks, i), "data"));
    }
}

static void add_shape(const SpJson *json, SpElement *object, JsonNode *node)
{
    static const char *const marks[] = { "ellipse", "capsule", "point" };
    static const char *const lines[] = { "polygon", "polyline" };
    static const SpProperty flag = { "", SP_VALUE_BOOL };
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        const char *text = sp_element_get(object, marks[i]);
        SpValue value;
        if (text != NULL && sp_value_parse(&flag, text, &value, NULL) && value.flag)
            sp_tiled_json_add(json, object, marks[i], NULL);
    }
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        JsonNode *points = sp_tiled_json_member(node, lines[i]);
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint j = 0; j < count_items(points); j++) {
            append_number(text, sp_tiled_json_member(item(points, j), "x"), ",");
            append_number(text, sp_tiled_json_member(item(points, j), "y"), " ");
        }
        if (text->len > 0)
            sp_element_set(sp_tiled_json_add(json, object, lines[i], NULL), "points", text->str);
    }
}

static void fill(const SpJson *json, SpElement *element, JsonNode *node);

static SpElement *add_part(const SpJson *json, SpElement *parent, const char *name, JsonNode *node)
{
    g_autofree char *type = text_of(sp_tiled_json_member(node, "type"));
    g_autofree char *kind = g_strstrip(g_ascii_strdown(type != NULL ? type : "tilelayer", -1));
    if (name == NULL)
        name = g_str_equal(kind, "tilelayer") ? "layer" : kind;
    SpElement *element = sp_tiled_json_add(json, parent, name, node);
    fill(json, element, node);
    return element;
}

static void add_parts(const SpJson *json, SpElement *element, JsonNode *node)
{
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        JsonNode *member = sp_tiled_json_member(node, parts[i].member);
        if (member != NULL && JSON_NODE_HOLDS_OBJECT(member))
            add_part(json, element, parts[i].element, member);

        SpElement *parent = element;
        if (parts[i].wrapper != NULL && count_items(member) > 0)
            parent = sp_tiled_json_add(json, element, parts[i].wrapper, NULL);
        for (guint j = 0; j < count_items(member); j++)
            add_part(json, parent, parts[i].element, item(member, j));
    }
}

static GList *list_members(JsonNode *node)
{
    bool is_object = node != NULL && JSON_NODE_HOLDS_OBJECT(node);
    return is_object ? json_object_get_members(json_node_get_object(node)) : NULL;
}

/* Before Tiled 1.2 the tiles were the members of an object, and their properties of another. */
static void add_tiles(const SpJson *json, SpElement *tileset, JsonNode *node)
{
    JsonNode *tiles = sp_tiled_json_member(node, "tiles");
    for (guint i = 0; i < count_items(tiles); i++)
        add_part(json, tileset, "tile", item(tiles, i));

    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GList) ids = list_members(tiles);
    for (const GList *id = ids; id != NULL; id = id->next) {
        SpElement *tile = sp_tiled_json_add(json, tileset, "tile", NULL);
        JsonNode *source = sp_tiled_json_member(tiles, id->data);
        if (source != NULL)
            fill(json, tile, source);
        sp_element_set(tile, "id", id->data);
        g_hash_table_insert(by_id, id->data, tile);
    }

    JsonNode *properties = sp_tiled_json_member(node, "tileproperties");
    JsonNode *types = sp_tiled_json_member(node, "tilepropertytypes");
    g_autoptr(GList) owners = list_members(properties);
    for (const GList *id = owners; id != NULL; id = id->next) {
        SpElement *tile = g_hash_table_lookup(by_id, id->data);
        JsonNode *own = sp_tiled_json_member(properties, id->data);
        if (tile == NULL)
            tile = sp_tiled_json_add(json, tileset, "tile", own);
        sp_element_set(tile, "id", id->data);
        if (own != NULL)
            sp_tiled_json_add_properties(json, tile, own, sp_tiled_json_member(types, id->data));
    }
}

static void fill(const SpJson *json, SpElement *element, JsonNode *node)
{
    copy_members(element, node);
    add_parts(json, element, node);
    if (sp_element_is(element, "layer"))
        add_data(json, element, node);
    else if (sp_element_is(element, "object"))
        add_shape(json, element, node);
    else if (sp_element_is(element, "tileset"))
        add_tiles(json, element, node);
    else if (sp_element_is(element, "text"))
        sp_element_set_text(element, sp_element_get(element, "text"));

    if (sp_element_get(element, "image") != NULL) {
        SpElement *image = sp_tiled_json_add(json, element, "image", NULL);
        sp_element_set(image, "source", sp_element_get(element, "image"));
        sp_element_set(image, "trans", sp_element_get(element, "transparentcolor"));
    }

    JsonNode *choices = sp_tiled_json_member(node, "values");
    for (guint i = 0; i < count_items(choices); i++)
        sp_tiled_json_set(sp_tiled_json_add(json, element, "choice", NULL), "name",
                          item(choices, i));

    bool is_declaration = sp_element_is(element, "propertytype");
    JsonNode *properties = sp_tiled_json_member(node, is_declaration ? "members" : "properties");
    if (properties != NULL)
        sp_tiled_json_add_properties(json, element, properties,
                                     sp_tiled_json_member(node, "propertytypes"));
}

/* Old files do not say what they are, and projects never do. NULL if it is not Tiled's. */
static const char *find_root_name(JsonNode *root)
{
    static const char *const signs[][2] = {
        { "layers", "map" },      { "object", "template" }, { "tilewidth", "tileset" },
        { "maps", "world" },      { "patterns", "world" },  { "propertyTypes", "project" },
        { "folders", "project" },
    };
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (sp_tiled_json_member(root, signs[i][0]) != NULL)
            return signs[i][1];
    }
    return NULL;
}

SpElement *sp_tiled_parse_json(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(SpJson) json = sp_json_parse(bytes, path, error);
    if (json == NULL)
        return NULL;
    const char *name = find_root_name(json->root);
    if (name == NULL) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 }, "this JSON file is none of Tiled's");
        return NULL;
    }
    SpElement *root = sp_element_new(name);
    root->line = sp_json_line(json, json_node_get_object(json->root));
    fill(json, root, json->root);
    return root;
}
