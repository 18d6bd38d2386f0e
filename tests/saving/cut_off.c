/* A save of several files is failed or killed at every step, and so is its recovery. */
#include "base/files.h"
#include "base/saving/file_batch.h"
#include "base/saving/new_files.h"
#include "format/project_files.h"
#include "saving/scene.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define ACTIVE "game/.setpiece-half-saved"
#define THEIRS "<layout format='1' width='9' height='9'/>"

typedef struct {
    const char *old, *new;
    int steps;
    GHashTable *contents; /* of GBytes or NULL, by path, after the save */
} Outcomes;

static void outcomes_clear(Outcomes *outcomes)
{
    g_hash_table_unref(outcomes->contents);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcomes, outcomes_clear)

static Outcomes rehearse(bool no_hard_links)
{
    g_autoptr(SpDocument) document = scene_edit();
    g_auto(GStrv) paths = sp_document_edited_paths(document);
    Outcomes outcomes = {
        .old = scene_describe(),
        .contents =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref),
    };

    faults_begin((Faults){ .no_hard_links = no_hard_links });
    g_assert_true(sp_document_save(document, NULL));
    outcomes.steps = faults_end();
    outcomes.new = scene_describe();
    for (char **path = paths; *path != NULL; path++) {
        GBytes *bytes = sp_project_known_bytes(sp_document_project(document), *path);
        g_hash_table_insert(outcomes.contents, g_strdup(*path),
                            bytes != NULL ? g_bytes_ref(bytes) : NULL);
    }
    g_assert_cmpuint(g_strv_length(paths), ==, 7);
    return outcomes;
}

/* The same save on a fresh project, without the cost of a document. Returns its steps. */
static int save_again(const Outcomes *outcomes, Faults plan)
{
    scene_reset();
    g_autoptr(SpFileBatch) batch = sp_file_batch_new(sp_test_path("game"));
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(outcomes->contents), (GCompareFunc)g_strcmp0);

    for (const GList *link = paths; link != NULL; link = link->next) {
        g_autofree char *full = g_build_filename(sp_test_path("game"), link->data, NULL);
        g_autoptr(GBytes) before = sp_read_file(full, NULL);
        bool is_def = g_str_has_prefix(link->data, "objects/");
        sp_file_batch_change(batch, link->data, before,
                             g_hash_table_lookup(outcomes->contents, link->data),
                             is_def ? "objects/ant.xml" : "levels/old/3.itm");
    }
    sp_file_batch_prune(batch, "levels/old");
    faults_begin(plan);
    sp_file_batch_commit(batch, NULL);
    return faults_end();
}

static int recover(Faults plan)
{
    faults_begin(plan);
    sp_file_batch_recover(sp_test_path("game"), NULL);
    return faults_end();
}

/* Returns whether it is the new one. */
static bool check_whole(const Outcomes *outcomes)
{
    const char *now = scene_describe();
    if (g_str_equal(now, outcomes->new))
        return true;
    g_assert_cmpstr(now, ==, outcomes->old);
    return false;
}

/* The first stop that leaves this much done. */
static int stop_when(const Outcomes *outcomes, const char *path, const char *part)
{
    for (int step = 1; step <= outcomes->steps; step++) {
        save_again(outcomes, (Faults){ .stop_at = step });
        if (scene_has(path) && strstr(sp_test_read(path), part) != NULL)
            return step;
    }
    g_assert_not_reached();
}

TEST(save_that_is_killed_at_any_step_reopens_whole)
{
    g_auto(Outcomes) outcomes = rehearse(false);
    g_autoptr(SpDocument) document = scene_edit();
    int finished = 0;

    for (int step = 1; step <= outcomes.steps; step++) {
        int status = 0;
        scene_reset();
        pid_t child = fork();
        if (child == 0) {
            faults_begin((Faults){ .kill_at = step });
            _exit(sp_document_save(document, NULL));
        }
        g_assert_cmpint(waitpid(child, &status, 0), ==, child);
        g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        g_autoptr(SpProject) project = sp_project_open(sp_test_path("game"), NULL, NULL);
        bool is_new = check_whole(&outcomes);
        g_assert_cmpint(sp_project_find_path(project, "objects/bee.xml") != NULL, ==, is_new);
        finished += is_new;
    }
    g_assert_cmpint(finished, >, 7);
    g_assert_cmpint(finished, <, outcomes.steps);
}

