#include "model/tiles/terrain.h"

#include "base/words.h"
#include "model/tiles/grid.h"
#include "model/values/table_rows.h"

#include <stdlib.h>

#define SP_RECORD SpTerrainSet
static const SpProperty set_rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Terrain set"),
           .help = N_("Its name, which no other set of the tileset has.")),
    SP_ROW(kind, ENUM, "blob", SP_CHOICES("edges", "blob", "corners"), .group = N_("Terrain set"),
           .help =
               N_("What must match between tiles: their sides, sides and corners, or corners.")),
};
#undef SP_RECORD

#define SP_RECORD SpTerrain
static const SpProperty terrain_rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Terrain"),
           .help = N_("Its name, which no other terrain of the set has.")),
    SP_ROW(color, COLOR, "#33d17a", .group = N_("Terrain"), .help = N_("Marks it in the editor.")),
    SP_ROW(icon, INT, "-1", SP_RANGE(-1, SP_MAX_TILE_NUMBER), .group = N_("Terrain"),
           .help = N_("The tile that stands for it. If -1, the tile that shows most of it.")),
};
#undef SP_RECORD

#define SP_RECORD SpTerrainTile
#define SPOT_ROW(name, spot)                                                                       \
    SP_NAMED_ROW(name, names[spot], STRING, "", .group = N_("Tile"),                               \
                 .help = N_("The terrain at this part of the tile."))
/* The spots follow the number, in the order of SpTerrainSpot. */
static const SpProperty tile_rows[] = {
    SP_ROW(number, INT, "0", SP_RANGE(0, SP_MAX_TILE_NUMBER), .flags = SP_PROPERTY_REQUIRED,
           .group = N_("Tile"), .help = N_("The tile that is described.")),
    SPOT_ROW("top", SP_SPOT_TOP),
    SPOT_ROW("top_right", SP_SPOT_TOP_RIGHT),
    SPOT_ROW("right", SP_SPOT_RIGHT),
    SPOT_ROW("bottom_right", SP_SPOT_BOTTOM_RIGHT),
    SPOT_ROW("bottom", SP_SPOT_BOTTOM),
    SPOT_ROW("bottom_left", SP_SPOT_BOTTOM_LEFT),
    SPOT_ROW("left", SP_SPOT_LEFT),
    SPOT_ROW("top_left", SP_SPOT_TOP_LEFT),
    SPOT_ROW("center", SP_SPOT_CENTER),
};
#undef SP_RECORD

SpTable sp_terrain_set_table(void)
{
    return SP_TABLE_OF(set_rows);
}

SpTable sp_terrain_table(void)
{
    return SP_TABLE_OF(terrain_rows);
}

SpTable sp_terrain_tile_table(void)
{
    return SP_TABLE_OF(tile_rows);
}

const char *sp_terrain_kind_name(SpTerrainKind kind)
{
    return sp_table_find(sp_terrain_set_table(), "kind")->choices[kind];
}

bool sp_terrain_kind_has(SpTerrainKind kind, SpTerrainSpot spot)
{
    bool is_corner = spot % 2 == 1;

    return kind == SP_TERRAIN_BLOB || is_corner == (kind == SP_TERRAIN_CORNERS);
}

const char *sp_terrain_spot_name(SpTerrainSpot spot)
{
    return tile_rows[1 + spot].name;
}

void sp_terrain_spot_direction(SpTerrainSpot spot, int *dx, int *dy)
{
    static const int across[SP_SPOT_COUNT] = { 0, 1, 1, 1, 0, -1, -1, -1, 0 };
    static const int down[SP_SPOT_COUNT] = { -1, -1, 0, 1, 1, 1, 0, -1, 0 };

    *dx = across[spot];
    *dy = down[spot];
}

SpTerrainSpot sp_terrain_spot_toward(int dx, int dy)
{
    static const SpTerrainSpot spots[3][3] = {
        { SP_SPOT_TOP_LEFT, SP_SPOT_TOP, SP_SPOT_TOP_RIGHT },
        { SP_SPOT_LEFT, SP_SPOT_CENTER, SP_SPOT_RIGHT },
        { SP_SPOT_BOTTOM_LEFT, SP_SPOT_BOTTOM, SP_SPOT_BOTTOM_RIGHT },
    };

    return spots[dy + 1][dx + 1];
}

const SpTerrain *sp_terrain_set_find(const SpTerrainSet *set, const char *name)
{
    for (guint i = 0; i < set->terrain_count; i++) {
        if (g_strcmp0(set->terrains[i].name, name) == 0)
            return &set->terrains[i];
    }
    return NULL;
}

static int compare_tiles(const void *a, const void *b)
{
    return (int)(((const SpTerrainTile *)a)->number - ((const SpTerrainTile *)b)->number);
}

const SpTerrainTile *sp_terrain_set_tile(const SpTerrainSet *set, guint number)
{
    SpTerrainTile key = { .number = number };

    return bsearch(&key, set->tiles, set->tile_count, sizeof key, compare_tiles);
}

static int count_spots(const SpTerrainTile *tile, const SpTerrain *terrain)
{
    int count = 0;

    for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++)
        count += tile->at[spot] == terrain;
    return count;
}

