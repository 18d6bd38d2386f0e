#include "find/fixes.h"

#include "base/text.h"
#include "base/words.h"
#include "find/fixer.h"

static bool is_about_placement(const SpFixSite *site)
{
    return site->placement != NULL;
}

static bool is_about_value(const SpFixSite *site)
{
    return site->placement != NULL && site->problem->property != NULL;
}

static bool is_about_type(const SpFixSite *site)
{
    return site->placement != NULL && site->problem->property == NULL;
}

static const SpFixer fixers[] = {
    { SP_PROBLEM_MISSING_DEF, N_("Replace the Def"), sp_fix_rename, NULL, sp_fix_list_defs },
    { SP_PROBLEM_MISSING_DEF, N_("Create the Def"), sp_fix_create_def, sp_fix_can_create_def },
    { SP_PROBLEM_MISSING_DEF, N_("Delete the object"), sp_fix_delete, is_about_type },
    { SP_PROBLEM_MISSING_TILESET, N_("Replace the tileset"), sp_fix_rename, NULL,
      sp_fix_list_tilesets },
    { SP_PROBLEM_MISSING_LEVEL, N_("Choose the level"), sp_fix_rename, NULL, sp_fix_list_levels },
    { SP_PROBLEM_MISSING_FILE, N_("Choose the file"), sp_fix_rename, NULL, sp_fix_list_files },
    { SP_PROBLEM_MISSING_FILE, N_("Remove the value"), sp_fix_unset_value, is_about_value },
    { SP_PROBLEM_DANGLING_LINK, N_("Clear the link"), sp_fix_clear_link, is_about_value },
    { SP_PROBLEM_DOUBLED_ID, N_("Give it a new id"), sp_fix_renew_id, is_about_placement },
    { SP_PROBLEM_WRONG_VALUE, N_("Remove the value"), sp_fix_unset_value, is_about_value },
    { SP_PROBLEM_INSIDE_WALL, N_("Move to the nearest free place"), sp_fix_move_free,
      is_about_placement },
    { SP_PROBLEM_INSIDE_WALL, N_("Delete the object"), sp_fix_delete, is_about_placement },
    { SP_PROBLEM_OUTSIDE_LEVEL, N_("Move inside"), sp_fix_move_free, is_about_placement },
    { SP_PROBLEM_OUTSIDE_LEVEL, N_("Delete the object"), sp_fix_delete, is_about_placement },
    { SP_PROBLEM_NO_PLAYER, N_("Place a player"), sp_fix_place_player },
    { SP_PROBLEM_TOO_MANY_OBJECTS, N_("Raise max_objects"), sp_fix_raise_limit },
};

/* Where an id is used twice, the line tells which is meant. */
static SpPlacement *find_placement(const SpLevel *level, const SpProblem *problem)
{
    SpPlacement *first = sp_level_find(level, problem->placement);
    bool doubled = problem->kind == SP_PROBLEM_DOUBLED_ID;
    g_autoptr(GPtrArray) placements = sp_level_list_placements(level);

    if (first == NULL || (!doubled && first->line == problem->line))
        return first;
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *other = placements->pdata[i];

        if (other != first && other->line == problem->line && g_str_equal(other->id, first->id))
            return other;
    }
    return doubled ? NULL : first;
}

/* False if the problem is in nothing that can be edited. */
static bool find_site(SpProject *project, const SpProblem *problem, SpFixSite *site)
{
    SpFile *file = problem->path != NULL ? sp_project_find_path(project, problem->path) : NULL;
    bool in_level = file != NULL && file->kind == SP_FILE_LEVEL && file->level != NULL;

    if (!in_level && (file == NULL || file->builtin || file->root == NULL))
        return false;
    *site = (SpFixSite){
        .project = project,
        .problem = problem,
        .file = file,
        .catalog = sp_project_catalog(project, in_level ? file->name : file->scope),
    };
    if (in_level && problem->placement != NULL)
        site->placement = find_placement(file->level, problem);
    return true;
}

static void free_fix(void *data)
{
    SpFix *fix = data;

    g_free(fix->title);
    g_free(fix->answer);
    g_clear_pointer(&fix->choices, g_ptr_array_unref);
    g_free(fix);
}

static SpFix *add_fix(GPtrArray *fixes, const SpFixer *fixer, char *title)
{
    SpFix *fix = g_new0(SpFix, 1);

    fix->title = title;
    fix->fixer = fixer;
    g_ptr_array_add(fixes, fix);
    return fix;
}

/* A name that was nearly right gets a fix of its own, ahead of the whole choice. */
static void offer_choices(GPtrArray *fixes, const SpFixer *fixer, const SpFixSite *site)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    SpSuggestion suggestion = { .wanted = site->problem->missing };

    fixer->list_choices(site, names);
    for (guint i = 0; i < names->len; i++)
        sp_suggestion_offer(&suggestion, names->pdata[i]);
    if (suggestion.best != NULL)
        add_fix(fixes, fixer, g_strdup_printf(_("Use %s"), suggestion.best))->answer =
            g_strdup(suggestion.best);
    if (names->len > 0)
        add_fix(fixes, fixer, g_strdup(_(fixer->title)))->choices = g_steal_pointer(&names);
}

GPtrArray *sp_fixes_offer(SpProject *project, const SpProblem *problem)
{
    GPtrArray *fixes = g_ptr_array_new_with_free_func(free_fix);
    SpFixSite site;

    if (!find_site(project, problem, &site))
        return fixes;
    for (const SpFixer *fixer = fixers; fixer < fixers + G_N_ELEMENTS(fixers); fixer++) {
        if (fixer->kind != problem->kind || (fixer->applies != NULL && !fixer->applies(&site)))
            continue;
        if (fixer->list_choices != NULL)
            offer_choices(fixes, fixer, &site);
        else
            add_fix(fixes, fixer, g_strdup(_(fixer->title)));
    }
    return fixes;
}

bool sp_fix_apply(SpDocument *document, const SpProblem *problem, const SpFix *fix,
                  const char *choice, GError **error)
{
    g_autoptr(GPtrArray) placements = g_ptr_array_new();
    const SpFixer *fixer = fix->fixer;
    SpFixSite site;

    sp_document_begin(document, _(fixer->title));
    if (!find_site(sp_document_project(document), problem, &site) ||
        (fixer->applies != NULL && !fixer->applies(&site))) {
        sp_document_cancel(document);
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "that problem is gone already");
    }
    g_ptr_array_add(placements, site.placement);
    site.placements = placements;
    site.document = document;
    site.answer = choice != NULL ? choice : fix->answer;

    bool fixed = fixer->apply(&site, error);
    if (fixed)
        sp_document_commit(document);
    else
        sp_document_cancel(document);
    return fixed;
}
