/* The document's edits, as they reach a game that is being played. */
#include "document/edits/edit_script.h"
#include "document/edits/edit_states.h"
#include "playtest/playtest.h"
#include "support/test.h"
#include "templates/templates.h"
#include "world/board/board.h"
#include "world/objects/family.h"
#include "world/objects/threads.h"

#define SEEDS 2
#define MOVES 60

typedef struct {
    SpDocument *document;
    SpProject *project;
    SpFile *file;
    SpPlaytest *playtest;
    GRand *random;
    int made; /* numbers new names */
} Run;

static void close_run(Run *run)
{
    sp_playtest_free(run->playtest);
    sp_document_unref(run->document);
    g_rand_free(run->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, close_run)

static Run open_run(const char *folder, guint seed)
{
    Run run = { .random = g_rand_new_with_seed(seed) };

    run.document = sp_document_open(sp_test_path(folder), &run.file, NULL);
    run.project = sp_document_project(run.document);
    if (run.file == NULL)
        run.file = sp_project_start_level(run.project);
    run.playtest = sp_playtest_new(run.document);
    sp_playtest_start(run.playtest, run.file, NULL);
    g_assert_no_error(sp_playtest_error(run.playtest));
    return run;
}

/* Each is a template, or a level of one. */
static const char *const templates[] = { "platformer/levels/meadow/1.itm",
                                         "shooter/levels/canyon.itm", "puzzle/levels/1.itm",
                                         "adventure/levels/vale.itm" };

static const char *create(const char *path)
{
    g_autofree char *template = g_strndup(path, strcspn(path, "/"));

    g_assert_true(sp_template_create(template, sp_test_path(template), NULL));
    return path;
}

static int below(const Run *run, guint limit)
{
    return g_rand_int_range(run->random, 0, (int)limit);
}

#define ONE_OF(run, list) ((list)[below(run, G_N_ELEMENTS(list))])

static const char *hash(const Run *run)
{
    return sp_test_keep(sp_playtest_hash(run->playtest));
}

static const SpStage *stage(const Run *run)
{
    return sp_playtest_world(run->playtest)->stage;
}

static const char *name_of(Run *run, const char *prefix)
{
    return sp_test_keep(g_strdup_printf("%s%d", prefix, run->made++));
}

/* Each is looked at in the middle of its slide. */
static void play_turns(const Run *run, int turns)
{
    static const char *const keys[] = { "left", "right", "up", "down", "x", "backspace" };

    for (int i = 0; i < turns; i++) {
        const char *key = ONE_OF(run, keys);
        sp_playtest_set_key(run->playtest, key, true);
        sp_playtest_set_key(run->playtest, key, false);
        sp_playtest_advance(run->playtest, 0);
        sp_playtest_advance(run->playtest, 30000);
        sp_board_show_scene(sp_playtest_show(run->playtest), 320, 240, NULL);
    }
}

static void play_on(const Run *run, int frames)
{
    if (sp_playtest_takes_turns(run->playtest)) {
        play_turns(run, frames);
        return;
    }
    sp_playtest_set_key(run->playtest, "right", below(run, 3) > 0);
    sp_playtest_set_key(run->playtest, "z", below(run, 2));
    sp_playtest_set_key(run->playtest, "x", below(run, 2));
    for (int i = 0; i < frames; i++)
        sp_playtest_step(run->playtest);
}

static SpLayer *some_layer(const Run *run, SpLayerKind kind)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(run->file->level);
    guint start = (guint)below(run, 99);

    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[(start + i) % layers->len];
        if (layer->kind == kind)
            return layer;
    }
    return NULL;
}

static const SpType *some_type(const Run *run)
{
    const GPtrArray *types = sp_catalog_types(sp_project_catalog(run->project, run->file->name));
    const SpType *type = NULL;

    while (type == NULL || (type->builtin && below(run, 8) > 0))
        type = types->pdata[below(run, types->len)];
    return type;
}

