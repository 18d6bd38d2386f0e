/* The clipboard, duplicates and prefabs. */
#include "document/levels/copies.h"
#include "tools/fragments/clipboard.h"
#include "tools/fragments/prefabs.h"
#include "tools/hand.h"

/* a and b refer to each other, and a also to c. */
static const char linked[] =
    "<tiles name='ground'><use tileset='moss' as='m'/><row y='2'>2*- m1 m2h m3</row></tiles>"
    "<tiles name='decor' plane='2'><use tileset='rock' as='r'/><row y='2'>3*- r7</row></tiles>"
    "<objects name='main'>"
    "  <object id='a' type='lever' x='32' y='32' order='5' parent='c' target='b' note='b'/>"
    "  <object id='b' type='lever' x='48.1' y='32' order='2' target='a'>"
    "    <reset x='64' target='a'/></object>"
    "  <object id='c' type='crate' x='320' y='32'/>"
    "</objects>";

static Hand open_level(const char *layers)
{
    sp_test_write(
        "objects/lever.xml",
        "<object-def format='1' id='lever'><defaults tile='moss 0'/>"
        "<var name='target' type='object'/><var name='note' type='string'/></object-def>");
    Hand hand = hand_open(layers);
    if (sp_workbench_layer(&hand.bench, "ground") != NULL)
        sp_level_view_set_layer(hand.bench.view, sp_workbench_layer(&hand.bench, "ground"));
    return hand;
}

static void select_objects(const Hand *hand, const char *ids)
{
    g_autoptr(GPtrArray) placements = sp_workbench_placements(&hand->bench, ids);
    sp_level_view_select(hand->bench.view, placements);
}

static void select_row(const Hand *hand, int x, int y, int length)
{
    SpGrid *cells = sp_grid_new(80, 40);
    sp_grid_set_run(cells, x, y, length, 1);
    sp_level_view_select_cells(hand->bench.view, cells);
}

static const SpPlacement *selected(const Hand *hand, guint index)
{
    const GPtrArray *selection = sp_level_view_selection(hand->bench.view);
    g_assert_cmpuint(index, <, selection->len);
    return selection->pdata[index];
}

static const char *value(const SpPlacement *placement, const char *name)
{
    return sp_attributes_get(&placement->values, name);
}

static void assert_linked_copies(const SpPlacement *a, const SpPlacement *b)
{
    g_assert_cmpstr(a->id, !=, "a");
    g_assert_cmpstr(b->id, !=, "b");
    g_assert_cmpstr(value(a, "target"), ==, b->id);
    g_assert_cmpstr(value(b, "target"), ==, a->id);
    g_assert_cmpstr(sp_element_get(b->reset, "target"), ==, a->id);
    g_assert_cmpstr(value(a, "note"), ==, "b");
    g_assert_cmpint(b->order, <, a->order);
}

/* What another level puts on the clipboard of cells 2 to 3 of row 2. */
static const char *copy_from_linked(SpReach reach)
{
    g_auto(Hand) hand = open_level(linked);
    select_row(&hand, 2, 2, 2);
    if (reach == SP_REACH_SELECTION)
        select_objects(&hand, "a b");
    return sp_test_keep(sp_clipboard_copy(hand.toolbox, reach));
}

