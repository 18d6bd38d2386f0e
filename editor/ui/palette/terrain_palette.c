#include "ui/palette/terrain_palette.h"

#include "base/words.h"
#include "tools/tiles/terrain_tool.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define PICTURE_SIDE 32
#define STRIPE_WIDTH 4
#define STRIPE_GAP 3

/* Owned by its button. */
typedef struct {
    SpTerrainPalette *palette;
    const SpTileset *tileset;
    const SpTerrainSet *set;
    const SpTerrain *terrain; /* NULL for the set's eraser */
    GtkWidget *button;
} Entry;

struct _SpTerrainPalette {
    AdwBin parent;
    GtkViewport *viewport;
    SpContext *context;
    GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE(SpTerrainPalette, sp_terrain_palette, ADW_TYPE_BIN)

static const char *terrain_name(const Entry *entry)
{
    return entry->terrain != NULL ? entry->terrain->name : NULL;
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Entry *entry = data;
    SpColor color = entry->terrain->color;
    int64_t icon = sp_terrain_icon(entry->set, entry->terrain);
    const char *path;
    SpRectangle source;

    cairo_set_source_rgb(cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0);
    cairo_rectangle(cairo, 0, 0, STRIPE_WIDTH, height);
    cairo_fill(cairo);
    if (icon < 0 || !sp_tileset_picture(entry->tileset, (guint)icon, 0, &path, &source))
        return;

    const SpSurface *image = sp_images_get(entry->palette->context->images, path, NULL);
    if (image != NULL)
        sp_pixels_draw_fitted(cairo, image, source,
                              (SpBox){ width - PICTURE_SIDE, 0, PICTURE_SIDE, height });
}

static void choose(Entry *entry)
{
    SpTerrainPalette *palette = entry->palette;

    sp_terrain_tool_arm(palette->context->toolbox, entry->tileset->id, entry->set->name,
                        terrain_name(entry));
    gtk_widget_activate_action(GTK_WIDGET(palette), "win.show-level", NULL);
}

static void open_tileset(void *data)
{
    const Entry *entry = data;

    gtk_widget_activate_action(GTK_WIDGET(entry->palette), "win.open-file", "s",
                               entry->tileset->path);
}

static GtkWidget *new_face(Entry *entry)
{
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *picture = entry->terrain != NULL
                             ? gtk_drawing_area_new()
                             : gtk_image_new_from_icon_name("sp-tool-eraser-symbolic");

    if (entry->terrain != NULL)
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, entry, NULL);
    gtk_widget_set_size_request(picture, STRIPE_WIDTH + STRIPE_GAP + PICTURE_SIDE, PICTURE_SIDE);
    gtk_box_append(GTK_BOX(face), picture);
    gtk_box_append(GTK_BOX(face), sp_control_new_row_label(
                                      entry->terrain != NULL ? entry->terrain->name : _("Erase")));
    return face;
}

static void add_entry(GtkBox *body, Entry model)
{
    Entry *entry = g_memdup2(&model, sizeof model);
    g_autofree char *name = entry->terrain != NULL
                                ? g_strdup(entry->terrain->name)
                                : g_strdup_printf(_("Erase %s"), entry->set->name);

    entry->button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", new_face(entry), "has-frame", FALSE,
                     "focus-on-click", FALSE, "margin-start", 6, "margin-end", 6, NULL);
    g_object_set_data_full(G_OBJECT(entry->button), "sp-entry", entry, g_free);
    sp_control_name(entry->button, name);
    g_signal_connect_swapped(entry->button, "clicked", G_CALLBACK(choose), entry);
    sp_context_menu_attach_deed(entry->button, open_tileset, entry);
    gtk_box_append(body, entry->button);
    g_ptr_array_add(entry->palette->entries, entry);
}

static void add_set(SpTerrainPalette *self, GtkBox *body, const SpTileset *tileset,
                    const SpTerrainSet *set)
{
    g_autofree char *title = g_strdup_printf("%s · %s", set->name, tileset->id);
    GtkWidget *heading = sp_control_new_row_label(title);

    gtk_widget_add_css_class(heading, "group-heading");
    gtk_box_append(body, heading);
    for (guint i = 0; i < set->terrain_count; i++)
        add_entry(body, (Entry){ self, tileset, set, &set->terrains[i] });
    add_entry(body, (Entry){ self, tileset, set, NULL });
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SP_TERRAIN_PALETTE(object)->entries);
    G_OBJECT_CLASS(sp_terrain_palette_parent_class)->finalize(object);
}

static void sp_terrain_palette_class_init(SpTerrainPaletteClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sp_terrain_palette_init(SpTerrainPalette *self)
{
    self->entries = g_ptr_array_new();
    self->viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", self->viewport, NULL));
    sp_control_name(GTK_WIDGET(self), _("Terrain palette"));
}

GtkWidget *sp_terrain_palette_new(SpContext *context)
{
    SpTerrainPalette *self = g_object_new(SP_TYPE_TERRAIN_PALETTE, NULL);

    self->context = context;
    return GTK_WIDGET(self);
}

void sp_terrain_palette_show(SpTerrainPalette *palette, const SpCatalog *catalog)
{
    const GPtrArray *tilesets = sp_catalog_tilesets(catalog);
    GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));

    g_ptr_array_set_size(palette->entries, 0);
    for (guint i = 0; i < tilesets->len; i++) {
        const SpTileset *tileset = tilesets->pdata[i];

        for (guint j = 0; j < tileset->terrain_set_count; j++) {
            if (tileset->terrain_sets[j].terrain_count > 0)
                add_set(palette, body, tileset, &tileset->terrain_sets[j]);
        }
    }
    if (palette->entries->len == 0)
        gtk_box_append(body, sp_control_new_hint(
                                 _("A terrain picks its own edge and corner tiles as you paint. To "
                                   "make one, click a tileset in the list above, choose Terrain "
                                   "and mark its tiles.")));
    gtk_viewport_set_child(palette->viewport, GTK_WIDGET(body));
    sp_terrain_palette_mark_armed(palette);
}

void sp_terrain_palette_mark_armed(SpTerrainPalette *palette)
{
    const SpToolbox *toolbox = palette->context->toolbox;
    SpToolOptions options = sp_toolbox_options(toolbox);
    bool painting = g_str_equal(sp_toolbox_tool(toolbox)->name, "terrain");

    for (guint i = 0; i < palette->entries->len; i++) {
        const Entry *entry = palette->entries->pdata[i];
        bool chosen = entry->tileset->id == options.terrain_tileset &&
                      g_strcmp0(entry->set->name, options.terrain_set) == 0 &&
                      g_strcmp0(terrain_name(entry), options.terrain) == 0;

        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(entry->button), painting && chosen);
    }
}
