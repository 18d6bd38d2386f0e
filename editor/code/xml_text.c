#include "code/xml_text.h"

#include "base/words.h"
#include "code/schema.h"
#include "document/contents.h"
#include "document/edits/edit_class.h"
#include "format/project_files.h"
#include "model/catalog_build.h"

#include <string.h>

#define LARGEST_TEXT 1000000 /* bytes */

struct SpXmlText {
    SpDocument *document;
    char *path;
    char *original;
    SpSchema *schema;
    GHashTable *old_causes;
};

static char *serialize(const SpFile *file)
{
    g_autoptr(GBytes) bytes = sp_file_serialize(file);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* A file outside the project, or NULL. */
static SpFile *parse(const SpXmlText *xml, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    SpFile *draft = sp_file_new(xml->path);

    if (!sp_file_parse(draft, bytes, error))
        g_clear_pointer(&draft, sp_file_free);
    return draft;
}

static void check_in_catalog(const SpXmlText *xml, SpFile *draft, SpProblems *problems)
{
    const GPtrArray *files = sp_project_files(sp_document_project(xml->document));
    g_autoptr(GPtrArray) seen = g_ptr_array_new();

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];

        if (sp_file_is_seen_from(file, draft->scope))
            g_ptr_array_add(seen, g_str_equal(file->path, draft->path) ? draft : file);
    }

    g_autoptr(SpCatalog) catalog = sp_catalog_new(seen);
    const SpProblems *found = sp_catalog_problems(catalog);
    for (guint i = 0; i < found->len; i++) {
        const SpProblem *problem = found->pdata[i];

        if (g_strcmp0(problem->path, draft->path) == 0)
            sp_problems_add(problems, problem->severity, (SpSource){ draft->path, problem->line },
                            "%s", problem->cause);
    }
}

SpProblems *sp_xml_text_check(const SpXmlText *xml, const char *text)
{
    g_autoptr(GError) error = NULL;
    SpProblems *problems = sp_problems_new();
    SpFile *draft = parse(xml, text, &error);

    if (draft == NULL) {
        sp_problems_add_error(problems, error, (SpSource){ xml->path, 1 });
        return problems;
    }
    if (draft->root != NULL)
        check_in_catalog(xml, draft, problems);
    sp_schema_check(xml->schema, text, xml->path, problems);
    for (guint i = 0; i < problems->len; i++) {
        SpProblem *problem = problems->pdata[i];

        if (g_hash_table_contains(xml->old_causes, problem->cause))
            problem->severity = SP_SEVERITY_WARNING;
    }
    sp_file_free(draft);
    return problems;
}

SpXmlText *sp_xml_text_new(SpDocument *document, SpFile *file, GError **error)
{
    if (file->kind == SP_FILE_LEVEL &&
        sp_project_load_level(sp_document_project(document), file, error) == NULL)
        return NULL;
    if (file->error != NULL) {
        g_propagate_error(error, g_error_copy(file->error));
        return NULL;
    }

    g_autofree char *text = serialize(file);
    if (strlen(text) > LARGEST_TEXT) {
        g_autofree char *size = g_format_size(strlen(text));

        sp_fail(error, SP_ERROR_INPUT, (SpSource){ file->path },
                "at %s, this is too much XML to check as you type; save, and open the file in a "
                "text editor",
                size);
        return NULL;
    }

    SpXmlText *xml = g_new(SpXmlText, 1);
    *xml = (SpXmlText){ sp_document_ref(document), g_strdup(file->path), g_steal_pointer(&text),
                        sp_schema_new(file->kind),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
    g_autoptr(GPtrArray) problems = sp_xml_text_check(xml, xml->original);
    for (guint i = 0; i < problems->len; i++)
        g_hash_table_add(xml->old_causes, g_strdup(((SpProblem *)problems->pdata[i])->cause));
    return xml;
}

void sp_xml_text_free(SpXmlText *xml)
{
    g_hash_table_unref(xml->old_causes);
    sp_schema_free(xml->schema);
    g_free(xml->original);
    g_free(xml->path);
    sp_document_unref(xml->document);
    g_free(xml);
}

const char *sp_xml_text_original(const SpXmlText *xml)
{
    return xml->original;
}

bool sp_xml_text_apply(SpXmlText *xml, const char *text, GError **error)
{
    SpFile *file = sp_project_find_path(sp_document_project(xml->document), xml->path);
    g_autoptr(GPtrArray) problems = sp_xml_text_check(xml, text);
    const SpProblem *fault = sp_problems_first_error(problems);

    if (fault != NULL)
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ xml->path, fault->line }, "%s",
                       fault->cause);
    if (file == NULL || file->builtin || (file->root == NULL && file->level == NULL))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "this file can no longer be changed");

    g_autofree char *present = serialize(file);
    if (!g_str_equal(present, xml->original)) {
        SP_SWAP(char *, present, xml->original);
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "the file has changed meanwhile; apply again to replace those changes");
    }

    SpFile *draft = parse(xml, text, NULL);
    g_free(xml->original);
    xml->original = serialize(draft);
    if (g_str_equal(present, xml->original)) {
        sp_file_free(draft);
        return true;
    }
    sp_document_begin(xml->document, _("Edit XML"));
    sp_document_replace_contents(xml->document, file, draft);
    sp_document_commit(xml->document);
    return true;
}
