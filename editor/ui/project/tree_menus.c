#include "ui/project/tree_menus.h"

#include "base/words.h"
#include "document/levels/level_steps.h"

/* `target` is NULL for a command without a parameter. */
static void add_item(GMenu *menu, const char *label, const char *action, const char *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target_value(item, action,
                                            target != NULL ? g_variant_new_string(target) : NULL);
    g_menu_append_item(menu, item);
}

/* Borrowed. */
static GMenu *add_section(GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();

    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section;
}

const char *sp_tree_open_action(const SpFile *file)
{
    return file->kind == SP_FILE_REPLAY ? "win.open-replay" : "win.open-file";
}

GMenuModel *sp_tree_menu_for_file(const SpFile *file)
{
    GMenu *menu = g_menu_new();
    GMenu *own = add_section(menu);

    add_item(own, _("_Open"), sp_tree_open_action(file), file->path);
    if (file->kind == SP_FILE_REPLAY && file->error == NULL) {
        add_item(own, _("_Record Anew"), "win.record-replay", file->path);
        add_item(own, _("_Update Outcome"), "win.update-replay", file->path);
        add_item(own, _("_Delete"), "win.delete-replay", file->path);
    }
    if (file->kind == SP_FILE_SCRIPT && file->error == NULL)
        add_item(own, _("_Delete"), "win.delete-script-at", file->path);
    if (file->kind == SP_FILE_FONT && file->error == NULL) {
        add_item(own, _("_Rename…"), "win.rename-font-at", file->path);
        add_item(own, _("_Delete…"), "win.delete-font-at", file->path);
    }
    if (file->kind == SP_FILE_LEVEL) {
        add_item(own, _("_Rename or Move…"), "win.rename-level-at", file->path);
        add_item(own, _("D_uplicate…"), "win.duplicate-level-at", file->path);
        add_item(own, _("Re_size…"), "win.resize-level-at", file->path);
        add_item(own, _("_Delete…"), "win.delete-level-at", file->path);

        GMenu *others = add_section(menu);
        g_autofree char *zone = sp_levels_zone_of(file->name);
        add_item(others, _("_Arrange Levels"), "win.open-zone", zone);
        add_item(others, _("New _Level…"), "win.new-level", NULL);
        add_item(others, _("New _Zone…"), "win.new-zone", NULL);
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *sp_tree_menu_for_zone(const char *zone)
{
    GMenu *menu = g_menu_new();

    add_item(menu, _("_Arrange Levels"), "win.open-zone", zone);
    add_item(menu, _("New _Level Here…"), "win.new-level-in", zone);
    add_item(menu, _("_Rename Zone…"), "win.rename-zone", zone);
    add_item(menu, _("New _Zone…"), "win.new-zone", NULL);
    return G_MENU_MODEL(menu);
}
