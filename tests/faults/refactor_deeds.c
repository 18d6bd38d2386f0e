/* What reaches across a project. */
#include "faults/run.h"
#include "find/search.h"
#include "refactor/refactor.h"

/* Takes the plan, which is NULL after a refusal. */
static void carry_out(SpPlan *plan)
{
    if (plan == NULL)
        return;
    sp_plan_apply(plan);
    sp_plan_free(plan);
}

static void rename_def(Run *run)
{
    carry_out(sp_plan_rename_def(run->document, run->def, new_name(run), NULL));
}

static void move_def(Run *run)
{
    static const char *const folders[] = { "objects", "objects/parts", "levels/meadow/objects" };
    carry_out(sp_plan_move_def(run->document, run->def, ONE_OF(run, folders), NULL));
}

static void nest_def(Run *run)
{
    const SpCatalog *catalog = sp_project_catalog(run->project, run->def_file->scope);
    const SpType *parent = sp_catalog_find_type(catalog, some_file(run, SP_FILE_DEF)->name);

    if (parent != NULL)
        carry_out(sp_plan_nest_def(run->document, run->def, parent, NULL));
}

static void delete_def(Run *run)
{
    carry_out(sp_plan_delete_def(run->document, run->def, coin(run), NULL));
}

/* Of the Def if that declares any, and else of the game, for which `type` becomes NULL. */
static const SpElement *some_variable(const Run *run, const SpType **type)
{
    *type = sp_element_find(run->def->element, "var", NULL, NULL) != NULL ? run->def : NULL;
    const SpElement *owner = *type ? run->def->element : sp_project_game_file(run->project)->root;
    const char *name = some_child_name(run, owner, "var");

    return name != NULL ? sp_element_find(owner, "var", "name", name) : NULL;
}

static const char *attribute_of(const SpElement *variable, const char *attribute)
{
    const char *text = variable != NULL ? sp_element_get(variable, attribute) : NULL;
    return sp_test_keep(g_strdup(text != NULL ? text : ""));
}

static void rename_variable(Run *run)
{
    const SpType *type;
    const char *name = attribute_of(some_variable(run, &type), "name");
    carry_out(sp_plan_rename_variable((SpVariableHome){ run->document, type }, name, new_name(run),
                                      NULL));
}

static void remove_variable(Run *run)
{
    const SpType *type;
    const char *name = attribute_of(some_variable(run, &type), "name");
    carry_out(
        sp_plan_remove_variable((SpVariableHome){ run->document, type }, name, coin(run), NULL));
}

static void retype_variable(Run *run)
{
    const SpType *type;
    const char *name = attribute_of(some_variable(run, &type), "name");
    SpValueType new_type = (SpValueType)below(run, SP_VALUE_FILE + 1);
    carry_out(sp_plan_retype_variable((SpVariableHome){ run->document, type }, name, new_type,
                                      coin(run), NULL));
}

static void rename_or_remove_choice(Run *run)
{
    const SpType *type;
    const SpElement *variable = some_variable(run, &type);
    const char *name = attribute_of(variable, "name");
    const char *last = strrchr(attribute_of(variable, "choices"), ' ');

    if (last != NULL && coin(run))
        carry_out(sp_plan_rename_choice((SpVariableHome){ run->document, type }, name, last + 1,
                                        new_name(run), NULL));
    else if (last != NULL)
        carry_out(sp_plan_remove_choice((SpVariableHome){ run->document, type }, name, last + 1,
                                        coin(run), NULL));
}

static void rename_animation(Run *run)
{
    const SpAnimation *animation = some_item(run, run->def->animations);
    if (animation != NULL)
        carry_out(sp_plan_rename_animation(run->document, run->def, animation->name, new_name(run),
                                           NULL));
}

static void rename_category(Run *run)
{
    const char *name = some_child_name(run, sp_project_game_file(run->project)->root, "category");
    if (name != NULL)
        carry_out(sp_plan_rename_category(run->document, name, new_name(run), NULL));
}

static void rename_action(Run *run)
{
    const char *name = some_child_name(run, sp_project_game_file(run->project)->root, "action");
    if (name != NULL)
        carry_out(sp_plan_rename_action(run->document, name, new_name(run), NULL));
}

static void rename_level(Run *run)
{
    const char *name = coin(run) ? new_name(run) : "meadow/4";
    carry_out(sp_plan_rename_level(run->document, run->level, name, NULL));
}

static void replace_all(const Run *run, SpSearch search)
{
    g_autoptr(GArray) found = sp_search_find(run->project, &search);
    sp_search_replace(run->document, &search, (const SpMatch *)found->data, found->len, NULL);
}

static void replace_values(Run *run)
{
    replace_all(run, (SpSearch){ SP_SEARCH_VALUES, .name = "text", .text = "",
                                 .replacement = awkward_text(run) });
}

static void replace_types(Run *run)
{
    replace_all(run, (SpSearch){ SP_SEARCH_TYPES, .name = "", .text = run->def->id,
                                 .replacement = "builtin.hazard" });
}

static void replace_tiles(Run *run)
{
    g_autoptr(GArray) tiles = g_array_new(false, false, sizeof(SpTileName));
    g_autoptr(GArray) new_tiles = g_array_new(false, false, sizeof(SpTileName));
    SpTileName ground = { g_intern_string("meadow"), 0 }, other = { g_intern_string("small"), 7 };

    g_array_append_val(tiles, ground);
    g_array_append_val(new_tiles, other);
    replace_all(run, (SpSearch){ SP_SEARCH_TILES, .name = "", .text = "", .replacement = "",
                                 .tiles = tiles, .new_tiles = new_tiles });
}

const Deed refactor_deeds[] = {
    DEED(rename_def, DEF),         DEED(move_def, DEF),
    DEED(nest_def, DEF),           DEED(delete_def, DEF),
    DEED(rename_variable, DEF),    DEED(remove_variable, DEF),
    DEED(retype_variable, DEF),    DEED(rename_or_remove_choice, DEF),
    DEED(rename_animation, DEF),   DEED(rename_category, PROJECT),
    DEED(rename_action, PROJECT),  DEED(rename_level, LEVEL),
    DEED(replace_values, PROJECT), DEED(replace_types, DEF),
    DEED(replace_tiles, PROJECT),  { 0 },
};
