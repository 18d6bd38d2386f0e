#include "format/sax.h"

#include "base/system.h"
#include "format/sax_faults.h"
#include "format/source.h"
#include "format/xml_bounds.h"

#include <libxml/parser.h>
#include <libxml/xmlerror.h>
#include <string.h>

/* libxml2 copies what it parses from memory, so a larger file is fed to it in pieces. */
#define LARGEST_COPY (1 << 20)
#define NAME_SLOTS 251

/* libxml2 gives each attribute as these pointers. */
enum {
    LOCAL_NAME,
    PREFIX,
    NAMESPACE,
    VALUE,
    VALUE_END,
    ATTRIBUTE_FIELDS
};

/* libxml2 keeps one copy of each name while it parses, so the address tells which it is. */
typedef struct {
    const xmlChar *parsed;
    const char *interned;
} Name;

typedef struct {
    const SpSaxHandler *handler;
    void *data;
    const char *path;
    xmlParserCtxt *context;
    GError *error;
    int depth;
    int element_line;        /* of the last start tag */
    int markup_end;          /* the line on which the last tag, comment or instruction ended */
    GString *text;           /* not yet handed on */
    SpAttributes attributes; /* of the last start tag, in the room of the next two */
    GArray *items;
    GString *values;
    char *next_value;
    SpXmlBounds bounds;
    Name names[NAME_SLOTS];
} Parser;

static Parser *parser_of(void *context)
{
    return ((xmlParserCtxt *)context)->_private;
}

static int current_line(const Parser *parser)
{
    const xmlParserInput *input = parser->context->input;
    return input != NULL ? input->line : 1;
}

/* libxml2 stands at the end of the start tag, and no "<" can occur within one. */
static int start_tag_line(const Parser *parser)
{
    const xmlParserInput *input = parser->context->input;
    const xmlChar *start =
        sp_system_find_last_byte(input->base, '<', (size_t)(input->cur - input->base));
    int line = input->line;

    for (const xmlChar *at = start != NULL ? start : input->base;
         (at = memchr(at, '\n', (size_t)(input->cur - at))) != NULL; at++)
        line--;
    return line;
}

static void stop(Parser *parser, int line)
{
    sp_error_locate(&parser->error, (SpSource){ parser->path, line });
    xmlStopParser(parser->context);
}

/* Call ahead of every other event. False once parsing has failed. */
static bool flush_text(Parser *parser)
{
    if (parser->error != NULL)
        return false;
    if (parser->text->len > 0)
        parser->handler->node(parser->data, SP_NODE_TEXT, "", parser->text->str,
                              parser->markup_end);
    g_string_truncate(parser->text, 0);
    parser->markup_end = current_line(parser);
    return true;
}

static const char *full_name(const xmlChar *prefix, const xmlChar *name)
{
    if (prefix == NULL)
        return g_intern_string((const char *)name);
    g_autofree char *joined = g_strconcat((const char *)prefix, ":", (const char *)name, NULL);
    return g_intern_string(joined);
}

/* For the name of an element or an attribute. Interning takes a lock that all threads share. */
static const char *cached_name(Parser *parser, const xmlChar *prefix, const xmlChar *name)
{
    Name *slot = &parser->names[(uintptr_t)name % NAME_SLOTS];

    if (prefix != NULL)
        return full_name(prefix, name);
    if (slot->parsed != name)
        *slot = (Name){ name, full_name(NULL, name) };
    return slot->interned;
}

/* Forgets the last element's attributes. */
static void make_room(Parser *parser, guint count, gsize value_bytes)
{
    parser->attributes.count = 0;
    parser->attributes.items = (SpAttribute *)(void *)g_array_set_size(parser->items, count)->data;
    parser->next_value = g_string_set_size(parser->values, value_bytes + count)->str;
}

static void add_attribute(Parser *parser, const char *name, const xmlChar *text, gssize length)
{
    char *value = parser->next_value;

    if (length > 0)
        memcpy(value, text, (size_t)length);
    value[length] = '\0';
    parser->next_value += length + 1;
    parser->attributes.items[parser->attributes.count++] = (SpAttribute){ name, value };
}

/* Names are compared as they stand, so they lose their stray spaces here. Those in levels
 * are kept as they are, and trimmed by the catalog when it looks them up. */
