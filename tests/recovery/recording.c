/* What was unsaved comes back, and what was saved or given up does not. */
#include "document/edits/level_edits.h"
#include "recovery/editor.h"
#include "support/random_run.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define SEEDS 4
#define STEPS 60

TEST(random_edits_are_recovered_to_the_same_bytes)
{
    for (guint seed = 1; seed <= SEEDS; seed++) {
        g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        SpRandomRun run = { &bench, random };
        SpRecorder *recorder = sp_recorder_new(bench.document, store(), NULL, NULL);

        for (int step = 1; step <= STEPS; step++) {
            sp_random_run_step(&run);
            if (step == STEPS / 2)
                g_assert_true(sp_recorder_save(recorder, NULL));
            sp_recorder_flush(recorder);
        }
        sp_recorder_free(recorder);

        g_autoptr(Editor) editor = editor_open("");
        g_assert_true(sp_document_is_unsaved(editor->document, NULL));
        g_assert_cmpstr(editor_notes(editor), ==, "");
        g_assert_cmpstr(sp_workbench_all_text(editor->project), ==,
                        sp_workbench_all_text(bench.project));
        sp_recorder_discard(g_steal_pointer(&editor->recorder));
        g_assert_cmpuint(count_records(), ==, 0);
    }
}

TEST(added_moved_and_deleted_files_come_back_as_one_step_after_two_crashes)
{
    g_autoptr(Editor) editor = editor_begin();
    const char *saved = sp_workbench_all_text(editor->project);
    SpFile *script = sp_file_new("scripts/é.lua");

    script->text = g_strdup("return 1\n");
    sp_document_do(editor->document, "Add", sp_edit_add_file(script));
    editor_paint(editor, 70, 35, 7);
    sp_document_do(editor->document, "Move",
                   sp_edit_move_file(editor_level(editor), "levels/2.itm"));
    sp_document_do(editor->document, "Delete",
                   sp_edit_remove_file(sp_project_find_path(editor->project, "tilesets/rock.xml")));
    const char *edited = sp_workbench_all_text(editor->project);

    editor = editor_restart(editor_restart(editor));
    g_assert_cmpstr(sp_workbench_all_text(editor->project), ==, edited);
    g_assert_cmpuint(editor->restored.files, ==, 4);
    g_assert_false(g_file_test(sp_test_path("levels/2.itm"), G_FILE_TEST_EXISTS));

    sp_document_undo(editor->document);
    g_assert_cmpstr(sp_workbench_all_text(editor->project), ==, saved);
    sp_recorder_flush(editor->recorder);
    g_assert_cmpuint(count_records(), ==, 0);
}

