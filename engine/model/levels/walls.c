#include "model/levels/walls.h"

#include "model/levels/measure.h"

#include <math.h>

#define SLACK 1e-6 /* pixels that rounding may leave in a wall */
#define REACH 64   /* cells each way that are searched for a free place */
#define MOST_SHIFTS (1 + 2 * (2 * REACH + 1))

typedef struct {
    const SpGrid *grid;
    int64_t plane;
} WallLayer;

struct SpWalls {
    const SpLevel *level;
    const SpLevelSettings *settings;
    GArray *layers; /* of WallLayer */
    const SpTileset *sheets[SP_MAX_SHEETS + 1];
};

SpWalls *sp_walls_new(const SpLevel *level, const SpCatalog *catalog)
{
    SpWalls *walls = g_new0(SpWalls, 1);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    walls->level = level;
    walls->settings = &level->settings;
    walls->layers = g_array_new(false, false, sizeof(WallLayer));
    sp_catalog_resolve_sheets(catalog, &level->sheets, walls->sheets);
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        WallLayer wall = { layer->grid, sp_layer_effective_settings(layer).plane };

        if (layer->kind == SP_LAYER_TILES)
            g_array_append_val(walls->layers, wall);
    }
    return walls;
}

void sp_walls_free(SpWalls *walls)
{
    g_array_unref(walls->layers);
    g_free(walls);
}

SpBox sp_walls_extent(const SpWalls *walls)
{
    const SpLevelSettings *settings = walls->settings;

    return (SpBox){ 0, 0, (double)(settings->width * settings->tile_width),
                    (double)(settings->height * settings->tile_height) };
}

/* A solid that never moves, such as a gate, may well be set into a wall. */
static bool is_stopped(const SpProperties *object)
{
    SpMovement movement = object->movement;

    if (!object->spatial || object->screen_space)
        return false;
    if (object->player > 0 || movement == SP_MOVEMENT_FLOOR || movement == SP_MOVEMENT_PLATFORMER ||
        movement == SP_MOVEMENT_TOPDOWN)
        return true;
    return movement != SP_MOVEMENT_NONE &&
           (object->projectile || object->collision == SP_COLLISION_SOLID);
}

static bool is_solid(const SpWalls *walls, SpCell cell)
{
    const SpTileset *tileset = walls->sheets[sp_cell_sheet(cell)];
    const SpTile *tile = tileset != NULL ? sp_tileset_tile(tileset, sp_cell_number(cell)) : NULL;

    return tile != NULL && tile->collision == SP_TILE_SOLID;
}

bool sp_walls_fill_cell(const SpWalls *walls, int x, int y, int64_t plane)
{
    for (guint i = 0; i < walls->layers->len; i++) {
        const WallLayer *layer = &g_array_index(walls->layers, WallLayer, i);

        if (layer->plane == plane && is_solid(walls, sp_grid_get(layer->grid, x, y)))
            return true;
    }
    return false;
}

static int cell_at(double pixel, int64_t size, int count)
{
    return (int)floor(CLAMP(pixel / (double)size, -1, count));
}

static bool grid_meets(const SpWalls *walls, const SpGrid *grid, SpBox box)
{
    int64_t width = walls->settings->tile_width;
    int64_t height = walls->settings->tile_height;
    int left = cell_at(box.left + SLACK, width, grid->width);
    int right = cell_at(sp_box_right(box) - SLACK, width, grid->width);
    int bottom = cell_at(sp_box_bottom(box) - SLACK, height, grid->height);

    for (int y = cell_at(box.top + SLACK, height, grid->height); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            if (is_solid(walls, sp_grid_get(grid, x, y)))
                return true;
        }
    }
    return false;
}

static bool holds_at(const SpWalls *walls, const SpProperties *object, SpBox box)
{
    if (!is_stopped(object) || box.width <= 0 || box.height <= 0)
        return false;
    for (guint i = 0; i < walls->layers->len; i++) {
        const WallLayer *layer = &g_array_index(walls->layers, WallLayer, i);

        if (layer->plane == object->solid_plane && grid_meets(walls, layer->grid, box))
            return true;
    }
    return false;
}

bool sp_walls_hold(const SpWalls *walls, const SpProperties *object)
{
    return holds_at(walls, object, sp_properties_bounds(object));
}

/* Along one axis, the least move into the level, and those that put either edge on a cell's. */
static void list_shifts(double start, double length, double cell, double extent,
                        double shifts[MOST_SHIFTS])
{
    double last = MAX(0, extent - length);
    double inside = CLAMP(start, 0, last);
    int count = 0;

    shifts[count++] = inside - start;
    for (int step = -REACH; step <= REACH; step++) {
        double line = (floor(inside / cell) + step) * cell;

        shifts[count++] = CLAMP(line, 0, last) - start;
        shifts[count++] = CLAMP(line - length, 0, last) - start;
    }
}

static bool find_free_cell(const SpWalls *walls, const SpProperties *piece, SpPoint *distance)
{
    int width = (int)walls->settings->width;
    int height = (int)walls->settings->height;
    int column = (int)CLAMP(piece->x, 0, width - 1);
    int row = (int)CLAMP(piece->y, 0, height - 1);
    double best = INFINITY;

    for (int y = MAX(0, row - REACH); y < MIN(height, row + REACH); y++) {
        for (int x = MAX(0, column - REACH); x < MIN(width, column + REACH); x++) {
            SpPoint shift = { x - piece->x, y - piece->y };
            /* Below 1, to settle ties: a room's inside is the side nearer the board's middle. */
            double outwardness =
                (ABS(2 * x + 1 - width) + ABS(2 * y + 1 - height)) / (double)(width + height);
            double length = shift.x * shift.x + shift.y * shift.y + outwardness;

            if (length < best && !sp_walls_fill_cell(walls, x, y, piece->solid_plane)) {
                best = length;
                *distance = shift;
            }
        }
    }
    return best < INFINITY;
}

bool sp_walls_find_way_out(const SpWalls *walls, const SpProperties *object, SpPoint *distance)
{
    if (sp_properties_is_piece(object, walls->level))
        return find_free_cell(walls, object, distance);

    SpBox box = sp_properties_bounds(object);
    SpBox extent = sp_walls_extent(walls);
    double across[MOST_SHIFTS];
    double down[MOST_SHIFTS];
    double best = INFINITY;

    list_shifts(box.left, box.width, (double)walls->settings->tile_width, extent.width, across);
    list_shifts(box.top, box.height, (double)walls->settings->tile_height, extent.height, down);
    for (int row = 0; row < MOST_SHIFTS; row++) {
        for (int column = 0; column < MOST_SHIFTS; column++) {
            SpPoint shift = { across[column], down[row] };
            double length = shift.x * shift.x + shift.y * shift.y;

            if (length < best && !holds_at(walls, object, sp_box_moved(box, shift.x, shift.y))) {
                best = length;
                *distance = shift;
            }
        }
    }
    return best < INFINITY;
}
