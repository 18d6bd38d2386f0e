#include "tools/tiles/pieces.h"

#include "base/random.h"
#include "base/words.h"
#include "model/levels/walls.h"
#include "tools/objects/picking.h"
#include "tools/objects/placed.h"
#include "tools/objects/placing.h"
#include "tools/target.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tool.h"

#include <math.h>

#define LIKENESS_KEY "piece-likeness"
#define MOST_PAINTED 65536
#define MOST_PAINTED_BY_SCRIPT 256 /* each starts Lua afresh */
#define MOST_GHOSTS 4096

bool sp_pieces_are_in_hand(const SpToolbox *toolbox)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    if (view == NULL || !sp_level_is_board(sp_toolbox_file(toolbox)->level))
        return false;

    const SpLayer *layer = sp_level_view_layer(view);
    return sp_toolbox_holds_type(toolbox) ||
           (sp_toolbox_stamp(toolbox) == NULL && layer != NULL && layer->kind == SP_LAYER_OBJECTS &&
            sp_toolbox_tool(toolbox) == &sp_eraser_tool.info);
}

const SpType *sp_pieces_brush(const SpToolbox *toolbox)
{
    const SpType *type = sp_pieces_are_in_hand(toolbox) ? sp_placing_type(toolbox) : NULL;

    return type != NULL && sp_properties_is_piece(&type->defaults, sp_toolbox_file(toolbox)->level)
               ? type
               : NULL;
}

SpLayerKind sp_pieces_or_tiles(const SpToolbox *toolbox)
{
    return sp_pieces_are_in_hand(toolbox) ? SP_LAYER_OBJECTS : SP_LAYER_TILES;
}

SpCellPoint sp_piece_cell(const SpPlacement *placement)
{
    return (SpCellPoint){ (int)floor(placement->position.x), (int)floor(placement->position.y) };
}

static SpCell cell_under(const SpGrid *grid, const SpPlacement *placement)
{
    return sp_grid_get(grid, sp_piece_cell(placement).x, sp_piece_cell(placement).y);
}

static void set_cell_under(SpGrid *grid, const SpPlacement *placement, SpCell cell)
{
    sp_grid_set(grid, sp_piece_cell(placement).x, sp_piece_cell(placement).y, cell);
}

static SpProperties properties_of(const SpPlacement *placement, const SpCatalog *catalog)
{
    return sp_placement_properties(placement, sp_catalog_find_type(catalog, placement->type));
}

static int compare_top_first(const void *first, const void *second, void *catalog)
{
    const SpPlacement *a = *(SpPlacement *const *)first;
    const SpPlacement *b = *(SpPlacement *const *)second;
    int64_t heavier = properties_of(a, catalog).density - properties_of(b, catalog).density;

    if (heavier != 0)
        return heavier > 0 ? 1 : -1;
    return (a->order < b->order) - (a->order > b->order);
}

/* Those of `candidates` that are pieces in the cells of `cells` that are not empty, top first. */
static GPtrArray *list_in(const GPtrArray *candidates, const SpGrid *cells, SpSurroundings around)
{
    GPtrArray *found = g_ptr_array_new();

    /* Backwards, since of two with the same `order` the later in the file is on top. */
    for (guint i = candidates->len; i-- > 0;) {
        SpPlacement *placement = candidates->pdata[i];
        if (cell_under(cells, placement) != 0 && sp_placement_is_piece(placement, around))
            g_ptr_array_add(found, placement);
    }
    g_ptr_array_sort_with_data(found, compare_top_first, (void *)around.catalog);
    return found;
}

GPtrArray *sp_pieces_at(const SpLevelView *view, SpCellPoint cell)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    g_autoptr(GPtrArray) candidates = sp_pick_all(view);
    g_autoptr(SpGrid) cells = sp_cells_new_grid(around.level);

    sp_grid_set(cells, cell.x, cell.y, 1);
    return list_in(candidates, cells, around);
}

/* The cells of `runs` that the selection allows and `avoided`, which may be NULL, does not have. A
 * `brush` also keeps out of walls. */
static SpGrid *allowed_cells(const SpLevelView *view, const GArray *runs, const SpGrid *avoided,
                             const SpType *brush)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    const SpGrid *selection = sp_level_view_cells(view);
    SpGrid *cells = sp_cells_new_grid(around.level);
    g_autoptr(GArray) inside =
        sp_runs_clip(runs, (SpRectangle){ 0, 0, cells->width, cells->height });
    g_autoptr(SpWalls) walls = sp_walls_new(around.level, around.catalog);

    for (guint i = 0; i < inside->len; i++) {
        SpRun run = g_array_index(inside, SpRun, i);
        for (int x = run.x; x < run.x + run.length; x++) {
            if ((selection == NULL || sp_grid_get(selection, x, run.y) != 0) &&
                (avoided == NULL || sp_grid_get(avoided, x, run.y) == 0) &&
                (brush == NULL ||
                 !sp_walls_fill_cell(walls, x, run.y, brush->defaults.solid_plane)))
                sp_grid_set(cells, x, run.y, 1);
        }
    }
    return cells;
}

/* Empties the cells where `brush` is not to go, and returns the pieces that it displaces. */
static GPtrArray *make_room(const SpLevelView *view, const SpType *brush, SpGrid *cells)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    g_autoptr(GPtrArray) all = sp_level_list_placements(around.level);
    g_autoptr(GPtrArray) present = list_in(all, cells, around);
    GPtrArray *displaced = g_ptr_array_new();

    for (guint i = 0; i < present->len; i++) {
        SpPlacement *piece = present->pdata[i];
        SpProperties properties = properties_of(piece, around.catalog);
        bool clashes = sp_pieces_clash(&properties, &brush->defaults);

        if (piece->type == brush->id || (clashes && sp_target_is_refused(piece->layer)))
            set_cell_under(cells, piece, 0);
        else if (clashes)
            g_ptr_array_add(displaced, piece);
    }
    for (guint i = displaced->len; i-- > 0;) {
        if (cell_under(cells, displaced->pdata[i]) == 0)
            g_ptr_array_remove_index_fast(displaced, i);
    }
    return displaced;
}

