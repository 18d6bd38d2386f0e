#include "document/levels/level_steps.h"

#include "base/words.h"
#include "document/disk.h"
#include "document/edits/level_edits.h"
#include "document/levels/copies.h"
#include "document/names.h"
#include "format/project_files.h"

#include <string.h>

#define LEVELS "levels/"
#define LONGEST_PART 200 /* bytes; file systems stop at 255, endings included */

const char *sp_levels_short_name(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash != NULL ? slash + 1 : name;
}

char *sp_levels_zone_of(const char *name)
{
    const char *slash = strrchr(name, '/');
    return g_strndup(name, slash != NULL ? (size_t)(slash - name) : 0);
}

char *sp_levels_next_name(const SpProject *project, const char *previous)
{
    int stem = (int)strlen(previous);

    while (stem > 0 && g_ascii_isdigit(previous[stem - 1]))
        stem--;
    int digits = (int)strlen(previous + stem);
    for (guint64 number = digits > 0 ? g_ascii_strtoull(previous + stem, NULL, 10) : 1;; number++) {
        g_autofree char *name =
            g_strdup_printf("%.*s%0*" G_GUINT64_FORMAT, stem, previous, digits, number + 1);

        if (sp_project_find_level(project, name) == NULL)
            return g_steal_pointer(&name);
    }
}

static bool check_name(const char *name, bool is_zone, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);

    if (*sp_levels_short_name(name) == '\0')
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "type a name");
    for (char **part = parts; *part != NULL; part++) {
        if (**part == '\0' || **part == '.' || strchr(*part, '\\') != NULL ||
            strlen(*part) > LONGEST_PART || !sp_text_is_printable(*part) ||
            g_ascii_isspace(**part) || g_str_has_suffix(*part, " "))
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "that cannot be a file's name; use one like “cave” or “boss-2”");
        if ((is_zone || part[1] != NULL) &&
            (g_str_equal(*part, "objects") || g_str_has_suffix(*part, ".objects")))
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "a zone cannot be called “%s”, as such folders hold Defs", *part);
    }
    return true;
}

bool sp_levels_check_name(const char *name, GError **error)
{
    return check_name(name, false, error);
}

bool sp_levels_check_path(SpDocument *document, const char *path, GError **error)
{
    const SpProject *project = sp_document_project(document);
    g_autofree char *on_disk = g_build_filename(sp_project_folder(project), path, NULL);
    const SpFile *taken = sp_project_find_path(project, path);

    if (taken != NULL && taken->kind == SP_FILE_LEVEL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is already a level named “%s”",
                       taken->name);
    if (taken != NULL ||
        (g_file_test(on_disk, G_FILE_TEST_EXISTS) && !sp_document_path_is_unsaved(document, path)))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is already a file %s", path);
    return true;
}

void sp_transfer_clear(SpTransfer *transfer)
{
    g_clear_pointer(&transfer->files, g_ptr_array_unref);
    g_clear_pointer(&transfer->paths, g_ptr_array_unref);
}

/* Of the folder whose name is `from` and `ending`, to that of `to`. */
static SpTransfer transfer_folder(SpDocument *document, const char *from, const char *to,
                                  const char *ending)
{
    SpTransfer transfer = { g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free) };
    const GPtrArray *files = sp_project_files(sp_document_project(document));
    g_autofree char *folder = g_strconcat(LEVELS, from, ending, NULL);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (!g_str_has_prefix(file->path, folder))
            continue;
        g_ptr_array_add(transfer.files, file);
        g_ptr_array_add(transfer.paths,
                        g_strconcat(LEVELS, to, ending, file->path + strlen(folder), NULL));
    }
    return transfer;
}

/* The level comes last. */
static SpTransfer transfer_level(SpDocument *document, SpFile *file, const char *name)
{
    SpTransfer transfer = transfer_folder(document, file->name, name, ".objects/");

    g_ptr_array_add(transfer.files, file);
    g_ptr_array_add(transfer.paths, g_strconcat(LEVELS, name, ".itm", NULL));
    return transfer;
}

