#include "interchange/tiled/map.h"

#include "base/text.h"
#include "base/words.h"
#include "interchange/export/reimport.h"
#include "interchange/tiled/data.h"
#include "interchange/tiled/extent.h"
#include "interchange/tiled/object.h"
#include "interchange/tiled/properties.h"
#include "interchange/tiled/tileset.h"
#include "model/reader.h"

#include <math.h>

typedef struct {
    const SpTiledDocument *document;
    SpDraft *draft;
    SpDraftLevel *level;
    const GArray *tilesets;
    SpRectangle cells; /* the part of the map that becomes the level */
    SpPoint shift;     /* pixels from the map's coordinates to the level's */
} Map;

static void read_cells(const Map *map, const SpElement *data, const SpElement *holder,
                       SpRectangle area, SpGrid *grid)
{
    g_autofree uint32_t *gids =
        sp_tiled_read_gids(map->document, data, holder, (size_t)area.width * (size_t)area.height);
    const uint32_t *gid = gids;
    for (int row = 0; row < area.height && !sp_tiled_has_failed(map->document); row++) {
        for (int column = 0; column < area.width; column++) {
            SpTiledTile tile;
            if (!sp_tiled_find_tile(map->document, holder, map->tilesets, *gid++, &tile))
                continue;
            int x = area.x + column - map->cells.x;
            int y = area.y + row - map->cells.y;
            if (x < 0 || y < 0 || x >= grid->width || y >= grid->height)
                sp_tiled_note(map->document, holder, "cells outside the map are left out");
            sp_grid_set(grid, x, y, tile.cell);
        }
    }
}

static void read_tile_layer(const Map *map, const SpElement *element, SpDraftLayer *layer)
{
    layer->grid = sp_draft_keep(map->draft, sp_grid_new(map->cells.width, map->cells.height),
                                (GDestroyNotify)sp_grid_free);
    const SpElement *data = sp_element_find(element, "data", NULL, NULL);
    if (data == NULL)
        return;
    SP_FOR_CHILDREN (chunk, data, "chunk")
        read_cells(map, data, chunk, sp_tiled_read_area(map->document, chunk), layer->grid);
    if (sp_children_count(data, "chunk") > 0 || sp_tiled_data_is_empty(data))
        return;
    bool has_size = sp_element_get(element, "width") != NULL;
    read_cells(map, data, data, has_size ? sp_tiled_read_area(map->document, element) : map->cells,
               layer->grid);
}

static void read_object_layer(const Map *map, const SpElement *element, SpDraftLayer *layer)
{
    if (!sp_tiled_is(map->document, element, "draworder", "index"))
        sp_attributes_set(layer->settings, "sort", "y");
    SP_FOR_CHILDREN (child, element, "object") {
        SpDraftObject *object = sp_tiled_read_object(map->document, map->tilesets, child);
        if (object == NULL || !sp_tiled_goes_on(map->document))
            return;
        object->position.x += map->shift.x;
        object->position.y += map->shift.y;
        g_ptr_array_add(layer->objects, object);
        g_ptr_array_add(map->level->objects, object);
    }
}

static void read_image_layer(const Map *map, const SpElement *element, SpDraftLayer *layer)
{
    const SpTiledDocument *document = map->document;
    if (sp_tiled_flag(document, element, "repeatx", false))
        sp_attributes_set(layer->settings, "repeat_x", "true");
    if (sp_tiled_flag(document, element, "repeaty", false))
        sp_attributes_set(layer->settings, "repeat_y", "true");
    if (sp_tiled_has_failed(document))
        return;

    /* The level is whole without it: such an image is often only a sketch to trace. */
    layer->image = sp_tiled_read_image(document, element);
    g_autoptr(GError) error = g_steal_pointer(&document->import->error);
    if (error != NULL)
        sp_tiled_note(document, element, "an image layer is left empty: %s", sp_error_cause(error));
}

