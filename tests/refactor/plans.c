#include "document/defs/def_steps.h"
#include "document/edits.h"
#include "format/project_files.h"
#include "refactor/refactor.h"
#include "support/workbench.h"

#include <string.h>

#define ANT "objects/ant.xml"
#define HEIR "objects/fire_ant.xml"
#define LEVEL "levels/1.itm"

static const char *const FILES[][2] = {
    { "game.xml", "<game format='1' start='1'><var name='score' type='int'/></game>" },
    { ANT, "<object-def format='1' id='ant'><defaults category='nme player'/>\n"
           "<var name='anger' type='number' default='0.5'/>\n"
           "<var name='mood' type='enum' choices='calm cross' default='calm'/>\n"
           "<var name='child' type='type' default='ant.acid'/>\n"
           "<animations size='8 8'><animation name='walk'/><animation name='idle'/></animations>\n"
           "<on event='end_walk_anim'>\n"
           "self.anger = from.anger -- self.anger\n"
           "print('self.anger', [[spawn('ant')]]) self:play('walk')\n"
           "if self.mood == 'cross' then game.vars.score = 1 end</on>\n"
           "<on event='init'>local self = from; self.anger = 9</on>\n"
           "<object-def id='acid'/></object-def>" },
    { HEIR,
      "<object-def format='1' id='fire_ant' prototype='ant'>"
      "<defaults mood='cross' animation='walk'/><var name='anger' default='3'/></object-def>" },
    { "objects/bee.xml", "<object-def format='1' id='bee'><var name='anger'/>"
                         "<on event='init'>self.anger = 1</on></object-def>" },
    { "scripts/waves.lua", "spawn('ant', {anger = 2, data = {anger = 1}})\n"
                           "spawn('ant' .. kind)\n"
                           "return objects 'ant', game.go('1')\n" },
    { LEVEL, "<layout format='1' width='9' height='9'><objects name='main'>"
             "<object id='a' type='ant' x='1' y='1' anger='2' mood='cross'>"
             "<reset anger='1.5'/></object>"
             "<object id='b' type='bee' x='2' y='2' anger='7'/></objects></layout>" },
    { "prefabs/nest.xml", "<layout format='1' width='1' height='1'><objects name='main'>"
                          "<object id='p' type='fire_ant' x='0' y='0' anger='4'/>"
                          "<object id='q' type='ant.acid' x='0' y='0'/></objects></layout>" },
    { "levels/cave/objects/bat.xml", "<object-def format='1' id='bat'/>" },
    { "levels/wood/objects/bat.xml", "<object-def format='1' id='bat'/>" },
    { "levels/cave/1.itm", "<layout format='1' width='9' height='9' next='1'><objects name='main'>"
                           "<object id='a' type='bat' x='1' y='1'/></objects></layout>" },
    { "levels/wood/1.itm", "<layout format='1' width='9' height='9'><objects name='main'>"
                           "<object id='a' type='bat' x='1' y='1'/></objects></layout>" },
};

/* The files are canonical, and no level is loaded. */
static SpDocument *open_game(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        sp_test_write(FILES[i][0], FILES[i][1]);
    g_autoptr(SpProject) project = sp_project_open(sp_test_path(""), NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        SpFile *file = sp_project_find_path(project, FILES[i][0]);
        if (file->kind == SP_FILE_LEVEL)
            sp_project_load_level(project, file, NULL);
        g_assert_true(sp_project_write_file(project, file, NULL));
    }
    return sp_document_open(sp_test_path(""), NULL, NULL);
}

static const char *saved_text(void)
{
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        g_string_append(text, sp_test_read(FILES[i][0]));
    return sp_test_keep(g_string_free(text, FALSE));
}

static const SpType *def(SpDocument *document, const char *id)
{
    return sp_catalog_find_type(sp_project_catalog(sp_document_project(document), "cave/1"), id);
}

static SpVariableHome home(SpDocument *document, const char *id)
{
    return (SpVariableHome){ document, def(document, id) };
}

/* Applies, saves and frees the plan. Returns its mentions. */
static const char *carry_out(SpDocument *document, SpPlan *plan)
{
    GString *text = g_string_new(NULL);

    g_assert_nonnull(plan);
    for (guint i = 0; i < sp_plan_mentions(plan)->len; i++) {
        const SpPlanLine *line = sp_plan_mentions(plan)->pdata[i];
        g_string_append_printf(text, "%s:%d: %s\n", line->path, line->line, line->text);
    }
    sp_plan_apply(plan);
    sp_plan_free(plan);
    g_assert_true(sp_document_save(document, NULL));
    return sp_test_keep(g_string_free(text, FALSE));
}

