#include "tools/tiles/cell_moves.h"

#include "base/words.h"
#include "document/edits/edit_cell_selection.h"
#include "tools/target.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

#include <string.h>

#define LONG_NUDGE 10 /* cells */

/* Tiles taken up from a layer. */
struct SpLift {
    SpGrid *under;         /* the layer without them */
    SpGrid *tiles, *shape; /* of the size of the selection's bounds */
    SpCellPoint place;     /* of those two in the level */

    /* As they were when the tiles were put down. Holding their chunks means that any change to
     * either shows as another chunk. */
    const SpLayer *layer;
    SpGrid *result, *selection;
};

void sp_lift_free(SpLift *lift)
{
    if (lift == NULL)
        return;
    sp_grid_free(lift->under);
    sp_grid_free(lift->tiles);
    sp_grid_free(lift->shape);
    sp_grid_free(lift->result);
    sp_grid_free(lift->selection);
    g_free(lift);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpLift, sp_lift_free)

static bool share_all_chunks(const SpGrid *a, const SpGrid *b)
{
    size_t count = (size_t)a->chunk_columns * (size_t)a->chunk_rows;
    return a->width == b->width && a->height == b->height &&
           memcmp(a->chunks, b->chunks, count * sizeof(SpChunk *)) == 0;
}

static SpLift *lift_new(const SpLayer *layer, const SpGrid *selection)
{
    g_autoptr(GArray) runs = sp_runs_occupied(selection);
    SpRectangle bounds = sp_runs_bounds(runs);
    SpLift *lift = g_new0(SpLift, 1);
    *lift = (SpLift){
        .under = sp_grid_copy(layer->grid),
        .tiles = sp_grid_new(bounds.width, bounds.height),
        .shape = sp_grid_resized(selection, bounds.width, bounds.height, -bounds.x, -bounds.y),
        .place = { bounds.x, bounds.y },
        .layer = layer,
        .result = sp_grid_copy(layer->grid),
        .selection = sp_grid_copy(selection),
    };
    sp_runs_set(runs, lift->under, 0);
    for (guint i = 0; i < runs->len; i++) {
        SpRun run = g_array_index(runs, SpRun, i);
        for (int x = run.x; x < run.x + run.length; x++)
            sp_grid_set(lift->tiles, x - bounds.x, run.y - bounds.y,
                        sp_grid_get(layer->grid, x, run.y));
    }
    return lift;
}

/* The tiles that are still afloat, or else the selected ones. Borrowed from the tools' memory. */
static SpLift *find_lift(SpToolbox *toolbox, const SpLayer *layer)
{
    const SpGrid *selection = sp_level_view_cells(sp_toolbox_view(toolbox));
    SpLift **lift = &sp_toolbox_tile_memory(toolbox)->lift;
    if (*lift == NULL || (*lift)->layer != layer ||
        !share_all_chunks((*lift)->result, layer->grid) ||
        !share_all_chunks((*lift)->selection, selection)) {
        sp_lift_free(*lift);
        *lift = lift_new(layer, selection);
    }
    return *lift;
}

/* Out of the memory, where a preview drawn in the middle of an edit could replace it. */
static SpLift *take_lift(SpToolbox *toolbox, const SpLayer *layer)
{
    find_lift(toolbox, layer);
    return g_steal_pointer(&sp_toolbox_tile_memory(toolbox)->lift);
}

/* The shape as a selection; NULL if it is all outside the level. */
static SpGrid *select_shape(const SpLift *lift, SpCellPoint place)
{
    g_autoptr(SpGrid) selection =
        sp_grid_resized(lift->shape, lift->under->width, lift->under->height, place.x, place.y);
    return sp_grid_count(selection) > 0 ? g_steal_pointer(&selection) : NULL;
}

/* Adds to the open step, and takes `lift` and `selection`. */
static void put_down(SpToolbox *toolbox, SpLayer *layer, SpLift *lift, SpGrid *selection)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    SpDocument *document = sp_level_view_document(view);
    SpGrid *grid = sp_grid_copy(lift->under);
    for (int y = 0; y < lift->tiles->height; y++) {
        for (int x = 0; x < lift->tiles->width; x++) {
            SpCell cell = sp_grid_get(lift->tiles, x, y);
            if (cell != 0)
                sp_grid_set(grid, lift->place.x + x, lift->place.y + y, cell);
        }
    }

    /* A selection that moves alone is no change to the level. */
    SpEdit *edit = sp_edit_set_cells(sp_toolbox_file(toolbox), layer, grid);
    if (edit != NULL) {
        sp_document_apply(document, edit);
        sp_document_apply(document, sp_edit_carry_cell_selection(view, layer, selection));
    } else {
        sp_level_view_select_cells(view, sp_grid_copy(selection));
    }

    sp_grid_free(lift->result);
    sp_grid_free(lift->selection);
    lift->result = sp_grid_copy(layer->grid);
    lift->selection = selection;
    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);
    sp_lift_free(memory->lift);
    memory->lift = lift;
}

void sp_cell_selection_move(SpToolbox *toolbox, SpLayer *layer, SpCellPoint distance, bool copy)
{
    const SpLift *found = find_lift(toolbox, layer);
    SpCellPoint place = { found->place.x + distance.x, found->place.y + distance.y };
    SpGrid *selection = select_shape(found, place);
    if (selection == NULL) {
        sp_toolbox_say(toolbox, "The selected tiles cannot leave the level altogether");
        return;
    }
    SpLift *lift = take_lift(toolbox, layer);
    if (copy) {
        sp_grid_free(lift->under);
        lift->under = sp_grid_copy(layer->grid);
    }
    lift->place = place;
    put_down(toolbox, layer, lift, selection);
}

