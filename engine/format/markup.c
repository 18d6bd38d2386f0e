#include "format/markup.h"

#include "format/source.h"
#include "format/tree_builder.h"
#include "format/xml.h"

#define REPLACEMENT_CHARACTER 0xfffd

typedef enum {
    IN_ATTRIBUTE,
    IN_TEXT,
    IN_CDATA,
} Setting;

/* The character at `text`, if XML can hold it; otherwise 0. */
static gunichar xml_character(const char *text)
{
    gunichar character = g_utf8_get_char_validated(text, -1);
    return sp_xml_can_hold(character) ? character : 0;
}

bool sp_xml_check_text(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the text is not UTF-8");
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (xml_character(text) == 0)
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "the character U+%04X cannot be saved in XML; remove it",
                           g_utf8_get_char(text));
    }
    return true;
}

/* What stands for the character at `text`, or NULL if it stands for itself. */
static const char *escape(const char *text, Setting setting)
{
    if (setting == IN_CDATA) {
        if (*text == '\r')
            return "]]>&#13;<![CDATA[";
        if (*text == ']' && g_str_has_prefix(text, "]]>"))
            return "]]]><![CDATA[";
        /* Or the line would be taken for an unresolved merge. */
        if (*text == '\n' && g_str_has_prefix(text + 1, SP_CONFLICT_START))
            return "\n]]><![CDATA[";
        return NULL;
    }
    switch (*text) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '\r':
        return "&#13;";
    case '"':
        return setting == IN_ATTRIBUTE ? "&quot;" : NULL;
    case '\t':
        return setting == IN_ATTRIBUTE ? "&#9;" : NULL;
    case '\n':
        return setting == IN_ATTRIBUTE ? "&#10;" : NULL;
    default:
        return NULL;
    }
}

static bool is_always_plain(char letter)
{
    return g_ascii_isalnum(letter) || letter == ' ' || letter == '_' || letter == '.';
}

static void append_escaped(GString *out, const char *text, Setting setting)
{
    while (*text != '\0') {
        if (is_always_plain(*text)) {
            g_string_append_c(out, *text);
            text++;
            continue;
        }
        const char *escaped = escape(text, setting);
        if (escaped != NULL) {
            g_string_append(out, escaped);
            text++;
        } else if (g_ascii_isprint(*text)) {
            g_string_append_c(out, *text);
            text++;
        } else {
            gunichar character = xml_character(text);
            g_string_append_unichar(out, character != 0 ? character : REPLACEMENT_CHARACTER);
            text = g_utf8_find_next_char(text, NULL);
        }
    }
}

void sp_markup_indent(GString *out, int depth)
{
    for (int i = 0; i < 2 * depth; i++)
        g_string_append_c(out, ' ');
}

void sp_markup_attribute(GString *out, const char *name, const char *text)
{
    g_string_append_c(out, ' ');
    for (; *name != '\0'; name++)
        g_string_append_c(out, *name);
    g_string_append_c(out, '=');
    g_string_append_c(out, '"');
    append_escaped(out, text, IN_ATTRIBUTE);
    g_string_append_c(out, '"');
}

void sp_markup_attributes(GString *out, const SpAttributes *attributes)
{
    for (guint i = 0; i < attributes->count; i++)
        sp_markup_attribute(out, attributes->items[i].name, attributes->items[i].text);
}

void sp_markup_open(GString *out, const char *name, const SpAttributes *attributes, int depth)
{
    sp_markup_indent(out, depth);
    g_string_append_printf(out, "<%s", name);
    sp_markup_attributes(out, attributes);
    g_string_append(out, ">\n");
}

void sp_markup_close(GString *out, const char *name, int depth)
{
    sp_markup_indent(out, depth);
    g_string_append_printf(out, "</%s>\n", name);
}

/* All that follows the attributes. */
static void finish_inline(GString *out, const SpElement *element)
{
    if (element->children->len == 0) {
        g_string_append(out, "/>");
        return;
    }
    g_string_append_c(out, '>');
    for (guint i = 0; i < element->children->len; i++) {
        const SpElement *child = element->children->pdata[i];
        if (child->kind == SP_NODE_TEXT && sp_element_is(element, "on")) {
            g_string_append(out, "<![CDATA[");
            append_escaped(out, child->text, IN_CDATA);
            g_string_append(out, "]]>");
        } else {
            sp_markup_node_inline(out, child);
        }
    }
    g_string_append_printf(out, "</%s>", element->name);
}

void sp_markup_node_inline(GString *out, const SpElement *node)
{
    switch (node->kind) {
    case SP_NODE_ELEMENT:
        g_string_append_c(out, '<');
        g_string_append(out, node->name);
        sp_markup_attributes(out, &node->attributes);
        finish_inline(out, node);
        break;
    case SP_NODE_TEXT:
        append_escaped(out, node->text, IN_TEXT);
        break;
    case SP_NODE_COMMENT:
        g_string_append_printf(out, "<!--%s-->", node->text);
        break;
    case SP_NODE_INSTRUCTION:
        g_string_append_printf(out, "<?%s%s%s?>", node->name, *node->text != '\0' ? " " : "",
                               node->text);
        break;
    }
}

void sp_markup_nodes_inline(GString *out, const GPtrArray *nodes)
{
    for (guint i = 0; nodes != NULL && i < nodes->len; i++)
        sp_markup_node_inline(out, nodes->pdata[i]);
}

static void append_element(GString *out, const SpElement *element, int depth)
{
    g_string_append_printf(out, "<%s", element->name);
    for (guint i = 0; i < element->attributes.count; i++) {
        const SpAttribute *attribute = &element->attributes.items[i];
        if (sp_element_is(element, "defaults")) {
            g_string_append_c(out, '\n');
            sp_markup_indent(out, depth + 1);
            g_string_truncate(out, out->len - 1); /* the attribute brings one space */
        }
        sp_markup_attribute(out, attribute->name, attribute->text);
    }
    /* The tag closes on a line of its own, so that adding a default changes no other's line. */
    if (sp_element_is(element, "defaults") && element->attributes.count > 0) {
        g_string_append_c(out, '\n');
        sp_markup_indent(out, depth);
    }

    if (sp_element_keeps_space(element)) {
        finish_inline(out, element);
        g_string_append_c(out, '\n');
        return;
    }
    g_string_append(out, ">\n");
    for (guint i = 0; i < element->children->len; i++) {
        const SpElement *child = element->children->pdata[i];
        if (child->kind != SP_NODE_TEXT)
            sp_markup_node(out, child, depth + 1);
    }
    sp_markup_close(out, element->name, depth);
}

void sp_markup_node(GString *out, const SpElement *node, int depth)
{
    sp_markup_indent(out, depth);
    if (node->kind == SP_NODE_ELEMENT) {
        append_element(out, node, depth);
    } else {
        sp_markup_node_inline(out, node);
        g_string_append_c(out, '\n');
    }
}

void sp_markup_nodes(GString *out, const GPtrArray *nodes, int depth)
{
    for (guint i = 0; nodes != NULL && i < nodes->len; i++)
        sp_markup_node(out, nodes->pdata[i], depth);
}

GString *sp_markup_begin(const GPtrArray *before)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    sp_markup_nodes(out, before, 0);
    return out;
}

GBytes *sp_xml_write(const SpElement *root)
{
    GString *out = sp_markup_begin(root->before);
    sp_markup_node(out, root, 0);
    sp_markup_nodes(out, root->after, 0);
    return g_string_free_to_bytes(out);
}
