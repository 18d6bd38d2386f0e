/* The overlay of tile collision. */
#include "document/sheets/tile_edits.h"
#include "support/workbench.h"
#include "tools/toolbox.h"

static bool is_marked(SpToolbox *toolbox, SpMarkKind kind, double x, double y)
{
    const GArray *marks = sp_toolbox_overlay(toolbox, (SpBox){ 0, 0, 320, 200 })->marks;

    for (guint i = 0; i < marks->len; i++) {
        const SpMark *mark = &g_array_index(marks, SpMark, i);

        if (mark->kind == kind && sp_box_contains(mark->box, (SpPoint){ x, y }))
            return true;
    }
    return false;
}

TEST(tile_collision_shows_each_shape_as_it_is_flipped)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_autoptr(SpToolbox) toolbox = sp_toolbox_new();
    SpFile *moss = sp_project_find_path(bench.project, "tilesets/moss.xml");
    SpElement *root = sp_element_copy(moss->root);
    SpGrid *grid = sp_workbench_layer(&bench, "ground")->grid;
    guint sheet = sp_sheet_names_add(&bench.level->sheets, "moss");

    sp_tiles_set_collision(root, 0, SP_TILE_SOLID, NULL);
    sp_tiles_set_collision(root, 1, SP_TILE_PLATFORM, NULL);
    sp_tiles_set_collision(root, 2, SP_TILE_SLOPE, "0 16");
    sp_document_do(bench.document, "Shapes", sp_edit_replace_root(moss, root));
    for (int x = 0; x < 3; x++)
        sp_grid_set(grid, x, 0, sp_cell_make(sheet, (guint)x, SP_CELL_FLIP_H));
    sp_toolbox_set_view(toolbox, bench.view);
    g_assert_false(is_marked(toolbox, SP_MARK_SOLID, 8, 8));

    sp_toolbox_set_options(toolbox, (SpToolOptions){ .show_collision = true });
    g_assert_true(is_marked(toolbox, SP_MARK_SOLID, 8, 8));
    g_assert_false(is_marked(toolbox, SP_MARK_SOLID, 17, 8));
    g_assert_true(is_marked(toolbox, SP_MARK_ONE_WAY, 24, 1));
    g_assert_true(is_marked(toolbox, SP_MARK_SLOPE, 33, 8));
    g_assert_false(is_marked(toolbox, SP_MARK_SLOPE, 46, 8));
}
