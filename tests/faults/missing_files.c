/* A file that is away for a while costs nothing. */
#include "faults/sample.h"
#include "model/checks/check.h"

#include <glib/gstdio.h>

static const char *list_problems(SpDocument *document)
{
    SpProject *project = sp_document_project(document);
    g_autoptr(GPtrArray) problems = sp_problems_new();
    GString *text = g_string_new(NULL);

    sp_check_level(project, sample_file(document, SAMPLE_LEVEL), problems);
    sp_check_references(project, sp_project_catalog(project, "meadow/1"), problems);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(text, "%s\n", sp_test_keep(sp_problem_format(problems->pdata[i])));
    return sp_test_keep(g_string_free(text, false));
}

/* Changes the very things that use what may be missing. */
static void edit_and_save(SpDocument *document)
{
    SpProject *project = sp_document_project(document);
    SpFile *file = sample_file(document, SAMPLE_LEVEL);
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);

    sp_document_begin(document, "Edit");
    sp_document_apply(document, sp_edit_move_placements(file, placements, (SpPoint){ 1, 0 }));
    sp_document_apply(document, sp_edit_set_value(file, placements, SP_STATE_RESET, "y", "8"));
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        sp_document_apply(document, sp_edit_set_layer_setting(file, layer, "opacity", "0.5"));
        if (layer->kind != SP_LAYER_TILES)
            continue;
        SpGrid *grid = sp_grid_copy(layer->grid);
        guint sheet = sp_sheet_names_add(&file->level->sheets, "small");
        sp_grid_set(grid, 30, 3, sp_cell_make(sheet, 5, 0));
        sp_document_apply(document, sp_edit_set_cells(file, layer, grid));
    }
    sp_document_apply(document, sp_edit_set_level_setting(file, "width", "50"));
    sp_document_apply(document,
                      sp_edit_set_default(project, sample_def(document, "raft"), "vx", "1"));
    sp_document_apply(document,
                      sp_edit_set_default(project, sample_def(document, "hero"), "vx", "1"));
    sp_document_commit(document);
    sample_save(document);
}

TEST(edits_while_a_tileset_image_or_def_is_away_lose_nothing)
{
    static const struct {
        const char *path, *named;
    } cases[] = {
        { "tilesets/meadow.xml", "\"meadow\"" },
        { "images/meadow.png", "images/meadow.png" }, /* of a tileset */
        { "images/hero.png", "images/hero.png" },     /* of an animation */
        { "images/clouds.png", "images/clouds.png" }, /* of a layer */
        { "objects/beetle.xml", "\"beetle\"" },
        { "objects/parts/sampler.xml", "\"sampler\"" },
        { "levels/meadow/objects/coin.xml", "\"coin\"" },
    };
    sample_copy();
    g_autoptr(SpDocument) whole = sample_open();
    g_assert_cmpstr(list_problems(whole), ==, "");
    edit_and_save(whole);
    const char *wanted = sample_on_disk();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = sp_test_path(sample_path(cases[i].path));
        sample_copy();
        g_assert_cmpint(g_rename(path, sp_test_path("away")), ==, 0);
        g_autoptr(SpDocument) document = sample_open();
        sp_assert_contains(list_problems(document), cases[i].named);
        edit_and_save(document);

        g_assert_cmpint(g_rename(sp_test_path("away"), path), ==, 0);
        assert_same_lines(sample_on_disk(), wanted);
    }
}
