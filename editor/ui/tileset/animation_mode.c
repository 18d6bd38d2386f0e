/* The frames of the current tile, with a preview that wakes only to change its picture. */
#include "ui/tileset/mode.h"

#include "base/words.h"
#include "document/sheets/tile_edits.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define PREVIEW_SIDE 96
#define THUMBNAIL_SIDE 32
#define USUAL_TICKS 6
#define MOST_TICKS 1e9

typedef struct {
    SpTilesetPage *page;
    GtkWidget *heading, *preview, *note, *same_ticks, *clear;
    GtkToggleButton *adding;
    GtkListBox *list;
    guint shown; /* the frame in the preview */
    guint timer; /* 0 while the preview is hidden or still */
    guint added; /* the tile that the gesture added last */
    bool refreshing;
} State;

/* NULL unless the current tile has that frame. */
static const SpTileFrame *frame_at(const State *state, guint index)
{
    const SpTile *tile = sp_tileset_tile(state->page->tileset, state->page->current);

    return tile != NULL && index < tile->frame_count ? &tile->frames[index] : NULL;
}

static guint frame_count(const State *state)
{
    const SpTile *tile = sp_tileset_tile(state->page->tileset, state->page->current);

    return tile != NULL ? tile->frame_count : 0;
}

static guint index_of(GtkWidget *part)
{
    GtkWidget *row = gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW);

    return row != NULL ? (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) : G_MAXUINT;
}

static void draw_frame(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    State *state = data;
    const SpTilesetPage *page = state->page;
    GtkWidget *widget = GTK_WIDGET(area);
    const SpTileFrame *frame =
        frame_at(state, widget == state->preview ? state->shown : index_of(widget));
    SpBox box = { 0, 0, width, height };

    sp_pixels_draw_checkers(cairo, box);
    sp_draw_tile(cairo, page->context->images, page->tileset,
                 frame != NULL ? (guint)frame->number : page->current, box);
}

static void advance(void *data);

static void run_preview(State *state)
{
    g_clear_handle_id(&state->timer, g_source_remove);
    if (!gtk_widget_get_mapped(state->preview))
        return;
    gtk_widget_queue_draw(state->preview);
    if (state->shown >= frame_count(state))
        state->shown = 0;
    if (frame_count(state) > 1) {
        int64_t rate = sp_catalog_game(sp_context_catalog(state->page->context))->frame_rate;
        int64_t time = frame_at(state, state->shown)->ticks * 1000 / rate;

        state->timer = g_timeout_add_once((guint)CLAMP(time, 1, G_MAXINT), advance, state);
    }
}

static void advance(void *data)
{
    State *state = data;

    state->timer = 0;
    state->shown++;
    run_preview(state);
}

static void stop_preview(State *state)
{
    g_clear_handle_id(&state->timer, g_source_remove);
}

static GtkWidget *new_picture(State *state, int side)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_frame, state, NULL);
    return area;
}

static void ticks_changed(State *state, GtkSpinButton *spin)
{
    if (state->refreshing || state->page->panels == NULL)
        return;
    sp_tiles_set_ticks(sp_tileset_page_draft(state->page, _("Set frame ticks")),
                       state->page->current, index_of(GTK_WIDGET(spin)),
                       gtk_spin_button_get_value_as_int(spin));
    sp_tileset_page_finish(state->page, true);
}

static SpElement *begin_step(State *state, const char *step)
{
    sp_document_finish_input(state->page->context->document);
    return sp_tileset_page_draft(state->page, step);
}

static void move_frame(State *state, guint from, guint to)
{
    sp_tiles_swap_frames(begin_step(state, _("Move frame")), state->page->current, from, to);
    sp_tileset_page_finish(state->page, true);
}

static void move_earlier(State *state, GtkWidget *button)
{
    move_frame(state, index_of(button), index_of(button) - 1);
}

static void move_later(State *state, GtkWidget *button)
{
    move_frame(state, index_of(button), index_of(button) + 1);
}

static void remove_frame(State *state, GtkWidget *button)
{
    sp_tiles_remove_frame(begin_step(state, _("Remove frame")), state->page->current,
                          index_of(button));
    sp_tileset_page_finish(state->page, true);
}

static void clear_frames(State *state)
{
    SpElement *root = begin_step(state, _("Remove animation"));

    for (guint i = 0; i < frame_count(state); i++)
        sp_tiles_remove_frame(root, state->page->current, 0);
    sp_tileset_page_finish(state->page, true);
}

static void copy_first_ticks(State *state)
{
    SpElement *root = begin_step(state, _("Set frame ticks"));

    for (guint i = 1; i < frame_count(state); i++)
        sp_tiles_set_ticks(root, state->page->current, i, frame_at(state, 0)->ticks);
    sp_tileset_page_finish(state->page, true);
}

static GtkListBoxRow *add_row(State *state, guint index)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
    GtkWidget *picture = new_picture(state, THUMBNAIL_SIDE);
    GtkWidget *spin = gtk_spin_button_new_with_range(1, MOST_TICKS, 1);
    g_autofree char *name = g_strdup_printf(_("Frame %u"), index + 1);

    g_object_set(spin, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE, "valign",
                 GTK_ALIGN_CENTER, "tooltip-text", _("How many ticks of the game it shows"), NULL);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(ticks_changed), state);
    sp_control_name(spin, _("Ticks"));
    sp_control_name(row, name);
    gtk_box_append(box, picture);
    gtk_box_append(box, spin);
    sp_panel_add_button(box, "go-up-symbolic", _("Earlier"), G_CALLBACK(move_earlier), state);
    sp_panel_add_button(box, "go-down-symbolic", _("Later"), G_CALLBACK(move_later), state);
    sp_panel_add_button(box, "user-trash-symbolic", _("Remove frame"), G_CALLBACK(remove_frame),
                        state);
    g_object_set_data(G_OBJECT(row), "sp-picture", picture);
    g_object_set_data(G_OBJECT(row), "sp-ticks", spin);
    gtk_list_box_append(state->list, row);
    return GTK_LIST_BOX_ROW(row);
}

