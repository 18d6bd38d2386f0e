#include "ui/defs/def_menu.h"

#include "base/words.h"

static const struct {
    const char *label, *action;
    bool starts_section;
} items[] = {
    { N_("D_erive…"), "win.derive-def", true },
    { N_("D_uplicate…"), "win.duplicate-def" },
    { N_("_Add a Nested Def…"), "win.add-nested-def" },
    { N_("_Rename…"), "win.rename-def", true },
    { N_("_Move…"), "win.move-def" },
    { N_("_Nest in Another Def…"), "win.nest-def" },
    { N_("_Delete…"), "win.delete-def", true },
};

GMenuModel *sp_def_menu_new(const SpFile *file, const char *id)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) section = NULL;

    for (guint i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(items[i].label), NULL);

        if (items[i].starts_section) {
            g_clear_object(&section);
            section = g_menu_new();
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        }
        g_menu_item_set_action_and_target(item, items[i].action, "(ss)", file->path, id);
        g_menu_append_item(section, item);
    }
    return G_MENU_MODEL(menu);
}
