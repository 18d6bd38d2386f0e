#include "ui/animations/tiles_page.h"

#include "base/words.h"
#include "tools/tiles/def_painting.h"
#include "ui/animations/sources.h"
#include "ui/forms/form.h"
#include "ui/forms/labels.h"
#include "ui/tileset/shapes.h"
#include "ui/tileset/sheet_view.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define PANEL_WIDTH 250

struct _SpTilesPage {
    AdwBin parent;
    SpContext *context;
    SpAnimationPlace def;
    SpSheetView *view;
    SpDefCells cells; /* in a stroke, ahead of the document's; no grid if they cannot be read */
    SpPoint tile_size;
    bool painting, erasing;
    SpCellPoint anchor, cell;
    guint pending_update;
};

G_DEFINE_FINAL_TYPE(SpTilesPage, sp_tiles_page, ADW_TYPE_BIN)

bool sp_tiles_page_suits(const SpType *type)
{
    return type->tiles || type->defaults.drawing == SP_DRAWING_TILES ||
           type->defaults.collision == SP_COLLISION_TILES;
}

static void update(SpTilesPage *self)
{
    const SpType *type = sp_animation_place_type(self->def);
    g_autoptr(GError) error = NULL;
    SpBox bounds = { 0 };

    self->painting = false;
    sp_def_cells_clear(&self->cells);
    if (type && sp_def_cells_read(&self->cells, type, &error)) {
        self->tile_size = (SpPoint){ sp_def_tiles_setting(type, "tile_width"),
                                     sp_def_tiles_setting(type, "tile_height") };
        bounds.width = self->cells.grid->width * self->tile_size.x;
        bounds.height = self->cells.grid->height * self->tile_size.y;
    } else {
        sp_def_cells_clear(&self->cells);
    }
    sp_sheet_view_set_status(self->view, error ? error->message : _("Right-click erases"));
    sp_sheet_view_show_picture(self->view, bounds);
}

static void update_when_idle(gpointer data)
{
    SpTilesPage *self = data;

    self->pending_update = 0;
    update(self);
}

static void on_change(const SpChange *change, void *data)
{
    SpTilesPage *self = data;

    if (sp_change_stales_catalog(change) && !self->pending_update && gtk_widget_get_mapped(data))
        self->pending_update = g_idle_add_once(update_when_idle, self);
}

static const SpStamp *stamp_of(SpTilesPage *self)
{
    return sp_toolbox_stamp(self->context->toolbox);
}

static void go_to(SpTilesPage *self, SpCellPoint cell)
{
    if (self->painting)
        sp_def_cells_stroke(&self->cells, self->erasing ? NULL : stamp_of(self), self->anchor,
                            self->cell, cell);
    self->cell = cell;
    sp_sheet_view_redraw(self->view);
}

static void move(void *data, SpPointer pointer)
{
    SpTilesPage *self = data;

    if (self->cells.grid)
        go_to(self, (SpCellPoint){ (int)floor(pointer.position.x / self->tile_size.x),
                                   (int)floor(pointer.position.y / self->tile_size.y) });
}

static bool begin(SpTilesPage *self, bool erasing)
{
    sp_document_finish_input(self->context->document);
    g_clear_handle_id(&self->pending_update, g_source_remove);
    update(self);
    if (!self->cells.grid || self->def.file->builtin)
        return false;
    if (!erasing && !stamp_of(self)) {
        sp_sheet_view_set_status(self->view, _("Choose tiles in the Tiles palette first"));
        return false;
    }
    self->painting = true;
    self->erasing = erasing;
    self->anchor = self->cell;
    go_to(self, self->cell);
    return true;
}

static bool press(void *data, SpPointer pointer)
{
    move(data, pointer);
    return begin(data, pointer.button == SP_BUTTON_SECONDARY);
}

static void finish(void *data, bool kept)
{
    SpTilesPage *self = data;
    const SpType *type = sp_animation_place_type(self->def);

    if (kept && self->painting && type && !self->pending_update)
        sp_document_do(self->context->document, self->erasing ? _("Erase tiles") : _("Paint tiles"),
                       sp_edit_set_def_tiles(self->def.file, type, &self->cells, NULL, 0));
    update(self);
}

static bool key(void *data, guint key, int dx, int dy, bool shift)
{
    SpTilesPage *self = data;
    const SpGrid *grid = self->cells.grid;

    if (!grid || (dx == 0 && dy == 0 && key != GDK_KEY_Return && key != GDK_KEY_Delete))
        return false;
    go_to(self, (SpCellPoint){ CLAMP(self->cell.x + dx, 0, grid->width - 1),
                               CLAMP(self->cell.y + dy, 0, grid->height - 1) });
    if (dx == 0 && dy == 0 && begin(self, key == GDK_KEY_Delete))
        finish(self, true);
    return true;
}

static SpBox on_screen(SpTilesPage *self, SpRectangle cells)
{
    SpPoint size = self->tile_size;

    return sp_sheet_view_to_screen(
        self->view,
        (SpBox){ cells.x * size.x, cells.y * size.y, cells.width * size.x, cells.height * size.y });
}

