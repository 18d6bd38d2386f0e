#include "code/code_edits.h"

#include "base/words.h"
#include "code/margin.h"
#include "document/defs/def_edits.h"
#include "document/edits/edit_script.h"
#include "format/xml.h"
#include "script/script.h"

#include <string.h>

static SpElement *find_handler(const SpElement *def, const char *event)
{
    return def != NULL ? sp_element_find(def, "on", "event", event) : NULL;
}

static int count_character(const char *text, char character)
{
    int count = 0;

    for (; *text != '\0'; text++)
        count += *text == character;
    return count;
}

char *sp_code_read(SpCodePlace place)
{
    if (place.event == NULL)
        return g_strdup(place.file->text);

    const SpElement *on = find_handler(sp_def_find_element(place.file, place.id), place.event);
    g_autofree char *stored = on != NULL ? sp_element_text(on) : NULL;
    return stored != NULL ? sp_margin_remove(stored, NULL) : NULL;
}

SpProblems *sp_code_check(SpCodePlace place, const char *code)
{
    SpProblems *problems = sp_problems_new();
    SpHandler handler = { .event = place.event, .code = code, .source = { place.file->path, 1 } };

    if (place.event == NULL)
        sp_script_check_syntax(code, handler.source, problems);
    else
        sp_script_check_handler(&handler, problems);
    return problems;
}

/* Errors name a line of the file, which must lead to one handler even before a save. */
static void renumber_lines(SpDefDraft *draft)
{
    g_autoptr(GBytes) bytes = sp_xml_write(draft->root);
    SpElement *root = sp_xml_parse(bytes, draft->file->path, NULL);

    if (root == NULL)
        return;
    sp_element_unref(draft->root);
    draft->root = root;
    draft->element = root;
}

static SpDefDraft draft_handler(SpCodePlace place, const char *code)
{
    SpDefDraft draft = sp_def_draft_begin(place.file, place.id);
    if (draft.element == NULL)
        return draft;

    SpElement *on = find_handler(draft.element, place.event);
    if (on == NULL) {
        on = sp_element_add(draft.element, "on");
        sp_element_set(on, "event", place.event);
    }
    g_autofree char *old = sp_element_text(on);
    g_autofree char *stored = sp_margin_restore(code, old, 1 + count_character(place.id, '.'));
    sp_element_set_text(on, stored);
    return draft;
}

SpEdit *sp_edit_set_code(SpCodePlace place, const char *code)
{
    g_autofree char *present = sp_code_read(place);

    if (g_strcmp0(present, code) == 0)
        return NULL;
    if (place.event == NULL)
        return sp_edit_set_script(place.file, code);

    SpDefDraft draft = draft_handler(place, code);
    if (draft.element != NULL)
        renumber_lines(&draft);
    return sp_def_draft_finish(&draft);
}

GBytes *sp_code_preview_file(SpCodePlace place, const char *code)
{
    if (place.event == NULL)
        return g_bytes_new(code, strlen(code));

    SpDefDraft draft = draft_handler(place, code);
    GBytes *bytes = draft.element != NULL ? sp_xml_write(draft.root) : NULL;
    sp_def_draft_clear(&draft);
    return bytes;
}

SpEdit *sp_edit_remove_handler(SpCodePlace place)
{
    SpDefDraft draft = sp_def_draft_begin(place.file, place.id);
    SpElement *on = find_handler(draft.element, place.event);

    if (on != NULL)
        sp_element_remove(draft.element, on);
    return sp_def_draft_finish(&draft);
}

const SpHandler *sp_code_find_line(SpProject *project, const SpFile *file, int line,
                                   int *shown_line)
{
    const GPtrArray *types = sp_catalog_types(sp_project_file_catalog(project, file));
    const SpHandler *found = NULL;

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];

        for (guint j = 0; g_str_equal(type->path, file->path) && j < type->handlers->len; j++) {
            const SpHandler *handler = type->handlers->pdata[j];
            int offset = line - handler->source.line;

            if (handler->owner == type && offset >= 0 &&
                offset <= count_character(handler->code, '\n') &&
                (found == NULL || handler->source.line > found->source.line))
                found = handler;
        }
    }
    if (found != NULL) {
        int skipped;

        g_free(sp_margin_remove(found->code, &skipped));
        *shown_line = MAX(1, line - found->source.line + 1 - skipped);
    }
    return found;
}

SpFile *sp_scripts_create(SpDocument *document, const char *name, GError **error)
{
    g_autofree char *path =
        g_strconcat("scripts/", name, g_str_has_suffix(name, ".lua") ? "" : ".lua", NULL);

    if (!g_regex_match_simple("^scripts(/[\\w-]{1,100})+\\.lua$", path, 0, 0)) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                "a script's name is made of letters, digits, _ and -, with / after a folder");
        return NULL;
    }
    if (sp_project_find_path(sp_document_project(document), path) != NULL) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is a script of that name already");
        return NULL;
    }

    SpFile *file = sp_file_new(path);
    file->text = g_strdup_printf("-- Handlers get this table with: require \"%s\"\n"
                                 "local shared = {}\n\nreturn shared\n",
                                 file->name);
    sp_document_do(document, _("New script"), sp_edit_add_file(file));
    return file;
}
