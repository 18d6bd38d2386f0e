/* The world takes the new stage's cells, and then makes the scripts' changes to them again. */
#include "world/restage/restaging.h"
#include "world/tiles.h"

#include <string.h>

static bool pair_up(SpRestaging *restaging, bool *taken, guint from, guint to, bool by_name)
{
    const SpLayer *old = restaging->before.stage->layers[from].layer;
    const SpLayer *layer = restaging->after.stage->layers[to].layer;

    if (taken[to] || old->kind != layer->kind ||
        (by_name && strcmp(old->settings.name, layer->settings.name) != 0))
        return false;
    taken[to] = true;
    restaging->layers[from] = to;
    return true;
}

/* Layers have no ids. They go by name, and one that is left over in its old place was renamed. */
static void match_layers(SpRestaging *restaging)
{
    guint old_count = restaging->before.stage->layer_count;
    guint count = restaging->after.stage->layer_count;
    g_autofree bool *taken = g_new0(bool, count + 1);

    restaging->layers = g_new(guint, old_count + 1);
    restaging->layers[old_count] = count;
    for (guint from = 0; from < old_count; from++) {
        restaging->layers[from] = count;
        for (guint to = 0; to < count && !pair_up(restaging, taken, from, to, true); to++)
            continue;
    }
    for (guint i = 0; count == old_count && i < count; i++) {
        if (restaging->layers[i] == count)
            pair_up(restaging, taken, i, i, false);
    }
}

static bool is_same_tile(SpCell a, const SpSheetNames *a_names, SpCell b,
                         const SpSheetNames *b_names)
{
    if (a == 0 || b == 0)
        return a == b;
    return ((a ^ b) & (SP_CELL_FLIPS | SP_MAX_TILE_NUMBER)) == 0 &&
           a_names->names[sp_cell_sheet(a)] == b_names->names[sp_cell_sheet(b)];
}

static void carry_cell(SpWorld *world, const SpWorldTiles *old, const SpSheetNames *old_names,
                       SpWorldTiles *tiles, int x, int y)
{
    SpCell cell = sp_grid_get(&old->grid, x, y);
    SpCell original = sp_grid_get(old->original, x, y);
    if (cell == original ||
        !is_same_tile(original, old_names, sp_grid_get(tiles->original, x, y), &world->sheet_names))
        return;

    if (cell != 0) {
        const SpTileset *tileset =
            sp_catalog_find_tileset(world->stage->catalog, old_names->names[sp_cell_sheet(cell)]);
        guint sheet = tileset != NULL ? sp_tiles_sheet(world, tileset) : 0;
        if (sheet == 0)
            return;
        cell = sp_cell_make(sheet, sp_cell_number(cell), cell & SP_CELL_FLIPS);
    }
    sp_tiles_set(world, tiles, x, y, cell);
}

/* Frees what `old` has in the arena. `tiles` is NULL if the layer is gone. */
static void carry_changes(SpWorld *world, const SpWorldTiles *old, const SpSheetNames *old_names,
                          SpWorldTiles *tiles)
{
    const SpGrid *grid = &old->grid;
    size_t count = (size_t)grid->chunk_columns * (size_t)grid->chunk_rows;

    if (!sp_arena_owns(world->arena, grid->chunks))
        return;
    for (size_t index = 0; index < count; index++) {
        if (!sp_arena_owns(world->arena, grid->chunks[index]))
            continue;
        int left = (int)(index % (size_t)grid->chunk_columns) * SP_CHUNK_SIDE;
        int top = (int)(index / (size_t)grid->chunk_columns) * SP_CHUNK_SIDE;
        for (int i = 0; tiles != NULL && i < SP_CHUNK_SIDE * SP_CHUNK_SIDE; i++) {
            carry_cell(world, old, old_names, tiles, left + i % SP_CHUNK_SIDE,
                       top + i / SP_CHUNK_SIDE);
        }
        sp_world_release(world, grid->chunks[index], sizeof(SpChunk));
    }
    sp_world_release(world, grid->chunks, count * sizeof(SpChunk *));
}

static SpWorldTiles *tiles_of_layer(SpWorld *world, guint layer)
{
    for (guint i = 0; i < world->tile_layer_count; i++) {
        if (world->tiles[i].layer == layer)
            return &world->tiles[i];
    }
    return NULL;
}

void sp_restage_layers(SpRestaging *restaging)
{
    SpWorld *world = restaging->world;
    SpWorldTiles *old = world->tiles;
    guint old_count = world->tile_layer_count;
    SpSheetNames old_names = world->sheet_names;

    match_layers(restaging);
    world->tile_layer_count = 0;
    sp_tiles_init(world);
    for (guint i = 0; i < old_count; i++) {
        carry_changes(world, &old[i], &old_names,
                      tiles_of_layer(world, restaging->layers[old[i].layer]));
    }
    sp_world_release(world, old, restaging->before.stage->layer_count * sizeof *old);
}
