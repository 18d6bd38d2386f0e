#include "refactor/fonts.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "refactor/walk.h"

static char *replace_font(const SpSite *site, const SpProperty *property, const char *text)
{
    return property->type == SP_VALUE_FONT && g_str_equal(text, site->visitor->word)
               ? g_strdup(site->visitor->data)
               : NULL;
}

static void replace_everywhere(SpPlan *plan, const char *id, const char *replacement)
{
    sp_walk_project(plan,
                    &(SpVisitor){ .word = id, .data = (void *)replacement, .value = replace_font });
}

/* NULL, and the plan is refused, if there is none that can be read. */
static SpFile *find_font(SpPlan *plan, const char *id)
{
    const GPtrArray *files = sp_project_files(plan->project);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind == SP_FILE_FONT && file->root != NULL && g_str_equal(file->name, id))
            return file;
    }
    sp_plan_refuse(plan, "there is no font “%s”", id);
    return NULL;
}

SpPlan *sp_plan_rename_font(SpDocument *document, const char *id, const char *name, GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename font"));
    SpFile *file = find_font(plan, id);
    g_autofree char *path = g_strdup_printf("fonts/%s.xml", name);

    if (plan->refusal == NULL && !g_str_equal(id, name) && sp_plan_check_word(plan, name) &&
        sp_levels_check_path(document, path, &plan->refusal)) {
        replace_everywhere(plan, id, name);
        if (sp_element_get(file->root, "id") != NULL)
            sp_element_set(sp_plan_root(plan, file), "id", name);
        sp_plan_move_file(plan, file, path);
    }
    return sp_plan_finish(plan, error);
}

SpPlan *sp_plan_delete_font(SpDocument *document, const char *id, const char *replacement,
                            GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Delete font"));
    SpFile *file = find_font(plan, id);

    if (plan->refusal == NULL) {
        replace_everywhere(plan, id, replacement);
        sp_plan_note(plan->changes, (SpSource){ file->path, 0 },
                     "the file is deleted; its image stays");
        g_ptr_array_add(plan->edits, sp_edit_remove_file(file));
    }
    return sp_plan_finish(plan, error);
}
