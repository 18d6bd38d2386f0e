#include "realtime/sweep.h"

#include "model/tiles/tile_geometry.h"
#include "realtime/tile_map.h"

#include <math.h>

typedef struct {
    SpWorld *world;
    SpBox box;
    SpDirection direction;
    SpIgnored ignored;
    SpObject *obstacle; /* whose pieces are being tried */
    SpSweep result;
} Search;

const char *sp_direction_name(SpDirection direction)
{
    static const char *const names[] = {
        [SP_LEFT] = "left",
        [SP_RIGHT] = "right",
        [SP_UP] = "up",
        [SP_DOWN] = "down",
    };
    return names[direction];
}

static double side_of(SpBox box, SpDirection direction)
{
    if (sp_direction_is_horizontal(direction))
        return direction == SP_LEFT ? box.left : sp_box_right(box);
    return direction == SP_UP ? box.top : sp_box_bottom(box);
}

static inline void try_edge(Search *search, double edge, bool slope)
{
    SpSweep *result = &search->result;
    double gap =
        (edge - side_of(search->box, search->direction)) * sp_direction_sign(search->direction);
    if (gap < -SP_CONTACT)
        return;
    if (gap < SP_CONTACT)
        gap = 0;

    if (result->blocked && fabs(gap - result->room) < SP_CONTACT) {
        bool older = search->obstacle != NULL &&
                     (result->object == NULL || search->obstacle->age < result->object->age);
        result->object = older ? search->obstacle : result->object;
        result->slope |= slope;
    } else if (gap < result->room) {
        *result = (SpSweep){ gap, true, edge, search->obstacle, slope };
    }
}

static inline void try_piece(Search *search, SpBox piece, bool slope)
{
    SpBox box = search->box;
    bool in_the_way = sp_direction_is_horizontal(search->direction)
                          ? box.top < sp_box_bottom(piece) - SP_CONTACT &&
                                piece.top < sp_box_bottom(box) - SP_CONTACT
                          : box.left < sp_box_right(piece) - SP_CONTACT &&
                                piece.left < sp_box_right(box) - SP_CONTACT;
    if (in_the_way && piece.width > 0 && piece.height > 0)
        try_edge(search, side_of(piece, sp_direction_opposite(search->direction)), slope);
}

static bool lands_on_platforms(const Search *search)
{
    return search->direction == SP_DOWN && !search->ignored.one_way;
}

static void try_cell(Search *search, const SpTileMap *map, int x, int y)
{
    SpCell cell = sp_grid_get(map->grid, x, y);
    const SpTile *tile = sp_tile_map_tile(map, cell);
    if (tile == NULL)
        return;

    SpBox bounds = sp_tile_map_bounds(map, x, y);
    if (tile->collision == SP_TILE_SOLID ||
        (tile->collision == SP_TILE_PLATFORM && lands_on_platforms(search))) {
        try_piece(search, bounds, false);
    } else if (tile->collision == SP_TILE_SLOPE && tile->heights != NULL) {
        const SpTileset *tileset = map->sheets[sp_cell_sheet(cell)];
        for (int column = 0; column < tileset->tile_width; column++)
            try_piece(search, sp_slope_piece(tileset, tile, cell, column, bounds), true);
        sp_budget_spend(&search->world->budget, tileset->tile_width * 2);
    }
}

/* Every piece that can stop the box reaches into this: from its front onwards, and without the
 * sides along which it only slides. */
static SpBox way_ahead(const Search *search)
{
    SpBox box = search->box;
    double front = side_of(box, search->direction);
    double length = search->result.room + 3 * SP_CONTACT;
    double start = front - 2 * SP_CONTACT;

    if (sp_direction_sign(search->direction) < 0)
        start = front + 2 * SP_CONTACT - length;
    if (sp_direction_is_horizontal(search->direction))
        return (SpBox){ start, box.top + SP_CONTACT / 2, length, MAX(box.height - SP_CONTACT, 0) };
    return (SpBox){ box.left + SP_CONTACT / 2, start, MAX(box.width - SP_CONTACT, 0), length };
}

static void try_tiles(Search *search, const SpTileMap *map)
{
    SpBox region = way_ahead(search);
    int left = sp_tile_map_column(map, region.left);
    int right = sp_tile_map_column(map, sp_box_right(region));
    int top = sp_tile_map_row(map, region.top);
    int bottom = sp_tile_map_row(map, sp_box_bottom(region));

    for (int y = top; y <= bottom && sp_budget_spend(&search->world->budget, right - left + 1);
         y++) {
        for (int x = left; x <= right; x++)
            try_cell(search, map, x, y);
    }
}

