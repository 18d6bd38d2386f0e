#include "document/sheets/terrain_edits.h"
#include "tools/hand.h"
#include "tools/tiles/terrain_brush.h"
#include "tools/tiles/terrain_tool.h"

#define SIDE 7 /* cells of the grids that are painted at random */
#define SECOND_BLOCK 4000
#define VARIANT 9000

static const SpTerrainKind kinds[] = { SP_TERRAIN_EDGES, SP_TERRAIN_BLOB, SP_TERRAIN_CORNERS };

/* The set "land", with grass in the standard layout. */
static SpElement *new_root(SpTerrainKind kind, const char *around)
{
    SpElement *root = sp_element_new("tileset");

    sp_element_set(root, "image", "moss.png");
    g_assert_true(sp_terrains_add_set(root, "land", kind));
    g_assert_true(sp_terrains_add(root, "land", "sand", SP_WHITE));
    g_assert_true(sp_terrains_add(root, "land", "grass", SP_WHITE));
    g_assert_true(sp_terrains_add(root, "land", "water", SP_WHITE));
    g_assert_true(sp_terrains_lay_out(root, "land", 0, "grass", around));
    return root;
}

static void add_full_tile(SpElement *root, guint number, const char *probability)
{
    SpElement *tile = sp_element_add(root, "tile");

    sp_element_set(tile, "number", sp_test_keep(g_strdup_printf("%u", number)));
    sp_element_set(tile, "probability", probability);
    for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++)
        g_assert_true(sp_terrains_mark(root, "land", number, spot, "grass"));
}

static Hand open_with(SpElement *root)
{
    Hand hand = hand_open(NULL);
    SpFile *file = sp_project_find_path(hand.bench.project, "tilesets/moss.xml");

    sp_document_do(hand.bench.document, "Add terrains", sp_edit_replace_root(file, root));
    sp_terrain_tool_arm(hand.toolbox, "moss", "land", "grass");
    return hand;
}

static const SpGrid *ground(const Hand *hand)
{
    return sp_workbench_layer(&hand->bench, "ground")->grid;
}

/* The numbers of a row of cells, with - for an empty one. */
static const char *row_of(const Hand *hand, int x, int y, int length)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < length; i++) {
        SpCell cell = sp_grid_get(ground(hand), x + i, y);

        g_string_append_printf(text, cell != 0 ? "%u " : "- ", sp_cell_number(cell));
    }
    return sp_test_keep(g_strchomp(g_string_free(text, FALSE)));
}

static SpPoint middle(int x, int y)
{
    return (SpPoint){ x * 16 + 8, y * 16 + 8 };
}

static void click_cell(const Hand *hand, int x, int y)
{
    click(hand, middle(x, y).x, middle(x, y).y);
}

typedef struct {
    SpCellPoint place;
    const SpTerrain *terrain;
} Dab;

static GArray *random_dabs(GRand *random, const SpTerrainSet *set)
{
    GArray *dabs = g_array_new(FALSE, FALSE, sizeof(Dab));
    int first = set->kind == SP_TERRAIN_CORNERS ? 1 : 0;

    for (int y = first; y < SIDE; y++) {
        for (int x = first; x < SIDE; x++) {
            guint choice = (guint)g_rand_int_range(random, 0, 6);
            Dab dab = { { x, y }, choice < 4 ? &set->terrains[(choice + 1) % 3] : NULL };

            if (choice < 5)
                g_array_append_val(dabs, dab);
        }
    }
    return dabs;
}

static SpGrid *paint_shuffled(GRand *random, const SpTerrainBrush *brush, const SpGrid *start,
                              GArray *dabs)
{
    SpGrid *grid = sp_grid_copy(start);
    Dab *list = (Dab *)(void *)dabs->data;

    for (int left = (int)dabs->len; left > 0; left--) {
        int index = g_rand_int_range(random, 0, left);
        Dab dab = list[index];

        list[index] = list[left - 1];
        list[left - 1] = dab;
        sp_terrain_brush_paint(brush, grid, dab.place, dab.terrain);
    }
    return grid;
}

