/* What other programs do to an open project is reloaded, merged or asked about. */
#include "format/project_files.h"
#include "outside/intake.h"
#include "support/workbench.h"

#include <glib/gstdio.h>

#define LEVEL "levels/1.itm"
#define CRATE "objects/crate.xml"

static SpIntake *take_in(const SpWorkbench *bench)
{
    g_autoptr(SpRescan) rescan = sp_rescan_new(bench->document, NULL);

    sp_rescan_run(rescan);
    return sp_intake_new(bench->document, rescan);
}

/* Returns what the user is told. */
static const char *take_in_unasked(const SpWorkbench *bench)
{
    g_autoptr(SpIntake) intake = take_in(bench);

    g_assert_cmpuint(intake->questions->len, ==, 0);
    return sp_test_keep(g_strdup(intake->summary));
}

static const SpQuestion *only_question(const SpIntake *intake, SpQuestionKind kind)
{
    g_assert_cmpuint(intake->questions->len, ==, 1);
    const SpQuestion *question = intake->questions->pdata[0];
    g_assert_cmpint(question->kind, ==, kind);
    return question;
}

static void rewrite(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(sp_test_read(path));

    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    sp_test_write(path, text->str);
}

static void set_value(const SpWorkbench *bench, const char *id, const char *name, const char *text)
{
    g_autoptr(GPtrArray) placements = sp_workbench_placements(bench, id);

    sp_document_do(bench->document, "Set",
                   sp_edit_set_value(bench->file, placements, SP_STATE_PLACED, name, text));
}

static void save(const SpWorkbench *bench)
{
    g_autoptr(GError) error = NULL;

    sp_document_save(bench->document, &error);
    g_assert_no_error(error);
}

TEST(a_reload_keeps_selection_and_layer_and_counts_as_saved)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_autoptr(GPtrArray) both = sp_workbench_placements(&bench, "a b");
    SpLayer *ground = sp_workbench_layer(&bench, "ground");

    sp_level_view_select(bench.view, both);
    sp_level_view_set_layer(bench.view, ground);
    sp_test_write(LEVEL, "<layout format='1' width='9' height='9'><objects name='new'/>"
                         "<group name='g'><objects name='main'/><tiles name='soil'/>"
                         "<objects name='more'><object id='b' type='ant' x='5' y='6'/></objects>"
                         "</group></layout>");
    sp_assert_contains(take_in_unasked(&bench), LEVEL);

    const GPtrArray *selection = sp_level_view_selection(bench.view);
    const SpPlacement *b = sp_level_find(bench.level, "b");
    g_assert_cmpuint(selection->len, ==, 1);
    g_assert_true(selection->pdata[0] == b && b->position.x == 5);
    g_assert_cmpstr(b->layer->settings.name, ==, "more");
    g_assert_true(sp_level_view_layer(bench.view) == ground);
    g_assert_cmpstr(ground->parent->settings.name, ==, "g");
    g_assert_cmpint(ground->grid->width, ==, 9);
    g_assert_false(sp_document_is_unsaved(bench.document, NULL));
    g_assert_null(take_in_unasked(&bench));
}

TEST(a_pull_is_one_step_and_older_history_still_works)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    const char *first = sp_workbench_all_text(bench.project);

    set_value(&bench, "a", "weight", "7");
    save(&bench);
    g_assert_null(take_in_unasked(&bench));
    rewrite(LEVEL, "id=\"a\"", "id=\"c\"");
    rewrite(CRATE, "default='3'", "default='4'");
    rewrite("game.xml", "Test", "Pulled");
    g_assert_cmpint(g_remove(sp_test_path("objects/room.xml")), ==, 0);
    sp_assert_contains(take_in_unasked(&bench), "4 files");
    const char *pulled = sp_workbench_all_text(bench.project);
    g_autoptr(SpProject) fresh = sp_project_open(sp_test_path(""), NULL, NULL);
    g_assert_cmpstr(pulled, ==, sp_workbench_all_text(fresh));

    sp_document_undo(bench.document);
    sp_document_undo(bench.document);
    g_assert_cmpstr(sp_workbench_all_text(bench.project), ==, first);
    g_assert_true(sp_document_is_unsaved(bench.document, NULL));
    sp_document_redo(bench.document);
    sp_document_redo(bench.document);
    g_assert_cmpstr(sp_workbench_all_text(bench.project), ==, pulled);
    g_assert_false(sp_document_is_unsaved(bench.document, NULL));
}

