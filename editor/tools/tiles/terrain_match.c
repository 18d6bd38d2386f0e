#include "tools/tiles/terrain_match.h"

#include "base/random.h"

#include <string.h>

/* Each outweighs any number of the next. */
enum {
    WRONG_SIDE = 100,
    WRONG_CORNER = 10,
    WRONG_SURROUNDING = 1
};

/* What a corner shows in place of the terrain that is wanted there. */
enum {
    SHOWS_BACKDROP = 3,
    SHOWS_NEIGHBOUR = 4,
    SHOWS_STRANGER = 9
};

SpTerrainSpot sp_terrain_key_spot(const SpTerrainSet *set)
{
    return set->kind == SP_TERRAIN_CORNERS ? SP_SPOT_TOP_LEFT : SP_SPOT_CENTER;
}

double sp_terrain_tile_probability(const SpTileset *tileset, const SpTerrainTile *tile)
{
    const SpTile *described = sp_tileset_tile(tileset, (guint)tile->number);

    return described != NULL ? described->probability : 1;
}

static int corner_cost(const SpTerrainPattern *wanted, const SpTerrain *shown,
                       const SpTerrain *backdrop)
{
    if (shown == backdrop)
        return SHOWS_BACKDROP;
    for (SpTerrainSpot spot = SP_SPOT_TOP_RIGHT; spot < SP_SPOT_CENTER; spot += 2) {
        if (wanted->at[spot] == shown)
            return SHOWS_NEIGHBOUR;
    }
    return SHOWS_STRANGER;
}

static int piece_cost(const SpTerrainPattern *wanted, const SpTerrain *shown, SpTerrainSpot spot)
{
    const SpTerrain *own = wanted->at[SP_SPOT_CENTER];

    if (shown != own && wanted->at[spot] != own)
        return WRONG_SURROUNDING;
    return sp_terrain_kind_has(SP_TERRAIN_EDGES, spot) ? WRONG_SIDE : WRONG_CORNER;
}

static int cost_of(const SpTerrainSet *set, const SpTerrainTile *tile,
                   const SpTerrainPattern *wanted, const SpTerrain *backdrop)
{
    SpTerrainSpot key = sp_terrain_key_spot(set);
    int cost = 0;

    if (tile->at[key] != wanted->at[key])
        return G_MAXINT;
    for (SpTerrainSpot spot = 0; spot < SP_SPOT_CENTER; spot++) {
        if (!sp_terrain_kind_has(set->kind, spot) || tile->at[spot] == wanted->at[spot])
            continue;
        cost += set->kind == SP_TERRAIN_CORNERS ? corner_cost(wanted, tile->at[spot], backdrop)
                                                : piece_cost(wanted, tile->at[spot], spot);
    }
    return cost;
}

/* From 0 up to 1. */
static double luck_at(int x, int y)
{
    SpRandom random = { (uint64_t)(uint32_t)y << 32 | (uint32_t)x };

    return (double)(sp_random_next(&random) >> 11) * 0x1p-53;
}

static double variant_weight(const SpTileset *tileset, const SpTerrainTile *tile,
                             const SpTerrainTile *model)
{
    bool alike = memcmp(tile->at, model->at, sizeof tile->at) == 0;

    return alike ? sp_terrain_tile_probability(tileset, tile) : 0;
}

static const SpTerrainTile *choose_variant(const SpTileset *tileset, const SpTerrainSet *set,
                                           const SpTerrainTile *model, double luck)
{
    double total = 0;

    for (guint i = 0; i < set->tile_count; i++)
        total += variant_weight(tileset, &set->tiles[i], model);

    double left = luck * total;
    for (guint i = 0; i < set->tile_count; i++) {
        left -= variant_weight(tileset, &set->tiles[i], model);
        if (left < 0)
            return &set->tiles[i];
    }
    return model;
}

const SpTerrainTile *sp_terrain_match(const SpTileset *tileset, const SpTerrainSet *set,
                                      const SpTerrainPattern *wanted, const SpTerrain *backdrop,
                                      int x, int y)
{
    const SpTerrainTile empty = { 0 };
    const SpTerrainTile *best = NULL;
    int least = cost_of(set, &empty, wanted, backdrop);

    for (guint i = 0; i < set->tile_count && least > 0; i++) {
        int cost = cost_of(set, &set->tiles[i], wanted, backdrop);

        if (cost < least && sp_terrain_tile_probability(tileset, &set->tiles[i]) > 0) {
            least = cost;
            best = &set->tiles[i];
        }
    }
    return best != NULL ? choose_variant(tileset, set, best, luck_at(x, y)) : NULL;
}
