#include "tools/objects/clashes.h"

#include "base/words.h"
#include "tools/target.h"
#include "tools/tiles/pieces.h"
#include "tools/tool.h"

/* The same for all in a cell; 0 for what is no piece, or is off the board. */
static guint cell_key(const SpPlacement *placement, SpSurroundings around)
{
    const SpLevelSettings *level = &around.level->settings;
    SpCellPoint cell = sp_piece_cell(placement);

    if (cell.x < 0 || cell.y < 0 || cell.x >= level->width || cell.y >= level->height ||
        !sp_placement_is_piece(placement, around))
        return 0;
    return (guint)(cell.y * level->width + cell.x + 1);
}

static SpProperties properties_of(const SpPlacement *placement, SpSurroundings around)
{
    return sp_placement_properties(placement,
                                   sp_catalog_find_type(around.catalog, placement->type));
}

/* From a cell's key to a list of the selected pieces in it. */
static GHashTable *map_selection(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    GHashTable *cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < selection->len; i++) {
        void *key =
            GUINT_TO_POINTER(cell_key(selection->pdata[i], sp_level_view_surroundings(view)));
        if (key == NULL)
            continue;
        if (!g_hash_table_contains(cells, key))
            g_hash_table_insert(cells, key, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(cells, key), selection->pdata[i]);
    }
    return cells;
}

static bool clashes_with_any(const SpPlacement *piece, const GPtrArray *others,
                             SpSurroundings around)
{
    SpProperties own = properties_of(piece, around);

    for (guint i = 0; i < others->len; i++) {
        SpProperties theirs = properties_of(others->pdata[i], around);
        if (others->pdata[i] != piece && sp_pieces_clash(&own, &theirs))
            return true;
    }
    return false;
}

/* The pieces that clash with a selected one. They may be selected themselves. */
static GPtrArray *list_clashing(const SpLevelView *view)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    GPtrArray *found = g_ptr_array_new();
    if (!sp_level_is_board(around.level))
        return found;

    g_autoptr(GHashTable) cells = map_selection(view);
    g_autoptr(GPtrArray) all = sp_level_list_placements(around.level);
    for (guint i = 0; i < all->len; i++) {
        const GPtrArray *selected =
            g_hash_table_lookup(cells, GUINT_TO_POINTER(cell_key(all->pdata[i], around)));
        if (selected != NULL && clashes_with_any(all->pdata[i], selected, around))
            g_ptr_array_add(found, all->pdata[i]);
    }
    return found;
}

void sp_clashes_mention(SpToolbox *toolbox)
{
    g_autoptr(GPtrArray) clashing = list_clashing(sp_toolbox_view(toolbox));
    if (clashing->len == 0)
        return;

    const SpPlacement *first = clashing->pdata[0];
    sp_toolbox_say(toolbox, "The “%s” at %d,%d now shares its cell and a collision layer",
                   first->type, sp_piece_cell(first).x, sp_piece_cell(first).y);
}

void sp_clashes_settle(SpToolbox *toolbox)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    g_autoptr(GPtrArray) clashing = list_clashing(view);
    g_autoptr(GPtrArray) displaced = g_ptr_array_new();

    for (guint i = 0; i < clashing->len; i++) {
        SpPlacement *piece = clashing->pdata[i];
        if (!sp_level_view_is_selected(view, piece) && !sp_target_is_refused(piece->layer))
            g_ptr_array_add(displaced, piece);
    }
    if (displaced->len > 0) {
        sp_toolbox_say(toolbox,
                       P_("Replaced %u piece of the same collision layer",
                          "Replaced %u pieces of the same collision layer", displaced->len),
                       displaced->len);
        sp_document_apply(sp_level_view_document(view),
                          sp_edit_remove_placements(sp_toolbox_file(toolbox), displaced));
    }
    if (clashing->len > displaced->len)
        sp_clashes_mention(toolbox);
}
