#include "tools/tiles/tile_turns.h"

/* The cell mirrored in its diagonal, which makes its other two flips trade places. */
static SpCell transpose(SpCell cell)
{
    bool across = (cell & SP_CELL_FLIP_H) != 0;
    bool upright = (cell & SP_CELL_FLIP_V) != 0;
    return cell ^ (across != upright ? SP_CELL_FLIPS : SP_CELL_FLIP_D);
}

SpGrid *sp_tiles_turned(const SpGrid *tiles, SpTurn turn)
{
    /* A rotation is a transposition and then a flip. */
    bool rotates = turn == SP_TURN_RIGHT || turn == SP_TURN_LEFT;
    bool flips_x = turn == SP_TURN_FLIP_X || turn == SP_TURN_RIGHT;
    int width = rotates ? tiles->height : tiles->width;
    int height = rotates ? tiles->width : tiles->height;

    SpGrid *turned = sp_grid_new(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            SpCell cell = rotates ? sp_grid_get(tiles, y, x) : sp_grid_get(tiles, x, y);
            if (cell == 0)
                continue;
            if (rotates)
                cell = transpose(cell);
            if (flips_x)
                sp_grid_set(turned, width - 1 - x, y, cell ^ SP_CELL_FLIP_H);
            else
                sp_grid_set(turned, x, height - 1 - y, cell ^ SP_CELL_FLIP_V);
        }
    }
    return turned;
}
