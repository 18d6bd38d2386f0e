#include "base/words.h"
#include "document/edits/edit_states.h"
#include "find/search.h"
#include "find/tile_search.h"
#include "format/xml.h"

typedef struct {
    SpDocument *document;
    const SpSearch *search;
    const SpCatalog *catalog; /* of the file in hand */
    SpProblems *skipped;
} Replacer;

static bool check_text(const Replacer *replacer, const SpMatch *match, const char *text,
                       GError **error)
{
    if (replacer->search->kind == SP_SEARCH_TYPES)
        return sp_catalog_find_type(replacer->catalog, text) != NULL ||
               sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no Def \"%s\" here", text);

    const SpType *type = sp_catalog_find_type(replacer->catalog, match->type);
    const SpProperty *property = type != NULL ? sp_type_find_property(type, match->name)
                                              : sp_table_find(sp_property_table(), match->name);
    SpValue value;

    return sp_xml_check_text(text, error) &&
           (property == NULL || sp_value_parse_setting(property, text, &value, error));
}

/* NULL if the match stays as it is. */
static char *new_text(const Replacer *replacer, const SpMatch *match)
{
    const SpSearch *search = replacer->search;
    bool in_part = search->kind == SP_SEARCH_VALUES && search->partial && search->text[0] != '\0';
    g_autoptr(GString) text = g_string_new(in_part ? match->text : search->replacement);
    g_autoptr(GError) error = NULL;

    if (in_part)
        g_string_replace(text, search->text, search->replacement, 0);
    if (g_str_equal(text->str, match->kind == SP_MATCH_TYPE ? match->type : match->text))
        return NULL;
    if (check_text(replacer, match, text->str, &error))
        return g_strdup(text->str);

    int line = match->placement != NULL ? match->placement->line : match->element->line;
    SpProblem *problem =
        sp_problems_add_error(replacer->skipped, error, (SpSource){ match->file->path, line });
    if (problem != NULL && match->placement != NULL)
        problem->placement = g_strdup(match->placement->id);
    return NULL;
}

static guint replace_in_placements(const Replacer *replacer, const SpMatch *matches, guint count)
{
    g_autoptr(GPtrArray) placements = g_ptr_array_new();
    GPtrArray *versions = sp_placements_copy(placements);
    SpPlacement *version = NULL;
    guint changed = 0;

    for (const SpMatch *match = matches; match < matches + count; match++) {
        g_autofree char *text = new_text(replacer, match);

        if (text == NULL)
            continue;
        if (version == NULL || placements->pdata[placements->len - 1] != match->placement) {
            version = sp_placement_copy(match->placement);
            g_ptr_array_add(placements, match->placement);
            g_ptr_array_add(versions, version);
        }
        if (match->kind == SP_MATCH_TYPE)
            version->type = g_intern_string(text);
        else if (match->kind == SP_MATCH_VALUE)
            sp_attributes_set(&version->values, match->name, text);
        else
            sp_element_set(version->reset, match->name, text);
        changed++;
    }
    sp_document_apply(replacer->document, sp_edit_set_states(matches->file, placements, versions));
    return changed;
}

static guint replace_in_defaults(const Replacer *replacer, const SpMatch *matches, guint count)
{
    SpFile *file = matches->file;
    SpElement *root = sp_element_copy(file->root);
    guint changed = 0;

    for (const SpMatch *match = matches; match < matches + count; match++) {
        g_autofree char *text = new_text(replacer, match);

        if (text == NULL)
            continue;
        sp_element_set(sp_element_find_counterpart(file->root, root, match->element),
                       sp_element_is(match->element, "var") ? "default" : match->name, text);
        changed++;
    }
    sp_document_apply(replacer->document, sp_edit_replace_root(file, root));
    return changed;
}

static guint replace_in_file(Replacer *replacer, const SpMatch *matches, guint count)
{
    SpProject *project = sp_document_project(replacer->document);
    bool in_def = matches->kind == SP_MATCH_DEFAULT;

    if (matches->kind == SP_MATCH_CELLS)
        return sp_tile_search_replace(replacer->document, replacer->search, matches, count,
                                      replacer->skipped);
    replacer->catalog =
        sp_project_catalog(project, in_def ? matches->file->scope : matches->file->name);
    return in_def ? replace_in_defaults(replacer, matches, count)
                  : replace_in_placements(replacer, matches, count);
}

guint sp_search_replace(SpDocument *document, const SpSearch *search, const SpMatch *matches,
                        guint count, SpProblems *skipped)
{
    const char *const steps[] = {
        [SP_SEARCH_VALUES] = _("Replace values"),
        [SP_SEARCH_TYPES] = _("Replace types"),
        [SP_SEARCH_TILES] = _("Replace tiles"),
    };
    Replacer replacer = { document, search, NULL, skipped };
    guint changed = 0;

    sp_document_begin(document, steps[search->kind]);
    for (guint start = 0, end = 0; start < count; start = end) {
        while (end < count && matches[end].file == matches[start].file)
            end++;
        changed += replace_in_file(&replacer, matches + start, end - start);
    }
    sp_document_commit(document);
    return changed;
}
