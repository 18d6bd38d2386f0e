/* Keeps a tileset's terrain sets, and paints terrains onto the sides and corners of its tiles. */
#include "ui/tileset/mode.h"

#include "base/words.h"
#include "document/sheets/terrain_edits.h"
#include "ui/forms/form.h"
#include "ui/tileset/shapes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define MARK_OPACITY 0.6
#define GHOST_OPACITY 0.45

static const SpColor colors[] = { 0xff3584e4, 0xffff7800, 0xffe040fb, 0xfff6d32d,
                                  0xff33d17a, 0xffe01b24, 0xff26c6da, 0xff986a44 };

typedef enum {
    TOOL_PAINT,
    TOOL_ERASE,
    TOOL_LAYOUT,
    TOOL_COUNT
} Tool;

/* A drop-down of names, and a form for the one that is chosen. */
typedef struct {
    GtkDropDown *names;
    GtkWidget *remove;
    SpForm *form;
} Chooser;

typedef struct {
    SpTilesetPage *page;
    Chooser sets, terrains;
    GtkDropDown *around;
    GtkToggleButton *tools[TOOL_COUNT];
    GtkWidget *with_set, *around_row, *note;
    guint set, terrain;           /* the chosen ones, which need not exist */
    guint form_set, form_terrain; /* those that the forms edit */
    bool refreshing, whole_tiles;
} State;

static const SpTerrainSet *chosen_set(const State *state)
{
    const SpTileset *tileset = state->page->tileset;

    return state->set < tileset->terrain_set_count ? &tileset->terrain_sets[state->set] : NULL;
}

static const SpTerrain *terrain_at(const State *state, guint index)
{
    const SpTerrainSet *set = chosen_set(state);

    return set != NULL && index < set->terrain_count ? &set->terrains[index] : NULL;
}

static bool uses(const State *state, Tool tool)
{
    return gtk_toggle_button_get_active(state->tools[tool]);
}

/* Leaves a list that is right alone, as this may run while it announces a choice. */
static void list_names(GtkDropDown *chooser, const GPtrArray *names, guint chosen)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(chooser));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
    bool same = count == names->len;

    for (guint i = 0; same && i < count; i++)
        same = g_str_equal(gtk_string_list_get_string(list, i), names->pdata[i]);
    if (!same)
        gtk_string_list_splice(list, 0, count, NULL);
    for (guint i = 0; !same && i < names->len; i++)
        gtk_string_list_append(list, names->pdata[i]);
    gtk_drop_down_set_selected(chooser, chosen < names->len ? chosen : 0);
}

static void show_choices(Chooser *chooser, const GPtrArray *names, guint *chosen)
{
    *chosen = MIN(*chosen, MAX(names->len, 1) - 1);
    list_names(chooser->names, names, *chosen);
    gtk_widget_set_sensitive(GTK_WIDGET(chooser->names), names->len > 0);
    gtk_widget_set_sensitive(chooser->remove, names->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(chooser->form), names->len > 0);
}

static const char *advice(const State *state)
{
    if (chosen_set(state) == NULL)
        return _(
            "With terrains, the terrain brush picks the tiles that fit together. Press + to add "
            "a set of them.");
    if (uses(state, TOOL_LAYOUT))
        return _(
            "Click the top left tile of a block in the standard layout: 4 by 4 tiles for edges "
            "or corners, 12 by 4 for a blob.");
    return _("Drag over the sides and corners where the terrain shows. Ctrl takes whole tiles, and "
             "the right button erases.");
}

static void refresh(void *data)
{
    State *state = data;
    const SpTileset *tileset = state->page->tileset;
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    g_autoptr(GPtrArray) terrains = g_ptr_array_new();

    state->refreshing = true;
    for (guint i = 0; i < tileset->terrain_set_count; i++)
        g_ptr_array_add(sets, (char *)tileset->terrain_sets[i].name);
    show_choices(&state->sets, sets, &state->set);
    for (guint i = 0; terrain_at(state, i) != NULL; i++)
        g_ptr_array_add(terrains, (char *)terrain_at(state, i)->name);
    show_choices(&state->terrains, terrains, &state->terrain);
    g_ptr_array_insert(terrains, 0, (void *)_("Nothing"));
    list_names(state->around, terrains, gtk_drop_down_get_selected(state->around));
    state->refreshing = false;

    gtk_widget_set_visible(state->with_set, sets->len > 0);
    gtk_widget_set_visible(state->around_row, uses(state, TOOL_LAYOUT));
    gtk_label_set_text(GTK_LABEL(state->note), advice(state));
    if (state->form_set != state->set || state->form_terrain != state->terrain) {
        state->form_set = state->set;
        state->form_terrain = state->terrain;
        sp_form_set_source(state->sets.form, sp_terrain_source_new(state->page, state->set, -1));
        sp_form_set_source(state->terrains.form,
                           sp_terrain_source_new(state->page, state->set, (int)state->terrain));
    }
}

