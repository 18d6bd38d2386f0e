#include "ui/palette/tile_sheet.h"

#include "base/words.h"
#include "tools/tiles/runs.h"
#include "tools/tiles/tile_layout.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#include <math.h>

/* All in screen pixels. */
#define USUAL_ROOM 240.0 /* until the pane has a width */
#define SCROLL_BAR_ROOM 12
#define LARGEST_FITTED_CELL 48.0
#define SMALLEST_FITTED_CELL 8.0
#define SMALLEST_CELL 4.0
#define LARGEST_CELL 256.0

struct _SpTileSheet {
    GtkDrawingArea parent;
    SpContext *context;
    GtkScrolledWindow *scroller;
    const SpTileset *tileset;
    const char *zoomed_id; /* interned: the tileset that `zoom` was chosen for */
    SpGrid *layout;
    SpPoint tile; /* its size at a zoom of 1 */
    double zoom;
    double room;                /* the width that it was laid out for */
    bool fits;                  /* the zoom follows the pane */
    bool reveals;               /* `corner` is to be scrolled into view */
    bool arming;                /* the stamp is changing from here */
    guint settling;             /* an idle source, or 0 */
    SpCellPoint anchor, corner; /* of the block being chosen: the one stays, and the other moves */
    SpGrid *kept;               /* the tiles that the block adds to */
};

G_DEFINE_FINAL_TYPE(SpTileSheet, sp_tile_sheet, GTK_TYPE_DRAWING_AREA)

static SpBox block_box(SpTileSheet *self, SpRectangle block)
{
    double width = MAX(round(self->tile.x * self->zoom), 1);
    double height = MAX(round(self->tile.y * self->zoom), 1);

    return (SpBox){ block.x * width, block.y * height, block.width * width, block.height * height };
}

static SpBox cell_box(SpTileSheet *self)
{
    return block_box(self, (SpRectangle){ 0, 0, 1, 1 });
}

static bool is_collection(const SpTileset *tileset)
{
    return *tileset->image == '\0';
}

static SpGrid *find_armed(SpTileSheet *self)
{
    return sp_tile_layout_find(self->layout, self->tileset->id,
                               sp_toolbox_stamp(self->context->toolbox));
}

/* The scroll bar's room is always left, or its coming and going would change the fit. */
static double measure_room(SpTileSheet *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self->scroller));

    return width > SCROLL_BAR_ROOM ? width - SCROLL_BAR_ROOM : USUAL_ROOM;
}

static double fitting_zoom(SpTileSheet *self)
{
    double side = MAX(self->tile.x, self->tile.y);
    double filling = floor(self->room / self->layout->width) / self->tile.x;
    double zoom = CLAMP(filling, SMALLEST_FITTED_CELL / side, LARGEST_FITTED_CELL / side);

    /* Whole zooms keep pixels even, which is worth a little of the room but not half of it. */
    return floor(zoom) >= 0.8 * zoom ? floor(zoom) : zoom;
}

static void lay_out(SpTileSheet *self)
{
    self->room = measure_room(self);
    if (self->fits)
        self->zoom = is_collection(self->tileset) ? 1 : fitting_zoom(self);

    SpBox cell = cell_box(self);
    if (is_collection(self->tileset)) {
        sp_grid_free(self->layout);
        self->layout = sp_tile_layout_of_collection(self->tileset, (int)(self->room / cell.width));
    }
    int columns = self->layout->width;
    int rows = self->layout->height;
    g_autofree char *description =
        g_strdup_printf(_("%s, %d by %d tiles, each %d by %d pixels"), self->tileset->id, columns,
                        rows, (int)cell.width, (int)cell.height);

    gtk_drawing_area_set_content_width(GTK_DRAWING_AREA(self), (int)cell.width * columns);
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self), (int)cell.height * rows);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    sp_control_describe(GTK_WIDGET(self), description);
}

static gboolean settle(void *data)
{
    SpTileSheet *self = data;

    self->settling = 0;
    if (self->tileset == NULL)
        return G_SOURCE_REMOVE;
    if (self->room != measure_room(self)) {
        lay_out(self);
    } else if (self->reveals) {
        SpBox box = block_box(self, sp_cells_between(self->corner, self->corner));

        self->reveals = false;
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(self->scroller), box.left,
                                  sp_box_right(box));
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), box.top,
                                  sp_box_bottom(box));
    }
    return G_SOURCE_REMOVE;
}

/* Neither sizes nor scroll positions may change while GTK lays out or draws. */
static void settle_soon(SpTileSheet *self)
{
    if (self->settling == 0 && self->tileset != NULL)
        self->settling = g_idle_add(settle, self);
}

