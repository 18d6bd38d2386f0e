/* The short cuts for large levels and many files give what the plain ways do. */
#include "base/reading.h"
#include "base/saving/disk_jobs.h"
#include "base/text.h"
#include "format/helpers.h"
#include "format/read_ahead.h"
#include "model/file_types.h"
#include "model/tiles/rows.h"

#include <errno.h>

#define WIDTH 1500
#define HEIGHT 40

static const char *const aliases[] = { NULL, "a", "quite_a_long_alias" };

/* Mostly a few cells in short runs, so that words repeat; but more kinds than the tables hold. */
static SpGrid *random_grid(GRand *random)
{
    SpGrid *grid = sp_grid_new(WIDTH, HEIGHT);

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0, length = 0; x < WIDTH; x += length) {
            bool is_rare = g_rand_int_range(random, 0, 4) == 0;
            guint number = (guint)g_rand_int_range(random, 0, is_rare ? 200000 : 5);
            SpCell cell = sp_cell_make(number % 7 == 3 ? 2 : 1, number,
                                       is_rare ? g_rand_int(random) & SP_CELL_FLIPS : 0);

            length = g_rand_int_range(random, 1, g_rand_int_range(random, 0, 99) == 0 ? 90 : 3);
            sp_grid_set_run(grid, x, y, length, number == 0 ? 0 : cell);
        }
    }
    return grid;
}

static const char *plain_row(const SpGrid *grid, int y)
{
    GString *text = g_string_new(NULL);

    for (int x = 0, length = 0; x < grid->width; x += length) {
        SpCell cell = sp_grid_get(grid, x, y);

        length = sp_grid_run_length(grid, x, y);
        if (cell == 0 && x + length == grid->width)
            break;
        if (length > 1)
            g_string_append_printf(text, "%d*", length);
        if (cell == 0)
            g_string_append(text, "- ");
        else
            g_string_append_printf(text, "%s%u%s%s%s ", aliases[sp_cell_sheet(cell)],
                                   sp_cell_number(cell), cell & SP_CELL_FLIP_H ? "h" : "",
                                   cell & SP_CELL_FLIP_V ? "v" : "",
                                   cell & SP_CELL_FLIP_D ? "d" : "");
    }
    return sp_test_keep(g_strchomp(g_string_free(text, FALSE)));
}

TEST(long_rows_are_written_plainly_and_read_with_any_spacing)
{
    static const char *const gaps[] = { " ", "  ", "\t", "\n ", " \r\n" };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SpGrid) grid = random_grid(random);
    g_autoptr(SpGrid) copy = sp_grid_new(WIDTH, HEIGHT);
    g_autoptr(SpElement) tiles = sp_element_new("tiles");
    SpSheetNames sheets = { 0 };
    g_autoptr(SpRowReader) reader = sp_row_reader_new(copy, &sheets);
    SpRowWriter writer;

    for (int sheet = 1; sheet <= 2; sheet++) {
        SpElement *use = sp_element_add(tiles, "use");
        sp_element_set(use, "tileset", aliases[sheet]);
        sp_element_set(use, "as", aliases[sheet]);
        g_assert_true(sp_row_reader_use(reader, use, NULL));
    }
    sp_row_writer_init(&writer, tiles, &sheets);
    for (int y = 0; y < HEIGHT; y++) {
        g_autoptr(GString) text = g_string_new(NULL);

        sp_row_writer_format(&writer, grid, y, text);
        g_assert_cmpstr(text->str, ==, plain_row(grid, y));
        g_string_replace(text, " ", gaps[y % G_N_ELEMENTS(gaps)], 0);
        g_assert_true(sp_row_reader_row(reader, y, text->str, NULL));
        for (int x = 0; x < WIDTH; x++)
            g_assert_cmpuint(sp_grid_get(copy, x, y), ==, sp_grid_get(grid, x, y));
    }
}

TEST(a_word_that_was_read_before_is_still_refused_past_the_width)
{
    g_autoptr(GString) row = g_string_new(NULL);

    for (int x = 0; x < 41; x++)
        g_string_append(row, "a1 ");
    const char *level = LEVEL("<tiles><use tileset='t' as='a'/>\n<row y='0'>CELLS- - - - - -</row>"
                              "</tiles>");
    sp_assert_contains(resave("levels/1.itm", replaced(level, "CELLS", row->str)),
                       "levels/1.itm:4: error: row 0 has more cells than the width of 40");
}