static void choice_changed(State *state)
{
    if (state->refreshing || state->page->tileset == NULL || state->page->panels == NULL)
        return;
    state->set = gtk_drop_down_get_selected(state->sets.names);
    state->terrain = gtk_drop_down_get_selected(state->terrains.names);
    sp_tileset_page_refresh(state->page);
}

static SpElement *begin_step(State *state, const char *step)
{
    sp_document_finish_input(state->page->context->document);
    return sp_tileset_page_draft(state->page, step);
}

static void add_numbered_terrain(SpElement *root, const char *set, guint count)
{
    for (guint number = count + 1;; number++) {
        g_autofree char *name = g_strdup_printf("terrain %u", number);

        if (sp_terrains_add(root, set, name, colors[count % G_N_ELEMENTS(colors)]))
            return;
    }
}

static void add_set(State *state)
{
    SpElement *root = begin_step(state, _("Add terrain set"));
    g_autofree char *name = NULL;
    guint number = state->page->tileset->terrain_set_count;

    state->set = number;
    do {
        g_free(name);
        name = g_strdup_printf("set %u", ++number);
    } while (!sp_terrains_add_set(root, name, SP_TERRAIN_CORNERS));
    add_numbered_terrain(root, name, 0);
    sp_tileset_page_finish(state->page, true);
}

static void remove_set(State *state)
{
    SpElement *root = begin_step(state, _("Remove terrain set"));

    sp_terrains_remove_set(root, chosen_set(state)->name);
    sp_tileset_page_finish(state->page, true);
}

static void add_terrain(State *state)
{
    SpElement *root = begin_step(state, _("Add terrain"));

    state->terrain = chosen_set(state)->terrain_count;
    add_numbered_terrain(root, chosen_set(state)->name, state->terrain);
    sp_tileset_page_finish(state->page, true);
}

static void remove_terrain(State *state)
{
    SpElement *root = begin_step(state, _("Remove terrain"));

    sp_terrains_remove(root, chosen_set(state)->name, terrain_at(state, state->terrain)->name);
    sp_tileset_page_finish(state->page, true);
}

static GtkDropDown *add_drop_down(GtkBox *row, const char *name)
{
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);

    gtk_widget_set_hexpand(chooser, TRUE);
    gtk_widget_set_tooltip_text(chooser, name);
    sp_control_name(chooser, name);
    gtk_box_append(row, chooser);
    return GTK_DROP_DOWN(chooser);
}

/* `names` are those of the drop-down and of its two buttons. */
static Chooser add_chooser(State *state, GtkBox *box, const char *const names[3], GCallback add,
                           GCallback remove)
{
    GtkBox *row = sp_panel_add_row(box);
    Chooser chooser = { add_drop_down(row, names[0]), .form = sp_form_new(SP_FORM_NARROW) };

    sp_panel_add_button(row, "sp-plus-symbolic", names[1], add, state);
    chooser.remove = sp_panel_add_button(row, "sp-minus-symbolic", names[2], remove, state);
    g_signal_connect_swapped(chooser.names, "notify::selected", G_CALLBACK(choice_changed), state);
    gtk_box_append(box, GTK_WIDGET(chooser.form));
    return chooser;
}

static void add_tools(State *state, GtkBox *box)
{
    const char *const names[TOOL_COUNT] = { _("Paint"), _("Erase"), _("Layout") };
    GtkBox *row = sp_panel_add_row(box);

    for (guint i = 0; i < TOOL_COUNT; i++) {
        state->tools[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", names[i], "group",
                                       state->tools[0], "active", i == 0, "hexpand", TRUE, NULL);
        gtk_box_append(row, GTK_WIDGET(state->tools[i]));
    }
    g_signal_connect_swapped(state->tools[TOOL_LAYOUT], "toggled", G_CALLBACK(choice_changed),
                             state);
    row = sp_panel_add_row(box);
    gtk_box_append(row, gtk_label_new(_("Surrounded by")));
    state->around = add_drop_down(row, _("Surrounding terrain"));
    state->around_row = GTK_WIDGET(row);
}

