#include "document/sheets/sheet.h"

#include <math.h>

#define WIDEST_GAP 4 /* of the margins and spacings that are guessed */

SpSheetCut sp_sheet_cut_of(const SpTileset *tileset)
{
    return (SpSheetCut){ (int)tileset->tile_width, (int)tileset->tile_height, (int)tileset->margin,
                         (int)tileset->spacing };
}

static int count_tiles(SpSheetCut cut, int image_side, int tile_side)
{
    return MAX((image_side - cut.margin + cut.spacing) / (tile_side + cut.spacing), 0);
}

SpRectangle sp_sheet_whole_tiles(SpSheetCut cut, int image_width, int image_height)
{
    return (SpRectangle){
        .width = MIN(count_tiles(cut, image_width, cut.tile_width), SP_TILES_PER_ROW),
        .height = MIN(count_tiles(cut, image_height, cut.tile_height),
                      (int)(SP_MAX_TILE_NUMBER / SP_TILES_PER_ROW)),
    };
}

SpRectangle sp_sheet_extent(const SpTileset *tileset, int image_width, int image_height)
{
    SpRectangle whole = sp_sheet_whole_tiles(sp_sheet_cut_of(tileset), image_width, image_height);
    int columns = whole.width;
    int rows = whole.height;
    GHashTableIter tiles;
    void *value;

    g_hash_table_iter_init(&tiles, tileset->tiles);
    while (g_hash_table_iter_next(&tiles, NULL, &value)) {
        const SpTile *tile = value;

        if (*tile->image != '\0') {
            columns = MAX(columns, (int)(tile->number % SP_TILES_PER_ROW) + 1);
            rows = MAX(rows, (int)(tile->number / SP_TILES_PER_ROW) + 1);
        }
    }
    return columns > 0 && rows > 0 ? (SpRectangle){ 0, 0, columns, rows } : (SpRectangle){ 0 };
}

SpBox sp_sheet_tile_box(SpSheetCut cut, guint number)
{
    int column = (int)(number % SP_TILES_PER_ROW);
    int row = (int)(number / SP_TILES_PER_ROW);

    return (SpBox){ cut.margin + column * (cut.tile_width + cut.spacing),
                    cut.margin + row * (cut.tile_height + cut.spacing), cut.tile_width,
                    cut.tile_height };
}

bool sp_sheet_tile_at(SpSheetCut cut, SpRectangle extent, SpPoint pixel, guint *number,
                      SpPoint *within)
{
    double column = floor((pixel.x - cut.margin) / (cut.tile_width + cut.spacing));
    double row = floor((pixel.y - cut.margin) / (cut.tile_height + cut.spacing));

    if (column < 0 || row < 0 || column >= extent.width || row >= extent.height)
        return false;
    *number = (guint)(row * SP_TILES_PER_ROW + column);

    SpBox box = sp_sheet_tile_box(cut, *number);
    *within = (SpPoint){ fmin((pixel.x - box.left) / box.width, 1),
                         fmin((pixel.y - box.top) / box.height, 1) };
    return true;
}

static bool shows_anything(const uint32_t *pixels, int width, SpBox box)
{
    for (int y = (int)box.top; y < box.top + box.height; y++) {
        for (int x = (int)box.left; x < box.left + box.width; x++) {
            if (pixels[(size_t)y * (size_t)width + (size_t)x] >> 24 != 0)
                return true;
        }
    }
    return false;
}

GArray *sp_sheet_list_drawn(const uint32_t *pixels, int width, int height, SpSheetCut cut)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    SpRectangle whole = sp_sheet_whole_tiles(cut, width, height);

    for (int row = 0; row < whole.height; row++) {
        for (int column = 0; column < whole.width; column++) {
            guint number = (guint)(row * SP_TILES_PER_ROW + column);

            if (shows_anything(pixels, width, sp_sheet_tile_box(cut, number)))
                g_array_append_val(numbers, number);
        }
    }
    return numbers;
}

static int third_of(double share)
{
    return (share >= 2.0 / 3) - (share < 1.0 / 3);
}

SpTerrainSpot sp_sheet_spot_at(SpTerrainKind kind, SpPoint within)
{
    int dx = within.x < 0.5 ? -1 : 1;
    int dy = within.y < 0.5 ? -1 : 1;
    SpTerrainSpot ninth = sp_terrain_spot_toward(third_of(within.x), third_of(within.y));

    if (sp_terrain_kind_has(kind, ninth))
        return ninth;
    if (kind == SP_TERRAIN_CORNERS)
        return sp_terrain_spot_toward(dx, dy);
    return fabs(within.x - 0.5) > fabs(within.y - 0.5) ? sp_terrain_spot_toward(dx, 0)
                                                       : sp_terrain_spot_toward(0, dy);
}

