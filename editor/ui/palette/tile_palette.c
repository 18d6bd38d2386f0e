#include "ui/palette/tile_palette.h"

#include "base/words.h"
#include "ui/palette/tile_sheet.h"
#include "ui/widgets/controls.h"

struct _SpTilePalette {
    AdwBin parent;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkScrolledWindow *scroller;
    GtkBox *box;
    GtkWidget *header;
    GtkWidget *hint, *new_tileset;
    GtkWidget *sheet;
    SpContext *context;
    const SpCatalog *catalog;
    const char *chosen;   /* interned, or NULL */
    const void *followed; /* the stamp last seen; only ever compared */
    bool listing;
};

G_DEFINE_FINAL_TYPE(SpTilePalette, sp_tile_palette, ADW_TYPE_BIN)

static void show_chosen(SpTilePalette *self)
{
    if (self->listing)
        return;

    const GPtrArray *tilesets = sp_catalog_tilesets(self->catalog);
    guint index = gtk_drop_down_get_selected(self->chooser);
    const SpTileset *tileset = index < tilesets->len ? tilesets->pdata[index] : NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *hint = NULL;

    if (!sp_tile_sheet_show(SP_TILE_SHEET(self->sheet), tileset, &error))
        hint = g_strdup_printf(_("This tileset cannot be shown: %s. Open it under Tilesets to give "
                                 "it an image."),
                               sp_error_cause(error));
    else if (tileset == NULL)
        hint = g_strdup(_("No tilesets yet. Make one from an image, or drop the image here."));
    self->chosen = tileset != NULL ? tileset->id : NULL;
    gtk_label_set_text(GTK_LABEL(self->hint), hint != NULL ? hint : "");
    gtk_widget_set_visible(self->hint, hint != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->scroller), hint == NULL);
    gtk_widget_set_visible(self->new_tileset, tileset == NULL);
    gtk_widget_set_visible(self->header, tileset != NULL);
}

void sp_tile_palette_choose(SpTilePalette *self, const char *id)
{
    const GPtrArray *tilesets = sp_catalog_tilesets(self->catalog);

    for (guint i = 0; i < tilesets->len; i++) {
        if (g_strcmp0(((const SpTileset *)tilesets->pdata[i])->id, id) == 0)
            gtk_drop_down_set_selected(self->chooser, i);
    }
}

static void zoom_out(SpTilePalette *self)
{
    sp_tile_sheet_step_zoom(SP_TILE_SHEET(self->sheet), -1);
}

static void zoom_fit(SpTilePalette *self)
{
    sp_tile_sheet_step_zoom(SP_TILE_SHEET(self->sheet), 0);
}

static void zoom_in(SpTilePalette *self)
{
    sp_tile_sheet_step_zoom(SP_TILE_SHEET(self->sheet), 1);
}

static void sp_tile_palette_class_init(SpTilePaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/palette/tile_palette.ui");
    gtk_widget_class_bind_template_child(widget, SpTilePalette, chooser);
    gtk_widget_class_bind_template_child(widget, SpTilePalette, names);
    gtk_widget_class_bind_template_child(widget, SpTilePalette, scroller);
    gtk_widget_class_bind_template_child(widget, SpTilePalette, box);
    gtk_widget_class_bind_template_child(widget, SpTilePalette, header);
    gtk_widget_class_bind_template_callback(widget, show_chosen);
    gtk_widget_class_bind_template_callback(widget, zoom_out);
    gtk_widget_class_bind_template_callback(widget, zoom_fit);
    gtk_widget_class_bind_template_callback(widget, zoom_in);
}

static void sp_tile_palette_init(SpTilePalette *self)
{
    self->listing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    self->hint = sp_control_new_hint("");
    gtk_box_append(self->box, self->hint);
    self->new_tileset = g_object_new(GTK_TYPE_BUTTON, "label", _("New Tileset…"), "action-name",
                                     "win.new-tileset", "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(self->box, self->new_tileset);
}

GtkWidget *sp_tile_palette_new(SpContext *context)
{
    SpTilePalette *self = g_object_new(SP_TYPE_TILE_PALETTE, NULL);

    self->context = context;
    self->sheet = sp_tile_sheet_new(context, self->scroller);
    return GTK_WIDGET(self);
}

void sp_tile_palette_show(SpTilePalette *palette, const SpCatalog *catalog)
{
    const GPtrArray *tilesets = sp_catalog_tilesets(catalog);
    const SpLevelView *view = sp_toolbox_view(palette->context->toolbox);
    const SpSheetNames *used = view != NULL ? &sp_level_view_file(view)->level->sheets : NULL;

    palette->catalog = catalog;
    palette->listing = true;
    gtk_string_list_splice(palette->names, 0,
                           g_list_model_get_n_items(G_LIST_MODEL(palette->names)), NULL);
    for (guint i = 0; i < tilesets->len; i++)
        gtk_string_list_append(palette->names, ((const SpTileset *)tilesets->pdata[i])->id);

    /* A level that has none of the tiles on show probably wants its own. */
    const char *wanted = used != NULL && used->count > 0 ? used->names[1] : palette->chosen;
    for (guint i = 1; used != NULL && i <= used->count; i++) {
        if (used->names[i] == palette->chosen)
            wanted = palette->chosen;
    }
    sp_tile_palette_choose(palette, wanted);
    palette->listing = false;
    show_chosen(palette);
}

static SpCell first_tile(const SpStamp *stamp)
{
    for (int y = 0; stamp != NULL && y < stamp->grid->height; y++) {
        for (int x = 0; x < stamp->grid->width; x++) {
            if (sp_grid_get(stamp->grid, x, y) != 0)
                return sp_grid_get(stamp->grid, x, y);
        }
    }
    return 0;
}

void sp_tile_palette_mark_armed(SpTilePalette *palette)
{
    const SpStamp *stamp = sp_toolbox_stamp(palette->context->toolbox);
    SpCell cell = first_tile(stamp);
    bool known = stamp == palette->followed;

    palette->followed = stamp;
    gtk_widget_queue_draw(palette->sheet);
    /* A change of tool or option leaves the palette where the user has taken it. */
    if (cell == 0 || known)
        return;
    sp_tile_palette_choose(palette, stamp->sheets.names[sp_cell_sheet(cell)]);
    sp_tile_sheet_reveal_armed(SP_TILE_SHEET(palette->sheet));
}