static void draw_tile(SpTileSheet *self, cairo_t *cairo, int column, int row)
{
    SpBox box = block_box(self, (SpRectangle){ column, row, 1, 1 });
    SpCell cell = sp_grid_get(self->layout, column, row);
    const char *path;
    SpRectangle source;

    if (cell == 0 || !sp_tileset_picture(self->tileset, sp_cell_number(cell), 0, &path, &source))
        return;
    const SpSurface *image = sp_images_get(self->context->images, path, NULL);
    if (image == NULL)
        return;
    if (source.width <= 0 || source.height <= 0)
        source = sp_pixels_whole(image);
    if (source.width == (int)self->tile.x && source.height == (int)self->tile.y)
        sp_pixels_draw(cairo, image, source, box);
    else
        sp_pixels_draw_fitted(cairo, image, source, box);
}

static void draw_mark(SpTileSheet *self, cairo_t *cairo, SpRectangle block)
{
    sp_pixels_draw_mark(cairo, block_box(self, block), (GdkRGBA){ 1, 1, 1, 1 }, 0);
    sp_pixels_draw_mark(cairo, sp_box_grown(block_box(self, block), -1), SP_MARK_BLUE, 0.25);
}

static void draw_armed(SpTileSheet *self, cairo_t *cairo)
{
    g_autoptr(SpGrid) armed = find_armed(self);
    g_autoptr(GArray) runs = sp_runs_occupied(armed);
    SpRectangle bounds = sp_runs_bounds(runs);

    if (runs->len > 0 && sp_runs_area(runs) == (size_t)bounds.width * (size_t)bounds.height) {
        draw_mark(self, cairo, bounds);
        return;
    }
    for (guint i = 0; i < runs->len; i++) {
        SpRun run = g_array_index(runs, SpRun, i);

        draw_mark(self, cairo, (SpRectangle){ run.x, run.y, run.length, 1 });
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *unused)
{
    SpTileSheet *self = SP_TILE_SHEET(area);

    if (self->tileset == NULL)
        return;
    sp_pixels_draw_checkers(cairo, (SpBox){ 0, 0, width, height });
    for (int row = 0; row < self->layout->height; row++) {
        for (int column = 0; column < self->layout->width; column++)
            draw_tile(self, cairo, column, row);
    }

    SpBox cell = cell_box(self);
    cairo_set_source_rgba(cairo, 0.2, 0.2, 0.2, 0.3);
    for (int column = 1; column < self->layout->width; column++)
        cairo_rectangle(cairo, column * cell.width, 0, 1, height);
    for (int row = 1; row < self->layout->height; row++)
        cairo_rectangle(cairo, 0, row * cell.height, width, 1);
    cairo_fill(cairo);
    draw_armed(self, cairo);
    if (self->reveals)
        settle_soon(self);
}

/* Arms the block up to `corner`, with the kept tiles. A block that starts on one of those takes
 * tiles out instead. */
static void arm(SpTileSheet *self, SpCellPoint corner, bool extend)
{
    const SpGrid *layout = self->layout;

    corner.x = CLAMP(corner.x, 0, layout->width - 1);
    corner.y = CLAMP(corner.y, 0, layout->height - 1);
    if (!extend)
        self->anchor = corner;

    SpRectangle block = sp_cells_between(self->anchor, corner);
    g_autoptr(SpGrid) chosen =
        self->kept != NULL ? sp_grid_copy(self->kept) : sp_grid_new(layout->width, layout->height);
    bool removes = sp_grid_get(chosen, self->anchor.x, self->anchor.y) != 0;
    for (int y = block.y; y < block.y + block.height; y++) {
        for (int x = block.x; x < block.x + block.width; x++)
            sp_grid_set(chosen, x, y, removes ? 0 : sp_grid_get(layout, x, y));
    }

    SpStamp *stamp = sp_tile_layout_stamp(chosen, self->tileset->id);
    self->arming = true;
    if (stamp != NULL)
        sp_toolbox_arm_stamp(self->context->toolbox, stamp);
    self->arming = false;
    self->corner = corner;
    self->reveals = true;
}

static SpCellPoint cell_at(SpTileSheet *self, double x, double y)
{
    SpBox cell = cell_box(self);

    return (SpCellPoint){ (int)floor(x / cell.width), (int)floor(y / cell.height) };
}

static void drag_began(SpTileSheet *self, double x, double y, GtkEventController *drag)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(drag);

    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", NULL);
    if (self->tileset == NULL)
        return;
    g_clear_pointer(&self->kept, sp_grid_free);
    if ((state & GDK_CONTROL_MASK) != 0)
        self->kept = find_armed(self);
    arm(self, cell_at(self, x, y), (state & GDK_SHIFT_MASK) != 0);
    self->reveals = false; /* scrolling under a click would turn it into a drag */
}

static void drag_moved(SpTileSheet *self, double dx, double dy, GtkGestureDrag *gesture)
{
    SpPoint start;

    if (self->tileset == NULL || !gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y))
        return;
    SpCellPoint corner = cell_at(self, start.x + dx, start.y + dy);
    if (corner.x != self->corner.x || corner.y != self->corner.y)
        arm(self, corner, true);
}