/* An image as a stack of lines: its columns, or its rows. */
typedef struct {
    const uint32_t *pixels;
    int count, length;
    size_t line_step, pixel_step;
} Lines;

static uint32_t pixel_of(Lines lines, int line, int place)
{
    return lines.pixels[(size_t)line * lines.line_step + (size_t)place * lines.pixel_step];
}

/* A gap is of one colour, or repeats the edge of the tile beside it. */
static bool is_gap(Lines lines, int line, int beside)
{
    bool plain = true;
    bool repeated = true;

    for (int place = 0; place < lines.length && (plain || repeated); place++) {
        plain &= pixel_of(lines, line, place) == pixel_of(lines, line, 0);
        repeated &= pixel_of(lines, line, place) == pixel_of(lines, beside, place);
    }
    return plain || repeated;
}

static bool cut_fits(Lines lines, SpSheetCut cut, int side)
{
    int count = count_tiles(cut, lines.count, side);
    int step = side + cut.spacing;
    int rest = lines.count - (cut.margin + count * step - cut.spacing);

    /* Where the tiles look like gaps too, as in flat colours, the gaps prove nothing. */
    bool telling = count == 1;

    if (count == 0 || (rest != cut.margin && rest != cut.spacing))
        return false;
    for (int tile = 1; tile < count; tile++) {
        int start = cut.margin + tile * step;

        telling |=
            !is_gap(lines, start, start - 1) || (side > 1 && !is_gap(lines, start + 1, start));
        for (int line = start - cut.spacing; line < start; line++) {
            if (!is_gap(lines, line, start) && !is_gap(lines, line, start - cut.spacing - 1))
                return false;
        }
    }
    return telling;
}

/* Tries a tile size with each margin and spacing. */
static bool find_gaps(const uint32_t *pixels, int width, int height, SpSheetCut *cut)
{
    Lines columns = { pixels, width, height, 1, (size_t)width };
    Lines rows = { pixels, height, width, (size_t)width, 1 };
    SpSheetCut tried = *cut;

    for (tried.spacing = 1; tried.spacing <= WIDEST_GAP; tried.spacing++) {
        for (tried.margin = 0; tried.margin <= WIDEST_GAP; tried.margin++) {
            if (cut_fits(columns, tried, tried.tile_width) &&
                cut_fits(rows, tried, tried.tile_height)) {
                *cut = tried;
                return true;
            }
        }
    }
    return false;
}

static bool size_from_name(const char *file_name, int width, int height, SpSheetCut *cut)
{
    g_autoptr(GRegex) size =
        g_regex_new("(?<!\\d)([1-9]\\d{0,2})x([1-9]\\d{0,2})(?!\\d)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(size, file_name, 0, &match))
        return false;
    g_autofree char *across = g_match_info_fetch(match, 1);
    g_autofree char *down = g_match_info_fetch(match, 2);
    *cut = (SpSheetCut){ (int)g_ascii_strtoll(across, NULL, 10),
                         (int)g_ascii_strtoll(down, NULL, 10) };

    /* A name may give the size of the whole image instead. */
    return cut->tile_width <= width && cut->tile_height <= height &&
           (cut->tile_width < width || cut->tile_height < height);
}

SpSheetCut sp_sheet_guess(const uint32_t *pixels, int width, int height, const char *file_name,
                          int usual_side)
{
    const int sides[] = { usual_side, 16, 32, 24, 18, 20, 48, 64, 128, 12, 8, 10 };
    SpSheetCut cut;

    if (size_from_name(file_name, width, height, &cut)) {
        find_gaps(pixels, width, height, &cut);
        return cut;
    }
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        cut = (SpSheetCut){ sides[i], sides[i] };
        /* Tiles that repeat at the level's own size only seem to have gaps, as outlined ones do. */
        if (MAX(width, height) > 2 * sides[i] && find_gaps(pixels, width, height, &cut) &&
            cut.tile_width + cut.spacing != usual_side)
            return cut;
    }
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (width % sides[i] == 0 && height % sides[i] == 0)
            return (SpSheetCut){ sides[i], sides[i] };
    }
    return (SpSheetCut){ MIN(usual_side, width), MIN(usual_side, height) };
}
