/* The text of tile cells: <use tileset="moss" as="a"/> gives a tileset an alias, and
 * <row y="12">5*- a0 14*a1 a3002h</row> lists cells from the left. */
#pragma once

#include "base/error.h"
#include "model/element.h"
#include "model/tiles/grid.h"

/* Reads the <use> and <row> children of `tiles` into `grid`, and adds their tilesets to `sheets`.
 * A cell outside the grid is an error. `path` is only for errors. */
bool sp_rows_read(const SpElement *tiles, const char *path, SpGrid *grid, SpSheetNames *sheets,
                  GError **error);

/* The same, a piece at a time. Its errors have no place yet. */
typedef struct SpRowReader SpRowReader;

SpRowReader *sp_row_reader_new(SpGrid *grid, SpSheetNames *sheets); /* borrows both */
void sp_row_reader_free(SpRowReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpRowReader, sp_row_reader_free)

bool sp_row_reader_use(SpRowReader *reader, const SpElement *use, GError **error);
bool sp_row_reader_row(SpRowReader *reader, int y, const char *cells, GError **error);

/* How many chunks the rows have added to the grid. */
size_t sp_row_reader_blocks(const SpRowReader *reader);

/* A row's `y`, which is NULL if absent. */
bool sp_row_parse_y(const char *text, int *y, GError **error);

/* The text of a run, kept since a level repeats a few of them millions of times. */
typedef struct {
    uint64_t run;  /* its length and its cell; 0 in a free slot */
    char text[15]; /* with a space after it, and no zero */
    guchar size;
} SpRunText;

#define SP_RUN_TEXT_BITS 11

/* An alias for every sheet, for writing. */
typedef struct {
    const char *aliases[SP_MAX_SHEETS + 1]; /* interned */
    bool declared[SP_MAX_SHEETS + 1];       /* it has a <use> already */
    bool used[SP_MAX_SHEETS + 1];           /* a formatted row has a cell of it */
    SpRunText texts[1 << SP_RUN_TEXT_BITS];
} SpRowWriter;

/* Keeps the aliases of the <use> children of `tiles`, which may be NULL. The others do not depend
 * on any cell or later sheet, so painting never renames one. */
void sp_row_writer_init(SpRowWriter *writer, const SpElement *tiles, const SpSheetNames *sheets);

/* Appends the cells of one row, without the empty ones at its end. */
void sp_row_writer_format(SpRowWriter *writer, const SpGrid *grid, int y, GString *out);
