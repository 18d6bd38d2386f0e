/* The tags and the variables of the selected tiles. One tag at a time is shown on the sheet. */
#include "ui/tileset/mode.h"

#include "base/words.h"
#include "document/names.h"
#include "document/sheets/tile_edits.h"
#include "model/tiles/tile_tags.h"
#include "ui/defs/variable_list.h"
#include "ui/forms/form.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/ordered_list.h"
#include "ui/widgets/pixels.h"

#define CHECK "sp-check" /* on a row */
#define COUNT "sp-count" /* likewise */
#define TAG_COLOR ((GdkRGBA){ 1, 0.82F, 0.1F, 1 })

typedef struct {
    SpTilesetPage *page;
    GtkWidget *heading, *entry;
    GtkListBox *tags;
    SpForm *values;
    guint selection_shown;
    const char *shown_tag; /* interned; may be NULL */
    bool refreshing;
} State;

/* How many of the tiles whose numbers are the keys of `numbers` have the tag. */
static guint count_tagged(const SpTileset *tileset, GHashTable *numbers, const char *tag)
{
    GHashTableIter each;
    void *number;
    guint count = 0;

    g_hash_table_iter_init(&each, numbers);
    while (g_hash_table_iter_next(&each, &number, NULL))
        count += sp_tile_has_tag(sp_tileset_tile(tileset, GPOINTER_TO_UINT(number)), tag) ? 1 : 0;
    return count;
}

/* Changes the page's draft. */
static void tag_selection(State *state, const char *tag, bool present)
{
    SpElement *root = sp_tileset_page_draft(state->page, present ? _("Add tag") : _("Remove tag"));
    GHashTableIter each;
    void *number;

    g_hash_table_iter_init(&each, state->page->selection);
    while (g_hash_table_iter_next(&each, &number, NULL))
        sp_tiles_set_tag(root, GPOINTER_TO_UINT(number), tag, present);
    state->shown_tag = g_intern_string(tag);
}

static void toggled(State *state, GtkCheckButton *check)
{
    if (state->refreshing)
        return;

    /* The row goes when its last tile loses the tag. */
    g_autoptr(GtkCheckButton) held = g_object_ref(check);
    const char *tag = sp_ordered_list_name_at(state->tags, GTK_WIDGET(held));
    bool present = gtk_check_button_get_active(held);

    sp_document_finish_input(state->page->context->document);
    tag_selection(state, tag, present);
    sp_tileset_page_finish(state->page, true);
}

static void add_typed_tags(State *state)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(state->entry)));
    const char *cursor = g_strdelimit(text, ",", ' ');
    const char *word;
    size_t length;

    if (!sp_text_is_printable(text)) {
        gtk_widget_error_bell(state->entry);
        return;
    }
    gtk_editable_set_text(GTK_EDITABLE(state->entry), "");
    sp_document_finish_input(state->page->context->document);
    while (sp_names_next(&cursor, &word, &length)) {
        g_autofree char *tag = g_strndup(word, length);

        tag_selection(state, tag, true);
    }
    sp_tileset_page_finish(state->page, true);
}

static void row_selected(State *state, GtkListBoxRow *row)
{
    if (state->refreshing || row == NULL)
        return;
    state->shown_tag = sp_ordered_list_name_at(state->tags, GTK_WIDGET(row));
    sp_sheet_view_redraw(state->page->sheet);
}

static GtkWidget *new_row(const char *tag, void *state)
{
    g_autofree char *check_name = g_strdup_printf(_("Has the tag %s"), tag);
    g_autofree char *row_name = g_strdup_printf(_("Show the tag %s"), tag);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    GtkWidget *check = gtk_check_button_new();
    GtkWidget *count = gtk_label_new("");

    sp_control_name(check, check_name);
    sp_control_name(row, row_name);
    gtk_widget_add_css_class(count, "note");
    gtk_box_append(box, check);
    gtk_box_append(box, sp_control_new_row_label(tag));
    gtk_box_append(box, count);
    g_object_set_data(G_OBJECT(row), CHECK, check);
    g_object_set_data(G_OBJECT(row), COUNT, count);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(toggled), state);
    return row;
}