static void draw_cell(SpTilesPage *self, cairo_t *cairo, const SpTileset *tileset, SpCell cell,
                      SpBox box)
{
    cairo_save(cairo);
    cairo_translate(cairo, box.left + box.width / 2, box.top + box.height / 2);
    cairo_scale(cairo, cell & SP_CELL_FLIP_H ? -1 : 1, cell & SP_CELL_FLIP_V ? -1 : 1);
    if (cell & SP_CELL_FLIP_D)
        cairo_transform(cairo, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
    sp_draw_tile(cairo, self->context->images, tileset, sp_cell_number(cell),
                 (SpBox){ -box.width / 2, -box.height / 2, box.width, box.height });
    cairo_restore(cairo);
}

static void draw_cells(SpTilesPage *self, cairo_t *cairo)
{
    const SpGrid *grid = self->cells.grid;
    const SpTileset *sheets[SP_MAX_SHEETS + 1] = { 0 };
    SpBox sight = sp_sheet_view_in_sight(self->view);
    int right = (int)fmin(ceil(sp_box_right(sight) / self->tile_size.x), grid->width);
    int bottom = (int)fmin(ceil(sp_box_bottom(sight) / self->tile_size.y), grid->height);

    sp_catalog_resolve_sheets(sp_project_file_catalog(self->def.project, self->def.file),
                              &self->cells.sheets, sheets);
    for (int y = (int)fmax(sight.top / self->tile_size.y, 0); y < bottom; y++) {
        for (int x = (int)fmax(sight.left / self->tile_size.x, 0); x < right; x++) {
            SpCell cell = sp_grid_get(grid, x, y);

            if (cell != 0 && sheets[sp_cell_sheet(cell)])
                draw_cell(self, cairo, sheets[sp_cell_sheet(cell)], cell,
                          on_screen(self, (SpRectangle){ x, y, 1, 1 }));
        }
    }
}

static void draw(void *data, cairo_t *cairo)
{
    SpTilesPage *self = data;
    const SpGrid *grid = self->cells.grid;
    const SpStamp *stamp = stamp_of(self);
    SpPoint size = self->tile_size;

    if (!grid || !sp_animation_place_type(self->def))
        return;
    sp_sheet_view_draw_part(
        self->view, cairo, NULL,
        (SpRectangle){ 0, 0, grid->width * (int)size.x, grid->height * (int)size.y },
        (SpPoint){ 0 });
    draw_cells(self, cairo);
    sp_sheet_view_draw_grid(self->view, cairo, (SpBox){ 0, 0, size.x, size.y }, 0, grid->width,
                            grid->height);
    if (!self->painting && (sp_sheet_view_has_pointer(self->view) ||
                            gtk_widget_has_visible_focus(sp_sheet_view_area(self->view))))
        sp_pixels_draw_mark(cairo,
                            on_screen(self, (SpRectangle){ self->cell.x, self->cell.y,
                                                           stamp ? stamp->grid->width : 1,
                                                           stamp ? stamp->grid->height : 1 }),
                            SP_MARK_BLUE, 0.15);
}

GtkWidget *sp_tiles_page_new(SpContext *context, SpFile *file, const char *id)
{
    static const SpPictureClient client = { press, move, finish, draw, key };
    SpTilesPage *self = g_object_new(SP_TYPE_TILES_PAGE, NULL);
    GtkBox *columns = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkBox *panel = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "width-request", PANEL_WIDTH, "hexpand", FALSE, NULL);
    SpForm *form = sp_form_new(SP_FORM_NARROW);

    self->context = sp_context_ref(context);
    self->def = (SpAnimationPlace){ sp_context_project(context), file, g_intern_string(id) };
    self->view = sp_sheet_view_new_picture(_("Def tiles"), &client, self);
    sp_form_set_source(form, sp_def_tiles_source_new(context->document, self->def));
    gtk_box_append(panel, GTK_WIDGET(form));
    gtk_box_append(panel,
                   sp_wrapping_label_new(_("Choose tiles in the Tiles palette, then paint them "
                                           "here. Their top left lies at that of the box."),
                                         "help"));
    gtk_box_append(columns, GTK_WIDGET(self->view));
    gtk_box_append(columns, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(columns, GTK_WIDGET(panel));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(columns));
    sp_document_watch(context->document, on_change, self);
    sp_context_follow_images(context, G_CALLBACK(sp_sheet_view_redraw), self->view);
    return GTK_WIDGET(self);
}

static void map(GtkWidget *widget)
{
    update(SP_TILES_PAGE(widget));
    GTK_WIDGET_CLASS(sp_tiles_page_parent_class)->map(widget);
}

static void dispose(GObject *object)
{
    SpTilesPage *self = SP_TILES_PAGE(object);

    if (self->context)
        sp_document_unwatch(self->context->document, on_change, self);
    G_OBJECT_CLASS(sp_tiles_page_parent_class)->dispose(object);
    g_clear_handle_id(&self->pending_update, g_source_remove);
    sp_def_cells_clear(&self->cells);
    g_clear_pointer(&self->context, sp_context_unref);
}

static void sp_tiles_page_class_init(SpTilesPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->map = map;
}

static void sp_tiles_page_init(SpTilesPage *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "studio");
}