static const char *const values[][2] = {
    { "text", "hello" }, { "text", NULL },           { "hitpoints", "4" },
    { "timer", "3" },    { "box", "0 0 24 9" },      { "category", "spare" },
    { "path", "30,0" },  { "movement", "path" },     { "collision", "solid" },
    { "gravity", "0" },  { "ticked", "on_sight" },   { "out_of_range", "reset" },
    { "density", "7" },  { "screen_space", "true" }, { "bizarro", "true" },
};

static SpEdit *change_placements(Run *run)
{
    g_autoptr(GPtrArray) some = sp_level_list_placements(run->file->level);
    const char *const *value = ONE_OF(run, values);
    const char *other =
        some->len > 0 ? ((SpPlacement *)some->pdata[below(run, some->len)])->id : NULL;

    for (guint i = some->len; i-- > 0;) {
        if (below(run, 8) > 0)
            g_ptr_array_remove_index(some, i);
    }
    switch (below(run, 5)) {
    case 0:
        return sp_edit_remove_placements(run->file, some);
    case 1:
        if (sp_playtest_takes_turns(run->playtest))
            return sp_edit_move_placements(run->file, some, (SpPoint){ below(run, 5) - 2, -1 });
        return sp_edit_move_placements(run->file, some, (SpPoint){ below(run, 99) - 60, -3 });
    case 2:
        return sp_edit_set_value(run->file, some, SP_STATE_PLACED, "parent", other);
    case 3: {
        GPtrArray *versions = sp_placements_copy(some);
        if (versions->len > 0)
            ((SpPlacement *)versions->pdata[0])->type = some_type(run)->id;
        return sp_edit_set_states(run->file, some, versions);
    }
    default:
        return sp_edit_set_value(run->file, some, below(run, 2) ? SP_STATE_PLACED : SP_STATE_RESET,
                                 value[0], value[1]);
    }
}

static SpEdit *add_placement(Run *run)
{
    SpLayer *layer = some_layer(run, SP_LAYER_OBJECTS);
    if (layer == NULL)
        return NULL;

    g_autoptr(GPtrArray) added = g_ptr_array_new();
    SpPoint position = { below(run, 400), 80 };
    g_ptr_array_add(added, sp_placement_new(name_of(run, "new"), some_type(run)->id, position));
    return sp_edit_add_placements(run->file, layer, added);
}

static SpEdit *paint(Run *run)
{
    SpLayer *layer = some_layer(run, SP_LAYER_TILES);
    if (layer == NULL)
        return NULL;

    SpGrid *grid = sp_grid_copy(layer->grid);
    int x = below(run, 30);
    int y = below(run, 12);
    sp_grid_set_run(grid, x, y, 3, sp_cell_make(1, (guint)run->made++, 0));
    return sp_edit_set_cells(run->file, layer, grid);
}

static SpEdit *change_level(Run *run)
{
    SpLayerKind kind = below(run, 2) ? SP_LAYER_TILES : SP_LAYER_OBJECTS;
    SpLayer *layer = some_layer(run, kind);

    switch (layer != NULL ? below(run, 8) : -1) {
    case 0:
        return sp_edit_remove_layer(run->file, layer);
    case 1:
    case 2:
        return sp_edit_move_layer(run->file, layer, some_layer(run, SP_LAYER_GROUP), 0);
    case 3:
        return sp_edit_set_layer_setting(run->file, layer, "name", name_of(run, "layer"));
    case 4:
        return sp_edit_set_level_setting(run->file, "width", below(run, 2) ? "70" : "130");
    case 5:
        return sp_edit_set_level_setting(run->file, "music", name_of(run, "sounds/tune"));
    default:
        return sp_edit_add_layer(
            run->file, NULL, 0,
            sp_layer_new(run->file->level, below(run, 2) ? kind : SP_LAYER_GROUP, "new"));
    }
}

static SpEdit *change_default(Run *run)
{
    const SpType *type = some_type(run);
    const char *const *value = ONE_OF(run, values);
    return type->builtin ? NULL : sp_edit_set_default(run->project, type, value[0], value[1]);
}

