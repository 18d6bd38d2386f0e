/* What a position measures. On a board, which is a level of turns, the x, y and points of a piece
 * count cells. Everything else counts pixels. */
#pragma once

#include "model/catalog.h"
#include "model/levels/level.h"

/* All that it takes to tell where a placement is and how it looks. Both are borrowed. */
typedef struct {
    const SpLevel *level;
    const SpCatalog *catalog;
} SpSurroundings;

static inline bool sp_level_is_board(const SpLevel *level)
{
    return level->settings.mode == SP_MODE_TURNS;
}

static inline SpPoint sp_level_cell_size(const SpLevel *level)
{
    return (SpPoint){ (double)level->settings.tile_width, (double)level->settings.tile_height };
}

/* Whether it stands in a cell of a board. */
bool sp_properties_is_piece(const SpProperties *properties, const SpLevel *level);
bool sp_placement_is_piece(const SpPlacement *placement, SpSurroundings around);
bool sp_has_pieces(const GPtrArray *placements, SpSurroundings around);

/* Whether their collision layers keep two pieces out of one cell. */
static inline bool sp_pieces_clash(const SpProperties *a, const SpProperties *b)
{
    return (a->collision_layers & b->collision_layers) != 0 && a->bizarro == b->bizarro;
}

/* Whether it, or a Def that it inherits from, sets a property that only boards use. */
bool sp_type_is_for_boards(const SpType *type);

/* The pixels in one step of x and y. */
SpPoint sp_properties_unit(const SpProperties *properties, const SpLevel *level);

/* Turns x and y into pixels: a piece's become the top left of its cell. */
void sp_properties_to_pixels(SpProperties *properties, const SpLevel *level);
SpPoint sp_placement_pixels(const SpPlacement *placement, SpSurroundings around);

/* A distance in pixels as the placement's position counts it: for a piece, the nearest whole cells.
 */
SpPoint sp_placement_distance(const SpPlacement *placement, SpSurroundings around, SpPoint pixels);
