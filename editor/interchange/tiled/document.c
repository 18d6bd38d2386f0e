#include "interchange/tiled/document.h"

#include "base/files.h"
#include "base/words.h"
#include "format/xml.h"
#include "interchange/json.h"
#include "interchange/tiled/json.h"

#include <string.h>

/* A tenth of what our files allow, which leaves room for the sums that are made of them. */
#define LARGEST_NUMBER (SP_MAX_COORDINATE / 10)

SpSource sp_tiled_source(const SpTiledDocument *document, const SpElement *element)
{
    return (SpSource){ document->path, element != NULL ? element->line : 0 };
}

bool sp_tiled_has_failed(const SpTiledDocument *document)
{
    return document->import->error != NULL;
}

bool sp_tiled_fail_with(const SpTiledDocument *document, const SpElement *element, GError *error)
{
    if (sp_tiled_has_failed(document)) {
        g_error_free(error);
        return false;
    }
    document->import->error = error;
    return sp_error_locate(&document->import->error, sp_tiled_source(document, element));
}

const SpTiledDocument *sp_tiled_open(SpTiledImport *import, const char *path, const char *root_name)
{
    SpTiledDocument *document = sp_draft_make(import->draft, SpTiledDocument);
    document->import = import;
    document->path = sp_draft_text(import->draft, "%s", path);

    GError *error = NULL;
    g_autoptr(GBytes) bytes = sp_read_file(path, &error);
    SpElement *root = NULL;
    if (bytes != NULL)
        root = (sp_json_is_likely(bytes) ? sp_tiled_parse_json : sp_xml_parse)(bytes, path, &error);
    if (root == NULL) {
        sp_tiled_fail_with(document, NULL, error);
        return NULL;
    }
    document->root = sp_draft_keep_element(import->draft, root);
    if (root_name == NULL || sp_element_is(root, root_name))
        return document;
    sp_tiled_fail(document, root, "this is no Tiled %s, but a \"%s\"", root_name, root->name);
    return NULL;
}

bool sp_tiled_goes_on(const SpTiledDocument *document)
{
    SpTiledImport *import = document->import;
    if (import->error != NULL)
        return false;
    import->is_cancelled = !sp_draft_progress(import->draft, MIN(import->done, 1), &import->error);
    return import->error == NULL;
}

const char *sp_tiled_path(const SpTiledDocument *document, const SpElement *element,
                          const char *attribute)
{
    return sp_draft_path(document->import->draft, document->path,
                         sp_tiled_word(document, element, attribute));
}

const SpTiledDocument *sp_tiled_open_named(const SpTiledDocument *document,
                                           const SpElement *element, const char *attribute,
                                           const char *root_name)
{
    const char *path = sp_tiled_path(document, element, attribute);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return sp_tiled_open(document->import, path, root_name);
    sp_tiled_fail(document, element, "the %s %s is missing", root_name, path);
    return NULL;
}

const char *sp_tiled_word(const SpTiledDocument *document, const SpElement *element,
                          const char *name)
{
    const char *text = sp_element_get(element, name);
    if (text == NULL || text[0] == '\0')
        return NULL;
    if (g_ascii_isspace(text[0]) || g_ascii_isspace(text[strlen(text) - 1]))
        text = sp_draft_keep(document->import->draft, g_strstrip(g_strdup(text)), g_free);
    return text[0] != '\0' ? text : NULL;
}

bool sp_tiled_is(const SpTiledDocument *document, const SpElement *element, const char *name,
                 const char *word)
{
    const char *text = sp_tiled_word(document, element, name);
    return text != NULL && g_ascii_strcasecmp(text, word) == 0;
}

bool sp_tiled_parse(const SpTiledDocument *document, const SpElement *element,
                    const SpProperty *property, const char *text, SpValue *value)
{
    GError *error = NULL;
    if (!sp_value_parse(property, text, value, &error))
        return sp_tiled_fail_with(document, element, error);

    if (property->type == SP_VALUE_COLOR && strcspn(text + strspn(text, " #"), " ") == 8)
        value->color = value->color << 8 | value->color >> 24;
    return true;
}

static SpValue read_value(const SpTiledDocument *document, const SpElement *element,
                          SpProperty property, SpValue fallback)
{
    const char *text = sp_tiled_word(document, element, property.name);
    SpValue value = fallback;
    if (text != NULL)
        sp_tiled_parse(document, element, &property, text, &value);
    return value;
}

double sp_tiled_number(const SpTiledDocument *document, const SpElement *element, const char *name,
                       double fallback)
{
    SpProperty property = { name, SP_VALUE_NUMBER, "", -LARGEST_NUMBER, LARGEST_NUMBER };
    return read_value(document, element, property, (SpValue){ .number = fallback }).number;
}

int64_t sp_tiled_integer(const SpTiledDocument *document, const SpElement *element,
                         const char *name, int64_t fallback, int64_t minimum, int64_t maximum)
{
    SpProperty property = { name, SP_VALUE_INT, "", (double)minimum, (double)maximum };
    return read_value(document, element, property, (SpValue){ .integer = fallback }).integer;
}

bool sp_tiled_flag(const SpTiledDocument *document, const SpElement *element, const char *name,
                   bool fallback)
{
    SpProperty property = { name, SP_VALUE_BOOL };
    return read_value(document, element, property, (SpValue){ .flag = fallback }).flag;
}

SpColor sp_tiled_color(const SpTiledDocument *document, const SpElement *element, const char *name,
                       SpColor fallback)
{
    SpProperty property = { name, SP_VALUE_COLOR };
    return read_value(document, element, property, (SpValue){ .color = fallback }).color;
}

int sp_tiled_size(const SpTiledDocument *document, const SpElement *element, const char *name,
                  int maximum)
{
    if (sp_tiled_word(document, element, name) == NULL)
        sp_tiled_fail(document, element, "<%s> needs %s=\"...\"", element->name, name);
    return (int)sp_tiled_integer(document, element, name, 1, 1, maximum);
}