/* Removes a Def or a part of one, or touches a script or the Game Def. */
static SpEdit *change_file(Run *run)
{
    const GPtrArray *files = sp_project_files(run->project);
    SpFile *file = NULL;

    while (file == NULL || file->builtin || file->kind == SP_FILE_LEVEL ||
           file->kind == SP_FILE_PREFAB)
        file = files->pdata[below(run, files->len)];
    if (file->kind == SP_FILE_SCRIPT)
        return sp_edit_set_script(file, sp_test_keep(g_strconcat("\n", file->text, NULL)));
    if (file->kind == SP_FILE_DEF && below(run, 5) == 0)
        return sp_edit_remove_file(file);

    SpElement *root = sp_element_copy(file->root);
    if (file->kind == SP_FILE_GAME)
        sp_element_set(root, "screens", below(run, 2) ? "2" : NULL);
    else if (root->children != NULL && root->children->len > 0)
        g_ptr_array_remove_index(root->children, (guint)below(run, root->children->len));
    return sp_edit_replace_root(file, root);
}

static void assert_object_is_whole(const SpWorld *world, const SpObject *object)
{
    const SpStage *own = world->stage;
    const SpAnimation *animation = object->playback.animation;

    g_assert_true(sp_world_object(world, object->handle) == object);
    g_assert_true(sp_catalog_find_type(own->catalog, object->type->id) == object->type);
    g_assert_true(object->behaviour == &own->behaviours[object->type->index]);
    g_assert_cmpuint(object->layer, <=, own->layer_count);
    g_assert_true(sp_type_find_animation(object->type, object->properties.animation) == animation);
    g_assert_true(animation == NULL || object->playback.frame < animation->frame_count);
    if (object->placed != NULL) {
        g_assert_true(sp_stage_find_placement(own, sp_object_id(object)) == object->placed);
        g_assert_true(sp_world_object(world, world->placed[object->placed - own->placements]) ==
                      object);
    }
    if (object->stored_reset != NULL) {
        const SpType *type = object->stored_reset->type;
        g_assert_true(sp_catalog_find_type(own->catalog, type->id) == type);
    }
    for (const SpObject *child = object->first_child; child != NULL; child = child->next_sibling)
        g_assert_true(sp_family_parent(world, child) == object);
    for (const SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
        const SpType *owner = thread->handler != NULL ? thread->handler->owner : object->type;
        g_assert_true(sp_catalog_find_type(own->catalog, owner->id) == owner);
    }
}

/* Returns how many it holds. */
static guint assert_stack_is_whole(const SpWorld *world, SpSpot spot)
{
    const SpObject *below = NULL;
    guint count = 0;

    for (const SpObject *object = sp_board_bottom(world->board, spot); object != NULL;
         below = object, object = object->piece.above, count++) {
        g_assert_true(sp_world_object(world, object->handle) == object);
        g_assert_true(object->piece.stacked && object->piece.below == below);
        g_assert_true(sp_spot_equal(sp_object_spot(object), spot));
        g_assert_true(below == NULL || below->properties.density >= object->properties.density);
    }
    return count;
}

static void assert_board_is_whole(const SpWorld *world)
{
    const SpBoard *board = world->board;
    guint stacked = 0, pieces = 0;

    g_assert_cmpint(board->width, ==, world->stage->level->settings.width);
    for (int cell = 0; cell < board->width * board->height; cell++)
        stacked +=
            assert_stack_is_whole(world, (SpSpot){ cell % board->width, cell / board->width });
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        pieces += sp_board_takes(&object->properties) && !object->is_camera &&
                  sp_board_has(board, sp_object_spot(object));
    }
    g_assert_cmpuint(stacked, ==, pieces);
}

static void assert_world_is_whole(const SpWorld *world)
{
    guint living = 0, awake = 0, cameras = 0;

    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        assert_object_is_whole(world, object);
        living += !object->properties.killed;
        awake += object->awake;
        cameras += object->is_camera;
    }
    g_assert_cmpuint(living, ==, world->living_count);
    g_assert_cmpuint(awake, ==, world->awake.count);
    g_assert_cmpint(cameras, ==, world->stage->game->screens);
    g_assert_cmpuint(world->found.count, ==, 0);
    if (world->board != NULL)
        assert_board_is_whole(world);
}

