#include "interchange/tiled/terrains.h"

#include "interchange/tiled/properties.h"
#include "model/tiles/terrain.h"

/* For terrain types, which have no colours. */
static const SpColor usual_colors[] = { 0xff33d17a, 0xfff6d32d, 0xff3584e4, 0xffe01b24,
                                        0xff9141ac, 0xffff7800, 0xff986a44, 0xff77767b };

typedef struct {
    const SpTiledTileset *tileset;
    const SpTiledDocument *document;
    SpElement *element;
    /* The terrains' names in Tiled's order. Before 1.5, sides and corners each had their own. */
    GPtrArray *at_sides, *at_corners;
    bool marks_sides, marks_corners;
} Set;

/* Tiled lets names be empty or repeated. */
static SpElement *add_named(const Set *set, SpElement *parent, const char *kind,
                            const SpElement *source, const char *fallback)
{
    const char *given = sp_tiled_word(set->document, source, "name");
    const char *stem = given != NULL ? given : fallback;
    const char *name = stem;

    for (guint i = 2; sp_element_find(parent, kind, "name", name) != NULL; i++)
        name = sp_draft_text(set->document->import->draft, "%s %u", stem, i);

    if (sp_tiled_has_properties(source) || sp_tiled_class_of(set->document, source) != NULL ||
        sp_tiled_number(set->document, source, "probability", 1) != 1)
        sp_tiled_note(set->document, source,
                      "the classes, properties and probabilities of terrains are left out");

    SpElement *element = sp_element_add(parent, kind);
    sp_element_set(element, "name", name);
    return element;
}

static Set begin_set(const SpTiledTileset *tileset, const SpElement *source)
{
    Set set = { tileset, tileset->document };

    set.element = add_named(&set, tileset->draft->terrains, "terrain-set", source, "Terrains");
    return set;
}

/* NULL if the attribute names no tile that a tileset can have. */
static const char *number_text(const Set *set, const SpElement *source, const char *attribute)
{
    int64_t id = sp_tiled_integer(set->document, source, attribute, -1, G_MININT, G_MAXUINT);
    guint number;

    if (id < 0 || !sp_tiled_tile_number(set->tileset, (uint32_t)id, &number))
        return NULL;
    return sp_draft_text(set->document->import->draft, "%u", number);
}

static GPtrArray *read_terrains(const Set *set, const SpElement *parent, const char *kind)
{
    SpDraft *draft = set->document->import->draft;
    GPtrArray *names = sp_draft_list(draft);

    SP_FOR_CHILDREN (source, parent, kind) {
        SpElement *terrain = add_named(set, set->element, "terrain", source, "Terrain");
        SpValue color = { .color = sp_tiled_color(
                              set->document, source, "color",
                              usual_colors[names->len % G_N_ELEMENTS(usual_colors)]) };

        sp_element_set(terrain, "color", sp_draft_format(draft, SP_VALUE_COLOR, color));
        sp_element_set(terrain, "icon", number_text(set, source, "tile"));
        g_ptr_array_add(names, (char *)sp_element_get(terrain, "name"));
    }
    return names;
}

/* `indices` count from 1, by SpTerrainSpot; 0 is no terrain. */
static void add_tile(Set *set, const SpElement *source, const char *id, const guint64 *indices)
{
    const char *number = number_text(set, source, id);

    if (number == NULL || sp_element_find(set->element, "tile", "number", number) != NULL)
        return;

    SpElement *tile = sp_element_add(set->element, "tile");
    sp_element_set(tile, "number", number);
    for (SpTerrainSpot spot = 0; spot < SP_SPOT_CENTER; spot++) {
        bool is_corner = sp_terrain_kind_has(SP_TERRAIN_CORNERS, spot);
        const GPtrArray *names = is_corner ? set->at_corners : set->at_sides;

        if (indices[spot] > names->len) {
            sp_tiled_note(set->document, source,
                          "marks of terrains that do not exist are left out");
        } else if (indices[spot] > 0) {
            sp_element_set(tile, sp_terrain_spot_name(spot), names->pdata[indices[spot] - 1]);
            set->marks_corners |= is_corner;
            set->marks_sides |= !is_corner;
        }
    }
}

