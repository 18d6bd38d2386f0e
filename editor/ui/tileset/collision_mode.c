/* Paints what tiles stop. */
#include "ui/tileset/mode.h"

#include "base/words.h"
#include "document/sheets/tile_edits.h"
#include "ui/tileset/profile_editor.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"

#include <math.h>

#define ICON_SIDE 24

typedef struct {
    const char *name;
    SpTileCollision collision;
    double left, right; /* of a slope, as shares of the tile's height */
} Brush;

/* The first few have their names on their buttons. */
enum {
    BRUSH_SELECT,
    BRUSH_NONE,
    BRUSH_SOLID,
    BRUSH_ONE_WAY,
    FIRST_SLOPE
};

static const Brush brushes[] = {
    [BRUSH_SELECT] = { N_("Select") },
    [BRUSH_NONE] = { N_("None"), SP_TILE_OPEN },
    [BRUSH_SOLID] = { N_("Solid"), SP_TILE_SOLID },
    [BRUSH_ONE_WAY] = { N_("One-Way"), SP_TILE_PLATFORM },
    { N_("Slope up"), SP_TILE_SLOPE, 0, 1 },
    { N_("Slope down"), SP_TILE_SLOPE, 1, 0 },
    { N_("Gentle slope up, lower half"), SP_TILE_SLOPE, 0, 0.5 },
    { N_("Gentle slope up, upper half"), SP_TILE_SLOPE, 0.5, 1 },
    { N_("Gentle slope down, upper half"), SP_TILE_SLOPE, 1, 0.5 },
    { N_("Gentle slope down, lower half"), SP_TILE_SLOPE, 0.5, 0 },
    { N_("Half height"), SP_TILE_SLOPE, 0.5, 0.5 },
};

typedef struct {
    SpTilesetPage *page;
    GtkToggleButton *buttons[G_N_ELEMENTS(brushes)];
    GtkWidget *heading, *profile;
} State;

static void draw_icon(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Brush *brush = data;
    int heights[ICON_SIDE];

    for (int x = 0; x < ICON_SIDE; x++)
        heights[x] = (int)round(brush->left * ICON_SIDE + (brush->right - brush->left) * x);
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.2);
    cairo_paint(cairo);
    sp_draw_collision(cairo, brush->collision, heights, ICON_SIDE, ICON_SIDE,
                      (SpBox){ 0, 0, width + 1, height + 1 });
}

static void add_brush(State *state, GtkBox *row, guint index)
{
    const Brush *brush = &brushes[index];
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "group", state->buttons[0], "active",
                                     index == BRUSH_SOLID, "hexpand", TRUE, NULL);

    if (index < FIRST_SLOPE) {
        gtk_button_set_label(GTK_BUTTON(button), _(brush->name));
    } else {
        GtkWidget *icon =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIDE, "content-height",
                         ICON_SIDE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_icon, (void *)brush, NULL);
        gtk_button_set_child(GTK_BUTTON(button), icon);
        gtk_widget_set_tooltip_text(button, _(brush->name));
        sp_control_name(button, _(brush->name));
    }
    gtk_widget_add_css_class(button, "brush");
    gtk_box_append(row, button);
    state->buttons[index] = GTK_TOGGLE_BUTTON(button);
}

static void build(SpTilesetPage *page, void *data, GtkBox *panel)
{
    State *state = data;
    GtkBox *kinds = sp_panel_add_row(panel);
    GtkBox *slopes = sp_panel_add_row(panel);

    state->page = page;
    for (guint i = 0; i < G_N_ELEMENTS(brushes); i++)
        add_brush(state, i < FIRST_SLOPE ? kinds : slopes, i);
    sp_panel_add_note(panel, _("Drag over tiles to paint them. The right button clears, and "
                               "Ctrl+click only selects."));
    state->heading = sp_panel_add_heading(panel, "");
    state->profile = sp_profile_editor_new(page);
    gtk_box_append(panel, state->profile);
    sp_panel_add_note(panel, _("Drag here to draw any ground. Shift draws a straight line."));
}

static void refresh(void *data)
{
    const char *const names[] = { _("No Collision"), _("Solid"), _("One-Way"), _("Slope") };
    State *state = data;
    const SpTile *tile = sp_tileset_tile(state->page->tileset, state->page->current);
    g_autofree char *text = g_strdup_printf(_("Tile %u: %s"), state->page->current,
                                            names[tile != NULL ? tile->collision : SP_TILE_OPEN]);

    gtk_label_set_text(GTK_LABEL(state->heading), text);
    gtk_widget_queue_draw(state->profile);
}

static guint chosen_brush(const State *state)
{
    guint index = G_N_ELEMENTS(brushes) - 1;

    while (index > 0 && !gtk_toggle_button_get_active(state->buttons[index]))
        index--;
    return index;
}

static void point(void *data, SpSheetPointer pointer, bool first)
{
    SpTilesetPage *page = ((State *)data)->page;
    guint index = pointer.secondary ? BRUSH_NONE : chosen_brush(data);
    const Brush *brush = &brushes[index];
    bool paints = first ? index != BRUSH_SELECT && !pointer.control : page->draft != NULL;

    if (!first && pointer.number == page->current)
        return;
    sp_tileset_page_select(page, pointer.number, true);
    if (paints) {
        g_autofree char *heights = sp_heights_straight(page->tileset, brush->left, brush->right);
        const char *step = index == BRUSH_NONE ? _("Clear collision") : _("Paint collision");

        sp_tiles_set_collision(sp_tileset_page_draft(page, step), pointer.number, brush->collision,
                               heights);
    }
}

static void draw(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover)
{
    SpTilesetPage *page = ((State *)data)->page;
    const SpTile *tile = sp_tileset_tile(page->tileset, number);

    if (tile != NULL)
        sp_draw_collision(cairo, tile->collision, tile->heights, (int)page->tileset->tile_width,
                          (int)page->tileset->tile_height, box);
    sp_tileset_page_mark(page, cairo, number, box, hover);
}

const SpTilesetMode sp_collision_mode = { N_("Collision"), sizeof(State), build,
                                          refresh,         point,         draw };