static void seek(const Run *run, int64_t position)
{
    sp_playtest_seek(run->playtest, position);
    while (sp_playtest_is_seeking(run->playtest))
        g_main_context_iteration(NULL, TRUE);
    assert_world_is_whole(sp_playtest_world(run->playtest));
}

/* Returns whether the edit was played. */
static bool make_move(Run *run)
{
    static SpEdit *(*const makers[])(Run *) = {
        change_placements, change_placements, add_placement, paint,
        change_level,      change_default,    change_file,
    };
    guint64 version = sp_timeline_version(sp_playtest_timeline(run->playtest));

    if (below(run, 5) == 0)
        sp_document_undo(run->document);
    else
        sp_document_do(run->document, "Random", ONE_OF(run, makers)(run));
    sp_playtest_catch_up(run->playtest);
    bool played = sp_playtest_error(run->playtest) == NULL &&
                  version != sp_timeline_version(sp_playtest_timeline(run->playtest));
    play_on(run, below(run, 8));
    assert_world_is_whole(sp_playtest_world(run->playtest));

    int64_t here = sp_playtest_frame(run->playtest);
    if (sp_playtest_result(run->playtest) != SP_RESULT_PLAYING) {
        sp_document_undo(run->document);
        sp_playtest_catch_up(run->playtest);
        seek(run, MAX(here - 10, 0));
    } else if (below(run, 6) == 0) {
        const char *before = hash(run);
        seek(run, below(run, (guint)here + 1));
        if (below(run, 4) > 0) {
            seek(run, here);
            g_assert_cmpstr(hash(run), ==, before);
        }
    }
    return played;
}

TEST(random_edits_undos_and_seeks_never_corrupt_the_world)
{
    const char *wanted = g_getenv("SP_LIVE_EDIT_SEEDS");
    guint seeds = wanted != NULL ? (guint)g_ascii_strtoull(wanted, NULL, 10) : SEEDS;

    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++) {
        const char *folder = create(templates[i]);
        guint played = 0;
        for (guint seed = 1; seed <= seeds; seed++) {
            g_test_message("%s, seed %u", folder, seed);
            g_auto(Run) run = open_run(folder, seed);
            for (int move = 0; move < MOVES; move++)
                played += make_move(&run);
        }
        g_test_message("%u edits played", played);
        g_assert_cmpuint(played, >, seeds * MOVES / 2);
    }
}

TEST(an_edit_that_changes_nothing_leaves_the_whole_run_as_it_was)
{
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++) {
        const char *folder = create(templates[i]);
        g_auto(Run) plain = open_run(folder, 1);
        g_auto(Run) edited = open_run(folder, 1);

        for (int round = 0; round < 20; round++) {
            const SpCatalog *catalog = stage(&edited)->catalog;
            SpFile *game = sp_project_game_file(edited.project);
            SpElement *root = sp_element_copy(game->root);
            sp_element_set(root, "title", name_of(&edited, "Take "));
            sp_document_do(edited.document, "Title", sp_edit_replace_root(game, root));
            sp_playtest_catch_up(edited.playtest);
            g_assert_true(stage(&edited)->catalog != catalog);
            g_assert_cmpstr(hash(&edited), ==, hash(&plain));

            play_on(&plain, 23);
            play_on(&edited, 23);
            g_assert_cmpstr(hash(&edited), ==, hash(&plain));
        }
    }
}

TEST(a_stage_after_painting_shares_the_objects_and_lets_the_one_before_go)
{
    g_auto(Run) run = open_run(create("platformer/levels/meadow/1.itm"), 1);
    g_autoptr(SpStage) first = sp_stage_ref(stage(&run));

    for (int i = 0; i < 3; i++) {
        sp_document_do(run.document, "Paint", paint(&run));
        play_on(&run, 1);
        g_assert_true(stage(&run)->lender == first);
        g_assert_true(sp_stages_share_objects(first, stage(&run)));
        g_assert_cmpuint(stage(&run)->own_memory, >, sizeof(SpChunk));
        g_assert_cmpuint(stage(&run)->own_memory, <, first->own_memory / 4);
    }
    sp_document_do(run.document, "Place", add_placement(&run));
    sp_playtest_catch_up(run.playtest);
    g_assert_null(sp_timeline_stage(sp_playtest_timeline(run.playtest))->lender);
}