TEST(duplicates_link_to_each_other_and_keep_other_links)
{
    g_auto(Hand) hand = open_level(linked);
    const char *before = level_text(&hand);
    select_objects(&hand, "a b");
    sp_duplicate_selection(hand.toolbox);

    assert_linked_copies(selected(&hand, 0), selected(&hand, 1));
    g_assert_cmpstr(value(selected(&hand, 0), "parent"), ==, "c");
    g_assert_cmpint(selected(&hand, 1)->order, ==, 6);
    g_assert_cmpfloat(selected(&hand, 1)->position.x, ==, 64.1);
    g_assert_cmpstr(sp_element_get(selected(&hand, 1)->reset, "x"), ==, "80");
    sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(a_copied_level_has_fresh_ids_and_its_own_links)
{
    g_auto(Hand) hand = open_level(linked);
    g_autoptr(SpLevel) copy =
        sp_copy_level(sp_level_view_catalog(hand.bench.view), hand.bench.level);
    g_autoptr(GPtrArray) spawning = sp_level_list_placements(copy);

    assert_linked_copies(spawning->pdata[2], spawning->pdata[1]);
    g_assert_null(sp_level_find(copy, "c"));
    g_assert_true(sp_level_find(copy, value(spawning->pdata[2], "parent")) == spawning->pdata[0]);
}

TEST(duplicated_tiles_go_beside_the_original)
{
    g_auto(Hand) hand = open_level(linked);
    select_row(&hand, 2, 2, 3);
    sp_duplicate_selection(hand.toolbox);
    sp_duplicate_selection(hand.toolbox);
    sp_assert_contains(level_text(&hand), "2*- m1 m2h m3 m1 m2h m3 m1 m2h m3<");
}

TEST(a_paste_is_a_ghost_until_a_click_puts_it_down_in_one_step)
{
    const char *text = copy_from_linked(SP_REACH_SELECTION);
    g_auto(Hand) hand = open_level(linked);
    const char *before = level_text(&hand);
    sp_level_view_set_layer(hand.bench.view, sp_workbench_layer(&hand.bench, "decor"));

    sp_clipboard_paste(hand.toolbox, text);
    move_to(&hand, 184, 88);
    g_assert_cmpuint(overlay_of(&hand)->ghosts->len, ==, 3);
    g_assert_cmpstr(marks_of(&hand, SP_MARK_CELLS), ==, "160 80 48 16");
    g_assert_cmpstr(level_text(&hand), ==, before);

    click(&hand, 184, 88);
    const SpGrid *decor = sp_workbench_layer(&hand.bench, "decor")->grid;
    g_assert_cmpuint(sp_grid_count(decor), ==, 3);
    g_assert_cmphex(sp_grid_get(decor, 11, 5), ==, sp_cell_make(1, 2, SP_CELL_FLIP_H));
    g_assert_cmpuint(sp_grid_count(sp_level_view_cells(hand.bench.view)), ==, 2);
    assert_linked_copies(selected(&hand, 0), selected(&hand, 1));
    g_assert_cmpfloat(selected(&hand, 0)->position.x, ==, 160);
    g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "select");
    sp_document_undo(hand.bench.document);
    g_assert_cmpstr(level_text(&hand), ==, before);
}

TEST(escape_cancels_a_paste_even_with_the_button_down)
{
    const char *text = copy_from_linked(SP_REACH_SELECTION);
    g_auto(Hand) hand = open_level(NULL);
    sp_toolbox_set_tool(hand.toolbox, "eraser");
    sp_clipboard_paste(hand.toolbox, text);
    press(&hand, 100, 100);
    g_assert_true(sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_ESCAPE, 0));
    release(&hand, 100, 100);
    g_assert_null(sp_document_undo_name(hand.bench.document));
    g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "eraser");
}

TEST(links_to_objects_that_the_level_lacks_are_dropped)
{
    const char *text = copy_from_linked(SP_REACH_SELECTION);
    g_auto(Hand) hand = open_level("");
    sp_clipboard_paste_in_place(hand.toolbox, text);

    assert_linked_copies(selected(&hand, 0), selected(&hand, 1));
    g_assert_null(value(selected(&hand, 0), "parent"));
    g_assert_cmpfloat(selected(&hand, 1)->position.x, ==, 48.1);
    sp_assert_contains(hand.messages->str, "Dropped 1 link");
}

TEST(a_copy_keeps_its_links_to_other_levels_and_to_nothing)
{
    g_auto(Hand) hand = open_level(
        "<objects><object id='a' type='lever' x='32' y='32' target='cave/2#door' parent='b'>"
        "<reset parent='none'/></object><object id='b' type='crate' x='0' y='0'/></objects>");
    select_objects(&hand, "a");
    sp_duplicate_selection(hand.toolbox);

    g_assert_cmpstr(selected(&hand, 0)->id, !=, "a");
    g_assert_cmpstr(value(selected(&hand, 0), "target"), ==, "cave/2#door");
    g_assert_cmpstr(sp_element_get(selected(&hand, 0)->reset, "parent"), ==, "none");
    g_assert_cmpstr(hand.messages->str, ==, "");
}

