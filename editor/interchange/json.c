#include "interchange/json.h"

#include "base/room.h"
#include "base/words.h"
#include "format/xml.h"
#include "interchange/text_file.h"

#include <string.h>

#define DEEPEST 200 /* the parser has no limit but its stack */
#define MOST_VALUES (1 << 25)
/* What the parser and the reader after it take, roughly. */
#define BYTES_PER_VALUE 112
#define BYTES_PER_MEMBER 160
#define BYTES_PER_OBJECT 640

typedef struct {
    SpJson *json;
    const char *path;
    GArray *open_lines; /* of int: where the unfinished objects began */
    GError *error;      /* the first text that our files cannot hold */
} Parsing;

bool sp_json_is_likely(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < size; i++) {
        if (g_ascii_isgraph(data[i]))
            return strchr("{[/", data[i]) != NULL;
    }
    return false;
}

/* Returns the closing quote, or the last character if there is none. */
static const char *skip_string(const char *at)
{
    char quote = *at;
    while (at[1] != '\0' && *++at != quote)
        at += at[0] == '\\' && at[1] != '\0';
    return at;
}

/* Returns its last character, before any end of line. Its lines stay, so that they are counted. */
static char *blank_comment(char *at)
{
    char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    char *end = close != NULL ? close + 2 : at + strcspn(at, "\n");
    for (; at < end; at++)
        *at = *at == '\n' ? '\n' : ' ';
    return end - 1;
}

static SpSource source_at(const char *path, const char *text, const char *at)
{
    SpSource source = { path, 1 };
    for (; text < at; text++)
        source.line += *text == '\n';
    return source;
}

/* Removes comments, and refuses what would be too much for the parser. It also refuses a second
 * value beside the first, of which the parser would keep one and leak the other. */
static bool prepare(char *text, const char *path, GError **error)
{
    int depth = 0;
    size_t values = 0;
    size_t memory = 2 * strlen(text);
    for (char *at = text; *at != '\0'; at++) {
        bool opens = *at == '{' || *at == '[';
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            at = blank_comment(at);
        } else if (depth == 0 && !g_ascii_isspace(*at) && (!opens || values > 0)) {
            return sp_fail(error, SP_ERROR_INPUT, source_at(path, text, at),
                           "this is not valid JSON: all of it must lie in one pair of brackets");
        } else if (*at == '"' || *at == '\'') {
            at += skip_string(at) - at;
        } else {
            depth += opens - (*at == '}' || *at == ']');
            values += opens || *at == ',';
            memory += opens ? BYTES_PER_OBJECT : *at == ':' ? BYTES_PER_MEMBER : 0;
        }
        if (depth > DEEPEST)
            return sp_fail(error, SP_ERROR_INPUT, source_at(path, text, at),
                           "its brackets nest more than %d deep", DEEPEST);
        if (values > MOST_VALUES)
            return sp_fail(error, SP_ERROR_INPUT, source_at(path, text, at),
                           "a JSON file can hold at most %d values; save tile layers compressed",
                           MOST_VALUES);
    }
    return sp_require_room(memory + values * BYTES_PER_VALUE, _("this file"), (SpSource){ path, 0 },
                           error);
}

static void begin_object(JsonParser *parser, Parsing *parsing)
{
    int line = (int)json_parser_get_current_line(parser);
    g_array_append_val(parsing->open_lines, line);
}

static void end_object(JsonParser *parser, JsonObject *object, Parsing *parsing)
{
    GArray *open = parsing->open_lines;
    g_hash_table_insert(parsing->json->lines, object,
                        GINT_TO_POINTER(g_array_index(open, int, open->len - 1)));
    g_array_set_size(open, open->len - 1);
}

static void check_text(JsonParser *parser, const char *text, Parsing *parsing)
{
    SpSource source = { parsing->path, (int)json_parser_get_current_line(parser) };
    if (parsing->error == NULL && !sp_xml_check_text(text, &parsing->error))
        sp_error_locate(&parsing->error, source);
}

static void check_member(JsonParser *parser, JsonObject *object, const char *name, Parsing *parsing)
{
    JsonNode *node = json_object_get_member(object, name);
    check_text(parser, name, parsing);
    if (JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == G_TYPE_STRING)
        check_text(parser, json_node_get_string(node), parsing);
}

static void keep_error_line(JsonParser *parser, const GError *error, int *line)
{
    *line = (int)json_parser_get_current_line(parser);
}

static bool parse(Parsing *parsing, char *text, GError **error)
{
    SpSource source = { parsing->path, 0 };
    if (!prepare(text, parsing->path, error))
        return false;

    g_autoptr(JsonParser) parser = json_parser_new();
    g_signal_connect(parser, "object-start", G_CALLBACK(begin_object), parsing);
    g_signal_connect(parser, "object-end", G_CALLBACK(end_object), parsing);
    g_signal_connect(parser, "object-member", G_CALLBACK(check_member), parsing);
    g_signal_connect(parser, "error", G_CALLBACK(keep_error_line), &source.line);

    g_autoptr(GError) cause = NULL;
    if (!json_parser_load_from_data(parser, text, -1, &cause)) {
        /* The library's message starts with a place of its own. */
        const char *words = strrchr(cause->message, ':');
        return sp_fail(error, SP_ERROR_INPUT, source, "this is not valid JSON:%s",
                       words != NULL ? words + 1 : cause->message);
    }
    if (json_parser_get_root(parser) == NULL)
        return sp_fail(error, SP_ERROR_INPUT, source, "the file is empty");
    parsing->json->root = json_node_ref(json_parser_get_root(parser));
    if (parsing->error != NULL)
        g_propagate_error(error, g_error_copy(parsing->error));
    return parsing->error == NULL;
}

SpJson *sp_json_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *text = sp_text_file_decode(bytes, path, error);
    if (text == NULL)
        return NULL;
    g_autoptr(SpJson) json = g_new0(SpJson, 1);
    json->lines = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) open_lines = g_array_new(false, false, sizeof(int));
    Parsing parsing = { json, path, open_lines };
    bool is_parsed = parse(&parsing, text, error);
    g_clear_error(&parsing.error);
    return is_parsed ? g_steal_pointer(&json) : NULL;
}

void sp_json_free(SpJson *json)
{
    g_clear_pointer(&json->root, json_node_unref);
    g_hash_table_unref(json->lines);
    g_free(json);
}

int sp_json_line(const SpJson *json, const JsonObject *object)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(json->lines, object));
}

JsonNode *sp_json_member(JsonObject *object, const char *name)
{
    JsonNode *node = object != NULL ? json_object_get_member(object, name) : NULL;

    return node != NULL && !JSON_NODE_HOLDS_NULL(node) ? node : NULL;
}
