/* Whole levels and zones. A command whose name ends in "-at" takes the path of any level, and its
 * namesake is about the level in the current tab. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "document/levels/level_size.h"
#include "ui/project/level_dialogs.h"
#include "ui/project/new_level.h"
#include "ui/project/resize_dialog.h"

static SpDocument *document_of(SpWindow *window)
{
    return sp_window_context(window)->document;
}

/* With no step open and nothing half typed. NULL if `path` is no level's. */
static SpFile *settled_level(SpWindow *window, GVariant *path)
{
    sp_document_cancel(document_of(window));
    sp_document_finish_input(document_of(window));
    if (path == NULL)
        return sp_level_view_file(sp_window_level_view(window));

    SpFile *file = sp_project_find_path(sp_document_project(document_of(window)),
                                        g_variant_get_string(path, NULL));
    return file != NULL && file->kind == SP_FILE_LEVEL ? file : NULL;
}

static void rename_level(SpWindow *window, GVariant *path)
{
    SpFile *file = settled_level(window, path);

    if (file != NULL)
        sp_level_dialog_rename(GTK_WINDOW(window), document_of(window), file);
}

static void duplicate_level(SpWindow *window, GVariant *path)
{
    SpFile *file = settled_level(window, path);

    if (file != NULL)
        sp_level_dialog_duplicate(GTK_WINDOW(window), document_of(window), file);
}

static void delete_level(SpWindow *window, GVariant *path)
{
    SpFile *file = settled_level(window, path);

    if (file != NULL)
        sp_level_dialog_delete(GTK_WINDOW(window), document_of(window), file);
}

static void resize_level(SpWindow *window, GVariant *path)
{
    SpFile *file = settled_level(window, path);

    /* The tab of a level that cannot be read says why. */
    if (file != NULL &&
        sp_tabs_open_file(sp_workspace_tabs(sp_window_workspace(window)), file->path) &&
        sp_window_has_level(window))
        sp_resize_dialog_present(GTK_WINDOW(window), sp_window_context(window), file);
}

static void crop_level(SpWindow *window, GVariant *unused)
{
    SpFile *file = settled_level(window, NULL);
    guint count = file->level->placement_count;

    if (!sp_window_has_cells(window))
        return;
    SpRectangle bounds = sp_level_size_of_cells(sp_level_view_cells(sp_window_level_view(window)));
    sp_level_size_set(document_of(window), file, _("Crop level"), bounds, true);
    sp_canvas_fit(sp_window_canvas(window));

    guint removed = count - file->level->placement_count;
    g_autofree char *note = g_strdup_printf(P_("Removed %u object outside the selection",
                                               "Removed %u objects outside the selection", removed),
                                            removed);
    if (removed > 0)
        sp_window_tell(window, note);
}

/* The inspector shows them whenever no object is selected. */
static void show_settings(SpWindow *window, GVariant *unused)
{
    sp_level_view_select(sp_window_level_view(window), NULL);
}

static void new_level_in(SpWindow *window, GVariant *zone)
{
    sp_new_level_present_in(GTK_WINDOW(window), sp_window_context(window),
                            g_variant_get_string(zone, NULL));
}

static void new_zone(SpWindow *window, GVariant *unused)
{
    sp_new_zone_present(GTK_WINDOW(window), sp_window_context(window));
}

static void rename_zone(SpWindow *window, GVariant *zone)
{
    sp_zone_dialog_rename(GTK_WINDOW(window), document_of(window),
                          g_variant_get_string(zone, NULL));
}

static const SpCommand commands[] = {
    { "level-settings", N_("Level settings"), NULL, show_settings, sp_window_has_level },
    { "rename-level", N_("Rename or move the level"), NULL, rename_level, sp_window_has_level },
    { "duplicate-level", N_("Duplicate the level"), NULL, duplicate_level, sp_window_has_level },
    { "resize-level", N_("Resize the level"), NULL, resize_level, sp_window_has_level },
    { "crop-level", N_("Crop the level to the selected cells"), NULL, crop_level,
      sp_window_has_cells },
    { "delete-level", N_("Delete the level"), NULL, delete_level, sp_window_has_level },
    { "new-zone", N_("New zone"), NULL, new_zone, sp_window_has_project },
    { "rename-level-at", N_("Rename or move a level"), NULL, rename_level, sp_window_has_project,
      .parameter_type = "s" },
    { "duplicate-level-at", N_("Duplicate a level"), NULL, duplicate_level, sp_window_has_project,
      .parameter_type = "s" },
    { "resize-level-at", N_("Resize a level"), NULL, resize_level, sp_window_has_project,
      .parameter_type = "s" },
    { "delete-level-at", N_("Delete a level"), NULL, delete_level, sp_window_has_project,
      .parameter_type = "s" },
    { "new-level-in", N_("New level in a zone"), NULL, new_level_in, sp_window_has_project,
      .parameter_type = "s" },
    { "rename-zone", N_("Rename a zone"), NULL, rename_zone, sp_window_has_project,
      .parameter_type = "s" },
};

const SpCommandGroup sp_level_commands = { N_("Levels"), commands, G_N_ELEMENTS(commands) };