static void update_row(GtkWidget *row, const char *tag, void *data)
{
    State *state = data;
    const SpTilesetPage *page = state->page;
    guint in_all = count_tagged(page->tileset, page->tileset->tiles, tag);
    guint selected = count_tagged(page->tileset, page->selection, tag);
    bool has_it = selected == g_hash_table_size(page->selection);
    g_autofree char *text = g_strdup_printf(P_("%u tile", "%u tiles", in_all), in_all);

    g_object_set(g_object_get_data(G_OBJECT(row), CHECK), "active", has_it, "inconsistent",
                 selected > 0 && !has_it, NULL);
    gtk_label_set_text(g_object_get_data(G_OBJECT(row), COUNT), text);
    if (tag == state->shown_tag)
        gtk_list_box_select_row(state->tags, GTK_LIST_BOX_ROW(row));
}

static void open_variables(SpTilesetPage *page)
{
    g_autofree char *title = g_strdup_printf(_("Tile Variables of “%s”"), page->file->name);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *list = sp_variable_list_new(page->context->document, page->file, NULL);
    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "destroy-with-parent", TRUE,
                     "transient-for", gtk_widget_get_root(GTK_WIDGET(page)), "default-width", 640,
                     "default-height", 480, "content", column, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    sp_document_finish_input(page->context->document);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    gtk_widget_add_css_class(window, "tile-variables");
    gtk_widget_add_css_class(GTK_WIDGET(column), "form-page");
    gtk_box_append(column, adw_header_bar_new());
    gtk_box_append(column, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "vexpand", TRUE, "child", list, NULL));
    /* The list must not outlast the tileset, whose tab closes when it goes. */
    g_signal_connect_object(page, "unrealize", G_CALLBACK(gtk_window_destroy), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(window));
}

static void build(SpTilesetPage *page, void *data, GtkBox *panel)
{
    static const SpOrderedRows rows = { new_row, update_row };
    State *state = data;

    state->page = page;
    state->heading = sp_panel_add_heading(panel, "");
    state->tags = sp_ordered_list_new(_("Tags"), &rows, state);
    gtk_list_box_set_selection_mode(state->tags, GTK_SELECTION_SINGLE);
    gtk_widget_add_css_class(GTK_WIDGET(state->tags), "tags");
    g_signal_connect_swapped(state->tags, "row-selected", G_CALLBACK(row_selected), state);
    gtk_box_append(panel, GTK_WIDGET(state->tags));

    GtkBox *adding = sp_panel_add_row(panel);
    state->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("New tag, such as water"),
                                "hexpand", TRUE, NULL);
    sp_control_name(state->entry, _("New tag"));
    g_signal_connect_swapped(state->entry, "activate", G_CALLBACK(add_typed_tags), state);
    gtk_box_append(adding, state->entry);
    sp_panel_add_button(adding, "list-add-symbolic", _("Add tag"), G_CALLBACK(add_typed_tags),
                        state);
    sp_panel_add_note(panel,
                      _("Select tiles on the sheet, then tick their tags. Click a tag's name "
                        "to see which tiles have it."));

    gtk_box_append(panel, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    state->values = sp_form_new(SP_FORM_NARROW);
    gtk_box_append(panel, GTK_WIDGET(state->values));
    sp_panel_add_button(panel, NULL, _("Declare Variables…"), G_CALLBACK(open_variables), page);
}

static void refresh(void *data)
{
    State *state = data;
    SpTilesetPage *page = state->page;
    g_autoptr(GPtrArray) tags = sp_tileset_list_tags(page->tileset);

    if (!g_ptr_array_find(tags, state->shown_tag, NULL))
        state->shown_tag = tags->len > 0 ? tags->pdata[0] : NULL;
    state->refreshing = true;
    sp_ordered_list_show(state->tags, tags);
    state->refreshing = false;
    gtk_widget_set_visible(GTK_WIDGET(state->tags), tags->len > 0);
    if (sp_tileset_page_follow_selection(page, &state->selection_shown, state->heading))
        sp_form_set_source(state->values, sp_tile_values_source_new(page, page->selection));
}

static void point(void *data, SpSheetPointer pointer, bool first)
{
    sp_tileset_page_select_block(((State *)data)->page, pointer, first);
}

static void draw(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover)
{
    const State *state = data;
    SpTilesetPage *page = state->page;
    bool tagged = state->shown_tag != NULL &&
                  sp_tile_has_tag(sp_tileset_tile(page->tileset, number), state->shown_tag);

    if (g_hash_table_contains(page->selection, GUINT_TO_POINTER(number)))
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -1), SP_MARK_BLUE, 0.25);
    if (tagged)
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -4), TAG_COLOR, 0.3);
    sp_tileset_page_mark(page, cairo, number, box, hover);
    if (tagged)
        sp_draw_badge(cairo, state->shown_tag, box);
}

const SpTilesetMode sp_data_mode = { N_("Tags"), sizeof(State), build, refresh, point, draw };
