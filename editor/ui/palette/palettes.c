#include "ui/palette/palettes.h"

#include "base/words.h"
#include "tools/tiles/pieces.h"
#include "ui/palette/object_palette.h"
#include "ui/palette/prefab_palette.h"
#include "ui/palette/terrain_palette.h"
#include "ui/palette/tile_palette.h"

struct _SpPalettes {
    AdwBin parent;
    SpContext *context;
    GtkStack *stack;
    GtkWidget *objects;
    GtkWidget *tiles;
    GtkWidget *terrains;
    GtkWidget *prefabs;
    SpCatalog *catalog; /* the one on show */
    bool for_board;
    guint refreshing;
    const SpToolInfo *tool; /* the one last seen */
};

G_DEFINE_FINAL_TYPE(SpPalettes, sp_palettes, ADW_TYPE_BIN)

void sp_palettes_refresh(SpPalettes *palettes)
{
    const SpCatalog *catalog = sp_context_catalog(palettes->context);
    const SpLevelView *view = sp_toolbox_view(palettes->context->toolbox);
    bool for_board = view != NULL && sp_level_is_board(sp_level_view_file(view)->level);

    g_clear_handle_id(&palettes->refreshing, g_source_remove);
    if (catalog == palettes->catalog && for_board == palettes->for_board)
        return;
    palettes->for_board = for_board;
    g_autoptr(SpCatalog) previous = g_steal_pointer(&palettes->catalog);
    palettes->catalog = sp_catalog_ref(catalog);
    sp_object_palette_show(SP_OBJECT_PALETTE(palettes->objects), catalog, for_board);
    sp_tile_palette_show(SP_TILE_PALETTE(palettes->tiles), catalog);
    sp_terrain_palette_show(SP_TERRAIN_PALETTE(palettes->terrains), catalog);
    sp_prefab_palette_show(SP_PREFAB_PALETTE(palettes->prefabs), catalog);
}

void sp_palettes_turn_to(SpPalettes *palettes, const SpFile *file)
{
    bool tiles = file->kind == SP_FILE_TILESET;

    sp_palettes_refresh(palettes);
    gtk_stack_set_visible_child(palettes->stack, tiles ? palettes->tiles : palettes->objects);
    if (tiles)
        sp_tile_palette_choose(SP_TILE_PALETTE(palettes->tiles), file->name);
}

static void images_changed(SpPalettes *self)
{
    g_autoptr(SpCatalog) shown = g_steal_pointer(&self->catalog);

    sp_palettes_refresh(self);
}

static gboolean refresh_when_idle(void *data)
{
    SP_PALETTES(data)->refreshing = 0;
    sp_palettes_refresh(data);
    return G_SOURCE_REMOVE;
}

/* Once for a whole step, which may change hundreds of files. Not every change is in a step. */
static void document_changed(const SpChange *change, void *data)
{
    SpPalettes *self = data;

    if (self->refreshing != 0 && change->kind == SP_CHANGE_HISTORY)
        sp_palettes_refresh(self);
    else if (self->refreshing == 0 &&
             (sp_change_stales_catalog(change) || change->kind == SP_CHANGE_LEVEL))
        self->refreshing = g_idle_add_full(G_PRIORITY_HIGH, refresh_when_idle, self, NULL);
}

static void toolbox_changed(SpToolboxNews news, const char *message, void *data)
{
    SpPalettes *self = data;
    const SpToolInfo *tool = sp_toolbox_tool(self->context->toolbox);

    if (news != SP_TOOLBOX_SETTINGS)
        return;
    sp_object_palette_mark_armed(SP_OBJECT_PALETTE(self->objects));
    sp_tile_palette_mark_armed(SP_TILE_PALETTE(self->tiles));
    sp_terrain_palette_mark_armed(SP_TERRAIN_PALETTE(self->terrains));
    sp_prefab_palette_mark_armed(SP_PREFAB_PALETTE(self->prefabs));
    if (sp_toolbox_prefab(self->context->toolbox) != NULL)
        gtk_stack_set_visible_child(self->stack, self->prefabs);
    if (tool != self->tool && g_str_equal(tool->name, "place"))
        gtk_stack_set_visible_child(self->stack, self->objects);
    if (tool != self->tool && tool->subject == SP_TOOL_FOR_STAMP)
        gtk_stack_set_visible_child(self->stack, sp_pieces_brush(self->context->toolbox) != NULL
                                                     ? self->objects
                                                     : self->tiles);
    if (tool != self->tool && g_str_equal(tool->name, "terrain"))
        gtk_stack_set_visible_child(self->stack, self->terrains);
    if (!tool->unlisted)
        self->tool = tool;
}

static void dispose(GObject *object)
{
    SpPalettes *self = SP_PALETTES(object);

    if (self->context != NULL) {
        sp_document_unwatch(self->context->document, document_changed, self);
        sp_toolbox_unwatch(self->context->toolbox, toolbox_changed, self);
    }
    g_clear_handle_id(&self->refreshing, g_source_remove);
    G_OBJECT_CLASS(sp_palettes_parent_class)->dispose(object);
    g_clear_pointer(&self->catalog, sp_catalog_unref);
    g_clear_pointer(&self->context, sp_context_unref);
}

static void sp_palettes_class_init(SpPalettesClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sp_palettes_init(SpPalettes *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, NULL);
    gtk_widget_add_css_class(switcher, "palette-switcher");
    gtk_box_append(GTK_BOX(box), switcher);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->stack));
    adw_bin_set_child(ADW_BIN(self), box);
}

GtkWidget *sp_palettes_new(SpContext *context)
{
    SpPalettes *self = g_object_new(SP_TYPE_PALETTES, NULL);

    self->context = sp_context_ref(context);
    self->objects = sp_object_palette_new(context);
    self->tiles = sp_tile_palette_new(context);
    self->terrains = sp_terrain_palette_new(context);
    gtk_stack_add_titled(self->stack, self->objects, "objects", _("Objects"));
    gtk_stack_add_titled(self->stack, self->tiles, "tiles", _("Tiles"));
    gtk_stack_add_titled(self->stack, self->terrains, "terrains", _("Terrains"));
    self->prefabs = sp_prefab_palette_new(context);
    gtk_stack_add_titled(self->stack, self->prefabs, "prefabs", _("Prefabs"));
    sp_document_watch(context->document, document_changed, self);
    sp_toolbox_watch(context->toolbox, toolbox_changed, self);
    sp_context_follow_images(context, G_CALLBACK(images_changed), self);
    sp_palettes_refresh(self);
    return GTK_WIDGET(self);
}
