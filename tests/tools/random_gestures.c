/* Whatever a hand does, with whatever tools and in whatever order, a cancel takes back the gesture
 * and undo restores the project. */
#include "document/sheets/terrain_edits.h"
#include "format/project_files.h"
#include "support/seeds.h"
#include "tools/fragments/clipboard.h"
#include "tools/hand.h"
#include "tools/objects/transform.h"
#include "tools/tiles/cell_moves.h"
#include "tools/tiles/runs.h"
#include "tools/tiles/terrain_tool.h"

#define SEEDS 20
#define EVENTS 600

typedef struct {
    Hand hand;
    GRand *random;
    const char *clipboard;
    const char *before_gesture; /* the level's text */
    GHashTable *effective;      /* the names of the tools that have changed a level */
} Monkey;

static int roll(const Monkey *monkey, int sides)
{
    return g_rand_int_range(monkey->random, 0, sides);
}

static bool one_in(const Monkey *monkey, int sides)
{
    return roll(monkey, sides) == 0;
}

/* Mostly where the objects are, so that gestures meet them and each other. */
static SpPoint somewhere(const Monkey *monkey)
{
    double reach = one_in(monkey, 40) ? 2000 : 0;
    double x = g_rand_double_range(monkey->random, -20 - reach, 130 + reach);
    return (SpPoint){ x, g_rand_double_range(monkey->random, -20 - reach, 80 + reach) };
}

/* On an object or in the selected cells, where a press grabs. */
static SpPoint on_something(const Monkey *monkey)
{
    const SpWorkbench *bench = &monkey->hand.bench;
    const SpGrid *cells = sp_level_view_cells(bench->view);
    if (cells != NULL && one_in(monkey, 2)) {
        g_autoptr(GArray) runs = sp_runs_occupied(cells);
        SpRun run = g_array_index(runs, SpRun, roll(monkey, (int)runs->len));
        return (SpPoint){ run.x * 16 + 8, run.y * 16 + 8 };
    }
    g_autoptr(GPtrArray) placements = sp_level_list_placements(bench->level);
    if (placements->len == 0)
        return somewhere(monkey);
    const SpPlacement *placement = placements->pdata[roll(monkey, (int)placements->len)];
    return (SpPoint){ placement->position.x + 2, placement->position.y + 2 };
}

static void press_somewhere(Monkey *monkey)
{
    Hand *hand = &monkey->hand;
    SpPoint point = one_in(monkey, 2) ? on_something(monkey) : somewhere(monkey);
    if (!sp_toolbox_in_gesture(hand->toolbox))
        monkey->before_gesture = level_text(hand);
    hand->button = one_in(monkey, 5) ? SP_BUTTON_SECONDARY : SP_BUTTON_PRIMARY;
    press(hand, point.x, point.y);
}

static void move_somewhere(Monkey *monkey)
{
    SpPoint point = somewhere(monkey);
    move_to(&monkey->hand, point.x, point.y);
}

static void release_somewhere(Monkey *monkey)
{
    const Hand *hand = &monkey->hand;
    const char *tool = sp_toolbox_tool(hand->toolbox)->name;
    SpPoint point = somewhere(monkey);
    bool pressed = sp_toolbox_in_gesture(hand->toolbox);
    release(hand, point.x, point.y);
    if (!pressed)
        return;
    const char *after = level_text(hand);
    if (g_str_equal(after, monkey->before_gesture))
        return;

    g_hash_table_add(monkey->effective, (void *)tool);
    sp_document_undo(hand->bench.document);
    g_assert_cmpstr(level_text(hand), ==, monkey->before_gesture);
    sp_document_redo(hand->bench.document);
    g_assert_cmpstr(level_text(hand), ==, after);
}

static void whole_drag(Monkey *monkey)
{
    press_somewhere(monkey);
    move_somewhere(monkey);
    release_somewhere(monkey);
}

