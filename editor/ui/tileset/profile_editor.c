#include "ui/tileset/profile_editor.h"

#include "base/words.h"
#include "document/sheets/tile_edits.h"
#include "ui/tileset/mode.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#include <math.h>

#define SIDE 256
#define SMALLEST_GRID 6 /* screen pixels */

typedef struct {
    SpTilesetPage *page;
    GtkWidget *area;
    SpPoint start, latest; /* of the drag, in the tile's pixels with y up */
} Editor;

static SpBox tile_box(const Editor *editor)
{
    SpSheetCut cut = sp_sheet_cut_of(editor->page->tileset);
    double scale = (double)SIDE / MAX(cut.tile_width, cut.tile_height);

    if (scale > 1)
        scale = floor(scale);
    SpPoint size = { cut.tile_width * scale, cut.tile_height * scale };
    return (SpBox){ floor((SIDE - size.x) / 2), floor((SIDE - size.y) / 2), size.x, size.y };
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const SpTilesetPage *page = ((Editor *)data)->page;
    const SpTile *tile = sp_tileset_tile(page->tileset, page->current);
    SpSheetCut cut = sp_sheet_cut_of(page->tileset);
    SpBox box = tile_box(data);
    double pixel = box.width / cut.tile_width;

    sp_pixels_draw_checkers(cairo, box);
    sp_draw_tile(cairo, page->context->images, page->tileset, page->current, box);
    for (int x = 1; pixel >= SMALLEST_GRID && x < cut.tile_width; x++)
        cairo_rectangle(cairo, box.left + x * pixel, box.top, 1, box.height);
    for (int y = 1; pixel >= SMALLEST_GRID && y < cut.tile_height; y++)
        cairo_rectangle(cairo, box.left, box.top + y * pixel, box.width, 1);
    cairo_set_source_rgba(cairo, 0.4, 0.4, 0.45, 0.3);
    cairo_fill(cairo);
    if (tile != NULL)
        sp_draw_collision(cairo, tile->collision, tile->heights, cut.tile_width, cut.tile_height,
                          box);
}

static SpPoint to_tile(const Editor *editor, double x, double y)
{
    SpBox box = tile_box(editor);
    double pixel = box.width / (double)editor->page->tileset->tile_width;

    return (SpPoint){ (x - box.left) / pixel, (sp_box_bottom(box) - y) / pixel };
}

static void draw_line(Editor *editor, SpPoint from, SpPoint to)
{
    SpTilesetPage *page = editor->page;
    const SpTile *tile = sp_tileset_tile(page->tileset, page->current);
    SpSheetCut cut = sp_sheet_cut_of(page->tileset);
    g_autofree int *heights = g_new0(int, (size_t)cut.tile_width);

    for (int x = 0; tile != NULL && tile->collision != SP_TILE_OPEN && x < cut.tile_width; x++)
        heights[x] = tile->collision == SP_TILE_SLOPE ? tile->heights[x] : cut.tile_height;
    sp_heights_draw(page->tileset, heights, from, to);

    g_autofree char *text = sp_heights_format(heights, (guint)cut.tile_width);
    sp_tiles_set_collision(sp_tileset_page_draft(page, _("Draw slope")), page->current,
                           SP_TILE_SLOPE, text);
    editor->latest = to;
    sp_tileset_page_refresh(page);
}

static void began(Editor *editor, double x, double y, GtkGesture *gesture)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(editor->area);
    sp_document_finish_input(editor->page->context->document);
    editor->page->in_gesture = true;
    editor->start = to_tile(editor, x, y);
    draw_line(editor, editor->start, editor->start);
}

static void moved(Editor *editor, double dx, double dy, GtkGestureDrag *gesture)
{
    GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    SpPoint start;

    if (!editor->page->in_gesture || !gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y))
        return;
    /* A straight line replaces the one before it. */
    if (modifiers & GDK_SHIFT_MASK) {
        sp_tileset_page_finish(editor->page, false);
        editor->page->in_gesture = true;
        editor->latest = editor->start;
    }
    draw_line(editor, editor->latest, to_tile(editor, start.x + dx, start.y + dy));
}

static void ended(Editor *editor)
{
    if (editor->page->in_gesture)
        sp_tileset_page_finish(editor->page, true);
}

static void cancelled(Editor *editor)
{
    if (editor->page->in_gesture)
        sp_tileset_page_finish(editor->page, false);
}

static gboolean key_pressed(Editor *editor, guint key)
{
    if (key == GDK_KEY_Escape)
        cancelled(editor);
    return key == GDK_KEY_Escape;
}

GtkWidget *sp_profile_editor_new(SpTilesetPage *page)
{
    Editor *editor = g_new0(Editor, 1);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    editor->page = page;
    editor->area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIDE, "content-height",
                                SIDE, "halign", GTK_ALIGN_CENTER, "focusable", TRUE,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(editor->area), draw, editor, g_free);
    gtk_widget_set_cursor_from_name(editor->area, "crosshair");
    sp_control_name(editor->area, _("Height profile"));
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(began), editor);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(moved), editor);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(ended), editor);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancelled), editor);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), editor);
    gtk_widget_add_controller(editor->area, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(editor->area, keys);
    return editor->area;
}