static void fail_at_every_step(bool no_hard_links)
{
    g_auto(Outcomes) outcomes = rehearse(no_hard_links);
    g_autoptr(SpDocument) document = scene_edit();
    int failures = 0;

    for (int step = 1; step <= outcomes.steps; step++) {
        g_autoptr(GError) error = NULL;
        faults_begin((Faults){ .fail_at = step, .no_hard_links = no_hard_links });
        bool saved = sp_document_save(document, &error);
        faults_end();

        g_assert_cmpint(sp_document_is_unsaved(document, NULL), ==, !saved);
        if (saved) {
            recover((Faults){ 0 });
            g_assert_cmpstr(scene_describe(), ==, outcomes.new);
            sp_document_unref(document);
            document = scene_edit();
        } else {
            failures++;
            g_assert_nonnull(sp_error_source(error).path);
            sp_assert_contains(error->message, g_strerror(EIO));
            g_assert_cmpstr(scene_describe(), ==, outcomes.old);
        }
    }
    g_assert_cmpint(failures, >, 25);
}

TEST(save_that_fails_at_any_step_changes_nothing_and_stays_unsaved)
{
    fail_at_every_step(false);
}

TEST(so_does_one_on_a_disk_without_hard_links)
{
    fail_at_every_step(true);
}

TEST(recovery_that_is_cut_off_at_any_step_is_done_by_the_next)
{
    g_auto(Outcomes) outcomes = rehearse(false);

    /* Each try starts where the last was cut off, and gets one step further. */
    for (int step = 1; step <= outcomes.steps; step++) {
        save_again(&outcomes, (Faults){ .stop_at = step });
        for (int stop = 1; recover((Faults){ .stop_at = stop }) >= stop;)
            stop++;
        check_whole(&outcomes);
    }

    /* From the state that has the most left to do, each step alone. */
    int start = stop_when(&outcomes, ACTIVE, "");
    for (int stop = 1, tried = 1; tried >= stop - 1; stop++) {
        save_again(&outcomes, (Faults){ .stop_at = start });
        tried = recover((Faults){ .stop_at = stop });
        recover((Faults){ 0 });
        g_assert_true(check_whole(&outcomes));
    }
}

TEST(rolling_back_that_is_cut_off_at_any_step_reopens_whole)
{
    g_auto(Outcomes) outcomes = rehearse(false);
    int last_rename = stop_when(&outcomes, "game/objects/bee.xml", "") - 1;
    int steps = save_again(&outcomes, (Faults){ .fail_at = last_rename });

    g_assert_false(check_whole(&outcomes));
    for (int stop = last_rename + 1; stop <= steps; stop++) {
        save_again(&outcomes, (Faults){ .fail_at = last_rename, .stop_at = stop });
        recover((Faults){ 0 });
        check_whole(&outcomes);
    }
}

TEST(old_file_that_was_edited_after_the_crash_rolls_the_rest_back)
{
    g_auto(Outcomes) outcomes = rehearse(false);
    int start = stop_when(&outcomes, "game/levels/1.itm", "bee");

    scene_reset();
    sp_test_write("game/store/é 2.itm", THEIRS);
    const char *expected = scene_describe();
    for (int stop = 1, tried = 1; tried >= stop - 1; stop++) {
        save_again(&outcomes, (Faults){ .stop_at = start });
        sp_test_write("game/store/é 2.itm", THEIRS);
        tried = recover((Faults){ .stop_at = stop });
        recover((Faults){ 0 });
        g_assert_cmpstr(scene_describe(), ==, expected);
    }
}