/* Of SpPoint. */
static GArray *list_positions(const SpGrid *cells)
{
    g_autoptr(GArray) runs = sp_runs_occupied(cells);
    GArray *positions = g_array_new(false, false, sizeof(SpPoint));

    for (guint i = 0; i < runs->len; i++) {
        SpRun run = g_array_index(runs, SpRun, i);
        for (int x = run.x; x < run.x + run.length; x++)
            g_array_append_vals(positions, &(SpPoint){ x, run.y }, 1);
    }
    return positions;
}

void sp_pieces_paint(SpToolbox *toolbox, SpLayer *layer, const GArray *runs)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const SpType *brush = sp_pieces_brush(toolbox);
    g_autoptr(SpGrid) cells = allowed_cells(view, runs, NULL, brush);
    g_autoptr(GPtrArray) displaced = make_room(view, brush, cells);
    guint most = sp_placing_is_scripted(brush) ? MOST_PAINTED_BY_SCRIPT : MOST_PAINTED;

    if (sp_grid_count(cells) > most) {
        sp_toolbox_say(toolbox, "At most %u of “%s” can be painted at once", most, brush->id);
        return;
    }
    g_autoptr(GArray) positions = list_positions(cells);
    g_autofree char *name = g_strdup_printf(_("Paint %s"), brush->id);
    sp_toolbox_name_step(toolbox, name);
    sp_toolbox_apply(toolbox, sp_edit_remove_placements(sp_toolbox_file(toolbox), displaced));

    GPtrArray *added = sp_placing_add(toolbox, layer, positions, &(SpAttributes){ 0 });
    g_clear_pointer(&added, g_ptr_array_unref);
}

void sp_pieces_preview(SpToolbox *toolbox, const SpLayer *layer, const GArray *runs,
                       SpOverlay *overlay)
{
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    const SpType *brush = sp_pieces_brush(toolbox);
    g_autoptr(GArray) shown = sp_runs_clip(runs, sp_cells_visible(level, layer, overlay));
    if (sp_runs_area(shown) > MOST_GHOSTS || sp_target_is_refused(layer))
        return;

    g_autoptr(SpGrid) cells = allowed_cells(sp_toolbox_view(toolbox), shown, NULL, brush);
    g_autoptr(GArray) positions = list_positions(cells);
    if (positions->len == 0)
        return;

    SpPoint first = g_array_index(positions, SpPoint, 0);
    SpPoint size = sp_level_cell_size(level);
    const SpPlacingPreview *drawn = sp_placing_preview(toolbox, first);
    for (guint i = 0; i < positions->len; i++) {
        SpPoint at = g_array_index(positions, SpPoint, i);
        sp_placing_add_ghost(drawn, layer,
                             (SpPoint){ (at.x - first.x) * size.x, (at.y - first.y) * size.y },
                             overlay);
    }
    sp_placing_add_error(
        drawn, sp_cells_box(level, layer, (SpRectangle){ (int)first.x, (int)first.y, 1, 1 }),
        overlay);
}

void sp_pieces_erase(SpToolbox *toolbox, const GArray *runs, bool all, SpGrid *done)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    g_autoptr(SpGrid) cells = allowed_cells(view, runs, done, NULL);
    g_autoptr(GPtrArray) candidates = sp_pick_all(view);
    g_autoptr(GPtrArray) present = list_in(candidates, cells, sp_level_view_surroundings(view));
    g_autoptr(GPtrArray) erased = g_ptr_array_new();

    for (guint i = 0; i < present->len; i++) {
        if (all || cell_under(done, present->pdata[i]) == 0)
            g_ptr_array_add(erased, present->pdata[i]);
        set_cell_under(done, present->pdata[i], 1);
    }
    sp_toolbox_name_step(toolbox, _("Erase objects"));
    sp_toolbox_apply(toolbox, sp_edit_remove_placements(sp_toolbox_file(toolbox), erased));
}

static SpGrid *new_likeness(const SpLevelView *view)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    g_autoptr(GPtrArray) shown = sp_list_shown_placements(view);
    g_autoptr(SpWalls) walls = sp_walls_new(around.level, around.catalog);
    SpGrid *grid = sp_cells_new_grid(around.level);

    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (sp_walls_fill_cell(walls, x, y, 0))
                sp_grid_set(grid, x, y, 1);
        }
    }
    /* A sum of scrambled numbers, so that the order in a stack does not matter. */
    for (guint i = 0; i < shown->len; i++) {
        const SpPlacement *placement = shown->pdata[i];
        SpCell share = (SpCell)sp_random_next(&(SpRandom){ g_str_hash(placement->type) });
        if (sp_placement_is_piece(placement, around))
            set_cell_under(grid, placement, cell_under(grid, placement) + share);
    }
    return grid;
}

const SpGrid *sp_pieces_likeness(SpToolbox *toolbox)
{
    SpGrid *grid = g_datalist_get_data(sp_toolbox_cache(toolbox), LIKENESS_KEY);

    if (grid == NULL) {
        grid = new_likeness(sp_toolbox_view(toolbox));
        g_datalist_set_data_full(sp_toolbox_cache(toolbox), LIKENESS_KEY, grid,
                                 (GDestroyNotify)sp_grid_free);
    }
    return grid;
}