static void trim_if_name(const char *element, SpAttribute *attribute)
{
    static const char *const names[][2] = {
        { "action", "name" },   { "animation", "name" }, { "area", "name" },
        { "category", "name" }, { "object-def", "id" },  { "object-def", "prototype" },
        { "on", "event" },      { "replay", "level" },   { "replay", "result" },
        { "tileset", "id" },    { "use", "as" },         { "var", "name" },
        { "font", "id" },
    };
    size_t length = strlen(attribute->text);

    if (length == 0 || (attribute->text[0] != ' ' && attribute->text[length - 1] != ' '))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_str_equal(names[i][0], element) && g_str_equal(names[i][1], attribute->name))
            g_strstrip(attribute->text);
    }
}

static void on_open(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                    int namespace_count, const xmlChar **namespaces, int attribute_count,
                    int defaulted_count, const xmlChar **fields)
{
    const xmlChar *xmlns = (const xmlChar *)"xmlns";
    Parser *parser = parser_of(context);
    if (!flush_text(parser))
        return;

    parser->element_line = start_tag_line(parser);
    if (++parser->depth > SP_MAX_NESTING) {
        sp_fail(&parser->error, SP_ERROR_INPUT, SP_NOWHERE, "elements are nested more than %d deep",
                SP_MAX_NESTING);
        stop(parser, parser->element_line);
        return;
    }

    gsize value_bytes = 0;
    for (int i = 0; i < attribute_count * ATTRIBUTE_FIELDS; i += ATTRIBUTE_FIELDS)
        value_bytes += (gsize)(fields[i + VALUE_END] - fields[i + VALUE]);
    if (!sp_xml_bounds_add_node(&parser->bounds, (gsize)attribute_count, value_bytes,
                                &parser->error)) {
        stop(parser, parser->element_line);
        return;
    }

    for (int i = 0; i < namespace_count * 2; i += 2)
        value_bytes += (gsize)xmlStrlen(namespaces[i + 1]);
    make_room(parser, (guint)(namespace_count + attribute_count), value_bytes);
    for (int i = 0; i < namespace_count; i++, namespaces += 2) {
        const char *declared =
            namespaces[0] != NULL ? full_name(xmlns, namespaces[0]) : full_name(NULL, xmlns);
        add_attribute(parser, declared, namespaces[1], xmlStrlen(namespaces[1]));
    }
    for (int i = 0; i < attribute_count; i++, fields += ATTRIBUTE_FIELDS)
        add_attribute(parser, cached_name(parser, fields[PREFIX], fields[LOCAL_NAME]),
                      fields[VALUE], fields[VALUE_END] - fields[VALUE]);

    SpAttributes attributes = parser->attributes;
    const char *element = cached_name(parser, prefix, name);
    for (guint i = 0; i < attributes.count; i++)
        trim_if_name(element, &attributes.items[i]);
    if (!parser->handler->open(parser->data, element, &attributes, parser->element_line,
                               &parser->error))
        stop(parser, parser->element_line);
}

static void on_close(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parser *parser = parser_of(context);

    parser->depth--;
    if (flush_text(parser) && !parser->handler->close(parser->data, &parser->error))
        stop(parser, parser->element_line);
}

static void on_text(void *context, const xmlChar *text, int length)
{
    Parser *parser = parser_of(context);

    /* libxml2 goes on using its buffer after this call, so it cannot be stopped here. */
    if (parser->error == NULL &&
        sp_xml_bounds_add_text(&parser->bounds, (gsize)length, parser->text->len + (gsize)length,
                               &parser->error))
        g_string_append_len(parser->text, (const char *)text, length);
    else
        sp_error_locate(&parser->error, (SpSource){ parser->path, current_line(parser) });
}

static void hand_on(Parser *parser, SpNodeKind kind, const char *name, const xmlChar *content)
{
    const char *text = content != NULL ? (const char *)content : "";
    int line = current_line(parser);

    for (const char *cursor = text; *cursor != '\0'; cursor++)
        line -= *cursor == '\n' ? 1 : 0;
    if (!flush_text(parser))
        return;
    if (sp_xml_bounds_add_node(&parser->bounds, 0, strlen(text), &parser->error))
        parser->handler->node(parser->data, kind, name, text, line);
    else
        sp_error_locate(&parser->error, (SpSource){ parser->path, line });
}