TEST(cells_keep_their_tilesets_when_the_file_lists_them_otherwise)
{
    g_auto(SpWorkbench) bench = sp_workbench_open("<tiles name='ground'/>");
    SpLayer *ground = sp_workbench_layer(&bench, "ground");
    g_autoptr(SpLevel) theirs = sp_level_copy(bench.level);
    SpFile copy = *bench.file;

    guint moss = sp_sheet_names_add(&bench.level->sheets, "moss");
    sp_grid_set(((SpLayer *)theirs->layers->pdata[0])->grid, 40, 33,
                sp_cell_make(sp_sheet_names_add(&theirs->sheets, "rock"), 2, SP_CELL_FLIP_H));
    copy.level = theirs;
    sp_test_write(LEVEL, sp_workbench_text(&copy));
    take_in_unasked(&bench);
    g_assert_cmpstr(bench.level->sheets.names[moss], ==, "moss");
    g_assert_cmpstr(bench.level->sheets.names[moss + 1], ==, "rock");
    g_assert_cmpuint(sp_grid_get(ground->grid, 40, 33), ==,
                     sp_cell_make(moss + 1, 2, SP_CELL_FLIP_H));
}

TEST(new_files_of_every_kind_join_without_a_step)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    guint before = sp_project_files(bench.project)->len;

    sp_test_write("levels/cave/2.itm", "<layout format='1' width='2' height='2'/>");
    sp_test_write("objects/bat.xml", "<object-def format='1'/>");
    sp_test_write("tilesets/ice.xml", "<tileset format='1' image='ice.png'/>");
    sp_test_write("scripts/tools.lua", "return 1");
    sp_test_write("objects/.bat.xml.swp", "x");
    take_in_unasked(&bench);
    g_assert_cmpuint(sp_project_files(bench.project)->len, ==, before + 4);
    g_assert_null(sp_document_undo_name(bench.document));
    g_assert_null(take_in_unasked(&bench));

    sp_test_write("scripts/tools.lua", "return 2");
    take_in_unasked(&bench);
    g_assert_cmpstr(sp_project_find_path(bench.project, "scripts/tools.lua")->text, ==, "return 2");
    g_assert_false(sp_document_is_unsaved(bench.document, NULL));
}

TEST(unsaved_edits_are_merged_and_no_undo_counts_as_saved)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    set_value(&bench, "a", "weight", "7");
    rewrite(LEVEL, "kept", "theirs");
    sp_assert_contains(take_in_unasked(&bench), "Merged");
    sp_document_undo(bench.document);
    sp_document_undo(bench.document);
    g_assert_true(sp_document_is_unsaved(bench.document, bench.file));
    sp_document_redo(bench.document);
    sp_document_redo(bench.document);
    save(&bench);
    sp_assert_contains(sp_test_read(LEVEL), "weight=\"7\"");
    sp_assert_contains(sp_test_read(LEVEL), "mystery=\"theirs\"");
}

static void settle_conflict(SpMergeSide side, const char *weight)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    set_value(&bench, "a", "weight", "7");
    set_value(&bench, "b", "label", "mine");
    rewrite(LEVEL, "id='a'", "id='a' weight='8'");
    rewrite(LEVEL, "kept", "theirs");
    const char *ours = sp_workbench_text(bench.file);
    const char *theirs = sp_test_read(LEVEL);
    g_autoptr(SpIntake) intake = take_in(&bench);

    sp_assert_contains(only_question(intake, SP_QUESTION_CONFLICTS)->details->pdata[0], "weight");
    g_assert_false(sp_document_save(bench.document, NULL));
    g_assert_cmpstr(sp_workbench_text(bench.file), ==, ours);
    g_assert_cmpstr(sp_test_read(LEVEL), ==, theirs);

    sp_intake_answer(intake, bench.document, side);
    save(&bench);
    sp_assert_contains(sp_test_read(LEVEL), weight);
    sp_assert_contains(sp_test_read(LEVEL), "label=\"mine\"");
    sp_assert_contains(sp_test_read(LEVEL), "mystery=\"theirs\"");
}

TEST(a_conflict_waits_for_an_answer_and_the_rest_is_merged)
{
    settle_conflict(SP_MERGE_OURS, "weight=\"7\"");
    settle_conflict(SP_MERGE_THEIRS, "weight=\"8\"");
}