static void build(SpTilesetPage *page, void *data, GtkBox *panel)
{
    const char *const sets[] = { _("Terrain set"), _("Add terrain set"), _("Remove terrain set") };
    const char *const terrains[] = { _("Chosen terrain"), _("Add terrain"), _("Remove terrain") };
    State *state = data;

    state->page = page;
    state->form_set = G_MAXUINT;
    state->sets = add_chooser(state, panel, sets, G_CALLBACK(add_set), G_CALLBACK(remove_set));
    state->with_set = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(panel, state->with_set);
    state->terrains = add_chooser(state, GTK_BOX(state->with_set), terrains,
                                  G_CALLBACK(add_terrain), G_CALLBACK(remove_terrain));
    add_tools(state, GTK_BOX(state->with_set));
    state->note = sp_panel_add_note(panel, "");
}

/* The block that a layout would cover from the tile at the pointer; false if that leaves the sheet.
 */
static bool layout_block(const State *state, guint first, SpRectangle *block)
{
    SpRectangle extent = sp_sheet_view_extent(state->page->sheet);

    *block = (SpRectangle){ (int)(first % SP_TILES_PER_ROW), (int)(first / SP_TILES_PER_ROW) };
    sp_terrain_layout_size(chosen_set(state)->kind, &block->width, &block->height);
    return block->x + block->width <= extent.width && block->y + block->height <= extent.height;
}

static void lay_out(State *state, const SpTerrain *terrain, guint first)
{
    const SpTerrain *around = terrain_at(state, gtk_drop_down_get_selected(state->around) - 1);
    SpRectangle block;

    if (layout_block(state, first, &block))
        sp_terrains_lay_out(sp_tileset_page_draft(state->page, _("Lay out terrain")),
                            chosen_set(state)->name, first, terrain->name,
                            around != NULL && around != terrain ? around->name : NULL);
}

static void point(void *data, SpSheetPointer pointer, bool first)
{
    State *state = data;
    const SpTerrainSet *set = chosen_set(state);
    const SpTerrain *terrain = terrain_at(state, state->terrain);
    bool erases = pointer.secondary || uses(state, TOOL_ERASE);

    if (terrain == NULL)
        return;
    if (first)
        state->whole_tiles = pointer.control;
    if (!erases && uses(state, TOOL_LAYOUT)) {
        if (first)
            lay_out(state, terrain, pointer.number);
        return;
    }

    SpElement *root =
        sp_tileset_page_draft(state->page, erases ? _("Erase terrain marks") : _("Mark terrain"));
    SpTerrainSpot pointed = sp_sheet_spot_at(set->kind, pointer.within);
    for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++) {
        if (state->whole_tiles ? sp_terrain_kind_has(set->kind, spot) : spot == pointed)
            sp_terrains_mark(root, set->name, pointer.number, spot, erases ? NULL : terrain->name);
    }
}

static void draw_layout(const State *state, cairo_t *cairo, guint number, SpBox box, guint first)
{
    SpTerrainKind kind = chosen_set(state)->kind;
    SpRectangle block;
    bool fits = layout_block(state, first, &block);
    int column = (int)(number % SP_TILES_PER_ROW) - block.x;
    int row = (int)(number / SP_TILES_PER_ROW) - block.y;

    if (column < 0 || row < 0 || column >= block.width || row >= block.height)
        return;
    sp_pixels_draw_mark(cairo, box, fits ? (GdkRGBA){ 1, 1, 1, 0.9F } : (GdkRGBA){ 1, 0, 0, 1 },
                        0.15);
    for (SpTerrainSpot spot = 0; fits && spot < SP_SPOT_COUNT; spot++) {
        if (sp_terrain_kind_has(kind, spot) && sp_terrain_layout_covers(kind, column, row, spot))
            sp_draw_spot(cairo, kind, spot, terrain_at(state, state->terrain)->color, GHOST_OPACITY,
                         box);
    }
}

static void draw(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover)
{
    State *state = data;
    const SpTerrainSet *set = chosen_set(state);
    const SpTerrainTile *tile = set != NULL ? sp_terrain_set_tile(set, number) : NULL;

    for (SpTerrainSpot spot = 0; tile != NULL && spot < SP_SPOT_COUNT; spot++) {
        if (tile->at[spot] != NULL && sp_terrain_kind_has(set->kind, spot))
            sp_draw_spot(cairo, set->kind, spot, tile->at[spot]->color, MARK_OPACITY, box);
    }
    if (hover == NULL || set == NULL || terrain_at(state, state->terrain) == NULL)
        return;
    if (uses(state, TOOL_LAYOUT))
        draw_layout(state, cairo, number, box, hover->number);
    else if (hover->number == number)
        sp_draw_spot(cairo, set->kind, sp_sheet_spot_at(set->kind, hover->within), 0xffffffff,
                     GHOST_OPACITY, box);
}

const SpTilesetMode sp_terrain_mode = { N_("Terrain"), sizeof(State), build, refresh, point, draw };