/* Eight numbers with commas, or before 1.5 eight hexadecimal digits with the top side last. */
static void read_wang_tile(Set *set, const SpElement *source)
{
    const char *text = sp_tiled_word(set->document, source, "wangid");
    guint64 indices[SP_SPOT_CENTER] = { 0 };

    if (text == NULL || sp_tiled_flag(set->document, source, "hflip", false) ||
        sp_tiled_flag(set->document, source, "vflip", false) ||
        sp_tiled_flag(set->document, source, "dflip", false))
        return;

    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    guint count = g_strv_length(words);
    for (guint spot = 0; spot < SP_SPOT_CENTER; spot++) {
        if (count == 1)
            indices[spot] = g_ascii_strtoull(text, NULL, 16) >> (4 * spot) & 0xf;
        else if (spot < count)
            indices[spot] = g_ascii_strtoull(words[spot], NULL, 10);
    }
    add_tile(set, source, "tileid", indices);
}

static SpTerrainKind find_kind(const Set *set, const SpElement *source)
{
    if (sp_tiled_is(set->document, source, "type", "corner"))
        return SP_TERRAIN_CORNERS;
    if (sp_tiled_is(set->document, source, "type", "edge"))
        return SP_TERRAIN_EDGES;
    /* A mixed set that marks only corners, or only sides, paints as what it is. */
    if (set->marks_corners != set->marks_sides)
        return set->marks_corners ? SP_TERRAIN_CORNERS : SP_TERRAIN_EDGES;
    return SP_TERRAIN_BLOB;
}

static void read_wang_set(const SpTiledTileset *tileset, const SpElement *source)
{
    Set set = begin_set(tileset, source);

    set.at_sides = set.at_corners = read_terrains(&set, source, "wangcolor");
    if (set.at_sides->len == 0) {
        set.at_sides = read_terrains(&set, source, "wangedgecolor");
        set.at_corners = read_terrains(&set, source, "wangcornercolor");
    }
    SP_FOR_CHILDREN (tile, source, "wangtile")
        read_wang_tile(&set, tile);
    sp_element_set(set.element, "kind", sp_terrain_kind_name(find_kind(&set, source)));
}

static void read_terrain_types(const SpTiledTileset *tileset, const SpElement *source)
{
    static const SpTerrainSpot corners[] = { SP_SPOT_TOP_LEFT, SP_SPOT_TOP_RIGHT,
                                             SP_SPOT_BOTTOM_LEFT, SP_SPOT_BOTTOM_RIGHT };
    Set set = begin_set(tileset, source);

    sp_element_set(set.element, "kind", sp_terrain_kind_name(SP_TERRAIN_CORNERS));
    set.at_sides = set.at_corners = read_terrains(&set, source, "terrain");
    SP_FOR_CHILDREN (tile, tileset->element, "tile") {
        const char *text = sp_tiled_word(set.document, tile, "terrain");
        guint64 indices[SP_SPOT_CENTER] = { 0 };

        if (text == NULL)
            continue;
        g_auto(GStrv) words = g_strsplit(text, ",", -1);
        for (guint i = 0; i < G_N_ELEMENTS(corners) && words[i] != NULL; i++) {
            if (g_ascii_isdigit(*g_strstrip(words[i])))
                indices[corners[i]] = g_ascii_strtoull(words[i], NULL, 10) + 1;
        }
        add_tile(&set, tile, "id", indices);
    }
}

void sp_tiled_read_terrains(const SpTiledTileset *tileset)
{
    SP_FOR_CHILDREN (types, tileset->element, "terraintypes")
        read_terrain_types(tileset, types);
    SP_FOR_CHILDREN (sets, tileset->element, "wangsets") {
        SP_FOR_CHILDREN (source, sets, "wangset")
            read_wang_set(tileset, source);
    }

    const SpElement *allowed = sp_element_find(tileset->element, "transformations", NULL, NULL);
    if (allowed != NULL && tileset->draft->terrains->children->len > 0 &&
        (sp_tiled_flag(tileset->document, allowed, "hflip", false) ||
         sp_tiled_flag(tileset->document, allowed, "vflip", false) ||
         sp_tiled_flag(tileset->document, allowed, "rotate", false)))
        sp_tiled_note(tileset->document, allowed, "the terrain brush will not flip or turn tiles");
}