TEST(a_copy_of_all_layers_goes_to_layers_of_the_same_names)
{
    const char *text = copy_from_linked(SP_REACH_ALL_LAYERS);
    g_auto(Hand) hand = open_level(NULL);
    sp_clipboard_paste_in_place(hand.toolbox, text);

    const SpLayer *decor = hand.bench.level->layers->pdata[1];
    g_assert_cmpstr(decor->settings.name, ==, "decor");
    g_assert_cmpint(decor->settings.plane, ==, 2);
    g_assert_cmpuint(sp_cell_number(sp_grid_get(decor->grid, 3, 2)), ==, 7);
    g_assert_cmpuint(sp_grid_count(sp_workbench_layer(&hand.bench, "ground")->grid), ==, 2);
    g_assert_cmpuint(hand.bench.level->placement_count, ==, 4);
}

TEST(what_is_cut_and_pasted_back_is_the_same_object)
{
    g_auto(Hand) hand = open_level(linked);
    select_objects(&hand, "b");
    select_row(&hand, 3, 2, 1);
    const char *text = sp_test_keep(sp_clipboard_cut(hand.toolbox, SP_REACH_SELECTION));
    g_assert_null(sp_level_find(hand.bench.level, "b"));
    sp_assert_contains(level_text(&hand), "2*- m1 - m3<");

    sp_clipboard_paste_in_place(hand.toolbox, text);
    g_assert_cmpstr(selected(&hand, 0)->id, ==, "b");
    sp_assert_contains(level_text(&hand), "2*- m1 m2h m3<");
    sp_clipboard_paste_in_place(hand.toolbox, text);
    g_assert_cmpstr(selected(&hand, 0)->id, !=, "b");
}

TEST(a_locked_layer_refuses_the_whole_paste)
{
    const char *text = copy_from_linked(SP_REACH_ALL_LAYERS);
    g_auto(Hand) hand = open_level("<tiles name='ground'/><tiles name='decor' locked='true'/>");
    sp_clipboard_paste_in_place(hand.toolbox, text);
    sp_clipboard_paste(hand.toolbox, text);
    click(&hand, 100, 100);
    g_assert_null(sp_document_undo_name(hand.bench.document));
    sp_assert_contains(hand.messages->str, "“decor” is locked");
}

TEST(foreign_or_broken_text_changes_nothing)
{
    static const char *const texts[] = {
        NULL,
        "",
        "hello",
        "<html/>",
        "<layout width='1' height='1'/>",
        "<layout width='2'><tiles>",
        "<layout format='9' width='1' height='1'/>",
    };
    g_auto(Hand) hand = open_level(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_string_truncate(hand.messages, 0);
        sp_clipboard_paste(hand.toolbox, texts[i]);
        sp_assert_contains(hand.messages->str,
                           i < 5 ? "holds no tiles or objects" : "Cannot paste");
        g_assert_cmpstr(sp_toolbox_tool(hand.toolbox)->name, ==, "select");
    }
}

TEST(missing_defs_and_tilesets_are_kept)
{
    g_auto(Hand) hand = open_level(NULL);
    sp_clipboard_paste_in_place(hand.toolbox,
                                "\n<?xml version='1.0'?><layout width='1' height='1'>"
                                "<tiles><use tileset='lava' as='l'/><row y='0'>l4</row></tiles>"
                                "<objects><object id='o' type='imp' heat='9'/></objects></layout>");
    sp_assert_contains(level_text(&hand), "tileset=\"lava\"");
    g_assert_cmpstr(value(selected(&hand, 0), "heat"), ==, "9");
    sp_assert_contains(hand.messages->str, "“imp” is missing");
}

TEST(a_prefab_is_stamped_any_number_of_times_with_its_inner_links)
{
    g_auto(Hand) hand = open_level(linked);
    const char *before = sp_workbench_all_text(hand.bench.project);
    select_row(&hand, 2, 2, 2);
    g_assert_true(sp_prefab_save(hand.toolbox, SP_REACH_ALL_LAYERS, "gate", false, NULL));
    sp_assert_contains(hand.messages->str, "leaves out 1 link");

    sp_toolbox_arm_fragment(hand.toolbox, NULL, "gate");
    for (int i = 1; i <= 3; i++) {
        click(&hand, 100 * i, 200);
        assert_linked_copies(selected(&hand, 0), selected(&hand, 1));
    }
    g_assert_cmpuint(hand.bench.level->placement_count, ==, 9);
    g_assert_cmpuint(sp_grid_count(sp_workbench_layer(&hand.bench, "decor")->grid), ==, 4);
    g_assert_cmpstr(sp_document_undo_name(hand.bench.document), ==, "Stamp gate");

    for (int i = 0; i < 4; i++)
        sp_document_undo(hand.bench.document);
    click(&hand, 100, 200);
    g_assert_cmpstr(sp_workbench_all_text(hand.bench.project), ==, before);
}