TEST(a_deletion_against_an_edit_is_asked_about)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    set_value(&bench, "a", "weight", "7");
    g_assert_cmpint(g_remove(sp_test_path(LEVEL)), ==, 0);
    g_autoptr(SpIntake) gone = take_in(&bench);
    only_question(gone, SP_QUESTION_GONE);
    sp_intake_answer(gone, bench.document, SP_MERGE_OURS);
    g_assert_null(take_in_unasked(&bench));
    save(&bench);
    sp_assert_contains(sp_test_read(LEVEL), "weight=\"7\"");

    sp_document_do(bench.document, "Delete",
                   sp_edit_remove_file(sp_project_find_path(bench.project, CRATE)));
    g_assert_null(take_in_unasked(&bench));
    rewrite(CRATE, "default='3'", "default='4'");
    g_autoptr(SpIntake) removed = take_in(&bench);
    only_question(removed, SP_QUESTION_REMOVED);
    sp_intake_answer(removed, bench.document, SP_MERGE_THEIRS);
    sp_assert_contains(sp_workbench_text(sp_project_find_path(bench.project, CRATE)), "\"4\"");
    g_assert_false(sp_document_is_unsaved(bench.document, NULL));
}

TEST(edits_wait_for_a_damaged_file_to_be_mended)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);

    set_value(&bench, "a", "weight", "7");
    rewrite(LEVEL, "'kept'", "'theirs");
    g_autoptr(SpIntake) intake = take_in(&bench);
    sp_assert_contains(only_question(intake, SP_QUESTION_UNREADABLE)->details->pdata[0],
                       LEVEL ":1");
    rewrite(LEVEL, "'theirs", "'theirs'");
    take_in_unasked(&bench);
    sp_assert_contains(sp_workbench_text(bench.file), "weight=\"7\"");
    sp_assert_contains(sp_workbench_text(bench.file), "mystery=\"theirs\"");
}

TEST(undoing_back_to_a_damaged_version_writes_nothing)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    const char *whole = sp_test_read(CRATE);

    sp_test_write(CRATE, "<object-def");
    take_in_unasked(&bench);
    sp_test_write(CRATE, whole);
    take_in_unasked(&bench);
    sp_document_undo(bench.document);
    take_in_unasked(&bench);
    save(&bench);
    g_assert_cmpstr(sp_test_read(CRATE), ==, whole);
    g_assert_null(sp_project_find_path(bench.project, CRATE)->error);
}

TEST(a_rescan_that_a_save_has_overtaken_is_not_taken_in)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_autoptr(SpRescan) rescan = sp_rescan_new(bench.document, NULL);

    set_value(&bench, "a", "weight", "7");
    save(&bench);
    sp_rescan_run(rescan);
    g_autoptr(SpIntake) intake = sp_intake_new(bench.document, rescan);
    g_assert_true(intake->outdated);
    g_assert_cmpstr(sp_document_undo_name(bench.document), ==, "Set");
}

static SpRescan *rescan_after(const SpWorkbench *bench, SpRescan *earlier)
{
    SpRescan *rescan = sp_rescan_new(bench->document, earlier);

    sp_rescan_free(earlier);
    sp_rescan_run(rescan);
    return rescan;
}

TEST(only_files_whose_status_changed_are_read_again)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_autoptr(SpRescan) rescan = rescan_after(&bench, NULL);

    /* Times are trusted once the clock has moved on from them. */
    gint64 deadline = g_get_monotonic_time() + 30 * G_TIME_SPAN_SECOND;
    while (sp_rescan_files_read(rescan) > 0 && g_get_monotonic_time() < deadline)
        rescan = rescan_after(&bench, rescan);
    rewrite(LEVEL, "kept", "same");
    rescan = rescan_after(&bench, rescan);
    g_assert_cmpuint(sp_rescan_files_read(rescan), ==, 1);
    g_assert_cmpuint(sp_rescan_findings(rescan)->len, ==, 1);
}

TEST(our_own_save_is_no_outside_change)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_autoptr(SpRescan) rescan = rescan_after(&bench, NULL);

    set_value(&bench, "a", "weight", "7");
    save(&bench);
    set_value(&bench, "a", "weight", "8");
    rescan = rescan_after(&bench, rescan);
    g_assert_cmpuint(sp_rescan_files_read(rescan), >, 0);
    g_assert_cmpuint(sp_rescan_findings(rescan)->len, ==, 0);
}
