/* The tileset's settings, and the properties of the selected tiles. */
#include "ui/tileset/mode.h"

#include "base/words.h"
#include "ui/forms/form.h"
#include "ui/forms/sources/sources.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/pixels.h"

typedef struct {
    SpTilesetPage *page;
    SpForm *tiles;
    GtkWidget *note;
    guint selection_shown;
} State;

static void build(SpTilesetPage *page, void *data, GtkBox *panel)
{
    State *state = data;
    SpForm *settings = sp_form_new(SP_FORM_NARROW);

    state->page = page;
    state->tiles = sp_form_new(SP_FORM_NARROW);
    sp_form_set_source(settings, sp_file_source_new(page->context->document, page->file));
    gtk_box_append(panel, GTK_WIDGET(settings));
    gtk_box_append(panel, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    state->note = sp_panel_add_heading(panel, "");
    gtk_box_append(panel, GTK_WIDGET(state->tiles));
    sp_panel_add_note(panel, _("Click or drag on the sheet to select tiles. Ctrl adds to them."));
}

static void refresh(void *data)
{
    State *state = data;
    SpTilesetPage *page = state->page;

    if (sp_tileset_page_follow_selection(page, &state->selection_shown, state->note))
        sp_form_set_source(state->tiles, sp_tiles_source_new(page, page->selection));
}

static void point(void *data, SpSheetPointer pointer, bool first)
{
    sp_tileset_page_select_block(((State *)data)->page, pointer, first);
}

static void draw(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover)
{
    SpTilesetPage *page = ((State *)data)->page;
    const SpTile *tile = sp_tileset_tile(page->tileset, number);
    char weight[G_ASCII_DTOSTR_BUF_SIZE];

    if (g_hash_table_contains(page->selection, GUINT_TO_POINTER(number)))
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -1), SP_MARK_BLUE, 0.25);
    sp_tileset_page_mark(page, cairo, number, box, hover);
    if (tile != NULL && tile->probability != 1)
        sp_draw_badge(cairo, g_ascii_formatd(weight, sizeof weight, "%g", tile->probability), box);
}

const SpTilesetMode sp_sheet_mode = {
    N_("Properties"), sizeof(State), build, refresh, point, draw
};
