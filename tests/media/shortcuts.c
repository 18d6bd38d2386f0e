/* Every fast way of painting gives the pixels of the plain way. */
#include "pictures.h"

#include "media/raster/pixel_rows.h"
#include "scene/buckets.h"
#include "scene/look.h"

#define TILE 8
#define SHEET_TILES 10 /* each way; with flips, more than the painter remembers */
#define SIDE 48        /* cells, and so more than a chunk */

static uint32_t random_pixel(GRand *chance)
{
    const uint32_t alphas[] = { 0, 0xff, 0xff, (uint32_t)g_rand_int_range(chance, 0, 256) };
    uint32_t alpha = alphas[g_rand_int_range(chance, 0, 4)];

    return sp_pixel_of_color(alpha << 24 | g_rand_int(chance) >> 8);
}

static void assert_same_pixels(const SpSurface *found, const SpSurface *expected)
{
    size_t size = (size_t)found->width * (size_t)found->height * sizeof *found->pixels;

    g_assert_cmpmem(found->pixels, size, expected->pixels, size);
}

TEST(rows_blend_as_single_pixels_do)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);

    for (int round = 0; round < 2000; round++) {
        enum {
            COUNT = 11
        };
        uint32_t source[COUNT];
        uint32_t rows[5][COUNT];

        for (int x = 0; x < COUNT; x++) {
            source[x] = random_pixel(chance);
            rows[0][x] = rows[1][x] = rows[2][x] = rows[3][x] = rows[4][x] = random_pixel(chance);
            sp_pixel_blend(&rows[0][x], source[x], SP_WHITE);
            sp_pixel_blend(&rows[1][x], source[0], SP_WHITE);
        }
        sp_pixel_row_blend(rows[2], source, COUNT);
        sp_pixel_row_mix(rows[3], source, COUNT);
        sp_pixel_row_fill(rows[4], COUNT, source[0]);
        g_assert_cmpmem(rows[2], sizeof source, rows[0], sizeof source);
        g_assert_cmpmem(rows[3], sizeof source, rows[0], sizeof source);
        g_assert_cmpmem(rows[4], sizeof source, rows[1], sizeof source);
    }
}

static SpBox random_box(GRand *chance)
{
    double longest = g_rand_int_range(chance, 0, 20) == 0 ? 3000 : 300;

    return (
        SpBox){ g_rand_double_range(chance, -1000, 5000), g_rand_double_range(chance, -1000, 5000),
                g_rand_double_range(chance, 0, longest), g_rand_double_range(chance, 0, longest) };
}

TEST(buckets_find_in_order_all_that_a_scan_finds)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(SpBox));

    for (int i = 0; i < 640; i++)
        g_array_append_vals(boxes, (SpBox[]){ random_box(chance) }, 1);
    SpBuckets *buckets = sp_buckets_new((SpPoint){ 4000, 3000 }, boxes);
    for (int round = 0; round < 100; round++) {
        SpBox region = random_box(chance);
        g_autoptr(GArray) found = sp_buckets_find(buckets, region);
        guint next = 0;

        for (guint i = 0; i < boxes->len; i++) {
            if (next < found->len && g_array_index(found, guint, next) == i)
                next++;
            else
                g_assert_false(sp_box_overlaps(g_array_index(boxes, SpBox, i), region));
        }
        g_assert_cmpuint(next, ==, found->len);
    }
    sp_buckets_free(buckets);
}

/* Every other row of tiles is opaque. */
static void write_sheet(GRand *chance)
{
    g_autoptr(SpSurface) sheet = sp_surface_new(SHEET_TILES * TILE, SHEET_TILES * TILE);

    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++)
            sp_surface_row(sheet, y)[x] = random_pixel(chance) | (y / TILE % 2 ? 0 : 0xff000000U);
    }
    g_assert_true(sp_surface_save_png(sheet, sp_test_path("t.png"), NULL));
    sp_test_write("tilesets/t.xml",
                  "<tileset format='1' id='t' image='t.png' tile_width='8' tile_height='8'/>");
}

static Stage open_stage(const char *children)
{
    return stage_open("tile_width='8' tile_height='8' width='48' height='48'", children);
}

/* In strips, as the canvas does. */
static SpSurface *paint_in_strips(const Stage *stage, int shrink)
{
    g_autoptr(SpLevelPicture) picture =
        sp_level_picture_new(stage->level, stage->catalog, (SpLevelPaintOptions){ 0 });
    SpSurface *surface = sp_surface_new(SIDE * TILE >> shrink, SIDE * TILE >> shrink);
    SpPainter painter = sp_painter_make(surface, stage->images);

    painter.shrink = shrink;
    for (int x = 0; x < surface->width; x += 37) {
        painter.clip = (SpRectangle){ x, 0, 37, surface->height };
        sp_level_picture_paint(picture, &painter);
    }
    return surface;
}