TEST(new_file_that_was_edited_after_the_crash_is_kept_either_way)
{
    g_auto(Outcomes) outcomes = rehearse(false);
    int start = stop_when(&outcomes, "game/levels/1.itm", "bee");

    sp_test_write("game/levels/1.itm", THEIRS);
    recover((Faults){ 0 });
    g_assert_cmpstr(sp_test_read("game/levels/1.itm"), ==, THEIRS);
    sp_assert_contains(sp_test_read("game/levels/2.itm"), "bee");

    save_again(&outcomes, (Faults){ .stop_at = start });
    sp_test_write("game/levels/1.itm", THEIRS);
    sp_test_write("game/objects/bee.xml", "mine");
    recover((Faults){ 0 });
    g_assert_cmpstr(sp_test_read("game/levels/1.itm"), ==, THEIRS);
    g_assert_cmpstr(sp_test_read("game/objects/bee.xml"), ==, "mine");
    sp_assert_contains(sp_test_read("game/levels/1.itm.before-save"), "ant");
    g_assert_true(scene_has("game/objects/ant.xml"));
    g_assert_null(strstr(scene_describe(), ".setpiece"));
}

TEST(half_saved_project_on_a_read_only_disk_opens_and_says_so)
{
    g_auto(Outcomes) outcomes = rehearse(false);
    g_autoptr(GError) error = NULL;

    stop_when(&outcomes, "game/levels/1.itm", "bee");
    faults_begin((Faults){ .stop_at = 1, .code = EROFS });
    sp_document_unref(scene_open());
    g_assert_false(sp_file_batch_recover(sp_test_path("game"), &error));
    faults_end();
    sp_assert_contains(error->message, "the project is half saved");
    sp_assert_contains(error->message, g_strerror(EROFS));

    /* By a level that the save has yet to bring. */
    SpFile *level = NULL;
    g_autoptr(SpProject) project =
        sp_project_open(sp_test_path("game/levels/new/deep/3.itm"), &level, NULL);
    g_assert_cmpstr(level->name, ==, "new/deep/3");
    g_assert_true(check_whole(&outcomes));
}

TEST(single_file_that_is_cut_off_leaves_no_draft)
{
    g_autoptr(GBytes) before = g_bytes_new_static("return 1", 8);
    g_autoptr(GBytes) after = g_bytes_new_static("return 2", 8);

    for (int stop = 1, tried = 1; tried >= stop - 1; stop++) {
        scene_reset();
        g_autoptr(SpFileBatch) batch = sp_file_batch_new(sp_test_path("game"));
        sp_file_batch_change(batch, "scripts/spare.lua", before, after, NULL);
        faults_begin((Faults){ .stop_at = stop });
        bool saved = sp_file_batch_commit(batch, NULL);
        tried = faults_end();
        recover((Faults){ 0 });
        g_assert_cmpstr(sp_test_read("game/scripts/spare.lua"), ==,
                        saved ? "return 2" : "return 1");
        g_assert_null(strstr(scene_describe(), ".setpiece"));
    }
}

TEST(new_project_that_is_cut_off_opens_whole_or_is_not_there)
{
    for (int stop = 1, tried = 1; tried >= stop - 1; stop++) {
        const char *folder = sp_test_path(sp_test_keep(g_strdup_printf("%d", stop)));
        g_autoptr(SpNewFiles) files = sp_new_files_new(folder);
        sp_new_files_add(files, "game.xml", g_bytes_new_static("<game/>", 7));
        sp_new_files_add(files, "levels/1.itm", g_bytes_new_static("<layout/>", 9));
        faults_begin((Faults){ .stop_at = stop });
        sp_new_files_write(files, NULL);
        tried = faults_end();

        g_autoptr(SpProject) project = sp_project_open(folder, NULL, NULL);
        if (project != NULL)
            g_assert_nonnull(sp_project_find_level(project, "1"));
        else
            g_assert_true(rmdir(folder) == 0 || errno == ENOENT);
    }
}