static bool check_transfer(SpDocument *document, const SpTransfer *transfer, GError **error)
{
    for (guint i = transfer->files->len; i-- > 0;) {
        SpFile *file = transfer->files->pdata[i];
        if (!sp_levels_check_path(document, transfer->paths->pdata[i], error))
            return false;
        if (file->kind == SP_FILE_LEVEL)
            sp_project_load_level(sp_document_project(document), file, NULL);
        if (file->level == NULL && file->root == NULL)
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s cannot be read; mend it first",
                           file->path);
    }
    return true;
}

SpFile *sp_levels_add(SpDocument *document, const char *name, SpLevel *level, GError **error)
{
    g_autoptr(SpLevel) taken = level;
    g_autofree char *path = g_strconcat(LEVELS, name, ".itm", NULL);

    if (!check_name(name, false, error) || !sp_levels_check_path(document, path, error))
        return NULL;
    SpFile *file = sp_file_new(path);
    file->level = g_steal_pointer(&taken);
    sp_document_do(document, _("New level"), sp_edit_add_file(file));
    return file;
}

SpFile *sp_levels_duplicate(SpDocument *document, SpFile *file, const char *name, GError **error)
{
    g_auto(SpTransfer) transfer = transfer_level(document, file, name);
    SpFile *copy = NULL;

    if (!check_name(name, false, error) || !check_transfer(document, &transfer, error))
        return NULL;
    sp_document_begin(document, _("Duplicate level"));
    for (guint i = 0; i < transfer.files->len; i++) {
        const SpFile *original = transfer.files->pdata[i];
        copy = sp_file_new(transfer.paths->pdata[i]);
        if (original->level != NULL)
            copy->level = sp_copy_level(
                sp_project_catalog(sp_document_project(document), original->name), original->level);
        else
            copy->root = sp_element_copy(original->root);
        sp_document_apply(document, sp_edit_add_file(copy));
    }
    sp_document_commit(document);
    return copy;
}

bool sp_levels_list_moves(SpDocument *document, SpFile *file, const char *name,
                          SpTransfer *transfer, GError **error)
{
    *transfer = transfer_level(document, file, name);
    return check_name(name, false, error) && check_transfer(document, transfer, error);
}

bool sp_levels_list_zone_moves(SpDocument *document, const char *zone, const char *name,
                               SpTransfer *transfer, GError **error)
{
    *transfer = transfer_folder(document, zone, name, "/");
    if (transfer->files->len == 0)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no zone “%s”", zone);
    return check_name(name, true, error) && check_transfer(document, transfer, error);
}

char *sp_level_link_target(const SpProperty *property, const char *text)
{
    const char *mark = strrchr(text, '#');
    if (property->type == SP_VALUE_OBJECT && mark != NULL)
        return g_strndup(text, (size_t)(mark - text));
    return property->type == SP_VALUE_LEVEL ? g_strdup(text) : NULL;
}

void sp_levels_delete(SpDocument *document, SpFile *file)
{
    g_auto(SpTransfer) transfer = transfer_level(document, file, file->name);

    sp_document_begin(document, _("Delete level"));
    for (guint i = transfer.files->len; i-- > 0;)
        sp_document_apply(document, sp_edit_remove_file(transfer.files->pdata[i]));
    sp_document_commit(document);
}

const char *sp_levels_def_left_behind(SpProject *project, SpFile *file, const char *name)
{
    if (sp_project_load_level(project, file, NULL) == NULL)
        return NULL;
    const SpCatalog *here = sp_project_catalog(project, file->name);
    const SpCatalog *there = sp_project_catalog(project, name);
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        for (const SpType *type = sp_catalog_find_type(here, placement->type); type != NULL;
             type = type->prototype) {
            const SpFile *def = sp_project_find_path(project, type->path);
            if (def != NULL && g_str_has_suffix(def->scope, "/") &&
                sp_catalog_find_type(there, type->id) == NULL)
                return type->id;
        }
    }
    return NULL;
}