/* Tiles of the set in no order, some flipped, among empty cells and another sheet's. */
static SpGrid *new_jumble(GRand *random, const SpTerrainSet *set)
{
    SpGrid *grid = sp_grid_new(SIDE, SIDE);

    for (int i = 0; i < SIDE * SIDE; i++) {
        const SpTerrainTile *tile = &set->tiles[g_rand_int_range(random, 0, (int)set->tile_count)];
        guint sheet = (guint)g_rand_int_range(random, 0, 5);

        if (sheet > 0)
            sp_grid_set(grid, i % SIDE, i / SIDE,
                        sp_cell_make(sheet == 2 ? 2 : 1, (guint)tile->number,
                                     g_rand_int(random) & SP_CELL_FLIPS));
    }
    return grid;
}

static void check_orders(SpTerrainKind kind, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const char *around = seed % 2 == 0 ? "sand" : NULL;
    g_autoptr(SpElement) root = new_root(kind, around);

    g_assert_true(sp_terrains_lay_out(root, "land", SECOND_BLOCK, "water", around));
    add_full_tile(root, VARIANT, "2");
    add_full_tile(root, VARIANT + 1, "0");
    SpElement *marks = sp_element_find(root, "terrain-set", NULL, NULL);
    for (guint i = marks->children->len; seed % 3 != 0 && i-- > 3;) {
        if (g_rand_boolean(random))
            sp_element_remove(marks, marks->children->pdata[i]);
    }

    SpTileset *tileset = sp_tileset_new("moss", "moss.xml", root, NULL);
    const SpTerrainSet *set = tileset->terrain_sets;
    g_autoptr(SpGrid) mask = seed % 7 == 0 ? new_jumble(random, set) : NULL;
    SpTerrainBrush brush = sp_terrain_brush(tileset, set, 1, mask);
    g_autoptr(SpGrid) start = seed % 5 < 2 ? sp_grid_new(SIDE, SIDE) : new_jumble(random, set);
    g_autoptr(GArray) dabs = random_dabs(random, set);
    g_autoptr(SpGrid) expected = paint_shuffled(random, &brush, start, dabs);

    g_assert_cmpuint(sp_grid_count(expected), >, 0);
    for (int round = 0; round < 4; round++) {
        g_autoptr(SpGrid) grid = paint_shuffled(random, &brush, start, dabs);

        for (int i = 0; i < SIDE * SIDE; i++) {
            if (sp_grid_get(grid, i % SIDE, i / SIDE) != sp_grid_get(expected, i % SIDE, i / SIDE))
                g_test_fail_printf("%s, seed %u: cell %d differs", sp_terrain_kind_name(kind), seed,
                                   i);
        }
    }
    sp_tileset_free(tileset);
}

TEST(terrain_never_depends_on_the_order_of_painting)
{
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        for (guint32 seed = 1; seed <= 60; seed++)
            check_orders(kinds[i], seed);
    }
}

/* Whatever lies along a cell's right and bottom sides goes on in the cell beyond. */
static void assert_joined(const SpTerrainSet *set, const SpGrid *grid, int x, int y)
{
    SpCell cell = sp_grid_get(grid, x, y);
    SpCell right = sp_grid_get(grid, x + 1, y);
    SpCell below = sp_grid_get(grid, x, y + 1);

    for (int along = -1; cell != 0 && along <= 1; along++) {
        g_assert_true(
            sp_terrain_shown(set, cell, sp_terrain_spot_toward(1, along)) ==
            (right != 0 ? sp_terrain_shown(set, right, sp_terrain_spot_toward(-1, along)) : NULL));
        g_assert_true(
            sp_terrain_shown(set, cell, sp_terrain_spot_toward(along, 1)) ==
            (below != 0 ? sp_terrain_shown(set, below, sp_terrain_spot_toward(along, -1)) : NULL));
    }
}