static void cancel(Monkey *monkey)
{
    const Hand *hand = &monkey->hand;
    if (!sp_toolbox_in_gesture(hand->toolbox))
        return;
    sp_toolbox_cancel(hand->toolbox);
    g_assert_false(sp_toolbox_in_gesture(hand->toolbox));
    g_assert_cmpstr(level_text(hand), ==, monkey->before_gesture);
}

static void change_tool(Monkey *monkey)
{
    int count = 0;
    while (sp_tool_info((guint)count) != NULL)
        count++;
    const SpToolInfo *tool = sp_tool_info((guint)roll(monkey, count));
    g_assert_true(sp_toolbox_set_tool(monkey->hand.toolbox, tool->name));
}

static void change_modifiers(Monkey *monkey)
{
    monkey->hand.modifiers = one_in(monkey, 2) ? 0 : (unsigned)roll(monkey, 8);
}

static void change_options(Monkey *monkey)
{
    SpToolOptions options = sp_toolbox_options(monkey->hand.toolbox);
    bool *switches[] = { &options.snapping,     &options.half_grid,
                         &options.random,       &options.right_click_erases,
                         &options.shape_hollow, &options.wand_everywhere,
                         &options.show_boxes,   &options.show_links };
    for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
        *switches[i] = one_in(monkey, 2);
    options.shape = (SpShape)roll(monkey, SP_SHAPE_LINE + 1);
    sp_toolbox_set_options(monkey->hand.toolbox, options);
}

static void change_layer(Monkey *monkey)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(monkey->hand.bench.level);
    if (layers->len > 0)
        sp_level_view_set_layer(monkey->hand.bench.view,
                                layers->pdata[roll(monkey, (int)layers->len)]);
}

static void press_key(Monkey *monkey)
{
    SpToolKey key = (SpToolKey)roll(monkey, SP_TOOL_KEY_ESCAPE + 1);
    sp_toolbox_key(monkey->hand.toolbox, key, monkey->hand.modifiers);
}

static void turn(Monkey *monkey)
{
    SpToolbox *toolbox = monkey->hand.toolbox;
    if (sp_toolbox_tool(toolbox)->subject != SP_TOOL_FOR_OBJECTS)
        sp_tiles_turn(toolbox, (SpTurn)roll(monkey, SP_TURN_LEFT + 1));
    else if (one_in(monkey, 2))
        sp_selection_flip(toolbox, one_in(monkey, 2));
    else
        sp_selection_rotate(toolbox, one_in(monkey, 2) ? 1 : -1);
}

static void copy(Monkey *monkey)
{
    SpToolbox *toolbox = monkey->hand.toolbox;
    SpReach reach = one_in(monkey, 2) ? SP_REACH_SELECTION : SP_REACH_ALL_LAYERS;
    char *text =
        one_in(monkey, 3) ? sp_clipboard_cut(toolbox, reach) : sp_clipboard_copy(toolbox, reach);
    if (text != NULL)
        monkey->clipboard = sp_test_keep(text);
}

static void paste(Monkey *monkey)
{
    SpToolbox *toolbox = monkey->hand.toolbox;
    if (one_in(monkey, 4))
        sp_duplicate_selection(toolbox);
    else if (one_in(monkey, 3))
        sp_clipboard_paste_in_place(toolbox, monkey->clipboard);
    else
        sp_clipboard_paste(toolbox, monkey->clipboard);
}

static void undo(Monkey *monkey)
{
    sp_document_undo(monkey->hand.bench.document);
}

static void redo(Monkey *monkey)
{
    sp_document_redo(monkey->hand.bench.document);
}

