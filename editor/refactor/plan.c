#include "refactor/draft.h"

#include "base/text.h"
#include "base/words.h"
#include "document/edits/level_edits.h"
#include "format/project_files.h"
#include "model/file_types.h"

#include <string.h>

#define LONGEST_WORD 200 /* bytes; it may become a file's name */

static void free_line(void *data)
{
    SpPlanLine *line = data;

    g_free(line->path);
    g_free(line->text);
    g_free(line);
}

static void free_edit(void *edit)
{
    if (edit != NULL)
        sp_edit_free(edit);
}

bool sp_plan_needs_file(const SpFile *file)
{
    return file->kind == SP_FILE_GAME || file->kind == SP_FILE_DEF || file->kind == SP_FILE_LEVEL;
}

static void read_file(SpPlan *plan, SpFile *file)
{
    g_autoptr(GError) error = NULL;

    if (file->kind == SP_FILE_LEVEL)
        sp_project_load_level(plan->project, file, &error);
    const GError *fault = error != NULL ? error : file->error;

    if (fault == NULL && file->kind == SP_FILE_DEF)
        g_ptr_array_extend_and_steal(plan->types, sp_file_list_types(plan->project, file));
    if (fault == NULL || file->kind == SP_FILE_TILESET || file->kind == SP_FILE_FONT)
        return;
    if (!sp_plan_needs_file(file))
        sp_plan_note(plan->mentions, (SpSource){ file->path, 0 }, "cannot be read");
    else if (plan->refusal == NULL)
        sp_fail(&plan->refusal, SP_ERROR_INPUT,
                (SpSource){ file->path, sp_error_source(fault).line },
                "%s cannot be read, so it could not be kept in step; mend it first (%s)",
                file->path, sp_error_cause(fault));
}

SpPlan *sp_plan_new(SpDocument *document, const char *step)
{
    SpPlan *plan = g_new0(SpPlan, 1);

    plan->document = document;
    plan->project = sp_document_project(document);
    plan->step = g_strdup(step);
    plan->changes = g_ptr_array_new_with_free_func(free_line);
    plan->mentions = g_ptr_array_new_with_free_func(free_line);
    plan->types = g_ptr_array_new();
    plan->roots = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sp_element_unref);
    plan->edits = g_ptr_array_new_with_free_func(free_edit);

    const GPtrArray *files = sp_project_files(plan->project);
    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (!file->builtin)
            read_file(plan, file);
    }
    return plan;
}

void sp_plan_free(SpPlan *plan)
{
    if (plan == NULL)
        return;
    g_clear_error(&plan->refusal);
    g_ptr_array_unref(plan->edits);
    g_hash_table_unref(plan->roots);
    g_ptr_array_unref(plan->types);
    g_ptr_array_unref(plan->mentions);
    g_ptr_array_unref(plan->changes);
    g_free(plan->step);
    g_free(plan);
}

bool sp_plan_refuse(SpPlan *plan, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    if (plan->refusal == NULL)
        sp_fail(&plan->refusal, SP_ERROR_INPUT, SP_NOWHERE, "%s", reason);
    return false;
}

static int compare_lines(const void *a, const void *b)
{
    const SpPlanLine *first = *(const SpPlanLine *const *)a;
    const SpPlanLine *second = *(const SpPlanLine *const *)b;
    int order = sp_name_compare_naturally(first->path, second->path);

    return order != 0 ? order : first->line - second->line;
}

SpPlan *sp_plan_finish(SpPlan *plan, GError **error)
{
    if (plan->refusal != NULL) {
        g_propagate_error(error, g_steal_pointer(&plan->refusal));
        sp_plan_free(plan);
        return NULL;
    }
    g_ptr_array_sort(plan->changes, compare_lines);
    g_ptr_array_sort(plan->mentions, compare_lines);
    return plan;
}

void sp_plan_note(GPtrArray *lines, SpSource source, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);

    const SpPlanLine *last = lines->len > 0 ? lines->pdata[lines->len - 1] : NULL;
    if (last != NULL && last->line == source.line && g_str_equal(last->path, source.path) &&
        g_str_equal(last->text, text))
        return;
    SpPlanLine line = { g_strdup(source.path), source.line, g_utf8_make_valid(text, -1) };
    g_ptr_array_add(lines, g_memdup2(&line, sizeof line));
}

const GPtrArray *sp_plan_changes(const SpPlan *plan)
{
    return plan->changes;
}

const GPtrArray *sp_plan_mentions(const SpPlan *plan)
{
    return plan->mentions;
}

bool sp_plan_carries_def(const SpPlan *plan, const char **path, const char **id)
{
    *path = plan->new_path;
    *id = plan->new_id;
    return plan->new_id != NULL;
}

SpElement *sp_plan_root(SpPlan *plan, SpFile *file)
{
    if (!g_hash_table_contains(plan->roots, file))
        g_hash_table_insert(plan->roots, file, sp_element_copy(file->root));
    return g_hash_table_lookup(plan->roots, file);
}

SpFile *sp_plan_file_of(const SpPlan *plan, const SpType *type)
{
    return sp_project_find_path(plan->project, type->path);
}

SpElement *sp_plan_def(SpPlan *plan, const SpType *type)
{
    SpFile *file = sp_plan_file_of(plan, type);

    return sp_element_find_counterpart(file->root, sp_plan_root(plan, file), type->element);
}

SpElement *sp_def_ensure_defaults(SpElement *def)
{
    SpElement *defaults = sp_element_find(def, "defaults", NULL, NULL);

    return defaults != NULL ? defaults : sp_element_add(def, "defaults");
}

void sp_plan_move_file(SpPlan *plan, SpFile *file, const char *path)
{
    sp_plan_note(plan->changes, (SpSource){ file->path, 0 }, "the file becomes %s", path);
    g_ptr_array_add(plan->edits, sp_edit_move_file(file, path));
}

bool sp_plan_check_word(SpPlan *plan, const char *name)
{
    if (*name == '\0')
        return sp_plan_refuse(plan, "type a name");
    if (strlen(name) > LONGEST_WORD ||
        !g_regex_match_simple("^[A-Za-z0-9_][A-Za-z0-9_-]*\\z", name, G_REGEX_RAW, 0))
        return sp_plan_refuse(plan, "“%s” cannot be a name; use letters, digits, _ and -", name);
    return true;
}

void sp_plan_apply(SpPlan *plan)
{
    GHashTableIter roots;
    void *file;
    void *root;

    sp_document_begin(plan->document, plan->step);
    g_hash_table_iter_init(&roots, plan->roots);
    while (g_hash_table_iter_next(&roots, &file, &root))
        sp_document_apply(plan->document, sp_edit_replace_root(file, sp_element_ref(root)));
    for (guint i = 0; i < plan->edits->len; i++)
        sp_document_apply(plan->document, g_steal_pointer(&plan->edits->pdata[i]));
    sp_document_commit(plan->document);
}

bool sp_type_descends_from(const SpType *type, const SpType *ancestor)
{
    while (type != NULL && type->element != ancestor->element)
        type = type->prototype;
    return type != NULL;
}

char *sp_names_replace(const char *list, const char *word, const char *replacement)
{
    const char *cursor = list;
    const char *name;
    size_t length;

    while (sp_names_next(&cursor, &name, &length)) {
        if (length != strlen(word) || strncmp(name, word, length) != 0)
            continue;
        g_autofree char *rest = sp_names_replace(name + length, word, replacement);
        return g_strdup_printf("%.*s%s%s", (int)(name - list), list, replacement,
                               rest != NULL ? rest : name + length);
    }
    return NULL;
}