static void set_unless(const Map *map, SpAttributes *settings, const char *name, SpValueType type,
                       SpValue value, SpValue usual)
{
    if (!sp_value_equal(type, value, usual))
        sp_attributes_set(settings, name, sp_draft_format(map->draft, type, value));
}

static SpPoint read_offset(const Map *map, const SpElement *element, SpLayerKind kind)
{
    const SpTiledDocument *document = map->document;
    SpPoint offset = { 0, 0 };
    if (kind == SP_LAYER_IMAGE) {
        /* Before there were offsets, an image layer had x and y. */
        offset = (SpPoint){ sp_tiled_number(document, element, "x", 0),
                            sp_tiled_number(document, element, "y", 0) };
    }
    offset.x = sp_tiled_number(document, element, "offsetx", offset.x);
    offset.y = sp_tiled_number(document, element, "offsety", offset.y);
    if (kind == SP_LAYER_IMAGE)
        return (SpPoint){ offset.x + map->shift.x, offset.y + map->shift.y };
    return offset;
}

static void read_layer_settings(const Map *map, const SpElement *element, SpDraftLayer *layer)
{
    const SpTiledDocument *document = map->document;
    SpAttributes *settings = layer->settings;
    sp_attributes_set(settings, "name", sp_tiled_word(document, element, "name"));
    if (!sp_tiled_flag(document, element, "visible", true)) {
        sp_attributes_set(settings, "visible", "false");
        sp_attributes_set(settings, "hidden", "true");
    }
    if (sp_tiled_flag(document, element, "locked", false))
        sp_attributes_set(settings, "locked", "true");

    double opacity = sp_tiled_number(document, element, "opacity", 1);
    SpPoint parallax = { sp_tiled_number(document, element, "parallaxx", 1),
                         sp_tiled_number(document, element, "parallaxy", 1) };
    set_unless(map, settings, "opacity", SP_VALUE_NUMBER,
               (SpValue){ .number = CLAMP(opacity, 0, 1) }, (SpValue){ .number = 1 });
    set_unless(map, settings, "tint", SP_VALUE_COLOR,
               (SpValue){ .color = sp_tiled_color(document, element, "tintcolor", SP_WHITE) },
               (SpValue){ .color = SP_WHITE });
    set_unless(map, settings, "offset", SP_VALUE_POINT,
               (SpValue){ .point = read_offset(map, element, layer->kind) },
               (SpValue){ .point = { 0, 0 } });
    set_unless(map, settings, "parallax", SP_VALUE_POINT, (SpValue){ .point = parallax },
               (SpValue){ .point = { 1, 1 } });

    layer->custom = sp_tiled_read_custom(document, element);
    if (sp_tiled_keep_unusual(document, element, "mode", "normal", "blend_mode", layer->custom))
        sp_tiled_note(document, element, "the blend modes of layers are only kept as properties");
}

static void read_layers(const Map *map, const SpElement *parent, GPtrArray *layers);

static void read_group(const Map *map, const SpElement *element, SpDraftLayer *layer)
{
    read_layers(map, element, layer->children);
}

static const struct {
    const char *name;
    void (*read)(const Map *map, const SpElement *element, SpDraftLayer *layer);
} layer_kinds[] = {
    [SP_LAYER_TILES] = { "layer", read_tile_layer },
    [SP_LAYER_OBJECTS] = { "objectgroup", read_object_layer },
    [SP_LAYER_IMAGE] = { "imagelayer", read_image_layer },
    [SP_LAYER_GROUP] = { "group", read_group },
};

static void read_layers(const Map *map, const SpElement *parent, GPtrArray *layers)
{
    SpTiledImport *import = map->document->import;
    for (guint i = 0; i < parent->children->len && sp_tiled_goes_on(map->document); i++) {
        const SpElement *element = parent->children->pdata[i];
        if (parent == map->document->root)
            import->done += import->share / parent->children->len;
        for (guint kind = 0; kind < G_N_ELEMENTS(layer_kinds); kind++) {
            if (!sp_element_is(element, layer_kinds[kind].name))
                continue;
            SpDraftLayer *layer = sp_draft_layer(map->draft, (SpLayerKind)kind);
            read_layer_settings(map, element, layer);
            layer_kinds[kind].read(map, element, layer);
            g_ptr_array_add(layers, layer);
        }
    }
}