static gboolean key_pressed(SpTileSheet *self, guint key, guint code, GdkModifierType state)
{
    int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

    if (self->tileset == NULL || (dx == 0 && dy == 0 && key != GDK_KEY_Return))
        return GDK_EVENT_PROPAGATE;
    g_clear_pointer(&self->kept, sp_grid_free);
    arm(self, (SpCellPoint){ self->corner.x + dx, self->corner.y + dy },
        (state & GDK_SHIFT_MASK) != 0);
    return GDK_EVENT_STOP;
}

void sp_tile_sheet_step_zoom(SpTileSheet *sheet, int direction)
{
    if (sheet->tileset == NULL)
        return;

    double larger = sheet->zoom >= 1 ? floor(sheet->zoom) + 1 : MIN(sheet->zoom * 2, 1);
    double smaller = sheet->zoom > 1 ? ceil(sheet->zoom) - 1 : sheet->zoom / 2;
    double side = MAX(sheet->tile.x, sheet->tile.y);
    if (direction > 0 && side * larger <= LARGEST_CELL)
        sheet->zoom = larger;
    else if (direction < 0 && side * smaller >= SMALLEST_CELL)
        sheet->zoom = smaller;
    sheet->fits = direction == 0;
    sheet->reveals = true;
    lay_out(sheet);
}

static gboolean wheel_turned(SpTileSheet *self, double dx, double dy, GtkEventController *wheel)
{
    if ((gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK) == 0 || dy == 0)
        return GDK_EVENT_PROPAGATE;
    sp_tile_sheet_step_zoom(self, dy < 0 ? 1 : -1);
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    SpTileSheet *self = SP_TILE_SHEET(object);

    self->tileset = NULL;
    g_clear_handle_id(&self->settling, g_source_remove);
    g_clear_pointer(&self->layout, sp_grid_free);
    g_clear_pointer(&self->kept, sp_grid_free);
    G_OBJECT_CLASS(sp_tile_sheet_parent_class)->dispose(object);
}

static void sp_tile_sheet_class_init(SpTileSheetClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sp_tile_sheet_init(SpTileSheet *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_moved), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_widget_add_controller(widget, keys);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(wheel_turned), self);
    gtk_widget_add_controller(widget, wheel);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    sp_control_name(widget, _("Tile palette"));
}

GtkWidget *sp_tile_sheet_new(SpContext *context, GtkScrolledWindow *scroller)
{
    SpTileSheet *self = g_object_new(SP_TYPE_TILE_SHEET, "focusable", TRUE, "halign",
                                     GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);

    self->context = context;
    self->scroller = scroller;
    gtk_scrolled_window_set_child(scroller, GTK_WIDGET(self));
    g_signal_connect_object(gtk_scrolled_window_get_hadjustment(scroller), "changed",
                            G_CALLBACK(settle_soon), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static bool measure(SpTileSheet *self, const SpTileset *tileset, GError **error)
{
    g_clear_pointer(&self->layout, sp_grid_free);
    if (is_collection(tileset)) {
        self->tile = (SpPoint){ LARGEST_FITTED_CELL, LARGEST_FITTED_CELL };
        self->layout = sp_tile_layout_of_collection(tileset, 1);
    } else {
        const SpSurface *image = sp_images_get(self->context->images, tileset->image, error);

        if (image == NULL)
            return false;
        self->tile = (SpPoint){ (double)tileset->tile_width, (double)tileset->tile_height };
        self->layout = sp_tile_layout_of_sheet(tileset, image->width, image->height);
    }
    return sp_grid_count(self->layout) > 0 ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "it has no tiles yet");
}

bool sp_tile_sheet_show(SpTileSheet *sheet, const SpTileset *tileset, GError **error)
{
    sheet->tileset = NULL;
    if (tileset == NULL)
        return true;
    if (!measure(sheet, tileset, error))
        return false;
    sheet->tileset = tileset;
    if (sheet->zoomed_id != tileset->id) {
        sheet->zoomed_id = tileset->id;
        sheet->fits = true;
        sheet->anchor = sheet->corner = (SpCellPoint){ 0, 0 };
    }
    lay_out(sheet);
    return true;
}

void sp_tile_sheet_reveal_armed(SpTileSheet *sheet)
{
    if (sheet->tileset == NULL || sheet->arming)
        return;

    g_autoptr(SpGrid) armed = find_armed(sheet);
    g_autoptr(GArray) runs = sp_runs_occupied(armed);
    if (runs->len > 0) {
        SpRun first = g_array_index(runs, SpRun, 0);

        sheet->anchor = sheet->corner = (SpCellPoint){ first.x, first.y };
        sheet->reveals = true;
    }
}