TEST(standard_terrain_layouts_are_complete_and_leave_no_seams)
{
    static const guint tile_counts[] = { 16, 47, 15 };
    const int side = 64;

    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        g_autoptr(SpElement) root = new_root(kinds[i], NULL);
        SpTileset *tileset = sp_tileset_new("moss", "moss.xml", root, NULL);
        const SpTerrainSet *set = tileset->terrain_sets;
        SpTerrainBrush brush = sp_terrain_brush(tileset, set, 1, NULL);
        g_autoptr(SpGrid) grid = sp_grid_new(side, side);
        g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);

        for (int cell = 0; cell < side * side; cell++) {
            if (g_rand_double(random) < 0.65)
                sp_terrain_brush_paint(&brush, grid, (SpCellPoint){ cell % side, cell / side },
                                       sp_terrain_set_find(set, "grass"));
        }
        for (int y = 0; y < side - 1; y++) {
            for (int x = 0; x < side - 1; x++) {
                assert_joined(set, grid, x, y);
                g_hash_table_add(used, GUINT_TO_POINTER(sp_grid_get(grid, x, y)));
            }
        }
        g_hash_table_remove(used, NULL);
        g_assert_cmpuint(g_hash_table_size(used), ==, tile_counts[i]);
        sp_tileset_free(tileset);
    }
}

