#include "interchange/tiled/properties.h"

#include "interchange/tiled/property_value.h"
#include "model/reader.h"

/* For one owner. Classes that contain each other would have no end. */
#define MOST_PROPERTIES 10000
#define DEEPEST 64

typedef struct {
    const SpTiledDocument *document;
    GPtrArray *values;
    bool only_fills; /* it reads defaults, which replace nothing */
    int depth;
    int *count; /* of the properties that were read */
} Reader;

bool sp_tiled_has_properties(const SpElement *owner)
{
    const SpElement *list = sp_element_find(owner, "properties", NULL, NULL);
    return list != NULL && sp_children_count(list, "property") > 0;
}

/* Objects and tiles call it `type`, except in Tiled 1.9. */
const char *sp_tiled_class_of(const SpTiledDocument *document, const SpElement *owner)
{
    bool has_type = sp_element_is(owner, "object") || sp_element_is(owner, "tile");
    const char *name = has_type ? sp_tiled_word(document, owner, "type") : NULL;
    return name != NULL ? name : sp_tiled_word(document, owner, "class");
}

SpDraftValue *sp_tiled_find_value(const GPtrArray *values, const SpDraftValue *like)
{
    for (guint i = 0; values != NULL && i < values->len; i++) {
        SpDraftValue *other = values->pdata[i];
        if (other->is_readers_own == like->is_readers_own && g_str_equal(other->name, like->name))
            return other;
    }
    return NULL;
}

/* Returns whether it was taken. */
static bool put(Reader reader, SpDraftValue *value)
{
    SpDraftValue *other = sp_tiled_find_value(reader.values, value);
    if (other == NULL)
        g_ptr_array_add(reader.values, value);
    else if (!reader.only_fills)
        *other = *value;
    return other == NULL || !reader.only_fills;
}

static void read_property(Reader reader, const SpElement *element, const SpElement *typed,
                          const char *name);

/* A file of object types has no <properties> around its members. */
static const SpElement *find_list(const SpElement *owner)
{
    const SpElement *list = sp_element_find(owner, "properties", NULL, NULL);
    return list != NULL ? list : owner;
}

/* `class` may be NULL. */
static void read_members(Reader reader, const SpElement *owner, const SpTiledType *class,
                         const char *prefix)
{
    SP_FOR_CHILDREN (element, find_list(owner), "property") {
        const char *name = sp_tiled_word(reader.document, element, "name");
        const SpElement *declared = NULL;
        if (class != NULL && name != NULL && sp_element_get(element, "guessed") != NULL)
            declared = sp_element_find(find_list(class->element), "property", "name", name);
        read_property(reader, element, declared != NULL ? declared : element,
                      sp_draft_text(reader.document->import->draft, "%s%s", prefix,
                                    name != NULL ? name : ""));
    }
}

static void read_defaults(Reader reader, const SpTiledType *class, const char *prefix)
{
    reader.document = class->document;
    reader.only_fills = true;
    read_members(reader, class->element, NULL, prefix);
}

static void read_list(Reader reader, const SpElement *element, const char *name)
{
    SpDraft *draft = reader.document->import->draft;
    SpDraftValue *count = sp_draft_make(draft, SpDraftValue);
    *count = (SpDraftValue){ sp_draft_text(draft, "%s.count", name), SP_VALUE_INT,
                             sp_draft_text(draft, "%u", sp_children_count(element, "item")),
                             .source = sp_tiled_source(reader.document, element) };
    if (!put(reader, count))
        return;
    sp_draft_remark(draft, count->source,
                    "a list becomes a value for each of its items, and one for their count");
    guint number = 0;
    SP_FOR_CHILDREN (item, element, "item")
        read_property(reader, item, item, sp_draft_text(draft, "%s.%u", name, ++number));
}

/* `typed` gives the type: it is `element`, or else its declaration. */
static void read_property(Reader reader, const SpElement *element, const SpElement *typed,
                          const char *name)
{
    const SpTiledDocument *document = reader.document;
    if (++*reader.count > MOST_PROPERTIES || ++reader.depth > DEEPEST)
        sp_tiled_fail(document, element,
                      "there are more than %d properties here, or a class contains itself",
                      MOST_PROPERTIES);
    if (sp_tiled_has_failed(document))
        return;

    const char *type_name = sp_tiled_word(document, typed, "propertytype");
    const SpTiledType *type = sp_tiled_find_type(document->import, type_name);
    if (type_name != NULL && type == NULL)
        sp_tiled_note(document, element,
                      "no .tiled-project above the map declares \"%s\", so its choices or "
                      "defaults are left out",
                      type_name);

    if (sp_tiled_is(document, typed, "type", "class")) {
        const char *prefix = sp_draft_text(document->import->draft, "%s.", name);
        read_members(reader, element, type, prefix);
        if (type != NULL)
            read_defaults(reader, type, prefix);
    } else if (sp_tiled_is(document, typed, "type", "list")) {
        read_list(reader, element, name);
    } else {
        put(reader, sp_tiled_read_value(document, element, typed, type, name));
    }
}

void sp_tiled_read_properties(const SpTiledDocument *document, const SpElement *owner,
                              const char *prefix, GPtrArray *values)
{
    int count = 0;
    read_members((Reader){ document, values, .count = &count }, owner, NULL, prefix);
}

void sp_tiled_add_members(SpTiledImport *import, const char *class_name, GPtrArray *values)
{
    const SpTiledType *class = sp_tiled_find_type(import, class_name);
    int count = 0;
    if (class != NULL)
        read_defaults((Reader){ .values = values, .count = &count }, class, "");
}

GPtrArray *sp_tiled_read_custom(const SpTiledDocument *document, const SpElement *owner)
{
    SpDraft *draft = document->import->draft;
    GPtrArray *values = sp_draft_list(draft);
    const char *class_name = sp_tiled_class_of(document, owner);
    if (class_name != NULL)
        sp_tiled_keep(draft, values, "class", SP_VALUE_STRING, class_name);
    sp_tiled_add_members(document->import, class_name, values);
    sp_tiled_read_properties(document, owner, "", values);
    return values;
}

SpDraftValue *sp_tiled_keep(SpDraft *draft, GPtrArray *values, const char *name, SpValueType type,
                            const char *text)
{
    SpDraftValue *value = sp_draft_make(draft, SpDraftValue);
    *value = (SpDraftValue){ .name = name, .type = type, .text = text, .is_readers_own = true };
    g_ptr_array_add(values, value);
    return value;
}

bool sp_tiled_keep_unusual(const SpTiledDocument *document, const SpElement *owner,
                           const char *attribute, const char *usual, const char *name,
                           GPtrArray *values)
{
    const char *text = sp_tiled_word(document, owner, attribute);
    if (text == NULL || g_ascii_strcasecmp(text, usual) == 0)
        return false;
    sp_tiled_keep(document->import->draft, values, name, SP_VALUE_STRING, text);
    return true;
}
