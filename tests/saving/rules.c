/* What a save writes, what it refuses, and how it shares a project with other programs. */
#include "base/saving/file_batch.h"
#include "base/saving/journal.h"
#include "document/edits/level_edits.h"
#include "format/project_files.h"
#include "saving/scene.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void add_script(SpDocument *document, const char *path, const char *text)
{
    SpFile *file = sp_file_new(path);
    file->text = g_strdup(text);
    sp_document_do(document, "Add", sp_edit_add_file(file));
}

static void remove_file(SpDocument *document, const char *path)
{
    SpFile *file = sp_project_find_path(sp_document_project(document), path);
    sp_document_do(document, "Delete", sp_edit_remove_file(file));
}

static void check_refused(SpDocument *document, SpErrorCode code, const char *message)
{
    const char *before = scene_describe();
    g_autoptr(GError) error = NULL;

    g_assert_false(sp_document_save(document, &error));
    g_assert_error(error, SP_ERROR, (int)code);
    sp_assert_contains(error->message, message);
    g_assert_cmpstr(scene_describe(), ==, before);
    g_assert_true(sp_document_is_unsaved(document, NULL));
}

TEST(save_keeps_links_and_permissions_and_leaves_nothing_else)
{
    g_autoptr(SpDocument) document = scene_edit();
    g_assert_true(sp_document_save(document, NULL));

    const char *now = scene_describe();
    sp_assert_contains(now, "game/levels/1.itm 100660");
    sp_assert_contains(now, "game/objects/bee.xml 100640");
    sp_assert_contains(now, "game/levels/2.itm 120777 ../store/é 2.itm");
    sp_assert_contains(sp_test_read("game/store/é 2.itm"), "bee");
    g_assert_cmpstr(sp_test_read("game/game.xml"), ==, "<game format='1' start='1'/>");
    g_assert_false(scene_has("game/levels/old"));
    g_assert_null(strstr(now, ".setpiece"));
}

TEST(undoing_a_saved_run_restores_the_very_files)
{
    g_autoptr(SpDocument) document = scene_edit();
    const char *before = scene_describe();

    g_assert_true(sp_document_save(document, NULL));
    while (sp_document_undo_name(document) != NULL)
        sp_document_undo(document);
    g_assert_true(sp_document_save(document, NULL));
    /* A deleted file comes back with the usual permissions. */
    g_assert_cmpint(chmod(sp_test_path("game/scripts/spare.lua"), 0644), ==, 0);
    g_assert_cmpstr(scene_describe(), ==, before);
}

TEST(file_is_synced_then_renamed_and_not_touched_if_it_is_right_already)
{
    scene_reset();
    g_autoptr(SpDocument) document = scene_open();

    add_script(document, "scripts/a.lua", "same");
    sp_test_write("game/scripts/a.lua", "same");
    faults_begin((Faults){ 0 });
    g_assert_true(sp_document_save(document, NULL));
    g_assert_cmpint(faults_end(), ==, 0);

    add_script(document, "scripts/b.lua", "new");
    faults_begin((Faults){ 0 });
    g_assert_true(sp_document_save(document, NULL));
    faults_end();
    sp_assert_contains(faults_log(), "write fsync rename fsync ");
}

TEST(size_limit_fails_a_save_of_several_files_and_changes_none)
{
    g_autoptr(SpDocument) document = scene_edit();
    struct rlimit usual;

    add_script(document, "scripts/long.lua", sp_test_keep(g_strnfill(5000, ' ')));
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max });
    check_refused(document, SP_ERROR_SYSTEM,
                  "scripts/long.lua: error: cannot write the file: File too large");
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_true(sp_document_save(document, NULL));
}

TEST(save_never_overwrites_or_deletes_what_it_has_not_seen)
{
    const char *paths[] = { "game/levels/1.itm", "game/objects/bee.xml", "game/scripts/spare.lua" };

    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(SpDocument) document = scene_edit();
        sp_test_write(paths[i], "theirs");
        check_refused(document, SP_ERROR_CHANGED, paths[i] + strlen("game/"));
    }
}

static void change_level(void)
{
    sp_test_write("game/levels/1.itm", "theirs");
}

TEST(change_while_the_drafts_are_written_is_seen_too)
{
    g_autoptr(SpDocument) document = scene_edit();
    g_autoptr(GError) error = NULL;

    faults_begin((Faults){ .call_at = 12, .call = change_level });
    g_assert_false(sp_document_save(document, &error));
    faults_end();
    g_assert_error(error, SP_ERROR, SP_ERROR_CHANGED);
    g_assert_cmpstr(sp_test_read("game/levels/1.itm"), ==, "theirs");
}

TEST(damaged_file_comes_back_after_another_was_saved_in_its_place)
{
    scene_reset();
    sp_test_write("game/objects/bad.xml", "<object-def");
    g_autoptr(SpDocument) document = scene_open();
    SpFile *file = sp_file_new("objects/bad.xml");

    file->root = sp_element_new("object-def");
    remove_file(document, "objects/bad.xml");
    sp_document_do(document, "Add", sp_edit_add_file(file));
    g_assert_true(sp_document_save(document, NULL));
    sp_document_undo(document);
    sp_document_undo(document);
    g_assert_true(sp_document_save(document, NULL));
    g_assert_cmpstr(sp_test_read("game/objects/bad.xml"), ==, "<object-def");
}

