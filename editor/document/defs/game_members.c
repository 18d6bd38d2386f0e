#include "document/defs/game_members.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/names.h"
#include "model/reader.h"

static bool is_action(const char *element)
{
    return g_str_equal(element, "action");
}

static const SpGame *game_of(SpProject *project)
{
    return sp_catalog_game(sp_project_catalog(project, NULL));
}

static bool lists(GPtrArray *names, const char *name)
{
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

GPtrArray *sp_game_members_list(SpProject *project, const char *element)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const SpGame *game = game_of(project);

    for (guint i = 0; is_action(element) && i < SP_BUILTIN_ACTIONS; i++)
        g_ptr_array_add(names, g_strdup(game->actions[i].name));
    SP_FOR_CHILDREN (child, game->root, element) {
        const char *name = sp_element_get(child, "name");
        if (name != NULL && !lists(names, name))
            g_ptr_array_add(names, g_strdup(name));
    }
    return names;
}

static GPtrArray *find_faults(const SpElement *root)
{
    g_autoptr(GPtrArray) problems = sp_problems_new();
    GPtrArray *causes = g_ptr_array_new_with_free_func(g_free);

    sp_game_free(sp_game_new(root, problems));
    for (guint i = 0; i < problems->len; i++) {
        const SpProblem *problem = problems->pdata[i];
        if (problem->severity == SP_SEVERITY_ERROR)
            g_ptr_array_add(causes, g_strdup(problem->cause));
    }
    return causes;
}

/* Faults that the file had before do not stand in the way. */
static bool replace(SpDocument *document, const char *step, SpElement *root, GError **error)
{
    SpFile *file = sp_project_game_file(sp_document_project(document));
    if (file->root == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s cannot be read", file->path);

    g_autoptr(GPtrArray) before = find_faults(file->root);
    g_autoptr(GPtrArray) after = find_faults(root);
    for (guint i = 0; after->len > before->len && i < after->len; i++) {
        if (!lists(before, after->pdata[i]))
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s", (const char *)after->pdata[i]);
    }
    sp_document_do(document, step, sp_edit_replace_root(file, sp_element_ref(root)));
    return true;
}

static SpElement *copy_root(SpDocument *document)
{
    return sp_element_copy(game_of(sp_document_project(document))->root);
}

static SpElement *add_member(SpElement *root, const char *element, const char *name)
{
    SpElement *member = sp_element_add(root, element);

    sp_element_set(member, "name", name);
    return member;
}

bool sp_game_members_add(SpDocument *document, const char *element, const char *name,
                         GError **error)
{
    g_autoptr(GPtrArray) names = sp_game_members_list(sp_document_project(document), element);
    g_autoptr(SpElement) root = copy_root(document);

    if (*name == '\0' || !sp_text_is_printable(name))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "type a name of letters, digits and _");
    if (lists(names, name))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the game already has “%s”", name);
    const char *step = is_action(element)            ? _("Add action")
                       : g_str_equal(element, "var") ? _("Add variable")
                                                     : _("Add category");
    add_member(root, element, name);
    return replace(document, step, root, error);
}

void sp_game_members_remove(SpDocument *document, const char *element, const char *name)
{
    g_autoptr(SpElement) root = copy_root(document);

    for (SpElement *member; (member = sp_element_find(root, element, "name", name)) != NULL;)
        sp_element_remove(root, member);
    replace(document, is_action(element) ? _("Remove action") : _("Remove variable"), root, NULL);
}

bool sp_game_members_set(SpDocument *document, const char *element, const char *name,
                         const char *attribute, const char *text, GError **error)
{
    g_autoptr(SpElement) root = copy_root(document);
    g_autofree char *step = g_strdup_printf(_("Set %s of %s"), attribute, name);
    SpElement *member = sp_element_find(root, element, "name", name);

    if (member == NULL && text == NULL)
        return true;
    sp_element_set(member != NULL ? member : add_member(root, element, name), attribute, text);
    return replace(document, step, root, error);
}
