#include "tools/fragments/prefabs.h"

#include "base/words.h"
#include "document/levels/copies.h"
#include "tools/tool.h"

#define MAX_NAME_LENGTH 60 /* characters, which any file system has room for */

SpFile *sp_prefab_find(const SpDocument *document, const char *name)
{
    const GPtrArray *files = sp_project_files(sp_document_project(document));

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind == SP_FILE_PREFAB && g_str_equal(file->name, name))
            return file;
    }
    return NULL;
}

/* With no contents yet. */
static SpFile *new_file(const SpDocument *document, const char *name, GError **error)
{
    g_autofree char *path = g_strdup_printf("prefabs/%s.xml", name);
    g_autofree char *on_disk =
        g_build_filename(sp_project_folder(sp_document_project(document)), path, NULL);
    g_auto(GStrv) edited = sp_document_edited_paths(document);

    if (!g_regex_match_simple("^[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ -]*\\z", name, 0, 0) ||
        g_utf8_strlen(name, -1) > MAX_NAME_LENGTH) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                "a prefab's name is up to %d letters, digits, spaces, “_” and “-”, as in "
                "“locked_door”",
                MAX_NAME_LENGTH);
        return NULL;
    }

    /* A file that the editor has not read is somebody's work too. */
    if (sp_prefab_find(document, name) != NULL ||
        (g_file_test(on_disk, G_FILE_TEST_EXISTS) &&
         !g_strv_contains((const char *const *)edited, path))) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is already a prefab named “%s”", name);
        return NULL;
    }
    return sp_file_new(path);
}

/* Leaves nothing in it of the level that it came from. Returns how many links that cost. */
static guint detach(const SpCatalog *catalog, SpLevel *fragment)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(fragment);

    sp_attributes_set(&fragment->attributes, SP_FRAGMENT_SOURCE_CELL, NULL);
    sp_attributes_set(&fragment->attributes, SP_FRAGMENT_PASTE_TO, NULL);
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        placement->order = i;
        placement->line = 0;
    }
    return sp_copy_drop_loose_links(catalog, fragment, placements);
}

/* Takes `added`. `removed` may be NULL. */
static void exchange(SpDocument *document, const char *step, SpFile *removed, SpFile *added)
{
    sp_document_begin(document, step);
    if (removed != NULL)
        sp_document_apply(document, sp_edit_remove_file(removed));
    sp_document_apply(document, sp_edit_add_file(added));
    sp_document_commit(document);
}

bool sp_prefab_save(SpToolbox *toolbox, SpReach reach, const char *name, bool replace,
                    GError **error)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);

    sp_toolbox_cancel(toolbox);
    g_autoptr(SpLevel) fragment = view != NULL ? sp_fragment_take(view, reach, NULL) : NULL;
    if (fragment == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "the selection holds no tiles or objects");

    SpDocument *document = sp_level_view_document(view);
    SpFile *old = replace ? sp_prefab_find(document, name) : NULL;
    if (old != NULL && old->error != NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "%s cannot be read; repair or delete it first", old->path);

    SpFile *file = old != NULL ? sp_file_new(old->path) : new_file(document, name, error);
    if (file == NULL)
        return false;

    guint dropped = detach(sp_level_view_catalog(view), fragment);
    file->level = g_steal_pointer(&fragment);
    exchange(document, old != NULL ? _("Replace prefab") : _("New prefab"), old, file);
    if (dropped > 0)
        sp_toolbox_say(toolbox,
                       P_("The prefab “%s” leaves out %u link to an object outside it",
                          "The prefab “%s” leaves out %u links to objects outside it", dropped),
                       name, dropped);
    return true;
}

bool sp_prefab_rename(SpDocument *document, SpFile *file, const char *name, GError **error)
{
    if (g_str_equal(file->name, name))
        return true;
    if (file->level == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s cannot be read; repair it first",
                       file->path);

    SpFile *renamed = new_file(document, name, error);
    if (renamed == NULL)
        return false;
    renamed->level = sp_level_copy(file->level);
    exchange(document, _("Rename prefab"), file, renamed);
    return true;
}

void sp_prefab_delete(SpDocument *document, SpFile *file)
{
    sp_document_do(document, _("Delete prefab"), sp_edit_remove_file(file));
}
