#include "cli/command.h"

#include "base/words.h"
#include "refactor/refactor.h"

#include <stdio.h>
#include <string.h>

/* Whether the file declares the Def, which is then `*type`. */
static bool declares(SpProject *project, const SpFile *file, const char *id, const SpType **type)
{
    if (file->kind != SP_FILE_DEF)
        return false;
    *type = sp_catalog_find_type(sp_project_catalog(project, file->scope), id);
    return *type != NULL && g_str_equal((*type)->path, file->path);
}

/* The one that `level` sees; with no level, the only one in the project. */
static const SpType *find_def(SpProject *project, const SpFile *level, const char *id,
                              GError **error)
{
    const GPtrArray *files = sp_project_files(project);
    const SpType *found = NULL;

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        const SpType *type;
        if ((level != NULL && !sp_file_is_seen_from(file, level->name)) ||
            !declares(project, file, id, &type))
            continue;
        if (found != NULL) {
            sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                    "both %s and %s are called \"%s\"; as PATH, give a level that sees only one",
                    found->path, type->path, id);
            return NULL;
        }
        found = type;
    }
    for (guint i = 0; found == NULL && i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (file->kind == SP_FILE_DEF && file->error != NULL) {
            g_propagate_error(error, g_error_copy(file->error));
            return NULL;
        }
    }
    if (found == NULL)
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no Def \"%s\"", id);
    return found;
}

/* `member` is "anger" or "mood=calm". */
static SpPlan *plan_member(SpDocument *document, const SpType *type, const char *member,
                           const char *name, GError **error)
{
    const char *equals = strchr(member, '=');

    if (equals == NULL)
        return sp_plan_rename_variable((SpVariableHome){ document, type }, member, name, error);
    g_autofree char *variable = g_strndup(member, (size_t)(equals - member));
    return sp_plan_rename_choice((SpVariableHome){ document, type }, variable, equals + 1, name,
                                 error);
}

static SpPlan *plan_level(SpDocument *document, const char *old, const char *name, GError **error)
{
    SpFile *file = sp_project_find_level(sp_document_project(document), old);

    if (file != NULL)
        return sp_plan_rename_level(document, file, name, error);
    sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no level \"%s\"", old);
    return NULL;
}

static SpPlan *make_plan(SpDocument *document, const SpFile *level, const char *old,
                         const char *name, GError **error)
{
    const char *rest = old + strcspn(old, ":@=");
    g_autofree char *id = g_strndup(old, (size_t)(rest - old));

    if (g_str_has_prefix(old, "level="))
        return plan_level(document, rest + 1, name, error);
    if (g_str_has_prefix(old, "zone="))
        return sp_plan_rename_zone(document, rest + 1, name, error);
    if (g_str_has_prefix(old, "category="))
        return sp_plan_rename_category(document, rest + 1, name, error);
    if (g_str_has_prefix(old, "action="))
        return sp_plan_rename_action(document, rest + 1, name, error);
    if (*old == ':')
        return plan_member(document, NULL, rest + 1, name, error);

    const SpType *type =
        find_def(sp_document_project(document), level, *rest == '=' ? old : id, error);
    if (type == NULL)
        return NULL;
    if (*rest == ':')
        return plan_member(document, type, rest + 1, name, error);
    if (*rest == '@')
        return sp_plan_rename_animation(document, type, rest + 1, name, error);

    /* A nested Def's new name may be given whole. */
    const char *dot = strrchr(id, '.');
    if (dot != NULL && strncmp(id, name, (size_t)(dot + 1 - id)) == 0)
        name += dot + 1 - id;
    return sp_plan_rename_def(document, type, name, error);
}

static void print_lines(FILE *stream, const GPtrArray *lines, const char *prefix)
{
    for (guint i = 0; i < lines->len; i++) {
        const SpPlanLine *line = lines->pdata[i];
        if (line->line > 0)
            fprintf(stream, "%s:%d: %s%s\n", line->path, line->line, prefix, line->text);
        else
            fprintf(stream, "%s: %s%s\n", line->path, prefix, line->text);
    }
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpFile *level = NULL;
    g_autoptr(SpDocument) document = sp_document_open(operands[0], &level, error);
    if (document == NULL)
        return SP_EXIT_FAILURE;

    g_autoptr(SpPlan) plan = make_plan(document, level, operands[1], operands[2], error);
    if (plan == NULL)
        return SP_EXIT_FAILURE;
    sp_plan_apply(plan);
    if (!sp_document_save(document, error))
        return SP_EXIT_FAILURE;
    print_lines(stdout, sp_plan_changes(plan), "");
    fflush(stdout);
    g_autofree char *prefix = g_strconcat("warning: ", _("not changed: "), NULL);
    print_lines(stderr, sp_plan_mentions(plan), prefix);
    return SP_EXIT_SUCCESS;
}

const SpCommand sp_rename_command = {
    .name = "rename",
    .operands = "PATH OLD NEW",
    .summary = N_("Rename a Def, a variable or another name across a project"),
    .details = N_("OLD is one of these, and NEW is the bare new name:\n"
                  "  ant             a Def\n"
                  "  ant:anger       a variable of a Def\n"
                  "  :score          a variable of the game\n"
                  "  ant:mood=calm   a choice of an enum or flags\n"
                  "  ant@walk        an animation\n"
                  "  action=dash     an action of the game\n"
                  "  category=nme    a category\n"
                  "  level=forest/1  a level\n"
                  "  zone=forest     a zone\n"
                  "Prints the changes, and warns of mentions in Lua that it cannot change safely.\n"
                  "If several zones have the Def, give one of the zone's levels as PATH."),
    .run = run,
};