static void assert_one_undo_restores(SpDocument *document, const char *before)
{
    sp_document_undo(document);
    g_assert_null(sp_document_undo_name(document));
    g_assert_true(sp_document_save(document, NULL));
    g_assert_cmpstr(saved_text(), ==, before);
}

#define assert_file_has(path, part) sp_assert_contains(sp_test_read(path), part)

#define assert_refused(call, reason)                                                               \
    do {                                                                                           \
        g_autoptr(GError) error = NULL;                                                            \
        g_assert_null(call);                                                                       \
        sp_assert_contains(error->message, reason);                                                \
    } while (0)

TEST(a_renamed_variable_keeps_its_values_in_closed_levels)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();
    const char *left = carry_out(
        document, sp_plan_rename_variable(home(document, "fire_ant"), "anger", "rage", NULL));

    assert_file_has(LEVEL, "rage=\"2\" mood=");
    assert_file_has(LEVEL, "<reset rage=\"1.5\"");
    assert_file_has(LEVEL, "anger=\"7\"");
    assert_file_has("prefabs/nest.xml", "rage=\"4\"");
    assert_file_has(HEIR, "<var name=\"rage\"");
    assert_file_has(ANT, "self.rage = from.anger -- self.anger\nprint('self.anger'");
    assert_file_has(ANT, "from; self.anger = 9");
    assert_file_has("objects/bee.xml", "self.anger = 1");
    assert_file_has("scripts/waves.lua", "{rage = 2, data = {anger = 1}}");
    sp_assert_contains(left, "from.anger");
    sp_assert_contains(left, "self.anger = 9");
    sp_assert_contains(left, "scripts/waves.lua:1: ");
    g_assert_null(strstr(left, "bee"));
    assert_one_undo_restores(document, before);
}

TEST(reordering_an_enum_keeps_the_values_of_closed_levels)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();
    SpProject *project = sp_document_project(document);
    SpFile *file = sp_project_find_path(project, ANT);
    SpElement *root = sp_element_copy(file->root);

    sp_element_set(sp_element_find(root, "var", "name", "mood"), "choices", "cross calm");
    sp_document_do(document, "Reorder", sp_edit_replace_root(file, root));
    g_assert_true(sp_document_save(document, NULL));

    SpLevel *level = sp_project_load_level(project, sp_project_find_path(project, LEVEL), NULL);
    const SpType *ant = def(document, "ant");
    const SpProperty *mood = sp_type_find_property(ant, "mood");
    SpProperties properties = ant->defaults;
    SpValue values[3] = { { .choice = 1 }, { .choice = 1 }, { .choice = 1 } };
    sp_type_apply(ant, &sp_level_find(level, "a")->values, &properties, values, NULL);
    g_assert_cmpstr(mood->choices[values[mood->offset].choice], ==, "cross");
    assert_one_undo_restores(document, before);
}

TEST(a_renamed_def_takes_its_file_heirs_and_nested_defs_along)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();
    const char *left =
        carry_out(document, sp_plan_rename_def(document, def(document, "ant"), "emmet", NULL));

    g_assert_false(g_file_test(sp_test_path(ANT), G_FILE_TEST_EXISTS));
    assert_file_has("objects/emmet.xml", "id=\"emmet\"");
    assert_file_has("objects/emmet.xml", "default=\"emmet.acid\"");
    assert_file_has("objects/emmet.xml", "[[spawn('ant')]]");
    assert_file_has(HEIR, "prototype=\"emmet\"");
    assert_file_has(LEVEL, "type=\"emmet\"");
    assert_file_has("prefabs/nest.xml", "type=\"emmet.acid\"");
    assert_file_has("scripts/waves.lua", "spawn('emmet', {");
    assert_file_has("scripts/waves.lua", "objects 'emmet'");
    sp_assert_contains(left, "scripts/waves.lua:2: spawn('ant' .. kind)");
    assert_one_undo_restores(document, before);
}

