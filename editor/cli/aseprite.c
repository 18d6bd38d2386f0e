#include "cli/aseprite.h"

#include "aseprite/steps.h"
#include "base/terminal.h"
#include "base/words.h"
#include "document/defs/def_steps.h"
#include "format/scan.h"
#include "model/hint.h"
#include "templates/templates.h"

#include <stdio.h>

static bool find_def(const SpProject *project, const char *id, SpAsepriteDef *def, GError **error)
{
    const GPtrArray *files = sp_project_files(project);
    SpSuggestion suggestion = { .wanted = id };

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        g_autoptr(GPtrArray) ids = file->kind == SP_FILE_DEF ? sp_def_list_ids(file) : NULL;

        for (guint j = 0; ids != NULL && j < ids->len; j++) {
            sp_suggestion_offer(&suggestion, ids->pdata[j]);
            if (!g_str_equal(ids->pdata[j], id))
                continue;
            if (def->id != NULL)
                return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                               "both %s and %s are the Def \"%s\"; import on the Animations page "
                               "of the one that you mean",
                               def->path, file->path, id);
            *def = (SpAsepriteDef){ g_intern_string(file->path), ids->pdata[j] };
        }
    }

    g_autofree char *hint = sp_hint_text(&suggestion);
    return def->id != NULL ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no Def \"%s\"%s", id, hint);
}

static void print_path(const char *folder, const char *path)
{
    g_autofree char *whole = g_build_filename(folder, path, NULL);

    sp_print_line(stdout, whole);
}

SpExitStatus sp_command_import_sheet(const char *path, const char *folder, const char *id,
                                     GError **error)
{
    g_autoptr(SpAsepriteSheet) sheet = sp_aseprite_read(path, NULL, error);
    g_autoptr(GPtrArray) notes = sp_problems_new();
    SpAsepriteDef def = { 0 };

    if (sheet == NULL || (id == NULL && !sp_folder_is_project(folder) &&
                          !sp_template_create("empty", folder, error)))
        return SP_EXIT_FAILURE;

    g_autoptr(SpDocument) document = sp_document_open(folder, NULL, error);
    if (document == NULL ||
        (id != NULL && !find_def(sp_document_project(document), id, &def, error)) ||
        !sp_aseprite_import(document, sheet, &def, notes, error) ||
        !sp_document_save(document, error))
        return SP_EXIT_FAILURE;
    sp_command_print_problems(notes);
    print_path(folder, def.path);
    return SP_EXIT_SUCCESS;
}

static SpExitStatus reimport(char **operands, const SpCommandOptions *options, GError **error)
{
    g_autoptr(SpDocument) document = sp_document_open(operands[0], NULL, error);

    if (document == NULL)
        return SP_EXIT_FAILURE;

    g_autoptr(GHashTable) followed = sp_aseprite_list_sheets(sp_document_project(document));
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(followed), (GCompareFunc)g_strcmp0);
    g_autoptr(GPtrArray) sheets =
        g_ptr_array_new_with_free_func((GDestroyNotify)sp_aseprite_sheet_free);
    g_autoptr(GPtrArray) notes = sp_problems_new();
    for (const GList *path = paths; path != NULL; path = path->next) {
        g_autoptr(GError) failure = NULL;
        SpAsepriteSheet *sheet = sp_aseprite_read(path->data, NULL, &failure);

        if (sheet != NULL)
            g_ptr_array_add(sheets, sheet);
        else
            sp_problems_add_error(notes, failure, (SpSource){ path->data, 0 });
    }

    g_autoptr(GPtrArray) changed = sp_aseprite_reimport(document, sheets, notes);
    sp_command_print_problems(notes);
    if (!sp_document_save(document, error))
        return SP_EXIT_FAILURE;
    for (guint i = 0; i < changed->len; i++)
        sp_print_line(stdout, ((const SpFile *)changed->pdata[i])->path);
    return sp_problems_first_error(notes) != NULL ? SP_EXIT_FAILURE : SP_EXIT_SUCCESS;
}

const SpCommand sp_reimport_command = {
    .name = "reimport",
    .operands = "PATH",
    .summary = N_("Update Defs from their Aseprite sprite sheets"),
    .details =
        N_("Imports again every sprite sheet that the project's Defs follow, keeping what was\n"
           "added or set in Setpiece, and prints the Defs' files that changed. A sheet that\n"
           "cannot be read is reported, and its Defs are left as they are."),
    .run = reimport,
};
