#include "document/sheets/terrain_edits.h"

#include "model/tiles/grid.h"

#define LAYOUT_ROWS 4

/* Each tile is drawn as three by three spots. The first four columns are the layout of edges. */
static const char *const blob_layout[LAYOUT_ROWS * 3] = {
    "... ... ... ... ##. ... ... .## ... .#. ... ...",
    ".#. .## ### ##. ### ### ### ### .## ### ### ##.",
    ".#. .#. .#. .#. .#. .## ##. .#. .## ### ### ##.",

    ".#. .#. .#. .#. .#. .## ##. .#. .## .## ... ##.",
    ".#. .## ### ##. .## ### ### ##. .## ### ... ###",
    ".#. .#. .#. .#. .## ### ### ##. .## ##. ... ##.",

    ".#. .#. .#. .#. .## ### ### ##. .## ### ##. ##.",
    ".#. .## ### ##. .## ### ### ##. ### ### ### ##.",
    "... ... ... ... .#. .## ##. .#. .## ### .## ##.",

    "... ... ... ... .#. .## ##. .#. .## ### ### ##.",
    ".#. .## ### ##. ### ### ### ### .## ### ### ##.",
    "... ... ... ... ##. ... ... .## ... ... .#. ...",
};

static const char *const corner_layout[LAYOUT_ROWS * 3] = {
    "... ..# #.. ...", "... ... ... ...", "#.. ..# #.# #.#",

    "#.. ..# #.# #.#", "... ... ... ...", "..# #.# #.# #..",

    "..# #.# #.# #..", "... ... ... ...", "... ... ..# #..",

    "... ... ..# #..", "... ... ... ...", "... ..# #.. ...",
};

static SpElement *find_named(const SpElement *parent, const char *element, const char *name)
{
    return parent != NULL && name != NULL ? sp_element_find(parent, element, "name", name) : NULL;
}

static SpElement *find_set(const SpElement *root, const char *set)
{
    return find_named(root, "terrain-set", set);
}

static SpElement *find_terrain(const SpElement *root, const char *set, const char *terrain)
{
    return find_named(find_set(root, set), "terrain", terrain);
}

static bool is_free(const SpElement *parent, const char *element, const char *name)
{
    return parent != NULL && name[0] != '\0' && find_named(parent, element, name) == NULL;
}

bool sp_terrains_add_set(SpElement *root, const char *set, SpTerrainKind kind)
{
    if (!is_free(root, "terrain-set", set))
        return false;
    sp_element_set(sp_element_add(root, "terrain-set"), "name", set);
    return sp_terrains_set_kind(root, set, kind);
}

bool sp_terrains_rename_set(SpElement *root, const char *set, const char *name)
{
    SpElement *element = find_set(root, set);

    if (element == NULL || !is_free(root, "terrain-set", name))
        return false;
    sp_element_set(element, "name", name);
    return true;
}

bool sp_terrains_remove_set(SpElement *root, const char *set)
{
    SpElement *element = find_set(root, set);

    if (element != NULL)
        sp_element_remove(root, element);
    return element != NULL;
}

bool sp_terrains_set_kind(SpElement *root, const char *set, SpTerrainKind kind)
{
    SpElement *element = find_set(root, set);

    if (element != NULL)
        sp_element_set(element, "kind", sp_terrain_kind_name(kind));
    return element != NULL;
}

/* -1 for a node that is not a tile. */
static int64_t number_of(const SpElement *node)
{
    const char *text = sp_element_is(node, "tile") ? sp_element_get(node, "number") : NULL;

    return text != NULL ? g_ascii_strtoll(text, NULL, 10) : -1;
}

/* Terrains come first, and tiles by number, so that two branches seldom add at the same line. */
static SpElement *insert_before_tile(SpElement *set, const char *name, int64_t number)
{
    SpElement *child = sp_element_new(name);
    guint index = 0;

    while (index < set->children->len && number_of(set->children->pdata[index]) < number)
        index++;
    g_ptr_array_insert(set->children, (int)index, child);
    return child;
}

bool sp_terrains_add(SpElement *root, const char *set, const char *terrain, SpColor color)
{
    SpElement *parent = find_set(root, set);

    if (!is_free(parent, "terrain", terrain))
        return false;
    sp_element_set(insert_before_tile(parent, "terrain", 0), "name", terrain);
    return sp_terrains_set_color(root, set, terrain, color);
}

bool sp_terrains_set_color(SpElement *root, const char *set, const char *terrain, SpColor color)
{
    SpElement *element = find_terrain(root, set, terrain);
    const SpProperty *row = sp_table_find(sp_terrain_table(), "color");
    g_autofree char *text = sp_value_format(row, (SpValue){ .color = color });

    if (element != NULL)
        sp_element_set(element, "color", text);
    return element != NULL;
}

