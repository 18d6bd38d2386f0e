/* A damaged recovery file gives a state that once was, or nothing, and is never deleted. */
#include "base/files.h"
#include "document/edits/level_edits.h"
#include "format/project_files.h"
#include "recovery/editor.h"

#define STATES 3
#define VERSION_OFFSET 16

typedef struct {
    const char *path;
    GBytes *bytes;
    gsize ends[STATES]; /* of each state in the bytes */
    const char *texts[STATES];
} History;

static void history_clear(History *history)
{
    g_bytes_unref(history->bytes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(History, history_clear)

static History crash_after_three_edits(void)
{
    g_autoptr(Editor) editor = editor_begin();
    History history = { 0 };

    for (int i = 0; i < STATES; i++) {
        editor_paint(editor, 33 * i, 5, 1);
        sp_recorder_flush(editor->recorder);
        g_bytes_unref(history.bytes);
        history.bytes = read_record();
        history.ends[i] = g_bytes_get_size(history.bytes);
        history.texts[i] = sp_workbench_text(editor_level(editor));
    }
    history.path = record_path();
    return history;
}

/* Which state the record gives, or -1 for none. */
static int find_state(const History *history, const SpRecord *record)
{
    if (record == NULL || record->files->len == 0)
        return -1;
    GBytes *contents = ((const SpRecordedFile *)record->files->pdata[0])->contents;
    for (int i = 0; i < STATES; i++) {
        g_autoptr(GBytes) text = g_bytes_new_static(history->texts[i], strlen(history->texts[i]));
        if (g_bytes_equal(contents, text))
            return i;
    }
    g_assert_not_reached();
}

static GBytes *flip(GBytes *bytes, gsize offset, guint8 bits)
{
    gsize size = g_bytes_get_size(bytes);
    guint8 *copy = g_memdup2(g_bytes_get_data(bytes, NULL), size);

    copy[offset] ^= bits;
    return g_bytes_new_take(copy, size);
}

TEST(a_record_cut_anywhere_gives_its_last_whole_state)
{
    g_auto(History) history = crash_after_three_edits();

    for (gsize size = 0, whole = 0; whole < STATES; size++) {
        bool is_end = size == history.ends[whole];
        whole += is_end;
        if (!is_end && size % 7 != 0 && size + 1 != history.ends[whole])
            continue;
        g_autoptr(GBytes) cut = g_bytes_new(g_bytes_get_data(history.bytes, NULL), size);
        g_autoptr(SpRecord) record = sp_record_parse(cut, "cut", NULL);
        g_assert_cmpint(find_state(&history, record), ==, (int)whole - 1);
        g_assert_true(record == NULL || record->damaged == !is_end);
    }
}

TEST(a_flipped_bit_is_noticed_and_costs_no_earlier_state)
{
    g_auto(History) history = crash_after_three_edits();

    for (gsize offset = 0; offset < history.ends[STATES - 1]; offset += 7) {
        g_autoptr(GBytes) flipped = flip(history.bytes, offset, (guint8)(1 << offset % 8));
        g_autoptr(SpRecord) record = sp_record_parse(flipped, "flipped", NULL);
        int untouched = (offset >= history.ends[0]) + (offset >= history.ends[1]);
        g_assert_true(record == NULL || record->damaged);
        g_assert_cmpint(find_state(&history, record), >=, untouched - 1);
    }
}

static void assert_kept_aside(const History *history, GBytes *bytes, int state, const char *note)
{
    write_record(history->path, bytes);
    g_autoptr(Editor) editor = editor_open("");
    g_autofree char *name = g_path_get_basename(history->path);
    g_autofree char *path = g_build_filename(editor->restored.kept_folder, name, NULL);
    g_autoptr(GBytes) kept = sp_read_file(path, NULL);

    sp_assert_contains(editor_notes(editor), note);
    g_assert_true(g_bytes_equal(kept, bytes));
    if (state < 0)
        g_assert_false(sp_document_is_unsaved(editor->document, NULL));
    else
        g_assert_cmpstr(sp_workbench_text(editor_level(editor)), ==, history->texts[state]);
}

TEST(a_torn_record_is_used_and_kept_aside)
{
    g_auto(History) history = crash_after_three_edits();
    g_autoptr(GBytes) torn = g_bytes_new_from_bytes(history.bytes, 0, history.ends[2] - 1);
    assert_kept_aside(&history, torn, 1, "cut short");
}

TEST(a_newer_record_is_kept_aside)
{
    g_auto(History) history = crash_after_three_edits();
    g_autoptr(GBytes) newer = flip(history.bytes, VERSION_OFFSET, 0x40);
    assert_kept_aside(&history, newer, -1, "newer Setpiece");
}

TEST(a_foreign_file_is_kept_aside)
{
    g_auto(History) history = crash_after_three_edits();
    g_autoptr(GBytes) foreign = g_bytes_new_static("shopping list", 13);
    assert_kept_aside(&history, foreign, -1, "not a recovery file");
}

TEST(damage_never_turns_a_move_into_a_deletion)
{
    g_autoptr(Editor) editor = editor_begin();

    sp_document_do(editor->document, "Move",
                   sp_edit_move_file(editor_level(editor), "levels/2.itm"));
    sp_recorder_flush(editor->recorder);
    g_autoptr(GBytes) bytes = read_record();
    for (gsize offset = 0; offset < g_bytes_get_size(bytes); offset += 23) {
        g_autoptr(GBytes) flipped = flip(bytes, offset, 1);
        g_autoptr(SpRecord) record = sp_record_parse(flipped, "flipped", NULL);
        for (guint i = 0; record != NULL && i < record->files->len; i++)
            g_assert_nonnull(((const SpRecordedFile *)record->files->pdata[i])->contents);
    }
}

/* The file is as the first release wrote it, and is never made again. */
TEST(a_record_of_version_1_is_still_read)
{
    g_autoptr(GBytes) bytes = sp_read_file(sp_test_source_path("tests/recovery/1.record"), NULL);
    g_autoptr(SpRecord) record = sp_record_parse(bytes, "1.record", NULL);

    g_assert_false(record->damaged);
    g_assert_cmpuint(record->files->len, ==, 1);
    const SpRecordedFile *recorded = record->files->pdata[0];
    SpFile *file = sp_file_new(recorded->path);
    g_assert_true(sp_file_parse(file, recorded->contents, NULL));
    const SpGrid *grid = ((const SpLayer *)file->level->layers->pdata[0])->grid;
    g_assert_cmpuint(sp_cell_number(sp_grid_get(grid, 20, 20)), ==, 5);
    g_assert_cmpfloat(sp_level_find(file->level, "p0")->position.x, ==, 8);
    sp_file_free(file);
}