TEST(whole_numbers_are_spelled_as_printf_does)
{
    static const gint64 numbers[] = { 0, 1, -1, 9, 10, -10, 1005, 1LL << 53, -(1LL << 53) };

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char text[SP_NUMBER_TEXT_SIZE];
        g_assert_cmpstr(sp_number_format((double)numbers[i], text), ==,
                        sp_test_keep(g_strdup_printf("%" G_GINT64_FORMAT, numbers[i])));
    }
}

#define LINES 12000

/* Over a megabyte, which is read on a thread and fed to libxml2 in pieces. `last` starts on the
 * line after LINES. */
static const char *large_level(const char *last)
{
    GString *text = g_string_new("<layout format='1' width='4' height='4'><objects>\r\n");

    for (int line = 2; line < LINES; line += 2)
        g_string_append_printf(
            text, "<object id='o%d'\r\n type='é日本' text='%0150d'/><!-- 語 -->\r\n", line, line);
    g_string_append_printf(text, "\r\n%s</objects></layout>", last);
    return sp_test_keep(g_string_free(text, FALSE));
}

static SpLevel *load_ahead(SpProject *project, const char *rewritten, GError **error)
{
    SpFile *file = sp_project_find_level(project, "1");

    g_assert_false(sp_project_read_ahead(project, file));
    while (rewritten != NULL && !sp_project_read_ahead(project, file))
        g_usleep(1000);
    if (rewritten != NULL)
        sp_test_write("game/levels/1.itm", rewritten);
    return sp_project_load_level(project, file, error);
}

static SpProject *project_with(const char *level)
{
    sp_test_write("game/game.xml", "<game format='1'/>");
    sp_test_write("game/levels/1.itm", level);
    return sp_project_open(sp_test_path("game"), NULL, NULL);
}

TEST(a_level_that_changes_after_it_was_read_ahead_is_read_again)
{
    g_autoptr(SpProject) project = project_with(large_level("<object id='old' type='a'/>"));
    const SpLevel *level = load_ahead(project, large_level("<object id='new' type='a'/>"), NULL);

    g_assert_nonnull(sp_level_find(level, "new"));
    for (int line = 2; line < LINES; line += 2) {
        g_autofree char *id = g_strdup_printf("o%d", line);
        g_assert_cmpint(sp_level_find(level, id)->line, ==, line);
        g_assert_cmpstr(sp_level_find(level, id)->type, ==, "é日本");
    }
}

TEST(a_level_that_is_read_ahead_has_its_bytes_and_its_errors)
{
    const char *text = large_level("<object\n x='1'/>");
    g_autoptr(SpProject) project = project_with(text);
    g_autoptr(GError) error = NULL;

    sp_project_keep_level_bytes(project);
    g_assert_null(load_ahead(project, NULL, &error));
    sp_assert_contains(error->message, "levels/1.itm:12001: error: <object> has no type");
    g_assert_true(sp_file_holds(sp_test_path("game/levels/1.itm"),
                                sp_project_known_bytes(project, "levels/1.itm")));
}

TEST(a_project_can_be_closed_while_it_reads_ahead)
{
    g_autoptr(SpProject) project = project_with(large_level(""));

    g_assert_false(sp_project_read_ahead(project, sp_project_find_level(project, "1")));
}

TEST(a_file_lists_its_own_defs_among_others_of_like_names)
{
    sp_test_write("game/objects/ant.xml", "<object-def><object-def id='egg'/></object-def>");
    sp_test_write("game/objects/ant-hill.xml", "<object-def/>");
    sp_test_write("game/objects/ant2.xml", "<object-def/>");
    g_autoptr(SpProject) project = project_with(LEVEL(""));
    g_autoptr(GPtrArray) types =
        sp_file_list_types(project, sp_project_find_path(project, "objects/ant.XML"));

    g_assert_cmpuint(types->len, ==, 2);
    g_assert_cmpstr(((const SpType *)types->pdata[0])->id, ==, "ant");
    g_assert_cmpstr(((const SpType *)types->pdata[1])->id, ==, "ant.egg");
}

/* Fails where the count starts out negative. */
static int count_run(guint index, const void *counts)
{
    return ((int *)counts)[index]++ < 0 ? EIO : 0;
}

TEST(disk_jobs_each_run_once_and_name_the_first_failure)
{
    int counts[501] = { 0 };
    guint failed = 0;

    g_assert_cmpint(sp_disk_jobs_run(count_run, G_N_ELEMENTS(counts), counts, &failed), ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        g_assert_cmpint(counts[i], ==, 1);
    counts[200] = counts[500] = -1;
    g_assert_cmpint(sp_disk_jobs_run(count_run, G_N_ELEMENTS(counts), counts, &failed), ==, EIO);
    g_assert_cmpuint(failed, ==, 200);
}