TEST(a_gesture_is_recorded_unasked_before_it_ends_and_then_all_is_still)
{
    g_autoptr(Editor) editor = editor_begin();
    GStatBuf status;

    sp_document_begin(editor->document, "Drag");
    sp_document_apply(editor->document,
                      sp_edit_set_level_setting(editor_level(editor), "title", "Half"));
    g_main_context_iteration(NULL, true);
    int timeout = 0;
    g_assert_true(g_main_context_acquire(NULL));
    g_main_context_prepare(NULL, NULL);
    g_main_context_query(g_main_context_default(), G_MAXINT, &timeout, NULL, 0);
    g_main_context_release(NULL);
    g_assert_cmpint(timeout, ==, -1);

    sp_recorder_free(g_steal_pointer(&editor->recorder));
    g_assert_cmpint(g_stat(store(), &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0700);
    editor = editor_restart(editor);
    g_assert_cmpstr(editor_level(editor)->level->settings.title, ==, "Half");
}

TEST(typed_text_is_recorded_until_it_is_withdrawn)
{
    g_autoptr(Editor) editor = editor_begin();
    static const char text[] = "<game format='1' title='Typed'/>";
    g_autoptr(GBytes) typed = g_bytes_new_static(text, sizeof text - 1);

    sp_recorder_set_typed(editor->recorder, sp_project_game_file(editor->project), typed);
    sp_recorder_flush(editor->recorder);
    sp_recorder_set_typed(editor->recorder, sp_project_game_file(editor->project), NULL);
    editor = editor_restart(editor);
    g_assert_cmpuint(editor->restored.files, ==, 0);

    sp_recorder_set_typed(editor->recorder, sp_project_game_file(editor->project), typed);
    editor = editor_restart(editor);
    sp_assert_contains(sp_workbench_text(sp_project_game_file(editor->project)), "Typed");
}

static gsize flush_and_measure(const Editor *editor)
{
    sp_recorder_flush(editor->recorder);
    g_autoptr(GBytes) bytes = read_record();
    return g_bytes_get_size(bytes);
}

TEST(a_small_edit_of_a_crowded_level_adds_little)
{
    g_autoptr(Editor) editor = editor_begin();
    g_autoptr(GPtrArray) crowd = g_ptr_array_new();
    SpFile *file = editor_level(editor);

    for (int i = 0; i < 12000; i++) {
        g_autofree char *id = sp_level_new_id(file->level);
        g_ptr_array_add(crowd, sp_placement_new(id, "ant", (SpPoint){ i, 0 }));
    }
    sp_document_do(editor->document, "Add",
                   sp_edit_add_placements(file, file->level->layers->pdata[1], crowd));
    gsize first = flush_and_measure(editor);
    editor_paint(editor, 1, 1, 1);
    gsize second = flush_and_measure(editor);
    g_assert_cmpuint(second - first, <, 2000);
    editor_set(editor, "a", "weight", "9");
    g_assert_cmpuint(flush_and_measure(editor) - second, <, first / 2);
}

TEST(a_long_session_does_not_grow_the_record_without_end)
{
    g_autoptr(Editor) editor = editor_begin();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *noise = g_strnfill(200000, 'a');

    for (int round = 0; round < 16; round++) {
        for (char *letter = noise; *letter != '\0'; letter += 2)
            *letter = (char)g_rand_int_range(random, 'a', 'z');
        editor_set(editor, "a", "text", noise);
        g_assert_cmpuint(flush_and_measure(editor), <, 1700000);
    }
    editor = editor_restart(editor);
    g_assert_cmpstr(editor_get(editor, "a", "text"), ==, noise);
}

TEST(saving_removes_the_record_and_one_that_outlives_it_brings_nothing_back)
{
    g_autoptr(Editor) editor = editor_begin();

    editor_set(editor, "a", "weight", "9");
    sp_recorder_flush(editor->recorder);
    const char *path = record_path();
    g_assert_cmpint(link(path, sp_test_path(".survivor")), ==, 0);
    sp_document_undo(editor->document);
    editor_set(editor, "b", "weight", "5");
    g_assert_true(sp_recorder_save(editor->recorder, NULL));
    g_assert_cmpuint(count_records(), ==, 0);

    g_assert_cmpint(g_rename(sp_test_path(".survivor"), path), ==, 0);
    editor = editor_restart(editor);
    g_assert_false(sp_document_is_unsaved(editor->document, NULL));
    sp_recorder_flush(editor->recorder);
    g_assert_cmpuint(count_records(), ==, 0);
}

TEST(a_living_editors_record_is_left_alone_also_through_a_link)
{
    g_autoptr(Editor) first = editor_begin();

    editor_set(first, "a", "weight", "9");
    sp_recorder_flush(first->recorder);
    g_assert_cmpint(symlink(sp_test_path(""), sp_test_path(".link")), ==, 0);
    g_autoptr(Editor) second = editor_open(".link");
    g_assert_cmpuint(second->restored.files, ==, 0);
    g_assert_false(sp_store_has_abandoned(store(), sp_project_folder(second->project)));
    sp_recorder_discard(g_steal_pointer(&second->recorder));
    g_assert_cmpuint(count_records(), ==, 1);

    g_clear_pointer(&first, editor_crash);
    g_assert_true(sp_store_has_abandoned(store(), sp_project_folder(second->project)));
    first = editor_open(".link");
    g_assert_cmpstr(editor_get(first, "a", "weight"), ==, "9");
}

TEST(a_folder_that_cannot_be_written_is_reported_once_and_tried_again)
{
    g_autoptr(Editor) editor = editor_begin();

    sp_test_write(".state", "in the way");
    for (guint i = 0; i < 3; i++) {
        editor_paint(editor, 0, 0, i);
        sp_recorder_flush(editor->recorder);
        while (g_main_context_iteration(NULL, false))
            continue;
    }
    g_assert_cmpint(editor->failures, ==, 1);
    g_assert_cmpint(g_unlink(sp_test_path(".state")), ==, 0);
    editor = editor_restart(editor);
    g_assert_cmpuint(editor->restored.files, ==, 1);
}