TEST(a_zone_keeps_its_own_def_of_the_same_name)
{
    g_autoptr(SpDocument) document = open_game();

    carry_out(document, sp_plan_rename_def(document, def(document, "bat"), "moth", NULL));
    assert_file_has("levels/cave/1.itm", "type=\"moth\"");
    assert_file_has("levels/wood/1.itm", "type=\"bat\"");
}

TEST(choices_animations_categories_game_variables_and_levels_are_renamed)
{
    g_autoptr(SpDocument) document = open_game();
    SpFile *level = sp_project_find_path(sp_document_project(document), LEVEL);

    carry_out(document, sp_plan_rename_choice(home(document, "ant"), "mood", "cross", "mad", NULL));
    assert_file_has(ANT, "choices=\"calm mad\"");
    assert_file_has(ANT, "self.mood == 'mad'");
    assert_file_has(HEIR, "mood=\"mad\"");
    assert_file_has(LEVEL, "mood=\"mad\"");

    carry_out(document,
              sp_plan_rename_animation(document, def(document, "ant"), "walk", "march", NULL));
    assert_file_has(ANT, "end_march_anim");
    assert_file_has(ANT, "self:play('march')");
    assert_file_has(HEIR, "animation=\"march\"");
    carry_out(document,
              sp_plan_rename_animation(document, def(document, "ant"), "idle", "rest", NULL));
    g_assert_cmpstr(def(document, "ant")->defaults.animation, ==, "rest");

    carry_out(document, sp_plan_rename_category(document, "nme", "foe", NULL));
    assert_file_has("game.xml", "name=\"foe\" replaces=\"nme\"");
    assert_file_has(ANT, "category=\"foe player\"");

    carry_out(document,
              sp_plan_rename_variable((SpVariableHome){ document, NULL }, "score", "gold", NULL));
    assert_file_has(ANT, "game.vars.gold = 1");

    carry_out(document, sp_plan_rename_level(document, level, "home", NULL));
    assert_file_has("game.xml", "start=\"home\"");
    assert_file_has("levels/cave/1.itm", "next=\"home\"");
    assert_file_has("scripts/waves.lua", "game.go('home')");
}

TEST(clashes_and_bad_names_are_refused_with_the_reason)
{
    g_autoptr(SpDocument) document = open_game();
    const SpType *ant = def(document, "ant");

    assert_refused(sp_plan_rename_def(document, ant, "bat", &error), "already a Def");
    assert_refused(sp_plan_rename_def(document, ant, "../x", &error), "cannot be a name");
    assert_refused(
        sp_plan_rename_variable((SpVariableHome){ document, ant }, "anger", "mood", &error),
        "already");
    assert_refused(
        sp_plan_rename_variable((SpVariableHome){ document, ant }, "anger", "vx", &error), "vx");
    assert_refused(
        sp_plan_rename_choice((SpVariableHome){ document, ant }, "mood", "calm", "cross", &error),
        "already");
    assert_refused(sp_plan_rename_animation(document, ant, "walk", "idle", &error), "already");
    assert_refused(sp_plan_move_def(document, ant, "levels/cave/objects", &error), "would not see");
    assert_refused(sp_plan_move_def(document, def(document, "bat"), "objects", &error), "already");
    assert_refused(sp_plan_nest_def(document, ant, def(document, "ant.acid"), &error), "itself");

    sp_test_write("levels/torn.itm", "<layout");
    sp_document_find_new_files(document, NULL);
    assert_refused(sp_plan_rename_def(document, def(document, "ant"), "emmet", &error),
                   "levels/torn.itm cannot be read");
}

TEST(a_removed_variable_loses_its_values_only_when_told_to)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();
    const char *left =
        carry_out(document, sp_plan_remove_variable(home(document, "ant"), "anger", false, NULL));

    g_assert_null(sp_type_find_property(def(document, "fire_ant"), "anger"));
    assert_file_has(LEVEL, "anger=\"2\"");
    assert_file_has(HEIR, "anger=\"3\"");
    sp_assert_contains(left, "anger=\"1.5\" stays");
    assert_one_undo_restores(document, before);

    carry_out(document, sp_plan_remove_variable(home(document, "ant"), "anger", true, NULL));
    g_assert_null(strstr(sp_test_read(LEVEL), "anger=\"2\""));
    assert_file_has(LEVEL, "anger=\"7\"");
}

