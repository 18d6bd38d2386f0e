#include "realtime/tile_search.h"

#include "model/levels/measure.h"
#include "model/tiles/tile_geometry.h"
#include "model/tiles/tile_tags.h"
#include "realtime/tile_map.h"

#include <math.h>

#define CELL_WORK 4

typedef struct {
    SpWorld *world;
    const char *tag;
    SpBox box;      /* a little smaller than the object's, so that lying against is not overlap */
    bool overlaps;  /* whether overlapping counts */
    unsigned sides; /* those that count, as bits by SpDirection */
} Feeler;

static bool has_tiles_on(const SpObject *object, int64_t plane)
{
    return object->properties.collision == SP_COLLISION_TILES && object->type->tiles != NULL &&
           object->properties.plane == plane;
}

/* Fills in the rest of `found`. False if no tile is there. */
static bool find_in_map(const SpTileMap *map, SpPoint point, SpFoundTile *found)
{
    found->column = sp_tile_map_column(map, point.x);
    found->row = sp_tile_map_row(map, point.y);
    found->cell = sp_grid_get(map->grid, found->column, found->row);
    found->tileset = found->cell != 0 ? map->sheets[sp_cell_sheet(found->cell)] : NULL;
    found->tile = sp_tile_map_tile(map, found->cell);
    return found->tileset != NULL;
}

/* The oldest tiled object near the point whose age is `age` or more. Nothing stays on the world's
 * list, since a visit may not return. */
static SpObject *next_tiled_object(SpWorld *world, SpPoint point, int64_t plane, uint64_t age)
{
    SpBox region = sp_box_grown((SpBox){ point.x, point.y, 0, 0 }, SP_CONTACT);
    guint first = sp_index_find(world, &world->solids, region);
    SpObject *next = NULL;

    for (guint i = first; i < world->found.count; i++) {
        SpObject *object = sp_list_at(&world->found, i);
        if (has_tiles_on(object, plane) && object->age >= age &&
            (next == NULL || object->age < next->age))
            next = object;
    }
    world->found.count = first;
    return sp_world_stopped(world) ? NULL : next;
}

static SpPoint middle_of_cell(const SpWorld *world, SpPoint cell)
{
    SpPoint size = sp_level_cell_size(world->stage->level);
    return (SpPoint){ (floor(cell.x) + 0.5) * size.x, (floor(cell.y) + 0.5) * size.y };
}

void sp_tiles_visit_at(SpWorld *world, SpPoint point, SpTileChoice choice,
                       void (*visit)(const SpFoundTile *found, void *data), void *data)
{
    if (world->board != NULL)
        point = middle_of_cell(world, point);

    sp_budget_spend(&world->budget, (int64_t)world->tile_layer_count * CELL_WORK);
    for (guint i = 0; i < world->tile_layer_count; i++) {
        const SpWorldTiles *tiles = &world->tiles[i];
        SpTileMap map = sp_tile_map_of_layer(world, tiles);
        SpFoundTile found = { .layer = world->stage->layers[tiles->layer].layer->settings.name };
        bool chosen = choice.layer != NULL ? tiles == choice.layer : tiles->plane == choice.plane;
        if (chosen && find_in_map(&map, point, &found))
            visit(&found, data);
    }
    if (choice.layer != NULL)
        return;

    for (SpObject *object = next_tiled_object(world, point, choice.plane, 0); object != NULL;
         object = next_tiled_object(world, point, choice.plane, object->age + 1)) {
        SpTileMap map = sp_tile_map_of_object(object);
        SpFoundTile found = { .object = object };
        if (find_in_map(&map, point, &found))
            visit(&found, data);
    }
}

static bool feels_piece(const Feeler *feeler, SpBox piece, SpTileCollision collision)
{
    if (piece.width <= 0 || piece.height <= 0)
        return false;
    if (sp_box_overlaps(feeler->box, piece))
        return feeler->overlaps;

    for (SpDirection side = SP_LEFT; side <= SP_DOWN; side++) {
        bool stops = collision == SP_TILE_PLATFORM ? side == SP_DOWN : collision != SP_TILE_OPEN;
        if (stops && (feeler->sides & 1U << side) != 0 &&
            sp_box_overlaps(sp_box_advanced(feeler->box, side, 2 * SP_CONTACT), piece))
            return true;
    }
    return false;
}