static void act(Monkey *monkey)
{
    static const struct {
        void (*run)(Monkey *monkey);
        int percent;
    } deeds[] = {
        { press_somewhere, 16 },
        { move_somewhere, 15 },
        { release_somewhere, 16 },
        { whole_drag, 15 },
        { change_tool, 8 },
        { change_modifiers, 5 },
        { change_options, 3 },
        { change_layer, 1 },
        { press_key, 6 },
        { turn, 3 },
        { copy, 2 },
        { paste, 2 },
        { cancel, 3 },
        { undo, 3 },
        { redo, 2 },
    };
    int choice = roll(monkey, 100);
    gsize deed = 0;
    while (choice >= deeds[deed].percent)
        choice -= deeds[deed++].percent;
    deeds[deed].run(monkey);
    overlay_of(&monkey->hand);
}

/* Gives every tool something to work with. */
static void equip(const Hand *hand)
{
    SpFile *moss = sp_project_find_path(hand->bench.project, "tilesets/moss.xml");
    SpElement *root = sp_element_copy(moss->root);
    g_assert_true(sp_terrains_add_set(root, "land", SP_TERRAIN_BLOB));
    g_assert_true(sp_terrains_add(root, "land", "grass", SP_WHITE));
    g_assert_true(sp_terrains_lay_out(root, "land", 0, "grass", NULL));
    sp_document_do(hand->bench.document, "Add terrains", sp_edit_replace_root(moss, root));

    sp_terrain_tool_arm(hand->toolbox, "moss", "land", "grass");
    sp_toolbox_arm_stamp(hand->toolbox,
                         sp_stamp_new_from_tileset("moss", (SpRectangle){ 0, 0, 2, 3 }));
    sp_toolbox_arm_type(hand->toolbox, "crate");
}

static void assert_reads_back(const SpFile *file)
{
    g_autoptr(GBytes) bytes = sp_file_serialize(file);
    SpFile *read = sp_file_new(file->path);

    g_assert_true(sp_file_parse(read, bytes, NULL));
    g_assert_cmpstr(sp_workbench_text(read), ==, sp_workbench_text(file));
    g_assert_cmpuint(g_hash_table_size(read->level->by_id), ==, file->level->placement_count);
    sp_file_free(read);
}

static void play(guint seed, GHashTable *effective)
{
    static const char *const levels[] = {
        NULL,
        "",
        "<tiles name='low' offset='5 3'><use tileset='rock' as='r'/><row y='1'>9*r1</row></tiles>"
        "<tiles name='shut' locked='true'/><group><tiles name='high'/>"
        "<objects><object id='a' type='ant' x='40' y='40'/></objects></group>",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Monkey monkey = { hand_open(levels[seed % G_N_ELEMENTS(levels)]), random,
                      .effective = effective };
    const SpWorkbench *bench = &monkey.hand.bench;
    const char *original = sp_workbench_all_text(bench->project);

    equip(&monkey.hand);
    for (int i = 0; i < EVENTS; i++)
        act(&monkey);
    sp_toolbox_cancel(monkey.hand.toolbox);
    assert_reads_back(bench->file);
    while (sp_document_undo_name(bench->document) != NULL)
        sp_document_undo(bench->document);
    g_assert_cmpstr(sp_workbench_all_text(bench->project), ==, original);
    g_assert_false(sp_document_is_unsaved(bench->document, NULL));
    hand_close(&monkey.hand);
}

TEST(random_gestures_undo_to_the_original_bytes)
{
    g_autoptr(GHashTable) effective = g_hash_table_new(g_str_hash, g_str_equal);
    SpTestSeeds seeds = sp_test_seeds(SEEDS);

    for (guint seed = seeds.first; seed <= seeds.last; seed++) {
        g_test_message("seed %u", seed);
        play(seed, effective);
    }

    /* A tool that never changed anything was not tested: `equip` may need to arm it. */
    for (guint i = 0; sp_tool_info(i) != NULL; i++) {
        g_test_message("tool %s", sp_tool_info(i)->name);
        g_assert_true(g_hash_table_contains(effective, sp_tool_info(i)->name));
    }
    g_assert_true(g_hash_table_contains(effective, "paste"));
}
