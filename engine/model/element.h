/* A document as a plain tree. The Game Def, Object Defs and tilesets are kept this way, whole, so
 * comments and whatever a later release adds survive. Once a tree belongs to a project it is never
 * changed: an edit changes a copy and swaps that in. */
#pragma once

#include "model/attributes.h"

/* The `format` of the documents that this release writes, and the newest that it reads. */
#define SP_FORMAT_VERSION 1

typedef enum {
    SP_NODE_ELEMENT,
    SP_NODE_TEXT,
    SP_NODE_COMMENT,
    SP_NODE_INSTRUCTION, /* <?name text?> */
} SpNodeKind;

typedef struct {
    SpNodeKind kind;
    const char *name; /* interned, with any prefix; "" for text and comments */
    char *text;       /* of all kinds but elements */
    SpAttributes attributes;
    GPtrArray *children; /* of SpElement, owned; never NULL */
    GPtrArray *before;   /* root only: comments and instructions ahead of it, or NULL */
    GPtrArray *after;    /* root only: those that follow it, or NULL */
    int line;            /* where it starts in its file; 0 if made in memory */
} SpElement;

SpElement *sp_element_new(const char *name);
SpElement *sp_element_new_node(SpNodeKind kind, const char *name, const char *text);
SpElement *sp_element_copy(const SpElement *element); /* deep */
SpElement *sp_element_ref(const SpElement *element);  /* atomic */
void sp_element_unref(SpElement *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpElement, sp_element_unref)

bool sp_element_is(const SpElement *element, const char *name);
const char *sp_element_get(const SpElement *element, const char *attribute);
void sp_element_set(SpElement *element, const char *attribute, const char *text); /* NULL removes */

/* The first child called `name` whose `attribute` is `text` (any, if `attribute` is NULL). */
SpElement *sp_element_find(const SpElement *element, const char *name, const char *attribute,
                           const char *text);

/* The element of `copy` that stands where `wanted` does in `original`, or NULL. */
SpElement *sp_element_find_counterpart(const SpElement *original, SpElement *copy,
                                       const SpElement *wanted);

/* Adds a new child where the canonical order of children puts it (help, defaults, var,
 * animations, tiles, on, object-def), after others of its name. The parent owns it. */
SpElement *sp_element_add(SpElement *parent, const char *name);
void sp_element_remove(SpElement *parent, SpElement *child);

/* All text directly inside, joined; and its replacement. */
char *sp_element_text(const SpElement *element);
void sp_element_set_text(SpElement *element, const char *text);

/* Whether only white space stands directly inside, apart from other nodes. */
bool sp_element_has_no_text(const SpElement *element);

/* Whether XML can hold the character at all, even escaped. */
static inline bool sp_xml_can_hold(gunichar character)
{
    if (character < ' ')
        return character == '\t' || character == '\n' || character == '\r';
    return character <= 0x10ffff && character != 0xfffe && character != 0xffff;
}

/* Arrays that own their nodes. A copy is deep, and NULL for NULL. */
GPtrArray *sp_nodes_new(void);
GPtrArray *sp_nodes_copy(const GPtrArray *nodes);