static bool feels_cell(const Feeler *feeler, const SpTileMap *map, int x, int y)
{
    SpCell cell = sp_grid_get(map->grid, x, y);
    const SpTile *tile = sp_tile_map_tile(map, cell);
    if (tile == NULL || !sp_budget_spend(&feeler->world->budget, (int64_t)strlen(tile->tags) / 4) ||
        !sp_tile_has_tag(tile, feeler->tag))
        return false;

    SpBox bounds = sp_tile_map_bounds(map, x, y);
    if (tile->collision != SP_TILE_SLOPE || tile->heights == NULL)
        return feels_piece(feeler, bounds, tile->collision);

    const SpTileset *tileset = map->sheets[sp_cell_sheet(cell)];
    sp_budget_spend(&feeler->world->budget, tileset->tile_width * 2);
    for (int column = 0; column < tileset->tile_width; column++) {
        if (feels_piece(feeler, sp_slope_piece(tileset, tile, cell, column, bounds), SP_TILE_SLOPE))
            return true;
    }
    return false;
}

static SpBox reach_of(const Feeler *feeler)
{
    return sp_box_grown(feeler->box, 2 * SP_CONTACT);
}

static bool feels_map(const Feeler *feeler, SpTileMap map)
{
    SpBox reach = reach_of(feeler);
    int left = sp_tile_map_column(&map, reach.left);
    int right = sp_tile_map_column(&map, sp_box_right(reach));
    int bottom = sp_tile_map_row(&map, sp_box_bottom(reach));

    for (int y = sp_tile_map_row(&map, reach.top); y <= bottom; y++) {
        if (!sp_budget_spend(&feeler->world->budget, (int64_t)(right - left + 1) * CELL_WORK))
            return false;
        for (int x = left; x <= right; x++) {
            if (feels_cell(feeler, &map, x, y))
                return true;
        }
    }
    return false;
}

static bool feels(const Feeler *feeler, const SpObject *object)
{
    SpWorld *world = feeler->world;
    int64_t plane = object->properties.solid_plane;
    bool felt = false;

    if (!sp_object_is_in_level(object))
        return false;
    for (guint i = 0; i < world->tile_layer_count; i++) {
        if (world->tiles[i].plane == plane &&
            feels_map(feeler, sp_tile_map_of_layer(world, &world->tiles[i])))
            return true;
    }

    guint first = sp_index_find(world, &world->solids, reach_of(feeler));
    for (guint i = first; i < world->found.count && !felt; i++) {
        const SpObject *other = sp_list_at(&world->found, i);
        felt = other != object && has_tiles_on(other, plane) &&
               feels_map(feeler, sp_tile_map_of_object(other));
    }
    world->found.count = first;
    return felt;
}

/* `cells` is a box that starts at the cell, in cells. */
static bool feels_on_board(SpWorld *world, const SpObject *object, const char *tag, SpBox cells)
{
    SpPoint middle = middle_of_cell(world, (SpPoint){ cells.left, cells.top });
    SpBox box = sp_box_grown((SpBox){ middle.x, middle.y, 0, 0 }, SP_CONTACT);
    return feels(&(Feeler){ world, tag, box, .overlaps = true }, object);
}

static SpBox cell_of(const SpObject *object)
{
    return (SpBox){ object->properties.x, object->properties.y, 1, 1 };
}

static SpBox inside_of(const SpObject *object)
{
    return sp_box_grown(sp_object_bounds(object), -SP_CONTACT);
}

bool sp_tiles_touch(SpWorld *world, const SpObject *object, const char *tag)
{
    if (world->board != NULL)
        return feels_on_board(world, object, tag, cell_of(object));
    return feels(&(Feeler){ world, tag, inside_of(object), true, ~0U }, object);
}

bool sp_tiles_touch_side(SpWorld *world, const SpObject *object, const char *tag, SpDirection side)
{
    if (world->board != NULL)
        return feels_on_board(world, object, tag, sp_box_advanced(cell_of(object), side, 1));
    return feels(&(Feeler){ world, tag, inside_of(object), false, 1U << side }, object);
}