TEST(a_saved_layout_adopts_the_objects_that_were_placed_in_play)
{
    sp_test_write("game.xml", "<game format='1'/>");
    sp_test_write("objects/lamp.xml", "<object-def format='1' id='lamp'/>");
    sp_test_write("objects/builder.xml",
                  "<object-def format='1' id='builder'><on event='move'>"
                  "debug.place('lamp', 30, 40) debug.save_layout()</on></object-def>");
    sp_test_write("levels/1.itm", "<layout format='1' width='40' height='20'><objects name='main'>"
                                  "<object id='a' type='builder'/></objects></layout>");
    g_auto(Run) run = open_run("", 1);
    const SpWorld *world = sp_playtest_world(run.playtest);

    play_on(&run, 1);
    const SpObject *lamp = world->youngest;
    play_on(&run, 1);
    g_assert_no_error(sp_playtest_error(run.playtest));
    g_assert_nonnull(lamp->placed);
    g_assert_cmpuint(world->living_count, ==, 3);

    sp_document_undo(run.document);
    play_on(&run, 1);
    g_assert_cmpuint(world->living_count, ==, 2);
}

/* `names` has spaces between them. Each action's key is its first letter. */
static void set_actions(const Run *run, const char *names)
{
    SpFile *file = sp_project_game_file(run->project);
    SpElement *root = sp_element_new("game");
    g_auto(GStrv) list = g_strsplit(names, " ", -1);

    sp_element_set(root, "format", "1");
    for (char **name = list; *name != NULL; name++) {
        SpElement *action = sp_element_add(root, "action");

        sp_element_set(action, "name", *name);
        sp_element_set(action, "keys", sp_test_keep(g_strndup(*name, 1)));
    }
    sp_document_do(run->document, "Set Actions", sp_edit_replace_root(file, root));
    sp_playtest_catch_up(run->playtest);
    g_assert_no_error(sp_playtest_error(run->playtest));
}

static const char *keys(const Run *run)
{
    return sp_test_keep(sp_playtest_keys(run->playtest));
}

TEST(recorded_input_follows_actions_that_move_go_or_are_renamed)
{
    sp_test_write("game.xml", "<game format='1'><action name='crouch' keys='c'/>"
                              "<action name='roll' keys='r'/></game>");
    sp_test_write("objects/hero.xml", "<object-def format='1' id='hero'><on event='process'>"
                                      "if input.held('roll') then self.x = self.x + 1 end"
                                      "</on></object-def>");
    sp_test_write("levels/1.itm", "<layout format='1' width='40' height='20'><objects name='main'>"
                                  "<object id='a' type='hero'/></objects></layout>");
    g_auto(Run) run = open_run("", 1);
    const SpWorld *world = sp_playtest_world(run.playtest);

    sp_playtest_set_key(run.playtest, "r", true);
    for (int i = 0; i < 4; i++)
        sp_playtest_step(run.playtest);
    set_actions(&run, "roll");
    g_assert_cmpstr(keys(&run), ==, "roll*4");

    /* Two frames are made again with the old actions, and two with the new. */
    sp_playtest_seek(run.playtest, 2);
    sp_playtest_step(run.playtest);
    sp_playtest_step(run.playtest);
    g_assert_cmpfloat(sp_world_object(world, world->placed[0])->properties.x, ==, 4);

    for (int i = 0; i < SP_MAX_ACTIONS; i++) {
        set_actions(&run, sp_test_keep(g_strdup_printf("extra%d roll", i)));
        set_actions(&run, "roll");
    }
    set_actions(&run, "tumble");
    g_assert_cmpstr(keys(&run), ==, "tumble*4");
}
