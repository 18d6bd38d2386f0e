/* A node is a byte for its kind, then its name. An element goes on with its attributes and its
 * children, each list closed by a zero byte; any other node with its text. */
#include "world/saves/packed.h"

#include <string.h>

static void add_text(GString *bytes, const char *text)
{
    g_string_append_len(bytes, text, (gssize)strlen(text) + 1);
}

static void add_node(GString *bytes, const SpElement *node)
{
    g_string_append_c(bytes, (char)(node->kind + 1));
    add_text(bytes, node->name);
    if (node->kind != SP_NODE_ELEMENT) {
        add_text(bytes, node->text != NULL ? node->text : "");
        return;
    }
    for (guint i = 0; i < node->attributes.count; i++) {
        add_text(bytes, node->attributes.items[i].name);
        add_text(bytes, node->attributes.items[i].text);
    }
    g_string_append_c(bytes, '\0');
    for (guint i = 0; i < node->children->len; i++)
        add_node(bytes, node->children->pdata[i]);
    g_string_append_c(bytes, '\0');
}

size_t sp_packed_size(const SpElement *tree)
{
    g_autoptr(GString) bytes = g_string_new(NULL);

    add_node(bytes, tree);
    return bytes->len;
}

/* FNV-1a. */
static uint64_t fingerprint_of(const GString *bytes)
{
    uint64_t hash = 0xcbf29ce484222325U;

    for (size_t i = 0; i < bytes->len; i++)
        hash = (hash ^ (uint8_t)bytes->str[i]) * 0x100000001b3U;
    return hash;
}

uint64_t sp_fingerprint(const SpElement *tree)
{
    g_autoptr(GString) bytes = g_string_new(NULL);

    add_node(bytes, tree);
    return fingerprint_of(bytes);
}

bool sp_pack(SpWorld *world, SpPacked *packed, const SpElement *tree, size_t most)
{
    g_autoptr(GString) bytes = g_string_new(NULL);

    add_node(bytes, tree);
    char *block = bytes->len <= most ? sp_world_allocate(world, bytes->len) : NULL;
    if (block == NULL)
        return false;
    sp_packed_release(world, packed);
    *packed =
        (SpPacked){ memcpy(block, bytes->str, bytes->len), bytes->len, fingerprint_of(bytes) };
    return true;
}

void sp_packed_release(SpWorld *world, SpPacked *packed)
{
    if (packed->bytes != NULL)
        sp_world_release(world, packed->bytes, packed->size);
    *packed = (SpPacked){ 0 };
}

static const char *take_text(const char **cursor)
{
    const char *text = *cursor;

    *cursor += strlen(text) + 1;
    return text;
}

static SpElement *take_node(const char **cursor)
{
    SpNodeKind kind = (SpNodeKind)(*(*cursor)++ - 1);
    const char *name = take_text(cursor);

    if (kind != SP_NODE_ELEMENT)
        return sp_element_new_node(kind, name, take_text(cursor));

    SpElement *element = sp_element_new(name);
    for (name = take_text(cursor); name[0] != '\0'; name = take_text(cursor))
        sp_element_set(element, name, take_text(cursor));
    while (**cursor != '\0')
        g_ptr_array_add(element->children, take_node(cursor));
    ++*cursor;
    return element;
}

SpElement *sp_unpack(const SpPacked *packed)
{
    const char *cursor = packed->bytes;

    return cursor != NULL ? take_node(&cursor) : NULL;
}