static void drop_if_bare(SpElement *set, SpElement *tile)
{
    if (tile->attributes.count == 1 && tile->children->len == 0)
        sp_element_remove(set, tile);
}

static void replace_marks(SpElement *set, const char *terrain, const char *name)
{
    for (guint i = set->children->len; i-- > 0;) {
        SpElement *tile = set->children->pdata[i];

        if (number_of(tile) < 0)
            continue;
        for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++) {
            if (g_strcmp0(sp_element_get(tile, sp_terrain_spot_name(spot)), terrain) == 0)
                sp_element_set(tile, sp_terrain_spot_name(spot), name);
        }
        drop_if_bare(set, tile);
    }
}

bool sp_terrains_rename(SpElement *root, const char *set, const char *terrain, const char *name)
{
    SpElement *element = find_terrain(root, set, terrain);

    if (element == NULL || !is_free(find_set(root, set), "terrain", name))
        return false;
    replace_marks(find_set(root, set), terrain, name);
    sp_element_set(element, "name", name);
    return true;
}

bool sp_terrains_remove(SpElement *root, const char *set, const char *terrain)
{
    SpElement *element = find_terrain(root, set, terrain);

    if (element == NULL)
        return false;
    replace_marks(find_set(root, set), terrain, NULL);
    sp_element_remove(find_set(root, set), element);
    return true;
}

static SpElement *ensure_tile(SpElement *set, guint number)
{
    for (guint i = 0; i < set->children->len; i++) {
        if (number_of(set->children->pdata[i]) == number)
            return set->children->pdata[i];
    }

    g_autofree char *text = g_strdup_printf("%u", number);
    SpElement *tile = insert_before_tile(set, "tile", number);
    sp_element_set(tile, "number", text);
    return tile;
}

/* Writes the spots in their own order, so that a line never depends on the order of marking. */
static void mark_tile(SpElement *set, guint number, SpTerrainSpot marked, const char *terrain)
{
    SpElement *tile = ensure_tile(set, number);

    for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++) {
        const char *attribute = sp_terrain_spot_name(spot);
        g_autofree char *name =
            g_strdup(spot == marked ? terrain : sp_element_get(tile, attribute));

        sp_element_set(tile, attribute, NULL);
        sp_element_set(tile, attribute, name);
    }
    drop_if_bare(set, tile);
}

bool sp_terrains_mark(SpElement *root, const char *set, guint number, SpTerrainSpot spot,
                      const char *terrain)
{
    SpElement *parent = find_set(root, set);

    if (parent == NULL || number > SP_MAX_TILE_NUMBER ||
        (terrain != NULL && find_terrain(root, set, terrain) == NULL))
        return false;
    mark_tile(parent, number, spot, terrain);
    return true;
}

void sp_terrain_layout_size(SpTerrainKind kind, int *columns, int *rows)
{
    *columns = kind == SP_TERRAIN_BLOB ? 12 : 4;
    *rows = LAYOUT_ROWS;
}

bool sp_terrain_layout_covers(SpTerrainKind kind, int column, int row, SpTerrainSpot spot)
{
    const char *const *layout = kind == SP_TERRAIN_CORNERS ? corner_layout : blob_layout;
    int dx, dy;

    sp_terrain_spot_direction(spot, &dx, &dy);
    return layout[row * 3 + 1 + dy][column * 4 + 1 + dx] == '#';
}

bool sp_terrains_lay_out(SpElement *root, const char *set, guint first, const char *terrain,
                         const char *around)
{
    SpElement *parent = find_set(root, set);
    SpTerrainSet settings = { .kind = SP_TERRAIN_BLOB };
    int columns, rows;

    if (find_terrain(root, set, terrain) == NULL ||
        (around != NULL && find_terrain(root, set, around) == NULL))
        return false;
    sp_table_apply(sp_terrain_set_table(), &parent->attributes, &settings, NULL);
    sp_terrain_layout_size(settings.kind, &columns, &rows);
    if (first % SP_TILES_PER_ROW + (guint)columns > SP_TILES_PER_ROW ||
        first > SP_MAX_TILE_NUMBER - (guint)((rows - 1) * SP_TILES_PER_ROW + columns - 1))
        return false;

    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        guint number = first + (guint)(row * SP_TILES_PER_ROW + column);

        for (SpTerrainSpot spot = 0; spot < SP_SPOT_COUNT; spot++) {
            bool covered = sp_terrain_layout_covers(settings.kind, column, row, spot);

            if (sp_terrain_kind_has(settings.kind, spot))
                mark_tile(parent, number, spot, covered ? terrain : around);
        }
    }
    return true;
}