static void on_comment(void *context, const xmlChar *text)
{
    hand_on(parser_of(context), SP_NODE_COMMENT, "", text);
}

static void on_instruction(void *context, const xmlChar *name, const xmlChar *text)
{
    hand_on(parser_of(context), SP_NODE_INSTRUCTION, full_name(NULL, name), text);
}

static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content) // NOLINT: libxml2's signature
{
    Parser *parser = parser_of(context);

    if (parser->error == NULL)
        sp_fail(&parser->error, SP_ERROR_INPUT, SP_NOWHERE,
                "the entity \"%s\" is declared here, but entities are never expanded; write its "
                "text in place of each use",
                (const char *)name);
    stop(parser, current_line(parser));
}

/* Keeps the first fault. */
static void on_error(void *data, const xmlError *report)
{
    Parser *parser = data;
    g_autofree char *cause = parser->error == NULL ? sp_sax_fault_cause(report) : NULL;

    if (cause != NULL)
        sp_fail(&parser->error, SP_ERROR_INPUT, (SpSource){ parser->path, MAX(report->line, 1) },
                "%s", cause);
}

typedef struct {
    const char *data;
    int size;
} Unread;

static int feed(void *data, char *buffer, int room)
{
    Unread *unread = data;
    int count = MIN(room, unread->size);

    memcpy(buffer, unread->data, (size_t)count);
    *unread = (Unread){ unread->data + count, unread->size - count };
    return count;
}

/* Two threads must not do it at once. */
static void initialize_once(void)
{
    static gsize is_done;

    if (g_once_init_enter(&is_done)) {
        xmlInitParser();
        g_once_init_leave(&is_done, TRUE);
    }
}

static void run(Parser *parser, const char *data, int size, bool is_utf8)
{
    /* NOENT only decodes &amp; and its kin, as every declaration of an entity ends the parse. HUGE
     * admits long texts; nesting has its own limit here. */
    int options =
        XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE | (is_utf8 ? XML_PARSE_IGNORE_ENC : 0);

    initialize_once();
    parser->context = xmlNewParserCtxt();
    parser->context->_private = parser;
    *parser->context->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_open,
        .endElementNs = on_close,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .entityDecl = on_entity,
    };

    /* This handler belongs to the thread, and also hears of encoding errors. The cast is for
     * releases before 2.12, whose report is not const. */
    xmlSetStructuredErrorFunc(parser, (xmlStructuredErrorFunc)on_error);
    Unread unread = { data, size };
    xmlFreeDoc(size <= LARGEST_COPY
                   ? xmlCtxtReadMemory(parser->context, data, size, NULL, NULL, options)
                   : xmlCtxtReadIO(parser->context, feed, NULL, &unread, NULL, NULL, options));
    xmlSetStructuredErrorFunc(NULL, NULL);

    if (parser->error == NULL &&
        (!parser->context->wellFormed || parser->element_line == 0 || parser->depth != 0))
        sp_fail(&parser->error, SP_ERROR_INPUT, (SpSource){ parser->path, current_line(parser) },
                "this is not well-formed XML");
    xmlFreeParserCtxt(parser->context);
}

bool sp_sax_parse(GBytes *bytes, const char *path, const SpSaxHandler *handler, void *data,
                  GError **error)
{
    bool is_utf8 = false;
    g_autoptr(GBytes) source = sp_source_prepare_xml(bytes, path, &is_utf8, error);
    if (source == NULL)
        return false;

    gsize size = 0;
    const char *text = g_bytes_get_data(source, &size);

    g_autoptr(GString) pending = g_string_new(NULL);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(SpAttribute));
    g_autoptr(GString) values = g_string_new(NULL);
    Parser parser = { .handler = handler,
                      .data = data,
                      .path = path,
                      .text = pending,
                      .items = items,
                      .values = values };
    if (!sp_xml_bounds_begin(&parser.bounds, text, size, path, error))
        return false;

    run(&parser, text, (int)size, is_utf8);
    if (parser.error == NULL)
        return true;
    g_propagate_error(error, parser.error);
    return false;
}
