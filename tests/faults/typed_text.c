/* Text that comes in by another way than a form either reads back the same or is refused. */
#include "code/code_edits.h"
#include "document/defs/animation_edits.h"
#include "document/defs/def_steps.h"
#include "document/defs/def_variables.h"
#include "document/defs/game_members.h"
#include "document/levels/layer_steps.h"
#include "document/levels/level_steps.h"
#include "document/sheets/tileset_steps.h"
#include "faults/sample.h"
#include "find/search.h"
#include "refactor/refactor.h"
#include "support/renaming.h"
#include "tools/fragments/prefabs.h"

static int apply(SpPlan *plan)
{
    if (plan == NULL)
        return 0;
    sp_plan_apply(plan);
    sp_plan_free(plan);
    return 1;
}

static int replace_values(SpDocument *document, const char *name, const char *text)
{
    SpSearch search = { SP_SEARCH_VALUES, .name = name, .text = "", .replacement = text };
    g_autoptr(GArray) found = sp_search_find(sp_document_project(document), &search);

    g_assert_cmpuint(found->len, >, 0);
    return sp_search_replace(document, &search, (SpMatch *)found->data, found->len, NULL) > 0;
}

/* These return how many places took the text. */
static int name_new_things(SpDocument *document, const char *text)
{
    SpFile *beetle = sample_file(document, "objects/beetle.xml");
    SpVariableOwner owner = { document, beetle, g_intern_string("beetle") };
    SpAnimationPlace place = { sp_document_project(document), beetle, owner.id,
                               g_intern_string("walk") };
    const char *image = sp_test_path(sample_path("images/coin.png"));
    int taken = 0;

    taken += sp_def_create(document, text, NULL, NULL, NULL) != NULL;
    taken += sp_def_add_nested(document, beetle, owner.id, text, NULL) != NULL;
    taken += sp_variables_add(owner, text, SP_VALUE_INT, NULL);
    taken += sp_variables_add_choice(owner, "mood", text, NULL);
    taken += sp_game_members_add(document, "action", text, NULL);
    taken += sp_game_members_add(document, "category", text, NULL);
    taken += sp_tileset_create(document, text, image, (SpSheetCut){ 8, 8 }, NULL, NULL) != NULL;
    taken += sp_scripts_create(document, text, NULL) != NULL;
    taken += sp_levels_add(document, text, sp_level_new(4, 4), NULL) != NULL;
    if (sp_animation_check_name(place, text, NULL)) {
        sp_document_do(document, "Add", sp_edit_add_animation(place, text));
        taken++;
    }
    if (sp_animation_check_area_name(place, text, NULL)) {
        sp_document_do(document, "Add",
                       sp_edit_set_area(place, text, (SpBox){ 0, 0, 4, 4 }, false));
        taken++;
    }
    return taken;
}

static int rename_things(SpDocument *document, const char *text)
{
    SpFile *level = sample_file(document, SAMPLE_LEVEL);
    g_autoptr(SpLevelView) view = sp_level_view_new(document, level);
    int taken = 0;

    taken += sp_layers_rename(view, level->level->layers->pdata[0], text, NULL);
    taken += sp_prefab_rename(document, sample_file(document, "prefabs/nest.xml"), text, NULL);
    taken +=
        apply(sp_plan_rename_animation(document, sample_def(document, "hero"), "run", text, NULL));
    taken +=
        apply(sp_plan_rename_variable((SpVariableHome){ document, NULL }, "score", text, NULL));
    taken += apply(
        sp_plan_rename_choice((SpVariableHome){ document, NULL }, "weather", "rain", text, NULL));
    taken += apply(sp_plan_rename_category(document, "scenery", text, NULL));
    taken += apply(sp_plan_rename_action(document, "dash", text, NULL));
    taken += apply(sp_plan_rename_def(document, sample_def(document, "raft"), text, NULL));
    taken += apply(sp_plan_move_def(document, sample_def(document, "golem"),
                                    sp_test_keep(g_strconcat("objects/", text, NULL)), NULL));
    taken += sp_test_rename_zone(document, "meadow", text);
    return taken;
}

TEST(awkward_text_is_kept_or_refused_wherever_it_is_typed)
{
    static const char *const texts[] = { "out\\build", "<&\"", "]]>", "a\tb", "one\ntwo" };

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        sample_copy();
        g_autoptr(SpDocument) document = sample_open();

        g_test_message("%s", texts[i]);
        g_assert_true(replace_values(document, "text", texts[i]));
        name_new_things(document, texts[i]);
        rename_things(document, texts[i]);
        assert_reopens_the_same(document);
    }
}

TEST(what_xml_cannot_hold_is_refused_wherever_it_is_typed)
{
    static const char *const texts[] = { "a\x01z", "a\xef\xbf\xbfz", "a\xe9z" };
    sample_copy();
    g_autoptr(SpDocument) document = sample_open();

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_assert_cmpint(name_new_things(document, texts[i]), ==, 0);
        g_assert_cmpint(rename_things(document, texts[i]), ==, 0);
        g_assert_false(replace_values(document, "text", texts[i]));
        g_assert_null(sp_document_undo_name(document));
    }
}
