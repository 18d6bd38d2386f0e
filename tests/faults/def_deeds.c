/* What can be done to one Def. */
#include "code/code_edits.h"
#include "document/defs/animation_edits.h"
#include "document/defs/def_steps.h"
#include "document/defs/def_tiles.h"
#include "document/defs/def_variables.h"
#include "document/defs/interactions.h"
#include "faults/run.h"

static void create_def(Run *run)
{
    SpDefArt art = { sp_test_path(sample_path("images/hero.png")), 16, 16, { 2, 2, 12, 14 } };
    const char *prototype = coin(run) ? "builtin.walker" : NULL;

    sp_def_create(run->document, new_name(run), prototype, coin(run) ? &art : NULL, NULL);
}

static void duplicate_def(Run *run)
{
    sp_def_duplicate(run->document, &run->def_file, run->def->id, new_name(run), NULL, NULL);
}

static void add_nested_def(Run *run)
{
    sp_def_add_nested(run->document, run->def_file, run->def->id, new_name(run), NULL);
}

static void set_default(Run *run)
{
    const SpProperty *row = some_property(run, run->def);
    run_do(run, sp_edit_set_default(run->project, run->def, row->name, some_value(run, row)));
}

static void set_interaction(Run *run)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    guint category = (guint)below(run, 3);

    g_ptr_array_add(paths, run->def_file->path);
    g_ptr_array_add(ids, (void *)run->def->id);
    sp_interactions_set(run->document, paths, ids, category, below(run, 4) > 0);
}

static SpVariableOwner owner_of(const Run *run)
{
    return (SpVariableOwner){ run->document, run->def_file, run->def->id };
}

static void add_variable(Run *run)
{
    sp_variables_add(owner_of(run), new_name(run), (SpValueType)below(run, SP_VALUE_FILE + 1),
                     NULL);
}

static void change_variable(Run *run)
{
    const char *name = some_child_name(run, run->def->element, "var");
    if (name == NULL)
        return;
    const SpProperty *variable = sp_variables_find(owner_of(run), name);

    if (variable != NULL && variable->choices != NULL && coin(run))
        sp_variables_add_choice(owner_of(run), name, new_name(run), NULL);
    else if (variable != NULL && variable->choices != NULL && variable->choices[1] != NULL)
        sp_variables_move_choice(owner_of(run), name, variable->choices[1], variable->choices[0]);
    else if (coin(run))
        sp_variables_move(owner_of(run), name, some_child_name(run, run->def->element, "var"));
    else
        sp_variables_set(owner_of(run), name, "help", awkward_text(run), NULL);
}

static void write_handler(Run *run)
{
    static const char *const events[] = { "process", "#hurt", "move", "key" };
    SpCodePlace place = { run->def_file, run->def->id, ONE_OF(run, events) };
    run_do(run, sp_edit_set_code(place, awkward_text(run)));
}

static void remove_handler(Run *run)
{
    const SpHandler *handler = some_item(run, run->def->handlers);
    if (handler != NULL)
        run_do(run, sp_edit_remove_handler(
                        (SpCodePlace){ run->def_file, run->def->id, handler->event }));
}

static void paint_def(Run *run)
{
    g_auto(SpDefCells) cells = { 0 };

    g_assert_true(sp_def_cells_read(&cells, run->def, NULL));
    guint sheet = sp_sheet_names_add(&cells.sheets, "small");
    sp_grid_set(cells.grid, 0, 0, sp_cell_make(sheet, (guint)below(run, 9), SP_CELL_FLIP_D));
    const char *setting = coin(run) ? "width" : NULL;
    run_do(run, sp_edit_set_def_tiles(run->def_file, run->def, &cells, setting, 1 + below(run, 5)));
}

static SpAnimationPlace some_animation(const Run *run)
{
    const SpAnimation *animation = some_item(run, run->def->animations);
    return (SpAnimationPlace){ run->project, run->def_file, run->def->id,
                               animation != NULL ? animation->name : NULL, (guint)below(run, 3) };
}

static void add_animation(Run *run)
{
    SpAnimationPlace place = some_animation(run);
    const char *name = new_name(run);
    run_do(run, coin(run) ? sp_edit_add_animation(place, name)
                          : sp_edit_duplicate_animation(place, name));
}

static void remove_or_override_animation(Run *run)
{
    SpAnimationPlace place = some_animation(run);
    SpEdit *edit = sp_edit_override_animation(place);
    run_do(run, edit != NULL ? edit : sp_edit_remove_animation(place));
}

static void set_animation(Run *run)
{
    SpAnimationPlace place = some_animation(run);
    SpAnimationLevel level = (SpAnimationLevel)below(run, SP_ANIMATION_FRAME + 1);
    const SpProperty *row =
        some_row(run, level == SP_ANIMATION_FRAME ? sp_frame_table() : sp_animations_table());
    run_do(run, sp_edit_set_animation(place, level, row->name, some_value(run, row)));
}

static void set_animation_picture(Run *run)
{
    SpAnimationPlace place = some_animation(run);
    run_do(run, coin(run) ? sp_edit_set_animation_image(place, "images/coin.png", (SpPoint){ 8, 8 })
                          : sp_edit_set_animation_box(place, (SpBox){ 1, 2, 10, 11 }));
}

static void set_frames(Run *run)
{
    static const SpPoint corners[] = { { 16, 0 }, { 32, 0 }, { 0, 16 } };
    SpAnimationPlace place = some_animation(run);
    guint kept = (guint)below(run, 2);
    run_do(run, sp_edit_set_frames(place, kept, corners, 1 + (guint)below(run, 3)));
}

static void move_or_remove_frame(Run *run)
{
    SpAnimationPlace place = some_animation(run);
    run_do(run, coin(run) ? sp_edit_remove_frame(place) : sp_edit_move_frame(place, 0));
}

static void change_area(Run *run)
{
    SpAnimationPlace place = some_animation(run);

    if (sp_animation_place_area(place, "body") == NULL || coin(run))
        run_do(run, sp_edit_set_area(place, "body", (SpBox){ 0, -1, 4, 5 }, coin(run)));
    else if (coin(run))
        run_do(run, sp_edit_rename_area(place, "body", new_name(run)));
    else
        run_do(run, sp_edit_remove_area(place, "body"));
}

const Deed def_deeds[] = {
    DEED(create_def, PROJECT),  DEED(duplicate_def, DEF),
    DEED(add_nested_def, DEF),  DEED(set_default, DEF),
    DEED(set_interaction, DEF), DEED(add_variable, DEF),
    DEED(change_variable, DEF), DEED(write_handler, DEF),
    DEED(remove_handler, DEF),  DEED(paint_def, DEF),
    DEED(add_animation, DEF),   DEED(remove_or_override_animation, DEF),
    DEED(set_animation, DEF),   DEED(set_animation_picture, DEF),
    DEED(set_frames, DEF),      DEED(move_or_remove_frame, DEF),
    DEED(change_area, DEF),     { 0 },
};
