#include "aseprite/reading.h"

#include <math.h>

#define LONGEST_WORD 80 /* bytes */

SpSource sp_aseprite_source(const SpAsepriteReading *reading, const JsonObject *object)
{
    return (SpSource){ reading->path, sp_json_line(reading->json, object) };
}

JsonObject *sp_aseprite_object(JsonObject *object, const char *name)
{
    JsonNode *node = sp_json_member(object, name);

    return node != NULL && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

const char *sp_aseprite_text(JsonObject *object, const char *name)
{
    JsonNode *node = sp_json_member(object, name);

    return node != NULL && json_node_get_value_type(node) == G_TYPE_STRING
               ? json_node_get_string(node)
               : NULL;
}

GPtrArray *sp_aseprite_list(SpAsepriteReading *reading, JsonObject *object, const char *name)
{
    JsonNode *node = sp_json_member(object, name);
    GPtrArray *objects = g_ptr_array_new();
    bool is_list = node != NULL && JSON_NODE_HOLDS_ARRAY(node);
    guint count = is_list ? json_array_get_length(json_node_get_array(node)) : 0;

    for (guint i = 0; i < count; i++) {
        JsonNode *item = json_array_get_element(json_node_get_array(node), i);

        if (JSON_NODE_HOLDS_OBJECT(item))
            g_ptr_array_add(objects, json_node_get_object(item));
    }
    if (node != NULL && (!is_list || objects->len < count))
        sp_aseprite_refuse(reading, object, "\"%s\" must be a list of objects", name);
    return objects;
}

/* NAN if it is no number. */
static double number_of(JsonNode *node)
{
    GType type = node != NULL ? json_node_get_value_type(node) : G_TYPE_INVALID;
    gint64 quoted;

    if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
        return json_node_get_double(node);
    if (type == G_TYPE_STRING &&
        g_ascii_string_to_signed(json_node_get_string(node), 10, G_MININT, G_MAXINT, &quoted, NULL))
        return (double)quoted;
    return NAN;
}

int sp_aseprite_number(SpAsepriteReading *reading, JsonObject *object, const char *name, int least,
                       int most)
{
    double number = number_of(sp_json_member(object, name));

    if (number >= least && number <= most && number == floor(number))
        return (int)number;
    sp_aseprite_refuse(reading, object, "\"%s\" must be a whole number from %d to %d", name, least,
                       most);
    return MAX(least, 0);
}

SpRectangle sp_aseprite_rectangle(SpAsepriteReading *reading, JsonObject *object, const char *name)
{
    const int far = SP_ASEPRITE_FARTHEST;
    JsonObject *inner = sp_aseprite_object(object, name);
    SpRectangle rectangle;

    if (inner == NULL)
        sp_aseprite_refuse(reading, object, "\"%s\" must be an object with x, y, w and h", name);
    rectangle.x = sp_aseprite_number(reading, inner, "x", -far, far);
    rectangle.y = sp_aseprite_number(reading, inner, "y", -far, far);
    rectangle.width = sp_aseprite_number(reading, inner, "w", 0, far);
    rectangle.height = sp_aseprite_number(reading, inner, "h", 0, far);
    return rectangle;
}

char *sp_aseprite_claim_word(GHashTable *taken, const char *title, const char *fallback)
{
    g_autoptr(GString) word = g_string_new(NULL);
    bool is_apart = false;

    for (const char *at = title != NULL ? title : ""; *at != '\0' && word->len < LONGEST_WORD;
         at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool belongs = g_unichar_isalnum(letter) || g_unichar_ismark(letter);

        if (belongs && is_apart && word->len > 0)
            g_string_append_c(word, '_');
        if (belongs)
            g_string_append_unichar(word, g_unichar_tolower(letter));
        is_apart = !belongs;
    }

    const char *stem = word->len > 0 ? word->str : fallback;
    char *name = g_strdup(stem);
    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", stem, number);
    }
    g_hash_table_add(taken, g_strdup(name));
    return name;
}