static void try_object(Search *search, const SpObject *mover, SpObject *obstacle)
{
    const SpProperties *properties = &obstacle->properties;
    SpBox bounds = sp_object_bounds(obstacle);
    if (obstacle == mover || obstacle == search->ignored.object ||
        (search->ignored.objects != NULL && search->ignored.objects(obstacle)))
        return;

    search->obstacle = obstacle;
    if (properties->collision == SP_COLLISION_TILES) {
        const SpTypeTiles *tiles = obstacle->type->tiles;
        bool passes = mover->properties.projectile && mover->properties.player == 0;
        if (tiles == NULL || passes || properties->plane != mover->properties.solid_plane)
            return;
        SpTileMap map = sp_tile_map_of_object(obstacle);
        try_tiles(search, &map);
    } else if ((obstacle->dimension_bits & mover->dimension_bits) != 0) {
        if (properties->collision == SP_COLLISION_SOLID ||
            (properties->collision == SP_COLLISION_PLATFORM && lands_on_platforms(search)))
            try_piece(search, bounds, false);
    }
}

static void try_solids(Search *search, const SpObject *mover)
{
    SpWorld *world = search->world;
    SpBox region = sp_box_swept(search->box, search->direction, search->result.room + SP_CONTACT);
    guint first = sp_index_find(world, &world->solids, region);

    for (guint i = first; i < world->found.count; i++)
        try_object(search, mover, sp_list_at(&world->found, i));
    world->found.count = first;
}

SpSweep sp_sweep(SpWorld *world, const SpObject *mover, SpBox box, SpDirection direction,
                 double distance)
{
    return sp_sweep_ignoring(world, mover, box, direction, distance, (SpIgnored){ 0 });
}

SpSweep sp_sweep_ignoring(SpWorld *world, const SpObject *mover, SpBox box, SpDirection direction,
                          double distance, SpIgnored ignored)
{
    Search search = { world, box, direction, ignored, NULL, { .room = distance } };
    const SpProperties *properties = &mover->properties;

    for (guint i = 0; i < world->tile_layer_count; i++) {
        if (world->tiles[i].plane != properties->solid_plane)
            continue;
        SpTileMap map = sp_tile_map_of_layer(world, &world->tiles[i]);
        try_tiles(&search, &map);
    }

    /* Whatever has gravity must be able to jump above the level, and to fall out of it. */
    if (properties->stay_inside &&
        (sp_direction_is_horizontal(direction) || !sp_has_gravity(mover))) {
        SpPoint size = sp_stage_size(world->stage);
        try_edge(&search, side_of((SpBox){ 0, 0, size.x, size.y }, direction), false);
    }

    if (world->solids.count > 0)
        try_solids(&search, mover);
    return search.result;
}

SpSweep sp_sweep_against(SpWorld *world, const SpObject *mover, SpObject *obstacle,
                         SpDirection direction, double distance)
{
    Search search = { world, sp_object_bounds(mover), direction, .result.room = distance };
    try_object(&search, mover, obstacle);
    return search.result;
}

SpSweep sp_probe(SpWorld *world, const SpObject *mover, SpDirection direction)
{
    return sp_sweep(world, mover, sp_object_bounds(mover), direction, SP_CONTACT);
}

bool sp_is_stoppable(const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    bool walks = sp_has_gravity(object) || properties->movement == SP_MOVEMENT_TOPDOWN;
    return sp_object_is_in_level(object) &&
           (walks || properties->player > 0 || properties->projectile ||
            properties->collision == SP_COLLISION_SOLID);
}

static bool is_solid_at(const SpTileMap *map, SpPoint point)
{
    int x = sp_tile_map_column(map, point.x);
    int y = sp_tile_map_row(map, point.y);
    SpCell cell = sp_grid_get(map->grid, x, y);
    const SpTile *tile = sp_tile_map_tile(map, cell);
    if (tile == NULL || tile->collision != SP_TILE_SLOPE || tile->heights == NULL)
        return tile != NULL && tile->collision == SP_TILE_SOLID;

    const SpTileset *tileset = map->sheets[sp_cell_sheet(cell)];
    for (int column = 0; column < tileset->tile_width; column++) {
        if (sp_box_contains(
                sp_slope_piece(tileset, tile, cell, column, sp_tile_map_bounds(map, x, y)), point))
            return true;
    }
    return false;
}

bool sp_tiles_are_solid_at(SpWorld *world, SpPoint point, int64_t plane)
{
    sp_budget_spend(&world->budget, (int64_t)world->tile_layer_count * 4);
    for (guint i = 0; i < world->tile_layer_count; i++) {
        SpTileMap map = sp_tile_map_of_layer(world, &world->tiles[i]);
        if (world->tiles[i].plane == plane && is_solid_at(&map, point))
            return true;
    }
    return false;
}