TEST(removing_a_redeclaration_leaves_the_inherited_variable)
{
    g_autoptr(SpDocument) document = open_game();

    carry_out(document, sp_plan_remove_variable(home(document, "fire_ant"), "anger", true, NULL));
    g_assert_null(strstr(sp_test_read(HEIR), "<var"));
    assert_file_has(HEIR, "anger=\"3\"");
    assert_file_has(ANT, "<var name=\"anger\"");
    assert_file_has("prefabs/nest.xml", "anger=\"4\"");
}

TEST(retyping_converts_what_it_can_and_keeps_the_rest)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();
    const char *left = carry_out(document, sp_plan_retype_variable(home(document, "ant"), "anger",
                                                                   SP_VALUE_INT, false, NULL));

    assert_file_has(LEVEL, "anger=\"2\"");
    assert_file_has(LEVEL, "<reset anger_old=\"1.5\"");
    sp_assert_contains(left, "anger=\"1.5\" no longer fits");
    g_assert_null(def(document, "fire_ant")->fault);
    assert_one_undo_restores(document, before);

    carry_out(document,
              sp_plan_retype_variable(home(document, "ant"), "anger", SP_VALUE_ENUM, false, NULL));
    assert_file_has(ANT, "choices=\"0.5 3 2 1.5 4\"");
}

TEST(a_def_is_nested_taken_out_and_moved)
{
    g_autoptr(SpDocument) document = open_game();

    carry_out(document,
              sp_plan_nest_def(document, def(document, "bee"), def(document, "ant.acid"), NULL));
    assert_file_has(LEVEL, "type=\"ant.acid.bee\"");
    g_assert_nonnull(sp_type_find_handler(def(document, "ant.acid.bee"), "init"));
    g_assert_null(def(document, "bee"));

    carry_out(document, sp_plan_move_def(document, def(document, "ant.acid"), "objects/goo", NULL));
    assert_file_has(LEVEL, "type=\"acid.bee\"");
    assert_file_has("objects/goo/acid.xml", "id=\"bee\"");
    g_assert_null(def(document, "ant.acid"));

    carry_out(document,
              sp_plan_move_def(document, def(document, "bat"), "levels/cave/1.objects", NULL));
    assert_file_has("levels/cave/1.objects/bat.xml", "id=\"bat\"");
}

TEST(deleting_a_def_lists_what_uses_it)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();
    const char *left =
        carry_out(document, sp_plan_delete_def(document, def(document, "ant"), false, NULL));

    g_assert_null(def(document, "ant"));
    sp_assert_contains(left, "fire_ant: its prototype");
    sp_assert_contains(left, "ant at 1,1");
    sp_assert_contains(left, "scripts/waves.lua:3");
    assert_one_undo_restores(document, before);

    carry_out(document, sp_plan_delete_def(document, def(document, "ant"), true, NULL));
    g_assert_null(strstr(sp_test_read(LEVEL), "\"ant\""));
    assert_one_undo_restores(document, before);
}

TEST(a_removed_choice_accounts_for_each_value_that_used_it)
{
    g_autoptr(SpDocument) document = open_game();
    const char *before = saved_text();

    assert_refused(sp_plan_remove_choice(home(document, "ant"), "mood", "calm", false, &error),
                   "the default is");
    const char *left = carry_out(
        document, sp_plan_remove_choice(home(document, "ant"), "mood", "cross", false, NULL));

    assert_file_has(ANT, "choices=\"calm\"");
    assert_file_has(LEVEL, "mood_old=\"cross\"");
    assert_file_has(HEIR, "mood_old=\"cross\"");
    sp_assert_contains(left, LEVEL);
    sp_assert_contains(left, "self.mood == 'cross'");
    assert_refused(sp_plan_remove_choice(home(document, "ant"), "mood", "calm", false, &error),
                   "at least one choice");
    assert_one_undo_restores(document, before);

    carry_out(document, sp_plan_remove_choice(home(document, "ant"), "mood", "cross", true, NULL));
    g_assert_null(strstr(sp_test_read(LEVEL), "cross"));
}