static int read_tile_side(const Map *map, const char *attribute, const char *setting)
{
    int most = (int)sp_table_find(sp_level_table(), setting)->maximum;
    int side = sp_tiled_size(map->document, map->document->root, attribute, most);
    sp_attributes_set(map->level->settings, setting, sp_draft_text(map->draft, "%d", side));
    return side;
}

static GPtrArray *read_custom(const SpTiledDocument *document)
{
    SpDraft *draft = document->import->draft;
    const SpElement *root = document->root;
    GPtrArray *custom = sp_tiled_read_custom(document, root);
    if (sp_tiled_keep_unusual(document, root, "renderorder", "right-down", "render_order", custom))
        sp_tiled_note(
            document, root,
            "the render order is only kept as a property: tiles are drawn right and down");

    SpValue origin = { .point = { sp_tiled_number(document, root, "parallaxoriginx", 0),
                                  sp_tiled_number(document, root, "parallaxoriginy", 0) } };
    if (origin.point.x != 0 || origin.point.y != 0) {
        sp_tiled_keep(draft, custom, "parallax_origin", SP_VALUE_POINT,
                      sp_draft_format(draft, SP_VALUE_POINT, origin));
        sp_tiled_note(document, root, "the parallax origin is only kept as a property");
    }
    return custom;
}

static void set_place(const Map *map, const char *setting, double pixels)
{
    char text[SP_NUMBER_TEXT_SIZE];

    /* Also when it is 0, since a level with neither setting has no place. */
    sp_attributes_set(
        map->level->settings, setting,
        sp_number_format((double)llround(CLAMP(pixels, -SP_MAX_COORDINATE, SP_MAX_COORDINATE)),
                         text));
}

void sp_tiled_read_map(const SpTiledDocument *document, const SpPoint *place)
{
    const SpElement *root = document->root;
    const char *orientation = sp_tiled_word(document, root, "orientation");
    if (orientation != NULL && g_ascii_strcasecmp(orientation, "orthogonal") != 0) {
        sp_tiled_fail(
            document, root,
            g_ascii_strcasecmp(orientation, "staggered") == 0
                ? N_("this map is isometric and %s, and only orthogonal maps can be imported")
                : N_("this map is %s, and only orthogonal maps can be imported"),
            orientation);
        return;
    }

    SpDraft *draft = document->import->draft;
    SpReimport *reimport = sp_reimport_begin(draft, (SpElement *)root, document->path);
    Map map = { document, draft, sp_draft_make(draft, SpDraftLevel), NULL,
                sp_tiled_read_extent(document) };
    *map.level = (SpDraftLevel){
        .name = sp_draft_stem(draft, document->path),
        .width = map.cells.width,
        .height = map.cells.height,
        .settings = sp_draft_attributes(draft),
        .layers = sp_draft_list(draft),
        .objects = sp_draft_list(draft),
        .custom = read_custom(document),
        .tilesets = sp_draft_list(draft),
    };
    map.shift.x = (double)-map.cells.x * read_tile_side(&map, "tilewidth", "tile_width");
    map.shift.y = (double)-map.cells.y * read_tile_side(&map, "tileheight", "tile_height");
    set_unless(&map, map.level->settings, "background", SP_VALUE_COLOR,
               (SpValue){ .color = sp_tiled_color(document, root, "backgroundcolor", 0) },
               (SpValue){ .color = 0 });
    if (place != NULL) {
        set_place(&map, "world_x", place->x - map.shift.x);
        set_place(&map, "world_y", place->y - map.shift.y);
    }

    map.tilesets = sp_tiled_read_tilesets(document, map.level->tilesets);
    read_layers(&map, root, map.level->layers);
    sp_reimport_finish(reimport, map.level);
    g_ptr_array_add(draft->levels, map.level);
}
