#include "ui/palette/prefab_palette.h"

#include "base/words.h"
#include "media/paint_level.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define PICTURE_WIDTH 64
#define PICTURE_HEIGHT 48
#define MAX_PAINTED_SIDE 256

/* Owned by its button. */
typedef struct {
    SpPrefabPalette *palette;
    const char *name; /* interned */
    GtkWidget *button;
    SpLevel *contents;  /* a copy with no background; NULL if the file cannot be read */
    SpSurface *picture; /* made when it is first drawn */
} Entry;

struct _SpPrefabPalette {
    AdwBin parent;
    GtkBox *rows;
    GtkWidget *hint;
    SpContext *context;
    const SpCatalog *catalog;
    GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE(SpPrefabPalette, sp_prefab_palette, ADW_TYPE_BIN)

static void free_entry(void *data)
{
    Entry *entry = data;

    g_clear_pointer(&entry->picture, sp_surface_free);
    sp_level_free(entry->contents);
    g_free(entry);
}

static SpSurface *paint(const SpPrefabPalette *self, const SpLevel *prefab)
{
    int64_t width = prefab->settings.width * prefab->settings.tile_width;
    int64_t height = prefab->settings.height * prefab->settings.tile_height;
    int shrink = 0;

    while (MAX(width, height) >> shrink > MAX_PAINTED_SIDE)
        shrink++;

    SpSurface *surface =
        sp_surface_new((int)MAX(1, width >> shrink), (int)MAX(1, height >> shrink));
    SpPainter painter = sp_painter_make(surface, self->context->images);
    painter.shrink = shrink;
    sp_paint_level(&painter, prefab, self->catalog, (SpLevelPaintOptions){ .editing = true });
    return surface;
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    Entry *entry = data;

    if (entry->picture == NULL)
        entry->picture = paint(entry->palette, entry->contents);
    sp_pixels_draw_fitted(cairo, entry->picture, sp_pixels_whole(entry->picture),
                          (SpBox){ 0, 0, width, height });
}

static void choose(Entry *entry)
{
    GtkWidget *palette = GTK_WIDGET(entry->palette);

    /* Showing a level may list the prefabs afresh, so the entry is not used after it. */
    sp_toolbox_arm_fragment(entry->palette->context->toolbox, NULL, entry->name);
    gtk_widget_activate_action(palette, "win.show-level", NULL);
}

static GtkWidget *new_face(Entry *entry)
{
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *picture = entry->contents != NULL
                             ? gtk_drawing_area_new()
                             : gtk_image_new_from_icon_name("dialog-warning-symbolic");

    gtk_widget_set_size_request(picture, PICTURE_WIDTH, PICTURE_HEIGHT);
    if (entry->contents != NULL)
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, entry, NULL);
    gtk_widget_add_css_class(picture, "type-picture");
    gtk_box_append(GTK_BOX(face), picture);
    gtk_box_append(GTK_BOX(face), sp_control_new_row_label(entry->name));
    return face;
}

static GtkWidget *new_menu_button(const char *name)
{
    static const struct {
        const char *label, *action;
    } items[] = {
        { N_("_Rename…"), "win.rename-prefab" },
        { N_("Re_place with Selection"), "win.replace-prefab" },
        { N_("_Delete"), "win.delete-prefab" },
    };
    g_autoptr(GMenu) menu = g_menu_new();
    g_autofree char *label = g_strdup_printf(_("More for %s"), name);

    for (guint i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(items[i].label), NULL);

        g_menu_item_set_action_and_target(item, items[i].action, "s", name);
        g_menu_append_item(menu, item);
    }

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                     "menu-model", menu, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("More"), NULL);
    sp_control_name(button, label);
    return button;
}

static void add_entry(SpPrefabPalette *self, const SpFile *file)
{
    Entry *entry = g_new0(Entry, 1);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    g_autofree char *name = g_utf8_make_valid(file->name, -1);
    g_autofree char *tooltip =
        g_utf8_make_valid(file->error != NULL ? file->error->message : name, -1);

    *entry = (Entry){ self, g_intern_string(name), gtk_toggle_button_new() };
    if (file->level != NULL) {
        entry->contents = sp_level_copy(file->level);
        entry->contents->settings.background = 0;
    }
    g_object_set_data_full(G_OBJECT(entry->button), "sp-entry", entry, free_entry);
    g_object_set(entry->button, "child", new_face(entry), "has-frame", FALSE, "focus-on-click",
                 FALSE, "hexpand", TRUE, "sensitive", file->level != NULL, "tooltip-text", tooltip,
                 NULL);
    sp_control_name(entry->button, name);
    g_signal_connect_swapped(entry->button, "clicked", G_CALLBACK(choose), entry);

    gtk_box_append(GTK_BOX(row), entry->button);
    gtk_box_append(GTK_BOX(row), new_menu_button(name));
    gtk_box_append(self->rows, row);
    g_ptr_array_add(self->entries, entry);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SP_PREFAB_PALETTE(object)->entries);
    G_OBJECT_CLASS(sp_prefab_palette_parent_class)->finalize(object);
}

static void sp_prefab_palette_class_init(SpPrefabPaletteClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sp_prefab_palette_init(SpPrefabPalette *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *save = g_object_new(GTK_TYPE_BUTTON, "label", _("Save Selection…"), "action-name",
                                   "win.save-prefab", "focus-on-click", FALSE, "tooltip-text",
                                   _("Save the Selection as a Prefab (Ctrl+Shift+B)"), NULL);

    self->entries = g_ptr_array_new();
    self->rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    self->hint =
        sp_control_new_hint(_("No prefabs yet. Select objects or tiles in a level, then save "
                              "the selection to stamp it anywhere."));
    gtk_widget_add_css_class(save, "palette-control");
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "prefab-rows");
    gtk_box_append(GTK_BOX(body), self->hint);
    gtk_box_append(GTK_BOX(body), GTK_WIDGET(self->rows));
    gtk_box_append(GTK_BOX(box), save);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", body, "vexpand",
                                              TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    sp_control_name(GTK_WIDGET(self), _("Prefab palette"));
    adw_bin_set_child(ADW_BIN(self), box);
}

GtkWidget *sp_prefab_palette_new(SpContext *context)
{
    SpPrefabPalette *self = g_object_new(SP_TYPE_PREFAB_PALETTE, NULL);

    self->context = context;
    return GTK_WIDGET(self);
}

void sp_prefab_palette_show(SpPrefabPalette *palette, const SpCatalog *catalog)
{
    const GPtrArray *files = sp_project_files(sp_context_project(palette->context));

    for (guint i = 0; i < palette->entries->len; i++)
        gtk_box_remove(palette->rows,
                       gtk_widget_get_parent(((Entry *)palette->entries->pdata[i])->button));
    g_ptr_array_set_size(palette->entries, 0);
    palette->catalog = catalog;
    for (guint i = 0; i < files->len; i++) {
        if (((const SpFile *)files->pdata[i])->kind == SP_FILE_PREFAB)
            add_entry(palette, files->pdata[i]);
    }
    gtk_widget_set_visible(palette->hint, palette->entries->len == 0);
    sp_prefab_palette_mark_armed(palette);
}

void sp_prefab_palette_mark_armed(SpPrefabPalette *palette)
{
    const char *armed = sp_toolbox_prefab(palette->context->toolbox);

    for (guint i = 0; i < palette->entries->len; i++) {
        const Entry *entry = palette->entries->pdata[i];

        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(entry->button), entry->name == armed);
    }
}