TEST(a_removed_flag_leaves_the_other_flags_of_a_value)
{
    sp_test_write("objects/elf.xml",
                  "<object-def format='1' id='elf'><var name='gifts' type='flags' "
                  "choices='fly swim dig' default='swim'/></object-def>");
    sp_test_write(
        "levels/2.itm",
        "<layout format='1' width='9' height='9'><objects name='main'>"
        "<object id='a' type='elf' x='1' y='1' gifts='fly swim dig'/></objects></layout>");
    g_autoptr(SpDocument) document = open_game();

    carry_out(document, sp_plan_remove_choice(home(document, "elf"), "gifts", "swim", false, NULL));
    assert_file_has("levels/2.itm", "gifts=\"fly dig\"");
    assert_file_has("objects/elf.xml", "choices=\"fly dig\" default=\"\"");
}

TEST(a_duplicate_names_its_own_nested_defs)
{
    sp_test_write(
        "objects/elf.xml",
        "<object-def format='1' id='elf'><var name='shot' type='type' default='elf.dart'/>"
        "<on event='init'>spawn('elf.dart') spawn('ant.acid')</on>"
        "<object-def id='dart'/></object-def>");
    g_autoptr(SpDocument) document = open_game();
    SpFile *file = sp_project_find_path(sp_document_project(document), "objects/elf.xml");
    g_autoptr(SpElement) copy = sp_refactor_copy_def(document, def(document, "elf"), "imp");

    g_assert_nonnull(sp_def_duplicate(document, &file, "elf", "imp", copy, NULL));
    g_assert_true(sp_document_save(document, NULL));
    assert_file_has("objects/imp.xml", "default=\"imp.dart\"");
    assert_file_has("objects/imp.xml", "spawn('imp.dart') spawn('ant.acid')");
    g_assert_null(strstr(sp_test_read("objects/elf.xml"), "imp"));
}

TEST(what_lua_may_look_up_by_a_renamed_choice_is_listed)
{
    sp_test_write("scripts/moods.lua",
                  "local moods = { cross = 1 }\nfunction moods.cross() end\nlocal cross = 2\n");
    g_autoptr(SpDocument) document = open_game();
    const char *left = carry_out(
        document, sp_plan_rename_choice(home(document, "ant"), "mood", "cross", "angry", NULL));

    sp_assert_contains(left, "scripts/moods.lua:1: ");
    sp_assert_contains(left, "scripts/moods.lua:2: ");
    g_assert_null(strstr(left, "scripts/moods.lua:3: "));
}

TEST(what_lua_may_look_up_by_a_renamed_def_is_listed)
{
    sp_test_write("scripts/costs.lua", "local costs = { ant = 3 }\nlocal ant = 2\n");
    g_autoptr(SpDocument) document = open_game();
    const char *left =
        carry_out(document, sp_plan_rename_def(document, def(document, "ant"), "emmet", NULL));

    sp_assert_contains(left, "scripts/costs.lua:1: ");
    g_assert_null(strstr(left, "scripts/costs.lua:2: "));
}

#define LAKE "tilesets/lake.xml"

TEST(a_tile_variable_takes_its_values_along_and_leaves_the_games_alone)
{
    sp_test_write(LAKE, "<tileset format='1' id='lake'><var name='score' type='string'/>"
                        "<var name='nest' type='type'/>"
                        "<tile number='0' score='2' nest='ant'/><tile number='1' score='x'/>"
                        "</tileset>");
    sp_test_write("scripts/feel.lua", "return tiles.at(0, 0).score");
    g_autoptr(SpDocument) document = open_game();
    SpVariableHome lake = { document, NULL,
                            sp_project_find_path(sp_document_project(document), LAKE) };
    const char *others = saved_text();

    assert_refused(sp_plan_rename_variable(lake, "score", "tags", &error), "already has");
    assert_refused(sp_plan_rename_variable(lake, "score", "nest", &error), "already has");
    sp_assert_contains(carry_out(document, sp_plan_rename_variable(lake, "score", "grip", NULL)),
                       "scripts/feel.lua:1");
    carry_out(document, sp_plan_retype_variable(lake, "grip", SP_VALUE_INT, false, NULL));
    assert_file_has(LAKE, "<var name=\"grip\" type=\"int\"/>");
    assert_file_has(LAKE, "grip=\"2\"");
    assert_file_has(LAKE, "grip_old=\"x\"");
    carry_out(document, sp_plan_remove_variable(lake, "grip", true, NULL));
    g_assert_cmpstr(saved_text(), ==, others);

    carry_out(document, sp_plan_rename_def(document, def(document, "ant"), "emmet", NULL));
    assert_file_has(LAKE, "<tile number=\"0\" nest=\"emmet\"/>");
}
