#include "model/checks/check_cells.h"

#include "model/tiles/grid_table.h"
#include "model/tiles/tile_geometry.h"

#include <string.h>

#define MEMO_BITS 12
#define FAULTY SP_CELL_FLIP_H /* marks a cell in the memo, where cells have no flips */

/* The faulty cells of one sheet. */
typedef struct {
    guint count;
    int x, y; /* of the first, by rows */
    guint number;
} Tally;

struct SpCellCheck {
    SpChecker *checker;
    const SpTileset *sheets[SP_MAX_SHEETS + 1];
    Tally tallies[SP_MAX_SHEETS + 1];
    size_t next_chunk;
    SpCell memo[1 << MEMO_BITS]; /* cells that were judged; a newcomer takes the slot over */
};

SpCellCheck *sp_cell_check_new(SpChecker *checker, const SpTileset *const sheets[SP_MAX_SHEETS + 1])
{
    SpCellCheck *check = g_new0(SpCellCheck, 1);

    check->checker = checker;
    memcpy(check->sheets, sheets, sizeof check->sheets);
    return check;
}

void sp_cell_check_free(SpCellCheck *check)
{
    g_free(check);
}

/* A tile that lies partly in its image is drawn. An image that cannot be read is reported where the
 * tileset names it. */
static bool lacks_picture(SpChecker *checker, const SpTileset *tileset, guint number)
{
    const char *image = NULL;
    SpRectangle part;
    SpRectangle whole;

    if (!sp_tileset_still_picture(tileset, number, &image, &part))
        return true;
    return sp_checker_measure_image(checker, image, &whole) &&
           (part.x >= whole.width || part.y >= whole.height || part.x <= -part.width ||
            part.y <= -part.height);
}

/* Of what a tile shows, itself or its frames, the first that has no picture; else -1. */
static int64_t find_pictureless(SpChecker *checker, const SpTileset *tileset, guint number)
{
    const SpTile *tile = sp_tileset_tile(tileset, number);

    if (tile == NULL || tile->frame_count == 0)
        return lacks_picture(checker, tileset, number) ? (int64_t)number : -1;
    for (guint i = 0; i < tile->frame_count; i++) {
        if (lacks_picture(checker, tileset, (guint)tile->frames[i].number))
            return tile->frames[i].number;
    }
    return -1;
}

static bool is_faulty(SpCellCheck *check, SpCell cell)
{
    const SpTileset *tileset = check->sheets[sp_cell_sheet(cell)];

    return cell != 0 && (tileset == NULL ||
                         find_pictureless(check->checker, tileset, sp_cell_number(cell)) >= 0);
}

static void count_faulty(SpCellCheck *check, SpCell cell, int x, int y)
{
    Tally *tally = &check->tallies[sp_cell_sheet(cell)];

    if (tally->count == 0 || y < tally->y || (y == tally->y && x < tally->x))
        *tally = (Tally){ tally->count, x, y, sp_cell_number(cell) };
    tally->count++;
}

static void scan_chunk(SpCellCheck *check, const SpChunk *chunk, int left, int top)
{
    for (int i = 0; i < SP_CHUNK_SIDE * SP_CHUNK_SIDE; i++) {
        SpCell cell = chunk->cells[i] & ~SP_CELL_FLIPS;
        SpCell *known = &check->memo[(cell * 0x9e3779b1U) >> (32 - MEMO_BITS)];

        if (*known == cell)
            continue;
        if (*known != (cell | FAULTY))
            *known = is_faulty(check, cell) ? cell | FAULTY : cell;
        if (*known != cell)
            count_faulty(check, cell, left + i % SP_CHUNK_SIDE, top + i / SP_CHUNK_SIDE);
    }
}

bool sp_cell_check_advance(SpCellCheck *check, const SpGrid *grid, guint *budget)
{
    size_t chunk_count = sp_grid_table_size(grid) / sizeof(SpChunk *);

    for (; check->next_chunk<chunk_count && * budget> 0; check->next_chunk++, (*budget)--) {
        int index = (int)check->next_chunk;

        if (grid->chunks[index] != NULL)
            scan_chunk(check, grid->chunks[index], index % grid->chunk_columns * SP_CHUNK_SIDE,
                       index / grid->chunk_columns * SP_CHUNK_SIDE);
    }
    return check->next_chunk == chunk_count;
}

static void report_tally(SpChecker *checker, const SpTileset *tileset, Tally tally,
                         const char *owner, SpSource source)
{
    guint shown = (guint)find_pictureless(checker, tileset, tally.number);
    const char *image = NULL;
    SpRectangle part;
    SpRectangle whole;

    if (sp_tileset_still_picture(tileset, shown, &image, &part) &&
        sp_checker_measure_image(checker, image, &whole))
        sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source,
                        "tile %u of \"%s\" lies outside its image, %s (%d by %d pixels); enlarge "
                        "that, or repaint cell %d,%d of \"%s\" (%u in all)",
                        shown, tileset->id, image, whole.width, whole.height, tally.x, tally.y,
                        owner, tally.count);
    else
        sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source,
                        "tile %u of \"%s\" has no image; give it one, or repaint cell %d,%d of "
                        "\"%s\" (%u in all)",
                        shown, tileset->id, tally.x, tally.y, owner, tally.count);
}

void sp_cell_check_report(SpCellCheck *check, const SpSheetNames *names, const char *owner,
                          SpSource source)
{
    for (guint sheet = 1; sheet <= SP_MAX_SHEETS; sheet++) {
        if (check->tallies[sheet].count == 0)
            continue;
        if (check->sheets[sheet] != NULL)
            report_tally(check->checker, check->sheets[sheet], check->tallies[sheet], owner,
                         source);
        else if (names != NULL && sheet <= names->count)
            sp_checker_tileset(check->checker, names->names[sheet], source);
        check->tallies[sheet].count = 0;
    }
    check->next_chunk = 0;
}