static SpTexture texture_of(const Stage *stage, SpCell cell, int shrink)
{
    int number = (int)sp_cell_number(cell);
    SpRectangle part = { number % SP_TILES_PER_ROW * TILE, number / SP_TILES_PER_ROW * TILE, TILE,
                         TILE };
    SpTexture texture;

    g_assert_true(sp_images_get_part(stage->images, sp_images_get(stage->images, "t.png", NULL),
                                     part, shrink, &texture));
    return sp_texture_flipped(texture, cell);
}

static uint32_t plain_pixel(const Stage *stage, const SpGrid *grid, int x, int y, int shrink)
{
    int side = MAX(TILE >> shrink, 1);
    int cells = MAX((1 << shrink) / TILE, 1);
    SpPixelSum sum = { 0 };

    for (int i = 0; i < cells * cells; i++) {
        SpCell cell = sp_grid_get(grid, x / side * cells + i % cells, y / side * cells + i / cells);
        SpTexture texture = texture_of(stage, cell, shrink);

        sp_pixel_sum_add(&sum, cell != 0 ? sp_texture_pixel(&texture, x % side, y % side) : 0);
    }
    return sp_pixel_sum_average(&sum);
}

TEST(tiles_shrink_as_each_pixel_says)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(3);

    write_sheet(chance);
    g_auto(Stage) stage = open_stage("<tiles><use tileset='t' as='a'/><row y='0'>a0</row></tiles>");
    SpGrid *grid = ((SpLayer *)stage.level->layers->pdata[0])->grid;
    for (int i = 0; i < SIDE * SIDE; i++) {
        guint tile = (guint)g_rand_int_range(chance, 0, SHEET_TILES * SHEET_TILES);
        guint number = tile / SHEET_TILES * SP_TILES_PER_ROW + tile % SHEET_TILES;

        if (i % 7 != 0)
            sp_grid_set(grid, i % SIDE, i / SIDE,
                        sp_cell_make(1, number, g_rand_int(chance) & SP_CELL_FLIPS));
    }
    for (int shrink = 1; shrink <= 5; shrink++) {
        g_autoptr(SpSurface) whole = stage_paint(&stage, (SpLevelPaintOptions){ 0 }, shrink);
        g_autoptr(SpSurface) strips = paint_in_strips(&stage, shrink);

        for (int y = 0; y < whole->height; y++) {
            for (int x = 0; x < whole->width; x++)
                g_assert_cmphex(sp_surface_row(whole, y)[x], ==,
                                plain_pixel(&stage, grid, x, y, shrink));
        }
        assert_same_pixels(strips, whole);
    }
}

TEST(placements_are_painted_as_their_own_commands_are)
{
    static const char *const values[] = {
        "",
        "coins='3'",
        "flip_x='true'",
        "rotation='30'",
        "opacity='0.5'",
        "scale_x='2'",
        "tile='t 1002'",
        "tile='t 3' coins='4'",
        "tint='#ff8040' flip_y='true'",
        "visible='false'",
    };
    g_autoptr(GRand) chance = g_rand_new_with_seed(4);
    g_autoptr(GString) text = g_string_new("<objects>");

    write_sheet(chance);
    sp_test_write("objects/a.xml", "<object-def format='1' id='a'><var name='coins' type='int'/>"
                                   "<animations image='t.png' size='9 7' origin='4 7'>"
                                   "<animation name='idle'/></animations></object-def>");
    for (int i = 0; i < 300; i++)
        g_string_append_printf(text, "<object id='o%d' type='a' x='%d.5' y='%d.25' order='%d' %s/>",
                               i, g_rand_int_range(chance, -10, SIDE * TILE),
                               g_rand_int_range(chance, -10, SIDE * TILE), i + 1,
                               values[g_rand_int_range(chance, 0, G_N_ELEMENTS(values))]);
    g_auto(Stage) stage = open_stage(g_string_append(text, "</objects>")->str);
    g_autoptr(GPtrArray) placements = sp_level_list_placements(stage.level);

    for (int shrink = 0; shrink <= 4; shrink += 2) {
        g_autoptr(SpSurface) found = paint_in_strips(&stage, shrink);
        g_autoptr(SpSurface) expected = sp_surface_new(found->width, found->height);
        SpPainter painter = sp_painter_make(expected, stage.images);

        painter.shrink = shrink;
        for (guint i = 0; i < placements->len; i++) {
            SpProperties properties;
            SpLook look = sp_look_of_placement(
                placements->pdata[i], (SpSurroundings){ stage.level, stage.catalog }, &properties);
            SpDrawCommand command;

            if (sp_look_command(&look, &command))
                sp_paint_command(&painter, &command);
        }
        assert_same_pixels(found, expected);
    }
}