int64_t sp_terrain_icon(const SpTerrainSet *set, const SpTerrain *terrain)
{
    int64_t icon = terrain->icon;
    int most = 0;

    for (guint i = 0; terrain->icon < 0 && i < set->tile_count; i++) {
        int count = count_spots(&set->tiles[i], terrain);

        if (count > most) {
            most = count;
            icon = set->tiles[i].number;
        }
    }
    return icon;
}

/* A piece of a blob reaches a corner only if it reaches both sides beside it. */
static bool is_piece_of(const SpTerrainTile *tile, const SpTerrain *terrain)
{
    for (SpTerrainSpot corner = SP_SPOT_TOP_RIGHT; corner < SP_SPOT_CENTER; corner += 2) {
        if (tile->at[corner] == terrain &&
            (tile->at[corner - 1] != terrain || tile->at[(corner + 1) % SP_SPOT_CENTER] != terrain))
            return false;
    }
    return true;
}

/* Of the terrains that the tile could be a piece of, the last: later ones lie on earlier ones. */
static const SpTerrain *guess_center(const SpTerrainTile *tile)
{
    const SpTerrain *piece = NULL;
    const SpTerrain *commonest = NULL;

    for (SpTerrainSpot spot = 0; spot < SP_SPOT_CENTER; spot++) {
        const SpTerrain *terrain = tile->at[spot];

        if (terrain == NULL)
            continue;
        if (is_piece_of(tile, terrain) && (piece == NULL || terrain > piece))
            piece = terrain;
        if (commonest == NULL || count_spots(tile, terrain) > count_spots(tile, commonest))
            commonest = terrain;
    }
    return piece != NULL ? piece : commonest;
}

static void find_spots(const SpReader *reader, const SpTerrainSet *set, SpTerrainTile *tile)
{
    for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++) {
        const char *name = tile->names[spot];

        if (name[0] == '\0' || !sp_terrain_kind_has(set->kind, spot))
            continue;
        tile->at[spot] = sp_terrain_set_find(set, name);
        if (tile->at[spot] == NULL)
            sp_reader_warn(reader, tile->element,
                           "%s is \"%s\", but the set \"%s\" has no <terrain> of that name",
                           sp_terrain_spot_name(spot), name, set->name);
    }
    if (tile->at[SP_SPOT_CENTER] == NULL && sp_terrain_kind_has(set->kind, SP_SPOT_CENTER))
        tile->at[SP_SPOT_CENTER] = guess_center(tile);
}

static void read_tiles(const SpReader *reader, SpTerrainSet *set)
{
    guint most = sp_children_count(set->element, "tile");
    SpTerrainTile *tiles = sp_reader_allocate(reader, most + 1, sizeof *tiles);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL); /* number to element */

    SP_FOR_CHILDREN (element, set->element, "tile") {
        SpTerrainTile tile = { .element = element };

        if (!sp_reader_settings(reader, element, sp_terrain_tile_table(), &tile))
            continue;

        const SpElement *first = g_hash_table_lookup(seen, GUINT_TO_POINTER(tile.number));
        if (first != NULL) {
            sp_reader_doubled(reader, element, sp_element_get(element, "number"), first);
            continue;
        }
        g_hash_table_insert(seen, GUINT_TO_POINTER(tile.number), (void *)element);
        find_spots(reader, set, &tile);
        if (count_spots(&tile, NULL) < SP_SPOT_COUNT)
            tiles[set->tile_count++] = tile;
    }
    qsort(tiles, set->tile_count, sizeof *tiles, compare_tiles);
    set->tiles = tiles;
}

/* Reports an element whose name an earlier one of its kind has. */
static bool has_own_name(const SpReader *reader, const SpElement *parent, const SpElement *element)
{
    const char *name = sp_element_get(element, "name");
    const SpElement *first = sp_element_find(parent, element->name, "name", name);

    if (first != element)
        sp_reader_doubled(reader, element, name, first);
    return first == element;
}

static void read_terrains(const SpReader *reader, SpTerrainSet *set)
{
    guint most = sp_children_count(set->element, "terrain");
    SpTerrain *terrains = sp_reader_allocate(reader, most + 1, sizeof *terrains);

    SP_FOR_CHILDREN (element, set->element, "terrain") {
        SpTerrain terrain = { .element = element };

        if (sp_reader_settings(reader, element, sp_terrain_table(), &terrain) &&
            has_own_name(reader, set->element, element))
            terrains[set->terrain_count++] = terrain;
    }
    set->terrains = terrains;
}

const SpTerrainSet *sp_terrain_sets_read(const SpReader *reader, const SpElement *root,
                                         guint *count)
{
    guint most = sp_children_count(root, "terrain-set");
    SpTerrainSet *sets = sp_reader_allocate(reader, most + 1, sizeof *sets);

    *count = 0;
    SP_FOR_CHILDREN (element, root, "terrain-set") {
        SpTerrainSet set = { .element = element };

        if (!sp_reader_settings(reader, element, sp_terrain_set_table(), &set) ||
            !has_own_name(reader, root, element))
            continue;
        read_terrains(reader, &set);
        read_tiles(reader, &set);
        sets[(*count)++] = set;
    }
    return sets;
}