TEST(terrain_stroke_is_one_step_and_erasing_mends_it)
{
    g_auto(Hand) hand = open_with(new_root(SP_TERRAIN_EDGES, NULL));
    const char *before = level_text(&hand);

    drag(&hand, middle(2, 2), middle(6, 2));
    g_assert_cmpstr(row_of(&hand, 1, 2, 7), ==, "- 3001 3002 3002 3002 3003 -");
    hand.modifiers = SP_MODIFIER_CONTROL;
    click_cell(&hand, 3, 2);
    g_assert_cmpstr(row_of(&hand, 1, 2, 7), ==, "- 3000 - 3001 3002 3003 -");
    hand.modifiers = 0;
    sp_terrain_tool_arm(hand.toolbox, "moss", "land", NULL);
    click_cell(&hand, 6, 2);
    g_assert_cmpstr(row_of(&hand, 1, 2, 7), ==, "- 3000 - 3001 3003 - -");
    for (int step = 0; step < 3; step++)
        sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(terrain_with_shift_follows_a_straight_line)
{
    g_auto(Hand) hand = open_with(new_root(SP_TERRAIN_EDGES, NULL));

    hand.modifiers = SP_MODIFIER_SHIFT;
    press(&hand, middle(2, 2).x, middle(2, 2).y);
    move_to(&hand, middle(9, 9).x, middle(9, 9).y);
    release(&hand, middle(4, 2).x, middle(4, 2).y);
    g_assert_cmpuint(sp_grid_count(ground(&hand)), ==, 3);
    click_cell(&hand, 4, 5);
    g_assert_cmpuint(sp_grid_count(ground(&hand)), ==, 6);
}

TEST(terrain_runs_on_past_the_edge_of_the_level)
{
    g_auto(Hand) hand = open_with(new_root(SP_TERRAIN_EDGES, NULL));

    drag(&hand, middle(-3, 39), middle(1, 39));
    g_assert_cmpstr(row_of(&hand, 0, 39, 3), ==, "2 3 -");
}

TEST(terrain_changes_only_selected_cells)
{
    g_auto(Hand) hand = open_with(new_root(SP_TERRAIN_EDGES, NULL));
    SpGrid *mask = sp_grid_new(80, 40);

    click_cell(&hand, 2, 2);
    sp_grid_set_run(mask, 3, 2, 2, 1);
    sp_level_view_select_cells(hand.bench.view, mask);
    drag(&hand, middle(1, 2), middle(7, 2));
    g_assert_cmpstr(row_of(&hand, 1, 2, 5), ==, "- 3000 3002 3003 -");
}

TEST(corner_terrain_is_painted_between_cells_and_previewed)
{
    g_auto(Hand) hand = open_with(new_root(SP_TERRAIN_CORNERS, NULL));

    move_to(&hand, 46, 50);
    g_assert_cmpuint(overlay_of(&hand)->ghosts->len, ==, 1);
    g_assert_cmpstr(marks_of(&hand, SP_MARK_CELLS), ==, "40 40 16 16");
    click(&hand, 46, 50);
    g_assert_cmpstr(row_of(&hand, 1, 2, 4), ==, "- 3001 0 -");
    g_assert_cmpstr(row_of(&hand, 1, 3, 4), ==, "- 2000 3003 -");
}

TEST(terrain_variants_follow_their_probabilities)
{
    SpElement *root = new_root(SP_TERRAIN_EDGES, NULL);
    add_full_tile(root, VARIANT, "3");
    add_full_tile(root, VARIANT + 1, "0");
    g_auto(Hand) hand = open_with(root);
    int counts[2] = { 0 };

    for (int y = 0; y <= 10; y++)
        drag(&hand, middle(0, y), middle(79, y));
    for (int i = 0; i < 800; i++) {
        guint number = sp_cell_number(sp_grid_get(ground(&hand), i % 80, i / 80));

        g_assert_true(number == VARIANT || number == 1002);
        counts[number == VARIANT]++;
    }
    g_assert_cmpint(ABS(counts[true] - 600), <, 40);
}

TEST(right_click_picks_a_terrain_and_a_lost_one_is_explained)
{
    g_auto(Hand) hand = open_with(new_root(SP_TERRAIN_BLOB, NULL));

    click_cell(&hand, 2, 2);
    sp_terrain_tool_arm(hand.toolbox, "moss", "land", "water");
    click_cell(&hand, 4, 4);
    sp_assert_contains(hand.messages->str, "No tile is marked with “water”");
    sp_terrain_tool_arm(hand.toolbox, "moss", "land", "lava");
    click_cell(&hand, 2, 2);
    sp_assert_contains(hand.messages->str, "Choose a terrain");
    g_assert_cmpuint(sp_grid_count(ground(&hand)), ==, 1);
    hand.button = SP_BUTTON_SECONDARY;
    click_cell(&hand, 2, 2);
    g_assert_cmpstr(sp_toolbox_options(hand.toolbox).terrain, ==, "grass");
}

TEST(terrain_tile_without_a_center_belongs_to_the_upper_terrain)
{
    g_autoptr(SpElement) root = new_root(SP_TERRAIN_BLOB, "water");
    SpElement *marks = sp_element_find(root, "terrain-set", NULL, NULL);
    g_autoptr(GPtrArray) problems = sp_problems_new();

    SP_FOR_CHILDREN (tile, marks, "tile")
        sp_element_set((SpElement *)tile, "center", NULL);
    sp_element_set(sp_element_find(marks, "tile", "number", "0"), "center", "lava");

    SpTileset *tileset = sp_tileset_new("moss", "moss.xml", root, problems);
    const SpTerrainSet *set = tileset->terrain_sets;
    for (guint i = 0; i < set->tile_count; i++) {
        bool shows_grass = set->tiles[i].number != 3000 && set->tiles[i].number != 1010;

        g_assert_cmpstr(set->tiles[i].at[SP_SPOT_CENTER]->name, ==,
                        shows_grass ? "grass" : "water");
    }
    g_assert_cmpuint(problems->len, ==, 1);
    sp_tileset_free(tileset);
}

TEST(renaming_and_removing_a_terrain_reach_its_tiles)
{
    g_autoptr(SpElement) root = new_root(SP_TERRAIN_EDGES, NULL);
    const SpElement *set = sp_element_find(root, "terrain-set", NULL, NULL);

    g_assert_false(sp_terrains_rename(root, "land", "grass", "sand"));
    g_assert_true(sp_terrains_rename(root, "land", "grass", "long grass"));
    g_assert_cmpstr(sp_element_get(sp_element_find(set, "tile", "number", "0"), "bottom"), ==,
                    "long grass");
    g_assert_true(sp_terrains_remove(root, "land", "long grass"));
    g_assert_cmpuint(set->children->len, ==, 2);
}