void sp_cell_selection_preview_move(SpToolbox *toolbox, const SpLayer *layer, SpCellPoint distance,
                                    SpOverlay *overlay)
{
    const SpLift *lift = find_lift(toolbox, layer);
    SpCellPoint place = { lift->place.x + distance.x, lift->place.y + distance.y };
    sp_overlay_add_tiles(toolbox, layer, sp_grid_copy(lift->tiles),
                         &sp_toolbox_file(toolbox)->level->sheets, place, overlay);
    sp_overlay_outline_cells(toolbox, layer, lift->shape, place, overlay);
}

/* Opens a step and returns the layer to change in it; or NULL, and opens none. */
static SpLayer *begin_step(SpToolbox *toolbox, const char *name)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    if (sp_target_find(view, SP_LAYER_TILES) == NULL)
        return NULL;
    SpLayer *layer = sp_target_claim(toolbox, SP_LAYER_TILES);
    if (layer != NULL)
        sp_document_begin(sp_level_view_document(view), name);
    return layer;
}

static void commit_step(const SpToolbox *toolbox)
{
    sp_document_commit(sp_level_view_document(sp_toolbox_view(toolbox)));
}

static void turn_selection(SpToolbox *toolbox, SpTurn turn)
{
    bool flips = turn == SP_TURN_FLIP_X || turn == SP_TURN_FLIP_Y;
    SpLayer *layer = begin_step(toolbox, flips ? _("Flip tiles") : _("Rotate tiles"));
    if (layer == NULL)
        return;

    g_autoptr(SpLift) lift = take_lift(toolbox, layer);
    g_autoptr(SpGrid) tiles = lift->tiles;
    g_autoptr(SpGrid) shape = lift->shape;
    lift->tiles = sp_tiles_turned(tiles, turn);
    lift->shape = sp_tiles_turned(shape, turn);

    /* Rounding towards zero brings it back to its place after two quarter turns. */
    lift->place.x += (shape->width - lift->shape->width) / 2;
    lift->place.y += (shape->height - lift->shape->height) / 2;
    SpGrid *selection = select_shape(lift, lift->place);
    if (selection != NULL)
        put_down(toolbox, layer, g_steal_pointer(&lift), selection);
    commit_step(toolbox);
}

void sp_tiles_turn(SpToolbox *toolbox, SpTurn turn)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const SpStamp *stamp = sp_toolbox_stamp(toolbox);
    bool paints = stamp != NULL && sp_toolbox_tool(toolbox)->subject == SP_TOOL_FOR_STAMP;
    if (view == NULL)
        return;
    sp_toolbox_cancel(toolbox);
    sp_document_finish_input(sp_level_view_document(view));

    if (!paints && sp_level_view_cells(view) != NULL) {
        turn_selection(toolbox, turn);
    } else if (stamp != NULL) {
        SpStamp turned = { sp_tiles_turned(stamp->grid, turn), stamp->sheets };
        sp_toolbox_keep_stamp(toolbox, g_memdup2(&turned, sizeof turned));
    }
}

static void delete_selection(SpToolbox *toolbox)
{
    SpLayer *layer = begin_step(toolbox, _("Delete tiles"));
    if (layer == NULL)
        return;
    SpGrid *grid = sp_grid_copy(find_lift(toolbox, layer)->under);
    sp_document_apply(sp_level_view_document(sp_toolbox_view(toolbox)),
                      sp_edit_set_cells(sp_toolbox_file(toolbox), layer, grid));
    commit_step(toolbox);
}

static void nudge(SpToolbox *toolbox, SpToolKey key, unsigned modifiers)
{
    int cells = (modifiers & SP_MODIFIER_SHIFT) != 0 ? LONG_NUDGE : 1;
    SpCellPoint distance = { cells * ((key == SP_TOOL_KEY_RIGHT) - (key == SP_TOOL_KEY_LEFT)),
                             cells * ((key == SP_TOOL_KEY_DOWN) - (key == SP_TOOL_KEY_UP)) };
    SpLayer *layer = begin_step(toolbox, _("Move tiles"));
    if (layer == NULL)
        return;
    sp_cell_selection_move(toolbox, layer, distance, false);
    commit_step(toolbox);
}

static void select_all(SpLevelView *view)
{
    SpGrid *all = sp_cells_new_grid(sp_level_view_file(view)->level);
    for (int y = 0; y < all->height; y++)
        sp_grid_set_run(all, 0, y, all->width, 1);
    sp_level_view_select_cells(view, all);
}

bool sp_cell_selection_handle_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    bool for_tiles = sp_toolbox_tool(toolbox)->subject != SP_TOOL_FOR_OBJECTS;
    if (for_tiles && key == SP_TOOL_KEY_SELECT_ALL) {
        select_all(view);
        return true;
    }
    bool last_to_clear = key == SP_TOOL_KEY_ESCAPE && sp_level_view_selection(view)->len == 0;
    if (sp_level_view_cells(view) == NULL || !(for_tiles || last_to_clear))
        return false;

    if (key == SP_TOOL_KEY_ESCAPE)
        sp_level_view_select_cells(view, NULL);
    else if (key == SP_TOOL_KEY_DELETE)
        delete_selection(toolbox);
    else
        nudge(toolbox, key, modifiers);
    return true;
}