TEST(a_prefab_with_a_place_of_its_own_goes_there_wherever_it_is_clicked)
{
    sp_test_write("prefabs/hud.xml",
                  "<layout format='1' width='4' height='4' stamp_at='1,0'><objects name='screen'>"
                  "<object id='h' type='builtin.hud' x='6' y='4'/></objects></layout>");
    g_auto(Hand) hand = open_level(linked);

    sp_toolbox_arm_fragment(hand.toolbox, NULL, "hud");
    click(&hand, 200, 150);
    g_assert_cmpfloat(selected(&hand, 0)->position.x, ==, 22);
    g_assert_cmpfloat(selected(&hand, 0)->position.y, ==, 4);
}

TEST(random_reuse_undoes_to_the_original_bytes)
{
    g_auto(Hand) hand = open_level(linked);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *original = sp_workbench_all_text(hand.bench.project);
    const char *text = NULL;

    for (int i = 0; i < 1500; i++) {
        int x = g_rand_int_range(random, -20, 130);
        int y = g_rand_int_range(random, -20, 80);
        SpReach reach = g_rand_boolean(random) ? SP_REACH_SELECTION : SP_REACH_ALL_LAYERS;

        switch (g_rand_int_range(random, 0, 12)) {
        case 0:
            sp_toolbox_cancel(hand.toolbox);
            select_row(&hand, ABS(x) / 16, ABS(y) / 16, 2);
            break;
        case 1:
            text = sp_test_keep(sp_clipboard_copy(hand.toolbox, reach));
            break;
        case 2:
            text = sp_test_keep(sp_clipboard_cut(hand.toolbox, reach));
            break;
        case 3:
            sp_clipboard_paste(hand.toolbox, text);
            break;
        case 4:
            sp_clipboard_paste_in_place(hand.toolbox, text);
            break;
        case 5:
            sp_duplicate_selection(hand.toolbox);
            break;
        case 6:
            sp_prefab_save(hand.toolbox, reach, "any", true, NULL);
            sp_toolbox_arm_fragment(hand.toolbox, NULL, "any");
            break;
        case 7:
            press(&hand, x, y);
            break;
        case 8:
            release(&hand, x, y);
            break;
        case 9:
            click(&hand, x, y);
            break;
        case 10:
            sp_toolbox_key(hand.toolbox, SP_TOOL_KEY_ESCAPE, 0);
            break;
        default:
            sp_document_undo(hand.bench.document);
        }
        overlay_of(&hand);
    }
    sp_toolbox_cancel(hand.toolbox);
    g_assert_cmpstr(sp_workbench_all_text(hand.bench.project), !=, original);
    while (sp_document_undo_name(hand.bench.document) != NULL)
        sp_document_undo(hand.bench.document);
    g_assert_cmpstr(sp_workbench_all_text(hand.bench.project), ==, original);
}

TEST(prefabs_are_renamed_and_deleted_on_disk_by_a_save)
{
    g_auto(Hand) hand = open_level(linked);
    SpDocument *document = hand.bench.document;
    select_objects(&hand, "c");
    g_assert_true(sp_prefab_save(hand.toolbox, SP_REACH_SELECTION, "box", false, NULL));
    g_assert_true(sp_document_save(document, NULL));
    const char *text = sp_test_read("prefabs/box.xml");

    static const char *const refused[] = { "box", "", "../box", ".box", "a/b" };
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(sp_prefab_save(hand.toolbox, SP_REACH_SELECTION, refused[i], false, NULL));

    g_assert_true(sp_prefab_rename(document, sp_prefab_find(document, "box"), "große Kiste", NULL));
    g_assert_true(sp_document_save(document, NULL));
    g_assert_cmpstr(sp_test_read("prefabs/große Kiste.xml"), ==, text);
    g_assert_false(g_file_test(sp_test_path("prefabs/box.xml"), G_FILE_TEST_EXISTS));

    sp_prefab_delete(document, sp_prefab_find(document, "große Kiste"));
    g_assert_true(sp_document_save(document, NULL));
    sp_document_undo(document);
    sp_document_undo(document);
    g_assert_true(sp_document_save(document, NULL));
    g_assert_cmpstr(sp_test_read("prefabs/box.xml"), ==, text);
}
