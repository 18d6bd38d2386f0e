/* The inside of a level's <tiles>.
 *
 * A layer's `tile_notes` holds its <use> elements, then a <row> without cells for each row that
 * has anything else in, on or ahead of it. Each follows the nodes that stood ahead of it. */
#pragma once

#include "model/levels/level_limits.h"

/* Rows wait until the end of their layer, as a <use> may follow them. */
typedef struct SpTilesReader SpTilesReader;

SpTilesReader *sp_tiles_reader_new(SpLevel *level, SpLayer *layer, SpLevelAmounts *amounts);
void sp_tiles_reader_free(SpTilesReader *reader);

/* These take `use`, `node`, and `before`, which may be NULL. Their errors have no place yet. */
bool sp_tiles_reader_add_use(SpTilesReader *reader, GPtrArray *before, SpElement *use,
                             GError **error);
bool sp_tiles_reader_open_row(SpTilesReader *reader, GPtrArray *before,
                              const SpAttributes *attributes, int line, GError **error);
void sp_tiles_reader_add_cells(SpTilesReader *reader, const char *text);
void sp_tiles_reader_add_to_row(SpTilesReader *reader, SpElement *node);

/* Fills the layer's grid and notes. */
bool sp_tiles_reader_finish(SpTilesReader *reader, const char *path, GError **error);

void sp_tiles_write(GString *out, const SpLevel *level, const SpLayer *layer, int depth);