TEST(link_that_is_moved_stays_a_link)
{
    g_autoptr(SpDocument) document = scene_edit();
    SpFile *file = sp_project_find_level(sp_document_project(document), "2");

    sp_document_do(document, "Move", sp_edit_move_file(file, "levels/cave/2.itm"));
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(scene_describe(), "game/levels/cave/2.itm 120777 ../../store/é 2.itm");
    sp_assert_contains(sp_test_read("game/store/é 2.itm"), "bee");
    g_assert_false(scene_has("game/levels/2.itm"));
}

TEST(name_may_change_only_in_case)
{
    scene_reset();
    g_autoptr(SpDocument) document = scene_open();
    SpFile *file = sp_project_find_path(sp_document_project(document), "scripts/spare.lua");

    sp_document_do(document, "Move", sp_edit_move_file(file, "scripts/Spare.lua"));
    g_assert_true(sp_document_save(document, NULL));
    sp_assert_contains(scene_describe(), "scripts/Spare.lua");
    g_assert_null(strstr(scene_describe(), "scripts/spare.lua"));
}

TEST(nothing_is_written_or_deleted_through_a_link_to_another_folder)
{
    scene_reset();
    sp_test_write("other/4.itm", SCENE_LEVEL);
    sp_test_write("game/.git/config", "");
    scene_link("../../other", "game/levels/far");
    scene_link("../.git", "game/scripts/git");
    g_autoptr(SpDocument) document = scene_open();

    remove_file(document, "levels/far/4.itm");
    check_refused(document, SP_ERROR_INPUT, "levels/far/4.itm: error: this path leads out");
    sp_document_undo(document);
    add_script(document, "scripts/git/hook.lua", "");
    check_refused(document, SP_ERROR_INPUT, "scripts/git/hook.lua: error: this path leads out");
    g_assert_true(scene_has("other/4.itm"));
}

static void plant(const SpJournal *journal, gsize missing)
{
    g_autoptr(GBytes) bytes = sp_journal_serialize(journal);
    g_autofree char *text =
        g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) - missing);
    sp_test_write("game/" SP_JOURNAL_ACTIVE, text);
    sp_document_unref(scene_open());
    g_assert_false(scene_has("game/" SP_JOURNAL_ACTIVE));
}

TEST(journal_that_came_with_a_project_reaches_nothing_outside)
{
    const char *paths[] = { "../other/file", "far/file", ".git/file", "door/file" };
    g_autoptr(GBytes) bytes = g_bytes_new_static("mine", 4);
    g_autofree char *hash = sp_journal_hash(bytes);

    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        scene_reset();
        sp_test_write("other/file", "mine");
        sp_test_write("game/.git/file", "mine");
        scene_link("../other", "game/far");

        /* Rolling back, which goes from the end, first makes "door" a link. */
        g_autoptr(SpJournal) journal = sp_journal_new(sp_test_path("game"));
        sp_journal_add(journal, SP_JOURNAL_DELETE, "missing", hash, "-");
        sp_journal_add(journal, SP_JOURNAL_CREATE, paths[i], "-", hash);
        const SpJournalEntry *door = sp_journal_add(journal, SP_JOURNAL_DELETE, "door", "-", "-");
        g_assert_cmpint(symlink("../other", door->backup), ==, 0);
        plant(journal, 0);
        g_assert_true(scene_has("other/file") && scene_has("game/.git/file"));
    }
}

TEST(torn_journal_is_dropped_and_a_whole_one_is_followed)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("return 1", 8);
    g_autofree char *hash = sp_journal_hash(bytes);
    g_autoptr(SpJournal) journal = sp_journal_new(sp_test_path("game"));

    scene_reset();
    sp_journal_add(journal, SP_JOURNAL_DELETE, "scripts/spare.lua", hash, "-");
    plant(journal, 41);
    g_assert_true(scene_has("game/scripts/spare.lua"));
    plant(journal, 0);
    g_assert_false(scene_has("game/scripts/spare.lua"));
}

static SpFolderLock *other_program;

static void finish_other_save(void)
{
    change_level();
    sp_test_write("game/scripts/late.lua", "");
    g_clear_pointer(&other_program, sp_folder_unlock);
}

TEST(saving_and_opening_wait_for_the_save_of_another_program)
{
    g_autoptr(SpDocument) document = scene_edit();
    g_autoptr(GError) error = NULL;

    other_program = sp_folder_lock(sp_test_path("game"), SP_LOCK_TO_WRITE, NULL);
    faults_begin((Faults){ .waiting = finish_other_save });
    g_assert_false(sp_document_save(document, &error));
    g_assert_cmpint(faults_end(), ==, 0);
    g_assert_error(error, SP_ERROR, SP_ERROR_CHANGED);

    scene_reset();
    other_program = sp_folder_lock(sp_test_path("game"), SP_LOCK_TO_WRITE, NULL);
    faults_begin((Faults){ .waiting = finish_other_save });
    g_autoptr(SpProject) project = sp_project_open(sp_test_path("game"), NULL, NULL);
    faults_end();
    g_assert_nonnull(sp_project_find_path(project, "scripts/late.lua"));
}