/* Rows are kept, so that the one in use keeps the focus. */
static void list_frames(State *state)
{
    GtkListBoxRow *row;

    state->refreshing = true;
    for (guint i = 0; i < frame_count(state); i++) {
        row = gtk_list_box_get_row_at_index(state->list, (int)i);
        if (row == NULL)
            row = add_row(state, i);
        gtk_spin_button_set_value(g_object_get_data(G_OBJECT(row), "sp-ticks"),
                                  (double)frame_at(state, i)->ticks);
        gtk_widget_queue_draw(g_object_get_data(G_OBJECT(row), "sp-picture"));
    }
    while ((row = gtk_list_box_get_row_at_index(state->list, (int)frame_count(state))) != NULL)
        gtk_list_box_remove(state->list, GTK_WIDGET(row));
    state->refreshing = false;
}

static void refresh(void *data)
{
    State *state = data;
    g_autofree char *text = g_strdup_printf(_("Tile %u"), state->page->current);

    gtk_label_set_text(GTK_LABEL(state->heading), text);
    gtk_label_set_text(
        GTK_LABEL(state->note),
        gtk_toggle_button_get_active(state->adding)
            ? _("Click or drag over tiles to add them as frames. Press Add Frames "
                "again when you are done.")
            : _("Click the tile to animate, then press Add Frames. A right-click adds "
                "a frame at any time."));
    list_frames(state);
    gtk_widget_set_visible(GTK_WIDGET(state->list), frame_count(state) > 0);
    gtk_widget_set_visible(state->clear, frame_count(state) > 0);
    gtk_widget_set_visible(state->same_ticks, frame_count(state) > 1);
    run_preview(state);
}

static void hand_in_typing(void *data)
{
    GtkListBoxRow *row;

    for (int i = 0; (row = gtk_list_box_get_row_at_index(((State *)data)->list, i)) != NULL; i++)
        gtk_spin_button_update(g_object_get_data(G_OBJECT(row), "sp-ticks"));
}

static void build(SpTilesetPage *page, void *data, GtkBox *panel)
{
    State *state = data;
    GtkBox *head = sp_panel_add_row(panel);
    GtkBox *beside = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  8, "valign", GTK_ALIGN_CENTER, "margin-start", 6, NULL);

    state->page = page;
    state->preview = new_picture(state, PREVIEW_SIDE);
    sp_control_name(state->preview, _("Animation preview"));
    g_signal_connect_data(state->preview, "map", G_CALLBACK(run_preview), state, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(state->preview, "unmap", G_CALLBACK(stop_preview), state);
    gtk_box_append(head, state->preview);
    gtk_box_append(head, GTK_WIDGET(beside));
    state->heading = sp_panel_add_heading(beside, "");
    state->adding = GTK_TOGGLE_BUTTON(gtk_toggle_button_new_with_label(_("Add Frames")));
    g_signal_connect_swapped(state->adding, "toggled", G_CALLBACK(refresh), state);
    gtk_box_append(beside, GTK_WIDGET(state->adding));
    state->note = sp_panel_add_note(panel, "");

    state->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(state->list), "boxed-list");
    sp_control_name(GTK_WIDGET(state->list), _("Frames"));
    gtk_box_append(panel, GTK_WIDGET(state->list));

    GtkBox *foot = sp_panel_add_row(panel);
    state->same_ticks = sp_panel_add_button(foot, NULL, _("Same Ticks for All"),
                                            G_CALLBACK(copy_first_ticks), state);
    gtk_widget_set_tooltip_text(state->same_ticks, _("Give every frame the ticks of the first"));
    state->clear =
        sp_panel_add_button(foot, NULL, _("Remove All"), G_CALLBACK(clear_frames), state);
}

static void point(void *data, SpSheetPointer pointer, bool first)
{
    State *state = data;

    if (!pointer.secondary && !gtk_toggle_button_get_active(state->adding)) {
        sp_tileset_page_select(state->page, pointer.number, true);
    } else if (first || pointer.number != state->added) {
        const SpTileFrame *last = frame_at(state, frame_count(state) - 1);
        SpTileFrame frame = { pointer.number, last != NULL ? last->ticks : USUAL_TICKS };

        sp_tiles_add_frame(sp_tileset_page_draft(state->page, _("Add frames")),
                           state->page->current, frame);
        state->added = pointer.number;
    }
}

/* A frame of the current tile shows its place; any other animated tile, its number of frames. */
static void draw(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover)
{
    State *state = data;
    const SpTile *tile = sp_tileset_tile(state->page->tileset, number);
    g_autofree char *badge = NULL;

    for (guint i = 0; badge == NULL && i < frame_count(state); i++) {
        if (frame_at(state, i)->number == number)
            badge = g_strdup_printf("%u", i + 1);
    }
    if (tile != NULL && tile->frame_count > 0) {
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -1), (GdkRGBA){ 1, 0.75F, 0.2F, 1 }, 0.1);
        badge = badge != NULL ? badge : g_strdup_printf("×%u", tile->frame_count);
    }
    sp_tileset_page_mark(state->page, cairo, number, box, hover);
    if (badge != NULL)
        sp_draw_badge(cairo, badge, box);
}

const SpTilesetMode sp_animation_mode = { N_("Animation"), sizeof(State), build,         refresh,
                                          point,           draw,          hand_in_typing };
