#include "ui/find/tile_well.h"

#include "base/words.h"
#include "find/search.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define PICTURE_SIDE 18

struct _SpTileWell {
    GtkButton parent;
    SpContext *context;
    GArray *tiles;
    GtkWidget *picture, *label;
};

G_DEFINE_FINAL_TYPE(SpTileWell, sp_tile_well, GTK_TYPE_BUTTON)

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    SpTileWell *self = data;
    SpTileName first = g_array_index(self->tiles, SpTileName, 0);
    const SpTileset *tileset =
        sp_catalog_find_tileset(sp_context_catalog(self->context), first.tileset);
    const char *path;
    SpRectangle source;

    if (tileset == NULL || !sp_tileset_picture(tileset, first.number, 0, &path, &source))
        return;

    const SpSurface *image = sp_images_get(self->context->images, path, NULL);
    if (image != NULL)
        sp_pixels_draw_fitted(cairo, image, source, (SpBox){ 0, 0, width, height });
}

static void take_stamp(GtkButton *button)
{
    SpTileWell *self = SP_TILE_WELL(button);
    const SpStamp *stamp = sp_toolbox_stamp(self->context->toolbox);

    if (stamp == NULL || sp_grid_count(stamp->grid) == 0)
        return;
    g_clear_pointer(&self->tiles, g_array_unref);
    self->tiles = sp_tile_names_from_grid(stamp->grid, &stamp->sheets);

    SpTileName first = g_array_index(self->tiles, SpTileName, 0);
    g_autofree char *text =
        self->tiles->len == 1
            ? g_strdup_printf("%s %u", first.tileset, first.number)
            : g_strdup_printf(P_("%u tile", "%u tiles", self->tiles->len), self->tiles->len);
    gtk_label_set_text(GTK_LABEL(self->label), text);
    gtk_widget_set_visible(self->picture, TRUE);
    gtk_widget_queue_draw(self->picture);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SP_TILE_WELL(object)->tiles, g_array_unref);
    sp_context_unref(SP_TILE_WELL(object)->context);
    G_OBJECT_CLASS(sp_tile_well_parent_class)->finalize(object);
}

static void sp_tile_well_class_init(SpTileWellClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_BUTTON_CLASS(class)->clicked = take_stamp;
}

static void sp_tile_well_init(SpTileWell *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE,
                                 "content-height", PICTURE_SIDE, "visible", FALSE, NULL);
    self->label = sp_control_new_row_label(_("Take the Stamp"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw, self, NULL);
    gtk_box_append(GTK_BOX(box), self->picture);
    gtk_box_append(GTK_BOX(box), self->label);
    gtk_button_set_child(GTK_BUTTON(self), box);
}

SpTileWell *sp_tile_well_new(SpContext *context, const char *name)
{
    SpTileWell *self = g_object_new(
        SP_TYPE_TILE_WELL, "tooltip-text",
        _("Choose tiles in the palette, or pick them from the level, then click here"), NULL);

    self->context = sp_context_ref(context);
    sp_control_name(GTK_WIDGET(self), name);
    return self;
}

const GArray *sp_tile_well_tiles(SpTileWell *well)
{
    return well->tiles;
}
