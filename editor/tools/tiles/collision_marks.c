/* Shows what the tiles of the shown layers stop, where the game has them: a layer's offset moves
 * only its picture. */
#include "base/words.h"
#include "model/tiles/tile_geometry.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tool.h"

#define MOST_CELLS (512 * 512) /* in sight; more would be specks, and slow */
#define LEDGE_SHARE 0.25       /* of a cell's height, for a one-way tile */

static void mark_slopes(SpOverlay *overlay, const SpTileset *tileset, SpCell cell, SpBox bounds)
{
    const SpTile *tile = sp_tileset_tile(tileset, sp_cell_number(cell));

    for (int column = 0; column < tileset->tile_width; column++) {
        if (tile->heights[column] > 0)
            sp_overlay_mark(overlay, SP_MARK_SLOPE,
                            sp_slope_piece(tileset, tile, cell, column, bounds));
    }
}

static SpTileCollision collision_of(const SpTileset *const *sheets, SpCell cell)
{
    const SpTileset *tileset = cell != 0 ? sheets[sp_cell_sheet(cell)] : NULL;
    const SpTile *tile = tileset != NULL ? sp_tileset_tile(tileset, sp_cell_number(cell)) : NULL;

    return tile != NULL ? tile->collision : SP_TILE_OPEN;
}

/* Like neighbours in a row share one mark. */
static void mark_layer(SpOverlay *overlay, const SpLevel *level, const SpGrid *grid,
                       const SpTileset *const *sheets, SpRectangle cells)
{
    int end = cells.x + cells.width;

    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x, length = 1; x < end; x += length, length = 1) {
            SpCell cell = sp_grid_get(grid, x, y);
            SpTileCollision collision = collision_of(sheets, cell);

            while (collision != SP_TILE_SLOPE && x + length < end &&
                   collision_of(sheets, sp_grid_get(grid, x + length, y)) == collision)
                length++;

            SpBox box = sp_cells_box(level, NULL, (SpRectangle){ x, y, length, 1 });
            if (collision == SP_TILE_SOLID)
                sp_overlay_mark(overlay, SP_MARK_SOLID, box);
            if (collision == SP_TILE_PLATFORM)
                sp_overlay_mark(overlay, SP_MARK_ONE_WAY,
                                (SpBox){ box.left, box.top, box.width, box.height * LEDGE_SHARE });
            if (collision == SP_TILE_SLOPE)
                mark_slopes(overlay, sheets[sp_cell_sheet(cell)], cell, box);
        }
    }
}

void sp_annotate_collision(SpToolbox *toolbox, SpOverlay *overlay)
{
    if (!sp_toolbox_options(toolbox).show_collision)
        return;

    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    SpBox visible = overlay->visible;
    SpRectangle cells = sp_cells_visible(level, NULL, overlay);

    if (cells.width * cells.height > MOST_CELLS) {
        SpPoint middle = { visible.left + visible.width / 2, visible.top + visible.height / 2 };

        sp_overlay_add_figure(overlay, (SpFigure){ SP_FIGURE_LABEL, 0xffffffff, middle,
                                                   .text = _("Zoom in to see tile collision") });
        return;
    }

    const SpTileset *sheets[SP_MAX_SHEETS + 1];
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    sp_catalog_resolve_sheets(sp_level_view_catalog(sp_toolbox_view(toolbox)), &level->sheets,
                              sheets);
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];

        if (layer->grid != NULL && !sp_layer_effective_settings(layer).hidden)
            mark_layer(overlay, level, layer->grid, sheets, cells);
    }
}
